// Whatever changes the game from Lua asks here first. That is an error in a rule that only draws,
// and makes a rule that could have started again after a load hold up saves instead. A scene that
// is fading out may change only itself: for anything else the answer is false, and nothing is done.
#pragma once
#include "script/module.h"

struct qv_actor;

typedef struct qv_guard {
    bool read_only;
    const qv_stage *fading; // whose rules are running
    uint64_t era; // tables made in it are the running code's own, and no part of the game yet
} qv_guard;

// Starts an era. Returns the outer guard, for qv_guard_end.
qv_guard qv_guard_begin(qv_game *game, bool read_only);
void qv_guard_end(qv_game *game, qv_guard outer);

bool qv_lua_may_change(lua_State *lua);
// For one of an actor's properties, behaviours or variables.
bool qv_lua_may_set(lua_State *lua, const struct qv_actor *actor);
// True for a value that is no table.
bool qv_lua_may_write(lua_State *lua, int index);
// What rewrite.c puts round the table in an assignment. It takes that and its name, and returns it.
int qv_lua_write_through(lua_State *lua);

// Pushes a function, with the guard that its `effect` calls for.
void qv_lua_push_function(lua_State *lua, const qv_function *function);
