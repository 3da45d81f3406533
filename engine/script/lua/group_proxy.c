#include "script/lua/group_proxy.h"

#include "script/lua/actor_proxy.h"
#include "script/lua/properties.h"
#include "world/inner.h"

#include <lauxlib.h>
#include <quarterview/world/movers.h>

static const char type_name[] = "properties";

// The record is looked up at each use, since a part may be removed. Its user value is its owner.
typedef struct group {
    const qv_proxy *owner;
    const qv_behavior *behavior; // nullptr for a group within the owner's own record
    const qv_table *table;
    size_t offset;
} group;

static void push(lua_State *lua, int holder, group made) {
    *(group *)lua_newuserdatauv(lua, sizeof made, 1) = made;
    lua_pushvalue(lua, holder);
    lua_setiuservalue(lua, -2, 1);
    luaL_setmetatable(lua, type_name);
}

void qv_lua_push_part(lua_State *lua, int owner, const qv_behavior *behavior) {
    const qv_proxy *proxy = lua_touserdata(lua, owner);
    if (qv_object_part(proxy->actor->record, behavior)) {
        push(lua, owner, (group){proxy, behavior, &behavior->table, 0});
    } else {
        lua_pushnil(lua);
    }
}

void qv_lua_push_group(lua_State *lua, int owner, const qv_property *property) {
    push(lua, owner,
         (group){lua_touserdata(lua, owner), nullptr, property->group, property->offset});
}

static void *record_of(lua_State *lua, const group *held) {
    const qv_actor *actor = held->owner->actor;
    char *record = !actor           ? nullptr
                   : held->behavior ? qv_object_part(actor->record, held->behavior)
                                    : actor->record;
    if (!record) {
        luaL_error(lua, "this %s has been removed", held->table->name);
        return nullptr;
    }
    return record + held->offset;
}

static int get(lua_State *lua) {
    group held = *(const group *)lua_touserdata(lua, 1);
    const qv_property *property = qv_lua_find_property(lua, 2, held.table);
    const void *record = record_of(lua, &held);
    if (property->type == QV_TYPE_GROUP) {
        push(lua, 1,
             (group){held.owner, held.behavior, property->group, held.offset + property->offset});
    } else {
        qv_task_note_reading(qv_game_of(lua));
        qv_lua_push_value(lua, qv_property_get(property, record), held.owner->actor->stage->world);
    }
    return 1;
}

static int set(lua_State *lua) {
    const group *held = lua_touserdata(lua, 1);
    if (!qv_lua_may_set(lua, held->owner->actor)) {
        return 0;
    }
    qv_lua_set_property(lua, 3, qv_lua_find_property(lua, 2, held->table), record_of(lua, held));
    held->owner->actor->stage->children_linked &= held->behavior != &qv_attach_behavior;
    return 0;
}

void qv_open_groups(lua_State *lua) {
    static const luaL_Reg methods[] = {
        {"__index", get}, {"__newindex", set}, {"__metatable", nullptr}, {}};
    luaL_newmetatable(lua, type_name);
    luaL_setfuncs(lua, methods, 0);
    lua_pop(lua, 1);
}

void qv_lua_set_parent(lua_State *lua, const qv_actor *actor, int index) {
    qv_world *world = actor->stage->world;
    qv_object *object = actor->record;
    if (!lua_toboolean(lua, index)) {
        qv_remove_parts(world, object, &qv_attach_behavior);
        return;
    }
    const qv_object *parent = qv_lua_object(lua, index);
    if (qv_lua_actor(lua, index)->stage != actor->stage) {
        luaL_error(lua, "an object's parent must be in the same scene");
    }
    qv_handle handle = parent->handle;
    const qv_object *ancestor = parent;
    for (int depth = 0; ancestor; ancestor = qv_object_parent(world, ancestor)) {
        if (ancestor == object || ++depth > QV_YAML_MAX_DEPTH) {
            luaL_error(lua, "an object cannot be its own ancestor, or have over 64 of them");
        }
    }
    qv_error error;
    qv_attach *attach = qv_object_add_part(world, object, &qv_attach_behavior, &error);
    if (!attach) {
        qv_lua_fail(lua, &error);
    }
    attach->parent = (qv_reference){.object = handle};
    qv_object_keep_place(world, object);
}
