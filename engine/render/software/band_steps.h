// The steps that take a band through a scene, in order.
#pragma once
#include "render/software/glows.h"

// Paints what is behind the world's binned draws: kept ground, a backdrop, or the background.
void qv_band_underlay(qv_band *band, const qv_bins *bins, int index, const qv_raster *backdrop);

// Draws all but the lamps. Returns the glows that are still waiting.
qv_glows qv_band_layer(qv_band *band, const qv_bin *bin);

// The world's waiting glows come down in the same pass, unless the lights need the sums.
void qv_band_light(qv_band *band, const qv_bin *lights, qv_glows glows);
