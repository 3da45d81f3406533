// An image's planes: made when it is first drawn, and again after it changes.
#pragma once
#include "image/bitmap.h"

// The inked rectangle of an image, or of its mirror image.
typedef struct qv_planes {
    qv_rect ink;
    qv_coverage coverage;
    bool has_clear_color; // a solid texel has the colour that stands for clear
    int pitch, texel_pitch;
    const uint16_t *color;
    const uint8_t *keep; // nullptr unless soft
    const qv_color *texels;
} qv_planes;

// These give nullptr when memory runs out. They are not for use while bands are being drawn.
const qv_planes *qv_planes_of(qv_bitmap *bitmap, bool mirrored);
// A word from qv_plane_packed for each texel of the image.
const uint32_t *qv_packed_planes_of(qv_bitmap *bitmap);

// Aligned for any vector, and never uninitialised.
void *qv_form_memory(qv_form *form, size_t size);

static inline size_t qv_whole_cache_lines(size_t size) {
    return (size + 63) & -(size_t)64;
}
