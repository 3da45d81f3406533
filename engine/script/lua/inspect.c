#include "script/lua/inspect.h"

#include "base/utf8.h"
#include "script/load/load.h"
#include "script/lua/tokens.h"
#include "script/text/written.h"

#include <SDL_stdinc.h>
#include <lauxlib.h>
#include <string.h>

constexpr int NAMES_PER_TRIAL = 150; // a function has at most 200 locals

constexpr int LONGEST_COUNTED = 400;

typedef struct inspection {
    qv_game *game;
    lua_State *lua;
    const qv_chunk *chunk;
    const char *code;
    int globals, bare_names; // tables on the stack
} inspection;

static qv_place place_of(const inspection *in, qv_token token) {
    // On a very long line, bytes will do for characters.
    int column = (int)SDL_max(token.text - token.line_start - LONGEST_COUNTED, 0);
    for (const char *at = token.line_start + column; at < token.text; at++) {
        column += !qv_utf8_continues(*at);
    }
    return qv_chunk_place(in->chunk, token.line, column);
}

static const char *push_token(lua_State *lua, qv_token token) {
    return lua_pushlstring(lua, token.text, token.length);
}

static bool has_key(lua_State *lua, int table, qv_token token) {
    push_token(lua, token);
    bool has = lua_rawget(lua, table) != LUA_TNIL;
    lua_pop(lua, 1);
    return has;
}

// The next name that is not a field, a method, a table's key or a keyword.
static qv_token next_variable(qv_token token) {
    for (bool is_field = false; token.kind != QV_TOKEN_END; token = qv_token_after(token)) {
        if (token.kind == QV_TOKEN_NAME && !is_field && !qv_token_is_keyword(token) &&
            !qv_token_is_key(token)) {
            break;
        }
        is_field = qv_token_is(token, ".") || qv_token_is(token, ":");
    }
    return token;
}

#define EACH_VARIABLE(token, code)                                                                 \
    for (qv_token token = next_variable(qv_token_first(code)); /* NOLINT(*-macro-parentheses) */   \
         (token).kind != QV_TOKEN_END; (token) = next_variable(qv_token_after(token)))

static void offer_keys(lua_State *lua, int table, qv_guess *guess) {
    lua_Integer count = qv_lua_push_keys(lua, table);
    for (lua_Integer i = 1; i <= count; i++) {
        if (lua_rawgeti(lua, -1, i) == LUA_TSTRING) {
            qv_guess_offer(guess, lua_tostring(lua, -1));
        }
        lua_pop(lua, 1);
    }
    lua_pop(lua, 1);
}

static void fault_global(const inspection *in, const char *name) {
    qv_token token = next_variable(qv_token_first(in->code));
    while (token.kind != QV_TOKEN_END && !qv_token_is(token, name)) {
        token = next_variable(qv_token_after(token));
    }
    qv_faults *faults = &in->game->faults;
    qv_guess guess = {.word = name};
    offer_keys(in->lua, in->globals, &guess);

    qv_fault(faults, place_of(in, token), "unknown global \"%s\"", name);
    if (qv_node_get(qv_game_key(in->game, "vars"), name)) {
        qv_fault_hint(faults, "did you mean \"game.%s\"?", name);
    } else if (guess.best) {
        qv_fault_guess(faults, &guess);
    } else {
        qv_fault_hint(faults, "make it `local`, or declare it under `vars` and write game.%s",
                      name);
    }
}

// Lua's own compiler knows the scopes: declared as locals around the code, the names that would
// have been globals come back as its upvalues, and any others as _ENV. Pushes that function.
static bool push_trial(const inspection *in, int names, lua_Integer first, lua_Integer last,
                       const char *opening) {
    lua_State *lua = in->lua;
    luaL_Buffer trial;
    luaL_buffinit(lua, &trial);
    for (lua_Integer i = first; i <= last; i++) {
        luaL_addstring(&trial, i == first ? "local " : ", ");
        lua_rawgeti(lua, names, i);
        luaL_addvalue(&trial);
    }
    luaL_addstring(&trial, opening);
    luaL_addstring(&trial, in->code);
    luaL_addstring(&trial, "\nend");
    luaL_pushresult(&trial);
    if (luaL_loadbufferx(lua, lua_tostring(lua, -1), lua_rawlen(lua, -1), "=", "t") != LUA_OK) {
        return false;
    }
    lua_call(lua, 0, 1);
    return true;
}

static void try_names(const inspection *in, int names, lua_Integer first, lua_Integer last,
                      const char *opening) {
    int top = lua_gettop(in->lua);
    bool compiled = push_trial(in, names, first, last, opening);
    const char *name;
    for (int i = 1; compiled && (name = lua_getupvalue(in->lua, -1, i)); i++) {
        lua_pop(in->lua, 1);
        if (strcmp(name, "_ENV") != 0) {
            fault_global(in, name);
        }
    }
    lua_settop(in->lua, top);
}

