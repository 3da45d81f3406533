// A task is a rule that is running or waiting.
#pragma once
#include "script/module.h"

#include <quarterview/base/handle.h>

typedef qv_handle qv_task;

// Runs the function that lies under `arguments` values on `from`'s stack until it waits or ends.
// It is ended with `stage`; with nullptr it belongs to the game. Push a qv_code with lua_rawgeti
// from the registry.
qv_task qv_task_start(lua_State *from, int arguments, qv_stage *stage);

// False once it has ended, or been ended with its owner or by a load.
bool qv_task_alive(const qv_game *game, qv_task task);

// For a Lua function that waits: keep what this returns, then `return lua_yield(lua, 0)`.
// Raises an error where waiting is not allowed.
qv_task qv_task_suspend(lua_State *lua);

// Makes the waiting function return the top `count` values of `from`'s stack, which are popped.
// The task goes on after the modules' `tick` hooks, even in a paused tick.
void qv_task_wake(lua_State *from, qv_task task, int count);

// The rest is for the core of the script layer.

struct qv_actor;
struct qv_rule;

// As qv_task_start, for a rule that ends with its owner and its state.
qv_task qv_task_start_rule(lua_State *from, int arguments, struct qv_actor *owner,
                           struct qv_rule *rule);
// The same for a function that the running rule hands to an owner.
void qv_task_run(lua_State *from, int arguments, struct qv_actor *owner);

// As qv_task_suspend, until so many ticks have passed or a signal comes.
void qv_task_sleep(lua_State *lua, int ticks);
void qv_task_await(lua_State *lua, const char *signal);
// Wakes those that wait for a signal, with the value on top of `game->lua`'s stack, which stays.
void qv_tasks_signal(qv_game *game, const char *signal);

// And those that need no longer give way to a save.
void qv_tasks_resume_woken(qv_game *game);
// Counts a tick for those that sleep, and resumes those whose time is up.
void qv_tasks_advance(qv_game *game);
void qv_tasks_end_all(qv_game *game);
