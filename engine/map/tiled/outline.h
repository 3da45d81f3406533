// The outline of one of Tiled's shapes, and boxes that stand for it in collision.
#pragma once
#include "map/tiled/reader.h"

typedef struct qv_outline {
    qv_map_shape shape;
    qv_point *points; // relative to the object's x and y
    int count;
} qv_outline;

typedef QV_ARRAY(qv_area) qv_boxes;

// The shape that an object's node states; false if it states none, and so is a rectangle.
bool qv_tiled_shape(const cJSON *node, qv_map_shape *shape);

// The points are new, from `arena`. Only a polygon or a polyline needs the node.
qv_outline qv_tiled_outline(qv_tiled *reader, qv_arena *arena, const qv_document *document,
                            const cJSON *node, qv_map_shape shape, qv_point size);

// Adds boxes for an outline on the ground: one for a rectangle that lies along the axes, else
// strips an eighth of a tile wide.
void qv_outline_to_boxes(qv_tiled *reader, qv_outline outline, qv_boxes *boxes);

// A tile's collision shapes, in the pixels of its image. Returns how many there are.
int qv_tiled_tile_outlines(qv_tiled *reader, const qv_tile_source *source, qv_image image,
                           qv_outline **outlines);
