#include "script/lua/actor_proxy.h"
#include "script/run/events.h"
#include "world/inner.h"
#include "world/labels.h"

#include <SDL_stdinc.h>
#include <quarterview/world/movers.h>

static bool is_named_by_touch(const qv_catalog *catalog, const qv_object *object) {
    bool named = object->name && qv_name_find(&catalog->touched, object->name);
    const qv_list lists[] = {object->kinds, object->tags};
    for (size_t i = 0; i < QV_COUNT(lists); i++) {
        for (int j = 0; !named && j < lists[i].count; j++) {
            named = qv_name_find(&catalog->touched, lists[i].items[j].text) != nullptr;
        }
    }
    return named;
}

bool qv_object_listen(qv_game *game, qv_world *world, const qv_prefab *prefab, qv_object *object,
                      qv_error *error) {
    for (size_t i = 0; i < prefab->rule_count; i++) {
        const qv_rule *rule = &prefab->rules[i];
        if ((rule->event == QV_ON_TOUCH || rule->event == QV_ON_LEAVE) &&
            !qv_object_sense(world, object, rule->argument ? rule->argument : "any", error)) {
            return false;
        }
    }
    return object->body || !is_named_by_touch(&game->catalog, object) ||
           qv_object_sense(world, object, nullptr, error);
}

static bool make_child(qv_world *world, qv_object *object, qv_error *error) {
    qv_attach *attach = qv_object_add_part(world, object, &qv_attach_behavior, error);
    if (attach) {
        attach->offset = object->at;
    }
    return attach != nullptr;
}

qv_object *qv_make_object(qv_game *game, qv_world *world, const qv_prefab *prefab,
                          qv_error *error) {
    qv_object *object = qv_object_create(world, error);
    if (!object) {
        return nullptr;
    }
    object->kinds = prefab->kinds;
    object->tags = prefab->tags;
    bool made =
        qv_settings_apply(prefab->settings, world, object, error) &&
        (!prefab->first_state || qv_settings_apply(prefab->states[prefab->first_state - 1].settings,
                                                   world, object, error)) &&
        (!prefab->map_object || qv_place_from_map(world, object, prefab, error)) &&
        (!prefab->is_child || make_child(world, object, error)) &&
        qv_object_listen(game, world, prefab, object, error);
    if (!made) {
        qv_object_destroy(world, object);
    }
    return made ? object : nullptr;
}

static qv_actor *allocate(qv_game *game, const qv_prefab *prefab, int64_t id) {
    qv_actor *actor = SDL_calloc(1, sizeof *actor + prefab->rule_count * sizeof actor->memory[0]);
    if (actor) {
        actor->prefab = prefab;
        actor->id = id ? id : ++game->play.last_id;
        actor->state = prefab->first_state;
        actor->holds = 1;
    }
    return actor;
}

qv_actor *qv_actor_alone(qv_game *game, const qv_prefab *prefab, int64_t id) {
    qv_actor *actor = allocate(game, prefab, id);
    if (!actor) {
        qv_lua_no_memory(game->lua);
    }
    return actor;
}

bool qv_actor_attach(qv_actor *actor, qv_stage *stage, qv_object *object) {
    while (stage->by_slot.count <= object->handle.slot) {
        if (!QV_PUSH(stage->by_slot, nullptr)) {
            return false;
        }
    }
    if (actor->prefab->events & QV_LISTENED_EVENTS) {
        if (!QV_PUSH(stage->listeners, actor)) {
            return false;
        }
        actor->holds++;
    }
    stage->by_slot.items[object->handle.slot] = actor;
    stage->live_actors++;
    stage->children_linked &= !qv_object_part(object, &qv_attach_behavior);
    stage->events |= actor->prefab->events;
    actor->stage = stage;
    actor->record = object;
    actor->handle = object->handle;
    actor->family = (qv_family){};
    return true;
}

qv_actor *qv_actor_adopt(qv_stage *stage, qv_object *object, const qv_prefab *prefab, int64_t id) {
    qv_actor *actor = allocate(stage->game, prefab, id);
    if (actor && !qv_actor_attach(actor, stage, object)) {
        SDL_free(actor);
        return nullptr;
    }
    return actor;
}

qv_actor *qv_actor_create(qv_stage *stage, const qv_prefab *prefab, int64_t id, qv_error *error) {
    // Their memory is held until the tick is over.
    size_t destroyed = stage->fallen.count - stage->fallen_before;
    if (destroyed > 0 && stage->live_actors + destroyed >= QV_WORLD_MAX_OBJECTS) {
        qv_fail(error,
                "a scene can hold at most a million objects, with those destroyed in this tick");
        return nullptr;
    }
    qv_object *object = qv_make_object(stage->game, stage->world, prefab, error);
    qv_actor *actor = object ? qv_actor_adopt(stage, object, prefab, id) : nullptr;
    if (object && !actor) {
        qv_object_destroy(stage->world, object);
        qv_fail_memory(error);
    }
    return actor;
}

