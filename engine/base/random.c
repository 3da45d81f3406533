#include <quarterview/base/random.h>

// SplitMix64.
uint64_t qv_random_bits(qv_random *random) {
    uint64_t bits = random->state += 0x9E3779B97F4A7C15U;
    bits = (bits ^ (bits >> 30)) * 0xBF58476D1CE4E5B9U;
    bits = (bits ^ (bits >> 27)) * 0x94D049BB133111EBU;
    return bits ^ (bits >> 31);
}

double qv_random_unit(qv_random *random) {
    return (double)(qv_random_bits(random) >> 11) * 0x1p-53;
}

int64_t qv_random_int(qv_random *random, int64_t low, int64_t high) {
    uint64_t span = (uint64_t)high - (uint64_t)low + 1;
    uint64_t bits = qv_random_bits(random);
    if (span == 0) {
        return (int64_t)bits;
    }
    // The lowest 2^64 mod span draws would favour small results.
    while (bits < (0 - span) % span) {
        bits = qv_random_bits(random);
    }
    return (int64_t)((uint64_t)low + bits % span);
}

float qv_random_range(qv_random *random, float low, float high) {
    return low + (high - low) * (float)(qv_random_bits(random) >> 40) * 0x1p-24F;
}
