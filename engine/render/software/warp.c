// Sprites that are scaled, turned or sheared.
#include "render/software/blits.h"
#include "render/software/figures.h"
#include "render/software/slope.h"
#include "render/submit.h"

// So that the texels and their offsets stay in the nearest cache.
enum { TEXELS_AT_ONCE = 3072 };

// The pixels of each row where a texel coordinate lies in a range: from `enter` up to `leave`.
typedef struct corridor {
    double enter, leave, per_row;
} corridor;

static corridor corridor_of(qv_slope slope, double least, double most) {
    // A side that is level is taken as very nearly so; it then admits whole rows or none.
    double per_texel = fabs(slope.per_x) > 1e-13 ? 1 / slope.per_x : 1e13;
    double a = (least - slope.at_origin) * per_texel, b = (most - slope.at_origin) * per_texel;
    return (corridor){SDL_min(a, b), SDL_max(a, b), -slope.per_y * per_texel};
}

typedef struct warp {
    qv_sampler sampler;
    qv_slope u, v;                      // from the extent's corner
    int first_u, end_u, first_v, end_v; // the texels that have ink
    bool is_packed;
} warp;

// False if the image no longer has the part that the command draws.
static bool make_warp(const qv_bitmap *bitmap, const qv_command *command, const qv_figure *figure,
                      qv_extent extent, warp *shape) {
    qv_point corner = figure->warp.corner, across = figure->warp.across, down = figure->warp.down;
    qv_rect source = figure->warp.source, ink = bitmap->ink;
    if (qv_cross(corner, across, down) == 0) {
        return false;
    }
    qv_slope u = qv_slope_through(corner, across, down, QV_TIE_BREAK, source.width, 0);
    qv_slope v = qv_slope_through(corner, across, down, QV_TIE_BREAK, 0, source.height);
    shape->u = (qv_slope){qv_slope_at(u, extent.left, extent.top), u.per_x, u.per_y};
    shape->v = (qv_slope){qv_slope_at(v, extent.left, extent.top), v.per_x, v.per_y};
    source.width = SDL_min(source.width, bitmap->width - source.x);
    source.height = SDL_min(source.height, bitmap->height - source.y);
    // Smoothing spreads the ink by half a texel.
    int spread = command->flags & QV_COMMAND_SMOOTH ? 1 : 0;
    shape->first_u = SDL_max(ink.x - spread - source.x, 0);
    shape->first_v = SDL_max(ink.y - spread - source.y, 0);
    shape->end_u = SDL_min(ink.x + ink.width + spread - source.x, source.width);
    shape->end_v = SDL_min(ink.y + ink.height + spread - source.y, source.height);
    if (shape->first_u >= shape->end_u || shape->first_v >= shape->end_v) {
        return false;
    }
    shape->is_packed = qv_warps_packed(command, bitmap);
    const void *texels =
        shape->is_packed ? bitmap->planes[QV_PACKED_PLANES].memory : bitmap->texels;
    shape->sampler = qv_sampler_of(bitmap, texels, command, source, u.per_x, v.per_x);
    return true;
}

// The first of `count` pixels that is at or past `position`.
static int first_past(double position, int count) {
    double back = count - position;
    back = back > 0 ? back : 0;
    return count - (int)(back < count ? back : count);
}

// Scaled but not turned, so every row has the same columns.
static void draw_upright(qv_band *band, const qv_command *command, const warp *shape,
                         qv_patch *patch) {
    corridor across = corridor_of(shape->u, shape->first_u, shape->end_u);
    corridor down =
        corridor_of((qv_slope){shape->v.at_origin, shape->v.per_y}, shape->first_v, shape->end_v);
    int left = first_past(across.enter, patch->width), top = first_past(down.enter, patch->height);
    patch->width = first_past(across.leave, patch->width) - left;
    patch->height = first_past(down.leave, patch->height) - top;
    if (patch->width < 1 || patch->height < 1) {
        return;
    }
    patch->x += left;
    patch->y += top;
    patch->to = (char *)patch->to +
                (top * patch->to_pitch + left) * (command->blend == QV_BLEND_ADD ? 4 : 2);
    qv_sampler sampler = shape->sampler;
    sampler.dv = qv_texel_position(shape->v.per_y);
    qv_trace first = {qv_texel_position(qv_slope_at(shape->u, left, top)),
                      qv_texel_position(qv_slope_at(shape->v, left, top)), patch->width};
    if (shape->is_packed) {
        band->kernels->stretch(&sampler, &first, patch, true);
        return;
    }
    patch->from = band->scratch[0];
    patch->from_pitch = (patch->width + QV_ROW_SLACK - 1) & -QV_ROW_SLACK;
    band->kernels->stretch(
        &sampler, &first,
        &(qv_patch){band->scratch[0], NULL, patch->from_pitch, .height = patch->height}, false);
    qv_band_compose(band, command, patch);
}