qv_actor *qv_actor_spawn(qv_stage *stage, const qv_prefab *prefab, const qv_actor *parent,
                         qv_error *error) {
    qv_actor *actor = qv_actor_create(stage, prefab, 0, error);
    if (!actor) {
        return nullptr;
    }
    qv_attach *attach = parent ? qv_object_part(actor->record, &qv_attach_behavior) : nullptr;
    if (attach) {
        attach->parent = (qv_reference){.object = parent->handle};
        qv_object_follow_parent(stage->world, actor->record);
    }
    if (!qv_make_due(stage->game, (qv_due_event){actor, QV_ON_START})) {
        qv_fail_memory(error);
        return nullptr;
    }
    for (size_t i = 0; i < prefab->children.count; i++) {
        if (!qv_actor_spawn(stage, prefab->children.items[i], actor, error)) {
            return nullptr;
        }
    }
    return actor;
}

static bool has_handle(const qv_actor *actor, qv_handle handle) {
    return actor && qv_handle_equal(actor->handle, handle);
}

qv_actor *qv_actor_find(const qv_stage *stage, qv_handle handle) {
    qv_actor *actor =
        handle.slot < stage->by_slot.count ? stage->by_slot.items[handle.slot] : nullptr;
    if (!handle.generation || !actor || has_handle(actor, handle)) {
        return handle.generation ? actor : nullptr;
    }
    // Its slot has a new object already.
    bool is_older = handle.generation < actor->handle.generation;
    for (size_t i = 0; is_older && i < stage->fallen_before; i++) {
        if (has_handle(stage->fallen.items[i], handle)) {
            return stage->fallen.items[i];
        }
    }
    return nullptr;
}

qv_actor *qv_actor_of(qv_stage *stage, qv_object *object) {
    qv_actor *actor = qv_actor_find(stage, object->handle);
    if (!actor) {
        actor = qv_actor_adopt(stage, object, &stage->game->catalog.bare, 0);
        if (!actor) {
            qv_lua_no_memory(stage->game->lua);
        }
        actor->started = true;
    }
    return actor;
}

void qv_actor_release(qv_actor *actor) {
    if (actor && --actor->holds == 0) {
        SDL_free(actor->owns_record ? qv_object_inner(actor->record) : nullptr);
        SDL_free(actor);
    }
}

void qv_actor_retire(qv_game *game, qv_actor *actor, bool may_return) {
    actor->ended = true;
    if (actor->proxy) {
        actor->proxy->actor = nullptr;
        actor->proxy = nullptr;
        if (!may_return) {
            qv_forget_proxy(game->lua, actor->id);
        }
    }
    qv_actor_release(actor);
}

// A child's `at` is its offset, in a state as elsewhere in the file.
static bool apply_state(qv_actor *actor, const qv_settings_list *settings, qv_error *error) {
    qv_world *world = actor->stage->world;
    qv_object *object = qv_actor_object(actor);
    qv_attach *attach =
        object && actor->prefab->is_child ? qv_object_part(object, &qv_attach_behavior) : nullptr;
    if (!attach) {
        bool applied = qv_settings_apply(settings, world, object, error);
        actor->stage->children_linked &= !object || !qv_object_part(object, &qv_attach_behavior);
        return applied;
    }
    qv_vec3 place = object->at;
    qv_vec3 offset = object->at = attach->offset;
    bool applied = qv_settings_apply(settings, world, object, error);
    bool moved = object->at.x != offset.x || object->at.y != offset.y || object->at.z != offset.z;
    attach = qv_object_part(object, &qv_attach_behavior);
    if (attach && moved) {
        attach->offset = object->at;
    }
    object->at = place;
    return applied;
}

void qv_actor_set_state(lua_State *lua, qv_actor *actor, int state) {
    qv_game *game = qv_game_of(lua);
    int old = actor->state;
    if (state == old || actor->ended) {
        return;
    }
    actor->state = state;
    actor->state_age = 0;
    actor->state_changes++;
    for (size_t i = 0; i < actor->prefab->rule_count; i++) {
        actor->memory[i].was_true &= actor->prefab->rules[i].state == 0;
    }
    qv_error error;
    const qv_object *object = qv_actor_object(actor);
    const char *name = object ? object->name : nullptr;
    const qv_value *tags = object ? object->tags.items : nullptr;
    bool applied =
        !actor->stage || apply_state(actor, actor->prefab->states[state - 1].settings, &error);
    if (object && actor->stage && (object->name != name || object->tags.items != tags)) {
        qv_labels_changed(actor->stage->world, object);
    }
    if (!applied) {
        qv_lua_fail(lua, &error);
    }
    // Before its start, which enters whatever state it is in by then, there is none to leave.
    if (actor->started && (!qv_make_due(game, (qv_due_event){actor, QV_ON_EXIT, old}) ||
                           !qv_make_due(game, (qv_due_event){actor, QV_ON_ENTER, state}))) {
        qv_lua_no_memory(lua);
    }
}

qv_object *qv_object_parent(const qv_world *world, const qv_object *object) {
    const qv_attach *attach = qv_object_part(object, &qv_attach_behavior);
    return attach ? qv_world_object(world, attach->parent.object) : nullptr;
}
