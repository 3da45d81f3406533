// The built-in Latin font.
#pragma once
#include <quarterview/base/language.h>

constexpr int QV_PIXEL_FONT_SIZE = 12; // the size of the outline fonts that suit it
constexpr int QV_PIXEL_FONT_HEIGHT = 13;
constexpr int QV_PIXEL_FONT_ASCENT = 10;
constexpr int QV_STRIP_ROWS = 9; // seven above the baseline and two below

typedef struct qv_glyph_strip {
    const char *characters;
    const char *rows[QV_STRIP_ROWS];
} qv_glyph_strip;

// Each of `letters` is the base in the same place of `bases`, with this mark.
typedef struct qv_accent {
    uint32_t combining;
    const char *rows[3]; // the third is mostly absent
    const char *letters, *bases;
} qv_accent;

extern const qv_glyph_strip qv_glyph_strips[];
extern const qv_accent qv_accents[];

typedef struct qv_pixel_glyph {
    int width;
    uint16_t rows[QV_PIXEL_FONT_HEIGHT]; // bit 0 is the leftmost pixel
} qv_pixel_glyph;

// False when the font lacks the character.
bool qv_pixel_font_glyph(uint32_t character, qv_pixel_glyph *glyph);

// The one character that two make (a letter and its accent, or parts of a Hangul syllable), or 0.
uint32_t qv_compose_characters(uint32_t first, uint32_t second);
