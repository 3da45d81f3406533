// Glows. In RGB565 a faint white layer rounds to nothing in red and blue and to one step in green,
// so they are summed at 8 bits and brought down once, with dither.
//
// A texel takes two lanes:   [green red] [alpha blue]
#pragma once
#include "pixel/kernels/outlet.h"
#include "pixel/kernels/texels.h"

// Factors have 32767 as one.
INLINE lanes scale_bytes(lanes bytes, lanes low_factors, lanes high_factors) {
    return bit_or(scale(only(bytes, 0xFF), low_factors),
                  SHIFT_LEFT(scale(SHIFT_RIGHT(bytes, 8), high_factors), 8));
}

static void sum(const qv_patch *given) {
    const qv_patch patch = *given;
    unsigned opacity = patch.tone[3] * 32767U;
    lanes red_blue = splat_pair(patch.tone[0] * opacity / 65025, patch.tone[2] * opacity / 65025),
          green = splat_pair(patch.tone[1] * opacity / 65025, 0);
    for (int i = 0; i < patch.height; i++) {
        qv_run run = run_of(&patch, i);
        uint16_t *to = (uint16_t *)patch.to + (run.y * patch.to_pitch + run.x) * 2;
        const uint16_t *from = (const uint16_t *)run.from;
#define STEP(x, mask, is_last)                                                                     \
    put(to + (x), mask, is_last,                                                                   \
        add_bytes_capped(load(to + (x)), scale_bytes(load(from + (x)), red_blue, green)))
        ALONG_ROW(run.width * 2, STEP);
#undef STEP
    }
}

// Leaves them zero.
INLINE channels take_sums(uint32_t *sums) {
    lanes unused;
    channels taken = load_texels(sums, &unused);
    store(sums, splat(0));
    store(sums + LANES / 2, splat(0));
    return taken;
}

INLINE channels with_glow(channels color, channels sums) {
    return plus(color, times(sums, level_factors(255, 255, 255, 255)));
}

INLINE void add_sums_as(qv_output output, const qv_strip strip, const qv_outlet outlet) {
    for (int y = 0; y < strip.height; y++) {
        const uint16_t *pixels = strip.pixels + y * strip.pitch;
        uint32_t *sums = strip.sums + y * strip.pitch;
        lanes threshold = dither_row(0, strip.top + y);
        qv_outlet row = outlet_row(output, &outlet, y);
#define STEP(x, room)                                                                              \
    let_channels_out(&row, x, room, with_glow(unpack(load(pixels + (x))), take_sums(sums + (x))),  \
                     threshold)
        OUT_OF_ROW(strip.width, STEP);
#undef STEP
    }
}

static void add_sums(const qv_strip *strip, const qv_outlet *outlet) {
    FOR_OUTPUT(outlet->output, add_sums_as, *strip, *outlet);
}
