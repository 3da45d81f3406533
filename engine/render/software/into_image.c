// Drawing into an image. Premultiplied colour blends as the screen does. What an image lets through
// is the product of each draw's 1 − alpha, which is what shadows compute; so the queue is drawn a
// second time as shadows, on a plane that starts as the image's transparency.
#include "image/bitmap.h"
#include "render/software/renderer.h"

#include <SDL_stdinc.h>

static qv_color under_background(qv_color texel, qv_color background) {
    unsigned keep = 255U - background.a;
    return (qv_color){(uint8_t)(background.r + qv_scale8(texel.r, keep)),
                      (uint8_t)(background.g + qv_scale8(texel.g, keep)),
                      (uint8_t)(background.b + qv_scale8(texel.b, keep)),
                      (uint8_t)(background.a + qv_scale8(texel.a, keep))};
}

static uint16_t color_of(qv_color texel) {
    return qv_pack565(texel.r, texel.g, texel.b);
}

// In green, which has the most bits.
static uint16_t transparency_of(qv_color texel) {
    return qv_pack565(0, (uint8_t)(255 - texel.a), 0);
}

static qv_color texel_of(uint16_t color, uint16_t transparency) {
    qv_color texel = {qv_widen5(color >> 11), qv_widen6(color >> 5), qv_widen5(color),
                      (uint8_t)(255 - qv_widen6(transparency >> 5))};
    // Light that was added to a clear place must cover enough to be a colour.
    texel.a = SDL_max(SDL_max(texel.a, texel.r), SDL_max(texel.g, texel.b));
    return texel;
}

static void split_row(const qv_color *texels, size_t width, qv_color background, uint16_t *color,
                      uint16_t *transparency) {
    for (size_t x = 0; x < width; x++) {
        qv_color before = under_background(texels[x], background);
        color[x] = color_of(before);
        transparency[x] = transparency_of(before);
    }
}

// What no draw changed keeps its eight bits.
static void join_row(qv_color *texels, size_t width, qv_color background, const uint16_t *color,
                     const uint16_t *transparency) {
    for (size_t x = 0; x < width; x++) {
        qv_color before = under_background(texels[x], background);
        bool is_same = color[x] == color_of(before) && transparency[x] == transparency_of(before);
        texels[x] = is_same ? before : texel_of(color[x], transparency[x]);
    }
}

// Rows are whole vectors long, so that no thread reads what another is writing.
static ptrdiff_t pitch_of(const qv_queue *queue) {
    return (queue->width + QV_ROW_SLACK - 1) & -QV_ROW_SLACK;
}

static bool draw_on(qv_software *software, qv_queue *queue, uint16_t *plane, qv_error *error) {
    ptrdiff_t pitch = pitch_of(queue);
    qv_raster backdrop = {plane, pitch, queue->width, queue->height};
    qv_render_job job = {.target = {plane, (int)(pitch * sizeof *plane), QV_FORMAT_RGB565},
                         .backdrop = &backdrop};
    return qv_passes_of(&(qv_frame){.scene = queue}, &job.passes, error) &&
           qv_software_run(software, &job, error);
}

static bool draw_as_shadows(qv_software *software, const qv_queue *queue, uint16_t *plane,
                            qv_error *error) {
    if (!QV_RESERVE(software->silhouettes, qv_queue_count(queue))) {
        return qv_fail_memory(error);
    }
    qv_queue shadows = {.images = queue->images,
                        .width = queue->width,
                        .height = queue->height,
                        .ambient = qv_rgb(0xFFFFFF),
                        .figures = queue->figures,
                        .spans = queue->spans};
    qv_draw_list *list = &shadows.layers[QV_LAYER_WORLD];
    list->commands.items = software->silhouettes.items;
    for (int layer = 0; layer < QV_LAYER_COUNT; layer++) {
        for (size_t i = 0; i < queue->layers[layer].commands.count; i++) {
            qv_command command = *qv_command_in_order(&queue->layers[layer], i);
            if (command.blend == QV_BLEND_NORMAL || command.blend == QV_BLEND_SHADOW) {
                command.blend = QV_BLEND_SHADOW;
                list->commands.items[list->commands.count++] = command;
            }
        }
    }
    list->sorted_count = list->commands.count;
    return draw_on(software, &shadows, plane, error);
}

bool qv_software_draw_into(qv_software *software, qv_queue *queue, qv_image image,
                           qv_error *error) {
    qv_bitmap *bitmap = qv_bitmap_require(queue->images, image, error);
    if (!bitmap) {
        return false;
    }
    if (bitmap->width != queue->width || bitmap->height != queue->height) {
        return qv_fail(error, "a queue of %dx%d cannot be drawn into an image of %dx%d",
                       queue->width, queue->height, bitmap->width, bitmap->height);
    }
    size_t width = bitmap->width, height = bitmap->height, pitch = pitch_of(queue);
    if (!QV_RESERVE(software->image_planes, pitch * height * 2)) {
        return qv_fail_memory(error);
    }
    qv_image_unlock(queue->images, image);
    qv_color background = qv_premultiply(queue->background);
    uint16_t *color = software->image_planes.items, *transparency = color + pitch * height;
    for (size_t y = 0; y < height; y++) {
        split_row(bitmap->texels + y * width, width, background, color + y * pitch,
                  transparency + y * pitch);
    }
    bool is_opaque = bitmap->coverage == QV_COVERAGE_OPAQUE || background.a == 255;
    if (!draw_on(software, queue, color, error) ||
        (!is_opaque && !draw_as_shadows(software, queue, transparency, error))) {
        return false;
    }
    for (size_t y = 0; y < height; y++) {
        join_row(bitmap->texels + y * width, width, background, color + y * pitch,
                 transparency + y * pitch);
    }
    qv_bitmap_drop_palette(bitmap);
    qv_bitmap_changed(queue->images, bitmap);
    return true;
}
