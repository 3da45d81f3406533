#pragma once

// Rounds down, and is defined for every float. The sum of two results fits an int.
static inline int qv_floor(float value) {
    const float furthest = 1e9F;
    value = value > -furthest ? value : -furthest;
    value = value < furthest ? value : furthest;
    int whole = (int)value;
    return whole - ((float)whole > value);
}
