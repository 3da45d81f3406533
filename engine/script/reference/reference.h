// Documents that are written from the engine's own tables, so that they cannot fall behind it.
#pragma once
#include "script/module.h"

// docs/reference.md and docs/lua.md.
void qv_write_key_reference(qv_text_buffer *out);
void qv_write_lua_reference(qv_text_buffer *out);

// For editors: a JSON Schema of the game file, and definitions for the Lua language server.
void qv_write_schema(qv_text_buffer *out);
void qv_write_lua_stubs(qv_text_buffer *out);
