// A world is one running scene: a map, objects and a camera. A tick reads only its input, so the
// same seed and inputs give the same world on every machine.
#pragma once
#include <quarterview/base/random.h>
#include <quarterview/render/frame.h>
#include <quarterview/world/behavior.h>
#include <quarterview/world/scene.h>
QV_BEGIN_C

struct qv_font;
struct qv_map;

typedef struct qv_world_desc {
    int width, height;    // of the screen; 0 for 640 × 360, as in a window
    qv_images *images;    // the store of its sprites, which must outlive it
    struct qv_font *font; // for a map's text objects; may be nullptr
    qv_names *names;      // shared by a game's worlds; nullptr for one of its own
    uint64_t seed;
    const qv_behavior *const *behaviors; // the program's own; the array is copied
    size_t behavior_count;

    void *user; // for the three below, which are optional
    // Makes an object of a prefab, for spawners and guns, which then place it. Without this,
    // a prefab's data is a qv_object to copy, which may be kept in a world that never ticks.
    qv_object *(*spawn)(void *user, qv_world *world, qv_asset prefab, qv_error *error);
    // Called as each object is destroyed, but not by qv_world_destroy.
    void (*destroyed)(void *user, qv_world *world, qv_object *object);
    // Reads or writes a number of the program's own, for a tween whose path names no property.
    bool (*variable)(void *user, qv_object *object, const char *path, double *number, bool write);
} qv_world_desc;

// What the player does during one tick. Buttons are true while held.
typedef struct qv_controls {
    qv_point move; // as on the screen, each from -1 to 1
    bool jump, fire;
    bool click;
    qv_point pointer; // in screen pixels
} qv_controls;

typedef enum qv_event_kind {
    QV_EVENT_TOUCH,         // `self` began to touch `other`, which its body senses
    QV_EVENT_LEAVE,         // and ceased to; `other` may be gone
    QV_EVENT_HIT,           // `self` ran into the map or the scene's bounds
    QV_EVENT_JUMP,          // a walker or platformer left the ground
    QV_EVENT_LAND,          // and came down
    QV_EVENT_FALL,          // `self` fell out of the world
    QV_EVENT_ARRIVE,        // a navigator reached its goal, or a patrol a point
    QV_EVENT_ANIMATION_END, // `name` played to its last frame
    QV_EVENT_TIMER,         // the timer `name` ran out
    QV_EVENT_TWEEN_END,     // `name` is the tween's property
    QV_EVENT_SPAWN,         // `self`, a spawner or gun, made `other`; once for a volley
    QV_EVENT_PORTAL,        // `other` entered `self`, whose qv_portal says where to go
    QV_EVENT_SIGNAL,        // `name`, from a program's own behaviour
    QV_EVENT_COUNT
} qv_event_kind;

typedef struct qv_event {
    qv_event_kind kind;
    qv_handle self, other;
    const char *name;
} qv_event;

// `desc` may be nullptr.
qv_world *qv_world_create(const qv_world_desc *desc, qv_error *error);
void qv_world_destroy(qv_world *world);

// Set the scene's `unit` and its map before making objects, since some defaults depend on them.
qv_scene *qv_world_scene(qv_world *world);
// The map must outlive the world, or be replaced. nullptr for none. Its cells may change at any
// time; call this again when its size, layers or tiles do.
bool qv_world_set_map(qv_world *world, const struct qv_map *map, qv_error *error);

qv_names *qv_world_names(const qv_world *world);
qv_random *qv_world_random(qv_world *world);
const qv_controls *qv_world_controls(const qv_world *world);

// Starts new parts, lifts new objects out of the ground and aims a new camera. Each half of a tick
// does this; call it to draw or query a world that has not ticked.
bool qv_world_settle(qv_world *world, qv_error *error);

// A tick has two halves, and a game's rules run between them. The first runs behaviours, movement
// and touches. The second moves children and the camera, and clears away what was destroyed.
// `controls` may be nullptr. They fail when memory runs out, or a spawn or tween does.
bool qv_world_begin_tick(qv_world *world, const qv_controls *controls, qv_error *error);
bool qv_world_end_tick(qv_world *world, qv_error *error);
// In place of both while the world is paused: only the camera, the fade-in and tweens of the scene
// go on, and their events are reported.
bool qv_world_idle_tick(qv_world *world, qv_error *error);
// Both halves.
bool qv_world_tick(qv_world *world, const qv_controls *controls, qv_error *error);

// What happened since the tick began, in order. Emitting another may move the array.
const qv_event *qv_world_events(const qv_world *world, size_t *count);
void qv_world_emit(qv_world *world, qv_event event);

// Of the scene and every object and part, the same on every machine.
uint64_t qv_world_hash(const qv_world *world);

// Clears the queue and draws the world as it is `between` the last two ticks, from 0 to 1.
// It changes nothing that a tick reads, and leaves the queue on the world layer with the world's
// camera. It fails only when memory runs out, or if the queue's image store is not the world's.
bool qv_world_draw(qv_world *world, qv_queue *queue, float between, qv_error *error);
// Adds outlines of bodies, triggers, the map's solids and paths.
void qv_world_draw_debug(qv_world *world, qv_queue *queue, float between);
// The scene's screen effects, for a qv_frame.
qv_effects qv_world_effects(const qv_world *world);
// Drops the recoloured copies of images. Call it after an image's content is replaced.
void qv_world_forget_images(qv_world *world);

QV_END_C
