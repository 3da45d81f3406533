#pragma once
#include "script/load/map_legend.h"

typedef QV_ARRAY(qv_map_object) qv_map_objects;

// Widens `area` to hold the `rows` of a layer, or of a map that is its own layer.
bool qv_rows_measure(qv_game *game, const qv_node *layer, qv_rect *area);

// Puts the layer's tiles on the legend's map, and lists its objects. False after a fault.
bool qv_rows_build(qv_legend *legend, const qv_node *layer, float height_step,
                   qv_map_objects *objects);
