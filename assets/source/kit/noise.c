#include "kit/noise.h"
#include <math.h>
#include <stdint.h>

float chance(int x, int y, int seed) {
    uint32_t bits = (uint32_t)x * 0x9E3779B1U + (uint32_t)y * 0x85EBCA77U;
    bits += (uint32_t)seed * 0xC2B2AE3DU + 1;
    for (int round = 0; round < 3; round++) {
        bits = (bits ^ bits >> 15) * 0x2C1B3C6DU;
    }
    return (float)(bits >> 8) / (1 << 24);
}

float spread(int index, int seed) {
    return 2 * chance(index, 77, seed) - 1;
}

static float blend(float from, float to, float part) {
    return from + (to - from) * part * part * (3 - 2 * part);
}

float smooth_noise(float x, float y, int seed) {
    int left = (int)floorf(x);
    int top = (int)floorf(y);
    return blend(blend(chance(left, top, seed), chance(left + 1, top, seed), x - left),
                 blend(chance(left, top + 1, seed), chance(left + 1, top + 1, seed), x - left),
                 y - top);
}

float dither(int x, int y) {
    static const int order[4][4] = {{0, 8, 2, 10}, {12, 4, 14, 6}, {3, 11, 1, 9}, {15, 7, 13, 5}};
    return (order[y & 3][x & 3] + 0.5F) / 16;
}

float wrap(float value, float period) {
    return value - period * floorf(value / period);
}

cell nearest_cell(float x, float y, int period_x, int period_y, int seed) {
    cell found = {};
    float nearest = 9;
    float second = 9;
    for (int i = 0; i < 9; i++) {
        int column = (int)floorf(x) + i % 3 - 1;
        int row = (int)floorf(y) + i / 3 - 1;
        int key_x = (int)wrap(column, period_x);
        int key_y = (int)wrap(row, period_y);
        float dx = x - (column + 0.15F + 0.7F * chance(key_x, key_y, seed));
        float dy = y - (row + 0.15F + 0.7F * chance(key_x, key_y, seed + 1));
        float distance = hypotf(dx, dy);
        second = fminf(second, fmaxf(nearest, distance));
        if (distance < nearest) {
            nearest = distance;
            found = (cell){chance(key_x, key_y, seed + 2), 0, dx, dy};
        }
    }
    found.border = second - nearest;
    return found;
}
