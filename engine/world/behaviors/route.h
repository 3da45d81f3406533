// A path that is being followed. It lives in a part's memory, and is found again after a load.
#pragma once
#include "world/state.h"

typedef struct qv_route {
    QV_ARRAY(qv_vec3) places;
    size_t next;
    qv_vec3 goal; // as asked for
    int stuck;    // ticks spent against something
    int jammed;   // rises in each tick at a standstill, and falls in each of the others
} qv_route;

typedef enum qv_progress { QV_UNDER_WAY, QV_ARRIVED, QV_NO_WAY } qv_progress;

// Finds a part's route anew. `effort` is the most places that the search may try.
bool qv_route_plan(qv_world *world, const qv_object *object, void *part, qv_vec3 goal, int effort);
// One tick's steering along it.
qv_progress qv_route_follow(qv_world *world, qv_object *object, void *part, float speed);
// Objects take turns, so that their searches fall in different ticks, and none plans in mid-air.
bool qv_route_may_plan(const qv_world *world, const qv_object *object);
void qv_route_drop(void *part);
void qv_route_release(void *memory);

// A small effort is for searches that no rule asked for, and that may come often.
constexpr int QV_FULL_EFFORT = 1 << 20;
constexpr int QV_SMALL_EFFORT = 4096;

const qv_vec3 *qv_path_search(qv_world *world, const qv_object *object, qv_vec3 goal, int effort,
                              size_t *count);

// After this many ticks against something, a route is found anew.
constexpr int QV_PATIENCE = 45;
