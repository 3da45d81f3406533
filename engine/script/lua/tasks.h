// A task is a rule that is running or waiting.
#pragma once
#include "script/module.h"

#include <quarterview/base/handle.h>

typedef qv_handle qv_task;

// Runs the function that lies under `arguments` values on `from`'s stack until it waits or ends.
// It is ended with `stage`; with NULL it belongs to the game. Push a qv_code with lua_rawgeti from
// the registry.
qv_task qv_task_start(lua_State *from, int arguments, qv_stage *stage);

// False once it has ended, or been ended with its owner or by a load.
bool qv_task_alive(const qv_game *game, qv_task task);

// For a Lua function that waits: keep what this returns, then `return lua_yield(lua, 0)`.
// Raises an error where waiting is not allowed.
qv_task qv_task_suspend(lua_State *lua);

// Makes the waiting function return the top `count` values of `from`'s stack, which are popped.
// The task goes on after the modules' `tick` hooks, even in a paused tick.
void qv_task_wake(lua_State *from, qv_task task, int count);
