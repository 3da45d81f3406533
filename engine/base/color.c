#include "base/array.h"

#include <quarterview/base/color.h>

#include <SDL_stdinc.h>
#include <stdlib.h>
#include <string.h>

// The values that CSS gives these names.
static const struct {
    const char *name, *value;
} named_colors[] = {
    {"black", "#000000"},  {"white", "#ffffff"},   {"grey", "#808080"},
    {"gray", "#808080"},   {"silver", "#c0c0c0"},  {"red", "#ff0000"},
    {"maroon", "#800000"}, {"orange", "#ffa500"},  {"yellow", "#ffff00"},
    {"gold", "#ffd700"},   {"olive", "#808000"},   {"lime", "#00ff00"},
    {"green", "#008000"},  {"teal", "#008080"},    {"cyan", "#00ffff"},
    {"blue", "#0000ff"},   {"navy", "#000080"},    {"skyblue", "#87ceeb"},
    {"purple", "#800080"}, {"magenta", "#ff00ff"}, {"pink", "#ffc0cb"},
    {"brown", "#a52a2a"},  {"clear", "#00000000"}, {"transparent", "#00000000"},
};

bool qv_color_parse(const char *text, qv_color *color) {
    for (size_t i = 0; i < QV_COUNT(named_colors); i++) {
        if (SDL_strcasecmp(text, named_colors[i].name) == 0) {
            text = named_colors[i].value;
            break;
        }
    }
    size_t digits = text[0] == '#' ? strspn(text + 1, "0123456789abcdefABCDEF") : 0;
    if ((digits != 3 && digits != 6 && digits != 8) || text[digits + 1]) {
        return false;
    }
    uint32_t hex = (uint32_t)strtoul(text + 1, NULL, 16);
    if (digits == 3) {
        hex = ((hex & 0xF00) << 8 | (hex & 0xF0) << 4 | (hex & 0xF)) * 0x11;
    }
    *color = digits == 8 ? qv_rgba(hex >> 8, (uint8_t)hex) : qv_rgb(hex);
    return true;
}
