// What the store keeps for each image. Renderers read this; only the store writes it.
#pragma once
#include "base/slots.h"
#include "image/room.h"
#include "pixel/kernels.h"
#include "pixel/rgb565.h"

#include <quarterview/image/image.h>

// The image in a form that the software renderer's kernels read, made when it is first wanted.
typedef struct qv_form {
    const void *ready; // `memory`, if that was made from the present pixels
    void *memory;
    size_t capacity;
} qv_form;

// Each but the last is followed by its mirror image.
enum {
    QV_FORM_STAMP = 0,
    QV_FORM_TEXEL_STAMP = 2,
    QV_FORM_PLANES = 4,
    QV_FORM_PACKED = 6,
    QV_FORM_COUNT
};

typedef struct qv_interval {
    int first, end;
} qv_interval;

typedef struct qv_bitmap {
    int width, height;
    uint32_t size_pair; // width + (height << 16)
    qv_rect ink;
    qv_interval ink_diagonals[2]; // of x + y and of x − y, over every point of an inked texel
    qv_interval solid_rows;       // the longest run of rows that are opaque from end to end
    qv_coverage coverage;
    bool dither, locked;
    uint8_t peak_alpha;
    uint64_t version; // new at each change of the pixels, and unique in the store
    qv_color *texels; // premultiplied, in packed rows
    uint8_t *indices; // nullptr unless indexed
    qv_color *palette;
    int palette_size;
    size_t held; // of the store's room
    qv_form forms[QV_FORM_COUNT];
} qv_bitmap;

struct qv_images {
    qv_slots slots;
    QV_ARRAY(qv_bitmap) bitmaps;
    uint64_t last_version;
    qv_room room;
};

// nullptr for a stale handle. Good until an image is next created.
static inline qv_bitmap *qv_bitmap_of(const qv_images *images, qv_image image) {
    return qv_slots_holds(&images->slots, image) ? &images->bitmaps.items[image.slot] : nullptr;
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
