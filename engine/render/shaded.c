// Draws whose colour changes from pixel to pixel: quads, gradients and lights.
#include "image/bitmap.h"
#include "render/submit.h"

#include <limits.h>

static bool has_one_color(const qv_corner corners[4]) {
    for (int i = 1; i < 4; i++) {
        if (memcmp(&corners[i].color, &corners[0].color, sizeof(qv_color)) != 0) {
            return false;
        }
    }
    return true;
}

void qv_draw_quad(qv_queue *queue, const qv_quad *quad) {
    bool has_image = quad->image.generation || quad->image.slot;
    if ((has_image && !qv_bitmap_of(queue->images, quad->image)) ||
        (unsigned)quad->blend >= QV_BLEND_COUNT) {
        return;
    }
    qv_figure figure;
    int left = INT_MAX, top = INT_MAX, right = INT_MIN, bottom = INT_MIN;
    for (int i = 0; i < 4; i++) {
        qv_corner corner = quad->corners[i];
        int x, y;
        if (!qv_to_screen(queue, corner.x, corner.y, &x, &y) ||
            !(fabsf(corner.u) <= QV_IMAGE_MAX_SIDE && fabsf(corner.v) <= QV_IMAGE_MAX_SIDE)) {
            return;
        }
        corner.x = (float)x;
        corner.y = (float)y;
        left = SDL_min(left, x);
        top = SDL_min(top, y);
        right = SDL_max(right, x);
        bottom = SDL_max(bottom, y);
        figure.quad[i] = corner;
    }
    bool flat = has_one_color(quad->corners);
    if (flat && has_image &&
        memcmp(&quad->corners[0].color, &(qv_color){}, sizeof(qv_color)) == 0) {
        for (int i = 0; i < 4; i++) {
            figure.quad[i].color = qv_rgb(0xFFFFFF);
        }
    }
    qv_command command = {
        .kind = QV_COMMAND_QUAD,
        .blend = (uint8_t)quad->blend,
        .flags = (uint8_t)((quad->smooth ? QV_COMMAND_SMOOTH : 0) |
                           (flat || quad->banded ? 0 : QV_COMMAND_DITHER)),
        .tone = {QV_TONE_ONE, QV_TONE_ONE, QV_TONE_ONE, QV_TONE_ONE},
        .image = quad->image,
    };
    if (qv_clip_box(queue, left, top, right, bottom, &command.box)) {
        qv_queue_submit(queue, queue->layer, quad->z, command, &figure);
    }
}

void qv_draw_gradient(qv_queue *queue, const qv_gradient *gradient) {
    if (!(gradient->width > 0 && gradient->height > 0)) {
        return;
    }
    float left = gradient->x, right = left + gradient->width;
    float top = gradient->y, bottom = top + gradient->height;
    qv_color from = gradient->from, to = gradient->to;
    qv_draw_quad(queue, &(qv_quad){
                            .corners = {{left, top, .color = from},
                                        {right, top, .color = gradient->across ? to : from},
                                        {right, bottom, .color = to},
                                        {left, bottom, .color = gradient->across ? from : to}},
                            .z = gradient->z,
                            .blend = gradient->blend,
                            .banded = gradient->banded,
                        });
}

void qv_draw_light(qv_queue *queue, const qv_light *light) {
    qv_layer layer = queue->layer;
    qv_queue_set_layer(queue, QV_LAYER_LIGHT);
    double radius = light->radius * queue->view.zoom;
    int x, y;
    if (radius >= 1 && qv_is_drawable(radius) && qv_to_screen(queue, light->x, light->y, &x, &y)) {
        qv_color color = light->color.a ? light->color : qv_rgb(0xFFFFFF);
        qv_command command = {
            .kind = QV_COMMAND_RADIAL,
            .tone = {color.r, color.g, color.b,
                     qv_scale8(color.a, qv_unit_byte(qv_factor_value(light->intensity)))},
        };
        int reach = qv_snap(radius);
        qv_figure figure = {.radial = {{(float)x, (float)y}, (float)radius}};
        if (qv_clip_box(queue, x - reach, y - reach, x + reach, y + reach, &command.box)) {
            qv_queue_submit(queue, QV_LAYER_LIGHT, 0, command, &figure);
        }
    }
    qv_queue_set_layer(queue, layer);
}
