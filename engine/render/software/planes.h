// An image's inked rectangle in the form that the blit kernels read, made when first drawn.
#pragma once
#include "image/bitmap.h"

typedef struct qv_planes {
    uint64_t version; // of the bitmap that these were made from
    size_t capacity;  // bytes
    int pitch;
    uint16_t *color;
    uint8_t *keep;    // NULL for an opaque image
    uint32_t *texels; // only when mirrored; otherwise the bitmap's own serve
} qv_planes;

bool qv_planes_build(qv_bitmap *bitmap, bool mirrored);

// False when memory runs out. Not for use while bands are being drawn.
static inline bool qv_planes_refresh(qv_bitmap *bitmap, bool mirrored) {
    const qv_planes *planes = bitmap->planes[mirrored];
    return (planes && planes->version == bitmap->version) || qv_planes_build(bitmap, mirrored);
}
