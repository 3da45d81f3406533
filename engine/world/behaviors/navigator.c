// Follows a route to a goal or a click.
#include "world/behaviors/gait.h"
#include "world/behaviors/route.h"

// A click is on the screen, and one on something out of reach must not search a whole large map.
constexpr int CLICK_EFFORT = 16384;

static bool set_out(qv_world *world, qv_object *object, qv_vec3 goal, int effort) {
    qv_navigator *navigator =
        qv_object_add_part(world, object, &qv_navigator_behavior, &world->error);
    if (!qv_world_check(world, navigator != nullptr)) {
        return false;
    }
    bool was_going = navigator->going;
    navigator->goal = goal;
    qv_navigator_inner(navigator)->clicked = false;
    navigator->going = qv_route_plan(world, object, navigator, goal, effort);
    if (was_going && !navigator->going) {
        qv_steer_stop(object);
    }
    return navigator->going;
}

bool qv_object_go_to(qv_world *world, qv_object *object, qv_vec3 goal) {
    qv_world_settle_new(world);
    return set_out(world, object, goal, QV_FULL_EFFORT);
}

static void take_click(qv_world *world, qv_object *object, qv_navigator *navigator) {
    bool pressed = world->controls.click && !qv_navigator_inner(navigator)->click_held;
    qv_navigator_inner(navigator)->click_held = world->controls.click;
    qv_cell_hit hit;
    if (pressed && (qv_navigator_inner(navigator)->clicked || !navigator->going) &&
        qv_world_pick_cell(world, world->controls.pointer, &hit)) {
        qv_navigator_inner(navigator)->clicked = set_out(world, object, hit.at, CLICK_EFFORT);
        qv_navigator_inner(navigator)->set_out_at = world->scene.ticks;
    }
}

static void tick(qv_world *world, qv_object *object, void *part) {
    qv_navigator *navigator = part;
    qv_route *route = *qv_part_memory(part);
    bool is_deaf = qv_object_ignores_player(object);
    bool has_teleported =
        qv_object_inner(object)->placed >= qv_navigator_inner(navigator)->set_out_at;
    navigator->going &= !(qv_navigator_inner(navigator)->clicked && (is_deaf || has_teleported));
    if (route && route->places.count && !navigator->going) {
        qv_route_drop(part);
        qv_steer_stop(object);
    }
    if (navigator->click && !is_deaf) {
        take_click(world, object, navigator);
        route = *qv_part_memory(part);
    }
    if (!navigator->going) {
        return;
    }
    if (!route || !route->places.count || route->stuck > QV_PATIENCE ||
        !qv_vec3_is_zero(qv_vec3_less(route->goal, navigator->goal))) {
        qv_route_plan(world, object, part, navigator->goal, QV_FULL_EFFORT);
    }
    qv_progress progress = qv_route_follow(world, object, part, navigator->speed);
    navigator->going = progress == QV_UNDER_WAY;
    if (progress == QV_ARRIVED) {
        qv_world_report(world, QV_EVENT_ARRIVE, object, nullptr, nullptr);
    }
}

#define ROW(...) QV_ROW(qv_navigator, __VA_ARGS__)
static const qv_property rows[] = {
    ROW(click, FLAG, "Goes to the tile that the player clicks."),
    ROW(speed, NUMBER, "Units a second; 0 for its walker's.", .high = QV_NO_LIMIT),
    ROW(goal, VECTOR, "Where it is going.", .size = 3, .least = 2),
    ROW(going, FLAG, "Whether it is on its way."),
};

const qv_behavior qv_navigator_behavior = {
    QV_TABLE("navigator", qv_inner_navigator, rows, "Finds the shortest way, across heights."),
    .tick = tick, .release = qv_route_release};
