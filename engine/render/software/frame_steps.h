// The tasks that a frame's bands are given to, and what they share.
#pragma once
#include "render/software/renderer.h"
#include "render/submit.h"

// Draws bands, and sends them to the target or, if the job has one, to its whole picture.
qv_task qv_draw_bands;
// Shakes and splits a band of the whole picture on its way to the target.
qv_task qv_move_band;

void qv_aim_band(qv_band *band, const qv_render_job *job, int index, int scene, uint16_t *pixels);

// The effects that read only their own pixel, and the way to this row of the target.
qv_finish qv_last_steps(const qv_render_job *job, int top);

static inline uint16_t qv_unit_word(float value) {
    return (uint16_t)(qv_clamp(value, 1) * 65535 + 0.5F);
}
