#include "script/load/map_key.h"

#include "base/words.h"
#include "map/map_data.h"
#include "script/load/map_rows.h"

#include <SDL_stdinc.h>
#include <stdio.h>
#include <string.h>

#define LAYER_KEYS                                                                                 \
    {"rows", "array|string",                                                                       \
     "Quoted rows of the legend's characters. A space or a dot is empty."},                        \
        {"heights", "array|string", "Rows of digits: how high each cell's top is."},               \
        {"elevation", "number", "What the layer stands on, and its heights count from."},          \
        {"name", "string", "What rules call the layer."}

const qv_key qv_map_layer_keys[] = {LAYER_KEYS, {}};

const qv_key qv_map_keys[] = {
    {"tile", "array|integer", "A cell's width and height in pixels; by default 16."},
    {"projection", "string",
     "orthogonal, isometric, staggered or hexagonal. By default isometric "
     "if a cell is twice as wide as it is high."},
    {"level_height", "number", "Pixels in a unit of elevation; by default a cell's height."},
    {"height_step", "number", "Units of elevation for each step of `heights`; by default 1."},
    {"legend", "object", "What each character stands for: a prefab's name, or keys."},
    {"defaults", "object", "Keys for every entry of the legend that lacks them."},
    {"layers", "array", "Layers of rows, from back to front."},
    LAYER_KEYS,
    {},
};

bool qv_map_number(qv_game *game, const qv_node *node, float least, float most, float *number) {
    double read = *number;
    if (node && !qv_node_number(node, &read, &game->faults)) {
        return false;
    }
    if (node && !(read >= least && read <= most)) {
        char wanted[64];
        snprintf(wanted, sizeof wanted, "a number from %g to %g", (double)least, (double)most);
        return qv_node_mismatch(node, wanted, &game->faults);
    }
    *number = (float)read;
    return true;
}

bool qv_map_pair(qv_game *game, const qv_node *node, float least, float most, qv_point *pair) {
    if (node && (node->kind != QV_NODE_LIST || node->count != 2)) {
        return qv_node_mismatch(node, "two numbers in brackets", &game->faults);
    }
    return !node || (qv_map_number(game, &node->items[0], least, most, &pair->x) &&
                     qv_map_number(game, &node->items[1], least, most, &pair->y));
}

int qv_map_word(qv_game *game, const qv_node *node, const char *words, int fallback) {
    char word[32];
    SDL_strlcpy(word, node ? node->text : "", sizeof word);
    int index = qv_word_index(words, SDL_strlwr(word));
    if (node && index < 0) {
        char wanted[128];
        snprintf(wanted, sizeof wanted, "one of %s", words);
        qv_node_mismatch(node, wanted, &game->faults);
    }
    return index < 0 ? fallback : index;
}

static qv_grid read_grid(qv_game *game, const qv_node *map_key) {
    const qv_node *tile = qv_node_get(map_key, "tile");
    qv_point size = {16, 16};
    if (tile && tile->kind == QV_NODE_SCALAR) {
        qv_map_number(game, tile, 1, QV_IMAGE_MAX_SIDE, &size.x);
        size.y = size.x;
    } else {
        qv_map_pair(game, tile, 1, QV_IMAGE_MAX_SIDE, &size);
    }
    qv_grid grid = {
        .tile_width = (int)size.x, .tile_height = (int)size.y, .hex_side = (int)size.y / 2};
    grid.orientation = qv_map_word(game, qv_node_get(map_key, "projection"),
                                   "orthogonal, isometric, staggered, hexagonal",
                                   size.x == 2 * size.y ? QV_GRID_ISOMETRIC : QV_GRID_ORTHOGONAL);
    qv_map_number(game, qv_node_get(map_key, "level_height"), 1, QV_IMAGE_MAX_SIDE,
                  &grid.level_height);
    return grid;
}

static bool measure(qv_game *game, const qv_node *map_key, qv_rect *area) {
    const qv_node *layers = qv_node_get(map_key, "layers");
    if (!qv_node_expect_list(layers, &game->faults)) {
        return false;
    }
    bool ok = qv_rows_measure(game, map_key, area);
    QV_EACH(layer, layers) {
        ok &= qv_keys_check(layer, qv_map_layer_keys, "a map's layer", &game->faults) &&
              qv_rows_measure(game, layer, area);
    }
    if (ok && area->width == 0) {
        qv_fault(&game->faults, map_key->place, "the map has no rows");
        return qv_fault_hint(&game->faults,
                             "quote each row, or YAML takes all from a # as a comment");
    }
    return ok;
}

static bool add_objects(qv_map *map, const qv_map_objects *objects) {
    qv_map_object *kept = QV_NEW(&qv_map_data_of(map)->arena, qv_map_object, objects->count);
    qv_map_layer layer = {
        .kind = QV_MAP_LAYER_OBJECTS, .objects = kept, .object_count = (int)objects->count};
    return kept && memcpy(kept, objects->items, sizeof *kept * objects->count) &&
           qv_map_add_layer(map, &layer, nullptr) >= 0;
}

static bool build(qv_legend *legend, const qv_node *map_key) {
    qv_game *game = legend->game;
    float step = 1;
    bool ok = qv_map_number(game, qv_node_get(map_key, "height_step"), 1.0F / 16, 16, &step) &&
              qv_legend_read(legend, map_key);
    // Rules may set a tile that no row has.
    for (int i = 0; ok && i < legend->count; i++) {
        ok = !legend->entries[i].has_tile ||
             qv_legend_tile(legend, &legend->entries[i], (qv_tile_wish){});
    }
    qv_map_objects objects = {};
    ok = ok && (!qv_node_get(map_key, "rows") || qv_rows_build(legend, map_key, step, &objects));
    QV_EACH(layer, qv_node_get(map_key, "layers")) {
        ok = ok && qv_rows_build(legend, layer, step, &objects);
    }
    ok = ok &&
         (!objects.count || add_objects(legend->map, &objects) || qv_fault_memory(&game->faults));
    SDL_free(objects.items);
    return ok;
}

static qv_map *load_rows(qv_game *game, const qv_node *map_key) {
    qv_rect area = {};
    if (!qv_keys_check(map_key, qv_map_keys, "a map", &game->faults) ||
        !measure(game, map_key, &area)) {
        return nullptr;
    }
    qv_grid grid = read_grid(game, map_key);
    qv_error error;
    qv_legend legend = {game,
                        qv_map_create(game->host->images, &grid, area.width, area.height, &error)};
    if (!legend.map) {
        qv_fault(&game->faults, map_key->place, "%s", error.message);
    } else if (!build(&legend, map_key)) {
        qv_map_destroy(legend.map);
        legend.map = nullptr;
    }
    qv_arena_free(&legend.scratch);
    return legend.map;
}

qv_map *qv_load_map(qv_game *game, const qv_node *map_key) {
    if (map_key->kind != QV_NODE_SCALAR) {
        return load_rows(game, map_key);
    }
    const char *path = qv_load_path(game, map_key);
    qv_error error;
    qv_map *map = path ? qv_map_load(game->host->images, game->host->files, path, &error) : nullptr;
    if (path && (!map || *map->flaw)) {
        qv_fault(&game->faults, (qv_place){}, "%s", map ? map->flaw : error.message);
        qv_map_destroy(map);
        return nullptr;
    }
    return map;
}
