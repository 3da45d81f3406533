#include "script/lua/properties.h"

#include "script/game.h"
#include "script/lua/actor_proxy.h"
#include "script/lua/vector.h"
#include "world/behaviors/gait.h"
#include "world/field.h"

#include <SDL_stdinc.h>
#include <float.h>
#include <lauxlib.h>
#include <math.h>

// Two to four finite numbers, as a list or as x, y and z.
static bool read_vector(lua_State *lua, int table, qv_value *vector) {
    static const char *const axes[] = {"x", "y", "z", "w"};
    size_t length = lua_rawlen(lua, table);
    *vector = (qv_value){.kind = QV_VALUE_VECTOR, .vector = {}};
    for (bool more = length <= 4; more && vector->count < 4; lua_pop(lua, 1)) {
        if (length) {
            lua_pushinteger(lua, vector->count + 1);
        } else {
            lua_pushstring(lua, axes[vector->count]);
        }
        more = lua_rawget(lua, table) == LUA_TNUMBER && fabs(lua_tonumber(lua, -1)) <= FLT_MAX;
        if (more) {
            vector->vector[vector->count++] = (float)lua_tonumber(lua, -1);
        }
    }
    return vector->count >= 2 && (size_t)vector->count >= length;
}

static qv_value to_value(lua_State *lua, int index, int depth);

static qv_value read_table(lua_State *lua, int index, int depth) {
    luaL_checkstack(lua, 4, nullptr);
    lua_pushvalue(lua, index);
    qv_lua_thaw(lua, -1);
    int table = lua_gettop(lua);
    qv_value value;
    if (read_vector(lua, table, &value)) {
        lua_pop(lua, 1);
        return value;
    }
    size_t count = lua_rawlen(lua, table);
    lua_pushnil(lua);
    if (depth > 0 || (count == 0 && lua_next(lua, table))) {
        luaL_error(lua, "a property cannot hold this table; it takes a plain list or a vector");
    }
    qv_lua_charge(lua, (int64_t)count * 10);
    qv_value *items = lua_newuserdatauv(lua, count * sizeof *items, 0);
    for (size_t i = 0; i < count; i++) {
        lua_rawgeti(lua, table, (lua_Integer)i + 1);
        items[i] = to_value(lua, -1, depth + 1);
        lua_pop(lua, 1);
    }
    return (qv_value){.kind = QV_VALUE_LIST, .count = (int)count, .items = items};
}

static qv_value to_value(lua_State *lua, int index, int depth) {
    switch (lua_type(lua, index)) {
    case LUA_TNUMBER:
        return (qv_value)QV_NUMBER(lua_tonumber(lua, index));
    case LUA_TSTRING:
        return (qv_value)QV_TEXT(lua_tostring(lua, index));
    case LUA_TBOOLEAN:
        return (qv_value)QV_FLAG(lua_toboolean(lua, index));
    case LUA_TTABLE:
        return read_table(lua, index, depth);
    case LUA_TNIL:
    case LUA_TNONE:
        return (qv_value){};
    default:
        break;
    }
    const qv_value *vector = qv_lua_to_vector(lua, index);
    if (vector) {
        return *vector;
    }
    const qv_proxy *proxy = qv_lua_to_proxy(lua, index);
    if (!proxy) {
        luaL_error(lua, "a property cannot hold a %s", luaL_typename(lua, index));
    }
    // One that is gone, or in another scene, names nothing here.
    bool here = proxy && proxy->actor && proxy->actor->stage == qv_game_of(lua)->play.acting;
    return here ? (qv_value){.kind = QV_VALUE_OBJECT, .object = proxy->actor->handle}
                : (qv_value){};
}

qv_value qv_lua_to_value(lua_State *lua, int index) {
    return to_value(lua, lua_absindex(lua, index), 0);
}

static void push_object_of(lua_State *lua, const qv_world *world, qv_handle handle) {
    qv_stage *stage = qv_game_of(lua)->play.top;
    while (stage && stage->world != world) {
        stage = stage->below;
    }
    qv_object *object = stage ? qv_world_object(world, handle) : nullptr;
    qv_lua_push_actor(lua, object ? qv_actor_of(stage, object) : nullptr);
}

void qv_lua_push_value(lua_State *lua, qv_value value, qv_world *world) {
    char text[16];
    switch (value.kind) {
    case QV_VALUE_NUMBER:
        qv_lua_push_number(lua, value.number);
        break;
    case QV_VALUE_FLAG:
        lua_pushboolean(lua, value.flag);
        break;
    case QV_VALUE_TEXT:
        lua_pushstring(lua, value.text);
        break;
    case QV_VALUE_VECTOR:
        qv_lua_push_vector(lua, value);
        break;
    case QV_VALUE_COLOR:
        lua_pushstring(lua, qv_color_format(value.color, text));
        break;
    case QV_VALUE_OBJECT:
        push_object_of(lua, world, value.object);
        break;
    case QV_VALUE_LIST:
        lua_createtable(lua, value.count, 0);
        for (int i = 0; i < value.count; i++) {
            qv_lua_push_value(lua, value.items[i], world);
            lua_rawseti(lua, -2, i + 1);
        }
        break;
    default:
        lua_pushnil(lua);
    }
}

