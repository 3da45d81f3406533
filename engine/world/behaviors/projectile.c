#include "world/collision/body.h"

#include <math.h>
#include <quarterview/base/maths.h>

// With no range of its own, it ends once it is this many screens beyond the view's edge.
constexpr float screens_of_margin = 1;

typedef struct inner_projectile {
    qv_projectile shot;
    float aimed[2]; // the direction and speed from which its velocity was last worked out
} inner_projectile;

static void start(qv_world *world, qv_object *object, void *) {
    qv_body *body = qv_object_add_part(world, object, &qv_body_behavior, &world->error);
    if (qv_world_check(world, body != nullptr)) {
        body->solid = false;
        body->passes_map &= !qv_body_inner(body)->provisional;
    }
}

// The turn, from -180 to 180, that would point it at its target.
static float turn_to_target(qv_world *world, const qv_object *object, qv_projectile *shot) {
    const qv_object *target = qv_world_resolve(world, &shot->target);
    if (!target) {
        return 0;
    }
    qv_vec3 way = qv_vec3_less(target->at, object->at);
    float turn = qv_degrees((qv_point){way.x, way.y}) - shot->direction;
    return turn - 360 * floorf(turn / 360 + 0.5F);
}

static bool is_far_out_of_view(const qv_world *world, const qv_object *object) {
    const qv_scene_camera *camera = &world->scene.camera;
    qv_point pixel = qv_space_project(qv_world_space(world), object->at);
    float reach = (0.5F + screens_of_margin) / camera->zoom;
    return fabsf(pixel.x - camera->at.x) > (float)world->desc.width * reach ||
           fabsf(pixel.y - camera->at.y) > (float)world->desc.height * reach;
}

static void aim(qv_world *world, qv_object *object, qv_projectile *shot) {
    float turn = shot->curve * QV_TICK_SECONDS;
    if (shot->homing > 0) {
        float most = shot->homing * QV_TICK_SECONDS;
        float wanted = turn_to_target(world, object, shot);
        turn += SDL_clamp(wanted, -most, most);
    }
    shot->direction = fmodf(shot->direction + turn, 360);
    shot->speed += shot->acceleration * QV_TICK_SECONDS;
    qv_point heading = qv_direction(shot->direction);
    object->velocity.x = heading.x * shot->speed;
    object->velocity.y = heading.y * shot->speed;
    qv_object_face(world, object, heading);
}

static void fly(qv_world *world, qv_object *object, void *part) {
    qv_projectile *shot = part;
    float *aimed = ((inner_projectile *)part)->aimed;
    bool is_free = object->body && (object->body->falls || object->body->bounce > 0);
    if (is_free && shot->travelled > 0) {
        shot->direction = qv_degrees((qv_point){object->velocity.x, object->velocity.y});
    } else if (aimed[0] != shot->direction || aimed[1] != shot->speed || shot->curve != 0 ||
               shot->homing > 0 || shot->acceleration != 0) {
        aim(world, object, shot);
        aimed[0] = shot->direction;
        aimed[1] = shot->speed;
    }
    if (shot->rotate) {
        const qv_space *space = qv_world_space(world);
        qv_point ahead = qv_space_project(space, object->velocity);
        object->angle =
            space->isometric
                ? qv_degrees((qv_point){ahead.x - space->origin.x, ahead.y - space->origin.y})
                : shot->direction;
        object->mirror = false;
    }
    shot->travelled += fabsf(shot->speed) * QV_TICK_SECONDS;
    qv_object_inner(object)->doomed |=
        shot->range > 0 ? shot->travelled >= shot->range : is_far_out_of_view(world, object);
}

void qv_projectile_strike(qv_world *world, qv_object *object, void *part) {
    qv_projectile *shot = part;
    const qv_entry *entry = qv_body_entry(world, object->body);
    if (!entry) {
        return;
    }
    qv_object_inner(object)->doomed |=
        (qv_body_inner(object->body)->struck || object->body->grounded) &&
        object->body->bounce == 0;
    const qv_object *owner = qv_world_resolve(world, &shot->owner);
    qv_box3 area = qv_entry_passage(entry);
    size_t count = shot->stops_at.count ? qv_search_matching(world, &area, shot->stops_at)
                                        : qv_index_search(&world->index, &area, true);
    float first = 2;
    for (size_t i = 0; i < count; i++) {
        const qv_entry *other = world->index.found.items[i];
        float when;
        if (qv_entries_interact(entry, other) &&
            !(owner && qv_object_carries(world, other->object, owner->handle)) &&
            qv_entry_met(other, &entry->box, entry->moved, &when)) {
            first = SDL_min(first, when);
        }
    }
    if (first <= 1) {
        // It is taken back to just inside what it hit, so that it touches nothing beyond.
        qv_vec3 moved = entry->moved;
        float length = qv_length(moved.x, moved.y, moved.z);
        float share = SDL_min(first + 4 * qv_world_space(world)->skin / SDL_max(length, 1e-9F), 1);
        object->at = qv_vec3_less(object->at, qv_vec3_times(moved, 1 - share));
        qv_body_file(world, object, qv_vec3_times(moved, share));
        qv_object_inner(object)->doomed = true;
    } else if (qv_body_inner(object->body)->struck) {
        qv_world_report(world, QV_EVENT_HIT, object, nullptr, nullptr);
    }
}

#define ROW(...) QV_ROW(qv_projectile, __VA_ARGS__)
static const qv_property rows[] = {
    ROW(speed, NUMBER, "Units a second.", QV_IN_TILES, QV_NUMBER(10)),
    ROW(direction, NUMBER, "Degrees, clockwise from the x axis."),
    ROW(acceleration, NUMBER, "Speed gained each second."),
    ROW(curve, NUMBER, "The degrees that it turns each second."),
    ROW(target, OBJECT, "What it homes on."),
    ROW(homing, NUMBER, "The degrees a second that it can turn towards it.", .high = QV_NO_LIMIT),
    ROW(range, NUMBER, "How far it goes; 0 for a screen beyond the view.", .high = QV_NO_LIMIT),
    ROW(stops_at, TEXT, "The names, prefabs and tags that end it; by default any solid body.",
        QV_LIST),
    ROW(owner, OBJECT, "What fired it. It passes through that and its parents."),
    ROW(rotate, FLAG, "Turns its picture, drawn pointing right, the way that it flies."),
    ROW(travelled, NUMBER, "How far it has gone.", QV_STATE),
};

const qv_behavior qv_projectile_behavior = {
    QV_TABLE("projectile", inner_projectile, rows,
             "Flies until it hits something. Its touch rules run before it is destroyed."),
    .phase = QV_PHASE_STEER, .start = start, .tick = fly};
