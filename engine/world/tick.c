// The order of a tick.
#include "world/animation.h"
#include "world/camera.h"
#include "world/collision/body.h"
#include "world/state.h"

#include <math.h>
#include <quarterview/world/actions.h>

// A rule that moves an object farther than this many tiles in a tick has teleported it.
constexpr float longest_stride = 4;

static bool start_parts(qv_world *world, qv_kind *kind) {
    bool any = kind->started < kind->parts.count;
    while (kind->started < kind->parts.count) {
        qv_part *part = kind->parts.items[kind->started++];
        if (part->object && kind->behavior->start) {
            kind->behavior->start(world, part->object, qv_part_record(part));
        }
        part->started = true;
    }
    return any;
}

static void place_new_objects(qv_world *world) {
    while (world->settled < world->objects.count) {
        qv_object *object = world->objects.items[world->settled++];
        if (object->alive) {
            qv_animation_choose(object);
            qv_object_teleport(world, object, object->at);
            qv_object_inner(object)->settled = true;
        }
    }
}

void qv_world_settle_new(qv_world *world) {
    if (!world->unsettled || world->settling) {
        return;
    }
    world->settling = true;
    // Bodies start last, since other parts add them and say what they are like.
    for (bool busy = true; busy;) {
        busy = false;
        for (size_t i = 1; i <= world->kind_count; i++) {
            busy |= start_parts(world, &world->kinds[i % world->kind_count]);
        }
    }
    place_new_objects(world);
    world->unsettled = world->settling = false;
}

static bool outcome(qv_world *world, qv_error *error) {
    bool failed = world->failed;
    world->failed = false;
    return !failed || qv_fail(error, "%s", world->error.message);
}

bool qv_world_settle(qv_world *world, qv_error *error) {
    qv_world_settle_new(world);
    qv_camera_place(world);
    return outcome(world, error);
}

static void run_kind(qv_world *world, const qv_kind *kind,
                     void (*tick)(qv_world *, qv_object *, void *)) {
    for (size_t i = 0, count = kind->started; i < count; i++) {
        qv_part *part = qv_part_in_turn(kind, i);
        if (part->object) {
            tick(world, part->object, qv_part_record(part));
        }
    }
}

static void run_phase(qv_world *world, qv_phase phase) {
    for (size_t i = 0; i < world->kind_count; i++) {
        const qv_behavior *behavior = world->kinds[i].behavior;
        if (behavior->phase == phase && behavior->tick) {
            run_kind(world, &world->kinds[i], behavior->tick);
        }
    }
}

static void age(qv_world *world, qv_object *object) {
    object->before = object->at;
    if (object->spin != 0) {
        object->angle = fmodf(object->angle + object->spin * QV_TICK_SECONDS, 360);
    }
    if (object->lifetime > 0) {
        int ticks = qv_ticks_in(object->lifetime) - 1;
        object->lifetime = (float)SDL_max(ticks, 0) * QV_TICK_SECONDS;
        qv_object_inner(object)->doomed |= ticks <= 0;
    }
    if (qv_object_inner(object)->playing.seconds > 0) {
        qv_animation_advance(world, object);
    }
}

static void open_tick(qv_world *world, const qv_controls *controls, int *counter) {
    world->events.count = 0;
    qv_labels_forget(world);
    world->controls = controls ? *controls : (qv_controls){};
    qv_world_settle_new(world);
    qv_camera_place(world);
    world->camera_before = world->scene.camera.at;
    *counter += *counter < QV_NO_LIMIT;
    world->paused = counter == &world->scene.idle_ticks;
}

static void drift(qv_world *world) {
    if (world->live == world->kinds[0].parts.count && !world->kinds[0].has_removed) {
        return;
    }
    for (size_t i = 0; i < world->settled; i++) {
        qv_object *object = qv_object_in_turn(world, i, offsetof(qv_object, z));
        if (!object->body) {
            object->at = qv_vec3_add(object->at, qv_vec3_times(object->velocity, QV_TICK_SECONDS));
        }
    }
}

bool qv_world_begin_tick(qv_world *world, const qv_controls *controls, qv_error *error) {
    open_tick(world, controls, &world->scene.ticks);
    for (size_t i = 0; i < world->objects.count; i++) {
        qv_object *object = qv_object_in_turn(world, i, offsetof(qv_object, z));
        if (object->alive) {
            age(world, object);
        }
    }
    run_phase(world, QV_PHASE_THINK);
    run_phase(world, QV_PHASE_STEER);
    drift(world);
    run_kind(world, qv_world_kind(world, &qv_attach_behavior), qv_attach_drift);
    qv_bodies_move(world);
    run_kind(world, qv_world_kind(world, &qv_attach_behavior), qv_attach_behavior.tick);
    world->shortlists.count = 0;
    run_kind(world, qv_world_kind(world, &qv_projectile_behavior), qv_projectile_strike);
    run_phase(world, QV_PHASE_MOVED);
    qv_bodies_touch(world);
    qv_portals_admit(world);
    run_phase(world, QV_PHASE_REACT);
    qv_world_settle_new(world);
    return outcome(world, error);
}

// Takes in what rules have done to each object.
static void review_objects(qv_world *world) {
    float stride = longest_stride * qv_world_space(world)->tile[0];
    for (size_t i = 0; i < world->objects.count; i++) {
        qv_object *object = qv_object_in_turn(world, i, offsetof(qv_object, z));
        if (qv_object_inner(object)->doomed) {
            qv_object_destroy(world, object);
        }
        if (!object->alive) {
            continue;
        }
        qv_vec3 jump = qv_vec3_less(qv_vec3_less(object->at, object->before),
                                    qv_vec3_times(object->velocity, QV_TICK_SECONDS));
        if (fabsf(jump.x) + fabsf(jump.y) + fabsf(jump.z) > stride) {
            object->before = object->at;
            qv_camera_cut_if_following(world, object);
        }
        if (qv_animation_is_stale(object)) {
            qv_animation_choose(object);
        }
    }
}

static bool close_tick(qv_world *world, qv_error *error) {
    qv_world_settle_new(world);
    qv_camera_follow(world);
    qv_kinds_sweep(world);
    qv_objects_sweep(world);
    qv_labels_forget(world);
    world->scene_tweens.count = world->tweens_seen = 0;
    return outcome(world, error);
}

bool qv_world_end_tick(qv_world *world, qv_error *error) {
    qv_world_settle_new(world);
    review_objects(world);
    run_phase(world, QV_PHASE_LATE);
    return close_tick(world, error);
}

bool qv_world_tick(qv_world *world, const qv_controls *controls, qv_error *error) {
    bool begun = qv_world_begin_tick(world, controls, error);
    return qv_world_end_tick(world, begun ? error : nullptr) && begun;
}

bool qv_world_idle_tick(qv_world *world, qv_error *error) {
    open_tick(world, nullptr, &world->scene.idle_ticks);
    qv_object *object;
    for (size_t i = 0; (object = qv_world_next(world, &i));) {
        object->before = object->at;
        qv_tween *tween = qv_object_part(object, &qv_tween_behavior);
        if (tween && qv_tween_is_of_scene(tween)) {
            qv_tween_behavior.tick(world, object, tween);
        }
    }
    review_objects(world);
    run_kind(world, qv_world_kind(world, &qv_attach_behavior), qv_attach_behavior.tick);
    return close_tick(world, error);
}
