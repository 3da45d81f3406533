// Lights: gathered at 15 bits a channel, then multiplied into the picture with dither.
#pragma once
#include "pixel/kernels/sums.h"

INLINE channels load_levels(const uint16_t *from, ptrdiff_t pitch) {
    return (channels){load(from), load(from + pitch), load(from + 2 * pitch)};
}

INLINE void store_levels(uint16_t *to, ptrdiff_t pitch, channels levels) {
    store(to, levels.r);
    store(to + pitch, levels.g);
    store(to + 2 * pitch, levels.b);
}

static void shine(const qv_strip *strip, uint16_t *levels, const qv_lamp_tables *lamp) {
    channels color = {splat(lamp->levels[0]), splat(lamp->levels[1]), splat(lamp->levels[2])};
    const uint16_t *columns = lamp->columns;
    ptrdiff_t pitch = strip->pitch, width = lamp->width, above = strip->top - lamp->top;
    ptrdiff_t end = above + strip->height < lamp->height ? above + strip->height : lamp->height;
    for (ptrdiff_t y = above > 0 ? above : 0; y < end; y++) {
        uint16_t *to = levels + (y - above) * 3 * pitch + lamp->left;
        lanes reach = invert(splat(lamp->rows[y]));
        for (ptrdiff_t x = 0; x < width; x += LANES) {
            lanes nearness = subtract_capped(reach, load(columns + x));
            channels added = times(color, all_three(multiply_high(nearness, nearness)));
            store_levels(to + x, pitch, plus(load_levels(to + x, pitch), added));
        }
    }
}

INLINE channels halved(channels value) {
    return (channels){SHIFT_RIGHT(value.r, 1), SHIFT_RIGHT(value.g, 1), SHIFT_RIGHT(value.b, 1)};
}

// What takes a gathered level to a light of up to two, with 32768 as one.
INLINE lanes ambient_offset(unsigned ambient) {
    return splat(ambient * 32768 / 255 - QV_NO_LIGHT);
}

INLINE channels lit(qv_sums_role role, channels color, uint32_t *sums, uint16_t *levels,
                    ptrdiff_t pitch, channels offsets) {
    channels level = load_levels(levels, pitch);
    store_levels(levels, pitch, all_three(splat(QV_NO_LIGHT)));
    if (role == QV_SUMS_GLOW) {
        channels white = {splat(WHITE_5), splat(WHITE_6), splat(WHITE_5)};
        color = with_glow(color, take_sums(sums));
        color = EACH_CHANNEL(smaller, color, white);
    } else if (role == QV_SUMS_LIGHT) {
        level = plus(level, halved(take_sums(sums)));
    }
    channels half_lit = times(color, EACH_CHANNEL(add, level, offsets));
    return plus(half_lit, half_lit);
}

INLINE void light_rows(qv_output output, qv_sums_role role, const qv_strip strip, uint16_t *levels,
                       const uint8_t ambient[3], const qv_outlet outlet) {
    channels offsets = {ambient_offset(ambient[0]), ambient_offset(ambient[1]),
                        ambient_offset(ambient[2])};
    for (int y = 0; y < strip.height; y++, levels += 3 * strip.pitch) {
        const uint16_t *pixels = strip.pixels + y * strip.pitch;
        uint32_t *sums = strip.sums + y * strip.pitch;
        lanes threshold = dither_row(0, strip.top + y);
        qv_outlet row = outlet_row(output, &outlet, y);
#define STEP(x, room)                                                                              \
    let_channels_out(                                                                              \
        &row, x, room,                                                                             \
        lit(role, unpack(load(pixels + (x))), sums + (x), levels + (x), strip.pitch, offsets),     \
        threshold)
        OUT_OF_ROW(strip.width, STEP);
#undef STEP
    }
}

static void light(const qv_strip *strip, uint16_t *levels, const uint8_t ambient[3],
                  qv_sums_role role, const qv_outlet *outlet) {
    if (role == QV_SUMS_GLOW) {
        FOR_OUTPUT(outlet->output, light_rows, QV_SUMS_GLOW, *strip, levels, ambient, *outlet);
    } else if (role == QV_SUMS_LIGHT) {
        FOR_OUTPUT(outlet->output, light_rows, QV_SUMS_LIGHT, *strip, levels, ambient, *outlet);
    } else {
        FOR_OUTPUT(outlet->output, light_rows, QV_SUMS_UNUSED, *strip, levels, ambient, *outlet);
    }
}
