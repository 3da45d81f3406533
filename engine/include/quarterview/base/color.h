#pragma once
#include <quarterview/base/language.h>
QV_BEGIN_C

// Straight (not premultiplied) alpha. Zero is clear, and means "none" in a descriptor.
typedef struct qv_color {
    uint8_t r, g, b, a;
} qv_color;

// From 0xRRGGBB and an alpha.
static inline qv_color qv_rgba(uint32_t hex, uint8_t alpha) {
    qv_color color = {(uint8_t)(hex >> 16), (uint8_t)(hex >> 8), (uint8_t)hex, alpha};
    return color;
}

// An opaque colour from 0xRRGGBB.
static inline qv_color qv_rgb(uint32_t hex) {
    return qv_rgba(hex, 255);
}

// Reads "#rgb", "#rgba", "#rrggbb", "#rrggbbaa", "clear" or a CSS name, in any letter case.
bool qv_color_parse(const char *text, qv_color *color);
// Writes "#rrggbb", or "#rrggbbaa" unless it is opaque, and returns `text`.
char *qv_color_format(qv_color color, char text[10]);

QV_END_C
