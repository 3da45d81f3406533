#include "pixel/rgb565.h"
#include "render/software/band_steps.h"

#include <SDL_stdinc.h>

static void fill_background(const qv_band *band, qv_box box) {
    const qv_strip *strip = &band->strip;
    qv_color color = band->queue->background;
    if (box.left < box.right) {
        band->kernels->fill(
            &(qv_raster){strip->pixels + (box.top - strip->top) * strip->pitch + box.left,
                         strip->pitch, box.right - box.left, box.bottom - box.top},
            qv_pack565(color.r, color.g, color.b));
    }
}

static void copy(const qv_band *band, qv_raster from, qv_raster to) {
    band->kernels->blit[QV_BLIT_OPAQUE](
        &(qv_blit){from.pixels, .pitch = (int)from.pitch, .width = to.width, .height = to.height},
        &(qv_strip){to.pixels, .pitch = to.pitch});
}

// Between the strip and the ground's picture, in up to four parts where that wraps round.
static void copy_ground(const qv_band *band, qv_box box, bool into_strip) {
    const qv_strip *strip = &band->strip;
    const qv_raster *picture = &band->ground->picture;
    for (int top = box.top, height; top < box.bottom; top += height) {
        int row = (band->ground->origin.y + top) % picture->height;
        height = SDL_min(box.bottom - top, picture->height - row);
        for (int left = box.left, width; left < box.right; left += width) {
            int column = (band->ground->origin.x + left) % picture->width;
            width = SDL_min(box.right - left, picture->width - column);
            qv_raster kept = {picture->pixels + row * picture->pitch + column, picture->pitch,
                              width, height},
                      shown = {strip->pixels + (top - strip->top) * strip->pitch + left,
                               strip->pitch, width, height};
            copy(band, into_strip ? kept : shown, into_strip ? shown : kept);
        }
    }
}

// Draws the parts that are not kept, and keeps them. Its tiles spill over the rest, which is copied
// last.
static void draw_ground(qv_band *band, const qv_bin *bin, qv_box whole) {
    qv_box kept = band->ground->kept;
    kept.top = SDL_clamp(kept.top, whole.top, whole.bottom);
    kept.bottom = SDL_clamp(kept.bottom, kept.top, whole.bottom);
    const qv_box fresh[] = {{0, whole.top, whole.right, kept.top},
                            {0, kept.top, kept.left, kept.bottom},
                            {kept.right, kept.top, whole.right, kept.bottom},
                            {0, kept.bottom, whole.right, whole.bottom}};
    for (size_t i = 0; i < QV_COUNT(fresh); i++) {
        fill_background(band, fresh[i]);
    }
    qv_band_layer(band, bin);
    for (size_t i = 0; i < QV_COUNT(fresh); i++) {
        copy_ground(band, fresh[i], false);
    }
    copy_ground(band, kept, true);
}

void qv_band_underlay(qv_band *band, const qv_bins *bins, int index, const qv_raster *backdrop) {
    const qv_strip *strip = &band->strip;
    qv_box whole = {0, (int16_t)strip->top, (int16_t)strip->width,
                    (int16_t)(strip->top + strip->height)};
    if (band->ground->draws) {
        // Even if it is hidden, so that the kept picture stays whole.
        draw_ground(band, qv_bin_of(bins, QV_LAYER_GROUND, index), whole);
    } else if (qv_bin_of(bins, QV_LAYER_WORLD, index)->is_covered) {
        return;
    } else if (backdrop) {
        copy(band, (qv_raster){backdrop->pixels + strip->top * backdrop->pitch, backdrop->pitch},
             (qv_raster){strip->pixels, strip->pitch, strip->width, strip->height});
    } else {
        fill_background(band, whole);
    }
}
