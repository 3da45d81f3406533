#pragma once
#include "pixel/lanes/inline.h"

#include <immintrin.h>

#define LANES 16
typedef __m256i lanes;
typedef __m256i lane_mask;
#define OP(name) _mm256_##name
#define WHOLE(name) _mm256_##name##_si256
#include "pixel/lanes/x86.h"

// Unpacking works within each 128-bit half, so the halves of two vectors must be paired anew.
#define LOW_HALVES(first, second) _mm256_inserti128_si256(first, _mm256_castsi256_si128(second), 1)
#define HIGH_HALVES(first, second) _mm256_permute2x128_si256(first, second, 0x31)

INLINE lanes load_bytes(const uint8_t *from) {
    return _mm256_cvtepu8_epi16(_mm_loadu_si128((const __m128i *)from));
}

INLINE void split_words(lanes first, lanes second, lanes *low, lanes *high) {
    lanes lows_first = _mm256_broadcastsi128_si256(
        _mm_setr_epi8(0, 1, 4, 5, 8, 9, 12, 13, 2, 3, 6, 7, 10, 11, 14, 15));
    lanes a = _mm256_shuffle_epi8(LOW_HALVES(first, second), lows_first);
    lanes b = _mm256_shuffle_epi8(HIGH_HALVES(first, second), lows_first);
    *low = _mm256_unpacklo_epi64(a, b);
    *high = _mm256_unpackhi_epi64(a, b);
}

INLINE void store_halves(void *to, lanes low, lanes high) {
    lanes a = _mm256_unpacklo_epi16(low, high), b = _mm256_unpackhi_epi16(low, high);
    store(to, LOW_HALVES(a, b));
    store((char *)to + sizeof low, HIGH_HALVES(a, b));
}

INLINE lane_mask mask_less(lanes a, lanes b) {
    return _mm256_cmpgt_epi16(b, a);
}
INLINE lane_mask mask_same(lanes a, lanes b) {
    return _mm256_cmpeq_epi16(a, b);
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

// Each four lanes lie within 16 or 32 bytes of their first column, so shuffles within a half can
// both choose their words and part them. One vector has lanes 0-3 and 8-11, the other the rest.
typedef struct picker {
    ptrdiff_t firsts[4];
    lanes bytes[2];
} picker;

INLINE picker picker_of(const uint32_t columns[LANES]) {
    lanes each_word = _mm256_broadcastsi128_si256(
        _mm_setr_epi8(0, 0, 4, 4, 8, 8, 12, 12, 0, 0, 4, 4, 8, 8, 12, 12));
    lanes in_word =
        _mm256_broadcastsi128_si256(_mm_setr_epi8(0, 1, 0, 1, 0, 1, 0, 1, 2, 3, 2, 3, 2, 3, 2, 3));
    picker made;
    for (int i = 0; i < 2; i++, columns += 4) {
        lanes wanted = load_rows((const uint16_t *)columns, 16, 2);
        lanes firsts =
            smaller(_mm256_shuffle_epi32(wanted, 0x00), _mm256_shuffle_epi32(wanted, 0xFF));
        made.firsts[i] = _mm256_extract_epi32(firsts, 0);
        made.firsts[i + 2] = _mm256_extract_epi32(firsts, 4);
        made.bytes[i] =
            add(_mm256_shuffle_epi8(SHIFT_LEFT(subtract(wanted, firsts), 2), each_word), in_word);
    }
    return made;
}

INLINE lanes pick_eight(const picker *from, int half, int reach, const uint32_t *row) {
    const __m128i *left = (const __m128i *)(row + from->firsts[half]),
                  *right = (const __m128i *)(row + from->firsts[half + 2]);
    lanes bytes = from->bytes[half];
    if (reach == 1) {
        return _mm256_shuffle_epi8(_mm256_loadu2_m128i(right, left), bytes);
    }
    // An index with its top bit set gives zero.
    return bit_or(_mm256_shuffle_epi8(_mm256_loadu2_m128i(right, left), add(bytes, splat(0x7070))),
                  _mm256_shuffle_epi8(_mm256_loadu2_m128i(right + 1, left + 1),
                                      _mm256_sub_epi8(bytes, splat(0x1010))));
}

INLINE void pick(const picker *from, int reach, const uint32_t *row, lanes *low, lanes *high) {
    lanes a = pick_eight(from, 0, reach, row), b = pick_eight(from, 1, reach, row);
    *low = _mm256_unpacklo_epi64(a, b);
    *high = _mm256_unpackhi_epi64(a, b);
}
