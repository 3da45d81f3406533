// The properties of a world as a whole. qv_scene_table has each field's meaning.
#pragma once
#include <quarterview/world/object.h>
QV_BEGIN_C

typedef enum qv_unit { QV_UNIT_PIXEL, QV_UNIT_TILE } qv_unit;
typedef enum qv_edges { QV_EDGES_AUTO, QV_EDGES_SOLID, QV_EDGES_OPEN } qv_edges;

typedef struct qv_scene_camera {
    qv_reference follow;
    qv_point at; // the pixel of the map's picture in the middle of the screen
    qv_point offset, dead_zone;
    qv_area bounds;
    float zoom, lag;
    float level; // the elevation that it looks at
    bool bounded, placed;
} qv_scene_camera;

typedef struct qv_scene_effects {
    float fade, flash, grey, shake, rgb_split;
    qv_color fade_color, flash_color;
} qv_scene_effects;

// Recolours a sprite, or a scene's map.
typedef struct qv_palette {
    qv_list from, to, cycle; // of colours
    qv_list ranges;          // of a first and a last index
    float speed;
} qv_palette;

typedef struct qv_scene {
    uint8_t unit;  // a qv_unit
    uint8_t edges; // a qv_edges
    bool sort_by_y;
    qv_color background, ambient;
    float gravity, see_through, fade_in;
    int ticks, idle_ticks;
    qv_scene_camera camera;
    qv_scene_effects effects;
    qv_palette palette;
} qv_scene;

extern const qv_table qv_scene_table;

QV_END_C
