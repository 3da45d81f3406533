// What the store keeps for each image. Renderers read this; only the store writes it.
#pragma once
#include "base/slots.h"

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
