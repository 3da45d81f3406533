// The order of a table's keys: 1, 2, 3..., other numbers, text, false and true, objects.
#pragma once
#include "script/lua/runtime.h"

bool qv_lua_has_order(lua_State *lua, int index);
// As strcmp. Raises an error for a key that has no order.
int qv_lua_compare_keys(lua_State *lua, int left, int right);
// Pushes the first key of a list after `*position` that still has a value, and that value.
bool qv_lua_push_following(lua_State *lua, int table, int keys, lua_Integer *position);
