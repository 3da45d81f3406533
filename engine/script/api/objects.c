// Making and finding objects, and their methods.
#include "script/api/api.h"
#include "script/lua/actor_proxy.h"
#include "script/lua/vector.h"
#include "world/animation.h"
#include "world/inner.h"
#include "world/labels.h"

#include <lauxlib.h>
#include <math.h>
#include <quarterview/world/actions.h>
#include <quarterview/world/movers.h>
#include <string.h>

static int spawn(lua_State *lua) {
    qv_game *game = qv_game_of(lua);
    int given = lua_istable(lua, 1) ? 1 : 2;
    lua_settop(lua, given);
    qv_error error;
    const qv_prefab *prefab =
        given == 1 ? &game->catalog.bare
                   : qv_catalog_prefab(&game->catalog, luaL_checkstring(lua, 1), &error);
    qv_lua_charge(lua, 40);
    qv_world *world = qv_lua_world(lua);
    qv_actor *actor = prefab ? qv_actor_spawn(game->play.acting, prefab, nullptr, &error) : nullptr;
    if (!actor) {
        qv_lua_fail(lua, &error);
    }
    qv_object *object = actor->record;
    qv_lua_push_actor(lua, actor);
    bool is_place = lua_isuserdata(lua, given);
    if (lua_istable(lua, given)) {
        is_place = lua_geti(lua, given, 1) != LUA_TNIL;
        lua_pop(lua, 1);
    }
    if (is_place) {
        object->at = qv_lua_place(lua, given, 0);
    } else if (!lua_isnil(lua, given)) {
        luaL_checktype(lua, given, LUA_TTABLE);
        qv_lua_set_members(lua, -1, given);
    }
    size_t cursor = actor->prefab->children.count ? qv_world_cursor_after(world, object) : SIZE_MAX;
    while ((object = qv_world_next(world, &cursor))) {
        qv_object_follow_parent(world, object);
    }
    return 1;
}

static int find(lua_State *lua) {
    qv_lua_charge(lua, 10);
    qv_lua_push_object(lua, qv_labels_find(qv_lua_world(lua), luaL_checkstring(lua, 1)));
    return 1;
}

static int find_all(lua_State *lua) {
    const char *match = luaL_optstring(lua, 1, nullptr);
    qv_world *world = qv_lua_world(lua);
    qv_lua_charge(lua, (int64_t)qv_world_count(world));
    lua_newtable(lua);
    lua_Integer count = 0;
    qv_object *object;
    for (size_t i = 0; (object = qv_world_next(world, &i));) {
        if (!match || qv_object_matches(object, match)) {
            qv_lua_push_object(lua, object);
            lua_rawseti(lua, -2, ++count);
        }
    }
    return 1;
}

static int count(lua_State *lua) {
    qv_stage *stage = qv_game_of(lua)->play.acting;
    const char *match = luaL_optstring(lua, 1, nullptr);
    qv_lua_charge(lua, 10);
    lua_pushinteger(lua, (lua_Integer)(match ? qv_labels_count(stage->world, match)
                                             : qv_world_count(stage->world)));
    return 1;
}

static void see_call(qv_game *game, const qv_call *call) {
    qv_error error;
    if (!call->key && qv_call_is(call, "spawn") &&
        !qv_catalog_prefab(&game->catalog, call->text, &error)) {
        qv_fault(&game->faults, call->place, "%s", error.message);
    }
}

static const qv_function functions[] = {
    {"spawn", spawn, "prefab: string|table, properties?: table|Place", "Object",
     "Makes an object at a place, or with the properties, behaviours and variables in a table. The "
     "prefab may be left out.",
     QV_CHANGES_SCENE},
    {"find", find, "match: string", "Object?", "The oldest object with that name, prefab or tag.",
     QV_READS},
    {"find_all", find_all, "match?: string", "Object[]", "All that match, oldest first.", QV_READS},
    {"count", count, "match?: string", "integer", "How many match.", QV_READS},
    {}};

const qv_module qv_objects_module = {"objects", .functions = functions, .see_call = see_call};

// The object that a method is called on. One that was just destroyed does nothing.
typedef struct subject {
    qv_world *world;
    qv_object *object;
    bool alive;
} subject;

static subject subject_of(lua_State *lua) {
    qv_object *object = qv_lua_object(lua, 1);
    const qv_actor *actor = qv_lua_actor(lua, 1);
    return (subject){actor->stage->world, object, !actor->ended};
}

static int answer(lua_State *lua, bool flag) {
    lua_pushboolean(lua, flag);
    return 1;
}

static int destroy(lua_State *lua) {
    const qv_proxy *proxy = qv_lua_to_proxy(lua, 1);
    if (!proxy || proxy->actor) {
        subject self = subject_of(lua);
        qv_object_destroy(self.world, self.alive ? self.object : nullptr);
    }
    return 0;
}

static int is(lua_State *lua) {
    return answer(lua, qv_object_matches(qv_lua_object(lua, 1), luaL_checkstring(lua, 2)));
}

static int play(lua_State *lua) {
    subject self = subject_of(lua);
    qv_object_play(self.object, qv_lua_name(lua, 2));
    qv_animation_choose(self.object);
    const qv_sheet *sheet = self.object->sprite.data;
    double speed = self.object->animation_speed;
    lua_pushnumber(
        lua, sheet && speed > 0
                 ? qv_sheet_duration(sheet, qv_object_inner(self.object)->playing.index) / speed
                 : 0);
    return 1;
}

