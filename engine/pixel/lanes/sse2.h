#pragma once
#include "pixel/lanes/inline.h"

#include <emmintrin.h>

enum { LANES = 8 };
typedef __m128i lanes;
typedef __m128i lane_mask;
#define OP(name) _mm_##name
#define WHOLE(name) _mm_##name##_si128
#include "pixel/lanes/x86.h"

INLINE lanes load_bytes(const uint8_t *from) {
    return _mm_unpacklo_epi8(_mm_loadl_epi64((const lanes *)from), _mm_setzero_si128());
}

INLINE lanes high_halves(lanes first, lanes second) {
    return _mm_packs_epi32(_mm_srai_epi32(first, 16), _mm_srai_epi32(second, 16));
}

INLINE void load_halves(const void *from, lanes *low, lanes *high) {
    lanes first = load(from), second = load((const char *)from + sizeof first);
    *low = high_halves(_mm_slli_epi32(first, 16), _mm_slli_epi32(second, 16));
    *high = high_halves(first, second);
}

INLINE void store_halves(void *to, lanes low, lanes high) {
    store(to, _mm_unpacklo_epi16(low, high));
    store((char *)to + sizeof low, _mm_unpackhi_epi16(low, high));
}

INLINE lane_mask mask_first(int count) {
    return _mm_cmpgt_epi16(splat(count), _mm_setr_epi16(0, 1, 2, 3, 4, 5, 6, 7));
}

INLINE lane_mask mask_zero_bytes(const uint8_t *from, lane_mask among) {
    lanes bytes = _mm_loadl_epi64((const lanes *)from);
    return _mm_andnot_si128(_mm_unpacklo_epi8(bytes, bytes), among);
}

INLINE void store_where(void *to, lane_mask mask, lanes value) {
    store(to, bit_or(_mm_andnot_si128(mask, load(to)), bit_and(mask, value)));
}
