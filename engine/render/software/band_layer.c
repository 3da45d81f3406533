#include "render/software/band_steps.h"
#include "render/software/figures.h"

static bool adds(const qv_placed *draw) {
    return draw->kind == QV_PLACED_COMMAND ? ((const qv_command *)draw->what)->blend == QV_BLEND_ADD
                                           : draw->kind >= QV_BLIT_ADD;
}

// A band's commands are scattered through the queue, and each may lead to a figure.
static void fetch_ahead(const qv_band *band, const qv_placed *draw, const qv_placed *end) {
    if (end - draw < 4) {
        return;
    }
    __builtin_prefetch(draw[3].what);
    const qv_command *next = draw[1].what;
    if (draw[1].kind == QV_PLACED_COMMAND && next->kind == QV_COMMAND_WARP) {
        const qv_figure *figure = &band->queue->figures.items[next->detail];
        __builtin_prefetch(figure);
        __builtin_prefetch(&figure->warp.source.height);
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

qv_glows qv_band_layer(qv_band *band, const qv_bin *bin) {
    qv_glows glows = qv_no_glows(band);
    for (qv_bin_mark at = bin->shown; at.chunk; at = qv_next_chunk(at)) {
        for (const qv_placed *end = qv_chunk_end(bin, at.chunk); at.draw < end;) {
            at.draw = draw_next(band, at.draw, end, &glows);
        }
    }
    return glows;
}
