// Sprites that are scaled, turned or sheared.
#include "render/software/band.h"
#include "render/software/sampler.h"
#include "render/software/slope.h"
#include "render/submit.h"

// Narrows a row to the pixels where `slope` is from `least` up to `most`.
static void keep_between(qv_slope slope, int y, double least, double most, int *left, int *right) {
    double start = qv_slope_at(slope, 0, y);
    if (slope.per_x == 0) {
        *right = start >= least && start < most ? *right : *left;
        return;
    }
    double a = (least - start) / slope.per_x, b = (most - start) / slope.per_x;
    double first = SDL_clamp(SDL_min(a, b), *left, *right),
           end = SDL_clamp(SDL_max(a, b), *left, *right);
    *left = (int)first + ((int)first < first);
    *right = (int)end + ((int)end < end);
}

void qv_band_warp(qv_band *band, const qv_command *command, qv_extent extent) {
    const qv_bitmap *bitmap = qv_bitmap_of(band->queue->images, command->image);
    const qv_figure *figure = &band->queue->figures.items[command->detail];
    qv_point corner = figure->warp.corner, across = figure->warp.across, down = figure->warp.down;
    qv_rect source = figure->warp.source;
    if (!bitmap || qv_cross(corner, across, down) == 0) {
        return;
    }
    qv_slope u = qv_slope_through(corner, across, down, QV_TIE_BREAK, source.width, 0);
    qv_slope v = qv_slope_through(corner, across, down, QV_TIE_BREAK, 0, source.height);
    source.width = SDL_min(source.width, bitmap->width - source.x);
    source.height = SDL_min(source.height, bitmap->height - source.y);
    if (source.width < 1 || source.height < 1) {
        return;
    }
    qv_sampler sampler =
        qv_sampler_of(bitmap, source, u.per_x, v.per_x, command->flags & QV_COMMAND_SMOOTH);
    bool is_faint = qv_band_count_faint(band, command, bitmap->peak_alpha);
    for (int y = extent.top; y < extent.bottom; y++) {
        int left = extent.left, right = extent.right;
        keep_between(u, y, 0, source.width, &left, &right);
        keep_between(v, y, 0, source.height, &left, &right);
        if (left < right) {
            const uint32_t *texels =
                qv_sample(&sampler, qv_slope_at(u, left, y), qv_slope_at(v, left, y), right - left,
                          band->scratch + qv_band_offset(band, left, y));
            qv_band_compose(band, command, (qv_extent){left, y, right, y + 1}, texels, 0, is_faint);
        }
    }
}
