#pragma once
#include "pixel/lanes/inline.h"

#include <arm_neon.h>

#define LANES 8
typedef uint16x8_t lanes;
typedef uint16x8_t lane_mask;

INLINE lanes splat(unsigned value) {
    return vdupq_n_u16((uint16_t)value);
}
INLINE lanes splat_pair(unsigned even, unsigned odd) {
    return vzip1q_u16(splat(even), splat(odd));
}
INLINE lanes load(const void *from) {
    return vreinterpretq_u16_u8(vld1q_u8(from));
}
INLINE void store(void *to, lanes value) {
    vst1q_u8(to, vreinterpretq_u8_u16(value));
}
INLINE lanes load_bytes(const uint8_t *from) {
    return vmovl_u8(vld1_u8(from));
}

INLINE void split_words(lanes first, lanes second, lanes *low, lanes *high) {
    *low = vuzp1q_u16(first, second);
    *high = vuzp2q_u16(first, second);
}

INLINE void store_halves(void *to, lanes low, lanes high) {
    uint16x8x2_t halves = {{low, high}};
    vst2q_u16(to, halves);
}

INLINE lanes bit_and(lanes a, lanes b) {
    return vandq_u16(a, b);
}
INLINE lanes bit_or(lanes a, lanes b) {
    return vorrq_u16(a, b);
}
INLINE lanes bit_xor(lanes a, lanes b) {
    return veorq_u16(a, b);
}

#define SHIFT_LEFT(value, bits) vshlq_n_u16(value, bits)
#define SHIFT_RIGHT(value, bits) vshrq_n_u16(value, bits)

INLINE lanes add(lanes a, lanes b) {
    return vaddq_u16(a, b);
}
INLINE lanes subtract(lanes a, lanes b) {
    return vsubq_u16(a, b);
}
INLINE lanes add_capped(lanes a, lanes b) {
    return vqaddq_u16(a, b);
}
INLINE lanes subtract_capped(lanes a, lanes b) {
    return vqsubq_u16(a, b);
}
INLINE lanes larger(lanes a, lanes b) {
    return vmaxq_u16(a, b);
}
INLINE lanes smaller(lanes a, lanes b) {
    return vminq_u16(a, b);
}

INLINE lanes add_bytes_capped(lanes a, lanes b) {
    return vreinterpretq_u16_u8(vqaddq_u8(vreinterpretq_u8_u16(a), vreinterpretq_u8_u16(b)));
}

INLINE lanes larger_bytes(lanes a, lanes b) {
    return vreinterpretq_u16_u8(vmaxq_u8(vreinterpretq_u8_u16(a), vreinterpretq_u8_u16(b)));
}

INLINE lanes multiply_high(lanes a, lanes b) {
    return vuzp2q_u16(vreinterpretq_u16_u32(vmull_u16(vget_low_u16(a), vget_low_u16(b))),
                      vreinterpretq_u16_u32(vmull_high_u16(a, b)));
}

INLINE lanes scale(lanes value, lanes factor) {
    return vreinterpretq_u16_s16(
        vqrdmulhq_s16(vreinterpretq_s16_u16(value), vreinterpretq_s16_u16(factor)));
}

INLINE lanes lane_numbers() {
    static const uint16_t numbers[LANES] = {0, 1, 2, 3, 4, 5, 6, 7};
    return load(numbers);
}

INLINE lane_mask mask_less(lanes a, lanes b) {
    return vcltq_s16(vreinterpretq_s16_u16(a), vreinterpretq_s16_u16(b));
}
INLINE lane_mask mask_same(lanes a, lanes b) {
    return vceqq_u16(a, b);
}
INLINE lanes choose(lane_mask mask, lanes chosen, lanes otherwise) {
    return vbslq_u16(mask, chosen, otherwise);
}

INLINE lanes add_words(lanes a, lanes b) {
    return vreinterpretq_u16_u32(vaddq_u32(vreinterpretq_u32_u16(a), vreinterpretq_u32_u16(b)));
}

INLINE lanes whole_parts(lanes u, lanes v) {
    return vtrn2q_u16(u, v);
}
INLINE lanes low_halves(lanes words) {
    return vtrn1q_u16(words, words);
}

INLINE lanes offsets_of(lanes places, int pitch) {
    return vreinterpretq_u16_u32(
        vpaddq_u32(vmull_u16(vget_low_u16(places), vget_low_u16(splat_pair(1, pitch))),
                   vmull_high_u16(places, splat_pair(1, pitch))));
}

#include "pixel/lanes/narrow.h"
