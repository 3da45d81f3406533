// Takes each band through a frame's scenes, and out while it is still in the cache.
#include "render/software/frame_steps.h"

void qv_aim_band(qv_band *band, const qv_render_job *job, int index, int scene, uint16_t *pixels) {
    band->scene = &job->scenes[scene];
    band->queue = band->scene->queue;
    band->index = index;
    band->strip.pixels = pixels;
    band->strip.top = index << job->band_shift;
    band->strip.height = SDL_min(1 << job->band_shift, band->queue->height - band->strip.top);
}

qv_finish qv_last_steps(const qv_render_job *job, int top) {
    const qv_passes *passes = &job->passes;
    qv_format format = job->target.format;
    return (qv_finish){
        .grey = qv_unit_word(passes->grey),
        .cover = qv_unit_word(1 - passes->keep),
        .veil = {qv_unit_word(passes->veil[0]), qv_unit_word(passes->veil[1]),
                 qv_unit_word(passes->veil[2])},
        .outlet = {(char *)job->target.data + (ptrdiff_t)top * job->target.pitch, job->target.pitch,
                   format == QV_FORMAT_RGB565   ? QV_OUTPUT_565
                   : format == QV_FORMAT_RGBA32 ? QV_OUTPUT_RGBA
                                                : QV_OUTPUT_BGRA},
    };
}

// What one scene's band starts from.
typedef struct start {
    qv_raster underlay;
    bool is_bare, is_in_strip;
} start;

static start start_of(const qv_render_job *job, const qv_workspace *space, int index, int scene) {
    qv_band band = space->band;
    qv_aim_band(&band, job, index, scene, space->spare);
    qv_raster underlay = qv_band_underlay(&band);
    return (start){underlay, qv_band_is_bare(&band), !underlay.pixels};
}

// Has the band that is on its way out bring in what the next one starts from, if they are alike.
static qv_refill refill_for(start *next, const qv_strip *strip, uint16_t *pixels, int width) {
    if (next->is_bare || next->is_in_strip || next->underlay.height != strip->height ||
        width != strip->width) {
        return (qv_refill){};
    }
    next->is_in_strip = true;
    return (qv_refill){next->underlay.pixels, pixels, next->underlay.pitch, strip->pitch};
}

static qv_last_pass draw_scene(qv_band *band, start from, qv_raster *picture) {
    *picture = from.is_bare ? from.underlay : qv_strip_pixels(&band->strip);
    if (from.is_bare) {
        return (qv_last_pass){};
    }
    if (!from.is_in_strip) {
        qv_band_copy(band, from.underlay, *picture);
    }
    return qv_band_draw(band);
}

// Sends out what is right of the wipe, and leaves the rest to be mixed.
static void pass_wipe(const qv_passes *passes, const qv_band *band, qv_finish *steps) {
    qv_finish past = *steps;
    int wipe = passes->wipe;
    past.picture = (qv_raster){steps->other.pixels + wipe, steps->other.pitch,
                               band->strip.width - wipe, band->strip.height};
    past.outlet.to =
        (char *)past.outlet.to + (ptrdiff_t)wipe * (past.outlet.output == QV_OUTPUT_565 ? 2 : 4);
    band->kernels->finish(&past);
    steps->picture.width = wipe;
    steps->mix = qv_unit_word(1 - passes->mix);
}

// Returns the thread's next band, whose starts take the place of this one's, or −1.
static int draw_band(const qv_render_job *job, int member, int index, start starts[2]) {
    qv_workspace *space = &job->software->workspaces[member];
    qv_band *band = &space->band;
    qv_aim_band(band, job, index, 0, space->pixels[0]);
    const qv_raster *whole = &job->whole;
    qv_finish steps = whole->pixels
                          ? (qv_finish){.outlet = {whole->pixels + band->strip.top * whole->pitch,
                                                   whole->pitch * 2}}
                          : qv_last_steps(job, band->strip.top);
    qv_last_pass pass = draw_scene(band, starts[0], &steps.picture);
    bool goes_straight_out =
        !starts[0].is_bare && !job->passes.leaving && !steps.grey && !steps.cover;
    if (!goes_straight_out) {
        qv_band_complete(band, pass, nullptr);
    }
    if (job->passes.leaving) {
        qv_aim_band(band, job, index, 1, space->pixels[1]);
        qv_band_complete(band, draw_scene(band, starts[1], &steps.other), nullptr);
        pass_wipe(&job->passes, band, &steps);
    }
    int next = qv_crew_take_another(job->software->crew, member);
    for (int scene = 0; next >= 0 && scene < job->scene_count; scene++) {
        starts[scene] = start_of(job, space, next, scene);
        *(scene ? &steps.other_refill : &steps.outlet.refill) =
            refill_for(&starts[scene], &band->strip, space->pixels[scene], steps.picture.width);
    }
    if (goes_straight_out) {
        qv_band_complete(band, pass, &steps.outlet);
    } else {
        band->kernels->finish(&steps);
    }
    return next;
}

void qv_draw_bands(void *data, int index, int member) {
    const qv_render_job *job = data;
    start starts[2] = {};
    for (int scene = 0; scene < job->scene_count; scene++) {
        starts[scene] = start_of(job, &job->software->workspaces[member], index, scene);
    }
    while (index >= 0) {
        index = draw_band(job, member, index, starts);
    }
}
