// Between Lua's values and the properties of any record. Each of these raises an error on failure.
#pragma once
#include "script/module.h"

#include <quarterview/world/world.h>

// It borrows from Lua, and for a list leaves the items' memory on the stack.
qv_value qv_lua_to_value(lua_State *lua, int index);
// Objects are looked up in `world`, which may be nullptr.
void qv_lua_push_value(lua_State *lua, qv_value value, qv_world *world);

// Sets one property from a value, or a group's from a table.
void qv_lua_set_property(lua_State *lua, int index, const qv_property *property, void *record);
// Sets each property that a table names. Nothing happens for nil or a missing argument.
void qv_lua_set_all(lua_State *lua, int index, const qv_table *table, void *record);
// True or a table adds the part and sets its properties; false or nil removes it.
void qv_lua_set_part(lua_State *lua, int index, qv_world *world, qv_object *object,
                     const qv_behavior *behavior);

// The property that the text at `index` names.
const qv_property *qv_lua_find_property(lua_State *lua, int index, const qv_table *table);
