// Premultiplied 8-bit texels as channels, and the dither that takes them down to RGB565.
#pragma once
#include "pixel/kernels/channels.h"

// Each channel is in the high byte, so white is 0xFF00. Alpha fills both bytes.
INLINE channels load_texels(const uint32_t *from, lanes *alpha) {
    lanes red_green, blue_alpha;
    split_words(load(from), load(from + LANES / 2), &red_green, &blue_alpha);
    *alpha = bit_or(only(blue_alpha, 0xFF00), SHIFT_RIGHT(blue_alpha, 8));
    return (channels){SHIFT_LEFT(red_green, 8), only(red_green, 0xFF00), SHIFT_LEFT(blue_alpha, 8)};
}

// The factor that takes a texel's channel to `white` × tone / 255 × opacity / 255.
INLINE lanes level_factor(unsigned white, unsigned tone, unsigned opacity) {
    return splat((unsigned)(((uint64_t)white * 256 * tone * opacity + 8290687) / 16581375));
}

INLINE channels level_factors(unsigned r, unsigned g, unsigned b, unsigned opacity) {
    return (channels){level_factor(WHITE_5, r, opacity), level_factor(WHITE_6, g, opacity),
                      level_factor(WHITE_5, b, opacity)};
}

INLINE qv_run run_of(const qv_patch *patch, int index) {
    return patch->runs ? patch->runs[index]
                       : (qv_run){(const uint32_t *)patch->from + index * patch->from_pitch, 0,
                                  (int16_t)index, patch->width};
}

#define DITHER_4(y) QV_DITHER(0, y), QV_DITHER(1, y), QV_DITHER(2, y), QV_DITHER(3, y)
#define DITHER_12(y) DITHER_4(y), DITHER_4(y), DITHER_4(y)
#define DITHER_36(y) {DITHER_12(y), DITHER_12(y), DITHER_12(y)}

// The pattern repeats within a vector, so one vector serves a whole row.
INLINE lanes dither_row(int x, int y) {
    static const uint16_t pattern[4][36] = {DITHER_36(0), DITHER_36(1), DITHER_36(2), DITHER_36(3)};
    return load(&pattern[y & 3][x & 3]);
}
