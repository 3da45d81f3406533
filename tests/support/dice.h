// Seeded random numbers for property tests and benchmarks. The state is the seed.
#pragma once
#include <stdint.h>

static inline uint32_t roll(uint64_t *dice) {
    *dice = *dice * 6364136223846793005U + 1442695040888963407U;
    uint64_t mixed = (*dice ^ (*dice >> 29)) * 0xBF58476D1CE4E5B9U;
    return (uint32_t)(mixed >> 32);
}

// Both ends are included.
static inline int roll_between(uint64_t *dice, int low, int high) {
    return low + (int)(roll(dice) % (uint32_t)(high - low + 1));
}

static inline float roll_float(uint64_t *dice, float low, float high) {
    return low + (high - low) * (float)(roll(dice) >> 8) / 16777216.0F;
}
