// `next`, in the order of `pairs`. Sorting a table's keys for each call would be too slow for
// `while next(queue) do`, so they are kept as a heap, of which a sorted list is a special case.
// A large table is watched for new keys, through a metatable that rules never see.
#include "script/lua/order.h"

#include <lauxlib.h>

enum { TABLE = 1, KEY, KEPT, KEYS }; // on the stack
// In what is kept of a table, beside its KEYS.
enum { LAST_KEY = KEYS + 1, IS_SORTED, MOST_KEYS };
constexpr int LEAST_WATCHED = 16;

static void push_kept(lua_State *lua, int table) {
    qv_lua_push_registered(lua, QV_NEXT_KEYS);
    lua_pushvalue(lua, table);
    lua_rawget(lua, -2);
    lua_remove(lua, -2);
}

// Pops the value.
static void set_kept(lua_State *lua, int table) {
    qv_lua_push_registered(lua, QV_NEXT_KEYS);
    lua_pushvalue(lua, table);
    lua_rotate(lua, -3, -1);
    lua_rawset(lua, -3);
    lua_pop(lua, 1);
}

static bool is_watched(lua_State *lua, int table) {
    if (!lua_istable(lua, table) || !lua_getmetatable(lua, table)) {
        return false;
    }
    qv_lua_push_registered(lua, QV_NEXT_WATCHER);
    bool watched = lua_rawequal(lua, -1, -2);
    lua_pop(lua, 2);
    return watched;
}

void qv_lua_stop_watching(lua_State *lua, int table) {
    table = lua_absindex(lua, table);
    if (is_watched(lua, table)) {
        lua_pushnil(lua);
        lua_setmetatable(lua, table);
        lua_pushnil(lua);
        set_kept(lua, table);
    }
}

static void note_unsorted(lua_State *lua) {
    lua_pushboolean(lua, false);
    lua_rawseti(lua, KEPT, IS_SORTED);
}

// Puts the key on top of the stack, which it pops, into the heap's empty `place` or above it.
static void sift_up(lua_State *lua, lua_Integer place) {
    for (; place > 1; place /= 2) {
        lua_rawgeti(lua, KEYS, place / 2);
        if (qv_lua_compare_keys(lua, -1, -2) <= 0) {
            lua_pop(lua, 1);
            break;
        }
        lua_rawseti(lua, KEYS, place);
    }
    lua_rawseti(lua, KEYS, place);
}

static void drop_least(lua_State *lua) {
    lua_Integer last = (lua_Integer)lua_rawlen(lua, KEYS);
    lua_Integer place = 1;
    for (lua_Integer child; (child = place * 2) <= last; place = child) {
        lua_rawgeti(lua, KEYS, child);
        if (lua_rawgeti(lua, KEYS, child + 1) != LUA_TNIL && qv_lua_compare_keys(lua, -1, -2) < 0) {
            child++;
            lua_insert(lua, -2);
        }
        lua_pop(lua, 1);
        lua_rawseti(lua, KEYS, place);
    }
    lua_rawgeti(lua, KEYS, last);
    sift_up(lua, place);
    lua_pushnil(lua);
    lua_rawseti(lua, KEYS, last);
    note_unsorted(lua);
    qv_lua_charge(lua, 100);
}

// The watcher's __newindex.
static int add_key(lua_State *lua) {
    bool added = !lua_isnil(lua, 3);
    lua_pushvalue(lua, KEY);
    lua_insert(lua, -2);
    lua_rawset(lua, TABLE);
    if (!added) {
        return 0;
    }
    push_kept(lua, TABLE);
    lua_rawgeti(lua, KEPT, KEYS);
    lua_rawgeti(lua, KEPT, MOST_KEYS);
    lua_Integer place = (lua_Integer)lua_rawlen(lua, KEYS) + 1;
    if (place > lua_tointeger(lua, -1) || !qv_lua_has_order(lua, KEY)) {
        qv_lua_stop_watching(lua, TABLE);
    } else {
        lua_pushvalue(lua, KEY);
        sift_up(lua, place);
        note_unsorted(lua);
    }
    return 0;
}

