// Lua walks a table in an order that depends on addresses. Here is an order of keys that is the
// same on every run, and `pairs` in that order.
#include "script/lua/order.h"

#include "script/lua/actor_proxy.h"
#include "script/lua/vector.h"

#include <SDL_bits.h>
#include <lauxlib.h>
#include <stdlib.h>
#include <string.h>

typedef struct key {
    enum { COUNTING, OTHER_NUMBER, TEXT, FLAG, OBJECT } rank;
    double number;
    lua_Integer integer; // tells apart integers that one double stands for
    const char *text;
    size_t length;
    lua_Integer found; // its place among the unsorted keys
} key;

static key key_at(lua_State *lua, int index) {
    key made = {};
    const qv_proxy *proxy;
    if (lua_type(lua, index) == LUA_TSTRING) {
        made.rank = TEXT;
        made.text = lua_tolstring(lua, index, &made.length);
    } else if (lua_type(lua, index) == LUA_TNUMBER) {
        made.number = lua_tonumber(lua, index);
        made.integer = lua_tointeger(lua, index);
        made.rank = made.integer >= 1 ? COUNTING : OTHER_NUMBER;
    } else if (lua_isboolean(lua, index)) {
        made = (key){FLAG, lua_toboolean(lua, index)};
    } else if ((proxy = qv_lua_to_proxy(lua, index))) {
        made = (key){OBJECT, .integer = proxy->id};
    } else {
        luaL_error(lua, "a %s as a key has no order that is the same on every run; use a list",
                   qv_lua_to_vector(lua, index) ? "vector" : luaL_typename(lua, index));
    }
    return made;
}

static int compare_keys(const void *left, const void *right) {
    const key *a = left;
    const key *b = right;
    if (a->rank != b->rank) {
        return (int)a->rank - (int)b->rank;
    }
    if (a->rank == TEXT) {
        int order = memcmp(a->text, b->text, SDL_min(a->length, b->length));
        return order ? order : (a->length > b->length) - (a->length < b->length);
    }
    return a->number != b->number ? (a->number > b->number) - (a->number < b->number)
                                  : (a->integer > b->integer) - (a->integer < b->integer);
}

bool qv_lua_has_order(lua_State *lua, int index) {
    return lua_isstring(lua, index) || lua_isboolean(lua, index) || qv_lua_to_proxy(lua, index);
}

int qv_lua_compare_keys(lua_State *lua, int left, int right) {
    key a = key_at(lua, left);
    key b = key_at(lua, right);
    return compare_keys(&a, &b);
}

void qv_lua_thaw(lua_State *lua, int index) {
    index = lua_absindex(lua, index);
    if (lua_istable(lua, index) && luaL_getmetafield(lua, index, "__behind") != LUA_TNIL) {
        if (lua_istable(lua, -1)) {
            lua_copy(lua, -1, index);
        }
        lua_pop(lua, 1);
    }
}

lua_Integer qv_lua_push_keys(lua_State *lua, int index) {
    index = lua_absindex(lua, index);
    luaL_checkstack(lua, 8, nullptr);
    lua_Integer count = 0;
    bool in_order = true;
    for (lua_pushnil(lua); lua_next(lua, index); lua_pop(lua, 1)) {
        count++;
        in_order = in_order && lua_isinteger(lua, -2) && lua_tointeger(lua, -2) == count;
    }
    qv_lua_charge(
        lua, count * (in_order ? 4 : 8 + 4 * SDL_MostSignificantBitIndex32((uint32_t)count | 1)));
    lua_createtable(lua, (int)count, 0);
    lua_Integer found = 0;
    for (lua_pushnil(lua); lua_next(lua, index);) {
        lua_pop(lua, 1);
        lua_pushvalue(lua, -1);
        lua_rawseti(lua, -3, ++found);
    }
    if (in_order) {
        return count;
    }
    key *keys = lua_newuserdatauv(lua, (size_t)count * sizeof *keys, 0);
    for (lua_Integer i = 0; i < count; i++) {
        lua_rawgeti(lua, -2, i + 1);
        keys[i] = key_at(lua, -1);
        keys[i].found = i + 1;
        lua_pop(lua, 1);
    }
    qsort(keys, (size_t)count, sizeof *keys, compare_keys);
    lua_createtable(lua, (int)count, 0);
    for (lua_Integer i = 0; i < count; i++) {
        lua_rawgeti(lua, -3, keys[i].found);
        lua_rawseti(lua, -2, i + 1);
    }
    lua_replace(lua, -3);
    lua_pop(lua, 1);
    return count;
}

bool qv_lua_push_following(lua_State *lua, int table, int keys, lua_Integer *position) {
    while (lua_rawgeti(lua, keys, ++*position) != LUA_TNIL) {
        lua_pushvalue(lua, -1);
        if (lua_rawget(lua, table) != LUA_TNIL) {
            return true;
        }
        lua_pop(lua, 2);
    }
    return false;
}

static int step_pairs(lua_State *lua) {
    lua_Integer position = lua_tointeger(lua, lua_upvalueindex(3));
    bool found = qv_lua_push_following(lua, lua_upvalueindex(1), lua_upvalueindex(2), &position);
    lua_pushinteger(lua, position);
    lua_replace(lua, lua_upvalueindex(3));
    return found ? 2 : 1;
}

static int pairs(lua_State *lua) {
    if (luaL_getmetafield(lua, 1, "__pairs") != LUA_TNIL) {
        lua_pushvalue(lua, 1);
        lua_call(lua, 1, 3);
        return 3;
    }
    luaL_checktype(lua, 1, LUA_TTABLE);
    lua_settop(lua, 1);
    qv_lua_thaw(lua, 1);
    qv_lua_push_keys(lua, 1);
    lua_pushinteger(lua, 0);
    lua_pushcclosure(lua, step_pairs, 3);
    return 1;
}

void qv_open_pairs(lua_State *lua) {
    lua_register(lua, "pairs", pairs);
}
