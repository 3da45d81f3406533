// Braces and colours work only in words that are written whole in the game's files. Whatever a
// player types or a rule joins together is shown as it is, so it never needs escaping.
#pragma once
#include <lua.h>
#include <quarterview/base/language.h>

// Notes a text from the game's files that rules can get hold of.
void qv_written_add(lua_State *lua, const char *text);
// The same for words that have a translation, since either may have the braces.
void qv_written_add_translated(lua_State *lua, const char *words, const char *translation);
// Whether the text is one of those, and has braces or colours.
bool qv_written_has(lua_State *lua, const char *text);

// Pushes what a player has typed. If it is, letter for letter, such written words, it gains an
// unseen character that tells it from them.
void qv_push_typed(lua_State *lua, const char *typed);
// The length of a text, less that character.
size_t qv_typed_length(const char *text);

// Whether it has a pair of braces, or ends a colour.
bool qv_has_markup(const char *text);
