// Takes one band through a scene: the background, the world, the lights and the UI.
#include "render/software/band.h"

#include "render/software/band_steps.h"
#include "render/software/blits.h"

// The rows of an image, if the band would be no more than a copy of them.
static bool find_only_image(const qv_band *band, const qv_bin *world, qv_raster *picture) {
    const qv_placed *draw = world->shown.draw;
    if (!world->is_covered || world->next != draw + 1 || draw->kind != QV_PLACED_COMMAND) {
        return false;
    }
    const qv_command *command = draw->what;
    qv_blit blit;
    if (command->kind != QV_COMMAND_BLIT ||
        qv_plan_blit(command, qv_bitmap_of(band->queue->images, command->image), &band->strip,
                     &blit) != QV_BLIT_OPAQUE) {
        return false;
    }
    *picture = (qv_raster){(uint16_t *)blit.from, blit.pitch, blit.width, blit.height};
    return true;
}

qv_raster qv_band_draw(qv_band *band, const qv_bins *bins, int index, const qv_raster *backdrop) {
    const qv_strip *strip = &band->strip;
    qv_raster whole = {strip->pixels, strip->pitch, strip->width, strip->height};
    const qv_bin *world = qv_bin_of(bins, QV_LAYER_WORLD, index),
                 *ui = qv_bin_of(bins, QV_LAYER_UI, index);
    bool is_lit = qv_queue_is_lit(band->queue);
    qv_band_underlay(band, bins, index, backdrop);
    if (!is_lit && ui->shown.draw == ui->next && find_only_image(band, world, &whole)) {
        return whole;
    }
    qv_glows glows = qv_band_layer(band, world);
    if (is_lit) {
        qv_band_light(band, qv_bin_of(bins, QV_LAYER_LIGHT, index), glows);
    } else {
        qv_glows_settle(glows, band);
    }
    qv_glows_settle(qv_band_layer(band, ui), band);
    return whole;
}
