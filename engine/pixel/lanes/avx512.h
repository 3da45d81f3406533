#pragma once
#include "pixel/lanes/inline.h"

#include <immintrin.h>

#define LANES 32
typedef __m512i lanes;
typedef __mmask32 lane_mask;
#define OP(name) _mm512_##name
#define WHOLE(name) _mm512_##name##_si512
#include "pixel/lanes/x86.h"

INLINE lanes load_bytes(const uint8_t *from) {
    return _mm512_cvtepu8_epi16(_mm256_loadu_si256((const __m256i *)from));
}

INLINE void split_words(lanes first, lanes second, lanes *low, lanes *high) {
    lanes evens = add(lane_numbers(), lane_numbers());
    *low = _mm512_permutex2var_epi16(first, evens, second);
    *high = _mm512_permutex2var_epi16(first, add(evens, splat(1)), second);
}

INLINE void store_halves(void *to, lanes low, lanes high) {
    lanes first = add(SHIFT_RIGHT(lane_numbers(), 1), splat_pair(0, LANES));
    lanes second = add(first, splat(LANES / 2));
    store(to, _mm512_permutex2var_epi16(low, first, high));
    store((char *)to + sizeof low, _mm512_permutex2var_epi16(low, second, high));
}

INLINE lane_mask mask_less(lanes a, lanes b) {
    return _mm512_cmplt_epi16_mask(a, b);
}
INLINE lane_mask mask_same(lanes a, lanes b) {
    return _mm512_cmpeq_epi16_mask(a, b);
}
INLINE lanes choose(lane_mask mask, lanes chosen, lanes otherwise) {
    return _mm512_mask_blend_epi16(mask, otherwise, chosen);
}

INLINE void store_where(void *to, lane_mask mask, lanes value) {
    _mm512_mask_storeu_epi16(to, mask, value);
}

INLINE lanes load_rows(const uint16_t *from, ptrdiff_t pitch, int rows) {
    if (rows == 1) {
        return load(from);
    }
    __m256i halves[2];
    for (int i = 0; i < 2; i++, from += pitch * (rows / 2)) {
        halves[i] =
            rows == 2 ? _mm256_loadu_si256((const __m256i *)from)
                      : _mm256_loadu2_m128i((const __m128i *)(from + pitch), (const __m128i *)from);
    }
    return _mm512_inserti64x4(_mm512_castsi256_si512(halves[0]), halves[1], 1);
}

INLINE void store_rows(uint16_t *to, ptrdiff_t pitch, int rows, lanes value) {
    if (rows == 1) {
        store(to, value);
        return;
    }
    __m256i halves[2] = {_mm512_castsi512_si256(value), _mm512_extracti64x4_epi64(value, 1)};
    for (int i = 0; i < 2; i++, to += pitch * (rows / 2)) {
        if (rows == 2) {
            _mm256_storeu_si256((__m256i *)to, halves[i]);
        } else {
            _mm256_storeu2_m128i((__m128i *)(to + pitch), (__m128i *)to, halves[i]);
        }
    }
}

INLINE lanes gather(const uint32_t *texels, lanes offsets) {
    return _mm512_i32gather_epi32(offsets, texels, 4);
}

// Each half of the lanes lies within one or two vectors of its first column.
typedef struct picker {
    ptrdiff_t firsts[2];
    lanes offsets[2];
} picker;

INLINE picker picker_of(const uint32_t columns[LANES]) {
    picker made;
    for (int i = 0; i < 2; i++, columns += 16) {
        made.firsts[i] = columns[0] < columns[15] ? columns[0] : columns[15];
        made.offsets[i] = subtract(load(columns), splat_pair((unsigned)made.firsts[i], 0));
    }
    return made;
}

INLINE void pick(const picker *from, int reach, const uint32_t *row, lanes *low, lanes *high) {
    lanes words[2];
    for (int i = 0; i < 2; i++) {
        const uint32_t *start = row + from->firsts[i];
        words[i] = reach == 1
                       ? _mm512_permutexvar_epi32(from->offsets[i], load(start))
                       : _mm512_permutex2var_epi32(load(start), from->offsets[i], load(start + 16));
    }
    split_words(words[0], words[1], low, high);
}