// One trial clears a long piece of code, where its own names would need many.
static bool needs_only(const inspection *in, int known, const char *opening) {
    int top = lua_gettop(in->lua);
    bool only = push_trial(in, known, 1, (lua_Integer)lua_rawlen(in->lua, known), opening);
    const char *name;
    for (int i = 1; only && (name = lua_getupvalue(in->lua, -1, i)); i++) {
        lua_pop(in->lua, 1);
        only = strcmp(name, "_ENV") != 0;
    }
    lua_settop(in->lua, top);
    return only;
}

static void check_globals(const inspection *in, const char *opening) {
    lua_State *lua = in->lua;
    lua_newtable(lua);
    lua_newtable(lua);
    int known = lua_gettop(lua) - 1; // each is both a list and a set of names
    int unknown = known + 1;
    EACH_VARIABLE(token, in->code) {
        int names = has_key(lua, in->globals, token) ? known : unknown;
        if (!has_key(lua, names, token) && !qv_token_is(token, "_ENV")) {
            push_token(lua, token);
            lua_pushvalue(lua, -1);
            lua_rawseti(lua, names, (lua_Integer)lua_rawlen(lua, names) + 1);
            lua_pushboolean(lua, true);
            lua_rawset(lua, names);
        }
    }
    lua_Integer count = (lua_Integer)lua_rawlen(lua, unknown);
    if (count <= NAMES_PER_TRIAL || !needs_only(in, known, opening)) {
        for (lua_Integer first = 1; first <= count; first += NAMES_PER_TRIAL) {
            try_names(in, unknown, first, SDL_min(first + NAMES_PER_TRIAL - 1, count), opening);
        }
    }
    lua_pop(lua, 2);
}

// A global that the code also writes with no dot after it may be hidden by a local of that name.
static void note_bare_names(const inspection *in) {
    qv_token before = {};
    for (qv_token token = qv_token_first(in->code), after; token.kind != QV_TOKEN_END;
         before = token, token = after) {
        after = qv_token_after(token);
        bool declared =
            before.text && (qv_token_is(before, "local") || qv_token_is(before, "function"));
        bool used_whole = !qv_token_is(after, ".") && !qv_token_is(after, "(") &&
                          after.kind != QV_TOKEN_TEXT && !(before.text && qv_token_is(before, "."));
        if (token.kind == QV_TOKEN_NAME && !qv_token_is_key(token) &&
            (declared || (used_whole && has_key(in->lua, in->globals, token)))) {
            push_token(in->lua, token);
            lua_pushboolean(in->lua, true);
            lua_rawset(in->lua, in->bare_names);
        }
    }
}

static void check_field(const inspection *in, qv_token table, qv_token field) {
    lua_State *lua = in->lua;
    int top = lua_gettop(lua);
    const char *table_name = push_token(lua, table);
    lua_pushvalue(lua, -1);
    if (lua_rawget(lua, in->globals) == LUA_TTABLE) {
        if (luaL_getmetafield(lua, -1, "__declared") != LUA_TTABLE) {
            lua_pushvalue(lua, top + 2);
        }
        int fields = lua_gettop(lua);
        if (!has_key(lua, fields, field)) {
            qv_guess guess = {.word = push_token(lua, field)};
            offer_keys(lua, fields, &guess);
            qv_fault(&in->game->faults, place_of(in, field), "%s.%s is not declared", table_name,
                     guess.word);
            qv_fault_guess(&in->game->faults, &guess);
        }
    }
    lua_settop(lua, top);
}

// Pushes what a literal stands for.
static const char *push_literal(lua_State *lua, qv_token token) {
    lua_pushliteral(lua, "return ");
    push_token(lua, token);
    lua_concat(lua, 2);
    if (luaL_loadbufferx(lua, lua_tostring(lua, -1), lua_rawlen(lua, -1), "=", "t") == LUA_OK) {
        lua_call(lua, 0, 1);
    }
    lua_remove(lua, -2);
    return lua_tostring(lua, -1);
}

static void tell_modules(const inspection *in, qv_token name, qv_token literal, const qv_token *key,
                         bool joined) {
    int top = lua_gettop(in->lua);
    qv_call call = {.place = place_of(in, literal), .lua = in->lua};
    call.function = push_token(in->lua, name);
    call.text = push_literal(in->lua, literal);
    call.key = key ? push_token(in->lua, *key) : nullptr;
    for (const qv_module *const *module = qv_modules; *module; module++) {
        void (*see)(qv_game *, const qv_call *) =
            joined ? (*module)->see_joined : (*module)->see_call;
        if (see) {
            see(in->game, &call);
        }
    }
    lua_settop(in->lua, top);
}

