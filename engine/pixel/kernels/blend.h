// One vector of an untinted sprite on one vector of the screen, for each qv_blit_kind.
#pragma once
#include "pixel/kernels/sums.h"
#include "pixel/planes.h"

// Clearing each channel's low bit keeps it from shifting into its neighbour.
//   0xF7DE = [11110 111110 11110]
INLINE lanes average(lanes d, lanes s) {
    return subtract(bit_or(d, s), SHIFT_RIGHT(only(bit_xor(d, s), 0xF7DE), 1));
}

// Red and blue lie in different bytes, so one bytewise max serves both.
INLINE lanes brightest(lanes d, lanes s) {
    return bit_or(larger_bytes(only(d, QV_RED | QV_BLUE), only(s, QV_RED | QV_BLUE)),
                  larger(only(d, QV_GREEN), only(s, QV_GREEN)));
}

// d + (s − d) × weight, with 32767 as one. Negative terms borrow and repay within the lane.
INLINE lanes mix(lanes d, lanes s, lanes weight) {
    channels from = for_scaling(d), to = for_scaling(s);
    return add_scaled(d, EACH_CHANNEL(subtract, to, from), weight, SHIFT_RIGHT(weight, 5));
}

// 1 − alpha × opacity, with 65535 as one.
INLINE lanes kept_at(lanes keep, lanes opacity) {
    return invert(multiply_high(invert(add(keep, keep)), opacity));
}

// Both terms are scaled where they lie, so that the sum is rounded only once.
INLINE lanes weigh(lanes d, lanes kept, lanes s, lanes opacity, unsigned bits) {
    lanes total = add(multiply_high(only(d, bits), kept), multiply_high(only(s, bits), opacity));
    return only(add(total, splat((bits & (0U - bits)) / 2)), bits);
}

INLINE lanes over_at(lanes d, lanes s, lanes keep, lanes opacity) {
    lanes kept = kept_at(keep, opacity);
    lanes blue = weigh(SHIFT_LEFT(d, 11), kept, SHIFT_LEFT(s, 11), opacity, QV_RED);
    return bit_or(bit_or(weigh(d, kept, s, opacity, QV_RED), weigh(d, kept, s, opacity, QV_GREEN)),
                  SHIFT_RIGHT(blue, 11));
}

INLINE lanes darken(lanes d, lanes kept) {
    return over(d, splat(0), SHIFT_RIGHT(kept, 1));
}

INLINE bool is_cutout(qv_blit_kind kind) {
    return kind == QV_BLIT_CUTOUT || kind == QV_BLIT_CUTOUT_MIX || kind == QV_BLIT_CUTOUT_HALF ||
           kind == QV_BLIT_CUTOUT_MAX || kind == QV_BLIT_CUTOUT_SHADOW;
}

INLINE bool is_soft(qv_blit_kind kind) {
    return kind == QV_BLIT_SOFT || kind == QV_BLIT_SOFT_MIX || kind == QV_BLIT_SOFT_SHADOW;
}

// `keep` has 32768 as one, and `opacity` 65535.
INLINE lanes blend(qv_blit_kind kind, lanes d, lanes s, lanes keep, lanes opacity) {
    switch (kind) {
    case QV_BLIT_SOFT:
        return over(d, s, keep);
    case QV_BLIT_OPAQUE_MIX:
    case QV_BLIT_CUTOUT_MIX:
        return mix(d, s, SHIFT_RIGHT(opacity, 1));
    case QV_BLIT_SOFT_MIX:
        return over_at(d, s, keep, opacity);
    case QV_BLIT_OPAQUE_HALF:
    case QV_BLIT_CUTOUT_HALF:
        return average(d, s);
    case QV_BLIT_CUTOUT_MAX:
    case QV_BLIT_MAX:
        return brightest(d, s);
    case QV_BLIT_CUTOUT_SHADOW:
        return darken(d, invert(opacity));
    case QV_BLIT_SOFT_SHADOW:
        return darken(d, kept_at(keep, opacity));
    case QV_BLIT_ADD:
        return add_bytes_capped(d, s);
    case QV_BLIT_ADD_MIX:
        return add_bytes_capped(d,
                                scale_bytes(s, SHIFT_RIGHT(opacity, 1), SHIFT_RIGHT(opacity, 1)));
    default:
        return s;
    }
}

// Leaves d where a cut-out is clear.
INLINE lanes blend_ink(qv_blit_kind kind, lanes d, lanes s, lanes keep, lanes opacity) {
    lanes result = blend(kind, d, s, keep, opacity);
    return is_cutout(kind) ? choose(mask_same(s, splat(QV_PLANE_CLEAR)), d, result) : result;
}

// Adds go to the sums, where a pixel takes two lanes.
INLINE ptrdiff_t lanes_of_a_pixel(qv_blit_kind kind) {
    return kind >= QV_BLIT_ADD ? 2 : 1;
}

INLINE uint16_t *destination(qv_blit_kind kind, const qv_strip *strip) {
    return kind >= QV_BLIT_ADD ? (uint16_t *)strip->sums : strip->pixels;
}

// clang-format off
#define EACH_STAMP(DO)                                                                             \
    DO(CUTOUT) DO(CUTOUT_MIX) DO(CUTOUT_HALF) DO(CUTOUT_MAX) DO(CUTOUT_SHADOW)                     \
    DO(SOFT) DO(SOFT_MIX) DO(MAX) DO(SOFT_SHADOW) DO(ADD) DO(ADD_MIX)
#define EACH_BLIT(DO) DO(OPAQUE) DO(OPAQUE_MIX) DO(OPAQUE_HALF) EACH_STAMP(DO)
// clang-format on
