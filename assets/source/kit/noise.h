// Repeatable randomness: the same arguments always give the same number.
#pragma once

constexpr float TAU = 6.2831853F;

float chance(int x, int y, int seed);           // 0 to 1
float spread(int index, int seed);              // −1 to 1
float smooth_noise(float x, float y, int seed); // 0 to 1, with features about 1 apart
float dither(int x, int y);                     // 0 to 1, an ordered 4×4 threshold
float wrap(float value, float period);          // 0 to period

// The nearest of a set of scattered points, about 1 apart, that repeats every `period` on each
// axis.
typedef struct cell {
    float pick;   // 0 to 1, the same all over one cell
    float border; // distance to the next cell
    float dx, dy; // from the cell's point
} cell;

cell nearest_cell(float x, float y, int period_x, int period_y, int seed);
