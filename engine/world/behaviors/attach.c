#include "world/collision/body.h"

// A longer line of parents is taken to be a loop.
enum { MOST_ANCESTORS = 64 };

// Parents are placed first, so a child never lags, whatever order they were made in.
static void place(qv_world *world, qv_object *object, qv_attach *attach, int depth) {
    qv_object *parent = qv_world_resolve(world, &attach->parent);
    qv_attach *above = parent ? qv_object_part(parent, &qv_attach_behavior) : NULL;
    if (above && depth < MOST_ANCESTORS) {
        place(world, parent, above, depth + 1);
    }
    if (!parent || !parent->alive) {
        if (!attach->parent.name && attach->parent.object.generation) {
            qv_object_destroy(world, object);
        }
        return;
    }
    qv_vec3 offset = attach->offset;
    if (attach->mirror) {
        object->facing = parent->facing;
        if (parent->facing >= QV_FACING_SW && parent->facing <= QV_FACING_NW) {
            offset = qv_world_space(world)->isometric ? (qv_vec3){offset.y, offset.x, offset.z}
                                                      : (qv_vec3){-offset.x, offset.y, offset.z};
        }
    }
    object->at = qv_vec3_add(parent->at, offset);
    object->before = qv_vec3_add(parent->settled ? parent->before : parent->at, offset);
    if (object->body && !object->body->platform) {
        qv_body_file(world, object, qv_vec3_less(object->at, object->before));
    }
}

static void tick(qv_world *world, qv_object *object, void *part) {
    place(world, object, part, 0);
}

#define ROW(...) QV_ROW(qv_attach, __VA_ARGS__)
static const qv_property rows[] = {
    ROW(parent, OBJECT, "The object that it moves with."),
    ROW(offset, VECTOR, "Its place, from its parent's.", .size = 3, .least = 2),
    ROW(mirror, FLAG, "Faces as its parent does, and changes sides when that faces left."),
};

const qv_behavior qv_attach_behavior = {
    QV_TABLE("attach", qv_attach, rows, "Makes it a child, which is destroyed with its parent."),
    .phase = QV_PHASE_LATE, .start = tick, .tick = tick};
