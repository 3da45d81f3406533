// What rules hold of an object, a scene or the game. Its user value is the table of its variables.
#pragma once
#include "script/run/stage.h"

typedef struct qv_proxy {
    qv_actor *actor; // nullptr when it is gone, or its scene is not running
    int64_t id;
} qv_proxy;

void qv_open_proxies(lua_State *lua);

// Nil for nullptr.
void qv_lua_push_actor(lua_State *lua, qv_actor *actor);
// The one with this id, made to wait for its actor if there is none yet.
void qv_lua_push_proxy(lua_State *lua, int64_t id);
// Needs no memory, so it never raises.
void qv_forget_proxy(lua_State *lua, int64_t id);

// nullptr for anything else.
qv_proxy *qv_lua_to_proxy(lua_State *lua, int index);
// An argument that must be one whose actor is still there.
qv_actor *qv_lua_actor(lua_State *lua, int argument);

// Sets each property, behaviour and variable that a table names.
void qv_lua_set_members(lua_State *lua, int proxy, int table);
