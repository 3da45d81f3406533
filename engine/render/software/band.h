// A strip of the screen that stays in the cache while everything on it is drawn.
#pragma once
#include "render/software/bins.h"

enum { QV_MOST_BAND_ROWS = 128 };

typedef struct qv_band {
    qv_strip strip; // its sums are all zero between bands
    const qv_kernels *kernels;
    const qv_queue *queue;
    int width, top, height;
    uint32_t *scratch[2];  // texels on their way to being blended; each is as large as the strip
    const uint32_t *white; // one row
    uint16_t faint_draws;
} qv_band;

// Draws one band of a scene, and returns where its picture is: in the strip or, if that would be a
// copy of one image, in the image. Without a backdrop, it starts from the queue's background.
qv_raster qv_band_draw(qv_band *band, const qv_bins *bins, int index, const qv_raster *backdrop);
