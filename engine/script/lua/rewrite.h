// Lua has no hook for `^` or for writing to a table, so code is rewritten to call the engine there.
// Its lines stay where they were.
#pragma once
#include <lua.h>
#include <quarterview/base/language.h>

// The locals that the rewritten code needs: QV_POWER, and qv_lua_write_through.
#define QV_REWRITE_LOCALS "_POWER, _WRITE"

// `code` is terminated, and known to compile. An owner guards itself, so with `self_is_owner`
// the commonest write, `self.x = 1`, is left at full speed.
const char *qv_push_rewritten(lua_State *lua, const char *code, bool self_is_owner);
