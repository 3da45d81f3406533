#include "ui/line_break.h"

#include "base/utf8.h"

static const char never_first[] =
    ".,!?:;)]}%’”…、。，．！？：；）］｝」』】〕〉》・ー々ゝゞヽヾ〜～"
    "ぁぃぅぇぉっゃゅょゎァィゥェォッャュョヮヵヶ";
static const char never_last[] = "([{‘“（［｛「『【〔〈《";

static bool is_among(const char *characters, uint32_t character) {
    while (*characters) {
        if (qv_utf8_next(&characters) == character) {
            return true;
        }
    }
    return false;
}

static bool is_hangul(uint32_t character) {
    return (character >= 0xAC00 && character <= 0xD7FF) ||
           (character >= 0x1100 && character <= 0x11FF) ||
           (character >= 0x3130 && character <= 0x318F);
}

static bool needs_no_spaces(uint32_t character) {
    return qv_character_is_wide(character) && !is_hangul(character);
}

bool qv_character_is_space(uint32_t character) {
    return character == ' ' || character == 0x3000 || character == 0x200B;
}

bool qv_may_break_between(uint32_t before, uint32_t after) {
    if (qv_character_is_space(after)) {
        return false;
    }
    // French sets a space before these.
    if (qv_character_is_space(before)) {
        return after != '!' && after != '?' && after != ':' && after != ';';
    }
    bool dash = (before == '-' && after > '9') || before == 0x2013 || before == 0x2014;
    return (dash || needs_no_spaces(before) || needs_no_spaces(after)) &&
           !is_among(never_first, after) && !is_among(never_last, before);
}
