#include "base/rounding.h"
#include "map/areas.h"
#include "map/zigzag.h"

#include <math.h>

bool qv_grid_is_isometric(const qv_grid *grid) {
    return grid->orientation == QV_GRID_ISOMETRIC || grid->orientation == QV_GRID_STAGGERED;
}

// Between x, y and along, across.
static qv_point orient(const qv_grid *grid, qv_point point) {
    return grid->stagger_columns ? (qv_point){point.y, point.x} : point;
}

qv_point qv_grid_cell_size(const qv_grid *grid) {
    if (!qv_grid_zigzags(grid)) {
        return (qv_point){(float)grid->tile_width, (float)grid->tile_height};
    }
    qv_zigzag zigzag = qv_zigzag_of(grid);
    return orient(grid,
                  (qv_point){(float)(2 * zigzag.half), (float)(zigzag.across + zigzag.slant)});
}

// The pixels that one step along each ground axis covers.
typedef struct axes {
    qv_point x, y;
} axes;

static inline axes axes_of(const qv_grid *grid) {
    qv_point size = qv_grid_cell_size(grid);
    if (qv_grid_is_isometric(grid)) {
        return (axes){{size.x / 2, size.y / 2}, {-size.x / 2, size.y / 2}};
    }
    bool skewed = grid->orientation == QV_GRID_OBLIQUE;
    return (axes){{size.x, skewed ? (float)grid->skew_y : 0},
                  {skewed ? (float)grid->skew_x : 0, size.y}};
}

static float rise(const qv_grid *grid, float elevation) {
    return elevation * (grid->level_height > 0 ? grid->level_height : (float)grid->tile_height);
}

qv_point qv_grid_project(const qv_grid *grid, qv_point ground, float elevation) {
    axes step = axes_of(grid);
    return (qv_point){ground.x * step.x.x + ground.y * step.y.x,
                      ground.x * step.x.y + ground.y * step.y.y - rise(grid, elevation)};
}

qv_point qv_grid_unproject(const qv_grid *grid, qv_point pixel, float elevation) {
    axes step = axes_of(grid);
    double x = pixel.x;
    double y = (double)pixel.y + rise(grid, elevation);
    double area = (double)step.x.x * step.y.y - (double)step.x.y * step.y.x;
    return (qv_point){(float)((x * step.y.y - y * step.y.x) / area),
                      (float)((y * step.x.x - x * step.x.y) / area)};
}

qv_point qv_grid_editor_origin(const qv_grid *grid, int rows) {
    qv_point size = qv_grid_cell_size(grid);
    if (grid->orientation == QV_GRID_STAGGERED) {
        float shift = grid->stagger_even ? (float)qv_zigzag_of(grid).half : 0;
        qv_point first = orient(grid, (qv_point){shift, 0});
        return (qv_point){first.x + size.x / 2, first.y};
    }
    return (qv_point){grid->orientation == QV_GRID_ISOMETRIC ? floorf((float)rows * size.x / 2) : 0,
                      0};
}

// The top-left pixel of the box around a cell.
static qv_point zigzag_corner(const qv_grid *grid, qv_cell cell) {
    qv_zigzag zigzag = qv_zigzag_of(grid);
    int line = grid->stagger_columns ? cell.x : cell.y;
    float halves =
        2 * (float)(grid->stagger_columns ? cell.y : cell.x) + (float)qv_zigzag_shifts(grid, line);
    qv_point corner =
        orient(grid, (qv_point){halves * (float)zigzag.half, (float)line * (float)zigzag.across});
    qv_point origin = qv_grid_editor_origin(grid, 0);
    return (qv_point){corner.x - origin.x, corner.y - origin.y};
}

static qv_point zigzag_local(const qv_grid *grid, qv_point pixel) {
    qv_point origin = qv_grid_editor_origin(grid, 0);
    return orient(grid, (qv_point){pixel.x + origin.x, pixel.y + origin.y});
}

static qv_cell zigzag_cell_at(const qv_grid *grid, qv_point pixel) {
    qv_zigzag zigzag = qv_zigzag_of(grid);
    qv_point at = zigzag_local(grid, pixel);
    float half = (float)zigzag.half;
    int line = qv_floor(at.y / (float)zigzag.across);
    float places = (at.x / half - (float)qv_zigzag_shifts(grid, line)) / 2;
    float from_middle = fabsf(places - floorf(places) - 0.5F) * 2;
    // The corners above a cell's two slanting edges belong to the line before.
    if (at.y - (float)line * (float)zigzag.across < from_middle * (float)zigzag.slant) {
        line--;
        places = (at.x / half - (float)qv_zigzag_shifts(grid, line)) / 2;
    }
    int place = qv_floor(places);
    return grid->stagger_columns ? (qv_cell){line, place} : (qv_cell){place, line};
}

