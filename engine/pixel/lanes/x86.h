// The lane primitives that SSE2, AVX2 and AVX-512 spell alike. portable.h says what each means.
// The includer defines `lanes`, OP(name) and WHOLE(name).
#pragma once

INLINE lanes splat(unsigned value) {
    return OP(set1_epi16)((short)value);
}
INLINE lanes splat_pair(unsigned even, unsigned odd) {
    return OP(set1_epi32)((int)((even & 0xFFFF) | odd << 16));
}
INLINE lanes load(const void *from) {
    lanes value = WHOLE(loadu)((const lanes *)from);
#if defined(__GNUC__) && !defined(__clang__) && defined(__AVX2__)
    // GCC would load again for each use, and most of these loads straddle two cache lines.
    __asm__("" : "+v"(value));
#endif
    return value;
}
INLINE void store(void *to, lanes value) {
    WHOLE(storeu)((lanes *)to, value);
}
INLINE lanes bit_and(lanes a, lanes b) {
    return WHOLE (and)(a, b);
}
INLINE lanes bit_or(lanes a, lanes b) {
    return WHOLE(or)(a, b);
}
INLINE lanes bit_xor(lanes a, lanes b) {
    return WHOLE(xor)(a, b);
}

#define SHIFT_LEFT(value, bits) OP(slli_epi16)(value, bits)
#define SHIFT_RIGHT(value, bits) OP(srli_epi16)(value, bits)

INLINE lanes add(lanes a, lanes b) {
    return OP(add_epi16)(a, b);
}
INLINE lanes subtract(lanes a, lanes b) {
    return OP(sub_epi16)(a, b);
}
INLINE lanes add_capped(lanes a, lanes b) {
    return OP(adds_epu16)(a, b);
}
INLINE lanes subtract_capped(lanes a, lanes b) {
    return OP(subs_epu16)(a, b);
}
INLINE lanes add_bytes_capped(lanes a, lanes b) {
    return OP(adds_epu8)(a, b);
}
INLINE lanes larger_bytes(lanes a, lanes b) {
    return OP(max_epu8)(a, b);
}
INLINE lanes multiply_high(lanes a, lanes b) {
    return OP(mulhi_epu16)(a, b);
}

#if defined(__SSSE3__) || defined(__AVX2__)
INLINE lanes scale(lanes value, lanes factor) {
    return OP(mulhrs_epi16)(value, factor);
}
#else
INLINE lanes scale(lanes value, lanes factor) {
    lanes doubled = OP(mulhi_epi16)(SHIFT_LEFT(value, 2), factor);
    return OP(srai_epi16)(add(doubled, splat(1)), 1);
}
#endif

#ifdef __AVX2__
INLINE lanes larger(lanes a, lanes b) {
    return OP(max_epu16)(a, b);
}
INLINE lanes smaller(lanes a, lanes b) {
    return OP(min_epu16)(a, b);
}
#else
INLINE lanes larger(lanes a, lanes b) {
    return add(subtract_capped(a, b), b);
}
INLINE lanes smaller(lanes a, lanes b) {
    return subtract(a, subtract_capped(a, b));
}
#endif

INLINE lanes add_words(lanes a, lanes b) {
    return OP(add_epi32)(a, b);
}

INLINE lanes whole_parts(lanes u, lanes v) {
    return bit_or(OP(srli_epi32)(u, 16), bit_and(v, splat_pair(0, 0xFFFF)));
}

INLINE lanes low_halves(lanes words) {
    return bit_or(OP(slli_epi32)(words, 16), bit_and(words, splat_pair(0xFFFF, 0)));
}

INLINE lanes offsets_of(lanes places, int pitch) {
    return OP(madd_epi16)(places, splat_pair(1, pitch));
}

INLINE lanes lane_numbers() {
    static const uint16_t numbers[32] = {0,  1,  2,  3,  4,  5,  6,  7,  8,  9,  10,
                                         11, 12, 13, 14, 15, 16, 17, 18, 19, 20, 21,
                                         22, 23, 24, 25, 26, 27, 28, 29, 30, 31};
    return load(numbers);
}
