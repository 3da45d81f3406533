#include "script/load/load.h"
#include "script/lua/vector.h"
#include "script/text/text_module.h"
#include "script/text/written.h"

#include <SDL_stdinc.h>
#include <lauxlib.h>
#include <string.h>

constexpr int MOST_BYTES = 100000;

// The brace that closes the one at `open`, past Lua's own tables and strings; nullptr if there is
// none.
static const char *closing_brace(const char *open) {
    int depth = 0;
    char quote = 0;
    for (const char *at = open; *at; at++) {
        if (quote) {
            quote = *at == quote ? 0 : quote;
            at += *at == '\\' && at[1];
        } else if (*at == '"' || *at == '\'') {
            quote = *at;
        } else if (*at == '{' || *at == '}') {
            depth += *at == '{' ? 1 : -1;
            if (depth == 0) {
                return at;
            }
        }
    }
    return nullptr;
}

static bool is_lone_name(const char *source) {
    const char *at = source;
    while (SDL_isalpha((unsigned char)*at) || *at == '_' ||
           (at > source && SDL_isdigit((unsigned char)*at))) {
        at++;
    }
    return at > source && !*at;
}

bool qv_has_braces(const qv_node *node) {
    QV_EACH(item, node) {
        if (qv_has_braces(item)) {
            return true;
        }
    }
    return strchr(node->text, '{') != nullptr;
}

// `source` is a terminated copy of what follows `open`.
static qv_code code_of(qv_game *game, const qv_node *node, const char *open, const char *source) {
    qv_name_table *braces = &qv_text_data(game)->braces;
    const qv_code *known = qv_name_find(braces, source);
    if (known) {
        return *known;
    }
    qv_code code =
        qv_compile_part(game, node, (size_t)(open + 1 - node->text), strlen(source), "item, index");
    if (code) {
        qv_code *kept = QV_GAME_NEW(game, qv_code, 1);
        *kept = code;
        qv_game_name(game, braces, qv_game_print(game, "%s", source), kept);
    }
    return code;
}

void qv_braces_compile(qv_game *game, const qv_node *node, bool may_be_named) {
    QV_EACH(item, node) {
        qv_braces_compile(game, item, may_be_named);
    }
    for (const char *open = node->text; (open = strchr(open, '{')); open++) {
        const char *close = open[1] == '{' ? open + 1 : closing_brace(open);
        if (!close) {
            qv_fault(&game->faults, node->place, "a { is never closed");
            qv_fault_hint(&game->faults, "write {{ for a plain brace");
            return;
        }
        const char *source = lua_pushlstring(game->lua, open + 1, (size_t)(close - open - 1));
        if (open[1] != '{' && !(may_be_named && is_lone_name(source))) {
            code_of(game, node, open, source);
        }
        lua_pop(game->lua, 1);
        open = close;
    }
}

static void push_hole(lua_State *lua, const qv_node *node, const char *open, const char *close,
                      qv_brace_scope scope) {
    luaL_checkstack(lua, 5, "braces");
    const char *source = lua_pushlstring(lua, open + 1, (size_t)(close - open - 1));
    if (!scope.named || lua_getfield(lua, scope.named, source) == LUA_TNIL) {
        lua_pop(lua, scope.named != 0);
        qv_code code = code_of(qv_game_of(lua), node, open, source);
        if (!code) {
            luaL_error(lua, "{%s} cannot be filled in; write {{ for a plain brace", source);
        }
        qv_look_up(lua, code, scope.item);
    }
    lua_remove(lua, -2);
}

void qv_look_up(lua_State *lua, qv_code code, int item) {
    lua_rawgeti(lua, LUA_REGISTRYINDEX, code);
    if (item) {
        lua_pushvalue(lua, item);
        lua_pushvalue(lua, item + 1);
    }
    qv_game *game = qv_game_of(lua);
    qv_rule_begin(game);
    qv_guard outer = qv_guard_begin(game, true);
    int status = lua_pcall(lua, item ? 2 : 0, 1, 0);
    qv_guard_end(game, outer);
    qv_rule_end(game);
    if (status != LUA_OK) {
        qv_lua_pass_on_limit(lua, status);
        lua_error(lua);
    }
}

const char *qv_lua_as_words(lua_State *lua) {
    int type = lua_type(lua, -1);
    if (type == LUA_TNUMBER && !lua_isinteger(lua, -1)) {
        qv_lua_push_rounded(lua, lua_tonumber(lua, -1));
        lua_remove(lua, -2);
    }
    if (type == LUA_TNIL) {
        lua_pushliteral(lua, "");
    } else {
        qv_lua_push_text(lua, -1, nullptr);
    }
    lua_remove(lua, -2);
    return lua_tostring(lua, -1);
}

typedef struct filling {
    luaL_Buffer text;
    const char *last_end; // the last "[/]", before which a colour must start; or nullptr
    int open_spans;
} filling;

