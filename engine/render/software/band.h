// A strip of the screen that stays in the cache while everything on it is drawn.
#pragma once
#include "pixel/kernels.h"
#include "render/software/bins.h"

// Glows wait in the sums until something is drawn over them. They are tracked in cells this wide.
enum {
    QV_CELL_SHIFT = 5,
    QV_MOST_CELLS = QV_IMAGE_MAX_SIDE >> QV_CELL_SHIFT,
    QV_MOST_BAND_ROWS = 64
};

typedef struct qv_band {
    const qv_kernels *kernels;
    const qv_queue *queue;
    int top, bottom, width;
    ptrdiff_t pitch; // of every buffer below, in pixels
    uint16_t *pixels;
    uint32_t *sums;        // all zero between bands
    uint32_t *scratch;     // texels on their way to being blended
    const uint32_t *white; // one row
    bool in_light_layer;
    bool coverage_only; // draws darken by their alpha, and add no colour
    bool has_sums;
    uint16_t faint_draws;
    bool cell_has_sums[QV_MOST_CELLS];
} qv_band;

// Draws one band of a scene. Without a backdrop, it starts from the queue's background.
void qv_band_draw(qv_band *band, const qv_bins *bins, int index, const qv_area *backdrop);

// The rest is shared by the files that draw each kind of command.

// Pixels of the screen, inside the band.
typedef struct qv_extent {
    int left, top, right, bottom;
} qv_extent;

static inline ptrdiff_t qv_band_offset(const qv_band *band, int x, int y) {
    return (y - band->top) * band->pitch + x;
}

// Blends texels onto a rectangle with the command's mode, tone and grey. `from` may be the
// rectangle's own part of the scratch buffer.
void qv_band_compose(qv_band *band, const qv_command *command, qv_extent extent,
                     const uint32_t *from, ptrdiff_t from_pitch, bool is_faint);

// So faint that rounding would change its hue. It is dithered instead, each draw differently.
static inline bool qv_band_count_faint(qv_band *band, const qv_command *command,
                                       unsigned peak_alpha) {
    bool is_faint = peak_alpha * command->tone.a < 32 * 255 && command->blend != QV_BLEND_MAX;
    band->faint_draws += is_faint;
    return is_faint;
}

void qv_band_warp(qv_band *band, const qv_command *command, qv_extent extent);
void qv_band_quad(qv_band *band, const qv_command *command, qv_extent extent);
