// Tweens, and the effects on the whole screen that are made of them.
#include "script/api/api.h"
#include "script/lua/actor_proxy.h"
#include "script/lua/properties.h"
#include "script/lua/vector.h"

#include <SDL_stdinc.h>
#include <lauxlib.h>
#include <quarterview/world/actions.h>

typedef struct tweening {
    qv_world *world;
    qv_object *object; // nullptr for the scene
    float seconds;
    int options; // on the stack
    double total;
} tweening;

static qv_tween *start_tween(lua_State *lua, const tweening *in, const char *path, qv_value to) {
    qv_tween *tween;
    qv_error error;
    qv_lua_charge(lua, 200);
    if (!qv_world_tween(in->world, in->object, path, to, in->seconds, &tween, &error)) {
        qv_lua_fail(lua, &error);
    }
    return tween;
}

// `{light = {radius = 9}}` and `{["light.radius"] = 9}` are alike.
static void tween_each(lua_State *lua, tweening *in, int table, const char *prefix, int depth) {
    lua_Integer count = qv_lua_push_keys(lua, table);
    int keys = lua_gettop(lua);
    for (lua_Integer i = 1; i <= count; i++, lua_settop(lua, keys)) {
        if (lua_rawgeti(lua, keys, i) != LUA_TSTRING) {
            luaL_error(lua, "a tween takes a table of properties, such as {opacity = 0}");
        }
        const char *path = lua_pushfstring(lua, "%s%s", prefix, lua_tostring(lua, -1));
        lua_pushvalue(lua, -2);
        bool is_table = lua_rawget(lua, table) == LUA_TTABLE;
        const qv_property *property = qv_world_field(in->world, in->object, path).property;
        if (is_table && depth < 2 && (!property || property->type == QV_TYPE_GROUP)) {
            int inner = lua_gettop(lua);
            tween_each(lua, in, inner, lua_pushfstring(lua, "%s.", path), depth + 1);
            continue;
        }
        qv_value to =
            qv_lua_to_proxy(lua, -1)
                ? qv_property_get(qv_table_find(&qv_object_table, "at"), qv_lua_object(lua, -1))
                : qv_lua_to_value(lua, -1);
        if (!property) { // a variable
            qv_task_commit(qv_game_of(lua));
        }
        qv_tween *tween = start_tween(lua, in, path, to);
        qv_lua_set_all(lua, in->options, &qv_tween_behavior.table, tween);
        in->total =
            tween->delay + (double)tween->seconds * SDL_max(tween->times, 1) * (1 + tween->yoyo);
    }
    lua_pop(lua, 1);
}

int qv_lua_tween_method(lua_State *lua) {
    const qv_actor *actor = qv_lua_actor(lua, 1);
    luaL_checktype(lua, 2, LUA_TTABLE);
    luaL_checknumber(lua, 3);
    lua_settop(lua, 4);
    qv_lua_thaw(lua, 2);
    tweening in = {actor->stage ? actor->stage->world : qv_lua_world(lua), qv_actor_object(actor),
                   qv_lua_seconds(lua, 3, 0), 4};
    if (qv_lua_may_set(lua, actor) && !actor->ended) {
        tween_each(lua, &in, 2, "", 0);
    }
    lua_pushnumber(lua, in.total);
    return 1;
}

static void set_effect(lua_State *lua, const char *path, qv_value value) {
    qv_error error;
    if (!qv_world_set(qv_lua_world(lua), nullptr, path, value, &error)) {
        qv_lua_fail(lua, &error);
    }
}

static int ease_to(lua_State *lua, const char *path, double amount, float seconds) {
    start_tween(lua, &(tweening){qv_lua_world(lua), nullptr, seconds}, path,
                (qv_value)QV_NUMBER(amount));
    lua_pushnumber(lua, seconds);
    return 1;
}

static int burst(lua_State *lua, const char *path, double amount, float seconds) {
    set_effect(lua, path, (qv_value)QV_NUMBER(amount));
    return ease_to(lua, path, 0, seconds);
}

static int shake(lua_State *lua) {
    return burst(lua, "effects.shake", luaL_optnumber(lua, 1, 3), qv_lua_seconds(lua, 2, 0.3F));
}

static int split(lua_State *lua) {
    return burst(lua, "effects.rgb_split", luaL_optnumber(lua, 1, 2), qv_lua_seconds(lua, 2, 0.3F));
}

static int flash(lua_State *lua) {
    set_effect(lua, "effects.flash_color", qv_lua_to_value(lua, 2));
    return burst(lua, "effects.flash", 0.8, qv_lua_seconds(lua, 1, 0.2F));
}

static int fade(lua_State *lua) {
    if (!lua_isnoneornil(lua, 3)) {
        set_effect(lua, "effects.fade_color", qv_lua_to_value(lua, 3));
    }
    return ease_to(lua, "effects.fade", luaL_checknumber(lua, 1), qv_lua_seconds(lua, 2, 0.5F));
}

static const qv_function functions[] = {
    {"shake", shake, "pixels?: number, seconds?: number", "number",
     "Shakes the screen, less and less. Like the next three, it returns its seconds."},
    {"flash", flash, "seconds?: number, color?: string", "number", "Flashes the screen."},
    {"rgb_split", split, "pixels?: number, seconds?: number", "number",
     "Spreads the colour channels, and lets them close again."},
    {"fade", fade, "amount: number, seconds?: number, color?: string", "number",
     "Fades the screen out, to 1, or in, to 0."},
    {}};

const qv_module qv_effects_module = {"effects", .functions = functions};
