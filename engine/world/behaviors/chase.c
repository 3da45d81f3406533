#include "world/behaviors/gait.h"
#include "world/behaviors/route.h"

// Once it has noticed its quarry, it follows this much farther.
constexpr float persistence = 1.3F;

// In tiles. A platformer stops short of anything deeper, which may well be a pit.
constexpr float deepest_drop = 16;

static bool can_see(qv_world *world, const qv_object *object, const qv_object *target) {
    qv_box3 from = qv_object_box(world, object);
    qv_box3 to = qv_object_box(world, target);
    qv_ray ray = {qv_box3_middle(&from), qv_box3_middle(&to), .map_only = true};
    qv_hit hit;
    return !qv_world_cast(world, &ray, &hit);
}

// The farther there is still to go, the more the quarry may move before that matters.
static bool is_outdated(const qv_world *world, const qv_route *route, qv_vec3 goal) {
    qv_vec3 moved = qv_vec3_less(goal, route->goal);
    size_t left = route->places.count - route->next;
    float leeway = qv_world_space(world)->tile[0] * (float)left / 4;
    return route->stuck > QV_PATIENCE || qv_length(moved.x, moved.y, moved.z) >= leeway;
}

static void follow_route(qv_world *world, qv_object *object, qv_chase *chase, qv_vec3 goal) {
    const qv_route *route = *qv_part_memory(chase);
    if (qv_route_may_plan(world, object) && (!route || is_outdated(world, route, goal))) {
        qv_route_plan(world, object, chase, goal, QV_SMALL_EFFORT);
    }
    if (!route || route->places.count < 2 ||
        qv_route_follow(world, object, chase, chase->speed) != QV_UNDER_WAY) {
        qv_steer(world, object, goal, chase->speed);
    }
}

static bool is_at_brink(qv_world *world, const qv_object *object, float way) {
    return qv_object_part(object, &qv_platformer_behavior) && object->body &&
           object->body->grounded && !qv_floor_goes_on(world, object, way, deepest_drop);
}

static bool stands_on(const qv_world *world, const qv_object *object, const qv_object *other) {
    return object->body && qv_world_object(world, qv_body_inner(object->body)->floor) == other;
}

static void tick(qv_world *world, qv_object *object, void *part) {
    qv_chase *chase = part;
    const qv_navigator *navigator = qv_object_part(object, &qv_navigator_behavior);
    if (navigator && navigator->going) {
        return;
    }
    const qv_object *target = qv_world_resolve(world, &chase->target);
    qv_vec3 way = target ? qv_vec3_less(target->at, object->at) : (qv_vec3){};
    float distance = qv_length(way.x, way.y, way.z);
    float range = chase->range * (chase->chasing ? persistence : 1);
    bool was_chasing = chase->chasing;
    chase->chasing = target && (range == 0 || distance <= range) &&
                     (!chase->sight || can_see(world, object, target));
    if (chase->chasing && stands_on(world, object, target)) {
        qv_vec3 behind = {object->at.x - qv_world_space(world)->tile[0], object->at.y,
                          object->at.z};
        qv_steer(world, object, behind, chase->speed);
    } else if (!chase->chasing || distance <= chase->keep) {
        if (was_chasing) {
            qv_steer_stop(object);
            qv_route_drop(chase);
        }
    } else if (is_at_brink(world, object, way.x)) {
        qv_steer_stop(object);
    } else if (chase->pathfind) {
        follow_route(world, object, chase, target->at);
    } else {
        qv_steer(world, object, target->at, chase->speed);
    }
}

#define ROW(...) QV_ROW(qv_chase, __VA_ARGS__)
static const qv_property rows[] = {
    ROW(target, OBJECT, "What it chases: a name, prefab or tag."),
    ROW(speed, NUMBER, "Units a second; 0 for its walker's, or 2 tiles.", .high = QV_NO_LIMIT),
    ROW(range, NUMBER, "How near the target must come; 0 for any distance.", .high = QV_NO_LIMIT),
    ROW(keep, NUMBER, "How near it goes.", .high = QV_NO_LIMIT),
    ROW(sight, FLAG, "Chases only while the map does not hide the target."),
    ROW(pathfind, FLAG, "Goes round walls and up steps, instead of straight."),
    ROW(chasing, FLAG, "Whether it is after the target now.", QV_STATE),
};

const qv_behavior qv_chase_behavior = {
    QV_TABLE("chase", qv_chase, rows, "Goes after another object, and leaves a patrol to do so."),
    .tick = tick, .release = qv_route_release};
