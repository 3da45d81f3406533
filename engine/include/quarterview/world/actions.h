// The behaviours that make things happen in time. Each one's table has its fields' meanings.
#pragma once
#include <quarterview/world/behavior.h>
QV_BEGIN_C

// It only reports QV_EVENT_PORTAL; whoever owns the scenes makes the change.
typedef struct qv_portal {
    qv_asset to; // a scene; none to stay in this one, which the portal then does itself
    const char *entrance, *who;
    uint8_t transition; // a qv_transition_kind, or QV_PORTAL_CUT
    float seconds;
    qv_color color;
    bool open, carry;
} qv_portal;

enum { QV_PORTAL_CUT = 4 };

typedef enum qv_easing {
    QV_EASE_LINEAR,
    QV_EASE_IN,
    QV_EASE_OUT,
    QV_EASE_IN_OUT,
    QV_EASE_SINE,
    QV_EASE_BACK,
    QV_EASE_ELASTIC,
    QV_EASE_BOUNCE,
} qv_easing;

// It removes itself when done.
typedef struct qv_tween {
    const char *property; // a path for qv_world_field
    qv_value from, to;
    float seconds, delay;
    uint8_t ease; // a qv_easing
    int times;
    bool yoyo, relative, destroy, begun;
    int ticks;
} qv_tween;

typedef struct qv_timer {
    const char *name;
    float seconds;
    bool loop, paused;
    int ticks;
} qv_timer;

typedef struct qv_spawner {
    qv_asset prefab;
    float every, delay;
    int count, limit, total, made, ticks;
    qv_vec3 area;
    bool active;
} qv_spawner;

typedef enum qv_trigger { QV_TRIGGER_AUTO, QV_TRIGGER_PLAYER, QV_TRIGGER_NONE } qv_trigger;

// Fires projectiles in a pattern.
typedef struct qv_gun {
    qv_asset prefab;
    float every, speed, direction, spread, spin, jitter;
    int count, cooldown;
    qv_reference aim;
    qv_vec3 offset;
    uint8_t trigger; // a qv_trigger
    bool facing;
} qv_gun;

extern const qv_behavior qv_portal_behavior, qv_tween_behavior, qv_timer_behavior,
    qv_spawner_behavior, qv_gun_behavior;

// How far along a tween is, from 0 to 1 but for any overshoot.
float qv_ease(qv_easing easing, float progress);

// Starts a tween, in place of any on the same property. With no object the path starts at the
// scene, and an unseen object is made to carry it. Returns the object whose QV_EVENT_TWEEN_END to
// wait for, and through `tween` (which may be nullptr) the part, for setting its other fields.
qv_object *qv_world_tween(qv_world *world, qv_object *object, const char *path, qv_value to,
                          float seconds, qv_tween **tween, qv_error *error);

// Fires one volley of an object's gun, whatever its trigger and cooldown.
bool qv_object_fire(qv_world *world, qv_object *object, qv_error *error);

QV_END_C
