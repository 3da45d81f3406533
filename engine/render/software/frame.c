// Takes each band through a frame's passes, and out to the target while it is still in the cache.
#include "render/software/renderer.h"
#include "render/submit.h"

// Pixels of drawing that repay waking one more thread.
enum { WORK_FOR_A_THREAD = 1500000 };

// What a command costs beyond its pixels, and how much dearer a sampled pixel is than a copied one.
enum { WORK_OF_A_COMMAND = 200, WORK_OF_SAMPLING = 6 };

// This depends on the picture alone: dither follows the bands, and must be the same everywhere.
static int band_shift_for(int width) {
    return width > 2048 ? 5 : 6;
}

static qv_workspace *begin_band(const qv_render_job *job, int index, int member, qv_area *area) {
    qv_workspace *space = &job->software->workspaces[member];
    qv_band *band = &space->band;
    band->strip.top = index << job->band_shift;
    band->strip.bottom = SDL_min((index + 1) << job->band_shift, job->passes.scene->height);
    *area = (qv_area){space->pixels[0], band->strip.pitch, band->width,
                      band->strip.bottom - band->strip.top};
    return space;
}

static uint16_t unit_word(float value) {
    return (uint16_t)(qv_clamp(value, 1) * 65535 + 0.5F);
}

static void finish_band(const qv_render_job *job, const qv_area *area, int top) {
    const qv_kernels *kernels = job->software->kernels;
    const qv_passes *passes = &job->passes;
    if (passes->grey > 0) {
        kernels->grey(area, unit_word(passes->grey));
    }
    if (passes->keep < 1) {
        uint16_t veil[3] = {unit_word(passes->veil[0]), unit_word(passes->veil[1]),
                            unit_word(passes->veil[2])};
        kernels->veil(area, unit_word(passes->keep), veil);
    }
    void *to = (char *)job->target.data + (ptrdiff_t)top * job->target.pitch;
    if (job->target.format == QV_FORMAT_RGB565) {
        kernels->copy_out(area, to, job->target.pitch);
    } else {
        kernels->expand(area, to, job->target.pitch, job->target.format == QV_FORMAT_RGBA32);
    }
}

// Lays the new scene's band over the old one's.
static void mix_scenes(const qv_band *band, const uint16_t *scene, const qv_passes *passes) {
    uint8_t opacity = qv_unit_byte(passes->mix);
    qv_blit blit = {
        .from = scene,
        .pitch = (int16_t)band->strip.pitch,
        .kernel = qv_blit_kernel_for(opacity == QV_TONE_ONE ? QV_BLIT_OPAQUE : QV_BLIT_OPAQUE_MIX,
                                     passes->wipe, (int)band->strip.pitch),
        .opacity = opacity,
        .width = (int16_t)passes->wipe,
        .top = (int16_t)band->strip.top,
        .bottom = (int16_t)band->strip.bottom,
    };
    band->kernels->blit[blit.kernel](&blit, &band->strip);
}

static void draw_scenes(void *data, int index, int member) {
    const qv_render_job *job = data;
    const qv_passes *passes = &job->passes;
    const qv_software *software = job->software;
    qv_area area;
    qv_workspace *space = begin_band(job, index, member, &area);
    qv_band *band = &space->band;
    band->queue = passes->scene;
    band->strip.pixels = space->pixels[passes->leaving != NULL];
    qv_band_draw(band, &software->bins[0], index, job->backdrop);
    if (passes->leaving) {
        band->queue = passes->leaving;
        band->strip.pixels = area.pixels;
        qv_band_draw(band, &software->bins[1], index, NULL);
        mix_scenes(band, space->pixels[1], passes);
    }
    if (job->whole.pixels) {
        software->kernels->copy_out(&area, job->whole.pixels + band->strip.top * job->whole.pitch,
                                    job->whole.pitch * (ptrdiff_t)sizeof(uint16_t));
    } else {
        finish_band(job, &area, band->strip.top);
    }
}

// Row y of the picture after a move, with its edge pixels filling the gap.
static const uint16_t *moved_row(const qv_area *picture, int y, qv_offset move, uint16_t *scratch) {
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
    qv_area area;
    const qv_band *band = &begin_band(job, index, member, &area)->band;
    for (int y = 0; y < area.height; y++) {
        const uint16_t *rows[4];
        for (int i = 0; i < 4; i++) {
            qv_offset split = i ? job->passes.split[i - 1] : (qv_offset){0};
            rows[i] = moved_row(&job->whole, band->strip.top + y,
                                (qv_offset){shake.x + split.x, shake.y + split.y},
                                (uint16_t *)band->scratch[0] + i * band->strip.pitch);
        }
        band->kernels->split(area.pixels + y * area.pitch, rows, area.width);
    }
    finish_band(job, &area, band->strip.top);
}

// Roughly the pixels that a scene's draws are worth, judged from a few of them.
static uint64_t work_of(const qv_queue *queue) {
    uint64_t work = 0;
    for (int layer = 0; layer < QV_LAYER_COUNT; layer++) {
        const qv_draw_list *list = &queue->layers[layer];
        size_t stride = list->commands.count / 32 + 1;
        for (size_t i = stride / 2; i < list->commands.count; i += stride) {
            const qv_command *command = &list->commands.items[i];
            uint64_t pixels = (uint64_t)(command->box.right - command->box.left) *
                              (command->box.bottom - command->box.top);
            bool is_sampled = command->kind == QV_COMMAND_WARP || command->kind == QV_COMMAND_QUAD;
            work += (pixels + WORK_OF_A_COMMAND) * (is_sampled ? WORK_OF_SAMPLING : 1) * stride;
        }
    }
    return work;
}

bool qv_software_run(qv_software *software, qv_render_job *job, qv_error *error) {
    const qv_passes *passes = &job->passes;
    int width = passes->scene->width, height = passes->scene->height;
    bool moves = passes->shake.x || passes->shake.y || passes->split[0].x;
    job->software = software;
    job->band_shift = band_shift_for(width);
    // Rows are whole vectors long.
    job->whole = (qv_area){NULL, (width + QV_ROW_SLACK - 1) & -QV_ROW_SLACK, width, height};
    if (!qv_software_prepare(software, width, 1 << job->band_shift) ||
        !qv_bins_fill(&software->bins[0], passes->scene, job->band_shift) ||
        (passes->leaving && !qv_bins_fill(&software->bins[1], passes->leaving, job->band_shift)) ||
        (moves && !QV_RESERVE(software->whole, (size_t)job->whole.pitch * height))) {
        return qv_fail_memory(error);
    }
    job->whole.pixels = moves ? software->whole.items : NULL;
    uint64_t screen = (uint64_t)width * height * 2;
    uint64_t work =
        screen + work_of(passes->scene) + (passes->leaving ? work_of(passes->leaving) : 0);
    int bands = software->bins[0].band_count;
    qv_crew_run(software->crew, (int)SDL_min(work / WORK_FOR_A_THREAD, QV_MOST_THREADS),
                draw_scenes, job, bands);
    if (moves) {
        qv_crew_run(software->crew, (int)(screen / WORK_FOR_A_THREAD), move_picture, job, bands);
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
