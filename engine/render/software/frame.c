// Takes each band through a frame's passes, and out to the target while it is still in the cache.
#include "render/software/dealing.h"
#include "render/software/load.h"
#include "render/software/renderer.h"
#include "render/submit.h"

static qv_workspace *begin_band(const qv_render_job *job, int index, int member) {
    qv_workspace *space = &job->software->workspaces[member];
    qv_band *band = &space->band;
    band->strip.top = index << job->band_shift;
    band->strip.height = SDL_min(1 << job->band_shift, job->passes.scene->height - band->strip.top);
    return space;
}

static uint16_t unit_word(float value) {
    return (uint16_t)(qv_clamp(value, 1) * 65535 + 0.5F);
}

// The effects that read only their own pixel, and the way to the target.
static qv_finish last_steps(const qv_render_job *job, int top) {
    const qv_passes *passes = &job->passes;
    qv_format format = job->target.format;
    return (qv_finish){
        .grey = unit_word(passes->grey),
        .cover = unit_word(1 - passes->keep),
        .veil = {unit_word(passes->veil[0]), unit_word(passes->veil[1]),
                 unit_word(passes->veil[2])},
        .to = (char *)job->target.data + (ptrdiff_t)top * job->target.pitch,
        .to_pitch = job->target.pitch,
        .output = format == QV_FORMAT_RGB565   ? QV_OUTPUT_565
                  : format == QV_FORMAT_RGBA32 ? QV_OUTPUT_RGBA
                                               : QV_OUTPUT_BGRA,
    };
}

static qv_raster draw_scene(const qv_render_job *job, qv_workspace *space, int index,
                            bool is_leaving) {
    space->band.queue = is_leaving ? job->passes.leaving : job->passes.scene;
    space->band.ground = &job->grounds[is_leaving];
    space->band.strip.pixels = space->pixels[is_leaving];
    return qv_band_draw(&space->band, &job->software->bins[is_leaving], index, job->backdrop);
}

static void draw_scenes(void *data, int index, int member) {
    const qv_render_job *job = data;
    qv_workspace *space = begin_band(job, index, member);
    const qv_band *band = &space->band;
    qv_finish steps =
        !job->whole.pixels
            ? last_steps(job, band->strip.top)
            : (qv_finish){.to = job->whole.pixels + band->strip.top * job->whole.pitch,
                          .to_pitch = job->whole.pitch * 2};
    steps.picture = draw_scene(job, space, index, false);
    if (job->passes.leaving) {
        steps.other = draw_scene(job, space, index, true);
        qv_finish past_wipe = steps;
        int wipe = job->passes.wipe;
        past_wipe.picture = (qv_raster){steps.other.pixels + wipe, steps.other.pitch,
                                        band->strip.width - wipe, band->strip.height};
        past_wipe.to = (char *)steps.to + (ptrdiff_t)wipe * (steps.output == QV_OUTPUT_565 ? 2 : 4);
        band->kernels->finish(&past_wipe);
        steps.picture.width = wipe;
        steps.mix = unit_word(1 - job->passes.mix);
    }
    band->kernels->finish(&steps);
}

// Row y of the picture after a move, with its edge pixels filling the gap.
static const uint16_t *moved_row(const qv_raster *picture, int y, qv_offset move,
                                 uint16_t *scratch) {
    int width = picture->width, gap = SDL_min(SDL_abs(move.x), width);
    const uint16_t *row =
        picture->pixels + SDL_clamp(y - move.y, 0, picture->height - 1) * picture->pitch;
    if (gap == 0) {
        return row;
    }
    bool rightwards = move.x > 0;
    memcpy(scratch + (rightwards ? gap : 0), row + (rightwards ? 0 : gap),
           (width - gap) * sizeof *row);
    uint16_t edge = row[rightwards ? 0 : width - 1],
             *filled = scratch + (rightwards ? 0 : width - gap);
    for (int x = 0; x < gap; x++) {
        filled[x] = edge;
    }
    return scratch;
}

