// Lua values as JSON. What JSON lacks is an object with one key that starts with $:
//   {"$object": 7}  {"$vector": [1, 2]}  {"$pairs": [[key, value]]}  {"$bytes": "ff00"}
//   {"$number": "inf"}  {"$shared": 1}  {"$data": [path, copy]}
#include "script/lua/actor_proxy.h"
#include "script/lua/vector.h"
#include "script/state/shared_tables.h"
#include "script/state/stage_state.h"

#include "base/utf8.h"

#include <SDL_stdinc.h>
#include <float.h>
#include <inttypes.h>
#include <lauxlib.h>
#include <math.h>
#include <stdlib.h>
#include <string.h>

// The state around a variable takes some of a document's depth, and libyaml's keys are short.
constexpr int MOST_DEPTH = QV_YAML_MAX_DEPTH - 12;
constexpr int LONGEST_KEY = 128;

typedef struct writer {
    lua_State *lua;
    qv_text_buffer *json;
    const char *name; // of the variable, for messages
} writer;

static bool is_text(const char *bytes, size_t length) {
    for (const char *at = bytes; at < bytes + length;) {
        const char *start = at;
        uint32_t character = qv_utf8_next(&at);
        if (character == 0 || (character == QV_REPLACEMENT_CHARACTER && at - start != 3)) {
            return false;
        }
    }
    return true;
}

static void write_string(const writer *out, int index) {
    size_t length;
    const char *bytes = lua_tolstring(out->lua, index, &length);
    if (is_text(bytes, length)) {
        qv_buffer_quote(out->json, bytes, length);
        return;
    }
    qv_buffer_put(out->json, "{\"$bytes\": \"");
    for (size_t i = 0; i < length; i++) {
        qv_buffer_add(out->json, &"0123456789abcdef"[(unsigned char)bytes[i] >> 4], 1);
        qv_buffer_add(out->json, &"0123456789abcdef"[bytes[i] & 15], 1);
    }
    qv_buffer_put(out->json, "\"}");
}

static void write_number(const writer *out, int index) {
    double number = lua_tonumber(out->lua, index);
    size_t start = out->json->bytes.count;
    if (lua_isinteger(out->lua, index)) {
        qv_buffer_print(out->json, "%" PRId64, (int64_t)lua_tointeger(out->lua, index));
    } else if (!isfinite(number)) {
        qv_buffer_print(out->json, "{\"$number\": \"%s\"}",
                        isnan(number) ? "nan"
                        : number > 0  ? "inf"
                                      : "-inf");
    } else {
        qv_json_number(out->json, number, false);
        qv_buffer_put(out->json,
                      out->json->failed || strpbrk(qv_buffer_text(out->json) + start, ".e") ? ""
                                                                                            : ".0");
    }
}

static void write_value(const writer *out, int index, int depth);

typedef enum table_shape { LIST, RECORD, PAIRS } table_shape;

static table_shape shape_of(lua_State *lua, int keys, lua_Integer count) {
    bool list = true;
    bool record = true;
    for (lua_Integer i = 1; i <= count; i++, lua_pop(lua, 1)) {
        size_t length;
        const char *key =
            lua_rawgeti(lua, keys, i) == LUA_TSTRING ? lua_tolstring(lua, -1, &length) : nullptr;
        list = list && lua_isinteger(lua, -1) && lua_tointeger(lua, -1) == i;
        record = record && key && key[0] != '$' && length <= LONGEST_KEY && is_text(key, length);
    }
    return list ? LIST : record ? RECORD : PAIRS;
}

static void write_table(const writer *out, int index, int depth) {
    static const char *const brackets[][2] = {{"[", "]"}, {"{", "}"}, {"{\"$pairs\": [", "]}"}};
    lua_State *lua = out->lua;
    lua_pushvalue(lua, index);
    qv_lua_thaw(lua, -1);
    int table = lua_gettop(lua);
    qv_lua_stop_watching(lua, table);
    if (lua_rawequal(lua, index, table) && lua_getmetatable(lua, table)) {
        luaL_error(lua,
                   "\"%s\" cannot be kept: a table in it has a metatable, which a load would lose",
                   out->name);
    }
    lua_Integer count = qv_lua_push_keys(lua, table);
    table_shape shape = shape_of(lua, table + 1, count);
    depth += shape == PAIRS ? 3 : 1;
    if (depth > MOST_DEPTH) {
        luaL_error(lua, "\"%s\" cannot be kept: a table in it holds itself, or is nested too deep",
                   out->name);
    }
    qv_buffer_put(out->json, brackets[shape][0]);
    for (lua_Integer i = 1; i <= count; i++) {
        lua_rawgeti(lua, table + 1, i);
        qv_json_item(out->json);
        if (shape != LIST) {
            qv_buffer_put(out->json, shape == PAIRS ? "[" : "");
            write_value(out, table + 2, depth);
            qv_buffer_put(out->json, shape == PAIRS ? ", " : ": ");
        }
        lua_rawget(lua, table);
        write_value(out, table + 2, depth);
        qv_buffer_put(out->json, shape == PAIRS ? "]" : "");
        lua_pop(lua, 1);
    }
    qv_buffer_put(out->json, brackets[shape][1]);
    lua_pop(lua, 2);
}

