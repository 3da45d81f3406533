// Lua has no hook for `^` or for writing to a table, so code is rewritten to call the engine there.
// Its lines stay where they were.
#pragma once
#include <lua.h>
#include <quarterview/base/language.h>

// The locals that the rewritten code needs: QV_POWER, and qv_lua_write_through.
#define QV_REWRITE_LOCALS "_POWER, _WRITE"

// `code` is terminated, and known to compile. Writes are left alone without `guards_writes`.
const char *qv_push_rewritten(lua_State *lua, const char *code, bool guards_writes);
