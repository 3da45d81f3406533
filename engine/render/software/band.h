// A strip of the screen that stays in the cache while everything on it is drawn.
#pragma once
#include "render/software/bins.h"
#include "render/software/ground.h"

constexpr int QV_MOST_BAND_ROWS = 64;

// How many pixels are lit at once, unless a row has more: so few that their levels stay in the
// nearest cache.
constexpr int QV_PIXELS_LIT_AT_ONCE = 2048;

typedef struct qv_band {
    qv_strip strip; // its sums are all zero between bands
    int most_rows;
    const qv_kernels *kernels;
    const qv_queue *queue;
    const qv_ground_plan *ground;
    uint32_t *scratch[2];  // texels on their way to being blended; each is as large as the strip
    const uint32_t *white; // one row
    uint16_t *levels;      // all QV_NO_LIGHT between bands
    uint8_t faint_draws;   // up to the command that is being drawn
    // The strip's size when it last had sums. Stamps may have left some just outside that.
    int summed_width, summed_height;
} qv_band;

// Draws one band of a scene, and returns where its picture is: in the strip or, if that would be a
// copy of one image, in the image. Without a backdrop, it starts from the queue's background.
qv_raster qv_band_draw(qv_band *band, const qv_bins *bins, int index, const qv_raster *backdrop);
