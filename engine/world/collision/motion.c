// One tick's movement of every body: triggers, then platforms, then other solids.
#include "world/behaviors/gait.h"
#include "world/collision/body.h"

#include <math.h>

// In tiles: how far below the map a body is lost, and the farthest that a floor carries its rider.
constexpr float lost_depth = 6;
constexpr float longest_carry = 4;
// With no map to say where the bottom is, a side view is this many screens deep.
constexpr float screens_deep = 8;

bool qv_object_move(qv_world *world, qv_object *object, qv_vec3 by) {
    qv_world_settle_new(world);
    const qv_entry *entry = qv_body_entry(world, object->body);
    if (!entry) {
        object->at = qv_vec3_add(object->at, by);
        return true;
    }
    qv_vec3 from = object->at;
    qv_stops stops = qv_body_sweep(world, object, by);
    qv_body_file(world, object, qv_vec3_less(object->at, from));
    return !stops.stopped[0] && !stops.stopped[1] && !stops.stopped[2];
}

// Puts a body back outside a platform that has moved into it, the way that the platform came.
static void shove(qv_world *world, const qv_entry *platform, qv_object *object) {
    qv_box3 box =
        qv_box3_grown(qv_body_box(object->body, object->at), -qv_world_space(world)->skin);
    qv_crossing crossing;
    qv_vec3 moved = platform->moved;
    if (!qv_box3_cross(&platform->box, qv_vec3_times(moved, -1), &box, &crossing) ||
        crossing.axis >= 0 || crossing.leave >= 1) {
        return;
    }
    bool sideways = qv_body_is_sideways(world, object->body);
    qv_box3 top = qv_box3_into_frame(platform->box, sideways);
    float rise = qv_into_frame(moved, sideways).z;
    float depth = top.high[QV_UP] - qv_box3_into_frame(box, sideways).low[QV_UP];
    if (!platform->one_way || depth <= rise) {
        float skin = qv_world_space(world)->skin / qv_length(moved.x, moved.y, moved.z);
        qv_body_sweep(world, object, qv_vec3_times(moved, crossing.leave + skin));
    }
}

static void move_platform(qv_world *world, qv_object *object) {
    const qv_entry *entry = qv_body_entry(world, object->body);
    object->at = qv_vec3_add(object->at, qv_vec3_times(object->velocity, QV_TICK_SECONDS));
    qv_box3 box = qv_body_box(object->body, object->at);
    // From where it was last filed, so that tweens and rules move it as its velocity does.
    qv_body_file(world, object, qv_vec3_less(qv_box3_middle(&box), qv_box3_middle(&entry->box)));
    size_t first = world->obstacles.count;
    if (object->body->solid && !qv_vec3_is_zero(entry->moved)) {
        qv_gather_bodies(world, &box, false, entry);
    }
    while (world->obstacles.count > first) {
        qv_object *other = world->obstacles.items[--world->obstacles.count].object;
        if (!other->body->platform &&
            qv_world_object(world, qv_body_inner(other->body)->floor) != object) {
            shove(world, entry, other);
        }
    }
}

static void ride(qv_world *world, qv_object *object, const qv_body *body) {
    const qv_object *floor = qv_world_object(world, qv_body_inner(body)->floor);
    qv_vec3 by = floor ? qv_vec3_less(floor->at, qv_body_inner(body)->floor_at) : (qv_vec3){};
    float distance = qv_length(by.x, by.y, by.z);
    if (distance > 0 && distance < longest_carry * qv_world_space(world)->tile[0]) {
        qv_body_sweep(world, object, by);
    }
}

// The speed along one axis after a stop. Two bodies that bounce trade speed, as equal masses do.
static float rebound(const qv_body *body, float speed, qv_object *other, int axis, bool sideways) {
    if (!other || body->bounce == 0 || other->body->bounce == 0 || other->body->platform) {
        return 0 - speed * body->bounce;
    }
    qv_vec3 velocity = qv_into_frame(other->velocity, sideways);
    float *theirs = axis == 0 ? &velocity.x : axis == 1 ? &velocity.y : &velocity.z;
    float closing = speed - *theirs;
    if (closing * speed <= 0) {
        return speed;
    }
    float impulse = closing * (1 + SDL_min(body->bounce, other->body->bounce)) / 2;
    *theirs += impulse;
    other->velocity = qv_out_of_frame(velocity, sideways);
    return speed - impulse;
}

static void react(qv_world *world, qv_object *object, const qv_stops *stops, float pull) {
    qv_body *body = object->body;
    bool sideways = qv_body_is_sideways(world, body);
    qv_vec3 velocity = qv_into_frame(object->velocity, sideways);
    float speed[3] = {velocity.x, velocity.y, velocity.z};
    bool landed = stops->stopped[QV_UP] && pull > 0 && speed[QV_UP] <= 0;
    bool struck = false;
    for (int axis = 0; axis < 3; axis++) {
        if (stops->stopped[axis]) {
            speed[axis] = rebound(body, speed[axis], stops->by[axis], axis, sideways);
            struck |= !stops->by[axis] && !(landed && axis == QV_UP);
        }
    }
    if (landed && speed[QV_UP] < 2 * pull) {
        speed[QV_UP] = 0;
    }
    object->velocity = qv_out_of_frame((qv_vec3){speed[0], speed[1], speed[2]}, sideways);
    // A projectile may have hit something nearer, and reports for itself.
    if (struck && !qv_body_inner(body)->struck &&
        !qv_object_part(object, &qv_projectile_behavior)) {
        qv_world_report(world, QV_EVENT_HIT, object, nullptr, nullptr);
    }
    if (landed && !body->grounded && world->scene.ticks > qv_object_inner(object)->placed + 1) {
        qv_world_report(world, QV_EVENT_LAND, object, stops->by[QV_UP], nullptr);
    }
    const qv_object *floor = landed ? stops->by[QV_UP] : nullptr;
    qv_body_inner(body)->floor = floor ? floor->handle : (qv_handle){};
    qv_body_inner(body)->floor_at = floor ? floor->at : (qv_vec3){};
    qv_body_inner(body)->struck = struck;
    body->grounded = landed;
    body->blocked =
        stops->stopped[0] || stops->stopped[1] || (stops->stopped[QV_UP] && sideways && pull == 0);
}

