// What the store keeps for each image. Renderers read this; only the store writes it.
#pragma once
#include "base/slots.h"
#include "image/room.h"
#include "pixel/kernels.h"
#include "pixel/rgb565.h"

#include <quarterview/image/image.h>

// A form of the image that the software renderer's kernels read.
typedef struct qv_planes {
    uint64_t version; // of the bitmap that these were made from
    // The inked rectangle, as blits from its colour plane and from its texels. Each has the image's
    // corner at 0, 0, and its shape for a kernel.
    qv_blit blits[2];
    qv_coverage coverage;
    void *memory;
    size_t capacity;
} qv_planes;

enum { QV_PLAIN_PLANES, QV_MIRRORED_PLANES, QV_PACKED_PLANES, QV_PLANE_FORMS };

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
    size_t held; // of the store's room
    qv_planes planes[QV_PLANE_FORMS];
} qv_bitmap;

struct qv_images {
    qv_slots slots;
    QV_ARRAY(qv_bitmap) bitmaps;
    uint64_t last_version;
    qv_room room;
};

// NULL for a stale handle. Good until an image is next created.
static inline qv_bitmap *qv_bitmap_of(const qv_images *images, qv_image image) {
    return qv_slots_holds(&images->slots, image) ? &images->bitmaps.items[image.slot] : NULL;
}

// Allocates clear texels for the bitmap's size, and indices and a palette if it has a palette size.
bool qv_bitmap_allocate(qv_images *images, qv_bitmap *bitmap, qv_error *error);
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
