// What rules hold of a behaviour or a group of properties: `self.walker`, `scene.camera`.
#pragma once
#include "script/run/actor.h"

void qv_open_groups(lua_State *lua);

// `owner` is the index of an actor's proxy. A part that the object lacks is nil.
void qv_lua_push_part(lua_State *lua, int owner, const qv_behavior *behavior);
void qv_lua_push_group(lua_State *lua, int owner, const qv_property *property);

// Attaches an object to the one at `index`, where it now is, or frees it for nil.
void qv_lua_set_parent(lua_State *lua, const qv_actor *actor, int index);
