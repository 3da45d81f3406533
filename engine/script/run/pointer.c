// Clicking, hovering and dragging.
#include "script/lua/actor_proxy.h"
#include "script/lua/vector.h"
#include "script/run/events.h"

#include <math.h>
#include <quarterview/world/query.h>

constexpr int DRAG_PIXELS = 2; // a hand moves a little in any click

constexpr uint32_t hovering = 1U << QV_ON_HOVER | 1U << QV_ON_UNHOVER;
constexpr uint32_t dragging = 1U << QV_ON_DRAG | 1U << QV_ON_DROP;

// The object itself or, if it has no rule for these events, its nearest ancestor that has.
static qv_actor *hearer(qv_stage *stage, qv_object *object, uint32_t events) {
    for (int depth = 0; object && depth < QV_YAML_MAX_DEPTH; depth++) {
        qv_actor *actor = qv_actor_of(stage, object);
        if (actor->prefab->events & events) {
            return actor;
        }
        object = qv_object_parent(stage->world, object);
    }
    return nullptr;
}

static void hover(qv_game *game, qv_actor *now) {
    qv_actor *before = qv_actor_find(game->play.top, game->play.pointer.hovered);
    game->play.pointer.hovered = now ? now->handle : (qv_handle){};
    if (now != before) {
        lua_pushnil(game->lua);
        qv_fire(game, before, QV_ON_UNHOVER, nullptr, nullptr);
        qv_fire(game, now, QV_ON_HOVER, nullptr, nullptr);
        lua_pop(game->lua, 1);
    }
}

static void click(qv_game *game, qv_object *picked, qv_point pixel) {
    qv_stage *stage = game->play.top;
    qv_actor *held = hearer(stage, picked, dragging);
    if (held && qv_input_pressed(&game->input, QV_MOUSE_LEFT)) {
        qv_vec3 at = qv_actor_object(held)->at;
        qv_vec3 under = qv_world_from_screen(stage->world, pixel, at.z);
        game->play.pointer.held = held->handle;
        game->play.pointer.grip = (qv_vec3){at.x - under.x, at.y - under.y, at.z};
        game->play.pointer.last = pixel;
        game->play.pointer.dragging = false;
    }
    qv_actor *clicked = hearer(stage, picked, 1U << QV_ON_CLICK);
    qv_lua_push_object(game->lua, picked);
    qv_fire(game, game->play.self, QV_ON_CLICK, nullptr, nullptr);
    qv_fire(game, stage->self, QV_ON_CLICK, nullptr, nullptr);
    qv_fire(game, clicked, QV_ON_CLICK, nullptr, nullptr);
    lua_pop(game->lua, 1);
}

static void drop(qv_game *game, qv_actor *held, qv_point pixel) {
    qv_object *object = held->record;
    bool visible = object->visible;
    object->visible = false;
    qv_object *beneath = qv_world_pick(held->stage->world, pixel);
    object->visible = visible;
    qv_lua_push_object(game->lua, beneath);
    qv_fire(game, held, QV_ON_DROP, nullptr, nullptr);
    lua_pop(game->lua, 1);
}

static void drag(qv_game *game, qv_actor *held, qv_point pixel) {
    qv_point last = game->play.pointer.last;
    float moved = fabsf(pixel.x - last.x) + fabsf(pixel.y - last.y);
    if (moved > (game->play.pointer.dragging ? 0 : DRAG_PIXELS)) {
        qv_vec3 grip = game->play.pointer.grip;
        qv_vec3 under = qv_world_from_screen(held->stage->world, pixel, grip.z);
        game->play.pointer.dragging = true;
        game->play.pointer.last = pixel;
        qv_lua_push_place(game->lua, (qv_vec3){under.x + grip.x, under.y + grip.y, grip.z});
        qv_fire(game, held, QV_ON_DRAG, nullptr, nullptr);
        lua_pop(game->lua, 1);
    }
    if (qv_input_released(&game->input, QV_MOUSE_LEFT) ||
        !qv_input_down(&game->input, QV_MOUSE_LEFT)) {
        game->play.pointer.held = (qv_handle){};
        if (game->play.pointer.dragging) {
            drop(game, held, pixel);
        }
    }
}

void qv_run_pointer_rules(qv_game *game) {
    qv_stage *stage = game->play.top;
    qv_point pixel = {(float)game->input.mouse_x, (float)game->input.mouse_y};
    uint32_t heard = stage->events | stage->self->prefab->events | game->play.self->prefab->events;
    bool pressed = false;
    for (int i = 0; i < QV_BUTTON_WORDS; i++) {
        pressed |= game->input.pressed[i] && heard & (1U << QV_ON_CLICK | dragging);
    }
    qv_object *picked = pressed || heard & hovering ? qv_world_pick(stage->world, pixel) : nullptr;
    if (heard & hovering) {
        // What is held stays under the pointer, however fast that moves.
        const qv_actor *carried = qv_actor_find(stage, game->play.pointer.held);
        hover(game, hearer(stage, carried && !carried->ended ? carried->record : picked, hovering));
    }
    if (pressed) {
        click(game, picked && picked->alive ? picked : nullptr, pixel);
    }
    qv_actor *held = qv_actor_find(stage, game->play.pointer.held);
    if (held && !held->ended) {
        drag(game, held, pixel);
    }
}