static int64_t wide_position(double texels) {
    return (int64_t)(SDL_clamp(texels, -0x1p29, 0x1p29) * 0x1p32);
}

// Lists the rows that have pixels, with their texels end to end in `texels`. Returns how many.
static int trace_rows(const warp *shape, int width, int top, int bottom, const uint32_t *texels,
                      qv_run *runs, qv_trace *traces) {
    corridor across = corridor_of(shape->u, shape->first_u, shape->end_u);
    corridor down = corridor_of(shape->v, shape->first_v, shape->end_v);
    int lefts[QV_MOST_BAND_ROWS], rights[QV_MOST_BAND_ROWS], count = 0;
    for (int y = top; y < bottom; y++) {
        double sideways = across.per_row * y, downwards = down.per_row * y;
        lefts[y] = first_past(SDL_max(across.enter + sideways, down.enter + downwards), width);
        rights[y] = first_past(SDL_min(across.leave + sideways, down.leave + downwards), width);
    }
    int64_t u_per_row = qv_texel_position(shape->u.per_y),
            u = wide_position(shape->u.at_origin) + u_per_row * top;
    int64_t v_per_row = qv_texel_position(shape->v.per_y),
            v = wide_position(shape->v.at_origin) + v_per_row * top;
    int64_t du = shape->sampler.du, dv = shape->sampler.dv;
    for (int y = top; y < bottom; y++, u += u_per_row, v += v_per_row) {
        int left = lefts[y], pixels = SDL_max(rights[y] - left, 0);
        runs[count] = (qv_run){texels, (int16_t)left, (int16_t)y, pixels};
        traces[count] = (qv_trace){u + du * left, v + dv * left, pixels};
        texels += pixels;
        count += pixels > 0;
    }
    return count;
}

// A sheared row is a row of the image itself, unless it strays past an edge.
static bool point_into_image(const qv_sampler *sampler, const qv_trace *traces, qv_run *runs,
                             int count) {
    if (sampler->smooth || sampler->dv != 0 || sampler->du != INT64_C(1) << 32) {
        return false;
    }
    for (int i = 0; i < count; i++) {
        if (((uint64_t)traces[i].u >> 32) + traces[i].width > (uint64_t)sampler->width ||
            (uint64_t)traces[i].v >> 32 >= (uint64_t)sampler->height) {
            return false;
        }
    }
    for (int i = 0; i < count; i++) {
        runs[i].from = sampler->texels + (traces[i].v >> 32) * sampler->pitch + (traces[i].u >> 32);
    }
    return true;
}

static void draw_slanted(qv_band *band, const qv_command *command, const warp *shape, const qv_patch *whole) {
    qv_patch part = *whole;
    qv_run runs[QV_MOST_BAND_ROWS];
    qv_trace traces[QV_MOST_BAND_ROWS];
    int height = part.height, at_once = part.width * height <= TEXELS_AT_ONCE
                                              ? height
                                              : TEXELS_AT_ONCE / part.width + 1;
    part.runs = runs;
    for (int top = 0; top < height; top += at_once) {
        part.height = trace_rows(shape, part.width, top, SDL_min(top + at_once, height),
                                   band->scratch[0], runs, traces);
        if (!point_into_image(&shape->sampler, traces, runs, part.height)) {
            band->kernels->sample(&shape->sampler, traces, part.height, band->scratch[0],
                                  band->scratch[1]);
        }
        if (shape->is_packed) {
            band->kernels->compose[QV_COMPOSE_PACKED](&part);
        } else {
            qv_band_compose(band, command, &part);
        }
    }
}

void qv_band_warp(qv_band *band, const qv_command *command, qv_extent extent) {
    const qv_bitmap *bitmap = qv_bitmap_of(band->queue->images, command->image);
    warp shape;
    if (!bitmap ||
        !make_warp(bitmap, command, &band->queue->figures.items[command->detail], extent, &shape)) {
        return;
    }
    qv_patch patch = qv_band_patch(band, command, extent, bitmap->peak_alpha);
    if (shape.u.per_y == 0 && shape.v.per_x == 0 && fabs(shape.u.per_x) <= 2 &&
        !shape.sampler.smooth) {
        draw_upright(band, command, &shape, &patch);
    } else {
        draw_slanted(band, command, &shape, &patch);
    }
}
