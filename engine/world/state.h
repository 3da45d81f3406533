// What a world holds, for the files of this layer.
#pragma once
#include "base/arena.h"
#include "base/slots.h"
#include "world/collision/index.h"
#include "world/collision/matching.h"
#include "world/collision/obstacles.h"
#include "world/inner.h"
#include "world/labels.h"

#include <SDL_stdinc.h>
#include <quarterview/world/world.h>

// For a table row's `high`, where only `low` matters.
constexpr double QV_NO_LIMIT = 1e9;
// The longest time that a property may give, in seconds; its ticks fit an int.
constexpr double QV_LONGEST = 1e7;

// Comes just before each record of a behaviour.
typedef struct qv_part {
    qv_object *object;    // nullptr once removed
    struct qv_part *next; // of the same object, or of the spare ones
    struct qv_kind *kind;
    void *memory;
    bool started;
} qv_part;

// All the parts of one behaviour.
typedef struct qv_kind {
    const qv_behavior *behavior;
    QV_ARRAY(qv_part *) parts; // oldest first
    size_t started;            // those before this have all been started
    qv_part *spare;
    bool has_removed;
} qv_kind;

typedef struct qv_contact {
    uint64_t self_serial, other_serial;
    qv_handle self, other;
} qv_contact;

typedef QV_ARRAY(qv_contact) qv_contacts;
typedef QV_ARRAY(qv_object *) qv_objects;

constexpr int QV_MAX_BODY_LAYERS = 32;
constexpr int QV_PARTICLE_BYTES = 24;

struct qv_world {
    qv_world_desc desc;
    qv_names *own_names;
    qv_scene scene;
    const qv_map *map;
    qv_space spaces[2]; // by unit
    qv_random random;
    qv_controls controls;
    qv_point camera_before;

    qv_arena arena; // objects and parts, which are reused and never freed
    qv_slots slots;
    qv_objects by_slot;
    qv_objects objects; // oldest first, with the destroyed until the tick ends
    size_t settled;     // those before this are all settled
    size_t live;
    uint64_t serial;
    qv_object blank; // with every default
    qv_kind *kinds;  // the bodies' is the first
    size_t kind_count;
    bool unsettled, settling;
    bool aimed;  // the camera has found its first place
    bool paused; // the last tick was an idle one

    qv_labels labels;
    size_t part_count;
    size_t particles, particle_room; // of all emitters: alive, and allocated

    // The tweens of the scene's properties, among the first so many of all tweens.
    QV_ARRAY(qv_part *) scene_tweens;
    size_t tweens_seen;

    qv_index index;
    qv_shortlists shortlists;
    const char *layers[QV_MAX_BODY_LAYERS];
    qv_obstacles obstacles; // a stack: each user pops what it pushed
    qv_contacts contacts, old_contacts;
    qv_objects platforms, movers, sensors; // by what their bodies do in this tick
    qv_objects found;
    QV_ARRAY(qv_event) events;
    struct qv_search *search;   // made when first needed
    struct qv_painter *painter; // likewise

    bool failed;
    qv_error error;
};

static inline const qv_space *qv_world_space(const qv_world *world) {
    return &world->spaces[world->scene.unit == QV_UNIT_TILE];
}

static inline void *qv_part_record(qv_part *part) {
    return part + 1;
}

static inline qv_part *qv_record_part(const void *record) {
    return (qv_part *)record - 1;
}

// A large world does not fit the cache, and its records are too far apart for the processor to
// guess which comes next. So a loop over them says.
constexpr int QV_LOOK_AHEAD = 8;

static inline void qv_prefetch(const void *memory, size_t size) {
    for (size_t offset = 0; memory && offset < size; offset += 64) {
        __builtin_prefetch((const char *)memory + offset);
    }
}

// `size` is how much of each object the loop reads.
static inline qv_object *qv_object_in_turn(const qv_world *world, size_t index, size_t size) {
    if (index + QV_LOOK_AHEAD < world->objects.count) {
        qv_prefetch(qv_object_inner(world->objects.items[index + QV_LOOK_AHEAD]),
                    offsetof(qv_inner_object, object) + size);
    }
    return world->objects.items[index];
}

static inline qv_part *qv_part_in_turn(const qv_kind *kind, size_t index) {
    if (index + 2 * (size_t)QV_LOOK_AHEAD < kind->parts.count) {
        qv_prefetch(kind->parts.items[index + 2 * (size_t)QV_LOOK_AHEAD], 256);
        qv_prefetch(kind->parts.items[index + QV_LOOK_AHEAD]->object, 1);
    }
    return kind->parts.items[index];
}

// Each notes a failure, with its message in `world->error`, for the end of the tick to report.
static inline bool qv_world_check(qv_world *world, bool succeeded) {
    world->failed |= !succeeded;
    return succeeded;
}

static inline bool qv_world_check_memory(qv_world *world, bool succeeded) {
    return succeeded || qv_world_check(world, qv_fail_memory(&world->error));
}

static inline void qv_world_report(qv_world *world, qv_event_kind kind, const qv_object *self,
                                   const qv_object *other, const char *name) {
    qv_world_emit(world,
                  (qv_event){kind, self->handle, other ? other->handle : (qv_handle){}, name});
}

// The nearest whole number of ticks.
static inline int qv_ticks_in(float seconds) {
    return qv_floor(seconds * (float)QV_TICKS_PER_SECOND + 0.5F);
}

// qv_world_settle, with any failure left for the tick to report.
void qv_world_settle_new(qv_world *world);

// nullptr if the world was not made with the behaviour.
qv_kind *qv_world_kind(const qv_world *world, const qv_behavior *behavior);
bool qv_kinds_create(qv_world *world, qv_error *error);
void qv_kinds_destroy(qv_world *world);
// Makes removed parts, and destroyed objects, free for reuse.
void qv_kinds_sweep(qv_world *world);
void qv_objects_sweep(qv_world *world);

struct qv_tween;
bool qv_tween_is_of_scene(const struct qv_tween *tween);
// Takes the touches of this tick that are with portals.
void qv_portals_admit(qv_world *world);

void qv_search_destroy(struct qv_search *self);
void qv_painter_destroy(qv_world *world);
