// Reading and writing an image's own pixels, with straight alpha.
#include "image/bitmap.h"

static qv_color unpremultiply(qv_color texel) {
    unsigned a = texel.a;
    if (a == 0 || a == 255) {
        return texel;
    }
    return (qv_color){(uint8_t)((texel.r * 255 + a / 2) / a),
                      (uint8_t)((texel.g * 255 + a / 2) / a),
                      (uint8_t)((texel.b * 255 + a / 2) / a), texel.a};
}

qv_color qv_image_pixel(const qv_images *images, qv_image image, int x, int y) {
    const qv_bitmap *bitmap = qv_bitmap_of(images, image);
    if (!bitmap || x < 0 || y < 0 || x >= bitmap->width || y >= bitmap->height) {
        return (qv_color){};
    }
    qv_color texel = bitmap->texels[(size_t)y * bitmap->width + x];
    return bitmap->locked ? texel : unpremultiply(texel);
}

qv_color *qv_image_lock(qv_images *images, qv_image image, qv_error *error) {
    qv_bitmap *bitmap = qv_bitmap_require(images, image, error);
    if (!bitmap) {
        return nullptr;
    }
    if (!bitmap->locked && bitmap->coverage == QV_COVERAGE_SOFT) {
        for (int i = 0; i < bitmap->width * bitmap->height; i++) {
            bitmap->texels[i] = unpremultiply(bitmap->texels[i]);
        }
    }
    bitmap->locked = true;
    qv_bitmap_drop_palette(bitmap);
    return bitmap->texels;
}

void qv_image_unlock(qv_images *images, qv_image image) {
    qv_bitmap *bitmap = qv_bitmap_of(images, image);
    if (!bitmap || !bitmap->locked) {
        return;
    }
    qv_color *texels = bitmap->texels;
    for (int i = 0, count = bitmap->width * bitmap->height; i < count; i++) {
        texels[i] = qv_premultiply(texels[i]);
    }
    bitmap->locked = false;
    qv_bitmap_changed(images, bitmap);
}
