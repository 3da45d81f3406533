// What a C program adds to a game that is otherwise a game file.
#pragma once
#include <quarterview/base/language.h>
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
} qv_extensions;

QV_END_C