void qv_lua_set_property(lua_State *lua, int index, const qv_property *property, void *record) {
    if (property->type == QV_TYPE_GROUP) {
        qv_lua_set_all(lua, index, property->group, (char *)record + property->offset);
        return;
    }
    qv_game *game = qv_game_of(lua);
    int top = lua_gettop(lua);
    qv_value value = qv_lua_to_value(lua, index);
    qv_error error;
    game->catalog.naming = property->type == QV_TYPE_ASSET ? qv_lua_naming(lua) : nullptr;
    bool set =
        property->flags & QV_IN_TILES || qv_is_gait_property(property)
            ? qv_world_set_field(qv_lua_world(lua), (qv_field){record, property}, value, &error)
            : qv_property_set(property, record, value, game->names, &error);
    game->catalog.naming = nullptr;
    if (!set) {
        qv_lua_fail(lua, &error);
    }
    lua_settop(lua, top);
}

const qv_property *qv_lua_find_property(lua_State *lua, int index, const qv_table *table) {
    const qv_property *property = lua_type(lua, index) == LUA_TSTRING
                                      ? qv_table_find(table, lua_tostring(lua, index))
                                      : nullptr;
    if (!property) {
        qv_guess guess = {.word = qv_lua_push_text(lua, index, nullptr)};
        qv_table_offer(table, &guess);
        qv_error error;
        qv_fail_unknown(&error, lua_pushfstring(lua, "%s property", table->name), &guess);
        qv_lua_fail(lua, &error);
    }
    return property;
}

constexpr int MOST_SET_AT_ONCE = 128;

typedef struct setting {
    const qv_property *property;
    int index; // of its value
} setting;

// In the table's order, but a part of another property after the whole.
static bool goes_before(const qv_property *a, const qv_property *b) {
    bool b_is_part = b->flags & QV_ALIAS;
    return (bool)(a->flags & QV_ALIAS) != b_is_part ? b_is_part : a < b;
}

void qv_lua_set_all(lua_State *lua, int index, const qv_table *table, void *record) {
    if (lua_isnoneornil(lua, index)) {
        return;
    }
    if (!lua_istable(lua, index)) {
        luaL_error(lua, "%s takes a table of properties, not a %s", table->name,
                   luaL_typename(lua, index));
    }
    luaL_checkstack(lua, 8, nullptr);
    lua_pushvalue(lua, index);
    qv_lua_thaw(lua, -1);
    int given = lua_gettop(lua);
    // Lua's order differs from run to run, and would show in what was set before an error.
    setting settings[MOST_SET_AT_ONCE];
    int count = 0;
    for (lua_pushnil(lua); lua_next(lua, given); lua_insert(lua, -2)) {
        luaL_checkstack(lua, 8, nullptr);
        if (count == MOST_SET_AT_ONCE) {
            luaL_error(lua, "at most %d properties can be set at once", MOST_SET_AT_ONCE);
        }
        setting added = {qv_lua_find_property(lua, -2, table), given + 1 + count};
        int at = count++;
        for (; at > 0 && goes_before(added.property, settings[at - 1].property); at--) {
            settings[at] = settings[at - 1];
        }
        settings[at] = added;
    }
    for (int i = 0; i < count; i++) {
        qv_lua_set_property(lua, settings[i].index, settings[i].property, record);
    }
    lua_settop(lua, given - 1);
}

static void add_part(lua_State *lua, int index, qv_world *world, qv_object *object,
                     const qv_behavior *behavior) {
    qv_error error;
    qv_lua_charge(lua, 100);
    void *part = qv_object_add_part(world, object, behavior, &error);
    if (!part) {
        qv_lua_fail(lua, &error);
    }
    if (!lua_isboolean(lua, index)) {
        qv_lua_set_all(lua, index, &behavior->table, part);
    }
}

void qv_lua_set_part(lua_State *lua, int index, qv_world *world, qv_object *object,
                     const qv_behavior *behavior) {
    index = lua_absindex(lua, index);
    if (!lua_toboolean(lua, index) || behavior->many) {
        qv_remove_parts(world, object, behavior);
    }
    lua_Integer count =
        behavior->many && lua_istable(lua, index) ? (lua_Integer)lua_rawlen(lua, index) : 0;
    for (lua_Integer i = 1; i <= count; i++) {
        lua_rawgeti(lua, index, i);
        add_part(lua, -1, world, object, behavior);
        lua_pop(lua, 1);
    }
    if (count == 0 && lua_toboolean(lua, index)) {
        add_part(lua, index, world, object, behavior);
    }
}
