#include "render/software/band_steps.h"
#include "render/software/blits.h"

void qv_band_copy(const qv_band *band, qv_raster from, qv_raster to) {
    band->kernels->blit[QV_BLIT_OPAQUE](
        &(qv_blit){from.pixels, .pitch = (int)from.pitch, .width = to.width, .height = to.height},
        &(qv_strip){to.pixels, .pitch = to.pitch});
}

// The box counts from the raster's corner.
static qv_raster part_of(qv_raster whole, qv_box box) {
    return (qv_raster){whole.pixels + box.top * whole.pitch + box.left, whole.pitch,
                       box.right - box.left, box.bottom - box.top};
}

static void copy_parts(const qv_band *band, qv_raster from, qv_raster to, const qv_box boxes[4]) {
    for (const qv_box *box = boxes; box < boxes + 4; box++) {
        if (box->left < box->right && box->top < box->bottom) {
            qv_band_copy(band, part_of(from, *box), part_of(to, *box));
        }
    }
}

// Draws the parts that are not kept in the strip, as their tiles spill over, and then keeps them.
static void renew_ground(qv_band *band, qv_raster backdrop, qv_raster ground) {
    qv_raster strip = qv_strip_pixels(&band->strip);
    qv_box kept = band->scene->ground.kept;
    int16_t width = (int16_t)strip.width, height = (int16_t)strip.height;
    kept.top = (int16_t)SDL_clamp(kept.top - band->strip.top, 0, height);
    kept.bottom = (int16_t)SDL_clamp(kept.bottom - band->strip.top, kept.top, height);
    const qv_box fresh[] = {{0, 0, width, kept.top},
                            {0, kept.top, kept.left, kept.bottom},
                            {kept.right, kept.top, width, kept.bottom},
                            {0, kept.bottom, width, height}};
    copy_parts(band, backdrop, strip, fresh);
    qv_band_layer(band, qv_band_bin(band, QV_LAYER_GROUND));
    copy_parts(band, strip, ground, fresh);
}

// If the first draw of a covered bin is one image that spans the band, takes it out of the bin.
static qv_raster take_cover(const qv_band *band, qv_bin *world) {
    const qv_command *command = world->shown.draw->what;
    qv_blit blit;
    if (world->shown.draw->kind != QV_PLACED_COMMAND || command->kind != QV_COMMAND_BLIT ||
        qv_plan_blit(command, qv_bitmap_of(band->queue->images, command->image), &band->strip,
                     &blit) != QV_BLIT_OPAQUE ||
        blit.width < band->strip.width || blit.height < band->strip.height) {
        return (qv_raster){};
    }
    world->shown.draw++;
    return (qv_raster){(uint16_t *)blit.from, blit.pitch, blit.width, blit.height};
}

qv_raster qv_band_underlay(qv_band *band) {
    const qv_scene *scene = band->scene;
    qv_box rows = {0, (int16_t)band->strip.top, (int16_t)band->strip.width,
                   (int16_t)(band->strip.top + band->strip.height)};
    qv_raster behind = part_of(scene->backdrop, rows);
    // Even if it is hidden, so that the kept picture stays whole.
    if (scene->ground.draws) {
        qv_raster ground = part_of(scene->ground.picture, rows);
        renew_ground(band, behind, ground);
        behind = ground;
    }
    qv_bin *world = qv_band_bin(band, QV_LAYER_WORLD);
    return world->is_covered ? take_cover(band, world) : behind;
}
