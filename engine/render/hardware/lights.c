// Radial lights, drawn from one smooth texture of their falloff.
#include "render/hardware/state.h"

#include <math.h>

// The circle fills the middle of the texture. The black around it is for the smallest lights, whose
// box is up to half as wide again as they are.
constexpr int FALLOFF_SIDE = 256;
constexpr int FALLOFF_RADIUS = 84;

static bool make_falloff(qv_hardware *hardware) {
    qv_texture_desc desc = {FALLOFF_SIDE, FALLOFF_SIDE, SDL_TEXTUREACCESS_STATIC, .smooth = true};
    if (!QV_RESERVE(hardware->atlas.staging, (size_t)FALLOFF_SIDE * FALLOFF_SIDE)) {
        return qv_fail_memory(&hardware->error);
    }
    uint32_t *pixel = hardware->atlas.staging.items;
    for (int y = 0; y < FALLOFF_SIDE; y++) {
        for (int x = 0; x < FALLOFF_SIDE; x++) {
            double across = (x + 0.5 - FALLOFF_SIDE / 2.0) / FALLOFF_RADIUS;
            double down = (y + 0.5 - FALLOFF_SIDE / 2.0) / FALLOFF_RADIUS;
            double nearness = fmax(1 - across * across - down * down, 0);
            *pixel++ = (uint32_t)lround(nearness * nearness * 255) * 0x01010101U;
        }
    }
    if (!qv_texture_ensure(&hardware->falloff, hardware->batch.renderer, desc, &hardware->error)) {
        return false;
    }
    SDL_UpdateTexture(hardware->falloff.sdl, nullptr, hardware->atlas.staging.items,
                      FALLOFF_SIDE * 4);
    return true;
}

static SDL_FPoint on_falloff(const qv_figure *figure, float x, float y) {
    float scale = FALLOFF_RADIUS / (figure->radial.radius * FALLOFF_SIDE);
    float u = 0.5F + (x - figure->radial.center.x) * scale;
    float v = 0.5F + (y - figure->radial.center.y) * scale;
    return (SDL_FPoint){SDL_clamp(u, 0, 1), SDL_clamp(v, 0, 1)};
}

void qv_hardware_draw_lights(qv_hardware *hardware, const qv_queue *queue) {
    const qv_draw_list *list = &queue->layers[QV_LAYER_LIGHT];
    for (size_t i = 0; i < list->commands.count; i++) {
        const qv_command *command = &list->commands.items[i];
        if (command->kind != QV_COMMAND_RADIAL) {
            continue;
        }
        if (!hardware->falloff.sdl && !make_falloff(hardware)) {
            hardware->failed = true;
            return;
        }
        const qv_figure *figure = &queue->figures.items[command->detail];
        qv_box box = command->box;
        qv_batch_begin(&hardware->batch, QV_BLEND_ADD, box);
        qv_batch_box(&hardware->batch, hardware->falloff.sdl, box,
                     qv_tone_color(command->tone, QV_BLEND_ADD),
                     on_falloff(figure, box.left, box.top),
                     on_falloff(figure, box.right, box.bottom));
    }
    qv_batch_flush(&hardware->batch);
}
