#include "image/compose.h"

#include "base/rect.h"
#include "image/bitmap.h"
#include "image/decoders.h"

#include <SDL_stdinc.h>
#include <string.h>

static qv_rect place_of(const qv_images *images, const qv_sheet_frame *frame) {
    qv_image_info info = qv_image_describe(images, frame->image);
    return (qv_rect){(int)frame->offset.x, (int)frame->offset.y, info.width, info.height};
}

// A clear entry of the palette that the frames share; -1 if indices cannot hold the result.
static int shared_clear_index(const qv_images *images, const qv_sheet_frame *const *frames,
                              int count) {
    const qv_bitmap *first = qv_bitmap_of(images, frames[0]->image);
    for (int i = 0; i < count; i++) {
        const qv_bitmap *bitmap = qv_bitmap_of(images, frames[i]->image);
        if (!bitmap || !bitmap->indices || (i > 0 && bitmap->coverage == QV_COVERAGE_SOFT) ||
            bitmap->palette_size != first->palette_size ||
            memcmp(bitmap->palette, first->palette, sizeof(qv_color) * first->palette_size) != 0) {
            return -1;
        }
    }
    int clear = first->palette_size - 1;
    while (clear >= 0 && first->palette[clear].a > 0) {
        clear--;
    }
    return clear;
}

static qv_color over(qv_color front, qv_color back) {
    int in_front = front.a * 255;
    int behind = back.a * (255 - front.a);
    int all = in_front + behind;
    return (qv_color){(uint8_t)((front.r * in_front + back.r * behind + all / 2) / all),
                      (uint8_t)((front.g * in_front + back.g * behind + all / 2) / all),
                      (uint8_t)((front.b * in_front + back.b * behind + all / 2) / all),
                      (uint8_t)((all + 127) / 255)};
}

static void lay(const qv_images *images, const qv_sheet_frame *frame, qv_rect whole,
                qv_decoded *out) {
    qv_rect place = place_of(images, frame);
    const qv_bitmap *bitmap = qv_bitmap_of(images, frame->image);
    bool indexed = out->pixels.format == QV_FORMAT_INDEX8;
    for (int y = 0; y < place.height; y++) {
        size_t row = (size_t)(place.y - whole.y + y) * whole.width + (place.x - whole.x);
        for (int x = 0; x < place.width; x++) {
            size_t from = (size_t)y * place.width + x;
            qv_color color = bitmap->texels[from];
            if (color.a > 0 && indexed) {
                out->memory[row + x] = bitmap->indices[from];
            } else if (color.a > 0) {
                qv_color *pixel = (qv_color *)out->memory + row + x;
                // Full alpha is the same premultiplied or not.
                *pixel = color.a == 255 ? color
                                        : over(qv_image_pixel(images, frame->image, x, y), *pixel);
            }
        }
    }
}

qv_sheet_frame qv_frames_compose(qv_images *images, const qv_sheet_frame *const *frames, int count,
                                 qv_error *error) {
    qv_rect whole = place_of(images, frames[0]);
    for (int i = 1; i < count; i++) {
        whole = qv_rect_union(whole, place_of(images, frames[i]));
    }
    qv_sheet_frame result = *frames[0];
    result.image = (qv_image){};
    result.offset = (qv_point){(float)whole.x, (float)whole.y};
    int clear = shared_clear_index(images, frames, count);
    qv_decoded out = {images};
    if (qv_decoded_allocate(&out, whole.width, whole.height,
                            clear >= 0 ? QV_FORMAT_INDEX8 : QV_FORMAT_RGBA32, error)) {
        memset(out.memory, SDL_max(clear, 0), (size_t)out.pixels.pitch * whole.height);
        out.pixels.palette = qv_image_palette(images, frames[0]->image);
        out.pixels.palette_size = qv_image_describe(images, frames[0]->image).palette_size;
        for (int i = 0; i < count; i++) {
            lay(images, frames[i], whole, &out);
        }
        result.image = qv_image_create(images, &out.pixels, nullptr, error);
    }
    SDL_free(out.memory);
    return result;
}
