// Sprites that are scaled, turned or sheared.
#include "render/software/blits.h"
#include "render/software/figures.h"
#include "render/software/slope.h"
#include "render/submit.h"

// So that the texels and their offsets stay in the nearest cache.
constexpr int TEXELS_AT_ONCE = 3072;

constexpr int NARROWEST_WITH_CUT_CORNERS = 36;

// The pixels of each row where a texel coordinate lies in a range: from `enter` up to `leave`.
typedef struct corridor {
    float enter, leave, per_row;
} corridor;

static corridor corridor_of(qv_slope slope, double least, double most) {
    // A side that is level is taken as very nearly so; it then admits whole rows or none.
    double per_texel = fabs(slope.per_x) > 1e-13 ? 1 / slope.per_x : 1e13;
    double a = (least - slope.at_origin) * per_texel, b = (most - slope.at_origin) * per_texel;
    return (corridor){(float)SDL_min(a, b), (float)SDL_max(a, b),
                      (float)(-slope.per_y * per_texel)};
}

typedef struct warp {
    int first_u, end_u, first_v, end_v; // the texels that have ink
    const qv_bitmap *bitmap;
    bool is_packed;
    qv_sampler sampler;
} warp;

// False if the image no longer has the part that the command draws.
static bool make_warp(const qv_bitmap *bitmap, const qv_command *command, const qv_figure *figure,
                      warp *shape) {
    qv_rect source = figure->warp.source, ink = bitmap->ink;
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
    shape->bitmap = bitmap;
    shape->is_packed = qv_warps_packed(command, bitmap);
    qv_aim_sampler(&shape->sampler, bitmap,
                   shape->is_packed ? bitmap->forms[QV_FORM_PACKED].ready : bitmap->texels, command,
                   source);
    return true;
}

// The first of `count` pixels that is at or past `position`.
static int first_past(double position, int count) {
    double back = count - position;
    back = back > 0 ? back : 0;
    return count - (int)(back < count ? back : count);
}

// One axis of an upright sprite: the pixels that have ink, and the texel position at the first.
typedef struct axis {
    int first, count;
    int64_t position, step;
} axis;

// `texels` of them lie from `start` to `end`, which are counted from the first pixel's centre.
static inline axis axis_of(double start, double end, int texels, int first_texel, int end_texel,
                           int pixels) {
    double per_pixel = texels / (end - start), per_texel = (end - start) / texels;
    double a = start + (first_texel - QV_TIE_BREAK) * per_texel,
           b = start + (end_texel - QV_TIE_BREAK) * per_texel;
    int first = first_past(SDL_min(a, b), pixels);
    return (axis){first, first_past(SDL_max(a, b), pixels) - first,
                  qv_texel_position((first - start) * per_pixel + QV_TIE_BREAK),
                  qv_texel_position(per_pixel)};
}

// Scaled but not turned, so every row has the same columns.
static void draw_upright(const qv_band *band, const qv_command *command, const qv_figure *figure,
                         warp *shape, qv_patch *patch) {
    double x = patch->x + 0.5, y = patch->y + 0.5;
    axis across = axis_of(figure->warp.corner.x - x, figure->warp.across.x - x,
                          figure->warp.source.width, shape->first_u, shape->end_u, patch->width);
    axis down = axis_of(figure->warp.corner.y - y, figure->warp.down.y - y,
                        figure->warp.source.height, shape->first_v, shape->end_v, patch->height);
    if (across.count < 1 || down.count < 1) {
        return;
    }
    patch->to = (char *)patch->to + (down.first * patch->to_pitch + across.first) *
                                        (command->blend == QV_BLEND_ADD ? 4 : 2);
    patch->width = across.count;
    patch->height = down.count;
    shape->sampler.du = across.step;
    shape->sampler.dv = down.step;
    qv_trace first = {across.position, down.position, across.count};
    if (shape->is_packed) {
        band->kernels->stretch(&shape->sampler, &first, patch, true);
        return;
    }
    patch->x += across.first;
    patch->y += down.first;
    patch->from = band->scratch[0];
    patch->from_pitch = (patch->width + QV_ROW_SLACK - 1) & -QV_ROW_SLACK;
    band->kernels->stretch(
        &shape->sampler, &first,
        &(qv_patch){band->scratch[0], nullptr, patch->from_pitch, .height = patch->height}, false);
    qv_band_compose(band, command, patch);
}

static int64_t wide_position(double texels) {
    return (int64_t)(SDL_clamp(texels, -0x1p29, 0x1p29) * 0x1p32);
}

typedef struct row_ends {
    int lefts[QV_MOST_BAND_ROWS], rights[QV_MOST_BAND_ROWS];
} row_ends;

// Each row's pixels that are inside all of the corridors. It goes four rows at a time, with no
// branch, so that compilers use vectors.
SDL_FORCE_INLINE void pass_corridors(const corridor *sides, int count, int width, int height,
                                     row_ends *rows) {
    float most = (float)width;
    for (int y = 0; y < ((height + 3) & -4); y++) {
        float left = 0, right = most;
        for (int i = 0; i < count; i++) {
            float enter = sides[i].enter + sides[i].per_row * (float)y,
                  leave = sides[i].leave + sides[i].per_row * (float)y;
            left = SDL_max(enter, left);
            right = SDL_min(leave, right);
        }
        // From the far end, truncating rounds up.
        left = most - left;
        right = most - right;
        rows->lefts[y] = width - (int)SDL_max(left, 0.5F);
        rows->rights[y] = width - (int)SDL_min(right, most);
    }
}

