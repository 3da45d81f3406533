// A game's fonts, its languages, and the braces in its words.
#pragma once
#include "script/game.h"

#include <quarterview/ui/text.h>

typedef struct qv_language {
    const char *code, *name;
    const qv_node *strings; // nullptr if it has none
    qv_name_table by_original;
} qv_language;

typedef struct qv_game_text {
    qv_font *font; // the default
    qv_name_table fonts;
    qv_language *languages;
    int language_count, language;
    qv_name_table braces;     // compiled, by their Lua
    QV_ARRAY(qv_node) spoken; // the words that rules quote, to check once all is loaded
    bool loaded;
    qv_text drawn;
} qv_game_text;

extern const qv_module qv_text_module;
extern const qv_key qv_font_keys[], qv_language_keys[];

static inline qv_game_text *qv_text_data(const qv_game *game) {
    return qv_game_data(game, &qv_text_module);
}

// nullptr, with a message, for an unknown name.
qv_font *qv_font_named(const qv_game *game, const char *name, qv_error *error);

// languages.c

void qv_languages_load(qv_game *game, qv_game_text *text);
// The one with this code, or else with this code less its region; -1 if there is none.
int qv_language_index(const qv_game_text *text, const char *code);
// In the current language, or else the first, or else as it is.
const char *qv_translate(const qv_game *game, const char *words);
// For `qv check`, reports what is not translated or cannot be drawn. `font` may be nullptr.
void qv_words_check(qv_game *game, const qv_node *words, qv_font *font);

// Reads words for the player, compiles their braces and checks them. nullptr after a fault.
const qv_node *qv_words_load(qv_game *game, const qv_node *words, qv_font *font);

// own_words.c: the words that the engine shows by itself.

bool qv_is_own_word(const char *english);
// The argument itself unless the engine has a translation.
const char *qv_own_word(const qv_game *game, const char *english);

// braces.c

// Places on the stack of what braces can see; 0 for nothing.
typedef struct qv_brace_scope {
    int item;  // `index` is the next
    int named; // a table of values by name
} qv_brace_scope;

bool qv_has_braces(const qv_node *node);
// A lone name is left for later if `may_be_named`, as the rule that shows it may give it a value.
void qv_braces_compile(qv_game *game, const qv_node *node, bool may_be_named);
// Reports a misspelt colour, or a named end, either of which would show as it is written.
void qv_colors_check(qv_game *game, const qv_node *words);
// Pushes the text with its braces filled in.
const char *qv_braces_fill(lua_State *lua, const qv_node *node, qv_brace_scope scope);
// The same, but text that is one pair of braces gives its value, of whatever type.
void qv_braces_push_value(lua_State *lua, const qv_node *node, qv_brace_scope scope);
// Translates first, and turns colours into spans.
const char *qv_words_push(lua_State *lua, const qv_node *words, qv_brace_scope scope);
// Replaces the value on top of the stack with how it reads in words.
const char *qv_lua_as_words(lua_State *lua);
// Pushes the value of an expression of `item` and `index`, which may read the game but not change
// it.
void qv_look_up(lua_State *lua, qv_code code, int item);

// Pushes a function's argument as words: translated and filled in if the game's files have them,
// and otherwise as they are. `named` is as in a scope.
const char *qv_lua_words(lua_State *lua, int index, int named);
