#include "render/software/band_steps.h"

#include <SDL_stdinc.h>

static bool has_only_lamps(const qv_bin *bin) {
    for (qv_bin_mark at = bin->shown; at.chunk; at = qv_next_chunk(at)) {
        for (const qv_placed *end = qv_chunk_end(bin, at.chunk); at.draw < end; at.draw++) {
            if (at.draw->kind != QV_PLACED_LAMP) {
                return false;
            }
        }
    }
    return true;
}

static void shine_lamps(const qv_band *band, const qv_strip *rows, const qv_bin *bin) {
    for (qv_bin_mark at = bin->shown; at.chunk; at = qv_next_chunk(at)) {
        for (const qv_placed *end = qv_chunk_end(bin, at.chunk); at.draw < end; at.draw++) {
            const qv_lamp_tables *lamp = at.draw->what;
            if (at.draw->kind == QV_PLACED_LAMP && lamp->top < rows->top + rows->height &&
                rows->top < lamp->top + lamp->height) {
                band->kernels->shine(rows, band->levels, lamp);
            }
        }
    }
}

void qv_band_light(qv_band *band, qv_glows glows, qv_outlet outlet) {
    const qv_bin *lights = qv_band_bin(band, QV_LAYER_LIGHT);
    qv_sums_role role = glows.cells ? QV_SUMS_GLOW : QV_SUMS_UNUSED;
    if (!has_only_lamps(lights)) {
        qv_glows_settle(glows, band);
        qv_band_layer(band, lights);
        role = QV_SUMS_LIGHT;
    }
    qv_color ambient = band->queue->ambient;
    qv_strip rows = band->strip;
    int at_once = SDL_max(QV_PIXELS_LIT_AT_ONCE / (int)rows.pitch, 1);
    for (int left = rows.height; left > 0; left -= at_once) {
        rows.height = SDL_min(left, at_once);
        shine_lamps(band, &rows, lights);
        band->kernels->light(&rows, band->levels, (uint8_t[]){ambient.r, ambient.g, ambient.b},
                             role, &outlet);
        outlet = qv_outlet_below(outlet, rows.height);
        rows.pixels += rows.height * rows.pitch;
        rows.sums += rows.height * rows.pitch;
        rows.top += rows.height;
    }
}
