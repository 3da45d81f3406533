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
                      band->height,
                      .x = left,
                      .y = band->top};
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

// Notes where a glow goes, or settles those that another draw is about to cover.
static void mind_sums(const qv_band *band, waiting_sums *sums, const qv_blit *blit, bool adds) {
    uint64_t cells = cells_under(*sums, blit);
    if (adds) {
        sums->cells |= cells;
    } else if (sums->cells & cells) {
        settle(band, (waiting_sums){sums->cells & cells, sums->shift});
        sums->cells &= ~cells;
    }
}

static void draw_layer(qv_band *band, qv_layer layer, const qv_bin *bin) {
    const qv_command *commands = band->queue->layers[layer].commands.items;
    qv_blit_kernel *const *kernels = band->kernels->blit;
    waiting_sums sums = {0, 5};
    while (band->width > 64 << sums.shift) {
        sums.shift++;
    }
    for (const qv_chunk *chunk = bin->first; chunk; chunk = chunk->next) {
        for (const qv_blit *blit = chunk->blits, *end = qv_chunk_end(bin, chunk); blit < end;
             blit++) {
            if (blit->kernel >= QV_BY_COMPOSING) {
                const qv_command *command = &commands[blit->keep_offset];
                mind_sums(band, &sums, blit, command->blend == QV_BLEND_ADD);
                qv_band_draw_figure(band, command, blit);
                continue;
            }
            if (blit->kernel >= QV_FIRST_ADD_KERNEL || sums.cells) {
                mind_sums(band, &sums, blit, blit->kernel >= QV_FIRST_ADD_KERNEL);
            }
            kernels[blit->kernel](blit, &band->strip);
        }
    }
    if (layer != QV_LAYER_LIGHT) {
        settle(band, sums);
    }
}

// Whether the first draws are solid and, side by side, hide the background.
static bool hides_background(const qv_band *band, const qv_bin *world) {
    if (!world->first) {
        return false;
    }
    int covered = 0;
    for (const qv_blit *blit = world->first->blits;
         blit < qv_chunk_end(world, world->first) && covered < band->width; blit++) {
        if (blit->kernel / QV_BLIT_SHAPES != QV_BLIT_OPAQUE || blit->left > covered ||
            blit->height < band->height) {
            return false;
        }
        covered = SDL_max(covered, blit->left + blit->width);
    }
    return covered >= band->width;
}

static void light(qv_band *band, const qv_bin *lights) {
    draw_layer(band, QV_LAYER_LIGHT, lights);
    qv_patch patch = sums_patch(band, 0, band->width);
    patch.tone[0] = band->queue->ambient.r;
    patch.tone[1] = band->queue->ambient.g;
    patch.tone[2] = band->queue->ambient.b;
    band->kernels->light(&patch);
}

qv_raster qv_band_draw(qv_band *band, const qv_bins *bins, int index, const qv_raster *backdrop) {
    qv_color background = band->queue->background;
    qv_raster whole = {band->strip.pixels, band->strip.pitch, band->width, band->height};
    const qv_bin *world = qv_bin_of(bins, QV_LAYER_WORLD, index),
                 *ui = qv_bin_of(bins, QV_LAYER_UI, index);
    bool is_lit = qv_queue_is_lit(band->queue);
    if (backdrop) {
        qv_raster rows = {backdrop->pixels + band->top * backdrop->pitch, backdrop->pitch,
                          whole.width, whole.height};
        band->kernels->finish(&(qv_finish){rows, .to = whole.pixels, .to_pitch = whole.pitch * 2});
    } else if (!hides_background(band, world)) {
        band->kernels->fill(&whole, qv_pack565(background.r, background.g, background.b));
    } else if (world->next == world->first->blits + 1 && !is_lit && !ui->first) {
        return (qv_raster){(uint16_t *)world->first->blits->from, world->first->blits->pitch,
                           whole.width, whole.height};
    }
    band->faint_draws = 0;
    draw_layer(band, QV_LAYER_WORLD, world);
    if (is_lit) {
        light(band, qv_bin_of(bins, QV_LAYER_LIGHT, index));
    }
    draw_layer(band, QV_LAYER_UI, ui);
    return whole;
}
