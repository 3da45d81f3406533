// The life of images: allocation, handles and copies.
#include "image/bitmap.h"

#include <SDL_cpuinfo.h>
#include <string.h>

constexpr int PALETTE_CAPACITY = 256;

void qv_bitmap_drop_palette(qv_bitmap *bitmap) {
    SDL_free(bitmap->indices);
    SDL_free(bitmap->palette);
    bitmap->indices = nullptr;
    bitmap->palette = nullptr;
    bitmap->palette_size = 0;
}

static void free_bitmap(qv_images *images, qv_bitmap *bitmap) {
    qv_room_hold(images, &bitmap->held, 0, nullptr);
    qv_bitmap_drop_palette(bitmap);
    SDL_SIMDFree(bitmap->texels);
    for (int form = 0; form < QV_FORM_COUNT; form++) {
        SDL_SIMDFree(bitmap->forms[form].memory);
    }
    *bitmap = (qv_bitmap){};
}

qv_images *qv_images_create(qv_error *error) {
    qv_images *images = SDL_calloc(1, sizeof *images);
    if (!images) {
        qv_fail_memory(error);
    }
    return images;
}

void qv_images_destroy(qv_images *images) {
    if (!images) {
        return;
    }
    for (size_t i = 0; i < images->bitmaps.count; i++) {
        free_bitmap(images, &images->bitmaps.items[i]);
    }
    SDL_free(images->bitmaps.items);
    qv_slots_free(&images->slots);
    SDL_free(images);
}

bool qv_image_check_size(int64_t width, int64_t height, qv_error *error) {
    long long wide = width, high = height;
    if (width < 1 || height < 1) {
        return qv_fail(error, "an image of %lldx%lld has no pixels", wide, high);
    }
    if (width > QV_IMAGE_MAX_SIDE || height > QV_IMAGE_MAX_SIDE) {
        return qv_fail(error, "an image of %lldx%lld is past the limit of 16,384 pixels a side",
                       wide, high);
    }
    if (width * height > QV_IMAGE_MAX_PIXELS) {
        return qv_fail(error, "an image of %lldx%lld is past the limit of 64 million pixels", wide,
                       high);
    }
    return true;
}

bool qv_bitmap_allocate(qv_images *images, qv_bitmap *bitmap, qv_error *error) {
    size_t count = (size_t)bitmap->width * bitmap->height;
    size_t size = (count + QV_ROW_SLACK) * sizeof(qv_color);
    size_t indexed = bitmap->palette_size ? count + PALETTE_CAPACITY * sizeof(qv_color) : 0;
    if (!qv_room_hold(images, &bitmap->held, sizeof *bitmap + size + indexed, error)) {
        return false;
    }
    bitmap->texels = SDL_SIMDAlloc(size);
    if (bitmap->palette_size) {
        bitmap->indices = SDL_calloc(count, 1);
        bitmap->palette = SDL_calloc(PALETTE_CAPACITY, sizeof(qv_color));
    }
    if (!bitmap->texels || (bitmap->palette_size && (!bitmap->indices || !bitmap->palette))) {
        free_bitmap(images, bitmap);
        qv_fail_memory(error);
        return false;
    }
    memset(bitmap->texels, 0, size);
    return true;
}

qv_image qv_bitmap_store(qv_images *images, qv_bitmap *bitmap, qv_error *error) {
    qv_image image = {};
    if (QV_RESERVE(images->bitmaps, images->slots.all.count + 1)) {
        image = qv_slots_take(&images->slots);
    }
    if (!image.generation) {
        free_bitmap(images, bitmap);
        qv_fail_memory(error);
        return image;
    }
    qv_bitmap_changed(images, bitmap);
    images->bitmaps.count = images->slots.all.count;
    images->bitmaps.items[image.slot] = *bitmap;
    return image;
}

qv_bitmap *qv_bitmap_require(const qv_images *images, qv_image image, qv_error *error) {
    qv_bitmap *bitmap = qv_bitmap_of(images, image);
    if (!bitmap) {
        qv_fail(error, "the image was destroyed, or never made");
    }
    return bitmap;
}

qv_image qv_image_copy(qv_images *images, qv_image image, qv_rect part, qv_error *error) {
    const qv_bitmap *whole = qv_bitmap_require(images, image, error);
    if (!whole) {
        return (qv_image){};
    }
    if (!(part.x | part.y | part.width | part.height)) {
        part = (qv_rect){0, 0, whole->width, whole->height};
    }
    if (part.x < 0 || part.y < 0 || part.width < 1 || part.height < 1 ||
        part.width > whole->width - part.x || part.height > whole->height - part.y) {
        qv_fail(error, "%dx%d pixels at %d, %d do not lie inside an image of %dx%d", part.width,
                part.height, part.x, part.y, whole->width, whole->height);
        return (qv_image){};
    }
    qv_bitmap copy = {.width = part.width,
                      .height = part.height,
                      .dither = whole->dither,
                      .locked = whole->locked,
                      .palette_size = whole->palette_size};
    if (!qv_bitmap_allocate(images, &copy, error)) {
        return (qv_image){};
    }
    for (size_t y = 0; y < (size_t)part.height; y++) {
        size_t from = (part.y + y) * whole->width + part.x, to = y * part.width;
        memcpy(copy.texels + to, whole->texels + from, part.width * sizeof(qv_color));
        if (copy.indices) {
            memcpy(copy.indices + to, whole->indices + from, part.width);
        }
    }
    if (copy.palette) {
        memcpy(copy.palette, whole->palette, PALETTE_CAPACITY * sizeof(qv_color));
    }
    qv_image result = qv_bitmap_store(images, &copy, error);
    qv_image_unlock(images, result);
    return result;
}

bool qv_image_replace(qv_images *images, qv_image image, qv_image replacement, qv_error *error) {
    qv_bitmap *kept = qv_bitmap_require(images, image, error);
    qv_bitmap *given = qv_bitmap_require(images, replacement, error);
    if (kept && given && kept != given) {
        qv_bitmap old = *kept;
        *kept = *given;
        *given = old;
        qv_image_destroy(images, replacement);
    }
    return kept && given;
}

void qv_image_destroy(qv_images *images, qv_image image) {
    qv_bitmap *bitmap = qv_bitmap_of(images, image);
    if (bitmap) {
        free_bitmap(images, bitmap);
        qv_slots_release(&images->slots, image);
    }
}

qv_image_info qv_image_describe(const qv_images *images, qv_image image) {
    const qv_bitmap *bitmap = images ? qv_bitmap_of(images, image) : nullptr;
    return bitmap ? (qv_image_info){bitmap->width, bitmap->height, bitmap->coverage, bitmap->ink,
                                    bitmap->palette_size}
                  : (qv_image_info){};
}
