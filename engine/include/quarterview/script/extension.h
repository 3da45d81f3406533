// What a C program adds to a game that is otherwise a game file.
#pragma once
#include <quarterview/world/world.h>
QV_BEGIN_C

struct lua_State;

// A global function for rules, written against Lua 5.4's C API. Its first upvalue is `user`.
typedef struct qv_lua_function {
    const char *name;
    int (*call)(struct lua_State *lua);
    void *user;
} qv_lua_function;

// The arrays must outlive the game.
typedef struct qv_extensions {
    const qv_lua_function *functions;
    size_t function_count;
    // Each becomes a key of objects, checked and saved like the built-in ones.
    const qv_behavior *const *behaviors;
    size_t behavior_count;
} qv_extensions;

// For those functions: the running scene's world, an argument that must be an object, and a result.
qv_world *qv_lua_world(struct lua_State *lua);
qv_object *qv_lua_object(struct lua_State *lua, int argument);
void qv_lua_push_object(struct lua_State *lua, qv_object *object); // nil for nullptr

QV_END_C
