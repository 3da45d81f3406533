// A grid relates three spaces:
//   cells   whole numbers that index a layer;
//   ground  a flat plane measured in tiles, on which each cell has a 1 × 1 square;
//   pixels  the world layer of a queue.
// On orthogonal, isometric and oblique grids, cell x, y is the square at x, y. A staggered grid has
// the same ground as an isometric one and numbers its cells in zigzag rows. A hexagon is inscribed
// in its square. Ground 0, 0 is pixel 0, 0, so half of an isometric map has a negative pixel x.
#pragma once
#include <quarterview/base/geometry.h>
QV_BEGIN_C

typedef enum qv_orientation {
    QV_GRID_ORTHOGONAL,
    QV_GRID_ISOMETRIC, // ground x runs down to the right, and y down to the left
    QV_GRID_STAGGERED,
    QV_GRID_HEXAGONAL,
    QV_GRID_OBLIQUE,
} qv_orientation;

typedef struct qv_grid {
    qv_orientation orientation;
    int tile_width, tile_height; // pixels
    float level_height;          // pixels that one unit of elevation rises; 0 for tile_height
    bool stagger_columns;        // staggered and hexagonal: columns are shifted, not rows
    bool stagger_even;           // the even ones are shifted, not the odd
    int hex_side;                // pixels of a hexagon's straight edge
    int skew_x, skew_y;          // oblique: pixels by which each row, and each column, is shifted
} qv_grid;

typedef struct qv_cell {
    int x, y;
} qv_cell;

// True for isometric and staggered grids.
bool qv_grid_is_isometric(const qv_grid *grid);

// From ground to pixels, and back. Both are linear, so they also convert distances.
qv_point qv_grid_project(const qv_grid *grid, qv_point ground, float elevation);
qv_point qv_grid_unproject(const qv_grid *grid, qv_point pixel, float elevation);

// The ground position of the corner of a cell's square that has the least x and y.
qv_point qv_grid_cell_origin(const qv_grid *grid, qv_cell cell);

// The cell that a point of the ground lies in.
qv_cell qv_grid_cell_at(const qv_grid *grid, qv_point ground);

// The pixel at the bottom left of a cell at elevation 0, from which its tile is drawn.
qv_point qv_grid_cell_anchor(const qv_grid *grid, qv_cell cell);

QV_END_C
