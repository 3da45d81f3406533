#include "script/lua/actor_proxy.h"
#include "script/lua/variables.h"
#include "script/run/events.h"
#include "world/inner.h"
#include "world/labels.h"

#include <SDL_stdinc.h>
#include <string.h>

static qv_object *spawn_for_world(void *user, qv_world *, qv_asset prefab, qv_error *error) {
    qv_actor *actor = qv_actor_spawn(user, prefab.data, nullptr, error);
    return qv_actor_object(actor);
}

// Rules go on reading a destroyed object for a while, so its actor keeps a copy.
static void note_destroyed(void *user, qv_world *, qv_object *object) {
    qv_stage *stage = user;
    qv_actor *actor = qv_actor_find(stage, object->handle);
    if (!actor) {
        return;
    }
    actor->ended = true;
    stage->live_actors--;
    qv_inner_object *remains = SDL_malloc(sizeof *remains);
    if (!remains || !QV_PUSH(stage->fallen, actor)) {
        SDL_free(remains);
        stage->out_of_memory = true;
        return;
    }
    *remains = *qv_object_inner(object);
    remains->parts = nullptr;
    remains->object.body = nullptr;
    actor->record = &remains->object;
    actor->owns_record = true;
    stage->out_of_memory |=
        !actor->silent && !qv_make_due(stage->game, (qv_due_event){actor, QV_ON_DESTROY});
}

qv_world *qv_make_world(qv_game *game, const qv_scene_plan *plan, uint64_t seed, qv_stage *stage,
                        qv_error *error) {
    const qv_prefab *prefab = &plan->prefab;
    qv_world_desc desc = {.width = game->width,
                          .height = game->height,
                          .images = game->host->images,
                          .names = game->names,
                          .seed = seed,
                          .font = game->host->font,
                          .behaviors = game->host->extensions.behaviors,
                          .behavior_count = game->host->extensions.behavior_count,
                          .user = stage,
                          .spawn = stage ? spawn_for_world : nullptr,
                          .destroyed = stage ? note_destroyed : nullptr,
                          .variable = stage ? qv_stage_variable : nullptr};
    qv_world *world = qv_world_create(&desc, error);
    if (world && qv_settings_apply(game->catalog.scene_defaults, world, nullptr, error) &&
        qv_settings_apply(prefab->settings, world, nullptr, error) &&
        (!prefab->first_state || qv_settings_apply(prefab->states[prefab->first_state - 1].settings,
                                                   world, nullptr, error)) &&
        qv_world_set_map(world, plan->map, error)) {
        return world;
    }
    qv_world_destroy(world);
    return nullptr;
}

qv_stage *qv_stage_push(qv_game *game, qv_scene_plan *plan, uint64_t seed, int64_t id) {
    qv_stage *stage = SDL_calloc(1, sizeof *stage);
    if (!stage) {
        qv_lua_no_memory(game->lua);
    }
    *stage = (qv_stage){.game = game, .plan = plan, .seed = seed, .below = game->play.top};
    game->play.top = stage;
    qv_error error;
    stage->world = qv_make_world(game, plan, seed, stage, &error);
    if (!stage->world) {
        qv_lua_fail(game->lua, &error);
    }
    stage->self = qv_actor_alone(game, &plan->prefab, id);
    stage->self->stage = stage;
    stage->self->record = qv_world_scene(stage->world);
    game->play.acting = stage;
    return stage;
}

void qv_stage_fill(qv_stage *stage) {
    qv_error error = {"out of memory"};
    bool made = qv_make_due(stage->game, (qv_due_event){stage->self, QV_ON_START});
    const qv_prefab_list lists[] = {stage->plan->map_objects, stage->plan->prefab.children};
    for (size_t i = 0; i < QV_COUNT(lists); i++) {
        for (size_t j = 0; made && j < lists[i].count; j++) {
            made = qv_actor_spawn(stage, lists[i].items[j], nullptr, &error) != nullptr;
        }
    }
    if (!made) {
        qv_lua_fail(stage->game->lua, &error);
    }
}

