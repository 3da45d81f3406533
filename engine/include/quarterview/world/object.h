// An object is a thing in a world. Read and write its fields directly, or by name through
// qv_object_table. A pointer to it lasts until the end of the tick in which it is destroyed; keep
// its handle for longer.
#pragma once
#include <quarterview/base/property.h>
#include <quarterview/render/draw.h>
QV_BEGIN_C

typedef struct qv_world qv_world;

// In the scene's unit. z is elevation. In tiles, whole numbers are the middles of cells.
typedef struct qv_vec3 {
    float x, y, z;
} qv_vec3;

// As seen on the screen.
typedef enum qv_facing {
    QV_FACING_S,
    QV_FACING_SW,
    QV_FACING_W,
    QV_FACING_NW,
    QV_FACING_N,
    QV_FACING_NE,
    QV_FACING_E,
    QV_FACING_SE,
} qv_facing;

// The choices of an object's `origin`.
enum {
    QV_OBJECT_ORIGIN_AUTO,
    QV_OBJECT_ORIGIN_TOP_LEFT,
    QV_OBJECT_ORIGIN_CENTER,
    QV_OBJECT_ORIGIN_FEET,
    QV_OBJECT_ORIGIN_POINT
};

// The property table has each field's meaning. Only a world makes one: it keeps more beside it.
typedef struct qv_object {
    qv_vec3 at, velocity;
    qv_vec3 before; // `at` when the tick began; drawing goes from here to there
    float spin, lifetime;
    bool alive; // to read; false once destroyed
    bool visible;
    struct qv_body *body; // to read; its part of that kind, or nullptr
    qv_asset sprite;      // its data is a qv_sheet
    const char *animation;
    float animation_speed, animation_time;
    int frame;
    uint8_t facing;        // a qv_facing
    uint8_t flip, repeats; // QV_FLIP_X, QV_FLIP_Y or both
    uint8_t blend;         // a qv_blend
    uint8_t layer;         // a qv_layer
    bool smooth, shadow, mirror;
    qv_image image; // for C programs: drawn when there is no sheet

    float z, opacity, brightness, grey, angle, shear, rgb_split;
    qv_color tint;
    qv_point scale, parallax;
    qv_anchor origin;
    qv_area source, clip;
    qv_vec3 size;

    qv_handle handle; // to read
    void *user;       // the program's own
    const char *name;
    qv_list tags;
    qv_list kinds; // its prefab, then that prefab's ancestors
} qv_object;

extern const qv_table qv_object_table;

enum { QV_WORLD_MAX_OBJECTS = 1000000 };

// A new object with every default.
qv_object *qv_object_create(qv_world *world, qv_error *error);
// A copy with all its parts, in the same world or another that shares its qv_names. `user` is
// nullptr.
qv_object *qv_object_copy(qv_world *world, const qv_object *object, qv_error *error);
// Its handle goes stale at once. Its children go with it when the tick ends.
void qv_object_destroy(qv_world *world, qv_object *object);

// nullptr for a stale handle.
qv_object *qv_world_object(const qv_world *world, qv_handle handle);
// Live objects in order of creation: `for (size_t i = 0; (object = qv_world_next(world, &i));)`.
qv_object *qv_world_next(const qv_world *world, size_t *cursor);
size_t qv_world_count(const qv_world *world);

// Whether `name` is the object's name, one of its kinds or one of its tags.
bool qv_object_matches(const qv_object *object, const char *name);
// The first object that matches, or nullptr.
qv_object *qv_world_find(const qv_world *world, const char *name);

// Moves an object with no collision and no in-between frames, and out of the ground if need be.
// A camera that follows it cuts.
void qv_object_teleport(qv_world *world, qv_object *object, qv_vec3 to);
// Starts an animation from its first frame. Setting `animation` does so only on a change.
void qv_object_play(qv_object *object, const char *animation);
// Turns an object to face along a direction on the ground.
void qv_object_face(const qv_world *world, qv_object *object, qv_point direction);

// A property by its dotted path: "opacity", "walker.speed" (if the object has a walker) or
// "scene.camera.zoom". With no object, the path starts at the scene.
qv_field qv_world_field(qv_world *world, qv_object *object, const char *path);
// Sets one, first adding the part that the path names if need be.
bool qv_world_set(qv_world *world, qv_object *object, const char *path, qv_value value,
                  qv_error *error);

QV_END_C
