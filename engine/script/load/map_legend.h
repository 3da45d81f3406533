// What the characters of a map's rows stand for.
#pragma once
#include "base/array.h"
#include "script/load/map_key.h"

// How a neighbouring cell lies. A cell's edges are four of these, two bits each, for the
// neighbours at −y, +x, +y and −x.
typedef enum qv_edge { QV_EDGE_NONE, QV_EDGE_LOWER, QV_EDGE_LEVEL, QV_EDGE_HIGHER } qv_edge;

// Frames of a sheet, of which each cell takes one.
typedef struct qv_variants {
    const int *frames;
    int count;
} qv_variants;

typedef struct qv_legend_entry {
    uint32_t character;
    const qv_node *node;
    const qv_sheet *sheet;
    qv_variants top, fill, base;
    qv_variants edges[4][4]; // by side and by qv_edge
    bool animate, has_tile, has_edges, opaque_fill;
    qv_color color;
    qv_tile tile; // all but the picture
    const char *prefab, *name;
    qv_customs customs;
} qv_legend_entry;

typedef enum qv_tile_role { QV_TOP_TILE, QV_FILL_TILE, QV_BURIED_TILE, QV_BASE_TILE } qv_tile_role;

// One tile that an entry can give.
typedef struct qv_tile_wish {
    qv_tile_role role;
    uint32_t dice; // picks the variant
    uint32_t edges;
    float height; // but for the top tile, which has the entry's
} qv_tile_wish;

typedef struct qv_legend {
    qv_game *game;
    qv_map *map;
    qv_legend_entry *entries;
    int count;
    qv_arena scratch;
    qv_name_table made; // tiles, by what they were made from
} qv_legend;

// Reads the `legend` and `defaults` of a map. False after a fault.
bool qv_legend_read(qv_legend *legend, const qv_node *map_key);

// Adds the tile to the map unless it is there already. 0 after a fault.
uint32_t qv_legend_tile(qv_legend *legend, const qv_legend_entry *entry, qv_tile_wish wish);

// Keeps `*number` if the node is nullptr, and reports one that is out of range.
bool qv_map_number(qv_game *game, const qv_node *node, float least, float most, float *number);
// Likewise for a list of two.
bool qv_map_pair(qv_game *game, const qv_node *node, float least, float most, qv_point *pair);
// The index of a node's word, in any letter case; `fallback` if it is nullptr, or after a fault.
int qv_map_word(qv_game *game, const qv_node *node, const char *words, int fallback);