qv_point qv_grid_cell_origin(const qv_grid *grid, qv_cell cell) {
    if (!qv_grid_zigzags(grid)) {
        return (qv_point){(float)cell.x, (float)cell.y};
    }
    qv_point corner = zigzag_corner(grid, cell);
    corner.x += grid->orientation == QV_GRID_STAGGERED ? qv_grid_cell_size(grid).x / 2 : 0;
    return qv_grid_unproject(grid, corner, 0);
}

qv_cell qv_grid_cell_at(const qv_grid *grid, qv_point ground) {
    if (grid->orientation == QV_GRID_STAGGERED) {
        // From the middle of the square, so that a point on an edge goes the same way as elsewhere.
        ground = (qv_point){floorf(ground.x) + 0.5F, floorf(ground.y) + 0.5F};
    }
    return qv_grid_zigzags(grid) ? zigzag_cell_at(grid, qv_grid_project(grid, ground, 0))
                                 : (qv_cell){qv_floor(ground.x), qv_floor(ground.y)};
}

qv_point qv_grid_cell_anchor(const qv_grid *grid, qv_cell cell) {
    if (qv_grid_zigzags(grid)) {
        qv_point corner = zigzag_corner(grid, cell);
        return (qv_point){corner.x, corner.y + qv_grid_cell_size(grid).y};
    }
    if (grid->orientation != QV_GRID_ISOMETRIC) {
        return qv_grid_project(grid, (qv_point){(float)cell.x, (float)cell.y + 1}, 0);
    }
    // In half pixels, on which cells of an odd size fall. The roundings are those of Tiled's
    // exported image.
    int64_t across = ((int64_t)cell.x - cell.y - 1) * grid->tile_width;
    int64_t down = ((int64_t)cell.x + cell.y + 2) * grid->tile_height;
    return (qv_point){(float)((across + 1) >> 1), (float)((down >> 1) + grid->tile_height % 2)};
}

static qv_area convert_area(const qv_grid *grid, qv_area area,
                            qv_point (*convert)(const qv_grid *, qv_point, float)) {
    qv_point corners[4];
    for (int i = 0; i < 4; i++) {
        qv_point corner = {area.x + (i & 1 ? area.width : 0), area.y + (i & 2 ? area.height : 0)};
        corners[i] = convert(grid, corner, 0);
    }
    return qv_area_around(corners, 4);
}

static qv_rect cells_between(qv_point low, qv_point high) {
    int x = qv_floor(low.x);
    int y = qv_floor(low.y);
    return (qv_rect){x, y, qv_floor(high.x) - x + 1, qv_floor(high.y) - y + 1};
}

static qv_rect cells_of_area(qv_area area) {
    return cells_between((qv_point){area.x, area.y},
                         (qv_point){area.x + area.width, area.y + area.height});
}

static qv_rect zigzag_cells_cornered_in(const qv_grid *grid, qv_area pixels) {
    qv_zigzag zigzag = qv_zigzag_of(grid);
    qv_point low = zigzag_local(grid, (qv_point){pixels.x, pixels.y});
    qv_point high =
        zigzag_local(grid, (qv_point){pixels.x + pixels.width, pixels.y + pixels.height});
    qv_point step = {(float)(2 * zigzag.half), (float)zigzag.across};
    return cells_between(orient(grid, (qv_point){low.x / step.x, low.y / step.y}),
                         orient(grid, (qv_point){high.x / step.x, high.y / step.y}));
}

qv_rect qv_grid_cells_under(const qv_grid *grid, qv_area ground) {
    if (!qv_grid_zigzags(grid)) {
        return cells_of_area(ground);
    }
    qv_area pixels = convert_area(grid, ground, qv_grid_project);
    qv_point size = qv_grid_cell_size(grid);
    return zigzag_cells_cornered_in(grid, (qv_area){pixels.x - size.x, pixels.y - size.y,
                                                    pixels.width + size.x, pixels.height + size.y});
}

qv_rect qv_grid_cells_anchored_in(const qv_grid *grid, qv_area pixels) {
    if (qv_grid_zigzags(grid)) {
        pixels.y -= qv_grid_cell_size(grid).y;
        return zigzag_cells_cornered_in(grid, pixels);
    }
    qv_point first = qv_grid_cell_anchor(grid, (qv_cell){0, 0});
    pixels.x -= first.x;
    pixels.y -= first.y;
    return cells_of_area(convert_area(grid, pixels, qv_grid_unproject));
}
