// A stable `table.sort`, so that equal items end in the same order on every run.
#include "script/lua/runtime.h"

#include <SDL_stdinc.h>
#include <lauxlib.h>

// Whether the value on top sorts before the one under it.
static bool top_goes_first(lua_State *lua) {
    qv_lua_charge(lua, 5);
    if (lua_isnil(lua, 2)) {
        return lua_compare(lua, -1, -2, LUA_OPLT);
    }
    lua_pushvalue(lua, 2);
    lua_pushvalue(lua, -2);
    lua_pushvalue(lua, -4);
    lua_call(lua, 2, 1);
    bool first = lua_toboolean(lua, -1);
    lua_pop(lua, 1);
    return first;
}

static void merge_runs(lua_State *lua, int from, int to, lua_Integer left, lua_Integer middle,
                       lua_Integer end) {
    for (lua_Integer out = left, right = middle; out < end; out++) {
        bool take_right = left == middle;
        if (left < middle && right < end) {
            lua_rawgeti(lua, from, left);
            lua_rawgeti(lua, from, right);
            take_right = top_goes_first(lua);
            lua_pop(lua, 2);
        }
        lua_rawgeti(lua, from, take_right ? right++ : left++);
        lua_rawseti(lua, to, out);
    }
}

static int sort(lua_State *lua) {
    luaL_checktype(lua, 1, LUA_TTABLE);
    luaL_argexpected(lua, lua_isnoneornil(lua, 2) || lua_isfunction(lua, 2), 2, "function");
    lua_settop(lua, 2);
    lua_Integer count = qv_lua_may_write(lua, 1) ? luaL_len(lua, 1) : 0;
    qv_lua_charge(lua, count);
    int from = 3;
    lua_createtable(lua, (int)SDL_max(count, 0), 0);
    lua_createtable(lua, (int)SDL_max(count, 0), 0);
    for (lua_Integer i = 1; i <= count; i++) {
        lua_geti(lua, 1, i);
        lua_rawseti(lua, from, i);
    }
    for (lua_Integer run = 1; run < count; run *= 2, from = 7 - from) {
        for (lua_Integer left = 1; left <= count; left += 2 * run) {
            merge_runs(lua, from, 7 - from, left, SDL_min(left + run, count + 1),
                       SDL_min(left + 2 * run, count + 1));
        }
    }
    for (lua_Integer i = 1; i <= count; i++) {
        lua_rawgeti(lua, from, i);
        lua_seti(lua, 1, i);
    }
    return 0;
}

void qv_open_sort(lua_State *lua) {
    lua_getglobal(lua, "table");
    lua_pushcfunction(lua, sort);
    lua_setfield(lua, -2, "sort");
    lua_pop(lua, 1);
}
