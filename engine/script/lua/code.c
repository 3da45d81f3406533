#include "script/lua/code.h"

#include "base/utf8.h"
#include "script/load/load.h"
#include "script/lua/inspect.h"
#include "script/lua/rewrite.h"

#include <SDL_stdinc.h>
#include <lauxlib.h>
#include <string.h>

typedef struct piece {
    qv_chunk chunk;
    const char *text;
    size_t length;
    const char *parameters;
    bool is_expression, overrides;
    qv_code replaced;
} piece;

static bool load(lua_State *lua, const piece *code, const char *name) {
    size_t length;
    const char *text = lua_tolstring(lua, -1, &length);
    int status = luaL_loadbufferx(lua, text, length, name, "t");
    qv_lua_pass_on_limit(lua, status);
    if (status != LUA_OK) {
        qv_game *game = qv_game_of(lua);
        qv_place place = code->chunk.start;
        const char *message = qv_lua_split_message(game, lua_tostring(lua, -1), &place);
        // An unfinished block is noticed on the line after the last.
        int last_line = code->chunk.start.line;
        for (size_t i = 0; i + 1 < code->length; i++) {
            last_line += code->text[i] == '\n';
        }
        place.line = SDL_min(place.line, last_line);
        qv_fault(&game->faults, place, "Lua: %s", message);
        if (strstr(code->text, "!=")) {
            qv_fault_hint(&game->faults, "Lua writes \"not equal\" as ~=");
        } else if (strstr(code->text, "+=") || strstr(code->text, "-=")) {
            qv_fault_hint(&game->faults, "Lua has no += or -=; write x = x + 1");
        }
    }
    return status == LUA_OK;
}

static const char *push_chunk_name(lua_State *lua, const qv_chunk *chunk) {
    qv_game *game = qv_game_of(lua);
    if (!QV_PUSH(game->runtime.chunks, *chunk)) {
        qv_lua_no_memory(lua);
    }
    game->runtime.has_subfolders |=
        chunk->start.source && strchr(qv_path_in_game(game, chunk->start.source->path), '/');
    return lua_pushfstring(lua, "=qv:%d", (int)game->runtime.chunks.count - 1);
}

static const char *push_opening(lua_State *lua, const piece *code, const char *text) {
    const char *inherited = "";
    if (code->overrides && strstr(text, "inherited")) {
        inherited = code->replaced ? "local function inherited() return _REPLACED(self, other) end "
                                   : "local function inherited() end ";
    }
    return lua_pushfstring(lua, " return function(%s) %s%s", code->parameters, inherited,
                           code->is_expression ? "return " : "");
}

// Leaves the function on top of the stack, over other values.
static bool build(lua_State *lua, const piece *code) {
    const char *name = push_chunk_name(lua, &code->chunk);
    const char *text = lua_pushlstring(lua, code->text, code->length);
    // By itself first, so that a stray `end` is named as the author wrote it.
    lua_pushstring(lua, code->is_expression ? "return " : "");
    lua_pushvalue(lua, -2);
    lua_concat(lua, 2);
    if (!load(lua, code, name)) {
        return false;
    }
    const char *opening = push_opening(lua, code, text);
    bool self_is_owner = code->overrides && !strstr(text, "function");
    lua_pushfstring(lua, "local " QV_REWRITE_LOCALS ", _REPLACED = ...%s%s\nend", opening,
                    qv_push_rewritten(lua, text, self_is_owner));
    if (!load(lua, code, name)) {
        return false;
    }
    qv_lua_push_registered(lua, QV_ENVIRONMENT);
    lua_setupvalue(lua, -2, 1);
    qv_lua_push_registered(lua, QV_POWER);
    lua_pushcfunction(lua, qv_lua_write_through);
    if (code->replaced) {
        lua_rawgeti(lua, LUA_REGISTRYINDEX, code->replaced);
    }
    lua_call(lua, code->replaced ? 3 : 2, 1);
    const char *trial = lua_pushfstring(lua, " return function(%s) %s%s", code->parameters,
                                        code->overrides ? "local inherited " : "",
                                        code->is_expression ? "return " : "");
    qv_inspect_code(qv_game_of(lua), lua, &code->chunk, text, trial);
    lua_pop(lua, 1);
    return true;
}

