// Shake and RGB split, which read other pixels than their own.
#include "render/software/frame_steps.h"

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

void qv_move_band(void *data, int index, int member) {
    const qv_render_job *job = data;
    qv_offset shake = job->passes.shake;
    qv_workspace *space = &job->software->workspaces[member];
    qv_band *band = &space->band;
    qv_aim_band(band, job, index, 0, space->pixels[0]);
    for (int y = band->strip.top; y < band->strip.top + band->strip.height; y++) {
        const uint16_t *rows[4];
        for (int i = 0; i < 4; i++) {
            qv_offset split = i ? job->passes.split[i - 1] : (qv_offset){};
            rows[i] = moved_row(&job->whole, y, (qv_offset){shake.x + split.x, shake.y + split.y},
                                (uint16_t *)band->scratch[0] + i * band->strip.pitch);
        }
        qv_finish steps = qv_last_steps(job, y);
        steps.picture = (qv_raster){space->pixels[0], 0, band->strip.width, 1};
        band->kernels->split(steps.picture.pixels, rows, band->strip.width);
        band->kernels->finish(&steps);
    }
}
