// The way out of a strip, which each of its possible last passes takes. Bringing in the next
// band's background on the way hides that copy's wait for memory behind their arithmetic.
#pragma once
#include "pixel/kernels/channels.h"

// Multiplying by 33/4 or 65/16 repeats a channel's top bits below it: abcde → abcdeabc. Red and
// blue are at the top of their lanes and green is `green_shift` bits up, with nothing below them.
INLINE channels widened(channels color, int green_shift) {
    return times(color, (channels){splat(264), splat(65 << (12 - green_shift)), splat(264)});
}

INLINE qv_outlet outlet_row(qv_output output, const qv_outlet *outlet, ptrdiff_t y) {
    qv_outlet row = qv_outlet_below(*outlet, y);
    row.output = output;
    return row;
}

INLINE void refill_at(qv_refill row, ptrdiff_t x) {
    if (row.from) {
        store(row.to + x, load(row.from + x));
    }
}

// Stores whichever the output takes: the pixels, or their channels as bytes. `room` is how many
// pixels the row has from x on.
INLINE void store_out(const qv_outlet *row, ptrdiff_t x, ptrdiff_t room, lanes pixels,
                      channels bytes) {
    ptrdiff_t size = row->output == QV_OUTPUT_565 ? 2 : 4;
    uint32_t rest[LANES];
    char *place = (char *)row->to + x * size;
    void *to = room < LANES ? (void *)rest : place;
    if (row->output == QV_OUTPUT_565) {
        store(to, pixels);
    } else {
        bool red_first = row->output == QV_OUTPUT_RGBA;
        store_halves(to, bit_or(red_first ? bytes.r : bytes.b, SHIFT_LEFT(bytes.g, 8)),
                     bit_or(red_first ? bytes.b : bytes.r, splat(0xFF00)));
    }
    if (room < LANES) {
        memcpy(place, rest, room * size);
    }
    refill_at(row->refill, x);
}

INLINE void let_out(const qv_outlet *row, ptrdiff_t x, ptrdiff_t room, lanes pixels) {
    channels color = {only(pixels, QV_RED), only(pixels, QV_GREEN), SHIFT_LEFT(pixels, 11)};
    store_out(row, x, room, pixels, widened(color, 5));
}

// The same as letting out what `pack` gives, in fewer steps.
INLINE void let_channels_out(const qv_outlet *row, ptrdiff_t x, ptrdiff_t room, channels color,
                             lanes threshold) {
    channels steps = raised(color, threshold);
    steps = (channels){only(steps.r, WHITE_5), only(steps.g, WHITE_6), only(steps.b, WHITE_5)};
    store_out(row, x, room, pack(color, threshold), widened(steps, 10));
}

// Runs STEP(x, room) along a row, with a constant for the room of each whole vector.
#define OUT_OF_ROW(width, STEP)                                                                    \
    do {                                                                                           \
        ptrdiff_t x_ = 0;                                                                          \
        UNROLLED for (; x_ < ((width) & -LANES); x_ += LANES) {                                    \
            STEP(x_, LANES);                                                                       \
        }                                                                                          \
        if (x_ < (width)) {                                                                        \
            STEP(x_, (width) - x_);                                                                \
        }                                                                                          \
    } while (0)

// Calls a function of the output with that as a constant, so that each gets a loop of its own.
#define FOR_OUTPUT(output, function, ...)                                                          \
    ((output) == QV_OUTPUT_565    ? function(QV_OUTPUT_565, __VA_ARGS__)                           \
     : (output) == QV_OUTPUT_RGBA ? function(QV_OUTPUT_RGBA, __VA_ARGS__)                          \
                                  : function(QV_OUTPUT_BGRA, __VA_ARGS__))
