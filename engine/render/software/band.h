// A strip of the screen that stays in the cache while everything on it is drawn.
#pragma once
#include "render/software/bins.h"
#include "render/software/ground.h"

constexpr int QV_MOST_BAND_ROWS = 64;

// How many pixels are lit at once, unless a row has more: so few that their levels stay in the
// nearest cache.
constexpr int QV_PIXELS_LIT_AT_ONCE = 2048;

// A queue that is ready to be drawn.
typedef struct qv_scene {
    const qv_queue *queue;
    const qv_bins *bins;
    qv_ground_plan ground;
    qv_raster backdrop; // behind all of the draws; a pitch of zero repeats its first row
} qv_scene;

typedef struct qv_band {
    qv_strip strip; // its sums are all zero between bands
    int index, most_rows;
    const qv_kernels *kernels;
    const qv_scene *scene;
    const qv_queue *queue; // the scene's
    uint32_t *scratch[2];  // texels on their way to being blended; each is as large as the strip
    const uint32_t *white; // one row
    uint16_t *levels;      // all QV_NO_LIGHT between bands
    uint8_t faint_draws;   // up to the command that is being drawn
    // The strip's size when it last had sums. Stamps may have left some just outside that.
    int summed_width, summed_height;
} qv_band;

// Glows wait in a band's sums until something is drawn over them. One bit for each cell, a column
// of the band 1 << shift pixels wide, says where.
typedef struct qv_glows {
    uint64_t cells;
    int shift;
} qv_glows;

// The last pass over a strip, which can be made on the way out of it.
typedef struct qv_last_pass {
    qv_glows glows;
    bool is_lighting;
} qv_last_pass;

// What is behind the band's draws, if they leave any of it showing: kept ground, an image that
// covers the band, or the backdrop. Call it once for a band. It spoils the strip's pixels.
qv_raster qv_band_underlay(qv_band *band);
// Whether the underlay is the band's whole picture.
bool qv_band_is_bare(const qv_band *band);
// Draws on a strip that has its underlay.
qv_last_pass qv_band_draw(qv_band *band);
// Makes the pass. With no outlet, the picture stays in the strip.
void qv_band_complete(qv_band *band, qv_last_pass pass, const qv_outlet *outlet);

void qv_band_copy(const qv_band *band, qv_raster from, qv_raster to);

static inline qv_raster qv_strip_pixels(const qv_strip *strip) {
    return (qv_raster){strip->pixels, strip->pitch, strip->width, strip->height};
}

static inline qv_outlet qv_in_place(const qv_strip *strip) {
    return (qv_outlet){strip->pixels, strip->pitch * (ptrdiff_t)sizeof *strip->pixels};
}

static inline qv_bin *qv_band_bin(const qv_band *band, int layer) {
    return qv_bin_of(band->scene->bins, layer, band->index);
}
