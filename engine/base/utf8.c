#include "base/utf8.h"

uint32_t qv_utf8_next(const char **text) {
    static const uint32_t least[] = {0, 0x80, 0x800, 0x10000};
    const char *at = *text;
    uint32_t code = (uint8_t)*at;
    *text += code != 0;
    if (code < 0x80) {
        return code;
    }
    if (code < 0xC0 || code > 0xF4) {
        return QV_REPLACEMENT_CHARACTER;
    }
    int more = 1 + (code >= 0xE0) + (code >= 0xF0);
    code &= 0x3FU >> more;
    for (int i = 1; i <= more; i++) {
        if (!qv_utf8_continues(at[i])) {
            return QV_REPLACEMENT_CHARACTER;
        }
        code = code << 6 | ((uint8_t)at[i] & 0x3F);
    }
    if (code < least[more] || code > 0x10FFFF || (code >= 0xD800 && code <= 0xDFFF)) {
        return QV_REPLACEMENT_CHARACTER;
    }
    *text += more;
    return code;
}

size_t qv_utf8_previous(const char *text, size_t offset) {
    while (offset > 0 && qv_utf8_continues(text[--offset])) {
    }
    return offset;
}

bool qv_character_is_wide(uint32_t character) {
    static const uint32_t ranges[][2] = {
        {0x1100, 0x11FF}, {0x2E80, 0xA4CF}, {0xAC00, 0xD7FF},   {0xF900, 0xFAFF},
        {0xFE30, 0xFE4F}, {0xFF01, 0xFF60}, {0x1F300, 0x1FAFF}, {0x20000, 0x3FFFF},
    };
    for (size_t i = 0; i < sizeof ranges / sizeof ranges[0] && character >= ranges[i][0]; i++) {
        if (character <= ranges[i][1]) {
            return true;
        }
    }
    return false;
}
