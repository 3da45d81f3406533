// Lua from a game file, compiled once. Its errors name the line of the file that it came from.
#pragma once
#include "script/module.h"

// A function in Lua's registry. Zero is no code: it does nothing and returns nils.
typedef int qv_code;

// `parameters` are the names that the code sees, such as "self, other". Unknown globals and
// undeclared `game.` variables are faults. Each returns zero after a fault.

// Statements, which must be quoted or a | block.
qv_code qv_compile_rule(qv_game *game, const qv_node *node, const char *parameters);
// A rule of `self` and `other` that can call the one that it replaces, as `inherited()`.
qv_code qv_compile_override(qv_game *game, const qv_node *node, qv_code replaced);
// One expression, likewise.
qv_code qv_compile_expression(qv_game *game, const qv_node *node, const char *parameters);
// An expression within a scalar, such as the braces of "Coins: {game.coins}".
qv_code qv_compile_part(qv_game *game, const qv_node *node, size_t offset, size_t length,
                        const char *parameters);
// A whole .lua file.
qv_code qv_compile_file(lua_State *lua, const qv_source *source);

// Calls code with arguments from the top of `game->lua`'s stack, and leaves `results` values there.
// It cannot wait. An error stops the game, and gives nils and false.
bool qv_code_call(qv_game *game, qv_code code, int arguments, int results);

// Where the rule that called the running C function is written.
qv_place qv_lua_caller(lua_State *lua);

// For a `draw` rule that has compiled.
void qv_check_drawing(qv_game *game, const qv_node *node);
