// How a texel is stored for the blit kernels: premultiplied RGB565, and how much of the destination
// it keeps.
#pragma once
#include "pixel/rgb565.h"

// Marks a clear texel in a cut-out's colour plane, which then needs no keep plane. An image that
// has this rare colour is drawn as a soft one.
constexpr int QV_PLANE_CLEAR = 0x0FC2;

// 1 − alpha in 256ths. 255 stands in for 256: a 6-bit channel rounds back to itself.
static inline uint8_t qv_plane_keep(uint8_t alpha) {
    return (uint8_t)(255 - alpha + (alpha < 128 && alpha > 0));
}

// `threshold` is 32768 to round to nearest. A channel is held low enough that adding what is kept
// of a white destination cannot carry into its neighbour.
static inline unsigned qv_plane_channel(unsigned value, unsigned top, unsigned keep,
                                        unsigned threshold) {
    unsigned level = (value * top * 257 + top + threshold) >> 16;
    unsigned room = top - ((top * keep + 128) >> 8);
    return level < room ? level : room;
}

static inline uint16_t qv_plane_color(uint8_t r, uint8_t g, uint8_t b, uint8_t keep,
                                      unsigned threshold) {
    return (uint16_t)(qv_plane_channel(r, 31, keep, threshold) << 11 |
                      qv_plane_channel(g, 63, keep, threshold) << 5 |
                      qv_plane_channel(b, 31, keep, threshold));
}

// Both planes in one word, for draws that fetch texels one by one.
static inline uint32_t qv_plane_packed(uint16_t color, uint8_t keep) {
    return color | (uint32_t)keep << 23;
}
