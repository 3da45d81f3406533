// Fetches a run of texels along a straight line through an image.
#pragma once
#include "image/bitmap.h"

// Texel positions have 32 fraction bits.
#define QV_TEXEL_ONE 0x1p32

typedef struct qv_sampler {
    const uint32_t *texels; // the top-left one of the part that may be read
    ptrdiff_t pitch;
    int width, height;
    int64_t du, dv; // for each pixel to the right
    bool smooth;
} qv_sampler;

qv_sampler qv_sampler_of(const qv_bitmap *bitmap, qv_rect source, double du, double dv,
                         bool smooth);

// Returns `count` texels from u, v on: `scratch`, or the image's own where they lie in a row.
// Positions outside the source take its nearest edge.
const uint32_t *qv_sample(const qv_sampler *sampler, double u, double v, int count,
                          uint32_t *scratch);
