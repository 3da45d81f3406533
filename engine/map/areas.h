// Areas, and the cells of a grid that lie in them.
#pragma once
#include <quarterview/map/grid.h>

// The smallest area that holds these.
qv_area qv_area_around(const qv_point *points, int count);
qv_area qv_area_union(qv_area a, qv_area b);

// How many copies of a repeating picture cover a span of one axis. Moves `first`, the place of any
// copy, to that of the first of them.
int qv_count_copies(float from, float length, float period, float *first);

// Includes each cell whose square touches this area of the ground.
qv_rect qv_grid_cells_under(const qv_grid *grid, qv_area ground);

// Includes each cell whose anchor lies in this area of pixels.
qv_rect qv_grid_cells_anchored_in(const qv_grid *grid, qv_area pixels);
