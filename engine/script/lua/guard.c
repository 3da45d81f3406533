#include "script/lua/actor_proxy.h"

#include <lauxlib.h>

qv_guard qv_guard_begin(qv_game *game, bool read_only) {
    qv_guard outer = game->runtime.guard;
    game->runtime.guard = (qv_guard){read_only || outer.read_only, ++game->runtime.last_era};
    return outer;
}

void qv_guard_end(qv_game *game, qv_guard outer) {
    game->runtime.guard = outer;
}

static qv_game *writable_game(lua_State *lua) {
    qv_game *game = qv_game_of(lua);
    if (game->runtime.guard.read_only) {
        luaL_error(lua, "a rule that only draws or shows something cannot change the game, or a "
                        "table that it did not make");
    }
    return game;
}

void qv_lua_will_change(lua_State *lua) {
    qv_task_commit(writable_game(lua));
}

void qv_lua_will_set(lua_State *lua, const qv_actor *actor) {
    qv_task_note_setting(writable_game(lua), actor);
}

void qv_lua_will_write(lua_State *lua, int index) {
    if (lua_istable(lua, index) &&
        qv_lua_era_of(lua, index) != qv_game_of(lua)->runtime.guard.era) {
        qv_lua_will_change(lua);
    }
}

int qv_lua_write_through(lua_State *lua) {
    int type = lua_type(lua, 1);
    if (type != LUA_TTABLE && type != LUA_TUSERDATA) {
        return luaL_error(
            lua, "attempt to index a %s value%s", lua_typename(lua, type),
            lua_isstring(lua, 2) ? lua_pushfstring(lua, " ('%s')", lua_tostring(lua, 2)) : "");
    }
    qv_lua_will_write(lua, 1);
    lua_settop(lua, 1);
    return 1;
}

static int call_guarded(lua_State *lua) {
    const qv_function *function = lua_touserdata(lua, lua_upvalueindex(1));
    const qv_proxy *subject = qv_lua_to_proxy(lua, 1);
    qv_game *game = writable_game(lua);
    if (function->effect == QV_CHANGES) {
        qv_task_commit(game);
    } else if (subject) {
        qv_task_note_directing(game, subject->actor);
    }
    return function->call(lua);
}

void qv_lua_push_function(lua_State *lua, const qv_function *function) {
    if (function->effect == QV_READS) {
        lua_pushcfunction(lua, function->call);
    } else {
        lua_pushlightuserdata(lua, (void *)function);
        lua_pushcclosure(lua, call_guarded, 1);
    }
}
