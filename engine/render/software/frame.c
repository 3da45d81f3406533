// Readies a frame's scenes, and gives its bands to the threads.
#include "pixel/rgb565.h"
#include "render/software/dealing.h"
#include "render/software/frame_steps.h"
#include "render/software/load.h"

static bool add_scene(qv_render_job *job, qv_queue *queue) {
    qv_software *software = job->software;
    int index = job->scene_count++;
    qv_bins *bins = &software->bins[index];
    if (!QV_RESERVE(software->backgrounds[index], (size_t)queue->width + QV_ROW_SLACK)) {
        return false;
    }
    qv_raster background = {software->backgrounds[index].items, 0, queue->width, 1};
    software->kernels->fill(
        &background, qv_pack565(queue->background.r, queue->background.g, queue->background.b));
    // A queue has one ground, so it serves one scene of a frame.
    bool has_ground = !job->backdrop && (index == 0 || queue != job->passes.scene);
    qv_scene *scene = &job->scenes[index];
    *scene = (qv_scene){queue, bins, has_ground ? qv_ground_plan_for(queue) : (qv_ground_plan){},
                        job->backdrop ? *job->backdrop : background};
    bins->are_shared = job->helpers > 0;
    return qv_bins_empty(bins, queue->width, queue->height, job->band_shift) &&
           qv_deal(bins, queue, &scene->ground, (int)software->workspaces->band.strip.pitch);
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
    job->helpers = SDL_min(qv_helpers_for(screen + total.work), software->threads - 1);
    qv_crew_rouse(software->crew, job->helpers);
    // Rows are whole vectors long.
    job->whole = (qv_raster){nullptr, (width + QV_ROW_SLACK - 1) & -QV_ROW_SLACK, width, height};
    if (!qv_software_prepare(software, width, 1 << qv_band_shift_for(width, height, (qv_load){})) ||
        !add_scene(job, passes->scene) || (passes->leaving && !add_scene(job, passes->leaving)) ||
        (moves && !QV_RESERVE(software->whole, (size_t)job->whole.pitch * height))) {
        qv_crew_run(software->crew, nullptr, nullptr, 0);
        return qv_fail_memory(error);
    }
    job->whole.pixels = moves ? software->whole.items : nullptr;
    qv_crew_run(software->crew, qv_draw_bands, job, software->bins[0].band_count);
    qv_ground_done(passes->scene, &job->scenes[0].ground);
    qv_ground_done(passes->leaving, &job->scenes[1].ground);
    if (moves) {
        qv_crew_rouse(software->crew, qv_helpers_for(screen * 2));
        qv_crew_run(software->crew, qv_move_band, job, software->bins[0].band_count);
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
