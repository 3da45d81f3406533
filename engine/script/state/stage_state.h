// The parts of the lasting state that the core of the script layer deals in.
//
// An object is written as what it was made `from` and what has changed since. So what has not
// changed follows the game's files, after a reload and in a later version alike.
#pragma once
#include "script/run/stage.h"
#include "script/state/json.h"
#include "script/state/state.h"

constexpr int64_t QV_MOST_IDS = (int64_t)1 << 53;

// With `for_reload`, variables that still have their first values are left out, and the profile and
// checkpoints are put in.
void qv_state_write_for(qv_game *game, qv_text_buffer *json, bool for_reload);
// Replaces all scenes and variables, at once.
void qv_state_restore(qv_game *game, const qv_node *state);
uint64_t qv_state_hash(qv_game *game);

void qv_variables_write(qv_game *game, qv_text_buffer *json);
// Resets the variables and the game's own rules, and forgets remembered scenes.
void qv_forget_game(qv_game *game);
void qv_take_checkpoints(qv_game *game);

// As the members of a JSON object.
void qv_stage_write(qv_stage *stage, qv_text_buffer *json, bool for_reload);
// Pushes it on the stack. nullptr if the game no longer has such a scene.
qv_stage *qv_stage_read(qv_game *game, const qv_node *node);

// Of an object's tweens and timers. They are kept whole, so a reload must be told of an edit.
uint64_t qv_running_parts_hash(const qv_object *object);

void qv_stage_remember(qv_stage *stage);
// Pushes a scene as it was left. nullptr if it is not remembered.
qv_stage *qv_stage_recall(qv_game *game, qv_scene_plan *plan);

// An actor's own part, as members of a JSON object: its id, variables, state and rules' memory.
void qv_actor_write(qv_game *game, qv_actor *actor, qv_text_buffer *json);
void qv_actor_read(qv_game *game, qv_actor *actor, const qv_node *node);

// Writes the value on top of the stack as a member, and pops it. With `first`, only if it differs.
void qv_json_variable(lua_State *lua, qv_text_buffer *json, const char *name, const qv_node *first);

// Writes out a table, even a shared one. `table` is an index from the bottom of the stack.
void qv_lua_write_contents(lua_State *lua, int table, qv_text_buffer *json);
// Puts a list's or a map's items in the table on top of the stack.
void qv_lua_fill_table(lua_State *lua, const qv_node *node);