static void check_lost(qv_world *world, qv_object *object) {
    const qv_space *space = qv_world_space(world);
    float bottom = space->extent.high[1] * (world->map ? 1 : screens_deep);
    bool lost = qv_body_is_sideways(world, object->body)
                    ? object->at.y > bottom + lost_depth * space->tile[1]
                    : object->at.z < space->extent.low[2] - lost_depth * space->tile[2];
    if (!lost) {
        return;
    }
    qv_world_report(world, QV_EVENT_FALL, object, nullptr, nullptr);
    const qv_gait *gait = qv_object_gait(object);
    qv_object_inner(object)->doomed |= !gait;
    if (gait) {
        object->velocity = (qv_vec3){};
        qv_object_teleport(world, object, gait->safe);
    }
}

// A body takes a step in one tick. Its picture takes several, which looks far better.
static void soften_step(qv_body *body, float rise, float tile) {
    const float least_step = 0.2F;
    const float pace = 0.15F; // tiles a tick
    float lag = qv_body_inner(body)->lag + (fabsf(rise) > least_step * tile ? rise : 0);
    qv_body_inner(body)->lag = lag - SDL_clamp(lag, -pace * tile, pace * tile);
    qv_body_inner(body)->sink[0] = qv_body_inner(body)->sink[1];
    qv_body_inner(body)->sink[1] =
        body->grounded ? qv_body_inner(body)->lag + qv_body_inner(body)->hover : 0;
}

static void move_body(qv_world *world, qv_object *object, qv_body *body) {
    const qv_space *space = qv_world_space(world);
    qv_vec3 from = object->at;
    float pull = 0;
    if (body->falls || (body->pushable && !space->side_view)) {
        pull = qv_world_gravity(world) * QV_TICK_SECONDS;
        qv_vec3 down = qv_out_of_frame((qv_vec3){0, 0, -pull}, qv_body_is_sideways(world, body));
        object->velocity = qv_vec3_add(object->velocity, down);
        qv_body_inner(body)->keeps_to_ground |= body->pushable && !space->floor_is_flat;
        ride(world, object, body);
    }
    if (body->drag > 0) {
        object->velocity = qv_vec3_times(object->velocity, 1 - body->drag * QV_TICK_SECONDS);
    }
    qv_stops stops = {};
    qv_vec3 start = object->at;
    bool stood = body->grounded;
    if (!qv_vec3_is_zero(object->velocity)) {
        stops = qv_body_sweep(world, object, qv_vec3_times(object->velocity, QV_TICK_SECONDS));
    }
    if (stops.stopped[0] | stops.stopped[1] | stops.stopped[2] | body->grounded |
        qv_body_inner(body)->struck | body->blocked) {
        react(world, object, &stops, pull);
    }
    qv_body_file(world, object, qv_vec3_less(object->at, from));
    if (pull > 0) {
        float rise =
            qv_into_frame(qv_vec3_less(object->at, start), qv_body_is_sideways(world, body)).z;
        soften_step(body, stood && body->grounded ? rise : 0, space->tile[2]);
        check_lost(world, object);
    }
}

static bool is_still(const qv_object *object, const qv_body *body) {
    return qv_vec3_is_zero(object->velocity) && !body->falls && !body->pushable &&
           body->bounce == 0 && !body->blocked && !qv_body_inner(body)->struck && !body->grounded;
}

// Solid bodies must all be filed where rules and tweens left them before any runs into another, so
// they are only listed here. The others wait for nothing.
static void survey(qv_world *world, qv_object *object, qv_body *body) {
    bool listed = !body->senses.count || QV_PUSH(world->sensors, object);
    if (body->platform) {
        listed &= QV_PUSH(world->platforms, object);
    } else if (!body->solid) {
        move_body(world, object, body);
    } else {
        qv_body_file(world, object, (qv_vec3){});
        listed &= is_still(object, body) || QV_PUSH(world->movers, object);
    }
    qv_world_check_memory(world, listed);
}

void qv_bodies_move(qv_world *world) {
    const qv_kind *bodies = &world->kinds[0];
    world->platforms.count = world->movers.count = world->sensors.count = 0;
    for (size_t i = 0; i < bodies->started; i++) {
        qv_part *part = qv_part_in_turn(bodies, i);
        qv_body *body = qv_part_record(part);

        if (part->object && qv_body_inner(body)->entry) {
            survey(world, part->object, body);
        }
    }
    for (size_t i = 0; i < world->platforms.count; i++) {
        move_platform(world, world->platforms.items[i]);
    }
    for (size_t i = 0; i < world->movers.count; i++) {
        move_body(world, world->movers.items[i], world->movers.items[i]->body);
    }
}
