#include "render/software/glows.h"

#include <SDL_stdinc.h>
#include <string.h>

qv_glows qv_no_glows(const qv_band *band) {
    qv_glows glows = {0, 5};
    while (band->strip.width > 64 << glows.shift) {
        glows.shift++;
    }
    return glows;
}

static uint64_t cells_between(int left, int right, int shift) {
    return (UINT64_C(2) << ((right - 1) >> shift)) - (UINT64_C(1) << (left >> shift));
}

// What stamps left outside the strip may be inside it once it has another size.
static void clear_spills(qv_band *band) {
    const qv_strip *strip = &band->strip;
    size_t row = strip->pitch * sizeof *strip->sums;
    if (band->summed_width != strip->width) {
        memset(strip->sums, 0, row * (band->most_rows + QV_SLACK_ROWS));
    } else if (band->summed_height != strip->height) {
        memset(strip->sums + band->summed_height * strip->pitch, 0, row * QV_SLACK_ROWS);
    }
    band->summed_width = strip->width;
    band->summed_height = strip->height;
}

void qv_glows_mind(qv_glows *glows, qv_band *band, const qv_placed *first, const qv_placed *end,
                   bool are_glows) {
    int width = band->strip.width, shift = glows->shift;
    uint64_t cells = 0,
             open = are_glows ? cells_between(0, width, shift) & ~glows->cells : glows->cells;
    for (const qv_placed *draw = first; draw < end && draw->kind == first->kind && open & ~cells;
         draw++) {
        cells |=
            cells_between(SDL_max(draw->left, 0), SDL_min(draw->left + draw->width, width), shift);
    }
    if (are_glows) {
        clear_spills(band);
    } else {
        qv_glows_settle((qv_glows){open & cells, shift}, band);
    }
    glows->cells ^= open & cells;
}

bool qv_glows_are_widespread(qv_glows glows, const qv_band *band) {
    return __builtin_popcountll(glows.cells) << glows.shift > band->strip.width * 3 / 4;
}

void qv_glows_settle(qv_glows glows, const qv_band *band) {
    for (int cell = 0; glows.cells; cell++, glows.cells >>= 1) {
        int left = cell << glows.shift;
        for (; glows.cells & 1; glows.cells >>= 1) {
            cell++;
        }
        qv_strip part = band->strip;
        part.width = SDL_min(cell << glows.shift, part.width) - left;
        if (part.width > 0) {
            part.pixels += left;
            part.sums += left;
            qv_outlet outlet = qv_in_place(&part);
            band->kernels->add_sums(&part, &outlet);
        }
    }
}
