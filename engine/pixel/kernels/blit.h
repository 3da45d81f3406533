// Sprites that land 1:1 on the screen, with no tint.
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

INLINE lanes darken(lanes d, lanes kept) {
    return over(d, splat(0), SHIFT_RIGHT(kept, 1));
}

INLINE bool is_cutout(qv_blit_kind kind) {
    return kind == QV_BLIT_CUTOUT || kind == QV_BLIT_CUTOUT_MIX || kind == QV_BLIT_CUTOUT_HALF ||
           kind == QV_BLIT_CUTOUT_MAX || kind == QV_BLIT_CUTOUT_SHADOW;
}

// `opacity` has 65535 as one.
INLINE lanes blend(qv_blit_kind kind, lanes d, lanes s, const uint8_t *keep, lanes opacity) {
    switch (kind) {
    case QV_BLIT_SOFT:
        return over(d, s, SHIFT_LEFT(load_bytes(keep), 7));
    case QV_BLIT_OPAQUE_MIX:
    case QV_BLIT_CUTOUT_MIX:
        return mix(d, s, SHIFT_RIGHT(opacity, 1));
    case QV_BLIT_SOFT_MIX:
        return over_at(d, s, load_bytes(keep), opacity);
    case QV_BLIT_OPAQUE_HALF:
    case QV_BLIT_CUTOUT_HALF:
        return average(d, s);
    case QV_BLIT_CUTOUT_MAX:
    case QV_BLIT_MAX:
        return brightest(d, s);
    case QV_BLIT_CUTOUT_SHADOW:
        return darken(d, invert(opacity));
    case QV_BLIT_SOFT_SHADOW:
        return darken(d, kept_at(load_bytes(keep), opacity));
    case QV_BLIT_ADD:
        return add_bytes_capped(d, s);
    case QV_BLIT_ADD_MIX:
        return add_bytes_capped(d,
                                scale_bytes(s, SHIFT_RIGHT(opacity, 1), SHIFT_RIGHT(opacity, 1)));
    default:
        return s;
    }
}

// Everything is in lanes, of which a texel takes two.
typedef struct blit_cursor {
    uint16_t *to;
    const uint16_t *from;
    const uint8_t *keep;
    ptrdiff_t to_pitch, from_pitch;
    int width, height;
    lanes opacity;
} blit_cursor;

INLINE blit_cursor begin_blit(qv_blit_kind kind, const qv_blit *blit, const qv_strip *strip) {
    int per_pixel = kind >= QV_BLIT_ADD ? 2 : 1;
    uint16_t *base = kind >= QV_BLIT_ADD ? (uint16_t *)strip->sums : strip->pixels;
    return (blit_cursor){base + (blit->top * strip->pitch + blit->left) * per_pixel,
                         blit->from,
                         (const uint8_t *)blit->from + blit->keep_offset,
                         strip->pitch * per_pixel,
                         (ptrdiff_t)blit->pitch * per_pixel,
                         blit->width * per_pixel,
                         blit->height,
                         splat(blit->opacity * 257U)};
}

INLINE void move_down(blit_cursor *at, int rows) {
    at->to += at->to_pitch * rows;
    at->from += at->from_pitch * rows;
    at->keep += at->from_pitch * rows;
}

INLINE lane_mask mask_of_ink(qv_blit_kind kind, lanes s, lane_mask among) {
    return is_cutout(kind) ? mask_differs(s, splat(QV_PLANE_CLEAR), among) : among;
}

// Narrow sprites, `rows` rows to a vector.
INLINE void blit_folded(qv_blit_kind kind, int rows, blit_cursor at) {
    int row = LANES / rows;
    // A lane past the width gets a number that is never reached.
    lanes numbers = choose(mask_less(only(lane_numbers(), row - 1), splat(at.width)),
                           lane_numbers(), splat(0x7FFF));
    lanes left = splat(at.height * row);
    do {
        lanes d = load_rows(at.to, at.to_pitch, rows);
        lanes s = kind >= QV_BLIT_ADD ? load_rows(at.from, at.from_pitch, rows) : load(at.from);
        store_rows(at.to, at.to_pitch, rows,
                   choose(mask_of_ink(kind, s, mask_less(numbers, left)),
                          blend(kind, d, s, at.keep, at.opacity), d));
        left = subtract(left, splat(LANES));
        move_down(&at, rows);
    } while ((at.height -= rows) > 0);
}

INLINE void blit_step(qv_blit_kind kind, const blit_cursor *at, ptrdiff_t x, lane_mask mask,
                      bool is_last) {
    lanes s = load(at->from + x);
    put(at->to + x, mask_of_ink(kind, s, mask), is_last || is_cutout(kind),
        blend(kind, load(at->to + x), s, at->keep + x, at->opacity));
}

// `vectors` to a row, or 0 for any number.
INLINE void blit_rows(qv_blit_kind kind, int vectors, blit_cursor at) {
    ptrdiff_t last = vectors ? (vectors - 1) * LANES : (at.width - 1) & -LANES;
    lane_mask tail = mask_first(at.width - (int)last);
    do {
        for (ptrdiff_t x = 0; x < last; x += LANES) {
            blit_step(kind, &at, x, mask_first(LANES), false);
        }
        blit_step(kind, &at, last, tail, true);
        move_down(&at, 1);
    } while (--at.height > 0);
}

// clang-format off
#define SHAPES(DO, kind) DO(kind, 8) DO(kind, 16) DO(kind, 32) DO(kind, 64) DO(kind, ANY)
#define EACH_BLIT(DO)                                                                              \
    SHAPES(DO, OPAQUE) SHAPES(DO, CUTOUT) SHAPES(DO, SOFT)                                         \
    SHAPES(DO, OPAQUE_MIX) SHAPES(DO, CUTOUT_MIX) SHAPES(DO, SOFT_MIX)                             \
    SHAPES(DO, OPAQUE_HALF) SHAPES(DO, CUTOUT_HALF) SHAPES(DO, CUTOUT_MAX) SHAPES(DO, MAX)         \
    SHAPES(DO, CUTOUT_SHADOW) SHAPES(DO, SOFT_SHADOW) SHAPES(DO, ADD) SHAPES(DO, ADD_MIX)
// clang-format on

INLINE void blit_shape(qv_blit_kind kind, qv_blit_shape shape, const qv_blit *blit,
                       const qv_strip *strip) {
    int most = 8 << shape;
    if (most < LANES) {
        blit_folded(kind, LANES / most, begin_blit(kind, blit, strip));
    } else {
        // Only where all of a shape's widths take the same number of vectors.
        bool is_fixed = LANES >= 8 && most <= 2 * LANES;
        blit_rows(kind, is_fixed ? most / LANES : 0, begin_blit(kind, blit, strip));
    }
}

#define DEFINE_BLIT(kind, shape)                                                                   \
    static void blit_##kind##_##shape(const qv_blit *blit, const qv_strip *strip) {                \
        blit_shape(QV_BLIT_##kind, QV_SHAPE_##shape, blit, strip);                                 \
    }
#define LIST_BLIT(kind, shape)                                                                     \
    [QV_BLIT_##kind * QV_BLIT_SHAPES + QV_SHAPE_##shape] = blit_##kind##_##shape,

EACH_BLIT(DEFINE_BLIT)
