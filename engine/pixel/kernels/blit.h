// Sprites that land 1:1 on the screen, from their RGB565 and keep planes.
#pragma once
#include "pixel/kernels/channels.h"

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

// Scales red and blue, given in their lowest bits, and green, given in place, and adds them to
// `base`. Green's factor is 32 times smaller, which brings its product down to the lowest bits too.
INLINE lanes add_scaled(lanes base, channels value, lanes factor, lanes green_factor) {
    return add(add(base, scale(value.b, factor)), add(SHIFT_LEFT(scale(value.r, factor), 11),
                                                      SHIFT_LEFT(scale(value.g, green_factor), 5)));
}

INLINE channels for_scaling(lanes pixels) {
    return (channels){SHIFT_RIGHT(pixels, 11), only(pixels, QV_GREEN), only(pixels, QV_BLUE)};
}

INLINE lanes over(lanes d, lanes s, lanes keep) {
    return add_scaled(s, for_scaling(d), SHIFT_LEFT(keep, 7), SHIFT_LEFT(keep, 2));
}

// d + (s − d) × weight, with 32767 as one. Negative terms borrow and repay within the lane.
INLINE lanes mix(lanes d, lanes s, lanes weight) {
    channels from = for_scaling(d), to = for_scaling(s);
    return add_scaled(d, EACH_CHANNEL(subtract, to, from), weight, SHIFT_RIGHT(weight, 5));
}

// 1 − alpha × opacity, with 65535 as one.
INLINE lanes kept_at(lanes keep, lanes opacity) {
    return invert(multiply_high(invert(SHIFT_LEFT(keep, 8)), opacity));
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

INLINE lanes darken(lanes d, lanes keep, lanes opacity) {
    lanes kept = SHIFT_RIGHT(kept_at(keep, opacity), 1);
    return add_scaled(splat(0), for_scaling(d), kept, SHIFT_RIGHT(kept, 5));
}

INLINE bool is_cutout(qv_blit_kind kind) {
    return kind == QV_BLIT_CUTOUT || kind == QV_BLIT_CUTOUT_MIX || kind == QV_BLIT_CUTOUT_HALF;
}

INLINE bool reads_keep(qv_blit_kind kind) {
    return is_cutout(kind) || kind == QV_BLIT_SOFT || kind == QV_BLIT_SOFT_MIX ||
           kind == QV_BLIT_SHADOW;
}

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
    case QV_BLIT_MAX:
        return brightest(d, s);
    case QV_BLIT_SHADOW:
        return darken(d, keep, opacity);
    default:
        return s;
    }
}

INLINE void blit_step(qv_blit_kind kind, const qv_blit *row, lanes opacity, ptrdiff_t x,
                      lane_mask mask, bool is_last) {
    lanes keep = reads_keep(kind) ? load_bytes(row->keep + x) : splat(0);
    lanes result = blend(kind, load(row->to + x), load(row->color + x), keep, opacity);
    put(row->to + x, is_cutout(kind) ? mask_zero_bytes(row->keep + x, mask) : mask,
        is_last || is_cutout(kind), result);
}

INLINE void blit_rows(qv_blit_kind kind, const qv_blit *blit) {
    qv_blit row = *blit;
    lanes opacity = splat(row.opacity * 257);
    for (int y = 0; y < row.height; y++) {
#define STEP(...) blit_step(kind, &row, opacity, __VA_ARGS__)
        ALONG_ROW(row.width, STEP);
#undef STEP
        row.to += row.to_pitch;
        row.color += row.from_pitch;
        row.keep = reads_keep(kind) ? row.keep + row.from_pitch : NULL;
    }
}

#define EACH_BLIT(DO)                                                                              \
    DO(OPAQUE)                                                                                     \
    DO(CUTOUT)                                                                                     \
    DO(SOFT) DO(OPAQUE_MIX) DO(CUTOUT_MIX) DO(SOFT_MIX) DO(OPAQUE_HALF) DO(CUTOUT_HALF) DO(MAX)    \
        DO(SHADOW)
#define DEFINE_BLIT(kind)                                                                          \
    static void blit_##kind(const qv_blit *blit) {                                                 \
        blit_rows(QV_BLIT_##kind, blit);                                                           \
    }
#define LIST_BLIT(kind) [QV_BLIT_##kind] = blit_##kind,

EACH_BLIT(DEFINE_BLIT)
