// Drawing tiles costs what the view holds, whatever the map's size. Set the queue's camera first.
#pragma once
#include <quarterview/image/font.h>
#include <quarterview/map/map.h>
QV_BEGIN_C

// A tile that is in view, ready to draw.
typedef struct qv_map_sight {
    const qv_map_layer *layer;
    const qv_tile *tile;
    qv_cell cell;
    qv_sprite sprite;
    const qv_map_object *object; // for a tile object; else nullptr
} qv_map_sight;

typedef struct qv_map_view {
    qv_area area;   // the world pixels that show
    double seconds; // for animated tiles
    float z;        // of every draw; they are queued from back to front
    qv_font *font;  // for text objects, which are left out without one
    bool no_parallax;
    bool plain_objects_only; // leaves out objects that have a class, which a game brings alive
    // If set, is given each tile that has a height, to sort and draw as it sees fit.
    void (*take_block)(void *user, const qv_map_sight *sight);
    void *user;
    bool take_all; // it is given flat tiles and tile objects too
} qv_map_view;

void qv_map_draw(const qv_map *map, qv_queue *queue, const qv_map_view *view);

// Draws nothing for a hidden layer.
void qv_map_draw_layer(const qv_map *map, qv_queue *queue, int layer, const qv_map_view *view);

// The picture that a tile shows at a time.
qv_image qv_map_tile_image(const qv_map *map, uint32_t tile, double seconds);

QV_END_C
