#include "world/behaviors/route.h"

#include "world/behaviors/gait.h"

void qv_route_release(void *memory) {
    SDL_free(((qv_route *)memory)->places.items);
    SDL_free(memory);
}

void qv_route_drop(void *part) {
    qv_route *route = *qv_part_memory(part);
    if (route) {
        route->places.count = route->next = 0;
        route->jammed = 0;
    }
}

static bool is_in_air(const qv_object *object) {
    return object->body && object->body->falls && !object->body->grounded;
}

bool qv_route_may_plan(const qv_world *world, const qv_object *object) {
    const int turns = 20;
    return ((uint64_t)world->scene.ticks + qv_object_inner(object)->serial) % turns == 0 &&
           !is_in_air(object);
}

bool qv_route_plan(qv_world *world, const qv_object *object, void *part, qv_vec3 goal, int effort) {
    void **memory = qv_part_memory(part);
    *memory = *memory ? *memory : SDL_calloc(1, sizeof(qv_route));
    qv_route *route = *memory;
    if (!route) {
        return qv_world_check_memory(world, false);
    }
    size_t count;
    const qv_vec3 *places = qv_path_search(world, object, goal, effort, &count);
    route->places.count = route->next = 0;
    route->goal = goal;
    route->stuck = 0;
    if (!count || !qv_world_check_memory(world, QV_RESERVE(route->places, count))) {
        return false;
    }
    for (size_t i = 0; i < count; i++) {
        route->places.items[route->places.count++] = places[i];
    }
    return true;
}

// A crowd that all presses towards one gap locks solid. So one that has stood still for a while,
// with some way yet to go, backs off in about half of its spells.
static bool gives_way(const qv_world *world, const qv_object *object, qv_route *route) {
    const int spell = 20; // ticks
    bool stands =
        object->body && object->body->blocked &&
        qv_length(object->velocity.x, object->velocity.y, 0) < qv_world_space(world)->tile[0] / 4;
    route->jammed = stands ? SDL_min(route->jammed + 1, 3 * spell) : SDL_max(route->jammed - 1, 0);
    if (route->jammed <= spell || route->next + 2 >= route->places.count) {
        return false;
    }
    qv_random luck = {qv_object_inner(object)->serial << 32 |
                      (uint32_t)(world->scene.ticks / spell)};
    return qv_random_bits(&luck) & 1;
}

qv_progress qv_route_follow(qv_world *world, qv_object *object, void *part, float speed) {
    qv_route *route = *qv_part_memory(part);
    if (!route || !route->places.count) {
        qv_steer_stop(object);
        return QV_NO_WAY;
    }
    route->stuck += object->body && object->body->blocked;
    if (gives_way(world, object, route)) {
        qv_vec3 ahead = qv_vec3_less(route->places.items[route->next], object->at);
        qv_steer(world, object, qv_vec3_less(object->at, (qv_vec3){ahead.x, ahead.y, 0}), speed);
        return QV_UNDER_WAY;
    }
    for (; route->next < route->places.count; route->next++) {
        if (!qv_steer(world, object, route->places.items[route->next], speed)) {
            return QV_UNDER_WAY;
        }
        route->stuck = route->jammed = 0;
    }
    return is_in_air(object) ? QV_UNDER_WAY : QV_ARRIVED;
}