static qv_code compile(lua_State *lua, const piece *code) {
    luaL_checkstack(lua, LUA_MINSTACK, "files that require one another");
    int top = lua_gettop(lua);
    qv_code compiled = build(lua, code) ? luaL_ref(lua, LUA_REGISTRYINDEX) : 0;
    lua_settop(lua, top);
    return compiled;
}

static qv_chunk chunk_of(const qv_node *node) {
    qv_chunk chunk = {node->place, node->style == QV_STYLE_BLOCK};
    if (!chunk.own_lines) {
        chunk.start.column += node->style == QV_STYLE_QUOTED;
        return chunk;
    }
    chunk.start.line++;
    chunk.start.column = node->indent + 1;
    return chunk;
}

static qv_code compile_node(qv_game *game, const qv_node *node, piece code) {
    code.text = qv_node_verbatim(node, "Lua", &game->faults);
    code.length = node->length;
    code.chunk = chunk_of(node);
    return code.text ? compile(game->lua, &code) : 0;
}

qv_code qv_compile_rule(qv_game *game, const qv_node *node, const char *parameters) {
    return compile_node(game, node, (piece){.parameters = parameters});
}

qv_code qv_compile_override(qv_game *game, const qv_node *node, qv_code replaced) {
    return compile_node(game, node,
                        (piece){.parameters = "self, other",
                                .overrides = true,

                                .replaced = replaced});
}

void qv_check_drawing(qv_game *game, const qv_node *node) {
    qv_chunk chunk = chunk_of(node);
    qv_inspect_drawing(game, &chunk, node->text);
}

qv_code qv_compile_expression(qv_game *game, const qv_node *node, const char *parameters) {
    return compile_node(game, node, (piece){.parameters = parameters, .is_expression = true});
}

qv_code qv_compile_part(qv_game *game, const qv_node *node, size_t offset, size_t length,
                        const char *parameters) {
    qv_chunk chunk = chunk_of(node);
    int first_column = chunk.start.column;
    for (size_t i = 0; i < offset; i++) {
        bool new_line = chunk.own_lines && node->text[i] == '\n';
        chunk.start.line += new_line;
        chunk.start.column =
            new_line ? first_column : chunk.start.column + !qv_utf8_continues(node->text[i]);
    }
    chunk.own_lines = false;
    return compile(game->lua, &(piece){chunk, node->text + offset, length, parameters, true});
}

qv_code qv_compile_file(lua_State *lua, const qv_source *source) {
    return compile(lua, &(piece){{{source, 1, 1}, true}, source->text, source->length, "..."});
}

// Calls the function that lies under its arguments.
static bool call_function(qv_game *game, int arguments, int results) {
    lua_State *lua = game->lua;
    int base = lua_gettop(lua) - arguments;
    int status = LUA_ERRRUN;
    if (game->faults.count == 0) {
        lua_pushcfunction(lua, qv_lua_report_handler);
        lua_insert(lua, base);
        qv_rule_begin(game);
        status = lua_pcall(lua, arguments, results, base);
        qv_rule_end(game);
        lua_remove(lua, base);
        if (status == LUA_ERRMEM || status == LUA_ERRERR) {
            qv_lua_report(lua, status);
        }
    }
    if (status != LUA_OK) {
        lua_settop(lua, base - 1);
        lua_settop(lua, base - 1 + results);
    }
    return status == LUA_OK;
}

bool qv_code_call(qv_game *game, qv_code code, int arguments, int results) {
    if (!code) {
        lua_pop(game->lua, arguments);
        lua_settop(game->lua, lua_gettop(game->lua) + results);
        return true;
    }
    lua_rawgeti(game->lua, LUA_REGISTRYINDEX, code);
    lua_insert(game->lua, -arguments - 1);
    return call_function(game, arguments, results);
}
