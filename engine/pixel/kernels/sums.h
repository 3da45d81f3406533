// Glows and lights. In RGB565 a faint white layer rounds to nothing in red and blue and to one step
// in green, so they are summed at 8 bits and brought down once, with dither.
//
// A texel takes two lanes:   [green red] [alpha blue]
#pragma once
#include "pixel/kernels/texels.h"

typedef enum sum_kind { SUM_PLAIN, SUM_TONED, SUM_RADIAL } sum_kind;

typedef struct sum_row {
    uint16_t *to;
    const uint16_t *from;
    lanes low_factors, high_factors; // for red and blue, and for green; 32767 is one
    lanes distance;
} sum_row;

INLINE lanes summand(sum_kind kind, const sum_row *row, lanes from) {
    if (kind == SUM_PLAIN) {
        return from;
    }
    lanes low = only(from, 0xFF), high = SHIFT_RIGHT(from, 8);
    if (kind == SUM_RADIAL) {
        lanes nearness = invert(add_capped(from, row->distance));
        low = high = SHIFT_RIGHT(multiply_high(nearness, nearness), 4);
    }
    return bit_or(scale(low, row->low_factors), SHIFT_LEFT(scale(high, row->high_factors), 8));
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
    for (int y = 0; y < patch.height; y++) {
        if (kind == SUM_RADIAL) {
            row.distance = splat(distances[y]);
        }
#define STEP(...) sum_step(kind, &row, __VA_ARGS__)
        ALONG_ROW(patch.width * 2, STEP);
#undef STEP
        row.to += patch.to_pitch * 2;
        row.from += patch.from_pitch * 2;
    }
}

static void sum(const qv_patch *patch) {
    if ((patch->tone[0] & patch->tone[1] & patch->tone[2] & patch->tone[3]) == 255) {
        sum_rows(SUM_PLAIN, patch, NULL);
    } else {
        sum_rows(SUM_TONED, patch, NULL);
    }
}

static void radial(const qv_patch *patch, const uint16_t *rows) {
    sum_rows(SUM_RADIAL, patch, rows);
}

// A light of up to two, with 32768 as one.
INLINE channels illuminate(channels d, channels sums, channels ambient) {
    channels halves = {SHIFT_RIGHT(sums.r, 1), SHIFT_RIGHT(sums.g, 1), SHIFT_RIGHT(sums.b, 1)};
    channels half_lit = times(d, plus(halves, ambient));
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
        lanes threshold = dither_row(&patch, y);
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