static qv_vec3 way_to(lua_State *lua, const qv_object *object) {
    qv_vec3 to = qv_lua_place(lua, 2, object->at.z);
    return (qv_vec3){to.x - object->at.x, to.y - object->at.y, to.z - object->at.z};
}

static int distance(lua_State *lua) {
    qv_vec3 way = way_to(lua, qv_lua_object(lua, 1));
    lua_pushnumber(lua,
                   sqrt((double)way.x * way.x + (double)way.y * way.y + (double)way.z * way.z));
    return 1;
}

static int face(lua_State *lua) {
    subject self = subject_of(lua);
    qv_vec3 way = way_to(lua, self.object);
    qv_object_face(self.world, self.object, (qv_point){way.x, way.y});
    return 0;
}

static int move(lua_State *lua) {
    subject self = subject_of(lua);
    qv_vec3 by = qv_lua_place(lua, 2, 0);
    qv_lua_charge(lua, 100);
    bool all_the_way = self.alive && qv_object_move(self.world, self.object, by);
    qv_object_keep_place(self.world, self.object);
    return answer(lua, all_the_way);
}

static int teleport(lua_State *lua) {
    subject self = subject_of(lua);
    qv_vec3 to = qv_lua_place(lua, 2, 0);
    if (qv_lua_may_set(lua, qv_lua_actor(lua, 1)) && self.alive) {
        qv_object_teleport(self.world, self.object, to);
        qv_object_keep_place(self.world, self.object);
    }
    return 0;
}

static bool set_off(lua_State *lua) {
    subject self = subject_of(lua);
    qv_vec3 goal = qv_lua_place(lua, 2, self.object->at.z);
    qv_lua_charge(lua, 10000);
    return self.alive && qv_object_go_to(self.world, self.object, goal);
}

static int go_to(lua_State *lua) {
    return answer(lua, set_off(lua));
}

static int await_arrival(lua_State *lua, [[maybe_unused]] int status, lua_KContext unused) {
    const qv_actor *actor = qv_lua_to_proxy(lua, 1)->actor;
    const qv_navigator *navigator =
        actor ? qv_object_part(actor->record, &qv_navigator_behavior) : nullptr;
    if (!navigator || !navigator->going) {
        return answer(lua, navigator != nullptr);
    }
    qv_task_sleep(lua, 1);
    return lua_yieldk(lua, 0, unused, await_arrival);
}

static int walk_to(lua_State *lua) {
    return set_off(lua) ? await_arrival(lua, LUA_OK, 0) : answer(lua, false);
}

static int fire(lua_State *lua) {
    subject self = subject_of(lua);
    qv_error error;
    qv_lua_charge(lua, 100);
    if (self.alive && !qv_object_fire(self.world, self.object, &error)) {
        qv_lua_fail(lua, &error);
    }
    return 0;
}

static int child(lua_State *lua) {
    qv_lua_object(lua, 1);
    const qv_actor *parent = qv_lua_actor(lua, 1);
    qv_object *found = qv_actor_child(lua, parent, luaL_checkstring(lua, 2));
    qv_lua_push_actor(lua, found ? qv_actor_of(parent->stage, found) : nullptr);
    return 1;
}

const qv_function qv_actor_methods[] = {
    {"tween", qv_lua_tween_method, "to: table, seconds: number, options?: table", "number",
     "Moves properties and number variables to new values, as in `{opacity = 0, light = {radius = "
     "9}}`. "
     "The options are a `tween`'s properties, such as `ease`. Returns the seconds that it takes.",
     QV_REPEATABLE},
    {"signal", qv_lua_signal_method, "name: string, value?: any", nullptr,
     "Runs its `signal NAME` rules alone."},
    {"run", qv_lua_run_method, "rule: function, ...: any", nullptr,
     "Starts a rule of its own, which may wait."},
    {}};

const qv_function qv_object_methods[] = {
    {"destroy", destroy, "", nullptr, "Ends it, with its children and its rules.",
     QV_CHANGES_SCENE},
    {"is", is, "match: string", "boolean", "Whether it has that name, prefab or tag.", QV_READS},
    {"child", child, "match: string", "Object?", "Its first child that matches.", QV_READS},
    {"play", play, "animation: string", "number",
     "Starts an animation from its first frame, and returns its seconds.", QV_REPEATABLE},
    {"distance", distance, "to: Place", "number", "How far away a place or an object is.",
     QV_READS},
    {"touching", qv_lua_touching_method, "match?: string|Object", "Object?",
     "The oldest object that matches and whose body touches its own.", QV_READS},
    {"face", face, "towards: Place", nullptr, "Turns it to look at a place or an object.",
     QV_REPEATABLE},
    {"move", move, "by: Place", "boolean",
     "Moves it as far as its body can go; true if all the way.", QV_CHANGES_SCENE},
    {"teleport", teleport, "to: Place", nullptr, "Puts it somewhere with no collision and no blur.",
     QV_REPEATABLE},
    {"go_to", go_to, "goal: Place", "boolean",
     "Sends it along the shortest way; false if there is none.", QV_REPEATABLE},
    {"walk_to", walk_to, "goal: Place", "boolean", "The same, and waits until it stops.",
     QV_REPEATABLE},
    {"fire", fire, "", nullptr, "Fires one volley of its gun.", QV_CHANGES_SCENE},
    {}};