// The length of the colour's name in "[gold]"; 0 if it is none.
static size_t color_name_length(const char *bracket) {
    char name[24];
    for (size_t length = 0; length < sizeof name && bracket[length + 1]; length++) {
        name[length] = bracket[length + 1] == ']' ? '\0' : bracket[length + 1];
        if (!name[length]) {
            return qv_color_parse(name, &(qv_color){}) ? length : 0;
        }
    }
    return 0;
}

void qv_colors_check(qv_game *game, const qv_node *words) {
    const char *unknown = nullptr;
    int open_spans = 0;
    for (const char *at = words->text; at && *at; at = at ? at + 1 : nullptr) {
        if ((*at == '{' || *at == '[') && at[1] == *at) {
            at++;
        } else if (*at == '{') {
            at = closing_brace(at);
        } else if (*at == '[' && at[1] != '/') {
            bool is_color = color_name_length(at) > 0;
            open_spans += is_color;
            unknown = is_color ? unknown : at + 1;
        } else if (*at == '[' && color_name_length(at + 1) > 0) {
            qv_fault(&game->faults, words->place, "a colour ends with [/], which takes no name");
            return;
        } else if (*at == '[' && at[2] == ']' && --open_spans < 0 && unknown) {
            qv_fault(&game->faults, words->place, "\"%.*s\" is not a colour",
                     (int)strcspn(unknown, "]"), unknown);
            qv_fault_hint(&game->faults, "write [[ for a plain bracket");
            return;
        }
    }
}

// Adds what a bracket in words stands for, and returns what follows that.
static const char *add_bracket(filling *out, const char *at) {
    if (out->open_spans > 0 && strncmp(at, "[/]", 3) == 0) {
        out->open_spans--;
        luaL_addstring(&out->text, QV_SPAN_END);
        return at + 3;
    }
    size_t length = out->last_end && at < out->last_end ? color_name_length(at) : 0;
    if (length == 0) {
        luaL_addchar(&out->text, '[');
        return at + 1 + (at[1] == '[');
    }
    out->open_spans++;
    luaL_addstring(&out->text, QV_SPAN_MARK);
    luaL_addlstring(&out->text, at + 1, length);
    luaL_addstring(&out->text, QV_SPAN_MARK);
    return at + length + 2;
}

static const char *checked_top(lua_State *lua, qv_place place) {
    if (lua_rawlen(lua, -1) > MOST_BYTES) {
        static const qv_error too_long = {"these words are past the limit of 100,000 bytes"};
        qv_fault(&qv_game_of(lua)->faults, place, "%s", too_long.message);
        qv_lua_fail(lua, &too_long);
    }
    return lua_tostring(lua, -1);
}

static const char *fill(lua_State *lua, const qv_node *node, qv_brace_scope scope, bool is_words) {
    filling out;
    out.last_end = nullptr;
    out.open_spans = 0;
    for (const char *end = node->text; (end = strstr(end, "[/]")); end++) {
        out.last_end = end;
    }
    luaL_buffinit(lua, &out.text);
    for (const char *at = node->text; *at;) {
        bool doubled = (*at == '{' || *at == '}') && at[1] == *at;
        const char *close = *at == '{' && !doubled ? closing_brace(at) : nullptr;
        if (close) {
            push_hole(lua, node, at, close, scope);
            qv_lua_as_words(lua);
            luaL_addvalue(&out.text);
            at = close + 1;
        } else if (*at == '[' && is_words) {
            at = add_bracket(&out, at);
        } else {
            luaL_addchar(&out.text, *at);
            at += 1 + doubled;
        }
    }
    for (; out.open_spans > 0; out.open_spans--) {
        luaL_addstring(&out.text, QV_SPAN_END);
    }
    luaL_pushresult(&out.text);
    return checked_top(lua, node->place);
}

const char *qv_braces_fill(lua_State *lua, const qv_node *node, qv_brace_scope scope) {
    return fill(lua, node, scope, false);
}

void qv_braces_push_value(lua_State *lua, const qv_node *node, qv_brace_scope scope) {
    const char *text = node->text;
    const char *close = text[0] == '{' && text[1] != '{' ? closing_brace(text) : nullptr;
    if (close && !close[1]) {
        push_hole(lua, node, text, close, scope);
    } else {
        qv_braces_fill(lua, node, scope);
    }
}

const char *qv_words_push(lua_State *lua, const qv_node *words, qv_brace_scope scope) {
    qv_node translated = qv_node_at(words->place, qv_translate(qv_game_of(lua), words->text));
    return fill(lua, &translated, scope, true);
}

const char *qv_lua_words(lua_State *lua, int index, int named) {
    lua_pushvalue(lua, index);
    qv_node words = qv_node_at(qv_lua_caller(lua), qv_lua_as_words(lua));
    if (qv_written_has(lua, words.text) ||
        qv_translate(qv_game_of(lua), words.text) != words.text) {
        qv_words_push(lua, &words, (qv_brace_scope){.named = named});
        lua_remove(lua, -2);
    }
    return checked_top(lua, words.place);
}
