#pragma once
#include "pixel/lanes/inline.h"

#include <immintrin.h>

enum { LANES = 32 };
typedef __m512i lanes;
typedef __mmask32 lane_mask;
#define OP(name) _mm512_##name
#define WHOLE(name) _mm512_##name##_si512
#include "pixel/lanes/x86.h"

INLINE lanes load_bytes(const uint8_t *from) {
    return _mm512_cvtepu8_epi16(_mm256_loadu_si256((const __m256i *)from));
}

// Each pair of lanes holds its own number twice: 0, 0, 1, 1, ...
INLINE lanes pair_numbers(void) {
    lanes numbers = _mm512_setr_epi32(0, 1, 2, 3, 4, 5, 6, 7, 8, 9, 10, 11, 12, 13, 14, 15);
    return bit_or(numbers, _mm512_slli_epi32(numbers, 16));
}

INLINE void load_halves(const void *from, lanes *low, lanes *high) {
    lanes first = load(from), second = load((const char *)from + sizeof first);
    lanes evens = add(SHIFT_LEFT(pair_numbers(), 2), splat_pair(0, 2));
    *low = _mm512_permutex2var_epi16(first, evens, second);
    *high = _mm512_permutex2var_epi16(first, add(evens, splat(1)), second);
}

INLINE void store_halves(void *to, lanes low, lanes high) {
    lanes first = add(pair_numbers(), splat_pair(0, LANES)), second = add(first, splat(LANES / 2));
    store(to, _mm512_permutex2var_epi16(low, first, high));
    store((char *)to + sizeof low, _mm512_permutex2var_epi16(low, second, high));
}

INLINE lane_mask mask_first(int count) {
    return UINT32_MAX >> (LANES - count);
}

INLINE lane_mask mask_zero_bytes(const uint8_t *from, lane_mask among) {
    __m256i bytes = _mm256_loadu_si256((const __m256i *)from);
    return _mm256_mask_testn_epi8_mask(among, bytes, bytes);
}

INLINE void store_where(void *to, lane_mask mask, lanes value) {
    _mm512_mask_storeu_epi16(to, mask, value);
}
