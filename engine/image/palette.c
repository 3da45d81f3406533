// Palette swaps and cycles. They repaint the image once, so that drawing it costs nothing extra.
#include "image/bitmap.h"

#include <string.h>

void qv_bitmap_apply_palette(qv_bitmap *bitmap) {
    qv_color colors[256];
    for (int i = 0; i < 256; i++) {
        colors[i] = i < bitmap->palette_size ? qv_premultiply(bitmap->palette[i]) : qv_rgb(0);
    }
    qv_color *texels = bitmap->texels;
    const uint8_t *indices = bitmap->indices;
    for (int i = 0, count = bitmap->width * bitmap->height; i < count; i++) {
        texels[i] = colors[indices[i]];
    }
}

const qv_color *qv_image_palette(const qv_images *images, qv_image image) {
    const qv_bitmap *bitmap = qv_bitmap_of(images, image);
    return bitmap ? bitmap->palette : nullptr;
}

static qv_bitmap *with_entries(qv_images *images, qv_image image, int first, int count,
                               qv_error *error) {
    qv_bitmap *bitmap = qv_bitmap_require(images, image, error);
    if (bitmap && !bitmap->palette) {
        qv_fail(error, "the image has no palette; save it with indexed colours");
        return nullptr;
    }
    if (bitmap && (first < 0 || count < 1 || count > bitmap->palette_size - first)) {
        qv_fail(error, "%d colours from index %d do not lie inside a palette of %d", count, first,
                bitmap->palette_size);
        return nullptr;
    }
    return bitmap;
}

bool qv_image_set_palette(qv_images *images, qv_image image, int first, int count,
                          const qv_color *colors, qv_error *error) {
    qv_bitmap *bitmap = with_entries(images, image, first, count, error);
    if (bitmap && memcmp(bitmap->palette + first, colors, count * sizeof *colors) != 0) {
        memmove(bitmap->palette + first, colors, count * sizeof *colors);
        qv_bitmap_apply_palette(bitmap);
        qv_bitmap_changed(images, bitmap);
    }
    return bitmap != nullptr;
}

bool qv_image_cycle_palette(qv_images *images, qv_image image, int first, int count, int steps,
                            qv_error *error) {
    const qv_bitmap *bitmap = with_entries(images, image, first, count, error);
    if (!bitmap) {
        return false;
    }
    qv_color moved[256];
    for (int i = 0; i < count; i++) {
        moved[(i + steps % count + count) % count] = bitmap->palette[first + i];
    }
    return qv_image_set_palette(images, image, first, count, moved, error);
}