// The pixels of each row that may have ink. Most sprites have clear corners, which a large one
// leaves out.
static void find_rows(const warp *shape, qv_rect source, const qv_slope slopes[2], int width,
                      int height, row_ends *rows) {
    corridor sides[4];
    sides[0] = corridor_of(slopes[0], shape->first_u, shape->end_u);
    sides[1] = corridor_of(slopes[1], shape->first_v, shape->end_v);
    if (width < NARROWEST_WITH_CUT_CORNERS) {
        pass_corridors(sides, 2, width, height, rows);
        return;
    }
    // Smoothing spreads the ink by half a texel each way.
    double spread = shape->sampler.smooth ? 1.01 : 0.01;
    for (int i = 0, sign = 1; i < 2; i++, sign = -1) {
        qv_interval ink = shape->bitmap->ink_diagonals[i];
        qv_slope slope = {slopes[0].at_origin + source.x + sign * (slopes[1].at_origin + source.y),
                          slopes[0].per_x + sign * slopes[1].per_x,
                          slopes[0].per_y + sign * slopes[1].per_y};
        sides[2 + i] = corridor_of(slope, ink.first - spread, ink.end + spread);
    }
    pass_corridors(sides, 4, width, height, rows);
}

// Lists the rows that have pixels, with their texels end to end in `texels`. Returns how many.
static int trace_rows(const warp *shape, const qv_slope slopes[2], const row_ends *rows, int top,
                      int bottom, const uint32_t *texels, qv_run *runs, qv_trace *traces) {
    int count = 0;
    int64_t u_per_row = qv_texel_position(slopes[0].per_y),
            u = wide_position(slopes[0].at_origin) + u_per_row * top;
    int64_t v_per_row = qv_texel_position(slopes[1].per_y),
            v = wide_position(slopes[1].at_origin) + v_per_row * top;
    int64_t du = shape->sampler.du, dv = shape->sampler.dv;
    for (int y = top; y < bottom; y++, u += u_per_row, v += v_per_row) {
        // NOLINTNEXTLINE(clang-analyzer-core.uninitialized.Assign): find_rows rounds up
        int left = rows->lefts[y], pixels = SDL_max(rows->rights[y] - left, 0);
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

static qv_slope texel_slope(const qv_figure *figure, const qv_patch *patch, int to_across,
                            int to_down) {
    qv_slope slope = qv_slope_through(figure->warp.corner, figure->warp.across, figure->warp.down,
                                      QV_TIE_BREAK, to_across, to_down);
    return (qv_slope){qv_slope_at(slope, patch->x, patch->y), slope.per_x, slope.per_y};
}

static void draw_slanted(const qv_band *band, const qv_command *command, const qv_figure *figure,
                         warp *shape, qv_patch *patch) {
    qv_slope slopes[2] = {texel_slope(figure, patch, figure->warp.source.width, 0),
                          texel_slope(figure, patch, 0, figure->warp.source.height)};
    shape->sampler.du = qv_texel_position(slopes[0].per_x);
    shape->sampler.dv = qv_texel_position(slopes[1].per_x);
    qv_run runs[QV_MOST_BAND_ROWS];
    qv_trace traces[QV_MOST_BAND_ROWS];
    int height = patch->height, at_once = patch->width * height <= TEXELS_AT_ONCE
                                              ? height
                                              : TEXELS_AT_ONCE / patch->width + 1;
    row_ends rows;
    find_rows(shape, figure->warp.source, slopes, patch->width, height, &rows);
    patch->runs = runs;
    for (int top = 0; top < height; top += at_once) {
        patch->height = trace_rows(shape, slopes, &rows, top, SDL_min(top + at_once, height),
                                   band->scratch[0], runs, traces);
        if (!point_into_image(&shape->sampler, traces, runs, patch->height)) {
            band->kernels->sample(&shape->sampler, traces, patch->height, band->scratch[0],
                                  band->scratch[1]);
        }
        if (shape->is_packed) {
            band->kernels->compose[QV_COMPOSE_PACKED](patch);
        } else {
            qv_band_compose(band, command, patch);
        }
    }
    patch->runs = nullptr;
}

void qv_band_warp(const qv_band *band, const qv_command *command, qv_extent extent) {
    const qv_bitmap *bitmap = qv_bitmap_of(band->queue->images, command->image);
    const qv_figure *figure = &band->queue->figures.items[command->detail];
    qv_point corner = figure->warp.corner, across = figure->warp.across, down = figure->warp.down;
    warp shape;
    if (!bitmap || qv_cross(corner, across, down) == 0 ||
        !make_warp(bitmap, command, figure, &shape)) {
        return;
    }
    qv_patch patch = qv_band_patch(band, command, extent, bitmap->peak_alpha);
    if (across.y == corner.y && down.x == corner.x && !shape.sampler.smooth &&
        fabsf(across.x - corner.x) * 2 >= (float)figure->warp.source.width) {
        draw_upright(band, command, figure, &shape, &patch);
    } else {
        draw_slanted(band, command, figure, &shape, &patch);
    }
}
