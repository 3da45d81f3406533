// What the store keeps for each image. Renderers read this; only the store writes it.
#pragma once
#include "base/slots.h"
#include "pixel/rgb565.h"

#include <quarterview/image/image.h>

typedef struct qv_bitmap {
    int width, height;
    qv_rect ink;
    qv_coverage coverage;
    bool dither, locked;
    uint8_t peak_alpha;
    uint64_t version; // new at each change of the pixels, and unique in the store
    qv_color *texels; // premultiplied, in packed rows
    uint8_t *indices; // NULL unless indexed
    qv_color *palette;
    int palette_size;
    struct qv_planes *planes[2]; // the software renderer's forms, plain and mirrored
} qv_bitmap;

struct qv_images {
    qv_slots slots;
    QV_ARRAY(qv_bitmap) bitmaps;
    uint64_t last_version;
};

// NULL for a stale handle. Good until an image is next created.
static inline qv_bitmap *qv_bitmap_of(const qv_images *images, qv_image image) {
    return qv_slots_holds(&images->slots, image) ? &images->bitmaps.items[image.slot] : NULL;
}

// Vector kernels may read this many texels past the last one.
enum { QV_TEXEL_SLACK = 32 };

// Allocates clear texels for the bitmap's size, and indices and a palette if it has a palette size.
bool qv_bitmap_allocate(qv_bitmap *bitmap, qv_error *error);
// Takes over the bitmap's memory, also when it fails.
qv_image qv_bitmap_store(qv_images *images, qv_bitmap *bitmap, qv_error *error);
// Classifies and trims the bitmap, and gives it a new version. Call it after changing texels.
void qv_bitmap_changed(qv_images *images, qv_bitmap *bitmap);
// Sets each texel from its index.
void qv_bitmap_apply_palette(qv_bitmap *bitmap);
void qv_bitmap_drop_palette(qv_bitmap *bitmap);
// qv_bitmap_of, with an error for a stale handle.
qv_bitmap *qv_bitmap_require(const qv_images *images, qv_image image, qv_error *error);

static inline qv_color qv_premultiply(qv_color color) {
    qv_color product = {qv_scale8(color.r, color.a), qv_scale8(color.g, color.a),
                        qv_scale8(color.b, color.a), color.a};
    return product;
}
