#include "world/behaviors/gait.h"
#include "world/behaviors/route.h"

static bool is_busy(const qv_object *object) {
    const qv_navigator *navigator = qv_object_part(object, &qv_navigator_behavior);
    const qv_chase *chase = qv_object_part(object, &qv_chase_behavior);
    return (navigator && navigator->going) || (chase && chase->chasing);
}

// With no points, it goes to and fro along x, turning at walls and ledges.
static void pace(qv_world *world, qv_object *object, qv_patrol *patrol) {
    const qv_body *body = object->body;
    float sign = patrol->returning ? -1.0F : 1.0F;
    if (body &&
        (body->blocked || (body->grounded && !qv_floor_goes_on(world, object, sign, 0.9F)))) {
        patrol->returning = !patrol->returning;
        patrol->waiting = patrol->pause;
        sign = -sign;
    }
    qv_vec3 ahead = {object->at.x + sign * 100 * qv_world_space(world)->tile[0], object->at.y,
                     object->at.z};
    qv_steer(world, object, ahead, patrol->speed);
}

qv_vec3 qv_patrol_point(const qv_patrol *patrol, int index) {
    const qv_value *point = &patrol->points.items[index];
    qv_vec3 place = {point->vector[0], point->vector[1], point->count > 2 ? point->vector[2] : 0};
    if (patrol->relative) {
        return qv_vec3_add(place, patrol->home);
    }
    place.z = point->count > 2 ? place.z : patrol->home.z;
    return place;
}

static void advance(qv_patrol *patrol) {
    int last = patrol->points.count - 1;
    if (patrol->loop) {
        patrol->next = patrol->next < last ? patrol->next + 1 : 0;
    } else {
        patrol->returning = patrol->next == last || (patrol->returning && patrol->next > 0);
        patrol->next = SDL_max(patrol->next + (patrol->returning ? -1 : 1), 0);
    }
}

// It goes straight until something is in the way, as a wall may be after a chase.
static bool reach_point(qv_world *world, qv_object *object, qv_patrol *patrol) {
    qv_vec3 point = qv_patrol_point(patrol, patrol->next), way = qv_vec3_less(point, object->at);
    // Someone is standing on it, so beside it will do.
    if (object->body && object->body->blocked && qv_vec3_is_zero(object->velocity) &&
        qv_length(way.x, way.y, way.z) <= qv_world_space(world)->tile[0]) {
        qv_route_drop(patrol);
        return true;
    }
    if (object->body && object->body->blocked && qv_route_may_plan(world, object)) {
        qv_route_plan(world, object, patrol, point, QV_SMALL_EFFORT);
    }
    qv_route *route = *qv_part_memory(patrol);
    if (route && route->places.count > 1 &&
        qv_route_follow(world, object, patrol, patrol->speed) == QV_UNDER_WAY) {
        return false;
    }
    qv_route_drop(patrol);
    return qv_steer(world, object, point, patrol->speed);
}

static void tick(qv_world *world, qv_object *object, void *part) {
    qv_patrol *patrol = part;
    if (!patrol->begun) {
        patrol->home = object->at;
        patrol->begun = true;
    }
    if (is_busy(object)) {
        qv_route_drop(patrol);
        return;
    }
    if (patrol->waiting > 0) {
        patrol->waiting = SDL_max(patrol->waiting - QV_TICK_SECONDS, 0);
        qv_steer_stop(object);
        return;
    }
    if (!patrol->points.count) {
        pace(world, object, patrol);
        return;
    }
    patrol->next = SDL_clamp(patrol->next, 0, patrol->points.count - 1);
    if (reach_point(world, object, patrol) && patrol->points.count > 1) {
        qv_world_report(world, QV_EVENT_ARRIVE, object, nullptr, nullptr);
        advance(patrol);
        patrol->waiting = patrol->pause;
        if (patrol->pause == 0) {
            qv_steer(world, object, qv_patrol_point(patrol, patrol->next), patrol->speed);
        }
    }
}

#define ROW(...) QV_ROW(qv_patrol, __VA_ARGS__)
static const qv_property rows[] = {
    ROW(points, VECTOR, "The places to visit. With none it paces, turning at walls and ledges.",
        QV_LIST, .size = 3, .least = 2),
    ROW(relative, FLAG, "The points are measured from where it starts."),
    ROW(speed, NUMBER, "Units a second; 0 for its walker's, or 2 tiles.", .high = QV_NO_LIMIT),
    ROW(pause, NUMBER, "The seconds that it waits at each point.", .high = QV_LONGEST),
    ROW(loop, FLAG, "Goes from the last point to the first, instead of back the way that it came."),
    ROW(returning, FLAG, "Whether it is going backwards; when pacing, to the left."),
    ROW(next, INT, "The point that it is going to, counted from 0.", QV_STATE, .high = QV_NO_LIMIT),
    ROW(waiting, NUMBER, "The seconds left of a pause.", QV_STATE),
    ROW(home, VECTOR, "Where it started.", QV_STATE, .size = 3),
    ROW(begun, FLAG, "Whether it has started.", QV_STATE),
};

const qv_behavior qv_patrol_behavior = {
    QV_TABLE("patrol", qv_patrol, rows, "Goes from point to point."), .tick = tick,
    .release = qv_route_release};
