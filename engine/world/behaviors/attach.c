#include "world/collision/body.h"

#include <quarterview/base/maths.h>

// A longer line of parents is taken to be a loop.
constexpr int MOST_ANCESTORS = 64;

static const qv_inherited nothing = {0, 1, {1, 1}};

static qv_inherited looks_of(const qv_object *parent, const qv_attach *above) {
    qv_inherited looks = above ? qv_attach_inner(above)->inherited : nothing;
    looks.angle += parent->angle;
    looks.opacity *= parent->visible ? parent->opacity : 0;
    looks.scale = (qv_point){looks.scale.x * parent->scale.x, looks.scale.y * parent->scale.y};
    return looks;
}

static qv_vec3 mirrored(const qv_space *space, const qv_object *parent, const qv_attach *attach,
                        qv_vec3 offset) {
    if (!attach->mirror || parent->facing < QV_FACING_SW || parent->facing > QV_FACING_NW) {
        return offset;
    }
    return space->isometric ? (qv_vec3){offset.y, offset.x, offset.z}
                            : (qv_vec3){-offset.x, offset.y, offset.z};
}

static qv_vec3 scaled(const qv_space *space, qv_vec3 offset, qv_point scale) {
    return (qv_vec3){offset.x * scale.x, offset.y * (space->isometric ? scale.x : scale.y),
                     offset.z * scale.y};
}

// As on the screen. On an isometric map, what is up the screen is higher and not farther away.
static qv_vec3 turned(const qv_space *space, qv_vec3 offset, float angle) {
    if (angle == 0) {
        return offset;
    }
    qv_point turn = qv_direction(angle);
    if (!space->isometric) {
        float shape = space->along[1].y / space->along[0].x;
        return (qv_vec3){offset.x * turn.x - offset.y * shape * turn.y,
                         offset.x / shape * turn.y + offset.y * turn.x, offset.z};
    }
    float depth = (offset.x + offset.y) / 2;
    qv_point seen = {(offset.x - offset.y) * space->along[0].x, -offset.z * space->up};
    float across = (seen.x * turn.x - seen.y * turn.y) / space->along[0].x / 2;
    return (qv_vec3){depth + across, depth - across,
                     -(seen.x * turn.y + seen.y * turn.x) / space->up};
}

// Parents are placed first, so a child never lags, whatever order they were made in.
static void place(qv_world *world, qv_object *object, qv_attach *attach, int depth) {
    qv_object *parent = qv_world_resolve(world, &attach->parent);
    qv_attach *above = parent ? qv_object_attach(parent) : nullptr;
    qv_attach_inner(attach)->inherited = nothing;
    if (above && depth < MOST_ANCESTORS) {
        place(world, parent, above, depth + 1);
    }
    if (!parent || !parent->alive) {
        if (!attach->parent.name && attach->parent.object.generation) {
            qv_object_destroy(world, object);
        }
        return;
    }
    const qv_space *space = qv_world_space(world);
    qv_attach_inner(attach)->inherited = attach->inherit ? looks_of(parent, above) : nothing;
    object->facing = attach->mirror ? parent->facing : object->facing;
    qv_vec3 offset = mirrored(space, parent, attach, attach->offset);
    offset = turned(space, scaled(space, offset, qv_attach_inner(attach)->inherited.scale),
                    qv_attach_inner(attach)->inherited.angle);
    object->at = qv_vec3_add(parent->at, offset);
    object->before =
        qv_vec3_add(qv_object_inner(parent)->settled ? parent->before : parent->at, offset);
    if (object->body && !object->body->platform) {
        qv_body_file(world, object, qv_vec3_less(object->at, object->before));
    }
}

void qv_object_follow_parent(qv_world *world, qv_object *object) {
    qv_attach *attach = qv_object_attach(object);
    if (attach) {
        place(world, object, attach, 0);
    }
}

void qv_object_keep_place(qv_world *world, qv_object *object) {
    qv_attach *attach = qv_object_attach(object);
    const qv_object *parent = attach ? qv_world_resolve(world, &attach->parent) : nullptr;
    if (!parent) {
        return;
    }
    const qv_space *space = qv_world_space(world);
    qv_inherited looks = attach->inherit ? looks_of(parent, qv_object_attach(parent)) : nothing;
    qv_point shrink = {looks.scale.x > 1e-6F ? 1 / looks.scale.x : 1,
                       looks.scale.y > 1e-6F ? 1 / looks.scale.y : 1};
    qv_vec3 offset = turned(space, qv_vec3_less(object->at, parent->at), -looks.angle);
    attach->offset = mirrored(space, parent, attach, scaled(space, offset, shrink));
}

void qv_attach_drift(qv_world *, qv_object *object, void *part) {
    qv_attach *attach = part;
    if (!object->body || !(object->body->solid || object->body->falls)) {
        attach->offset =
            qv_vec3_add(attach->offset, qv_vec3_times(object->velocity, QV_TICK_SECONDS));
    }
}

bool qv_object_carries(const qv_world *world, const qv_object *object, qv_handle descendant) {
    for (int depth = 0; depth < MOST_ANCESTORS; depth++) {
        if (qv_handle_equal(object->handle, descendant)) {
            return true;
        }
        const qv_object *child = qv_world_object(world, descendant);
        const qv_attach *attach = child ? qv_object_attach(child) : nullptr;
        if (!attach) {
            break;
        }
        descendant = attach->parent.object;
    }
    return false;
}

static void tick(qv_world *world, qv_object *object, void *part) {
    place(world, object, part, 0);
}

#define ROW(...) QV_ROW(qv_attach, __VA_ARGS__)
#define ALIAS(name, field, help) QV_ROW_AS(name, qv_attach, field, NUMBER, help, QV_ALIAS)
static const qv_property rows[] = {
    ROW(parent, OBJECT, "The object that it moves with."),
    ROW(offset, VECTOR, "Its place, from its parent's.", .size = 3, .least = 2),
    ALIAS("x", offset.x, "The first number of `offset`."),
    ALIAS("y", offset.y, "The second number of `offset`."),
    ALIAS("elevation", offset.z, "The third number of `offset`."),
    ROW(mirror, FLAG, "Faces as its parent does, and changes sides when that faces left."),
    ROW(inherit, FLAG, "Turns, grows, fades and hides with its parent.", .initial = QV_FLAG(true)),
};

const qv_behavior qv_attach_behavior = {
    QV_TABLE("attach", qv_inner_attach, rows,
             "Makes it a child, which is destroyed with its parent."),
    .phase = QV_PHASE_LATE, .start = tick, .tick = tick};
