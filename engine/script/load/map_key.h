// A scene's `map`: the path of a Tiled file, or rows of characters with a legend.
#pragma once
#include "script/game.h"

#include <quarterview/map/map.h>

extern const qv_key qv_map_keys[], qv_map_layer_keys[], qv_legend_keys[], qv_edge_keys[];

// nullptr after a fault. The caller destroys the map, before the game's sheets.
qv_map *qv_load_map(qv_game *game, const qv_node *map_key);
