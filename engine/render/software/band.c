// Takes one band through a scene: the background, the world, the lights and the UI.
#include "render/software/band.h"

#include "render/software/blits.h"
#include "render/software/figures.h"
#include "render/software/glows.h"

static bool adds(const qv_placed *draw) {
    return draw->kind == QV_PLACED_COMMAND ? ((const qv_command *)draw->what)->blend == QV_BLEND_ADD
                                           : draw->kind >= QV_BLIT_ADD;
}

#ifdef __GNUC__
#define PREFETCH(address) __builtin_prefetch(address)
#else
#define PREFETCH(address) (void)(address)
#endif

// A band's commands are scattered through the queue, and each may lead to a figure.
static void fetch_ahead(const qv_band *band, const qv_placed *draw, const qv_placed *end) {
    if (end - draw < 4) {
        return;
    }
    PREFETCH(draw[3].what);
    const qv_command *next = draw[1].what;
    if (draw[1].kind == QV_PLACED_COMMAND && next->kind == QV_COMMAND_WARP) {
        const qv_figure *figure = &band->queue->figures.items[next->detail];
        PREFETCH(figure);
        PREFETCH(&figure->warp.source.height);
    }
}

// Draws one command, or as many stamps as are of one kind. Returns where it stopped.
static const qv_placed *draw_next(qv_band *band, const qv_placed *draw, const qv_placed *end,
                                  qv_glows *glows) {
    if (draw->kind == QV_PLACED_LAMP) {
        return draw + 1;
    }
    bool is_glow = adds(draw), is_command = draw->kind == QV_PLACED_COMMAND;
    if (is_glow || glows->cells) {
        qv_glows_mind(glows, band, draw, is_command ? draw + 1 : end, is_glow);
    }
    if (is_command) {
        fetch_ahead(band, draw, end);
        band->faint_draws = draw->opacity;
        qv_band_draw_command(band, draw->what);
        return draw + 1;
    }
    return band->kernels->stamp[draw->kind](draw, end, &band->strip);
}

// Returns the glows that are still waiting.
static qv_glows draw_layer(qv_band *band, const qv_bin *bin) {
    qv_glows glows = qv_no_glows(band);
    for (qv_bin_mark at = bin->shown; at.chunk; at = qv_next_chunk(at)) {
        for (const qv_placed *end = qv_chunk_end(bin, at.chunk); at.draw < end;) {
            at.draw = draw_next(band, at.draw, end, &glows);
        }
    }
    return glows;
}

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
            if (at.draw->kind == QV_PLACED_LAMP) {
                band->kernels->shine(rows, band->levels, at.draw->what);
            }
        }
    }
}

// The world's waiting glows come down in the same pass, unless the lights need the sums.
static void light(qv_band *band, const qv_bin *lights, qv_glows glows) {
    qv_sums_role role = glows.cells ? QV_SUMS_GLOW : QV_SUMS_UNUSED;
    if (!has_only_lamps(lights)) {
        qv_glows_settle(glows, band);
        draw_layer(band, lights);
        role = QV_SUMS_LIGHT;
    }
    qv_color ambient = band->queue->ambient;
    qv_strip rows = band->strip;
    int at_once = SDL_max(QV_PIXELS_LIT_AT_ONCE / (int)rows.pitch, 1);
    for (int left = rows.height; left > 0; left -= at_once) {
        rows.height = SDL_min(left, at_once);
        shine_lamps(band, &rows, lights);
        band->kernels->light(&rows, band->levels, (uint8_t[]){ambient.r, ambient.g, ambient.b},
                             role);
        rows.pixels += rows.height * rows.pitch;
        rows.sums += rows.height * rows.pitch;
        rows.top += rows.height;
    }
}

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
    draw_layer(band, bin);
    for (size_t i = 0; i < QV_COUNT(fresh); i++) {
        copy_ground(band, fresh[i], false);
    }
    copy_ground(band, kept, true);
}

// The rows of an image, if a covered band would be no more than a copy of them.
static bool find_only_image(const qv_band *band, const qv_bin *world, qv_raster *picture) {
    const qv_placed *draw = world->shown.draw;
    if (world->next != draw + 1 || draw->kind != QV_PLACED_COMMAND) {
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
    qv_box box = {0, (int16_t)strip->top, (int16_t)strip->width,
                  (int16_t)(strip->top + strip->height)};
    qv_raster whole = {strip->pixels, strip->pitch, strip->width, strip->height};
    const qv_bin *world = qv_bin_of(bins, QV_LAYER_WORLD, index),
                 *ui = qv_bin_of(bins, QV_LAYER_UI, index);
    bool is_lit = qv_queue_is_lit(band->queue);
    if (band->ground->draws) {
        draw_ground(band, qv_bin_of(bins, QV_LAYER_GROUND, index), box);
    } else if (world->is_covered) {
        if (!is_lit && ui->shown.draw == ui->next && find_only_image(band, world, &whole)) {
            return whole;
        }
    } else if (backdrop) {
        qv_raster rows = {backdrop->pixels + strip->top * backdrop->pitch, backdrop->pitch,
                          whole.width, whole.height};
        copy(band, rows, whole);
    } else {
        fill_background(band, box);
    }
    qv_glows glows = draw_layer(band, world);
    if (is_lit) {
        light(band, qv_bin_of(bins, QV_LAYER_LIGHT, index), glows);
    } else {
        qv_glows_settle(glows, band);
    }
    qv_glows_settle(draw_layer(band, ui), band);
    return whole;
}
