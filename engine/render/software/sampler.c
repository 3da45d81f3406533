#include "render/software/sampler.h"

#include <SDL_stdinc.h>

// Further than this from an image, every texel is its edge; and sums of positions still fit.
#define FARTHEST 0x1p16

static int64_t fixed(double texels) {
    return (int64_t)(SDL_clamp(texels, -FARTHEST, FARTHEST) * QV_TEXEL_ONE);
}

qv_sampler qv_sampler_of(const qv_bitmap *bitmap, qv_rect source, double du, double dv,
                         bool smooth) {
    const qv_color *corner = bitmap->texels + (ptrdiff_t)source.y * bitmap->width + source.x;
    return (qv_sampler){(const uint32_t *)corner,
                        bitmap->width,
                        source.width,
                        source.height,
                        fixed(du),
                        fixed(dv),
                        smooth};
}

static int64_t held(int64_t position, int size) {
    return position < 0 ? 0 : SDL_min(position >> 32, size - 1);
}

static bool is_inside(const qv_sampler *sampler, int64_t u, int64_t v) {
    return (uint64_t)u >> 32 < (uint64_t)sampler->width &&
           (uint64_t)v >> 32 < (uint64_t)sampler->height;
}

//   abgr → 0a0g0b0r, so that one multiplication weighs all four channels
static uint64_t spread(uint32_t texel) {
    return (texel | (uint64_t)texel << 24) & UINT64_C(0x00FF00FF00FF00FF);
}

static uint64_t between(uint64_t from, uint64_t to, int64_t position) {
    uint64_t weight = (uint64_t)position >> 24 & 255;
    uint64_t total = from * (256 - weight) + to * weight + UINT64_C(0x0080008000800080);
    return total >> 8 & UINT64_C(0x00FF00FF00FF00FF);
}

static void sample_smooth(qv_sampler sampler, int64_t u, int64_t v, int count, uint32_t *to) {
    const int64_t one = INT64_C(1) << 32, half_less_rounding = one / 2 - one / 512;
    u -= half_less_rounding;
    v -= half_less_rounding;
    for (int i = 0; i < count; i++, u += sampler.du, v += sampler.dv) {
        const uint32_t *above = sampler.texels + held(v, sampler.height) * sampler.pitch;
        const uint32_t *below = sampler.texels + held(v + one, sampler.height) * sampler.pitch;
        int64_t left = held(u, sampler.width), right = held(u + one, sampler.width);
        uint64_t mixed = between(between(spread(above[left]), spread(above[right]), u),
                                 between(spread(below[left]), spread(below[right]), u), v);
        to[i] = (uint32_t)(mixed | mixed >> 24);
    }
}

static const uint32_t *sample_nearest(qv_sampler sampler, int64_t u, int64_t v, int count,
                                      uint32_t *to) {
    if (!is_inside(&sampler, u, v) ||
        !is_inside(&sampler, u + sampler.du * (count - 1), v + sampler.dv * (count - 1))) {
        for (int i = 0; i < count; i++, u += sampler.du, v += sampler.dv) {
            to[i] =
                sampler.texels[held(v, sampler.height) * sampler.pitch + held(u, sampler.width)];
        }
    } else if (sampler.dv == 0) {
        const uint32_t *row = sampler.texels + (v >> 32) * sampler.pitch;
        if (sampler.du == INT64_C(1) << 32) {
            return row + (u >> 32);
        }
        for (int i = 0; i < count; i++, u += sampler.du) {
            to[i] = row[u >> 32];
        }
    } else {
        for (int i = 0; i < count; i++, u += sampler.du, v += sampler.dv) {
            to[i] = sampler.texels[(v >> 32) * sampler.pitch + (u >> 32)];
        }
    }
    return to;
}

const uint32_t *qv_sample(const qv_sampler *sampler, double u, double v, int count,
                          uint32_t *scratch) {
    if (sampler->smooth) {
        sample_smooth(*sampler, fixed(u), fixed(v), count, scratch);
        return scratch;
    }
    return sample_nearest(*sampler, fixed(u), fixed(v), count, scratch);
}