// `name` runs from the function's first name to its last, as in "menu.open".
static void see_call(const inspection *in, qv_token name, qv_token open) {
    if (open.kind == QV_TOKEN_TEXT) {
        tell_modules(in, name, open, nullptr, false);
    }
    qv_token two_before = open;
    qv_token before = open;
    for (int depth = qv_token_is(open, "("); depth > 0 && before.kind != QV_TOKEN_END;) {
        qv_token token = qv_token_after(before);
        depth += qv_token_is_among(token, "( [") - qv_token_is_among(token, ") ]");
        // A function's body has calls of its own, which are seen in their turn.
        depth = qv_token_is(token, "function") ? 0 : depth;
        if (token.kind == QV_TOKEN_TEXT && depth == 1 && qv_token_is_among(before, "( , { =") &&
            qv_token_is_among(qv_token_after(token), ") , }")) {
            qv_token key = qv_token_is(before, "=") ? two_before : (qv_token){.text = ""};
            tell_modules(in, name, token, before.text == open.text ? nullptr : &key, false);
        } else if (token.kind == QV_TOKEN_TEXT && depth == 1 &&
                   (qv_token_is(before, "..") || qv_token_is(qv_token_after(token), ".."))) {
            tell_modules(in, name, token, nullptr, true);
        }
        two_before = before;
        before = token;
    }
}

static void check_uses(const inspection *in) {
    EACH_VARIABLE(token, in->code) {
        if (has_key(in->lua, in->bare_names, token) || !has_key(in->lua, in->globals, token)) {
            continue;
        }
        qv_token name = token;
        qv_token after = qv_token_after(token);
        if (qv_token_is(after, ".")) {
            qv_token field = qv_token_after(after);
            check_field(in, token, field);
            name.length = (size_t)(field.text - token.text) + field.length;
            after = qv_token_after(field);
        }
        see_call(in, name, after);
    }
}

static void note_literal(const inspection *in, qv_token token) {
    // Rules may give objects names and tags that the rest of the files never mention.
    if (token.length >= 2 && token.length < 64) {
        const char *label = qv_game_print(in->game, "%.*s", (int)token.length - 2, token.text + 1);
        qv_game_name(in->game, &in->game->catalog.labels, label, label);
    }
    // One that is only compared with is nobody's words.
    if (!qv_token_is_compared(token)) {
        qv_written_add(in->lua, push_literal(in->lua, token));
        lua_pop(in->lua, 1);
    }
}

// setmetatable refuses these too, but a metatable can gain them afterwards.
static void check_weakness(const inspection *in, qv_token token) {
    if (qv_token_is(token, "__mode") || qv_token_is(token, "__gc")) {
        qv_fault(&in->game->faults, place_of(in, token),
                 "rules cannot use %.*s: it would make the game depend on when memory is collected",
                 (int)token.length, token.text);
    }
}

// Passes over `.name` and `[key]`, and counts them.
static qv_token skip_fields(qv_token token, int *count) {
    for (*count = 0; qv_token_is_among(token, ". ["); ++*count) {
        int depth = qv_token_is(token, "[");
        do {
            token = qv_token_after(token);
            depth += qv_token_is(token, "[") - qv_token_is(token, "]");
        } while (depth > 0 && token.kind != QV_TOKEN_END);
        token = qv_token_after(token);
    }
    return token;
}

static bool holds_variables(qv_token token) {
    return qv_token_is_among(token, "game profile scene self");
}

// As in `game.bag[1] = 2` and `table.insert(game.bag, 2)`.
static bool changes_variable(qv_token token) {
    int fields;
    qv_token after = skip_fields(qv_token_after(token), &fields);
    if (!qv_token_is(token, "table")) {
        return holds_variables(token) && fields > 1 && qv_token_is(after, "=");
    }
    qv_token function = qv_token_after(qv_token_after(token));
    return qv_token_is(after, "(") && holds_variables(qv_token_after(after)) &&
           qv_token_is_among(function, "insert remove sort");
}

void qv_inspect_drawing(qv_game *game, const qv_chunk *chunk, const char *code) {
    inspection in = {game, game->lua, chunk, code};
    EACH_VARIABLE(token, code) {
        if (changes_variable(token)) {
            qv_fault(&game->faults, place_of(&in, token), "a `draw` rule cannot change the game");
            qv_fault_hint(&game->faults,
                          "it runs as often as the screen allows; do this in `tick`");
        }
    }
}

void qv_inspect_code(qv_game *game, lua_State *lua, const qv_chunk *chunk, const char *code,
                     const char *opening) {
    luaL_checkstack(lua, LUA_MINSTACK, "files that require one another");
    int top = lua_gettop(lua);
    lua_pushglobaltable(lua);
    lua_newtable(lua);
    inspection in = {game, lua, chunk, code, top + 1, top + 2};
    note_bare_names(&in);
    check_globals(&in, opening);
    check_uses(&in);
    for (qv_token token = qv_token_first(code); token.kind != QV_TOKEN_END;
         token = qv_token_after(token)) {
        if (token.kind == QV_TOKEN_TEXT) {
            note_literal(&in, token);
        } else {
            check_weakness(&in, token);
        }
    }
    lua_settop(lua, top);
}
