// RGB565 pixels as three channels with room for fractions, and the loop that kernels share.
//
//   red and blue:  [vvvvv fffffffffff]     green:  [vvvvvv ffffffffff]
#pragma once
#include "pixel/kernels.h"
#include "pixel/rgb565.h"

constexpr int WHITE_5 = 31 << 11;
constexpr int WHITE_6 = 63 << 10;

typedef struct channels {
    lanes r, g, b;
} channels;

INLINE lanes only(lanes value, unsigned bits) {
    return bit_and(value, splat(bits));
}
INLINE lanes invert(lanes value) {
    return bit_xor(value, splat(0xFFFF));
}
INLINE channels all_three(lanes value) {
    return (channels){value, value, value};
}

#define EACH_CHANNEL(operation, first, second)                                                     \
    ((channels){operation((first).r, (second).r), operation((first).g, (second).g),                \
                operation((first).b, (second).b)})

INLINE channels plus(channels a, channels b) {
    return EACH_CHANNEL(add_capped, a, b);
}
INLINE channels minus(channels a, channels b) {
    return EACH_CHANNEL(subtract_capped, a, b);
}
// b runs from 0 to 65535.
INLINE channels times(channels a, channels b) {
    return EACH_CHANNEL(multiply_high, a, b);
}

INLINE channels unpack(lanes pixels) {
    return (channels){only(pixels, QV_RED), SHIFT_LEFT(only(pixels, QV_GREEN), 5),
                      SHIFT_LEFT(pixels, 11)};
}

// `threshold` is in 65536ths of a step: 32768 rounds to nearest. A channel past white stays white.
INLINE channels raised(channels color, lanes threshold) {
    lanes of_5 = SHIFT_RIGHT(threshold, 5);
    return plus(color, (channels){of_5, SHIFT_RIGHT(threshold, 6), of_5});
}

INLINE lanes pack(channels color, lanes threshold) {
    color = raised(color, threshold);
    return bit_or(bit_or(only(color.r, QV_RED), only(SHIFT_RIGHT(color.g, 5), QV_GREEN)),
                  SHIFT_RIGHT(color.b, 11));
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

// s + d × kept, with 32768 as one.
INLINE lanes over(lanes d, lanes s, lanes kept) {
    return add_scaled(s, for_scaling(d), kept, SHIFT_RIGHT(kept, 5));
}

INLINE lanes over_packed(lanes d, lanes first, lanes second) {
    lanes color, kept;
    split_words(first, second, &color, &kept);
    return over(d, color, kept);
}

INLINE lane_mask mask_first(int count) {
    return mask_less(lane_numbers(), splat(count));
}

// Runs STEP(x, mask, is_last) along a row. Only the last vector needs its mask.
#define ALONG_ROW(width, STEP)                                                                     \
    do {                                                                                           \
        ptrdiff_t x_ = 0;                                                                          \
        for (; x_ + LANES < (width); x_ += LANES) {                                                \
            STEP(x_, mask_first(LANES), false);                                                    \
        }                                                                                          \
        STEP(x_, mask_first((((width) - 1) & (LANES - 1)) + 1), true);                             \
    } while (0)

INLINE void put(void *to, lane_mask mask, bool is_masked, lanes value) {
    if (is_masked) {
        store_where(to, mask, value);
    } else {
        store(to, value);
    }
}
