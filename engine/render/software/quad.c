// Quads and gradients: two triangles, with a colour and a texel position at each corner.
#include "render/software/figures.h"
#include "render/software/slope.h"
#include "render/submit.h"

typedef struct triangle {
    qv_point corners[3];
    qv_slope u, v, color[4];
} triangle;

// Corners are whole pixels, and an edge is always worked from its top, so two triangles that
// share one meet with no gap and no overlap.
static bool row_of(const triangle *shape, int y, qv_extent *row) {
    double center = y + 0.5, least = row->right, most = row->left;
    for (int i = 0; i < 3; i++) {
        qv_point a = shape->corners[i], b = shape->corners[(i + 1) % 3];
        qv_point top = a.y < b.y ? a : b, bottom = a.y < b.y ? b : a;
        if (top.y <= center && center < bottom.y) {
            double x =
                top.x + (center - top.y) * ((double)bottom.x - top.x) / ((double)bottom.y - top.y);
            least = SDL_min(least, x);
            most = SDL_max(most, x);
        }
    }
    *row = (qv_extent){-qv_snap(-SDL_max(least, row->left)), y,
                       -qv_snap(-SDL_min(most, row->right)), y + 1};
    return row->left < row->right;
}

// 16 fraction bits, and one half added so that dropping them rounds.
static int32_t fixed_level(qv_slope slope, int x, int y) {
    double level = qv_slope_at(slope, x, y);
    return (int32_t)((SDL_clamp(level, 0, 255) + 0.5) * 65536);
}

// Writes a run's colours, or multiplies its texels by them.
static void shade(const triangle *shape, int left, int y, int count, bool has_texels,
                  qv_color *run) {
    int32_t first[4], step[4];
    for (int i = 0; i < 4; i++) {
        first[i] = fixed_level(shape->color[i], left, y);
        step[i] =
            (fixed_level(shape->color[i], left + count - 1, y) - first[i]) / SDL_max(count - 1, 1);
    }
    for (int x = 0; x < count; x++) {
        qv_color color = {
            (uint8_t)((first[0] + step[0] * x) >> 16), (uint8_t)((first[1] + step[1] * x) >> 16),
            (uint8_t)((first[2] + step[2] * x) >> 16), (uint8_t)((first[3] + step[3] * x) >> 16)};
        run[x] = !has_texels
                     ? color
                     : (qv_color){qv_scale8(color.r, run[x].r), qv_scale8(color.g, run[x].g),
                                  qv_scale8(color.b, run[x].b), qv_scale8(color.a, run[x].a)};
    }
}

static qv_slope slope_of(const triangle *shape, double a, double b, double c) {
    return qv_slope_through(shape->corners[0], shape->corners[1], shape->corners[2], a, b - a,
                            c - a);
}

static bool make_triangle(qv_corner a, qv_corner b, qv_corner c, triangle *shape) {
    *shape = (triangle){{{a.x, a.y}, {b.x, b.y}, {c.x, c.y}}};
    if (qv_cross(shape->corners[0], shape->corners[1], shape->corners[2]) == 0) {
        return false;
    }
    shape->u = slope_of(shape, a.u + QV_TIE_BREAK, b.u + QV_TIE_BREAK, c.u + QV_TIE_BREAK);
    shape->v = slope_of(shape, a.v + QV_TIE_BREAK, b.v + QV_TIE_BREAK, c.v + QV_TIE_BREAK);
    qv_color at_a = qv_premultiply(a.color), at_b = qv_premultiply(b.color),
             at_c = qv_premultiply(c.color);
    shape->color[0] = slope_of(shape, at_a.r, at_b.r, at_c.r);
    shape->color[1] = slope_of(shape, at_a.g, at_b.g, at_c.g);
    shape->color[2] = slope_of(shape, at_a.b, at_b.b, at_c.b);
    shape->color[3] = slope_of(shape, at_a.a, at_b.a, at_c.a);
    return true;
}

static void draw_triangle(const qv_band *band, const qv_command *command, const qv_bitmap *bitmap,
                          const triangle *shape, qv_extent extent, qv_patch patch) {
    qv_run runs[QV_MOST_BAND_ROWS];
    qv_trace traces[QV_MOST_BAND_ROWS];
    uint32_t *texels = band->scratch[0];
    int count = 0;
    for (int y = extent.top; y < extent.bottom; y++) {
        qv_extent row = extent;
        if (row_of(shape, y, &row)) {
            runs[count] = (qv_run){texels, (int16_t)(row.left - extent.left),
                                   (int16_t)(y - extent.top), row.right - row.left};
            traces[count++] = (qv_trace){qv_texel_position(qv_slope_at(shape->u, row.left, y)),
                                         qv_texel_position(qv_slope_at(shape->v, row.left, y)),
                                         row.right - row.left};
            texels += row.right - row.left;
        }
    }
    if (bitmap) {
        qv_sampler sampler;
        qv_aim_sampler(&sampler, bitmap, bitmap->texels, command,
                       (qv_rect){0, 0, bitmap->width, bitmap->height});
        sampler.du = qv_texel_position(shape->u.per_x);
        sampler.dv = qv_texel_position(shape->v.per_x);
        band->kernels->sample(&sampler, traces, count, band->scratch[0], band->scratch[1]);
    }
    for (const qv_run *run = runs; run < runs + count; run++) {
        shade(shape, extent.left + run->x, extent.top + run->y, run->width, bitmap != nullptr,
              (qv_color *)run->from);
    }
    patch.runs = runs;
    patch.height = count;
    qv_band_compose(band, command, &patch);
}

void qv_band_quad(const qv_band *band, const qv_command *command, qv_extent extent) {
    const qv_bitmap *bitmap = qv_bitmap_of(band->queue->images, command->image);
    if (!bitmap && command->image.generation) {
        return;
    }
    const qv_corner *corners = band->queue->figures.items[command->detail].quad;
    uint8_t peak = 0;
    for (int i = 0; i < 4; i++) {
        peak = SDL_max(peak, corners[i].color.a);
    }
    qv_patch patch =
        qv_band_patch(band, command, extent, bitmap ? qv_scale8(peak, bitmap->peak_alpha) : peak);
    for (int half = 0; half < 2; half++) {
        triangle shape;
        if (make_triangle(corners[0], corners[half + 1], corners[half + 2], &shape)) {
            draw_triangle(band, command, bitmap, &shape, extent, patch);
        }
    }
}
