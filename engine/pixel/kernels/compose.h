// Every blend mode with any tone, from 8-bit texels, rounded once.
#pragma once
#include "pixel/kernels/texels.h"

// From a channel's own white to 65535: 32/31 is 1 + 1/32 + 1/1024 + ...
INLINE channels as_fraction(channels value) {
    channels part = {splat(65536 / 31), splat(65536 / 63), splat(65536 / 31)};
    return plus(value, times(value, part));
}

INLINE channels composed(qv_compose_kind kind, channels d, channels s, lanes alpha) {
    channels kept = times(d, all_three(invert(alpha)));
    switch (kind) {
    case QV_COMPOSE_NORMAL:
        return EACH_CHANNEL(add, kept, s);
    case QV_COMPOSE_SUBTRACT:
        return minus(d, s);
    case QV_COMPOSE_MULTIPLY:
        return times(d, plus(all_three(invert(alpha)), as_fraction(s)));
    case QV_COMPOSE_SCREEN:
        return plus(minus(d, times(d, as_fraction(s))), s);
    case QV_COMPOSE_MAX:
        return EACH_CHANNEL(larger, d, s);
    default:
        return kept;
    }
}

typedef struct compose_row {
    uint16_t *to;
    const uint32_t *from;
    channels factors;
    lanes opacity, threshold;
} compose_row;

INLINE void compose_step(qv_compose_kind kind, const compose_row *row, ptrdiff_t x, lane_mask mask,
                         bool is_last) {
    if (kind == QV_COMPOSE_PACKED) {
        put(row->to + x, mask, is_last,
            over_packed(load(row->to + x), load(row->from + x), load(row->from + x + LANES / 2)));
        return;
    }
    lanes alpha;
    channels s = times(load_texels(row->from + x, &alpha), row->factors);
    channels result =
        composed(kind, unpack(load(row->to + x)), s, multiply_high(alpha, row->opacity));
    put(row->to + x, mask, is_last, pack(result, row->threshold));
}

INLINE void compose_rows(qv_compose_kind kind, const qv_patch *given) {
    const qv_patch patch = *given;
    const uint16_t *tone = patch.tone;
    compose_row row = {patch.to, patch.from, level_factors(tone[0], tone[1], tone[2], tone[3]),
                       splat(tone[3] * 257U), splat(0x8000)};
    for (int i = 0; i < patch.height; i++) {
        qv_run run = run_of(&patch, i);
        row.to = (uint16_t *)patch.to + run.y * patch.to_pitch + run.x;
        row.from = run.from;
        if (patch.dither) {
            lanes pattern = dither_row(patch.x + run.x, patch.y + run.y);
            // Products round down a little; a threshold of zero would let that change a pixel.
            row.threshold = larger(add(pattern, splat(patch.phase)), splat(256));
        }
#define STEP(...) compose_step(kind, &row, __VA_ARGS__)
        ALONG_ROW(run.width, STEP);
#undef STEP
    }
}

#define EACH_COMPOSE(DO)                                                                           \
    DO(NORMAL) DO(SUBTRACT) DO(MULTIPLY) DO(SCREEN) DO(MAX) DO(SHADOW) DO(PACKED)
#define DEFINE_COMPOSE(kind)                                                                       \
    static void compose_##kind(const qv_patch *patch) {                                            \
        compose_rows(QV_COMPOSE_##kind, patch);                                                    \
    }
#define LIST_COMPOSE(kind) [QV_COMPOSE_##kind] = compose_##kind,

EACH_COMPOSE(DEFINE_COMPOSE)

// 0.2 R + 0.5 G + 0.3 B, for channels whose whites are in the ratio `green_white` / 65536.
INLINE lanes luma(channels color, unsigned green_white) {
    channels parts = times(color, (channels){splat(13107), splat(green_white / 2), splat(19661)});
    return add(add(parts.r, parts.g), parts.b);
}

// One channel times a tone of up to four, kept within alpha and rounded to its high byte.
INLINE lanes brighten(lanes value, unsigned tone, lanes alpha) {
    lanes product = multiply_high(value, splat(tone * 65535 / 1020));
    product = add_capped(product, product);
    product = add_capped(add_capped(product, product), splat(0x84));
    return only(smaller(product, alpha), 0xFF00);
}

static void recolor(const qv_patch *given, unsigned grey) {
    const qv_patch patch = *given;
    lanes amount = splat(grey * 257);
    for (ptrdiff_t y = 0; y < patch.height; y++) {
        for (ptrdiff_t x = 0; x < patch.width; x += LANES) {
            lanes alpha;
            channels color =
                load_texels((const uint32_t *)patch.from + y * patch.from_pitch + x, &alpha);
            color = plus(times(color, all_three(invert(amount))),
                         all_three(multiply_high(luma(color, 65536), amount)));
            store_halves((uint32_t *)patch.to + y * patch.to_pitch + x,
                         bit_or(SHIFT_RIGHT(brighten(color.r, patch.tone[0], alpha), 8),
                                brighten(color.g, patch.tone[1], alpha)),
                         bit_or(SHIFT_RIGHT(brighten(color.b, patch.tone[2], alpha), 8),
                                only(alpha, 0xFF00)));
        }
    }
}
