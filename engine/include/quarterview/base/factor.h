#pragma once

// A multiplier that is 1 when left out and can still be set to 0: `.opacity = qv_times(0.5f)`.
typedef struct qv_factor {
    float less_one;
} qv_factor;

static inline qv_factor qv_times(float value) {
    qv_factor factor = {value - 1.0F};
    return factor;
}

static inline float qv_factor_value(qv_factor factor) {
    return factor.less_one + 1.0F;
}
