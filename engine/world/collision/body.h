// Bodies: where they are, how they move, and what they touch.
#pragma once
#include "world/state.h"

#include <quarterview/world/movers.h>

static inline qv_box3 qv_body_box(const qv_body *body, qv_vec3 at) {
    float x = at.x + (body->offset.x - body->size.x * qv_body_inner(body)->anchor.x);
    float y = at.y + (body->offset.y - body->size.y * qv_body_inner(body)->anchor.y);
    float z = at.z + body->offset.z;
    return (qv_box3){{x, y, z}, {x + body->size.x, y + body->size.y, z + body->size.z}};
}

// Whether its up is the top of the screen.
static inline bool qv_body_is_sideways(const qv_world *world, const qv_body *body) {
    return qv_world_space(world)->side_view && !qv_body_inner(body)->upright;
}

// nullptr until the body has started.
static inline qv_entry *qv_body_entry(const qv_world *world, const qv_body *body) {
    return body && qv_body_inner(body)->entry
               ? &world->index.entries.items[qv_body_inner(body)->entry - 1]
               : nullptr;
}

static inline float qv_world_gravity(const qv_world *world) {
    return world->scene.gravity > 0 ? world->scene.gravity : 40 * qv_world_space(world)->tile[2];
}

// The body's box or, without one, the space that the object seems to take up.
qv_box3 qv_object_box(const qv_world *world, const qv_object *object);
// The same, but by the object's `size` first, and at any place: the box that is sorted by depth.
qv_box3 qv_object_volume(const qv_world *world, const qv_object *object, qv_vec3 at);

// Tells the index where a body is, and how far it has come in this tick.
void qv_body_file(qv_world *world, qv_object *object, qv_vec3 moved);
// Clears what tied a copied body to its world.
void qv_body_forget(qv_body *body);

// Lifts an object that is inside the map's blocks to the top of them; in a side view, one that
// falls.
void qv_object_surface(qv_world *world, qv_object *object);

// What stopped a move, on each axis of the body's frame.
typedef struct qv_stops {
    bool stopped[3];
    qv_object *by[3]; // nullptr for the map
} qv_stops;

// Moves a body as far as it can go, sliding, climbing and pushing. It does not file the body.
qv_stops qv_body_sweep(qv_world *world, qv_object *object, qv_vec3 by);

void qv_bodies_move(qv_world *world);
void qv_bodies_touch(qv_world *world);

// When in this tick a box, which has moved by `moved`, first met an entry. False if it never did.
bool qv_entry_met(const qv_entry *entry, const qv_box3 *box, qv_vec3 moved, float *when);

// Ends a projectile's flight at the first thing that it has run into.
void qv_projectile_strike(qv_world *world, qv_object *object, void *part);

// Moves a child's offset by its velocity.
void qv_attach_drift(qv_world *world, qv_object *object, void *part);
// Whether `object` is `descendant`, or one of its ancestors.
bool qv_object_carries(const qv_world *world, const qv_object *object, qv_handle descendant);

// qv_world_pick_cell for a map with heights; it also gives the elevation of the very point seen.
bool qv_world_see_tile(qv_world *world, qv_point pixel, qv_cell_hit *hit, float *elevation);

// qv_world_cast for drawing, which must not settle new objects.
bool qv_world_trace(qv_world *world, const qv_ray *ray, qv_hit *hit);
