// Puts boxes in drawing order by what they hide. The viewer looks along (-1, -1, -1).
//
// One box is behind another when some axis separates them and no axis says the opposite. That is a
// partial order, so the boxes are taken roughly from back to front, and each first brings out
// whatever is behind it and overlaps it on the screen. Only a thin band of neighbours can be.
#pragma once
#include "base/array.h"
#include "world/space.h"

typedef struct qv_depth_item {
    qv_box3 box; // in tiles, with elevation scaled so that the view is as above
    int16_t left, top, right, bottom; // the screen pixels of its picture
    float overhang; // how far its picture may lie over ground that is beside its box
    bool is_tile, is_ramp;
    bool yields; // a shadow: in a cycle, it is the one to be out of order
} qv_depth_item;

// The zero value is ready for use. Fill `items`, sort, and read `order`.
typedef struct qv_depth {
    QV_ARRAY(qv_depth_item) items;
    QV_ARRAY(uint32_t) order; // indices of `items`, from back to front
    bool ignores_x;           // for a view along (0, -1, -1)
    bool by_y_alone;          // the boxes are all sheets that face the viewer

    QV_ARRAY(uint64_t) keys, spare_keys;
    QV_ARRAY(struct qv_depth_node) nodes;
    QV_ARRAY(struct qv_depth_member) members;
    QV_ARRAY(uint32_t) next_tiles; // for each member of a crowded strip, the next that is a tile
    QV_ARRAY(struct qv_depth_strip) strips;
    QV_ARRAY(struct qv_depth_visit) path;
    QV_ARRAY(uint32_t) needs;
} qv_depth;

// False when memory runs out.
bool qv_depth_sort(qv_depth *depth);
void qv_depth_free(qv_depth *depth);

// Positive if `a` is in front of `b`, negative if behind, and zero if they are side by side.
int qv_depth_compare(const qv_box3 *a, const qv_box3 *b);

// A box of the scene, as the sorter wants it.
qv_box3 qv_depth_box(const qv_space *space, qv_box3 box);
