// Lua walks a table in an order that depends on addresses. These are `pairs`, `next` and a stable
// `table.sort` that give the same order on every run.
#include "script/game.h"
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
    key made = {0};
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
    luaL_checkstack(lua, 8, NULL);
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

// Pushes the first key after `*position` that still has a value, and that value.
static bool push_following(lua_State *lua, int table, int keys, lua_Integer *position) {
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
    bool found = push_following(lua, lua_upvalueindex(1), lua_upvalueindex(2), &position);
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

// The number of sorted keys that do not come after the one at index 2.
static lua_Integer position_of(lua_State *lua, int keys) {
    key wanted = key_at(lua, 2);
    lua_Integer low = 0;
    for (lua_Integer high = (lua_Integer)lua_rawlen(lua, keys); low < high; lua_pop(lua, 1)) {
        lua_Integer middle = (low + high) / 2;
        lua_rawgeti(lua, keys, middle + 1);
        key there = key_at(lua, -1);
        if (compare_keys(&there, &wanted) <= 0) {
            low = middle + 1;
        } else {
            high = middle;
        }
    }
    return low;
}

// The sorted keys are kept from one call to the next, for as long as the same walk goes on.
static int next(lua_State *lua) {
    enum { TABLE = 1, KEY, KEPT, KEYS };
    luaL_checktype(lua, TABLE, LUA_TTABLE);
    lua_settop(lua, KEY);
    qv_lua_thaw(lua, TABLE);
    qv_lua_push_registered(lua, QV_NEXT_KEYS);
    bool starting = lua_isnil(lua, KEY);
    lua_pushinteger(lua, 1);
    if (starting && lua_rawgeti(lua, TABLE, 1) != LUA_TNIL) {
        lua_pushnil(lua);
        lua_rawseti(lua, KEPT, TABLE);
        return 2;
    }
    lua_settop(lua, KEPT);
    lua_rawgeti(lua, KEPT, TABLE);
    lua_rawgeti(lua, KEPT, KEY);
    bool same_walk = !starting && lua_rawequal(lua, -2, TABLE) && lua_rawequal(lua, -1, KEY);
    lua_settop(lua, KEPT);
    if (same_walk) {
        lua_rawgeti(lua, KEPT, KEYS);
    } else {
        qv_lua_push_keys(lua, TABLE);
    }
    lua_Integer position = starting ? 0 : position_of(lua, KEYS);
    bool found = push_following(lua, TABLE, KEYS, &position);
    const int kept[][2] = {{TABLE, TABLE}, {KEYS, KEYS}, {KEYS + 1, KEY}};
    for (size_t i = 0; i < QV_COUNT(kept); i++) {
        lua_pushvalue(lua, found ? kept[i][0] : KEYS + 1);
        lua_rawseti(lua, KEPT, kept[i][1]);
    }
    return found ? 2 : 1;
}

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

void qv_open_order(lua_State *lua) {
    lua_register(lua, "pairs", pairs);
    lua_register(lua, "next", next);
    lua_getglobal(lua, "table");
    lua_pushcfunction(lua, sort);
    lua_setfield(lua, -2, "sort");
    lua_pop(lua, 1);
}
