// Random numbers that are the same on every machine.
#pragma once
#include <quarterview/base/language.h>
QV_BEGIN_C

// The state is all there is: any value is a seed, and saving it saves the sequence.
typedef struct qv_random {
    uint64_t state;
} qv_random;

uint64_t qv_random_bits(qv_random *random);
// From 0 up to, but not including, 1.
double qv_random_unit(qv_random *random);
// Both ends are included, and every number is equally likely. `low` must not exceed `high`.
int64_t qv_random_int(qv_random *random, int64_t low, int64_t high);
float qv_random_range(qv_random *random, float low, float high);

QV_END_C
