// Makes an image from pixels in any format, with its key and alpha options.
#include "image/bitmap.h"

#include <string.h>

static const uint8_t bytes_per_pixel[] = {
    [QV_FORMAT_RGBA32] = 4, [QV_FORMAT_BGRA32] = 4,   [QV_FORMAT_RGB24] = 3,
    [QV_FORMAT_BGR24] = 3,  [QV_FORMAT_XRGB8888] = 4, [QV_FORMAT_RGB565] = 2,
    [QV_FORMAT_BGR565] = 2, [QV_FORMAT_RGB555] = 2,   [QV_FORMAT_INDEX8] = 1,
};

static qv_color read_word(qv_format format, uint16_t word) {
    uint8_t high = qv_widen5(word >> 11), middle = qv_widen6(word >> 5), low = qv_widen5(word);
    if (format == QV_FORMAT_RGB555) {
        return (qv_color){qv_widen5(word >> 10), qv_widen5(word >> 5), low, 255};
    }
    return format == QV_FORMAT_RGB565 ? (qv_color){high, middle, low, 255}
                                      : (qv_color){low, middle, high, 255};
}

static qv_color read_pixel(qv_format format, const uint8_t *at) {
    uint32_t wide;
    uint16_t narrow;
    switch (format) {
    case QV_FORMAT_RGBA32:
        return (qv_color){at[0], at[1], at[2], at[3]};
    case QV_FORMAT_BGRA32:
        return (qv_color){at[2], at[1], at[0], at[3]};
    case QV_FORMAT_RGB24:
        return (qv_color){at[0], at[1], at[2], 255};
    case QV_FORMAT_BGR24:
        return (qv_color){at[2], at[1], at[0], 255};
    case QV_FORMAT_XRGB8888:
        memcpy(&wide, at, sizeof wide);
        return qv_rgb(wide);
    default:
        memcpy(&narrow, at, sizeof narrow);
        return read_word(format, narrow);
    }
}

static void read_rows(qv_bitmap *bitmap, const qv_pixels *pixels) {
    size_t size = bytes_per_pixel[pixels->format], width = pixels->width;
    size_t pitch = pixels->pitch ? (size_t)pixels->pitch : width * size;
    for (size_t y = 0; y < (size_t)pixels->height; y++) {
        const uint8_t *row = pixels->data;
        row += (pixels->bottom_up ? pixels->height - 1 - y : y) * pitch;
        if (bitmap->indices) {
            memcpy(bitmap->indices + y * width, row, width);
        } else if (pixels->format == QV_FORMAT_RGBA32) {
            memcpy(bitmap->texels + y * width, row, width * size);
        } else {
            for (size_t x = 0; x < width; x++) {
                bitmap->texels[y * width + x] = read_pixel(pixels->format, row + x * size);
            }
        }
    }
}

// The key as it would come back from the source's own depth.
static qv_color key_in_format(qv_color key, qv_format format) {
    if (bytes_per_pixel[format] == 2) {
        key.r = qv_widen5(qv_scale8(key.r, 31));
        key.g = format == QV_FORMAT_RGB555 ? qv_widen5(qv_scale8(key.g, 31))
                                           : qv_widen6(qv_scale8(key.g, 63));
        key.b = qv_widen5(qv_scale8(key.b, 31));
    }
    return key;
}

static void apply_options(qv_color *colors, size_t count, qv_color key, qv_alpha alpha) {
    for (size_t i = 0; (key.a || alpha != QV_ALPHA_KEEP) && i < count; i++) {
        qv_color *color = &colors[i];
        if (key.a && color->r == key.r && color->g == key.g && color->b == key.b) {
            color->a = 0;
        } else if (alpha == QV_ALPHA_IGNORE || (alpha == QV_ALPHA_CUTOUT && color->a)) {
            color->a = 255;
        }
    }
}

static bool check_pixels(const qv_pixels *pixels, qv_error *error) {
    if (!qv_image_check_size(pixels->width, pixels->height, error)) {
        return false;
    }
    if ((size_t)pixels->format >= QV_COUNT(bytes_per_pixel)) {
        return qv_fail(error, "format %d is not a qv_format", (int)pixels->format);
    }
    int row = pixels->width * bytes_per_pixel[pixels->format];
    if (pixels->pitch && pixels->pitch < row) {
        return qv_fail(error, "a pitch of %d is less than a row's %d bytes%s", pixels->pitch, row,
                       pixels->pitch < 0 ? "; set bottom_up for rows in reverse" : "");
    }
    if (pixels->format == QV_FORMAT_INDEX8 &&
        (!pixels->palette || pixels->palette_size < 1 || pixels->palette_size > 256)) {
        return qv_fail(error, "indexed pixels need a palette of 1 to 256 colours");
    }
    return true;
}

qv_image qv_image_create(qv_images *images, const qv_pixels *pixels,
                         const qv_image_options *options, qv_error *error) {
    qv_image_options chosen = options ? *options : (qv_image_options){};
    qv_bitmap bitmap = {
        .width = pixels->width,
        .height = pixels->height,
        .dither = chosen.dither,
        .palette_size = pixels->format == QV_FORMAT_INDEX8 ? pixels->palette_size : 0,
    };
    if (!check_pixels(pixels, error) || !qv_bitmap_allocate(images, &bitmap, error)) {
        return (qv_image){};
    }
    if (pixels->data) {
        read_rows(&bitmap, pixels);
    }
    qv_color key = key_in_format(chosen.key, pixels->format);
    if (bitmap.palette) {
        memcpy(bitmap.palette, pixels->palette, bitmap.palette_size * sizeof(qv_color));
    }
    if (chosen.key_corner) {
        key = bitmap.palette ? bitmap.palette[bitmap.indices[0]] : bitmap.texels[0];
        // A corner that is clear already has no colour that the artist could see.
        key.a = key.a || chosen.alpha == QV_ALPHA_IGNORE;
    }
    if (bitmap.palette) {
        apply_options(bitmap.palette, bitmap.palette_size, key, chosen.alpha);
        qv_bitmap_apply_palette(&bitmap);
    } else {
        size_t count = (size_t)bitmap.width * bitmap.height;
        apply_options(bitmap.texels, count, key, chosen.alpha);
        for (size_t i = 0; i < count; i++) {
            bitmap.texels[i] = qv_premultiply(bitmap.texels[i]);
        }
    }
    return qv_bitmap_store(images, &bitmap, error);
}
