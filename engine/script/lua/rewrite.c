#include "script/lua/rewrite.h"

#include "script/lua/tokens.h"

#include <lauxlib.h>

typedef struct rewriter {
    lua_State *lua;
    const char *code;
    int insertions; // a table on the stack: by a token's offset, the text that goes before it
    qv_token token;
    bool self_is_owner;
} rewriter;

// A name or a parenthesis, with all the fields, keys and calls that follow it.
typedef struct chain {
    const char *start;
    const char
        *last_key;  // the dot or bracket of what ends it; nullptr unless that is a field or key
    qv_token table; // the token before that
} chain;

// Pops the text.
static void insert(const rewriter *in, const char *before) {
    lua_rawseti(in->lua, in->insertions, before - in->code);
}

// Lua's own ^ goes to the C library, whose last bits differ between systems. `a ^ b` becomes
// `a ^ _POWER ^ b`, which has the same precedence and calls ours. Lua squares by multiplying.
static void replace_powers(const rewriter *in) {
    for (qv_token token = in->token; token.kind != QV_TOKEN_END; token = qv_token_after(token)) {
        if (!qv_token_is(token, "^")) {
            continue;
        }
        qv_token exponent = qv_token_after(token);
        if (!qv_token_is(exponent, "2") || qv_token_is(qv_token_after(exponent), "^")) {
            lua_pushliteral(in->lua, "^_POWER");
            insert(in, token.text);
        }
    }
}

// `a.b.c = 1` becomes `_WRITE(a.b, "b").c = 1`.
static void guard_write(const rewriter *in, chain target) {
    lua_pushliteral(in->lua, " _WRITE(");
    insert(in, target.start);
    bool named = target.table.kind == QV_TOKEN_NAME;
    lua_pushlstring(in->lua, target.table.text, target.table.length);
    lua_pushfstring(in->lua, named ? ", '%s')" : ")", lua_tostring(in->lua, -1));
    insert(in, target.last_key);
    lua_pop(in->lua, 1);
}

// Returns the token that it passes.
static qv_token advance(rewriter *in) {
    qv_token passed = in->token;
    in->token = qv_token_after(passed);
    return passed;
}

static bool skip(rewriter *in, const char *text) {
    bool found = qv_token_is(in->token, text);
    if (found) {
        advance(in);
    }
    return found;
}

static qv_token scan_enclosed(rewriter *in, bool holds_statements);

static chain scan_chain(rewriter *in) {
    chain found = {in->token.text};
    qv_token last = skip(in, "(") ? scan_enclosed(in, false) : advance(in);
    while (in->token.kind == QV_TOKEN_TEXT || qv_token_is_among(in->token, ". : [ ( {")) {
        qv_token sign = advance(in);
        found.last_key = qv_token_is_among(sign, ". [") ? sign.text : nullptr;
        found.table = last;
        last = sign.kind == QV_TOKEN_TEXT       ? sign
               : qv_token_is_among(sign, ". :") ? advance(in)
                                                : scan_enclosed(in, false);
    }
    return found;
}

static bool starts_chain(qv_token token) {
    return token.kind == QV_TOKEN_NAME ? !qv_token_is_keyword(token) : qv_token_is(token, "(");
}

// Chains with commas between them are what an assignment assigns to, if = follows the last.
static void scan_list(rewriter *in, bool may_assign) {
    int top = lua_gettop(in->lua);
    do {
        chain found = scan_chain(in);
        bool of_owner = in->self_is_owner && found.table.text == found.start &&
                        qv_token_is(found.table, "self");
        if (may_assign && found.last_key && !of_owner) {
            luaL_checkstack(in->lua, LUA_MINSTACK, "a long list");
            *(chain *)lua_newuserdatauv(in->lua, sizeof found, 0) = found;
        }
    } while (skip(in, ",") && starts_chain(in->token));
    for (int i = top + 1; qv_token_is(in->token, "=") && i <= lua_gettop(in->lua); i++) {
        guard_write(in, *(const chain *)lua_touserdata(in->lua, i));
    }
    lua_settop(in->lua, top);
}

// The names after these are no chains, though a parenthesis may follow them.
static void skip_declared(rewriter *in, qv_token keyword) {
    if (qv_token_is(keyword, "function")) {
        while (!qv_token_is(advance(in), ")")) {
        }
    } else if (qv_token_is_among(keyword, "local goto") && starts_chain(in->token)) {
        do {
            advance(in);
        } while (skip(in, ","));
    }
}

// Goes past the end of the block or brackets that have just been opened, and returns that.
static qv_token scan_enclosed(rewriter *in, bool holds_statements) {
    while (in->token.kind != QV_TOKEN_END && !qv_token_is_among(in->token, ") ] } end until")) {
        if (starts_chain(in->token)) {
            scan_list(in, holds_statements);
            continue;
        }
        qv_token token = advance(in);
        skip_declared(in, token);
        if (qv_token_is_among(token, "{ [ function do if repeat")) {
            scan_enclosed(in, token.kind == QV_TOKEN_NAME);
        }
    }
    return advance(in);
}

const char *qv_push_rewritten(lua_State *lua, const char *code, bool self_is_owner) {
    lua_newtable(lua);
    rewriter in = {lua, code, lua_gettop(lua), qv_token_first(code), self_is_owner};
    replace_powers(&in);
    scan_enclosed(&in, true);
    luaL_Buffer whole;
    luaL_buffinit(lua, &whole);
    const char *copied = code;
    for (qv_token token = qv_token_first(code); token.kind != QV_TOKEN_END;
         token = qv_token_after(token)) {
        luaL_addlstring(&whole, copied, (size_t)(token.text - copied));
        copied = token.text;
        if (lua_rawgeti(lua, in.insertions, token.text - code) == LUA_TSTRING) {
            luaL_addvalue(&whole);
        } else {
            lua_pop(lua, 1);
        }
    }
    luaL_addstring(&whole, copied);
    luaL_pushresult(&whole);
    lua_remove(lua, -2);
    return lua_tostring(lua, -1);
}