// False if it is no table of `data`'s.
static bool write_data(const writer *out, int index, int depth) {
    qv_lua_push_registered(out->lua, QV_DATA_PATHS);
    lua_pushvalue(out->lua, index);
    bool is_data = lua_rawget(out->lua, -2) != LUA_TNIL;
    if (is_data) {
        qv_buffer_put(out->json, "{\"$data\": [");
        write_string(out, -1);
        qv_buffer_put(out->json, ", ");
        write_table(out, index, depth + 2);
        qv_buffer_put(out->json, "]}");
    }
    lua_pop(out->lua, 2);
    return is_data;
}

static void write_or_share(const writer *out, int index, int depth) {
    bool too_deep = depth + 6 > MOST_DEPTH;
    if (!too_deep && qv_shared_is_writing(out->lua) && write_data(out, index, depth)) {
        return;
    }
    lua_Integer number = qv_shared_number(out->lua, index, too_deep);
    if (number) {
        qv_buffer_print(out->json, "{\"$shared\": %" PRId64 "}", (int64_t)number);
    } else {
        write_table(out, index, depth);
    }
}

static void write_other(const writer *out, int index) {
    const qv_proxy *proxy = qv_lua_to_proxy(out->lua, index);
    const qv_value *vector = qv_lua_to_vector(out->lua, index);
    if (proxy) {
        qv_buffer_print(out->json, "{\"$object\": %" PRId64 "}", proxy->id);
    } else if (vector) {
        qv_buffer_put(out->json, "{\"$vector\": [");
        for (int i = 0; i < vector->count; i++) {
            qv_json_item(out->json);
            qv_json_number(out->json, vector->vector[i], true);
        }
        qv_buffer_put(out->json, "]}");
    } else {
        luaL_error(out->lua,
                   "\"%s\" cannot be kept: it holds a %s. Variables hold numbers, text, "
                   "tables, vectors and objects",
                   out->name, luaL_typename(out->lua, index));
    }
}

static void write_value(const writer *out, int index, int depth) {
    luaL_checkstack(out->lua, 8, nullptr);
    if (out->json->bytes.count > QV_STATE_MAX_BYTES || out->json->failed) {
        luaL_error(out->lua, "\"%s\" takes the game's state past the limit of 256 MB", out->name);
    }
    switch (lua_type(out->lua, index)) {
    case LUA_TNIL:
        qv_buffer_put(out->json, "null");
        break;
    case LUA_TBOOLEAN:
        qv_buffer_put(out->json, lua_toboolean(out->lua, index) ? "true" : "false");
        break;
    case LUA_TNUMBER:
        write_number(out, index);
        break;
    case LUA_TSTRING:
        write_string(out, index);
        break;
    case LUA_TTABLE:
        write_or_share(out, index, depth);
        break;
    default:
        write_other(out, index);
    }
}

void qv_lua_write_json(lua_State *lua, int index, qv_text_buffer *json) {
    write_value(&(writer){lua, json, "a value"}, lua_absindex(lua, index), 0);
}

void qv_lua_write_contents(lua_State *lua, int table, qv_text_buffer *json) {
    luaL_checkstack(lua, 8, nullptr);
    write_table(&(writer){lua, json, "a shared table"}, table, 0);
}

void qv_json_variable(lua_State *lua, qv_text_buffer *json, const char *name,
                      const qv_node *first) {
    size_t before = json->bytes.count;
    qv_json_key(json, name);
    size_t start = json->bytes.count;
    write_value(&(writer){lua, json, name}, lua_gettop(lua), 0);
    lua_pop(lua, 1);
    if (first) {
        size_t end = json->bytes.count;
        qv_lua_push_node(lua, first);
        qv_lua_write_json(lua, -1, json);
        lua_pop(lua, 1);
        const char *text = qv_buffer_text(json);
        bool same = json->bytes.count - end == end - start &&
                    memcmp(text + start, text + end, end - start) == 0;
        qv_buffer_cut(json, same ? before : end);
    }
}

