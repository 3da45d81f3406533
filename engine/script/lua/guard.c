#include "script/lua/actor_proxy.h"

#include <lauxlib.h>

constexpr int MOST_IGNORED = 1000;

qv_guard qv_guard_begin(qv_game *game, bool read_only) {
    qv_guard outer = game->runtime.guard;
    game->runtime.guard =
        (qv_guard){read_only || outer.read_only, outer.fading, ++game->runtime.last_era};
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

// `stage` is the one scene that the change is in, or nullptr.
static bool is_allowed(lua_State *lua, const qv_stage *stage) {
    qv_runtime *runtime = &qv_game_of(lua)->runtime;
    bool allowed = !runtime->guard.fading || runtime->guard.fading == stage;
    // A loop may be waiting for the change to show.
    if (!allowed && ++runtime->ignored_changes > MOST_IGNORED) {
        luaL_error(lua, "this scene has been left");
    }
    return allowed;
}

bool qv_lua_may_change(lua_State *lua) {
    qv_task_commit(writable_game(lua));
    return is_allowed(lua, nullptr);
}

bool qv_lua_may_set(lua_State *lua, const qv_actor *actor) {
    qv_task_note_setting(writable_game(lua), actor);
    return is_allowed(lua, actor ? actor->stage : nullptr);
}

bool qv_lua_may_write(lua_State *lua, int index) {
    return !lua_istable(lua, index) ||
           qv_lua_era_of(lua, index) == qv_game_of(lua)->runtime.guard.era ||
           qv_lua_may_change(lua);
}

int qv_lua_write_through(lua_State *lua) {
    int type = lua_type(lua, 1);
    if (type != LUA_TTABLE && type != LUA_TUSERDATA) {
        return luaL_error(
            lua, "attempt to index a %s value%s", lua_typename(lua, type),
            lua_isstring(lua, 2) ? lua_pushfstring(lua, " ('%s')", lua_tostring(lua, 2)) : "");
    }
    lua_settop(lua, 1);
    if (!qv_lua_may_write(lua, 1)) {
        lua_newtable(lua);
    }
    return 1;
}

static const qv_stage *stage_changed(const qv_game *game, qv_effect effect,
                                     const qv_proxy *subject) {
    if (subject && effect != QV_CHANGES) {
        return subject->actor ? subject->actor->stage : nullptr;
    }
    return effect == QV_CHANGES_SCENE ? game->play.acting : nullptr;
}

static int call_guarded(lua_State *lua) {
    const qv_function *function = lua_touserdata(lua, lua_upvalueindex(1));
    const qv_proxy *subject = qv_lua_to_proxy(lua, 1);
    qv_game *game = writable_game(lua);
    if (function->effect != QV_REPEATABLE) {
        qv_task_commit(game);
    } else if (subject) {
        qv_task_note_directing(game, subject->actor);
    }
    return is_allowed(lua, stage_changed(game, function->effect, subject)) ? function->call(lua)
                                                                           : 0;
}

void qv_lua_push_function(lua_State *lua, const qv_function *function) {
    if (function->effect == QV_READS) {
        lua_pushcfunction(lua, function->call);
    } else {
        lua_pushlightuserdata(lua, (void *)function);
        lua_pushcclosure(lua, call_guarded, 1);
    }
}
