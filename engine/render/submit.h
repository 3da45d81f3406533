// What the drawing calls share on their way into the queue.
#pragma once
#include "render/command.h"

#include <SDL_stdinc.h>
#include <math.h>
#include <string.h>

// Beyond this a float no longer tells pixels apart. It also rules out NaN.
static inline bool qv_is_drawable(double coordinate) {
    return fabs(coordinate) < 1e9;
}

// To the nearest whole number, halves upwards. Needs a drawable value.
static inline int qv_snap(double value) {
    return (int)((int64_t)(value + (0x1p31 + 0.5)) - INT64_C(0x80000000));
}

// Adding this to a value within half a million of zero leaves it, snapped and offset, in the upper
// word of the sum.
constexpr double QV_SNAP_BIAS = 0x1.8p20 + 0.5;

// Gives something as far from any screen for other values, NaN included.
static inline int64_t qv_unbiased(double sum) {
    int64_t bits;
    memcpy(&bits, &sum, sizeof bits);
    return (bits >> 32) - 0x41380000;
}

static inline float qv_clamp(float value, float most) {
    return value > 0 ? (value < most ? value : most) : 0;
}

// 0 to 1 as 0 to 255; NaN gives 0. One half gives 127, so that half a shadow keeps 128 and an odd
// level rounds up, as it does in the formula.
static inline uint8_t qv_unit_byte(float value) {
    return (uint8_t)(qv_clamp(value, 1) * 255 + 0.499F);
}

// A point of the current layer on the screen's pixel grid.
static inline bool qv_to_screen(const qv_queue *queue, double x, double y, int *column, int *row) {
    x = x * queue->view.zoom - queue->view.x;
    y = y * queue->view.zoom - queue->view.y;
    if (!qv_is_drawable(fabs(x) + fabs(y))) {
        return false;
    }
    *column = qv_snap(x);
    *row = qv_snap(y);
    return true;
}

// False if nothing is left inside the clip rectangle.
static inline bool qv_clip_box(const qv_queue *queue, int left, int top, int right, int bottom,
                               qv_box *box) {
    left = SDL_max(left, queue->clip.left);
    top = SDL_max(top, queue->clip.top);
    right = SDL_min(right, queue->clip.right);
    bottom = SDL_min(bottom, queue->clip.bottom);
    *box = (qv_box){(int16_t)left, (int16_t)top, (int16_t)right, (int16_t)bottom};
    return left < right && top < bottom;
}

// The same for the pixels whose centres are on or inside these sides, each within ±2e9.
static inline bool qv_clip_extent(const qv_queue *queue, double left, double top, double right,
                                  double bottom, qv_box *box) {
    return qv_clip_box(queue, -qv_snap(-left), -qv_snap(-top), qv_snap(right), qv_snap(bottom),
                       box);
}

// A new last figure, for the caller to fill. nullptr when memory runs out.
static inline qv_figure *qv_queue_figure(qv_queue *queue) {
    if (!QV_RESERVE(queue->figures, queue->figures.count + 1)) {
        queue->out_of_memory = true;
        return nullptr;
    }
    return &queue->figures.items[queue->figures.count++];
}

bool qv_draw_list_grow(qv_draw_list *list);

// A new command at the end of a list that has room, for the caller to fill.
static inline qv_command *qv_draw_list_append(qv_draw_list *list, float z) {
    size_t index = list->commands.count++;
    list->depths[index] = z;
    return &list->commands.items[index];
}

// The same for any layer and z. nullptr if it cannot be drawn.
static inline qv_command *qv_queue_append(qv_queue *queue, qv_layer layer, float z) {
    qv_draw_list *list = &queue->layers[layer];
    if (list->commands.count == list->capacity && !qv_draw_list_grow(list)) {
        queue->out_of_memory = true;
        return nullptr;
    }
    return isnan(z) ? nullptr : qv_draw_list_append(list, z);
}

static inline uint8_t qv_layer_blend(qv_layer layer, unsigned blend) {
    return (uint8_t)(layer == QV_LAYER_LIGHT ? QV_BLEND_ADD : blend);
}

// Appends a command with its figure, which may be nullptr.
void qv_queue_submit(qv_queue *queue, qv_layer layer, float z, qv_command command,
                     const qv_figure *figure);
