#pragma once
#include "pixel/lanes/inline.h"

#include <arm_neon.h>

enum { LANES = 8 };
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

INLINE void load_halves(const void *from, lanes *low, lanes *high) {
    uint16x8x2_t halves = vld2q_u16(from);
    *low = halves.val[0];
    *high = halves.val[1];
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

INLINE lane_mask mask_first(int count) {
    static const uint16_t numbers[LANES] = {0, 1, 2, 3, 4, 5, 6, 7};
    return vcltq_u16(load(numbers), splat(count));
}

INLINE lane_mask mask_zero_bytes(const uint8_t *from, lane_mask among) {
    return bit_and(vceqzq_u16(load_bytes(from)), among);
}

INLINE void store_where(void *to, lane_mask mask, lanes value) {
    store(to, vbslq_u16(mask, value, load(to)));
}