// Pushes KEPT and KEYS, made anew.
static void sort_keys(lua_State *lua) {
    lua_createtable(lua, MOST_KEYS, 0);
    lua_Integer count = qv_lua_push_keys(lua, TABLE);
    lua_pushvalue(lua, KEYS);
    lua_rawseti(lua, KEPT, KEYS);
    lua_pushboolean(lua, true);
    lua_rawseti(lua, KEPT, IS_SORTED);
    lua_pushinteger(lua, 2 * count);
    lua_rawseti(lua, KEPT, MOST_KEYS);
    lua_pushvalue(lua, KEPT);
    set_kept(lua, TABLE);
    if (count >= LEAST_WATCHED && !lua_getmetatable(lua, TABLE)) {
        qv_lua_push_registered(lua, QV_NEXT_WATCHER);
        lua_setmetatable(lua, TABLE);
    }
    lua_settop(lua, KEYS);
}

// Pushes KEPT and KEYS. Those of a table that is not watched are good for one walk through it.
static void push_keys(lua_State *lua) {
    bool starting = lua_isnil(lua, KEY);
    push_kept(lua, TABLE);
    bool good = lua_istable(lua, KEPT);
    if (good) {
        lua_rawgeti(lua, KEPT, KEYS);
        lua_rawgeti(lua, KEPT, IS_SORTED);
        lua_rawgeti(lua, KEPT, LAST_KEY);
        good = is_watched(lua, TABLE) ? starting || lua_toboolean(lua, -2)
                                      : !starting && lua_rawequal(lua, -1, KEY);
    }
    lua_settop(lua, good ? KEYS : KEY);
    if (!good) {
        sort_keys(lua);
    }
}

// The number of sorted keys that do not come after KEY.
static lua_Integer position_of_key(lua_State *lua) {
    lua_Integer low = 0;
    for (lua_Integer high = (lua_Integer)lua_rawlen(lua, KEYS); low < high; lua_pop(lua, 1)) {
        lua_Integer middle = (low + high) / 2;
        lua_rawgeti(lua, KEYS, middle + 1);
        if (qv_lua_compare_keys(lua, -1, KEY) <= 0) {
            low = middle + 1;
        } else {
            high = middle;
        }
    }
    return low;
}

static void drop_removed(lua_State *lua) {
    while (lua_rawgeti(lua, KEYS, 1) != LUA_TNIL && lua_rawget(lua, TABLE) == LUA_TNIL) {
        lua_pop(lua, 1);
        drop_least(lua);
    }
    lua_pop(lua, 1);
}

static int next(lua_State *lua) {
    luaL_checktype(lua, TABLE, LUA_TTABLE);
    lua_settop(lua, KEY);
    qv_lua_thaw(lua, TABLE);
    bool starting = lua_isnil(lua, KEY);
    lua_pushinteger(lua, 1);
    if (starting && lua_rawgeti(lua, TABLE, 1) != LUA_TNIL) {
        if (!is_watched(lua, TABLE)) {
            lua_pushnil(lua);
            set_kept(lua, TABLE);
        }
        return 2;
    }
    lua_settop(lua, KEY);
    push_keys(lua);
    if (starting) {
        drop_removed(lua);
    }
    lua_Integer position = starting ? 0 : position_of_key(lua);
    bool found = qv_lua_push_following(lua, TABLE, KEYS, &position);
    lua_pushvalue(lua, KEYS + 1);
    lua_rawseti(lua, KEPT, LAST_KEY);
    return found ? 2 : 1;
}

void qv_open_next(lua_State *lua) {
    lua_register(lua, "next", next);
    qv_lua_push_registered(lua, QV_NEXT_WATCHER);
    lua_pushcfunction(lua, add_key);
    lua_setfield(lua, -2, "__newindex");
    qv_lua_push_registered(lua, QV_NEXT_KEYS);
    lua_newtable(lua);
    lua_pushliteral(lua, "k");
    lua_setfield(lua, -2, "__mode");
    lua_setmetatable(lua, -2);
    lua_pop(lua, 2);
}
