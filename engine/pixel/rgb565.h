// Single-pixel conversions.   RGB565:  15 [rrrrr gggggg bbbbb] 0
#pragma once
#include <stdint.h>

constexpr int QV_RED = 0xF800;
constexpr int QV_GREEN = 0x07E0;
constexpr int QV_BLUE = 0x001F;

// a × b / 255, to nearest.
static inline uint8_t qv_scale8(unsigned a, unsigned b) {
    unsigned product = a * b + 128;
    return (uint8_t)((product + (product >> 8)) >> 8);
}

static inline uint16_t qv_pack565(uint8_t r, uint8_t g, uint8_t b) {
    return (uint16_t)(qv_scale8(r, 31) << 11 | qv_scale8(g, 63) << 5 | qv_scale8(b, 31));
}

// The low 5 or 6 bits, widened by repeating them, so that white stays white.
static inline uint8_t qv_widen5(unsigned bits) {
    return (uint8_t)((bits & 31) * 33 >> 2);
}

static inline uint8_t qv_widen6(unsigned bits) {
    return (uint8_t)((bits & 63) * 65 >> 4);
}

// A 4×4 ordered-dither threshold, in 65536ths of a step.
#define QV_DITHER(x, y)                                                                            \
    (((((x) ^ (y)) & 1) << 15 | ((y) & 1) << 14 | (((x) ^ (y)) & 2) << 12 | ((y) & 2) << 11) + 2048)
