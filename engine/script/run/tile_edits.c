// What rules change in a scene's map, kept so that it can be saved and undone.
#include "script/run/stage.h"

#include <stdlib.h>

static int compare_cells(const qv_tile_edit *a, const qv_tile_edit *b) {
    return a->layer != b->layer     ? a->layer - b->layer
           : a->cell.y != b->cell.y ? a->cell.y - b->cell.y
                                    : a->cell.x - b->cell.x;
}

static int compare_edits(const void *left, const void *right) {
    const qv_tile_edit *a = left;
    const qv_tile_edit *b = right;
    int order = compare_cells(a, b);
    return order ? order : (a->order > b->order) - (a->order < b->order);
}

void qv_stage_tidy_tiles(qv_stage *stage) {
    qv_tile_edit *edits = stage->tile_edits.items;
    size_t kept = 0;
    if (stage->tile_edits.count > 0) {
        qsort(edits, stage->tile_edits.count, sizeof *edits, compare_edits);
    }
    for (size_t i = 0; i < stage->tile_edits.count; i++) {
        if (kept == 0 || compare_cells(&edits[kept - 1], &edits[i]) != 0) {
            edits[kept] = edits[i];
            edits[kept++].order = 0;
        }
    }
    stage->tile_edits.count = stage->distinct_edits = kept;
}

bool qv_stage_set_tile(qv_stage *stage, int layer, qv_cell cell, uint32_t tile) {
    qv_map *map = stage->plan->map;
    if (!map || layer < 0 || layer >= map->layer_count) {
        return false;
    }
    if (stage->tile_edits.count > 2 * stage->distinct_edits + 64) {
        qv_stage_tidy_tiles(stage);
    }
    if (!QV_RESERVE(stage->tile_edits, stage->tile_edits.count + 1)) {
        qv_lua_no_memory(stage->game->lua);
    }
    qv_tile_edit edit = {layer, cell, qv_map_layer_tile(&map->layers[layer], cell),
                         stage->tile_edits.count + 1};
    return qv_map_set_tile(map, layer, cell, tile) && QV_PUSH(stage->tile_edits, edit);
}

void qv_stage_undo_tiles(qv_stage *stage) {
    while (stage->tile_edits.count > 0) {
        const qv_tile_edit *edit = &stage->tile_edits.items[--stage->tile_edits.count];
        qv_map_set_tile(stage->plan->map, edit->layer, edit->cell, edit->original);
    }
}
