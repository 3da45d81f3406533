// Steps through terminated UTF-8 text.
#pragma once
#include <quarterview/base/language.h>

constexpr int QV_REPLACEMENT_CHARACTER = 0xFFFD;

// Whether a byte is part of a character that began before it.
static inline bool qv_utf8_continues(char byte) {
    return ((uint8_t)byte & 0xC0) == 0x80;
}

// Reads one character and moves past it. Gives 0 at the end, and stays there. A byte that begins no
// valid character reads as QV_REPLACEMENT_CHARACTER.
uint32_t qv_utf8_next(const char **text);

// The offset of the character before the one at `offset`, or 0.
size_t qv_utf8_previous(const char *text, size_t offset);

// Chinese, Japanese and Korean characters, which fill a square.
bool qv_character_is_wide(uint32_t character);
