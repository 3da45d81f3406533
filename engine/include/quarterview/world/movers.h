// The behaviours that move objects. Each one's table has its fields' meanings.
#pragma once
#include <quarterview/world/behavior.h>
QV_BEGIN_C

typedef struct qv_body {
    qv_vec3 size, offset;
    bool solid, pushable, falls, one_way, platform, passes_map;
    bool grounded, blocked;
    float bounce, drag;
    const char *layer;
    qv_list hits, senses;
} qv_body;

typedef enum qv_control { QV_CONTROL_AUTO, QV_CONTROL_PLAYER, QV_CONTROL_NONE } qv_control;

// What a walker and a platformer share.
typedef struct qv_gait {
    float speed, acceleration, jump, step, grace, buffer;
    uint8_t control; // a qv_control
    bool animate;
    qv_point move; // where it wants to go, on the ground; at most 1 long
    bool jumping;  // whether it wants to jump
    bool rising;
    qv_vec3 safe; // where it returns to after falling out of the world
} qv_gait;

typedef struct qv_walker {
    qv_gait gait;
    bool leaves_ground;
} qv_walker;

typedef struct qv_platformer {
    qv_gait gait;
    float max_fall;
    int air_jumps, air_jumps_used;
} qv_platformer;

typedef struct qv_projectile {
    float speed, direction, acceleration, curve, homing, range, travelled;
    qv_reference target, owner;
    qv_list stops_at;
    bool rotate;
} qv_projectile;

typedef struct qv_patrol {
    qv_list points;
    float speed, pause, waiting;
    bool loop, relative, returning, begun;
    int next;
    qv_vec3 home;
} qv_patrol;

typedef struct qv_chase {
    qv_reference target;
    float speed, range, keep;
    bool sight, pathfind, chasing;
} qv_chase;

typedef struct qv_navigator {
    qv_vec3 goal;
    float speed;
    bool click, going;
} qv_navigator;

// Makes an object the child of another.
typedef struct qv_attach {
    qv_reference parent;
    qv_vec3 offset;
    bool mirror, inherit;
} qv_attach;

extern const qv_behavior qv_body_behavior, qv_walker_behavior, qv_platformer_behavior,
    qv_projectile_behavior, qv_patrol_behavior, qv_chase_behavior, qv_navigator_behavior,
    qv_attach_behavior;

// Only bodies touch, so this gives an object that has none a body that is not solid. Unless `match`
// is nullptr, it also adds to what the object gets touch events for: a name, prefab, tag or "any".
bool qv_object_sense(qv_world *world, qv_object *object, const char *match, qv_error *error);
// Whether two objects' bounds overlap or meet.
bool qv_object_touches(const qv_world *world, const qv_object *a, const qv_object *b);
// Moves an object as far as its body can go. Returns whether it got all the way.
bool qv_object_move(qv_world *world, qv_object *object, qv_vec3 by);
// Sends an object along the shortest way, through its navigator. False when there is no way.
bool qv_object_go_to(qv_world *world, qv_object *object, qv_vec3 goal);

QV_END_C
