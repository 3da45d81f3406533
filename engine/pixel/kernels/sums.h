// Glows and lights. In RGB565 a faint white layer rounds to nothing in red and blue and to one step
// in green, so they are summed at 8 bits and brought down once, with dither.
//
// A texel takes two lanes:   [green red] [alpha blue]
#pragma once
#include "pixel/kernels/texels.h"

typedef enum sum_kind { SUM_TONED, SUM_RADIAL } sum_kind;

typedef struct sum_row {
    uint16_t *to;
    const uint16_t *from;
    lanes low_factors, high_factors; // for red and blue, and for green
    lanes distance;
} sum_row;

// Factors have 32767 as one.
INLINE lanes scale_bytes(lanes bytes, lanes low_factors, lanes high_factors) {
    return bit_or(scale(only(bytes, 0xFF), low_factors),
                  SHIFT_LEFT(scale(SHIFT_RIGHT(bytes, 8), high_factors), 8));
}

INLINE lanes summand(sum_kind kind, const sum_row *row, lanes from) {
    if (kind == SUM_TONED) {
        return scale_bytes(from, row->low_factors, row->high_factors);
    }
    lanes nearness = subtract_capped(invert(row->distance), from);
    lanes falloff = SHIFT_RIGHT(multiply_high(nearness, nearness), 4);
    return bit_or(scale(falloff, row->low_factors),
                  SHIFT_LEFT(scale(falloff, row->high_factors), 8));
}

INLINE void sum_step(sum_kind kind, const sum_row *row, ptrdiff_t x, lane_mask mask, bool is_last) {
    put(row->to + x, mask, is_last,
        add_bytes_capped(load(row->to + x), summand(kind, row, load(row->from + x))));
}

INLINE void sum_rows(sum_kind kind, const qv_patch *given, const uint16_t *distances) {
    const qv_patch patch = *given;
    // A radial falloff runs to 4095 and not to 255.
    unsigned opacity = patch.tone[3] * (kind == SUM_RADIAL ? 2040U : 32767U);
    sum_row row = {patch.to, patch.from,
                   splat_pair(patch.tone[0] * opacity / 65025, patch.tone[2] * opacity / 65025),
                   splat_pair(patch.tone[1] * opacity / 65025, 0), splat(0)};
    for (int i = 0; i < patch.height; i++) {
        qv_run run = run_of(&patch, i);
        row.to = (uint16_t *)patch.to + (run.y * patch.to_pitch + run.x) * 2;
        row.from = (const uint16_t *)run.from;
        if (kind == SUM_RADIAL) {
            row.distance = splat(distances[i]);
        }
#define STEP(...) sum_step(kind, &row, __VA_ARGS__)
        ALONG_ROW(run.width * 2, STEP);
#undef STEP
    }
}

static void sum(const qv_patch *patch) {
    sum_rows(SUM_TONED, patch, NULL);
}

static void radial(const qv_patch *patch, const uint16_t *rows) {
    sum_rows(SUM_RADIAL, patch, rows);
}

// A light of up to two, with 32768 as one.
INLINE channels illuminate(channels d, channels sums, channels ambient) {
    channels halves = {SHIFT_RIGHT(sums.r, 1), SHIFT_RIGHT(sums.g, 1), SHIFT_RIGHT(sums.b, 1)};
    channels half_lit = times(d, EACH_CHANNEL(add, halves, ambient));
    return plus(half_lit, half_lit);
}

INLINE void resolve_rows(bool is_light, const qv_patch *given) {
    const qv_patch patch = *given;
    channels factors = level_factors(255, 255, 255, 255);
    channels ambient = {splat(patch.tone[0] * 32768U / 255), splat(patch.tone[1] * 32768U / 255),
                        splat(patch.tone[2] * 32768U / 255)};
    int width = (patch.width + QV_ROW_SLACK - 1) & -QV_ROW_SLACK;
    for (int y = 0; y < patch.height; y++) {
        uint16_t *to = (uint16_t *)patch.to + y * patch.to_pitch;
        uint32_t *from = (uint32_t *)patch.from + y * patch.from_pitch;
        lanes threshold = dither_row(&patch, 0, y);
        for (ptrdiff_t x = 0; x < width; x += LANES) {
            lanes unused;
            channels d = unpack(load(to + x)), sums = load_texels(from + x, &unused);
            store(from + x, splat(0));
            store(from + x + LANES / 2, splat(0));
            store(to + x,
                  pack(is_light ? illuminate(d, sums, ambient) : plus(d, times(sums, factors)),
                       threshold));
        }
    }
}

static void add_sums(const qv_patch *patch) {
    resolve_rows(false, patch);
}

static void light(const qv_patch *patch) {
    resolve_rows(true, patch);
}
