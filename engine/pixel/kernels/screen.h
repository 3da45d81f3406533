// Fills, whole-picture effects, and the way out to the window.
#pragma once
#include "pixel/kernels/blend.h"
#include "pixel/kernels/compose.h"
#include "pixel/kernels/outlet.h"

// What a veil adds to each channel, with half a step for rounding. Blue is worked in red's place
// and green in its own, so that neither needs shifting.
INLINE channels veil_levels(const uint16_t color[3]) {
    return (channels){splat((color[0] * (WHITE_5 + 1U) >> 16) + 0x400),
                      splat(((color[1] * (WHITE_6 + 1U) >> 16) + 0x200) >> 5),
                      splat((color[2] * (WHITE_5 + 1U) >> 16) + 0x400)};
}

INLINE lanes veiled(lanes pixels, lanes kept, channels levels) {
    channels d = {only(pixels, QV_RED), only(pixels, QV_GREEN), SHIFT_LEFT(pixels, 11)};
    d = times(d, all_three(kept));
    d = EACH_CHANNEL(add, d, levels);
    return bit_or(bit_or(only(d.r, QV_RED), only(d.g, QV_GREEN)), SHIFT_RIGHT(d.b, 11));
}

INLINE lanes greyed(lanes pixels, lanes amount) {
    channels d = unpack(pixels);
    lanes of_5 = multiply_high(luma(d, 65536U * WHITE_5 / WHITE_6), amount);
    channels grey = {of_5, add(of_5, multiply_high(of_5, splat(65536 / 62))), of_5};
    return pack(plus(times(d, all_three(invert(amount))), grey), splat(0x8000));
}

INLINE void repaint(bool is_veil, const qv_raster area, lanes amount, channels levels) {
    for (ptrdiff_t y = 0; y < area.height; y++) {
        uint16_t *row = area.pixels + y * area.pitch;
#define STEP(x, mask, is_last)                                                                     \
    put(row + (x), mask, is_last, is_veil ? veiled(load(row + (x)), amount, levels) : amount)
        ALONG_ROW(area.width, STEP);
#undef STEP
    }
}

static void fill(const qv_raster *area, uint16_t color) {
    repaint(false, *area, splat(color), all_three(splat(0)));
}

static void veil(const qv_raster *area, uint16_t cover, const uint16_t color[3]) {
    repaint(true, *area, invert(splat(cover)), veil_levels(color));
}

static void split(uint16_t *to, const uint16_t *const rows[4], int width) {
    const uint16_t *whole = rows[0], *red = rows[1], *green = rows[2], *blue = rows[3];
    for (ptrdiff_t x = 0; x < width; x += LANES) {
        lanes moved = bit_or(bit_or(only(load(red + x), QV_RED), only(load(green + x), QV_GREEN)),
                             only(load(blue + x), QV_BLUE));
        store(to + x, brightest(load(whole + x), moved));
    }
}

INLINE lanes finished(const qv_finish *steps, channels levels, ptrdiff_t x, ptrdiff_t y) {
    lanes pixels = load(steps->picture.pixels + y * steps->picture.pitch + x);
    if (steps->mix) {
        pixels = mix(pixels, load(steps->other.pixels + y * steps->other.pitch + x),
                     splat(steps->mix / 2));
    }
    if (steps->grey) {
        pixels = greyed(pixels, splat(steps->grey));
    }
    return steps->cover ? veiled(pixels, invert(splat(steps->cover)), levels) : pixels;
}

INLINE void finish_rows(qv_output output, const qv_finish steps) {
    channels levels = veil_levels(steps.veil);
    for (ptrdiff_t y = 0; y < steps.picture.height; y++) {
        qv_outlet row = outlet_row(output, &steps.outlet, y);
        qv_refill other = qv_refill_below(steps.other_refill, y);
#define STEP(x, room) (let_out(&row, x, room, finished(&steps, levels, x, y)), refill_at(other, x))
        OUT_OF_ROW(steps.picture.width, STEP);
#undef STEP
    }
}

INLINE void finish_as(qv_output output, const qv_finish steps) {
    // The usual cases get loops of their own, with the steps that they skip compiled out.
    bool has_other = steps.mix || steps.other_refill.from;
    if (steps.grey || (steps.cover && has_other)) {
        finish_rows(output, steps);
    } else if (steps.cover) {
        finish_rows(output, (qv_finish){steps.picture,
                                        .cover = steps.cover,
                                        {steps.veil[0], steps.veil[1], steps.veil[2]},
                                        steps.outlet});
    } else if (has_other) {
        finish_rows(output, (qv_finish){steps.picture, steps.other, steps.mix,
                                        .outlet = steps.outlet, steps.other_refill});
    } else {
        finish_rows(output, (qv_finish){steps.picture, .outlet = steps.outlet});
    }
}

static void finish(const qv_finish *steps) {
    FOR_OUTPUT(steps->outlet.output, finish_as, *steps);
}
