// Four 16-bit lanes in a 64-bit word. This file also defines what each primitive means.
#pragma once
#include "pixel/lanes/inline.h"

#define LANES 4
typedef uint64_t lanes;
typedef uint64_t lane_mask; // all ones in the chosen lanes

INLINE lanes splat(unsigned value) {
    return (uint16_t)value * UINT64_C(0x0001000100010001);
}

// `even` in lanes 0, 2, ... and `odd` in the others.
INLINE lanes splat_pair(unsigned even, unsigned odd) {
    return ((uint16_t)even | (uint32_t)(uint16_t)odd << 16) * UINT64_C(0x100000001);
}

// Lanes are little-endian, and memory need not be aligned.
INLINE lanes load(const void *from) {
    lanes value;
    memcpy(&value, from, sizeof value);
    return value;
}

INLINE void store(void *to, lanes value) {
    memcpy(to, &value, sizeof value);
}

INLINE lanes spread_pairs(uint32_t two) {
    return (two | (uint64_t)two << 16) & UINT64_C(0x0000FFFF0000FFFF);
}

// One byte to each lane.
INLINE lanes load_bytes(const uint8_t *from) {
    uint32_t four;
    memcpy(&four, from, sizeof four);
    return (spread_pairs(four) | spread_pairs(four) << 8) & splat(0xFF);
}

INLINE uint64_t even_lanes(lanes value) {
    return (value & 0xFFFF) | (value >> 16 & 0xFFFF0000);
}

// Two vectors of 32-bit words, as the words' low and high halves.
INLINE void split_words(lanes first, lanes second, lanes *low, lanes *high) {
    *low = even_lanes(first) | even_lanes(second) << 32;
    *high = even_lanes(first >> 16) | even_lanes(second >> 16) << 32;
}

INLINE void store_halves(void *to, lanes low, lanes high) {
    store(to, spread_pairs((uint32_t)low) | spread_pairs((uint32_t)high) << 16);
    store((char *)to + sizeof low,
          spread_pairs((uint32_t)(low >> 32)) | spread_pairs((uint32_t)(high >> 32)) << 16);
}

INLINE lanes bit_and(lanes a, lanes b) {
    return a & b;
}
INLINE lanes bit_or(lanes a, lanes b) {
    return a | b;
}
INLINE lanes bit_xor(lanes a, lanes b) {
    return a ^ b;
}

#define SHIFT_LEFT(value, bits) ((value) << (bits) & splat(0xFFFFU << (bits)))
#define SHIFT_RIGHT(value, bits) ((value) >> (bits) & splat(0xFFFFU >> (bits)))

// Fields are added without their top bits, so that no carry leaves one; `tops` marks those bits.
INLINE lanes add_fields(lanes a, lanes b, lanes tops) {
    return ((a & ~tops) + (b & ~tops)) ^ ((a ^ b) & tops);
}

INLINE lanes add_fields_capped(lanes a, lanes b, lanes tops, int top_bit) {
    lanes total = add_fields(a, b, tops), carries = ((a & b) | ((a | b) & ~total)) & tops;
    return total | carries | (carries - (carries >> top_bit));
}

// These two wrap round.
INLINE lanes add(lanes a, lanes b) {
    return add_fields(a, b, splat(0x8000));
}
INLINE lanes subtract(lanes a, lanes b) {
    return ~add(~a, b);
}

// Unsigned, and stopping at the ends of the range.
INLINE lanes add_capped(lanes a, lanes b) {
    return add_fields_capped(a, b, splat(0x8000), 15);
}
INLINE lanes subtract_capped(lanes a, lanes b) {
    return ~add_capped(~a, b);
}
INLINE lanes add_bytes_capped(lanes a, lanes b) {
    return add_fields_capped(a, b, splat(0x8080), 7);
}
INLINE lanes larger(lanes a, lanes b) {
    return subtract_capped(a, b) + b;
}
INLINE lanes smaller(lanes a, lanes b) {
    return a - subtract_capped(a, b);
}
INLINE lanes larger_bytes(lanes a, lanes b) {
    return ~add_bytes_capped(~a, b) + b;
}

// a × b / 65536, unsigned and rounded down.
INLINE lanes multiply_high(lanes a, lanes b) {
    lanes product = 0;
    for (int shift = 0; shift < 64; shift += 16) {
        product |= (a >> shift & 0xFFFF) * (b >> shift & 0xFFFF) >> 16 << shift;
    }
    return product;
}

// value × factor / 32768, to nearest with halves upwards. The value is signed and within ±8191;
// the factor is 0 to 32767.
INLINE lanes scale(lanes value, lanes factor) {
    lanes product = 0;
    for (int shift = 0; shift < 64; shift += 16) {
        uint64_t whole = (uint64_t)(int16_t)(value >> shift) * (factor >> shift & 0xFFFF);
        product |= ((whole + 0x4000) >> 15 & 0xFFFF) << shift;
    }
    return product;
}

INLINE lanes lane_numbers() {
    return UINT64_C(0x0003000200010000);
}

INLINE lane_mask mask_nonzero(lanes value) {
    return (add_capped(value, splat(0x7FFF)) >> 15 & splat(1)) * 0xFFFF;
}

// Signed.
INLINE lane_mask mask_less(lanes a, lanes b) {
    return mask_nonzero(subtract_capped(b ^ splat(0x8000), a ^ splat(0x8000)));
}

INLINE lane_mask mask_same(lanes a, lanes b) {
    return ~mask_nonzero(a ^ b);
}

INLINE lanes choose(lane_mask mask, lanes chosen, lanes otherwise) {
    return (chosen & mask) | (otherwise & ~mask);
}

// The rest take each pair of lanes as one 32-bit word.
INLINE lanes add_words(lanes a, lanes b) {
    return add_fields(a, b, splat_pair(0, 0x8000));
}

// Each word has u's high half, then v's.
INLINE lanes whole_parts(lanes u, lanes v) {
    return (u >> 16 & splat_pair(0xFFFF, 0)) | (v & splat_pair(0, 0xFFFF));
}

// Each word's low half, twice.
INLINE lanes low_halves(lanes words) {
    return (words & splat_pair(0xFFFF, 0)) * 0x10001;
}

// Each word's column + row × pitch. All three are below 32768.
INLINE lanes offsets_of(lanes places, int pitch) {
    return (places & splat_pair(0xFFFF, 0)) +
           (places >> 16 & splat_pair(0xFFFF, 0)) * (unsigned)pitch;
}

#include "pixel/lanes/narrow.h"
