// Finds, without running it, what a piece of Lua names that does not exist.
#pragma once
#include "script/lua/runtime.h"

// `code` is terminated, and compiles between `opening`, which is "return function(...)" or the
// like, and "end".
void qv_inspect_code(qv_game *game, lua_State *lua, const qv_chunk *chunk, const char *code,
                     const char *opening);

// Finds the plain ways in which a `draw` rule changes a table that a variable holds. The rest are
// caught as it runs.
void qv_inspect_drawing(qv_game *game, const qv_chunk *chunk, const char *code);
