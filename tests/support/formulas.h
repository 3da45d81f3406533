// The blend formulas in floating point, as the manual gives them. Everything runs from 0 to 1.
#pragma once
#include <quarterview/render/draw.h>

#include <math.h>

// `sa` is the source's colour times its alpha.
static inline double blend_formula(qv_blend blend, double d, double sa, double a) {
    switch (blend) {
    case QV_BLEND_NORMAL:
        return d * (1 - a) + sa;
    case QV_BLEND_ADD:
        return d + sa < 1 ? d + sa : 1;
    case QV_BLEND_SUBTRACT:
        return d > sa ? d - sa : 0;
    case QV_BLEND_MULTIPLY:
        return d * (1 - a + sa);
    case QV_BLEND_SCREEN:
        return d + sa - d * sa;
    case QV_BLEND_MAX:
        return d > sa ? d : sa;
    default:
        return d * (1 - a);
    }
}

static inline double grey_formula(const double color[3], int channel, double amount) {
    double grey = 0.2 * color[0] + 0.5 * color[1] + 0.3 * color[2];
    return color[channel] + (grey - color[channel]) * amount;
}

// Channels are 0 for red, 1 for green and 2 for blue.
static inline int top_of_565(int channel) {
    return channel == 1 ? 63 : 31;
}

static inline int level_of_565(uint16_t pixel, int channel) {
    return pixel >> (channel == 0 ? 11 : channel == 1 ? 5 : 0) & top_of_565(channel);
}

static inline double channel_of_565(uint16_t pixel, int channel) {
    return (double)level_of_565(pixel, channel) / top_of_565(channel);
}

// How many steps a pixel's channel is from the rounded value.
static inline int steps_off(uint16_t pixel, int channel, double value) {
    int steps = level_of_565(pixel, channel) - (int)(value * top_of_565(channel) + 0.5);
    return steps < 0 ? -steps : steps;
}
