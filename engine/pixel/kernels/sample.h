// Fetches the texels of sprites that are scaled, turned or sheared.
#pragma once
#include "pixel/kernels/channels.h"

// Positions are stored this many texels further on, so that they can be clamped as unsigned.
constexpr int WORDS = LANES / 2;
constexpr int BIAS = 16384;

// A position with 16 fraction bits, in every word.
INLINE lanes splat_position(int64_t position) {
    uint32_t word = (uint32_t)((uint64_t)position >> 16);
    return splat_pair(word, word >> 16);
}

// How far each word of a vector is from the first. The step is rounded up and restarts every 16
// pixels, so that every set samples alike.
INLINE void make_ramp(int64_t step, uint32_t ramp[16]) {
    uint32_t rounded = (uint32_t)((uint64_t)(step + 0xFFFF) >> 16);
    for (uint32_t i = 0; i < 16; i++) {
        ramp[i] = rounded * i;
    }
}

// The offset of the texel at each position, or of the one to its right or below it.
INLINE lanes offsets_at(const qv_sampler *sampler, lanes u, lanes v, unsigned right,
                        unsigned down) {
    lanes places = subtract_capped(whole_parts(u, v), splat_pair(BIAS - right, BIAS - down));
    return offsets_of(smaller(places, splat_pair(sampler->width - 1, sampler->height - 1)),
                      sampler->pitch);
}

// Lists the rows end to end, so that no fetch is spent on the gaps between short ones: offsets
// in `us`, or for smooth sampling, positions in both.
INLINE int list_positions(const qv_sampler *sampler, bool smooth, const qv_trace *traces, int count,
                          uint32_t *us, uint32_t *vs) {
    uint32_t ramp_u[16], ramp_v[16];
    make_ramp(sampler->du, ramp_u);
    make_ramp(sampler->dv, ramp_v);
    // Smooth sampling is between texel centres.
    int64_t bias = ((int64_t)BIAS << 32) - (smooth ? INT64_C(1) << 31 : 0);
    ptrdiff_t total = 0;
    for (const qv_trace *trace = traces; trace < traces + count; trace++) {
        int64_t u = trace->u + bias, v = trace->v + bias;
        ptrdiff_t end = total + trace->width;
        do {
            for (int i = 0; i < 16; i += WORDS) {
                lanes across = add_words(splat_position(u), load(ramp_u + i));
                lanes down = add_words(splat_position(v), load(ramp_v + i));
                store(us + total + i, smooth ? across : offsets_at(sampler, across, down, 0, 0));
                if (smooth) {
                    store(vs + total + i, down);
                }
            }
            u += sampler->du * 16;
            v += sampler->dv * 16;
        } while ((total += 16) < end);
        total = end;
    }
    return (int)total;
}

INLINE lanes between(lanes from, lanes to, lanes weight) {
    return add(from, scale(subtract(to, from), weight));
}

// The high byte of each lane, mixed with four bits to spare.
INLINE lanes filtered(const lanes taps[4], lanes across, lanes down) {
    lanes wide[4];
    for (int i = 0; i < 4; i++) {
        wide[i] = SHIFT_RIGHT(only(taps[i], 0xFF00), 4);
    }
    lanes mixed =
        between(between(wide[0], wide[1], across), between(wide[2], wide[3], across), down);
    return SHIFT_RIGHT(add(mixed, splat(8)), 4);
}

INLINE lanes smooth_texels(const qv_sampler *sampler, lanes u, lanes v) {
    lanes across = SHIFT_RIGHT(low_halves(u), 1), down = SHIFT_RIGHT(low_halves(v), 1);
    lanes high[4], low[4];
    for (unsigned i = 0; i < 4; i++) {
        high[i] = gather(sampler->texels, offsets_at(sampler, u, v, i & 1, i >> 1));
        low[i] = SHIFT_LEFT(high[i], 8);
    }
    return bit_or(filtered(low, across, down), SHIFT_LEFT(filtered(high, across, down), 8));
}

