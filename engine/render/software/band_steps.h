// The steps that take a band through a scene.
#pragma once
#include "render/software/glows.h"

// Draws all but the lamps. Returns the glows that are still waiting.
qv_glows qv_band_layer(qv_band *band, const qv_bin *bin);

// The world's waiting glows come down in the same pass, unless the lights need the sums.
void qv_band_light(qv_band *band, qv_glows glows, qv_outlet outlet);
