// Takes one band through a scene: the background, the world, the lights and the UI.
#include "render/software/band.h"

#include "render/software/blits.h"
#include "render/software/figures.h"

// Glows wait in the sums until something is drawn over them. One bit for each cell, a column of
// the band at least 32 pixels wide, says where they are waiting.
typedef struct waiting_sums {
    uint64_t cells;
    int shift;
} waiting_sums;

static uint64_t cells_under(waiting_sums sums, const qv_blit *blit) {
    return (UINT64_C(2) << ((blit->left + blit->width - 1) >> sums.shift)) -
           (UINT64_C(1) << (blit->left >> sums.shift));
}

static qv_patch sums_patch(const qv_band *band, int left, int right) {
    const qv_strip *strip = &band->strip;
    return (qv_patch){strip->pixels + left,
                      strip->sums + left,
                      strip->pitch,
                      strip->pitch,
                      SDL_min(right, band->width) - left,
                      strip->bottom - strip->top,
                      .x = left,
                      .y = strip->top};
}

static void settle(const qv_band *band, waiting_sums due) {
    for (int cell = 0; due.cells; cell++, due.cells >>= 1) {
        int first = cell;
        for (; due.cells & 1; due.cells >>= 1) {
            cell++;
        }
        if (cell > first) {
            qv_patch patch = sums_patch(band, first << due.shift, cell << due.shift);
            band->kernels->add_sums(&patch);
        }
    }
}

static void draw_layer(qv_band *band, const qv_bins *bins, qv_layer layer, qv_bin bin) {
    const qv_command *commands = band->queue->layers[layer].commands.items;
    const qv_blit *blits = bins->blits.items + bins->first_blit[layer];
    qv_blit_kernel *const *kernels = band->kernels->blit;
    waiting_sums sums = {0, 5};
    while (band->width > 64 << sums.shift) {
        sums.shift++;
    }
    for (const uint32_t *entry = bin.first; entry < bin.end; entry++) {
        const qv_blit *blit = &blits[*entry];
        if (blit->kernel >= QV_FIRST_ADD_KERNEL || sums.cells) {
            uint64_t cells = cells_under(sums, blit);
            if (blit->kernel >= QV_FIRST_ADD_KERNEL &&
                (blit->kernel < QV_BY_COMPOSING || commands[*entry].blend == QV_BLEND_ADD)) {
                sums.cells |= cells;
            } else if (sums.cells & cells) {
                settle(band, (waiting_sums){sums.cells & cells, sums.shift});
                sums.cells &= ~cells;
            }
        }
        if (blit->kernel < QV_BY_COMPOSING) {
            kernels[blit->kernel](blit, &band->strip);
        } else {
            qv_band_draw_figure(band, &commands[*entry], blit);
        }
    }
    if (layer != QV_LAYER_LIGHT) {
        settle(band, sums);
    }
}

// Whether the first draws are solid and, side by side, hide the background.
static bool hides_background(const qv_band *band, const qv_bins *bins, qv_bin world) {
    int covered = 0;
    for (const uint32_t *entry = world.first; entry < world.end && covered < band->width; entry++) {
        const qv_blit *blit = &bins->blits.items[*entry];
        if (blit->kernel / QV_BLIT_SHAPES != QV_BLIT_OPAQUE || blit->left > covered ||
            blit->top > band->strip.top || blit->bottom < band->strip.bottom) {
            return false;
        }
        covered = SDL_max(covered, blit->left + blit->width);
    }
    return covered >= band->width;
}

void qv_band_draw(qv_band *band, const qv_bins *bins, int index, const qv_area *backdrop) {
    const qv_queue *queue = band->queue;
    qv_area whole = qv_band_area(band);
    qv_bin world = qv_bin_of(bins, QV_LAYER_WORLD, index);
    if (backdrop) {
        qv_area rows = {backdrop->pixels + band->strip.top * backdrop->pitch, backdrop->pitch,
                        whole.width, whole.height};
        band->kernels->copy_out(&rows, whole.pixels, whole.pitch * (ptrdiff_t)sizeof(uint16_t));
    } else if (!hides_background(band, bins, world)) {
        band->kernels->fill(
            &whole, qv_pack565(queue->background.r, queue->background.g, queue->background.b));
    }
    band->faint_draws = 0;
    draw_layer(band, bins, QV_LAYER_WORLD, world);
    if (qv_queue_is_lit(queue)) {
        draw_layer(band, bins, QV_LAYER_LIGHT, qv_bin_of(bins, QV_LAYER_LIGHT, index));
        qv_patch patch = sums_patch(band, 0, band->width);
        patch.tone[0] = queue->ambient.r;
        patch.tone[1] = queue->ambient.g;
        patch.tone[2] = queue->ambient.b;
        band->kernels->light(&patch);
    }
    draw_layer(band, bins, QV_LAYER_UI, qv_bin_of(bins, QV_LAYER_UI, index));
}
