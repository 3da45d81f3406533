#pragma once
#include "pixel/lanes/inline.h"

#include <immintrin.h>

#define LANES 16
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

INLINE void split_words(lanes first, lanes second, lanes *low, lanes *high) {
    lanes lows_first = _mm256_broadcastsi128_si256(
        _mm_setr_epi8(0, 1, 4, 5, 8, 9, 12, 13, 2, 3, 6, 7, 10, 11, 14, 15));
    first = _mm256_shuffle_epi8(first, lows_first);
    second = _mm256_shuffle_epi8(second, lows_first);
    *low = SWAP_MIDDLE(_mm256_unpacklo_epi64(first, second));
    *high = SWAP_MIDDLE(_mm256_unpackhi_epi64(first, second));
}

INLINE void store_halves(void *to, lanes low, lanes high) {
    low = SWAP_MIDDLE(low);
    high = SWAP_MIDDLE(high);
    store(to, _mm256_unpacklo_epi16(low, high));
    store((char *)to + sizeof low, _mm256_unpackhi_epi16(low, high));
}

INLINE lane_mask mask_less(lanes a, lanes b) {
    return _mm256_cmpgt_epi16(b, a);
}
INLINE lane_mask mask_differs(lanes a, lanes b, lane_mask among) {
    return _mm256_andnot_si256(_mm256_cmpeq_epi16(a, b), among);
}
INLINE lanes choose(lane_mask mask, lanes chosen, lanes otherwise) {
    return _mm256_blendv_epi8(otherwise, chosen, mask);
}

INLINE void store_where(void *to, lane_mask mask, lanes value) {
    store(to, choose(mask, value, load(to)));
}

INLINE lanes load_rows(const uint16_t *from, ptrdiff_t pitch, int rows) {
    return rows == 1 ? load(from)
                     : _mm256_loadu2_m128i((const __m128i *)(from + pitch), (const __m128i *)from);
}

INLINE void store_rows(uint16_t *to, ptrdiff_t pitch, int rows, lanes value) {
    if (rows == 1) {
        store(to, value);
    } else {
        _mm256_storeu2_m128i((__m128i *)(to + pitch), (__m128i *)to, value);
    }
}

INLINE lanes gather(const uint32_t *texels, lanes offsets) {
    return _mm256_i32gather_epi32((const int *)texels, offsets, 4);
}

INLINE lanes gather_near(const uint32_t *texels, int vectors, lanes offsets) {
    lanes first = _mm256_permutevar8x32_epi32(load(texels), offsets);
    return vectors == 1 ? first
                        : choose(_mm256_cmpgt_epi32(offsets, splat_pair(7, 0)),
                                 _mm256_permutevar8x32_epi32(load(texels + 8), offsets), first);
}
