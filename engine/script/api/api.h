// The functions that every game's rules have, one module to a subject.
#pragma once
#include "script/module.h"

extern const qv_module qv_flow_module, qv_scenes_module, qv_objects_module, qv_space_module,
    qv_input_module, qv_effects_module, qv_drawing_module;

// Methods of objects, scenes and the game alike, and of objects alone.
extern const qv_function qv_actor_methods[], qv_object_methods[];

int qv_lua_signal_method(lua_State *lua);
int qv_lua_run_method(lua_State *lua);
int qv_lua_tween_method(lua_State *lua);
int qv_lua_touching_method(lua_State *lua);

// Text that lasts as long as the game.
const char *qv_lua_name(lua_State *lua, int argument);
// Seconds, from 0 to about four months.
float qv_lua_seconds(lua_State *lua, int argument, float otherwise);
