// What a map holds beyond its public face.
#pragma once
#include "base/arena.h"
#include "base/array.h"
#include "base/rect.h"

#include <quarterview/map/map.h>

constexpr int QV_MAP_MAX_TILES = 1 << 20;

typedef struct qv_map_data {
    qv_map map;
    qv_images *images;
    qv_arena arena;
    QV_ARRAY(qv_tile) tiles;
    QV_ARRAY(qv_sprite) looks; // each tile as it is drawn at an anchor of 0, 0
    QV_ARRAY(qv_map_layer) layers;
    QV_ARRAY(qv_image) own_images;
    size_t cell_count;
    size_t held;           // of the store's room
    qv_area picture_reach; // around every tile's picture, in pixels from its cell's anchor
    qv_area ground_reach;  // around every tile's footprint and boxes, from its cell's origin
    float tallest;         // the greatest height of a tile
} qv_map_data;

static inline qv_map_data *qv_map_data_of(const qv_map *map) {
    return (qv_map_data *)map;
}

// Takes room in its store for all that it has, and `more` bytes.
bool qv_map_hold_room(qv_map *map, size_t more, qv_error *error);

// Has the image destroyed with the map, or at once if that fails. False for a zero handle too.
bool qv_map_own_image(qv_map *map, qv_image image, qv_error *error);

// The pixels that a sprite with a top-left or centre origin can touch.
qv_area qv_map_sprite_bounds(const qv_map *map, const qv_sprite *sprite);

// Gives a sprite the flips and the angle that a tile's `flip` comes to.
void qv_sprite_orient(qv_sprite *sprite, unsigned flip);

// Turns a point about 0, 0 as far as the unit vector `turn` is from the right.
static inline qv_point qv_turned(qv_point point, qv_point turn) {
    return (qv_point){point.x * turn.x - point.y * turn.y, point.x * turn.y + point.y * turn.x};
}

static inline qv_point qv_moved(qv_point point, qv_point by) {
    return (qv_point){point.x + by.x, point.y + by.y};
}
