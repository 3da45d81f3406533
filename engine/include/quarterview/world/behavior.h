// A behaviour is a named group of properties, with the code that acts on them. An object that has
// the behaviour has a "part": one record of its table. Objects pay only for the parts they have.
// Only a world makes parts: a built-in one may be larger than the struct that is public.
#pragma once
#include <quarterview/base/tick.h>
#include <quarterview/world/object.h>
QV_BEGIN_C

// When in a tick a behaviour runs. Within a phase, a program's own run after the built-in ones.
typedef enum qv_phase {
    QV_PHASE_THINK, // decide where to go
    QV_PHASE_STEER, // set velocities; then everything moves and collides
    QV_PHASE_MOVED, // after movement, before touches
    QV_PHASE_REACT, // after touches, before rules
    QV_PHASE_LATE,  // after rules
} qv_phase;

// Where an object is being drawn.
typedef struct qv_drawing {
    qv_queue *queue;
    const qv_sprite *sprite; // as it is about to be drawn; its image may be zero
    qv_point at;             // in the queue's coordinates
    float z;                 // to give to each draw
    float opacity;           // the object's, less when it hides the hero
    float between;           // 0 at the last tick but one, 1 at the last
} qv_drawing;

// Every function is optional. `part` is the record, which is aligned as a pointer is.
typedef struct qv_behavior {
    qv_table table;
    bool many; // an object may have several
    qv_phase phase;
    // Once, before the part's first tick and after its properties are set; again after a copy or
    // a load. It may add other parts.
    void (*start)(qv_world *world, qv_object *object, void *part);
    void (*tick)(qv_world *world, qv_object *object, void *part);
    // Called at the object's depth, just before its sprite is drawn.
    void (*draw)(const qv_world *world, const qv_object *object, const void *part,
                 const qv_drawing *drawing);
    // Frees what `*memory` holds; see qv_part_memory.
    void (*release)(void *memory);
} qv_behavior;

// The built-in behaviours, then those of qv_world_desc. nullptr past the last. With no world, the
// built-in ones alone.
const qv_behavior *qv_world_behavior(const qv_world *world, size_t index);
const qv_behavior *qv_world_find_behavior(const qv_world *world, const char *name);

// Gives an object a part with its defaults, or returns the one that it has (unless `many`).
void *qv_object_add_part(qv_world *world, qv_object *object, const qv_behavior *behavior,
                         qv_error *error);
// Its first part of that kind, or nullptr.
void *qv_object_part(const qv_object *object, const qv_behavior *behavior);
// The part after `part`, in order of adding; the first when `part` is nullptr.
void *qv_object_next_part(const qv_object *object, const void *part);
void qv_part_remove(qv_world *world, void *part);

const qv_behavior *qv_part_behavior(const void *part);
// A pointer that is the behaviour's own. It starts as nullptr, and is neither copied nor saved.
void **qv_part_memory(const void *part);

QV_END_C
