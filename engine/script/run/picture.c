// Queues a frame: each scene's world, its `draw` rules, and what the modules add.
#include "script/run/events.h"

#include <SDL_stdinc.h>
#include <float.h>

void qv_begin_overlay(qv_queue *queue) {
    qv_queue_set_camera(queue, (qv_camera){});
    qv_queue_set_clip(queue, nullptr);
    qv_queue_set_layer(queue, QV_LAYER_UI);
}

static void draw_rules(qv_game *game, qv_stage *stage, qv_queue *queue) {
    qv_begin_overlay(queue);
    game->play.queue = queue;
    qv_run_draw_rules(game, stage);
    game->play.queue = nullptr;
}

static qv_image photograph(qv_game *game, const qv_frame *frame) {
    qv_error error = {"out of memory"};
    qv_target target = {SDL_malloc((size_t)game->width * (size_t)game->height * 2), 0,
                        QV_FORMAT_RGB565};
    qv_pixels pixels = {target.data, game->width, game->height, .format = QV_FORMAT_RGB565};
    qv_image image = {};
    if (target.data &&
        qv_software_render(qv_window_software(game->host->window), frame, &target, &error)) {
        image = qv_image_create(game->host->images, &pixels, nullptr, &error);
    }
    SDL_free(target.data);
    if (!image.generation) {
        qv_lua_fail(game->lua, &error);
    }
    return image;
}

static void draw_stage(qv_stage *stage, qv_queue *queue, float between, bool outlines) {
    qv_game *game = stage->game;
    // The scene under an overlay stands still, so one picture of it serves until the overlay goes.
    if (stage->plan->overlay && stage->below && !stage->left && !stage->backdrop.generation) {
        draw_stage(stage->below, queue, 1, false);
        stage->backdrop = photograph(game, &(qv_frame){.scene = queue});
    }
    qv_error error;
    if (!qv_world_draw(stage->world, queue, between, &error)) {
        qv_lua_fail(game->lua, &error);
    }
    if (outlines) {
        qv_world_draw_debug(stage->world, queue, between);
    }
    if (stage->backdrop.generation) {
        qv_queue_set_layer(queue, QV_LAYER_WORLD);
        qv_queue_set_camera(queue, (qv_camera){});
        qv_draw_sprite(queue, &(qv_sprite){.image = stage->backdrop, .z = -FLT_MAX});
    }
    qv_stage_act(stage);
    draw_rules(game, stage, queue);
    for (size_t i = 0; qv_modules[i]; i++) {
        if (qv_modules[i]->draw_scene) {
            qv_modules[i]->draw_scene(game, stage, queue);
        }
    }
}

static void draw_over(qv_game *game, qv_queue *queue) {
    draw_rules(game, nullptr, queue);
    for (size_t i = 0; qv_modules[i]; i++) {
        if (qv_modules[i]->draw) {
            qv_modules[i]->draw(game, queue);
        }
    }
}

static qv_transition draw_leaving(qv_game *game, qv_queue *queue, float between, bool outlines) {
    const qv_play *play = &game->play;
    qv_stage *leaving = play->transition.leaving;
    draw_stage(leaving, queue, leaving->left && play->transition.ticks > 0 ? between : 1, outlines);
    qv_stage_act(play->top);
    draw_over(game, queue);
    float done = ((float)play->transition.ticks - 1 + between) / (float)play->transition.length;
    return (qv_transition){queue, (qv_transition_kind)play->transition.how.transition,
                           SDL_clamp(done, 0, 1), play->transition.how.color,
                           SDL_max(6 * game->host->effect_strength, 0.01F)};
}

qv_frame qv_play_draw(qv_game *game, qv_queue *queues[2], float between, bool outlines) {
    qv_frame frame = {.scene = queues[0], .effects = qv_world_effects(game->play.top->world)};
    between = game->frozen || game->faults.count ? 1 : between;
    game->play.fade = frame.effects.fade_color;
    game->play.fade.a = (uint8_t)(frame.effects.fade * 255 + 0.5F);
    game->play.is_fade_queued = false;
    qv_guard outer = qv_guard_begin(game, true);
    if (game->play.transition.leaving) {
        frame.transition = draw_leaving(game, queues[1], between, outlines);
    }
    draw_stage(game->play.top, queues[0], between, outlines);
    draw_over(game, queues[0]);
    qv_guard_end(game, outer);
    frame.effects.fade *= !game->play.is_fade_queued;
    float strength = game->host->effect_strength;
    frame.effects.flash *= strength;
    frame.effects.rgb_split *= strength;
    frame.effects.shake.x *= strength;
    frame.effects.shake.y *= strength;
    return frame;
}

void qv_play_capture(qv_game *game) {
    qv_image image = game->play.capture;
    game->play.capture = (qv_image){};
    qv_error error;
    qv_queue_destroy(game->play.canvas);
    qv_queue *queue = qv_queue_create(game->host->images, game->width, game->height, &error);
    game->play.canvas = queue;
    game->play.fade = (qv_color){};
    if (!queue) {
        qv_lua_fail(game->lua, &error);
    }
    qv_guard outer = qv_guard_begin(game, true);
    draw_stage(game->play.top, queue, 1, false);
    draw_over(game, queue);
    qv_guard_end(game, outer);
    if (!qv_image_replace(game->host->images, image, photograph(game, &(qv_frame){.scene = queue}),
                          &error)) {
        qv_lua_fail(game->lua, &error);
    }
    qv_world_forget_images(game->play.top->world);
}