void qv_stage_settle(qv_stage *stage) {
    qv_error error;
    if (!qv_world_settle(stage->world, &error)) {
        qv_lua_fail(stage->game->lua, &error);
    }
}

void qv_stage_open(qv_stage *stage) {
    qv_stage_act(stage);
    for (size_t i = 0; qv_modules[i]; i++) {
        if (qv_modules[i]->open_scene) {
            stage->module_data[i] = qv_modules[i]->open_scene(stage->game, stage);
        }
    }
    stage->opened = true;
}

void qv_stage_act(qv_stage *stage) {
    lua_State *lua = stage->game->lua;
    qv_play *play = &stage->game->play;
    play->acting = stage;
    if (play->published == stage) {
        return;
    }
    play->published = stage;
    qv_lua_push_actor(lua, stage->self);
    lua_getfield(lua, -1, "camera");
    lua_setglobal(lua, "camera");
    lua_setglobal(lua, "scene");
}

static void drop_listeners(qv_stage *stage) {
    size_t kept = 0;
    for (size_t i = 0; i < stage->listeners.count; i++) {
        qv_actor *actor = stage->listeners.items[i];
        if (actor->ended || actor->stage != stage) {
            qv_actor_release(actor);
        } else {
            stage->listeners.items[kept++] = actor;
        }
    }
    stage->listeners.count = kept;
}

static void drop_fallen(qv_stage *stage, size_t count) {
    for (size_t i = 0; i < count; i++) {
        qv_actor *actor = stage->fallen.items[i];
        qv_actor **slot = &stage->by_slot.items[actor->handle.slot];
        *slot = *slot == actor ? nullptr : *slot;
        qv_actor_retire(stage->game, actor, false);
    }
    stage->fallen.count -= count;
    stage->fallen_before = stage->fallen.count;
    if (count > 0) {
        memmove(stage->fallen.items, stage->fallen.items + count,
                stage->fallen.count * sizeof(qv_actor *));
    }
}

void qv_stage_sweep(qv_stage *stage) {
    if (stage->out_of_memory) {
        qv_lua_no_memory(stage->game->lua);
    }
    qv_labels_forget(stage->world);
    stage->children_linked = false;
    drop_listeners(stage);
    drop_fallen(stage, stage->fallen_before);
    qv_object *object;
    for (size_t i = 0; stage->live_actors != qv_world_count(stage->world) &&
                       (object = qv_world_next(stage->world, &i));) {
        qv_actor_of(stage, object);
    }
}

void qv_stage_leave(qv_stage *stage) {
    stage->left = true;
    qv_stage_undo_tiles(stage);
}

void qv_stage_free(qv_stage *stage) {
    qv_game *game = stage->game;
    game->play.published = nullptr;
    qv_stage_leave(stage);
    for (size_t i = 0; qv_modules[i]; i++) {
        if (qv_modules[i]->close_scene && (stage->opened || stage->module_data[i])) {
            qv_modules[i]->close_scene(game, stage);
        }
    }
    drop_fallen(stage, stage->fallen.count);
    for (size_t i = 0; i < stage->by_slot.count; i++) {
        if (stage->by_slot.items[i]) {
            qv_actor_retire(game, stage->by_slot.items[i], stage->plan->remember);
        }
    }
    drop_listeners(stage);
    if (stage->self) {
        qv_actor_retire(game, stage->self, stage->plan->remember);
    }
    qv_world_destroy(stage->world);
    qv_image_destroy(game->host->images, stage->backdrop);
    SDL_free(stage->by_slot.items);
    SDL_free(stage->listeners.items);
    SDL_free(stage->fallen.items);
    SDL_free(stage->tile_edits.items);
    SDL_free(stage);
}

qv_stage *qv_game_stage(const qv_game *game) {
    return game->play.top;
}

const qv_scene_plan *qv_stage_plan(const qv_stage *stage) {
    return stage->plan;
}
