// Hands what happened in the world to rules.
#include "script/lua/actor_proxy.h"
#include "script/run/changes.h"
#include "script/run/events.h"
#include "world/inner.h"

#include <lauxlib.h>
#include <quarterview/world/actions.h>
#include <quarterview/world/query.h>

static const qv_on rules_for[QV_EVENT_COUNT] = {
    [QV_EVENT_TOUCH] = QV_ON_TOUCH,   [QV_EVENT_LEAVE] = QV_ON_LEAVE,
    [QV_EVENT_HIT] = QV_ON_HIT,       [QV_EVENT_JUMP] = QV_ON_JUMP,
    [QV_EVENT_LAND] = QV_ON_LAND,     [QV_EVENT_FALL] = QV_ON_FALL,
    [QV_EVENT_ARRIVE] = QV_ON_ARRIVE, [QV_EVENT_ANIMATION_END] = QV_ON_FINISH,
    [QV_EVENT_TIMER] = QV_ON_TIMER,   [QV_EVENT_TWEEN_END] = QV_ON_TWEENED,
    [QV_EVENT_SPAWN] = QV_ON_SPAWN,   [QV_EVENT_SIGNAL] = QV_ON_SIGNAL};

static qv_bounds bounds_before(const qv_world *world, const qv_object *object) {
    qv_inner_object earlier = *qv_object_inner(object);
    earlier.object.at = object->before;
    return qv_object_bounds(world, &earlier.object);
}

// A loaded world sees every contact as new. Those that were there when it was saved are not.
static bool were_touching(const qv_world *world, const qv_object *first, const qv_object *second) {
    qv_bounds a = bounds_before(world, first);
    qv_bounds b = bounds_before(world, second);
    return a.low.x <= b.high.x && b.low.x <= a.high.x && a.low.y <= b.high.y &&
           b.low.y <= a.high.y && a.low.z <= b.high.z && b.low.z <= a.high.z;
}

static void enter_portal(qv_game *game, const qv_actor *door, qv_actor *traveller) {
    const qv_portal *portal = qv_object_part(door->record, &qv_portal_behavior);
    if (!portal || !portal->to.data) {
        return;
    }
    lua_State *lua = game->lua;
    lua_newtable(lua);
    if (portal->carry && traveller) {
        qv_lua_push_actor(lua, traveller);
        lua_rawseti(lua, -2, 1);
    }
    const qv_node *node = door->prefab->node;
    qv_ask_change(lua, (qv_change){QV_GO, (qv_scene_plan *)portal->to.data, portal->transition,
                                   portal->seconds, portal->color, portal->entrance,
                                   luaL_ref(lua, LUA_REGISTRYINDEX),
                                   .asked_at = node ? node->place : (qv_place){}});
}

static void deliver(qv_game *game, qv_stage *stage, qv_event event) {
    qv_actor *self = qv_actor_find(stage, event.self);
    qv_on on = rules_for[event.kind];
    if (event.kind == QV_EVENT_SIGNAL && !event.self.generation) {
        lua_pushnil(game->lua);
        qv_fire_all(game, QV_ON_SIGNAL, event.name);
        lua_pop(game->lua, 1);
    }
    if (!self || self->ended ||
        (event.kind != QV_EVENT_PORTAL && !qv_prefab_hears(self->prefab, on))) {
        return;
    }
    qv_object *live_other = qv_world_object(stage->world, event.other);
    qv_actor *other =
        live_other ? qv_actor_of(stage, live_other) : qv_actor_find(stage, event.other);
    bool is_contact = event.kind == QV_EVENT_TOUCH || event.kind == QV_EVENT_PORTAL;
    if (is_contact && stage->resumed && live_other &&
        were_touching(stage->world, self->record, live_other)) {
        return;
    }
    if (event.kind == QV_EVENT_PORTAL) {
        enter_portal(game, self, other);
        return;
    }
    qv_lua_push_actor(game->lua, other);
    qv_fire(game, self, on, event.name, qv_actor_object(other));
    lua_pop(game->lua, 1);
}

void qv_run_world_events(qv_game *game) {
    qv_stage *stage = game->play.top;
    // Rules may cause more, but those wait for the next call.
    size_t end;
    qv_world_events(stage->world, &end);
    while (stage->events_done < end && game->faults.count == 0) {
        size_t count;
        deliver(game, stage, qv_world_events(stage->world, &count)[stage->events_done++]);
    }
}
