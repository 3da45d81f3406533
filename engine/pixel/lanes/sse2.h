#pragma once
#include "pixel/lanes/inline.h"

#include <emmintrin.h>
#ifdef __SSSE3__ // as on every Intel Mac
#include <tmmintrin.h>
#endif

#define LANES 8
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

INLINE void split_words(lanes first, lanes second, lanes *low, lanes *high) {
    *low = high_halves(_mm_slli_epi32(first, 16), _mm_slli_epi32(second, 16));
    *high = high_halves(first, second);
}

INLINE void store_halves(void *to, lanes low, lanes high) {
    store(to, _mm_unpacklo_epi16(low, high));
    store((char *)to + sizeof low, _mm_unpackhi_epi16(low, high));
}

INLINE lane_mask mask_less(lanes a, lanes b) {
    return _mm_cmpgt_epi16(b, a);
}
INLINE lane_mask mask_same(lanes a, lanes b) {
    return _mm_cmpeq_epi16(a, b);
}

INLINE lanes choose(lane_mask mask, lanes chosen, lanes otherwise) {
    return bit_or(bit_and(mask, chosen), _mm_andnot_si128(mask, otherwise));
}

#include "pixel/lanes/narrow.h"
