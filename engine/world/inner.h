// What the engine keeps in objects and their built-in parts, beyond what a game sees of them.
#pragma once
#include <quarterview/world/movers.h>

// What an object's animation and facing chose.
typedef struct qv_playing {
    const char *name;
    const void *sheet;
    float seconds; // of one run; 0 for a still picture
    int index;     // of an animation or, for a still picture, a frame
    uint8_t facing;
    bool mirrored;
} qv_playing;

// The public fields come last, so that the first of them share cache lines with these.
typedef struct qv_inner_object {
    uint64_t serial; // counts up with each object made
    struct qv_part *parts;
    qv_playing playing;
    int placed;     // the tick of its settling or last teleport
    bool doomed;    // to be destroyed when this tick ends
    bool settled;   // has been through qv_world_settle
    bool decorated; // has a part that changes its picture
    bool attached;  // has, or once had, an `attach` part
    bool radiates;  // has one that may draw beyond its outline
    qv_object object;
} qv_inner_object;

static inline qv_inner_object *qv_object_inner(const qv_object *object) {
    return (qv_inner_object *)(void *)((const char *)object - offsetof(qv_inner_object, object));
}

typedef struct qv_inner_body {
    qv_body body;
    qv_point anchor; // where the object's place is, as fractions of the size
    float step;      // the rise that it walks up
    float hover;     // of its middle above a ramp, on which the box rests by one edge
    float lag;       // what is left to show of a step just taken
    float sink[2];   // how far below its place it is drawn for those: a tick ago, and now
    bool struck;     // its last move was stopped by the map
    bool upright;    // a walker: elevation is up even on a flat map
    bool dropping;   // through one-way platforms
    bool keeps_to_ground;
    bool provisional; // added only so that it can be touched
    uint32_t entry;   // one more than its place in the spatial index
    const void *known_layer, *known_hits;
    qv_handle floor; // the body that it stands on, and where that was
    qv_vec3 floor_at;
} qv_inner_body;

static inline qv_inner_body *qv_body_inner(const qv_body *body) {
    return (qv_inner_body *)body;
}

typedef struct qv_inner_gait {
    union {
        qv_walker walker;
        qv_platformer platformer;
    };
    bool jump_held;
    bool is_heard;               // `move` is the player's doing
    bool is_player;              // what QV_CONTROL_AUTO came to
    float airborne, jump_wanted; // seconds
} qv_inner_gait;

static inline qv_inner_gait *qv_gait_inner(const qv_gait *gait) {
    return (qv_inner_gait *)gait;
}

typedef struct qv_inner_navigator {
    qv_navigator navigator;
    bool clicked, click_held; // the goal came from a click; the button was down
    int set_out_at;           // the tick of that click
} qv_inner_navigator;

static inline qv_inner_navigator *qv_navigator_inner(const qv_navigator *navigator) {
    return (qv_inner_navigator *)navigator;
}

// What a child's ancestors add to its own looks. A hidden one makes the opacity 0.
typedef struct qv_inherited {
    float angle, opacity;
    qv_point scale;
} qv_inherited;

typedef struct qv_inner_attach {
    qv_attach attach;
    qv_inherited inherited;
} qv_inner_attach;

static inline qv_inner_attach *qv_attach_inner(const qv_attach *attach) {
    return (qv_inner_attach *)attach;
}

// nullptr for an object that is no child.
static inline qv_attach *qv_object_attach(const qv_object *object) {
    return qv_object_inner(object)->attached ? qv_object_part(object, &qv_attach_behavior)
                                             : nullptr;
}

// Roughly the bytes that its objects, parts and particles take.
size_t qv_world_size(const qv_world *world);

// The cursor for the objects that were made after this one.
size_t qv_world_cursor_after(const qv_world *world, const qv_object *object);

// Moves a child to where its parent now has it. Does nothing to any other object.
void qv_object_follow_parent(qv_world *world, qv_object *object);
// After a child's `at` has been set, changes its offset so that it stays there.
void qv_object_keep_place(qv_world *world, qv_object *object);
