// The one form of lasting state, as JSON: for saves, checkpoints, remembered scenes, reloading,
// --state and the hash. All of these must run under a protected call, as modules' hooks do.
#pragma once
#include "script/module.h"

constexpr int QV_STATE_FORMAT = 1;
constexpr int QV_STATE_MAX_BYTES = 256 << 20;

// Writes an object with `format`, `tick`, `scene`, `game`, `scenes` and a key for each module. The
// profile is no part of it. Raises an error for a value that cannot last, such as a function.
void qv_state_write(qv_game *game, qv_text_buffer *json);

// Checks a state that qv_state_write wrote, perhaps for another version of the game, and makes it
// the game's at the end of this tick. Keys that it doesn't know are left for the modules. Variables
// and prefabs that have gone are dropped, and new ones start as the game file has them.
// A damaged state is reported to `faults` and changes nothing.
bool qv_state_load(qv_game *game, const qv_source *json, qv_faults *faults);

// The `profile` variables, as a JSON object. Reading skips those that are no longer declared.
void qv_profile_write(qv_game *game, qv_text_buffer *json);
void qv_profile_read(qv_game *game, const qv_node *profile);

// One Lua value as JSON, and back. A bare scalar is a number, true or false if it reads as one.
void qv_lua_write_json(lua_State *lua, int index, qv_text_buffer *json);
void qv_lua_push_node(lua_State *lua, const qv_node *node);
