#pragma once
#include <stdlib.h>

static inline int ascending_times(const void *a, const void *b) {
    return (*(const double *)a > *(const double *)b) - (*(const double *)a < *(const double *)b);
}

// Sorts the seconds too.
static inline double median_ms(double *seconds, size_t count) {
    qsort(seconds, count, sizeof *seconds, ascending_times);
    return seconds[count / 2] * 1000;
}
