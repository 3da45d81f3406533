// A value that changes evenly over the screen, such as a texel position or a corner's weight.
#pragma once
#include <quarterview/base/geometry.h>

typedef struct qv_slope {
    double at_origin, per_x, per_y; // the origin is the centre of pixel 0, 0
} qv_slope;

static inline double qv_slope_at(qv_slope slope, int x, int y) {
    return slope.at_origin + slope.per_x * x + slope.per_y * y;
}

// Twice the signed area of a triangle.
static inline double qv_cross(qv_point a, qv_point b, qv_point c) {
    return ((double)b.x - a.x) * ((double)c.y - a.y) - ((double)b.y - a.y) * ((double)c.x - a.x);
}

// The slope that is `at_a` at a, and changes by `to_b` and `to_c` on the way to b and c.
static inline qv_slope qv_slope_through(qv_point a, qv_point b, qv_point c, double at_a,
                                        double to_b, double to_c) {
    double per_area = 1 / qv_cross(a, b, c);
    double per_x = (to_b * ((double)c.y - a.y) - to_c * ((double)b.y - a.y)) * per_area;
    double per_y = (to_c * ((double)b.x - a.x) - to_b * ((double)c.x - a.x)) * per_area;
    return (qv_slope){at_a + per_x * (0.5 - a.x) + per_y * (0.5 - a.y), per_x, per_y};
}

// Added to texel positions, so that a pixel centre between two texels takes the later one
// whichever way the arithmetic rounds.
constexpr double QV_TIE_BREAK = 0x1p-12;
