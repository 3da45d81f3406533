// What a player types must never act as markup or a template, even after a rule has joined it to
// other text. So typed brackets are kept as their full-width twins, and drawn as the plain ones.
#pragma once
#include <quarterview/base/language.h>

// NULL for a character that can stay as it is.
static inline const char *qv_inert_form(uint32_t character) {
    switch (character) {
    case '[':
        return "［";
    case ']':
        return "］";
    case '{':
        return "｛";
    case '}':
        return "｝";
    default:
        return NULL;
    }
}

static inline uint32_t qv_shown_character(uint32_t character) {
    uint32_t plain = character - (0xFF01 - '!');
    return qv_inert_form(plain) ? plain : character;
}
