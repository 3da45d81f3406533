#include "image/pixel_font.h"

#include "base/utf8.h"

#include <string.h>

constexpr int CAPITAL_TOP = QV_PIXEL_FONT_ASCENT - 7;
constexpr int FIRST_MARK_BELOW = 0x316;
constexpr int DOTLESS_I = 0x131;
constexpr int CAPITAL_ETH = 0xD0;
constexpr int CAPITAL_D_STROKE = 0x110;

static int index_in(const char *characters, uint32_t character) {
    for (int index = 0; *characters; index++) {
        if (qv_utf8_next(&characters) == character) {
            return index;
        }
    }
    return -1;
}

static uint32_t character_at(const char *characters, int index) {
    while (index-- > 0) {
        qv_utf8_next(&characters);
    }
    return qv_utf8_next(&characters);
}

static uint16_t row_bits(const char *row, int width) {
    unsigned bits = 0;
    for (int x = 0; x < width; x++) {
        bits |= (unsigned)(row[x] == '#') << x;
    }
    return (uint16_t)bits;
}

static bool find_plain(uint32_t character, qv_pixel_glyph *glyph) {
    for (const qv_glyph_strip *strip = qv_glyph_strips; strip->characters; strip++) {
        int index = index_in(strip->characters, character);
        if (index < 0) {
            continue;
        }
        size_t left = 0;
        while (index-- > 0) {
            left += strcspn(strip->rows[0] + left, " ") + 1;
        }
        *glyph = (qv_pixel_glyph){.width = (int)strcspn(strip->rows[0] + left, " ")};
        for (int y = 0; y < QV_STRIP_ROWS; y++) {
            glyph->rows[CAPITAL_TOP + y] = row_bits(strip->rows[y] + left, glyph->width);
        }
        return true;
    }
    return false;
}

static void add_accent(qv_pixel_glyph *glyph, const qv_accent *accent) {
    int top = QV_PIXEL_FONT_ASCENT;
    if (accent->combining < FIRST_MARK_BELOW) {
        for (top = 0; !glyph->rows[top + CAPITAL_TOP]; top++) {
        }
    }
    int width = (int)strlen(accent->rows[0]);
    int left = glyph->width > width ? (glyph->width - width + 1) / 2 : 0;
    for (int y = 0; y < 3 && accent->rows[y]; y++) {
        glyph->rows[top + y] |= (uint16_t)(row_bits(accent->rows[y], width) << left);
    }
}

bool qv_pixel_font_glyph(uint32_t character, qv_pixel_glyph *glyph) {
    if (character == ' ' || character == 0xA0) {
        *glyph = (qv_pixel_glyph){.width = 3};
        return true;
    }
    if (find_plain(character == CAPITAL_D_STROKE ? CAPITAL_ETH : character, glyph)) {
        return true;
    }
    for (const qv_accent *accent = qv_accents; accent->letters; accent++) {
        int index = index_in(accent->letters, character);
        if (index >= 0 && find_plain(character_at(accent->bases, index), glyph)) {
            add_accent(glyph, accent);
            return true;
        }
    }
    return false;
}

// Unicode numbers the syllables by their 19 first consonants, 21 vowels and 28 endings.
static uint32_t compose_hangul(uint32_t first, uint32_t second) {
    if (first - 0x1100 < 19 && second - 0x1161 < 21) {
        return 0xAC00 + ((first - 0x1100) * 21 + (second - 0x1161)) * 28;
    }
    bool open = first - 0xAC00 < 19 * 21 * 28 && (first - 0xAC00) % 28 == 0;
    return open && second - 0x11A8 < 27 ? first + (second - 0x11A7) : 0;
}

uint32_t qv_compose_characters(uint32_t first, uint32_t second) {
    for (const qv_accent *accent = qv_accents; accent->letters; accent++) {
        if (accent->combining == second) {
            bool loses_dot = first == 'i' && second < FIRST_MARK_BELOW;
            int index = index_in(accent->bases, loses_dot ? DOTLESS_I : first);
            return index < 0 ? 0 : character_at(accent->letters, index);
        }
    }
    return compose_hangul(first, second);
}
