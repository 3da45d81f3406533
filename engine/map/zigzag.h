// The measures of a staggered or hexagonal grid, in whole pixels as Tiled rounds them. A line is a
// row, or a column where it is the columns that are shifted.
#pragma once
#include <quarterview/map/grid.h>

typedef struct qv_zigzag {
    int half;   // half of a cell along its line
    int slant;  // across a slanting edge
    int across; // from one line to the next
} qv_zigzag;

static inline bool qv_grid_zigzags(const qv_grid *grid) {
    return grid->orientation == QV_GRID_STAGGERED || grid->orientation == QV_GRID_HEXAGONAL;
}

static inline qv_zigzag qv_zigzag_of(const qv_grid *grid) {
    int side = grid->orientation == QV_GRID_HEXAGONAL ? grid->hex_side : 0;
    int slant = ((grid->stagger_columns ? grid->tile_width : grid->tile_height) - side) / 2;
    int half = (grid->stagger_columns ? grid->tile_height : grid->tile_width) / 2;
    return (qv_zigzag){half, slant, slant + side};
}

static inline bool qv_zigzag_shifts(const qv_grid *grid, int line) {
    return ((line & 1) != 0) != grid->stagger_even;
}

// How far to the left of pixel 0, 0 and above it Tiled has its own, on a map of so many rows.
qv_point qv_grid_editor_origin(const qv_grid *grid, int rows);

// The width and height in pixels of the box around one cell.
qv_point qv_grid_cell_size(const qv_grid *grid);
