// The passes of a frame: each scene with its lights, the transition, and the screen's effects.
#include "render/hardware/state.h"
#include "render/passes.h"
#include "render/submit.h"

static const SDL_Color white = {255, 255, 255, 255};

static void aim_at(qv_hardware *hardware, qv_texture *target) {
    SDL_Renderer *renderer = hardware->batch.renderer;
    qv_texture_desc desc = {hardware->screen.right, hardware->screen.bottom,
                            SDL_TEXTUREACCESS_TARGET};
    if (!qv_texture_ensure(target, renderer, desc, &hardware->error)) {
        hardware->failed = true;
        return;
    }
    hardware->batch.failed |= SDL_SetRenderTarget(renderer, target->sdl) != 0;
}

static void clear_to(qv_hardware *hardware, qv_texture *target, qv_color color) {
    aim_at(hardware, target);
    SDL_SetRenderDrawColor(hardware->batch.renderer, color.r, color.g, color.b, 255);
    hardware->batch.failed |= SDL_RenderClear(hardware->batch.renderer) != 0;
    // Under Wine's Direct3D 11, a target that has only been cleared reads back as it was before.
    SDL_SetRenderDrawBlendMode(hardware->batch.renderer, SDL_BLENDMODE_NONE);
    SDL_RenderFillRect(hardware->batch.renderer, &(SDL_Rect){0, 0, 1, 1});
}

static void swap(qv_texture *one, qv_texture *other) {
    qv_texture kept = *one;
    *one = *other;
    *other = kept;
}

static SDL_Color at_opacity(float opacity) {
    uint8_t level = qv_unit_byte(opacity);
    return (SDL_Color){level, level, level, level};
}

// Draws a texture of the screen's size, up to the column `right`.
static void lay_over(qv_hardware *hardware, const qv_texture *texture, qv_blend blend,
                     SDL_Color color, int right) {
    qv_box box = {0, 0, (int16_t)right, hardware->screen.bottom};
    qv_batch_begin(&hardware->batch, blend, box);
    qv_batch_box(&hardware->batch, texture->sdl, box, color, (SDL_FPoint){0, 0},
                 (SDL_FPoint){(float)right / hardware->screen.right, 1});
    qv_batch_flush(&hardware->batch);
}

// world × lights + world × ambient, since no factor of a blend can be above one.
static void apply_lights(qv_hardware *hardware, const qv_queue *queue) {
    clear_to(hardware, &hardware->spare, qv_rgb(0));
    qv_hardware_draw_lights(hardware, queue);
    qv_hardware_draw_layer(hardware, queue, QV_LAYER_LIGHT);
    SDL_Color ambient = {queue->ambient.r, queue->ambient.g, queue->ambient.b, 0};
    lay_over(hardware, &hardware->picture, QV_BLEND_MULTIPLY, white, queue->width);
    lay_over(hardware, &hardware->picture, QV_BLEND_ADD, ambient, queue->width);
    swap(&hardware->picture, &hardware->spare);
}

static void draw_scene(qv_hardware *hardware, const qv_queue *queue) {
    clear_to(hardware, &hardware->picture, queue->background);
    qv_hardware_draw_layer(hardware, queue, QV_LAYER_WORLD);
    if (qv_queue_is_lit(queue)) {
        apply_lights(hardware, queue);
    }
    qv_hardware_draw_layer(hardware, queue, QV_LAYER_UI);
}

static void draw_scenes(qv_hardware *hardware, const qv_passes *passes) {
    if (!passes->leaving) {
        draw_scene(hardware, passes->scene);
        return;
    }
    draw_scene(hardware, passes->leaving);
    swap(&hardware->picture, &hardware->leaving);
    draw_scene(hardware, passes->scene);
    aim_at(hardware, &hardware->leaving);
    lay_over(hardware, &hardware->picture, QV_BLEND_NORMAL, at_opacity(passes->mix), passes->wipe);
    swap(&hardware->picture, &hardware->leaving);
}

// One axis of a moved picture: the gap that it leaves, or the picture itself.
typedef struct stretch {
    int16_t from, to;
    float first, last;
} stretch;

static void stretches_of(int size, int shift, stretch parts[2]) {
    shift = SDL_clamp(shift, -size, size);
    int16_t from = (int16_t)SDL_max(shift, 0), to = (int16_t)SDL_min(size + shift, size);
    float texel = 1.0F / (float)size, edge = shift > 0 ? texel / 2 : 1 - texel / 2;
    parts[0] =
        (stretch){from, to, (float)(from - shift) / (float)size, (float)(to - shift) / (float)size};
    parts[1] =
        shift > 0 ? (stretch){0, from, edge, edge} : (stretch){to, (int16_t)size, edge, edge};
}

static void add_moved(qv_hardware *hardware, int x, int y, SDL_Color color) {
    stretch columns[2], rows[2];
    stretches_of(hardware->screen.right, x, columns);
    stretches_of(hardware->screen.bottom, y, rows);
    for (int i = 0; i < 4; i++) {
        stretch column = columns[i % 2], row = rows[i / 2];
        qv_batch_box(&hardware->batch, hardware->picture.sdl,
                     (qv_box){column.from, row.from, column.to, row.to}, color,
                     (SDL_FPoint){column.first, row.first}, (SDL_FPoint){column.last, row.last});
    }
}

