// What stops things: the map's solids and floors, the scene's edges and solid bodies, all as boxes.
//
// They are given in a frame whose last axis is up. That is x, y, elevation, except in a side view,
// where it is x, elevation, -y. So one piece of code walks up steps and ramps in both.
#pragma once
#include "world/collision/index.h"

constexpr int QV_UP = 2;

typedef struct qv_obstacle {
    qv_box3 box;
    qv_object *object; // nullptr for the map and the edges
    float foot;        // the top of a ramp at its low end
    uint8_t rise;      // a qv_rise
    bool one_way;
    qv_cell cell;
} qv_obstacle;

typedef QV_ARRAY(qv_obstacle) qv_obstacles;

static inline qv_vec3 qv_into_frame(qv_vec3 a, bool sideways) {
    return sideways ? (qv_vec3){a.x, a.z, -a.y} : a;
}

static inline qv_vec3 qv_out_of_frame(qv_vec3 a, bool sideways) {
    return sideways ? (qv_vec3){a.x, 0 - a.z, a.y} : a;
}

static inline qv_box3 qv_box3_into_frame(qv_box3 box, bool sideways) {
    return sideways ? (qv_box3){{box.low[0], box.low[2], -box.high[1]},
                                {box.high[0], box.high[2], -box.low[1]}}
                    : box;
}

// The height at which a box would rest on an obstacle. On a ramp it rests on its uphill edge.
float qv_ramp_top(const qv_obstacle *ramp, const qv_box3 *box);

static inline float qv_obstacle_top(const qv_obstacle *obstacle, const qv_box3 *box) {
    return obstacle->rise ? qv_ramp_top(obstacle, box) : obstacle->box.high[QV_UP];
}

// Each appends to the world's obstacles those that meet an area, which is in the scene's axes.
void qv_gather_map(qv_world *world, const qv_box3 *area, bool sideways);
void qv_gather_edges(qv_world *world, const qv_box3 *area, bool sideways, bool open_ended);
// `seeker`, if given, leaves out its own body and those of layers that it does not hit.
void qv_gather_bodies(qv_world *world, const qv_box3 *area, bool sideways, const qv_entry *seeker);

// Whether anything of the map, or a solid body, meets an area.
bool qv_world_holds_solid(qv_world *world, const qv_box3 *area, bool sideways,
                          const qv_entry *seeker);

// The map's tiles as they are seen and picked: with their footprints, and walls as their floors.
void qv_gather_tiles(qv_world *world, const qv_box3 *area);
// The space that a tile's picture stands in.
qv_box3 qv_tile_box(const qv_space *space, const qv_map_layer *layer, const qv_tile *tile,
                    qv_cell cell);