static void move_picture(void *data, int index, int member) {
    const qv_render_job *job = data;
    qv_offset shake = job->passes.shake;
    const qv_workspace *space = begin_band(job, index, member);
    const qv_band *band = &space->band;
    for (int y = band->strip.top; y < band->strip.top + band->strip.height; y++) {
        const uint16_t *rows[4];
        for (int i = 0; i < 4; i++) {
            qv_offset split = i ? job->passes.split[i - 1] : (qv_offset){};
            rows[i] = moved_row(&job->whole, y, (qv_offset){shake.x + split.x, shake.y + split.y},
                                (uint16_t *)band->scratch[0] + i * band->strip.pitch);
        }
        qv_finish steps = last_steps(job, y);
        steps.picture = (qv_raster){space->pixels[0], 0, band->strip.width, 1};
        band->kernels->split(steps.picture.pixels, rows, band->strip.width);
        band->kernels->finish(&steps);
    }
}

static bool fill_bins(qv_render_job *job, int index, qv_queue *queue) {
    if (!queue) {
        return true;
    }
    qv_bins *bins = &job->software->bins[index];
    // A queue has one ground, so it serves one scene of a frame.
    bool has_ground = !job->backdrop && (index == 0 || queue != job->passes.scene);
    job->grounds[index] = has_ground ? qv_ground_plan_for(queue) : (qv_ground_plan){};
    return qv_bins_empty(bins, queue->width, queue->height, job->band_shift) &&
           qv_deal(bins, queue, &job->grounds[index],
                   (int)job->software->workspaces->band.strip.pitch);
}

bool qv_software_run(qv_software *software, qv_render_job *job, qv_error *error) {
    const qv_passes *passes = &job->passes;
    int width = passes->scene->width, height = passes->scene->height;
    bool moves = passes->shake.x || passes->shake.y || passes->split[0].x;
    job->software = software;
    qv_load total = {};
    qv_load_add(&total, passes->scene);
    qv_load_add(&total, passes->leaving);
    job->band_shift = qv_band_shift_for(width, height, total);
    uint64_t screen = (uint64_t)width * height * 2;
    qv_crew_rouse(software->crew, qv_helpers_for(screen + total.work));
    // Rows are whole vectors long.
    job->whole = (qv_raster){nullptr, (width + QV_ROW_SLACK - 1) & -QV_ROW_SLACK, width, height};
    if (!qv_software_prepare(software, width, 1 << qv_band_shift_for(width, height, (qv_load){})) ||
        !fill_bins(job, 0, passes->scene) || !fill_bins(job, 1, passes->leaving) ||
        (moves && !QV_RESERVE(software->whole, (size_t)job->whole.pitch * height))) {
        qv_crew_run(software->crew, nullptr, nullptr, 0);
        return qv_fail_memory(error);
    }
    job->whole.pixels = moves ? software->whole.items : nullptr;
    qv_crew_run(software->crew, draw_scenes, job, software->bins[0].band_count);
    qv_ground_done(passes->scene, &job->grounds[0]);
    qv_ground_done(passes->leaving, &job->grounds[1]);
    if (moves) {
        qv_crew_rouse(software->crew, qv_helpers_for(screen * 2));
        qv_crew_run(software->crew, move_picture, job, software->bins[0].band_count);
    }
    return true;
}

bool qv_software_render(qv_software *software, const qv_frame *frame, const qv_target *target,
                        qv_error *error) {
    qv_render_job job = {.target = *target};
    if (!qv_passes_of(frame, &job.passes, error)) {
        return false;
    }
    if (target->format != QV_FORMAT_RGB565 && target->format != QV_FORMAT_XRGB8888 &&
        target->format != QV_FORMAT_RGBA32) {
        return qv_fail(error, "a target's format must be RGBA32, XRGB8888 or RGB565");
    }
    int row = frame->scene->width * (target->format == QV_FORMAT_RGB565 ? 2 : 4);
    job.target.pitch = target->pitch ? target->pitch : row;
    if (!target->data || job.target.pitch < row) {
        return qv_fail(error, "a target needs memory, in rows of at least %d bytes", row);
    }
    return qv_software_run(software, &job, error);
}
