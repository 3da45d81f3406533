// QV_SHARED_TABLES has each shared table by its number and, while writing, each number by its
// table. QV_SEEN_TABLES has every table that has been written out, and under REPEATED whether one
// of those has turned out to be shared, so that the document must be written again.
#include "script/state/shared_tables.h"

#include "script/state/stage_state.h"

#include <lauxlib.h>

constexpr int REPEATED = 1;

static void renew(lua_State *lua, qv_registered which) {
    lua_newtable(lua);
    qv_lua_set_registered(lua, which);
}

void qv_shared_end(lua_State *lua) {
    lua_pushboolean(lua, false);
    qv_lua_set_registered(lua, QV_SHARED_TABLES);
    lua_pushboolean(lua, false);
    qv_lua_set_registered(lua, QV_SEEN_TABLES);
}

static int look_up(lua_State *lua, int map, int key) {
    lua_pushvalue(lua, key);
    return lua_rawget(lua, map);
}

static void put(lua_State *lua, int map, int key, lua_Integer value) {
    lua_pushvalue(lua, key);
    lua_pushinteger(lua, value);
    lua_rawset(lua, map);
}

static lua_Integer number_of(lua_State *lua, int shared, int seen, int table, bool too_deep) {
    if (look_up(lua, shared, table) != LUA_TNIL) {
        return lua_tointeger(lua, -1);
    }
    if (look_up(lua, seen, table) != LUA_TNIL) {
        lua_rawseti(lua, seen, REPEATED);
    } else if (!too_deep) {
        put(lua, seen, table, 0);
        return 0;
    }
    lua_Integer number = (lua_Integer)lua_rawlen(lua, shared) + 1;
    put(lua, shared, table, number);
    lua_pushvalue(lua, table);
    lua_rawseti(lua, shared, number);
    return number;
}

bool qv_shared_is_writing(lua_State *lua) {
    qv_lua_push_registered(lua, QV_SEEN_TABLES);
    bool writing = lua_istable(lua, -1);
    lua_pop(lua, 1);
    return writing;
}

lua_Integer qv_shared_number(lua_State *lua, int table, bool too_deep) {
    int top = lua_gettop(lua);
    qv_lua_push_registered(lua, QV_SHARED_TABLES);
    qv_lua_push_registered(lua, QV_SEEN_TABLES);
    lua_Integer number =
        qv_shared_is_writing(lua) ? number_of(lua, top + 1, top + 2, table, too_deep) : 0;
    lua_settop(lua, top);
    return number;
}

// The list grows as it is written. Returns false if the document must be written again.
static bool write_list(lua_State *lua, qv_text_buffer *json) {
    int top = lua_gettop(lua);
    qv_lua_push_registered(lua, QV_SHARED_TABLES);
    qv_lua_push_registered(lua, QV_SEEN_TABLES);
    for (lua_Integer i = 1; lua_rawgeti(lua, top + 1, i) != LUA_TNIL; i++) {
        qv_buffer_put(json, i == 1 ? ",\n \"$tables\": [" : ", ");
        // One that was written out in this pass has had its contents looked through.
        if (look_up(lua, top + 2, top + 3) == LUA_TNIL) {
            qv_lua_write_contents(lua, top + 3, json);
        }
        lua_pop(lua, 2);
    }
    qv_buffer_put(json, lua_rawlen(lua, top + 1) ? "]" : "");
    bool final = lua_rawgeti(lua, top + 2, REPEATED) == LUA_TNIL;
    lua_settop(lua, top);
    return final;
}

void qv_shared_write(qv_game *game, qv_text_buffer *json,
                     void (*write)(void *subject, qv_text_buffer *json), void *subject) {
    size_t start = json->bytes.count;
    renew(game->lua, QV_SHARED_TABLES);
    do {
        qv_buffer_cut(json, start);
        renew(game->lua, QV_SEEN_TABLES);
        qv_buffer_put(json, "{");
        write(subject, json);
    } while (!write_list(game->lua, json));
    qv_buffer_put(json, "}");
    qv_shared_end(game->lua);
    if (json->failed) {
        qv_lua_no_memory(game->lua);
    }
}

void qv_shared_read(lua_State *lua, const qv_node *document) {
    const qv_node *list = qv_node_get(document, "$tables");
    uint32_t count = list ? list->count : 0;
    qv_shared_end(lua);
    renew(lua, QV_SHARED_TABLES);
    qv_lua_push_registered(lua, QV_SHARED_TABLES);
    for (uint32_t i = 0; i < count; i++) {
        lua_newtable(lua);
        lua_rawseti(lua, -2, i + 1);
    }
    for (uint32_t i = 0; i < count; i++) {
        lua_rawgeti(lua, -1, i + 1);
        qv_lua_fill_table(lua, &list->items[i]);
        lua_pop(lua, 1);
    }
    lua_pop(lua, 1);
}

void qv_shared_push(lua_State *lua, lua_Integer number) {
    qv_lua_push_registered(lua, QV_SHARED_TABLES);
    if (lua_istable(lua, -1)) {
        lua_rawgeti(lua, -1, number);
    } else {
        lua_pushnil(lua);
    }
    lua_remove(lua, -2);
}