static void shake_and_split(qv_hardware *hardware, const qv_passes *passes) {
    static const SDL_Color channels[3] = {{255, 0, 0, 255}, {0, 255, 0, 255}, {0, 0, 255, 255}};
    qv_offset shake = passes->shake;
    bool split = passes->split[0].x != 0;
    if (!shake.x && !shake.y && !split) {
        return;
    }
    clear_to(hardware, &hardware->spare, qv_rgb(0));
    qv_batch_begin(&hardware->batch, QV_BLEND_NORMAL, hardware->screen);
    add_moved(hardware, shake.x, shake.y, white);
    // The three channels cannot disturb each other, so they count as one draw.
    qv_batch_begin(&hardware->batch, QV_BLEND_MAX, hardware->screen);
    for (int i = 0; i < 3 && split; i++) {
        add_moved(hardware, shake.x + passes->split[i].x, shake.y + passes->split[i].y,
                  channels[i]);
    }
    qv_batch_flush(&hardware->batch);
    swap(&hardware->picture, &hardware->spare);
}

static bool read_target(qv_hardware *hardware, Uint32 format, void *pixels, qv_error *error) {
    int pitch = hardware->screen.right * 4;
    return SDL_RenderReadPixels(hardware->batch.renderer, nullptr, format, pixels, pitch) == 0 ||
           qv_fail(error, "cannot read the picture back: %s", SDL_GetError());
}

// No blend mode moves light from one channel to another, so the grey picture is made in memory.
static bool mix_with_grey(qv_hardware *hardware, float amount) {
    qv_texture_desc desc = {hardware->screen.right, hardware->screen.bottom,
                            SDL_TEXTUREACCESS_STREAMING};
    size_t count = (size_t)desc.width * desc.height;
    if (!QV_RESERVE(hardware->read_back, count)) {
        return qv_fail_memory(&hardware->error);
    }
    uint32_t *pixels = hardware->read_back.items;
    if (!read_target(hardware, SDL_PIXELFORMAT_ARGB8888, pixels, &hardware->error) ||
        !qv_texture_ensure(&hardware->greyed, hardware->batch.renderer, desc, &hardware->error)) {
        return false;
    }
    for (size_t i = 0; i < count; i++) {
        uint32_t r = pixels[i] >> 16 & 255, g = pixels[i] >> 8 & 255, b = pixels[i] & 255;
        pixels[i] = 0xFF000000U | (2 * r + 5 * g + 3 * b + 5) / 10 * 0x010101U;
    }
    SDL_UpdateTexture(hardware->greyed.sdl, nullptr, pixels, desc.width * 4);
    lay_over(hardware, &hardware->greyed, QV_BLEND_NORMAL, at_opacity(amount), desc.width);
    return true;
}

static void draw_veil(qv_hardware *hardware, const qv_passes *passes) {
    SDL_Color veil = {qv_unit_byte(passes->veil[0]), qv_unit_byte(passes->veil[1]),
                      qv_unit_byte(passes->veil[2]), qv_unit_byte(1 - passes->keep)};
    qv_batch_begin(&hardware->batch, QV_BLEND_NORMAL, hardware->screen);
    qv_batch_fill(&hardware->batch, hardware->screen, veil);
    qv_batch_flush(&hardware->batch);
}

static bool begin_frame(qv_hardware *hardware, const qv_queue *scene, qv_error *error) {
    if (scene->images != hardware->atlas.images) {
        return qv_fail(error, "the frame's queue does not use the renderer's image store");
    }
    size_t slots = scene->images->slots.all.count;
    if (!QV_RESERVE(hardware->recent, slots)) {
        return qv_fail_memory(error);
    }
    while (hardware->recent.count < slots) {
        hardware->recent.items[hardware->recent.count++] = (qv_recent_piece){};
    }
    qv_atlas_begin_frame(&hardware->atlas);
    hardware->screen = (qv_box){0, 0, (int16_t)scene->width, (int16_t)scene->height};
    hardware->failed = hardware->batch.failed = false;
    hardware->batch.calls = 0;
    return true;
}

// Leaves the picture as the target.
static bool draw_frame(qv_hardware *hardware, const qv_frame *frame, qv_error *error) {
    qv_passes passes;
    if (!qv_passes_of(frame, &passes, error) || !begin_frame(hardware, passes.scene, error)) {
        return false;
    }
    draw_scenes(hardware, &passes);
    shake_and_split(hardware, &passes);
    if (passes.grey > 0 && !hardware->failed) {
        hardware->failed = !mix_with_grey(hardware, passes.grey);
    }
    if (passes.keep < 1) {
        draw_veil(hardware, &passes);
    }
    if (hardware->failed) {
        return qv_fail(error, "%s", hardware->error.message);
    }
    return !hardware->batch.failed ||
           qv_fail(error, "the driver refused a draw: %s", SDL_GetError());
}

static void hand_back_renderer(qv_hardware *hardware) {
    SDL_SetRenderTarget(hardware->batch.renderer, nullptr);
    SDL_SetRenderDrawBlendMode(hardware->batch.renderer, SDL_BLENDMODE_NONE);
}

SDL_Texture *qv_hardware_render(qv_hardware *hardware, const qv_frame *frame, qv_error *error) {
    bool drawn = draw_frame(hardware, frame, error);
    hand_back_renderer(hardware);
    if (!drawn) {
        return nullptr;
    }
    SDL_SetTextureBlendMode(hardware->picture.sdl, SDL_BLENDMODE_NONE);
    return hardware->picture.sdl;
}

bool qv_hardware_read(qv_hardware *hardware, const qv_frame *frame, qv_color *pixels,
                      qv_error *error) {
    bool read = draw_frame(hardware, frame, error) &&
                read_target(hardware, SDL_PIXELFORMAT_RGBA32, pixels, error);
    hand_back_renderer(hardware);
    return read;
}