static void push_scalar(lua_State *lua, const qv_node *node) {
    double number;
    bool bare = node->style == QV_STYLE_BARE;
    bool is_true = SDL_strcasecmp(node->text, "true") == 0;
    if (bare && (is_true || SDL_strcasecmp(node->text, "false") == 0)) {
        lua_pushboolean(lua, is_true);
    } else if (!qv_node_is_number(node, &number) || !lua_stringtonumber(lua, node->text)) {
        lua_pushlstring(lua, node->text, node->length);
    }
}

static void push_bytes(lua_State *lua, const qv_node *node) {
    luaL_Buffer bytes;
    luaL_buffinit(lua, &bytes);
    for (uint32_t i = 0; i + 1 < node->length; i += 2) {
        luaL_addchar(&bytes,
                     (char)strtol((char[]){node->text[i], node->text[i + 1], 0}, nullptr, 16));
    }
    luaL_pushresult(&bytes);
}

static void push_vector(lua_State *lua, const qv_node *node) {
    qv_value vector = QV_VECTOR((int)SDL_min(node->count, 4), 0);
    for (int i = 0; i < vector.count; i++) {
        double number;
        bool fits = qv_node_is_number(&node->items[i], &number) && fabs(number) <= FLT_MAX;
        vector.vector[i] = fits ? (float)number : 0;
    }
    qv_lua_push_vector(lua, vector);
}

static void put_pair(lua_State *lua, const qv_node *key, const qv_node *value) {
    qv_lua_push_node(lua, key);
    if (lua_isnil(lua, -1) || !lua_rawequal(lua, -1, -1)) { // NaN is no key
        lua_pop(lua, 1);
        return;
    }
    qv_lua_push_node(lua, value);
    lua_rawset(lua, -3);
}

// The table of `data`'s if that is still as it was, and otherwise the copy.
static void push_data(lua_State *lua, const qv_node *path, const qv_node *copy) {
    qv_lua_push_node(lua, copy);
    int top = lua_gettop(lua);
    qv_lua_push_registered(lua, QV_DATA_PATHS);
    if (lua_getfield(lua, -1, path->text) == LUA_TTABLE && !qv_shared_is_writing(lua)) {
        qv_text_buffer *json = &qv_game_of(lua)->play.scratch;
        qv_buffer_cut(json, 0);
        qv_lua_write_json(lua, top, json);
        size_t half = json->bytes.count;
        qv_lua_write_json(lua, -1, json);
        const char *text = qv_buffer_text(json);
        if (!json->failed && json->bytes.count == 2 * half &&
            memcmp(text, text + half, half) == 0) {
            lua_replace(lua, top);
        }
    }
    lua_settop(lua, top);
}

static bool push_marked(lua_State *lua, const qv_node *entry) {
    if (qv_node_is(entry, "$object")) {
        qv_lua_push_proxy(lua, qv_node_integer(entry, nullptr, 0, QV_MOST_IDS));
    } else if (qv_node_is(entry, "$vector")) {
        push_vector(lua, entry);
    } else if (qv_node_is(entry, "$bytes")) {
        push_bytes(lua, entry);
    } else if (qv_node_is(entry, "$number")) {
        lua_pushnumber(lua, strtod(entry->text, nullptr));
    } else if (qv_node_is(entry, "$data") && entry->count == 2) {
        push_data(lua, &entry->items[0], &entry->items[1]);
    } else if (qv_node_is(entry, "$shared")) {
        qv_shared_push(lua, qv_node_integer(entry, nullptr, 0, QV_MOST_IDS));
    } else {
        return false;
    }
    return true;
}

void qv_lua_fill_table(lua_State *lua, const qv_node *node) {
    if (node->count == 1 && qv_node_is(node->items, "$pairs")) {
        QV_EACH(pair, node->items) {
            if (pair->count == 2) {
                put_pair(lua, &pair->items[0], &pair->items[1]);
            }
        }
        return;
    }
    QV_EACH(item, node) {
        if (node->kind == QV_NODE_LIST) {
            qv_lua_push_node(lua, item);
            lua_rawseti(lua, -2, item - node->items + 1);
        } else {
            put_pair(lua, item->key, item);
        }
    }
}

void qv_lua_push_node(lua_State *lua, const qv_node *node) {
    luaL_checkstack(lua, 8, nullptr);
    if (!node || node->kind == QV_NODE_EMPTY) {
        lua_pushnil(lua);
    } else if (node->kind == QV_NODE_SCALAR) {
        push_scalar(lua, node);
    } else if (node->count != 1 || !push_marked(lua, node->items)) {
        bool is_list = node->kind == QV_NODE_LIST;
        lua_createtable(lua, is_list ? (int)node->count : 0, is_list ? 0 : (int)node->count);
        qv_lua_fill_table(lua, node);
    }
}
