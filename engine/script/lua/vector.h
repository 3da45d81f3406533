// Vectors in Lua are values: `self.at` is read whole and set whole, so no copy is taken for the
// real thing.
#pragma once
#include <lua.h>
#include <quarterview/world/object.h>

void qv_open_vectors(lua_State *lua);

// The value must be a QV_VALUE_VECTOR.
void qv_lua_push_vector(lua_State *lua, qv_value vector);
void qv_lua_push_place(lua_State *lua, qv_vec3 place);
void qv_lua_push_point(lua_State *lua, qv_point point);
// nullptr for anything else.
const qv_value *qv_lua_to_vector(lua_State *lua, int index);

// A vector, a list of two or three numbers, or an object for its place. `z` stands in for a missing
// third number.
qv_vec3 qv_lua_place(lua_State *lua, int index, float z);
// A finite number, and as an integer where it is whole, which is how it reads best in text.
float qv_lua_float(lua_State *lua, int index);
void qv_lua_push_number(lua_State *lua, double number);
// To four places, for what a player reads: properties are floats, whose later digits are noise.
void qv_lua_push_rounded(lua_State *lua, double number);
