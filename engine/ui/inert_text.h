// What a player types must never act as markup or a template, even after a rule has joined it to
// other text. So typed brackets are kept as their full-width twins, and drawn as the plain ones.
#pragma once
#include <quarterview/base/language.h>

enum { QV_TO_FULL_WIDTH = 0xFF01 - '!' };

static inline bool qv_is_bracket(uint32_t character) {
    return character == '[' || character == ']' || character == '{' || character == '}';
}

static inline uint32_t qv_inert_character(uint32_t character) {
    return qv_is_bracket(character) ? character + QV_TO_FULL_WIDTH : character;
}

static inline uint32_t qv_shown_character(uint32_t character) {
    return qv_is_bracket(character - QV_TO_FULL_WIDTH) ? character - QV_TO_FULL_WIDTH : character;
}
