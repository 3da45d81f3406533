#pragma once
#include "pixel/lanes/inline.h"

#include <immintrin.h>

enum { LANES = 16 };
typedef __m256i lanes;
typedef __m256i lane_mask;
#define OP(name) _mm256_##name
#define WHOLE(name) _mm256_##name##_si256
#include "pixel/lanes/x86.h"

// Unpacking works within each 128-bit half, so the middle quarters must change places.
#define SWAP_MIDDLE(value) _mm256_permute4x64_epi64(value, 0xD8)

INLINE lanes load_bytes(const uint8_t *from) {
    return _mm256_cvtepu8_epi16(_mm_loadu_si128((const __m128i *)from));
}

INLINE void load_halves(const void *from, lanes *low, lanes *high) {
    lanes lows_first = _mm256_broadcastsi128_si256(
        _mm_setr_epi8(0, 1, 4, 5, 8, 9, 12, 13, 2, 3, 6, 7, 10, 11, 14, 15));
    lanes first = _mm256_shuffle_epi8(load(from), lows_first);
    lanes second = _mm256_shuffle_epi8(load((const char *)from + sizeof first), lows_first);
    *low = SWAP_MIDDLE(_mm256_unpacklo_epi64(first, second));
    *high = SWAP_MIDDLE(_mm256_unpackhi_epi64(first, second));
}

INLINE void store_halves(void *to, lanes low, lanes high) {
    low = SWAP_MIDDLE(low);
    high = SWAP_MIDDLE(high);
    store(to, _mm256_unpacklo_epi16(low, high));
    store((char *)to + sizeof low, _mm256_unpackhi_epi16(low, high));
}

INLINE lane_mask mask_first(int count) {
    return _mm256_cmpgt_epi16(
        splat(count), _mm256_setr_epi16(0, 1, 2, 3, 4, 5, 6, 7, 8, 9, 10, 11, 12, 13, 14, 15));
}

INLINE lane_mask mask_zero_bytes(const uint8_t *from, lane_mask among) {
    return _mm256_andnot_si256(_mm256_cvtepi8_epi16(_mm_loadu_si128((const __m128i *)from)), among);
}

INLINE void store_where(void *to, lane_mask mask, lanes value) {
    store(to, _mm256_blendv_epi8(load(to), value, mask));
}
