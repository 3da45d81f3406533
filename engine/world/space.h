// How a scene's places relate to the map's ground and to pixels, and boxes of such places.
#pragma once
#include "base/rounding.h"

#include <quarterview/map/map.h>
#include <quarterview/world/query.h>
#include <quarterview/world/scene.h>

// Indexed by axis: x, y, elevation.
typedef struct qv_box3 {
    float low[3], high[3];
} qv_box3;

// Farther than anything goes, yet safe to add and subtract.
constexpr float QV_FAR = 1e30F;

typedef struct qv_space {
    qv_grid grid;
    bool isometric;
    bool side_view;     // flat, with no heights: things fall down the screen
    float tile[3];      // a tile's sides, in the scene's unit
    float per_tile[3];  // their reciprocals
    float shift;        // ground = place / tile + shift
    float skin;         // overlaps thinner than this are rounding, and do not count
    qv_point origin;    // the pixel of place 0, 0
    qv_point along[2];  // the pixels that one unit of x, and of y, moves
    float up;           // the pixels that one unit of elevation rises
    qv_box3 extent;     // of the map, from its lowest layer up; or of the screen
    bool floor_is_flat; // there is a floor at elevation 0 everywhere
} qv_space;

qv_space qv_space_make(const qv_map *map, qv_unit unit, int screen_width, int screen_height);

static inline qv_point qv_space_project(const qv_space *space, qv_vec3 place) {
    return (qv_point){space->origin.x + place.x * space->along[0].x + place.y * space->along[1].x,
                      space->origin.y + place.x * space->along[0].y + place.y * space->along[1].y -
                          place.z * space->up};
}

qv_vec3 qv_space_unproject(const qv_space *space, qv_point pixel, float elevation);
qv_vec3 qv_space_from_ground(const qv_space *space, qv_point ground, float elevation);

// Between directions on the screen and on the ground, keeping their length. On an isometric map
// the screen's diagonals are the ground's axes.
qv_point qv_space_heading(const qv_space *space, qv_point on_screen);
qv_point qv_space_bearing(const qv_space *space, qv_point on_ground);

static inline qv_vec3 qv_vec3_add(qv_vec3 a, qv_vec3 b) {
    return (qv_vec3){a.x + b.x, a.y + b.y, a.z + b.z};
}

static inline qv_vec3 qv_vec3_less(qv_vec3 a, qv_vec3 b) {
    return (qv_vec3){a.x - b.x, a.y - b.y, a.z - b.z};
}

static inline qv_vec3 qv_vec3_times(qv_vec3 a, float factor) {
    return (qv_vec3){a.x * factor, a.y * factor, a.z * factor};
}

static inline bool qv_vec3_is_zero(qv_vec3 a) {
    return a.x == 0 && a.y == 0 && a.z == 0;
}

static inline qv_vec3 qv_vec3_mix(qv_vec3 from, qv_vec3 to, float amount) {
    return qv_vec3_add(to, qv_vec3_times(qv_vec3_less(from, to), 1 - amount));
}

float qv_length(float x, float y, float z);

static inline bool qv_box3_meets(const qv_box3 *a, const qv_box3 *b) {
    return (a->low[0] <= b->high[0]) & (b->low[0] <= a->high[0]) & (a->low[1] <= b->high[1]) &
           (b->low[1] <= a->high[1]) & (a->low[2] <= b->high[2]) & (b->low[2] <= a->high[2]);
}

static inline qv_box3 qv_box3_around(qv_vec3 point) {
    return (qv_box3){{point.x, point.y, point.z}, {point.x, point.y, point.z}};
}

static inline qv_vec3 qv_box3_middle(const qv_box3 *box) {
    return (qv_vec3){(box->low[0] + box->high[0]) / 2, (box->low[1] + box->high[1]) / 2,
                     (box->low[2] + box->high[2]) / 2};
}

static inline qv_box3 qv_box3_grown(qv_box3 box, float margin) {
    for (int axis = 0; axis < 3; axis++) {
        box.low[axis] -= margin;
        box.high[axis] += margin;
    }
    return box;
}

static inline qv_box3 qv_box3_moved(qv_box3 box, const float by[3]) {
    for (int axis = 0; axis < 3; axis++) {
        box.low[axis] += by[axis];
        box.high[axis] += by[axis];
    }
    return box;
}

// All that a box passes through as it moves.
static inline qv_box3 qv_box3_swept(qv_box3 box, qv_vec3 by) {
    const float move[3] = {by.x, by.y, by.z};
    for (int axis = 0; axis < 3; axis++) {
        box.low[axis] += move[axis] < 0 ? move[axis] : 0;
        box.high[axis] += move[axis] > 0 ? move[axis] : 0;
    }
    return box;
}

// The fractions of a move between which a box meets a still one.
typedef struct qv_crossing {
    float enter, leave;
    int axis; // across which it enters; -1 if they meet from the start
} qv_crossing;

bool qv_box3_cross(const qv_box3 *moving, qv_vec3 by, const qv_box3 *still, qv_crossing *crossing);
