// Draws the commands that are not stamps. Most become texels, which are then composed.
#pragma once
#include "image/bitmap.h"
#include "render/software/band.h"

// Any but a round light.
void qv_band_draw_command(const qv_band *band, const qv_command *command);

// Pixels of the screen, inside the band.
typedef struct qv_extent {
    int left, top, right, bottom;
} qv_extent;

// The command's patch over a rectangle, with no texels yet.
qv_patch qv_band_patch(const qv_band *band, const qv_command *command, qv_extent extent,
                       unsigned peak_alpha);

// Blends a patch with the command's mode and grey. Its texels must not be in the second scratch.
void qv_band_compose(const qv_band *band, const qv_command *command, const qv_patch *patch);

// Texel positions have 32 fraction bits.
static inline int64_t qv_texel_position(double texels) {
    return (int64_t)((texels > 0x1p15 ? 0x1p15 : texels > -0x1p15 ? texels : -0x1p15) * 0x1p32);
}

// `texels` are the bitmap's own, or its packed ones. The steps are left to the caller.
static inline void qv_aim_sampler(qv_sampler *sampler, const qv_bitmap *bitmap, const void *texels,
                                  const qv_command *command, qv_rect source) {
    sampler->texels = (const uint32_t *)texels + (ptrdiff_t)source.y * bitmap->width + source.x;
    sampler->pitch = bitmap->width;
    sampler->width = source.width;
    sampler->height = source.height;
    sampler->smooth = command->flags & QV_COMMAND_SMOOTH;
}

void qv_band_warp(const qv_band *band, const qv_command *command, qv_extent extent);
void qv_band_quad(const qv_band *band, const qv_command *command, qv_extent extent);
