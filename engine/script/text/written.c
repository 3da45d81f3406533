#include "script/text/written.h"

#include "script/lua/runtime.h"

#include <quarterview/ui/text.h>
#include <string.h>

bool qv_has_markup(const char *text) {
    const char *brace = strchr(text, '{');
    return (brace && strchr(brace, '}')) || strstr(text, "[/]");
}

static bool is_filled_in(const char *text) {
    return qv_has_markup(text) || strstr(text, "{{") || strstr(text, "}}") || strstr(text, "[[");
}

void qv_written_add_translated(lua_State *lua, const char *words, const char *translation) {
    if (is_filled_in(words) || is_filled_in(translation)) {
        qv_lua_push_registered(lua, QV_WRITTEN_WORDS);
        lua_pushboolean(lua, true);
        lua_setfield(lua, -2, words);
        lua_pop(lua, 1);
    }
}

void qv_written_add(lua_State *lua, const char *text) {
    qv_written_add_translated(lua, text, "");
}

bool qv_written_has(lua_State *lua, const char *text) {
    qv_lua_push_registered(lua, QV_WRITTEN_WORDS);
    bool has = lua_getfield(lua, -1, text) != LUA_TNIL;
    lua_pop(lua, 2);
    return has;
}

void qv_push_typed(lua_State *lua, const char *typed) {
    lua_pushfstring(lua, "%s%s", typed, qv_written_has(lua, typed) ? QV_SPAN_END : "");
}

size_t qv_typed_length(const char *text) {
    size_t length = strlen(text);
    return length - (length > 0 && text[length - 1] == *QV_SPAN_END);
}