static void sample(const qv_sampler *given, const qv_trace *traces, int count, uint32_t *to,
                   uint32_t *spare) {
    const qv_sampler sampler = *given;
    if (sampler.smooth) {
        for (int i = 0, total = list_positions(&sampler, true, traces, count, to, spare); i < total;
             i += WORDS) {
            store(to + i, smooth_texels(&sampler, load(to + i), load(spare + i)));
        }
        return;
    }
    // Plain loads, as gather instructions take about twice as long. Volatile keeps the compiler
    // from assembling vectors, which is slower still.
    int total = list_positions(&sampler, false, traces, count, spare, nullptr);
    memset(spare + total, 0, 8 * sizeof *spare);
    for (ptrdiff_t i = 0; i < total; i += 8) {
        for (ptrdiff_t pair = i; pair < i + 8; pair += 2) {
            uint64_t offsets;
            memcpy(&offsets, spare + pair, sizeof offsets);
            ((volatile uint32_t *)to)[pair] = sampler.texels[(uint32_t)offsets];
            ((volatile uint32_t *)to)[pair + 1] = sampler.texels[offsets >> 32];
        }
    }
}

INLINE int within(int64_t texel, int size) {
    return texel < 0 ? 0 : texel < size ? (int)texel : size - 1;
}

// The columns that a vector's pixels take, from pixel x of a row that starts at u.
INLINE picker picker_at(const qv_sampler *sampler, int64_t u, const uint32_t ramp[16], int x) {
    uint32_t columns[LANES];
    for (int i = 0; i < LANES; i += WORDS) {
        int64_t start = u + ((int64_t)BIAS << 32) + sampler->du * ((x + i) & -16);
        lanes positions = add_words(splat_position(start), load(ramp + ((x + i) & 15)));
        store(columns + i, offsets_at(sampler, positions, splat(0), 0, 0));
    }
    return picker_of(columns);
}

typedef struct stretched {
    const uint32_t *rows[QV_MOST_STRETCHED_ROWS];
    void *to;
    ptrdiff_t pitch, height;
} stretched;

INLINE void stretch_down(bool are_packed, int reach, const stretched *area, picker columns,
                         ptrdiff_t x, lane_mask mask, bool is_last) {
    uint16_t *to = (uint16_t *)area->to + x * (are_packed ? 1 : 2);
    ptrdiff_t pitch = area->pitch * (are_packed ? 1 : 2), height = area->height;
    for (ptrdiff_t y = 0; y < height; y++, to += pitch) {
        lanes low, high;
        pick(&columns, reach, area->rows[y], &low, &high);
        if (are_packed) {
            put(to, mask, is_last, over(load(to), low, high));
        } else {
            store_halves(to, low, high);
        }
    }
}

// `reach` is how many texels one pixel can move.
INLINE void stretch_columns(bool are_packed, int reach, const qv_sampler *given,
                            const qv_trace *start, const qv_patch *patch) {
    const qv_sampler sampler = *given;
    uint32_t ramp[16];
    make_ramp(sampler.du, ramp);
    stretched area;
    area.to = patch->to;
    area.pitch = patch->to_pitch;
    area.height = patch->height;
    for (int64_t y = 0, v = start->v; y < area.height; y++, v += sampler.dv) {
        area.rows[y] = sampler.texels + (ptrdiff_t)within(v >> 32, sampler.height) * sampler.pitch;
    }
    int64_t u = start->u;
    int width = start->width;
#define STEP(x, ...)                                                                               \
    stretch_down(are_packed, reach, &area, picker_at(&sampler, u, ramp, (int)(x)), x, __VA_ARGS__)
    ALONG_ROW(width, STEP);
#undef STEP
}

static void stretch(const qv_sampler *sampler, const qv_trace *first, const qv_patch *patch,
                    bool are_packed) {
    const int64_t one = INT64_C(1) << 32;
    if (!are_packed) {
        stretch_columns(false, 2, sampler, first, patch);
    } else if (sampler->du >= -one && sampler->du <= one) {
        stretch_columns(true, 1, sampler, first, patch);
    } else {
        stretch_columns(true, 2, sampler, first, patch);
    }
}
