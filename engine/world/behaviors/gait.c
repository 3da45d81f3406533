// The walker and the platformer.
#include "world/behaviors/gait.h"

#include <math.h>
#include <string.h>

// What is left of a platformer's rise when the player lets go of the button.
constexpr float jump_cut = 0.45F;

qv_gait *qv_object_gait(const qv_object *object) {
    // Each record starts with its gait.
    qv_gait *gait = qv_object_part(object, &qv_walker_behavior);
    return gait ? gait : qv_object_part(object, &qv_platformer_behavior);
}

bool qv_object_is_player(const qv_object *object) {
    const qv_gait *gait = qv_object_gait(object);
    return gait && (gait->control == QV_CONTROL_AUTO ? qv_gait_inner(gait)->is_player
                                                     : gait->control == QV_CONTROL_PLAYER);
}

bool qv_object_ignores_player(const qv_object *object) {
    const qv_gait *gait = qv_object_gait(object);
    return gait && gait->control == QV_CONTROL_NONE;
}

static void start(qv_world *world, qv_object *object, void *part) {
    qv_gait *gait = part;
    const qv_object *followed = qv_world_resolve(world, &world->scene.camera.follow);
    qv_gait_inner(gait)->is_player = followed && qv_object_gait(followed)
                                         ? followed == object
                                         : !qv_object_part(object, &qv_patrol_behavior) &&
                                               !qv_object_part(object, &qv_chase_behavior);
    // One that was saved in mid-jump may be over the void, and keeps the place that it had.
    if (!object->body || object->body->grounded || qv_vec3_is_zero(gait->safe)) {
        gait->safe = object->at;
    }
    qv_body *body = qv_object_add_part(world, object, &qv_body_behavior, &world->error);
    if (qv_world_check(world, body != nullptr)) {
        body->falls = true;
        qv_body_inner(body)->upright = qv_part_behavior(part) == &qv_walker_behavior;
        body->solid |= qv_body_inner(body)->provisional;
        body->passes_map &= !qv_body_inner(body)->provisional;
    }
}

// A player who presses anything takes over from the navigator, unless a rule is leading.
static void listen(const qv_world *world, qv_object *object, qv_gait *gait) {
    const qv_controls *controls = &world->controls;
    qv_navigator *navigator = qv_object_part(object, &qv_navigator_behavior);
    if (navigator && navigator->going) {
        if (!qv_navigator_inner(navigator)->clicked ||
            (controls->move.x == 0 && controls->move.y == 0)) {
            return;
        }
        navigator->going = false;
    }
    gait->move = qv_space_heading(qv_world_space(world), controls->move);
    gait->jumping = controls->jump;
    qv_gait_inner(gait)->is_heard = true;
}

static qv_point gain_speed(const qv_gait *gait, qv_point now, qv_point move) {
    float pace = gait->speed / SDL_max(qv_length(move.x, move.y, 0), 1);
    qv_point wanted = {move.x * pace, move.y * pace};
    float gap = qv_length(wanted.x - now.x, wanted.y - now.y, 0);
    float most = gait->acceleration * QV_TICK_SECONDS;
    if (most == 0 || gap <= most) {
        return wanted;
    }
    return (qv_point){now.x + (wanted.x - now.x) * most / gap,
                      now.y + (wanted.y - now.y) * most / gap};
}

// Keeps the clocks for a press just before landing, and for one just after leaving a ledge.
static bool wants_jump(qv_gait *gait, const qv_body *body) {
    bool pressed = gait->jumping && !qv_gait_inner(gait)->jump_held;
    qv_gait_inner(gait)->jump_held = gait->jumping;
    qv_gait_inner(gait)->jump_wanted =
        pressed ? gait->buffer + QV_TICK_SECONDS / 2
                : SDL_max(qv_gait_inner(gait)->jump_wanted - QV_TICK_SECONDS, 0);
    qv_gait_inner(gait)->airborne =
        body->grounded ? 0 : SDL_min(qv_gait_inner(gait)->airborne + QV_TICK_SECONDS, 60);
    gait->rising &= !body->grounded;
    return qv_gait_inner(gait)->jump_wanted > 0 && gait->jump > 0;
}

static bool has_footing(const qv_gait *gait) {
    return !gait->rising && qv_gait_inner(gait)->airborne <= gait->grace + QV_TICK_SECONDS / 2;
}

// Returns the upward speed. Half a tick's gravity is added, which the first step takes away.
static float leap(qv_world *world, qv_object *object, qv_gait *gait) {
    float gravity = qv_world_gravity(world);
    qv_gait_inner(gait)->jump_wanted = 0;
    gait->rising = true;
    object->body->grounded = false;
    qv_world_report(world, QV_EVENT_JUMP, object, nullptr, nullptr);
    return sqrtf(2 * gravity * gait->jump) + gravity * QV_TICK_SECONDS / 2;
}

// Another animation is left to play through once.
static void animate(qv_object *object, const qv_gait *gait, bool moving, float upwards) {
    static const char *const names[] = {"idle", "walk", "jump", "fall"};
    bool is_free =
        !object->animation || (qv_object_inner(object)->playing.name == object->animation &&
                               object->animation_time >= qv_object_inner(object)->playing.seconds);
    for (size_t i = 0; !is_free && i < QV_COUNT(names); i++) {
        is_free = strcmp(object->animation, names[i]) == 0;
    }
    bool in_air = gait->rising || qv_gait_inner(gait)->airborne > 0.1F;
    if (gait->animate && is_free) {
        object->animation = names[in_air ? 2 + (upwards <= 0) : moving];
    }
}

static void note_safe_place(qv_world *world, const qv_object *object, qv_gait *gait) {
    const qv_body *body = object->body;
    const int every = 15; // ticks
    if (!body->grounded || qv_body_inner(body)->floor.generation ||
        world->scene.ticks % every != 0) {
        return;
    }
    // Its middle, and not only its edge, must be over the ground.
    qv_box3 box = qv_body_box(body, object->at);
    qv_box3 middle = qv_box3_around(qv_box3_middle(&box));
    bool sideways = qv_body_is_sideways(world, body);
    float reach = sideways ? body->size.y : body->size.z;
    middle = qv_box3_swept(middle, qv_out_of_frame((qv_vec3){0, 0, -reach}, sideways));
    if (qv_world_holds_solid(world, &middle, sideways, qv_body_entry(world, body))) {
        gait->safe = object->at;
    }
}

static bool prepare(qv_world *world, qv_object *object, qv_gait *gait) {
    if (!object->body) {
        return false;
    }
    qv_body_inner(object->body)->step = gait->step;
    if (qv_object_is_player(object)) {
        listen(world, object, gait);
    }
    note_safe_place(world, object, gait);
    return true;
}

static void walk(qv_world *world, qv_object *object, void *part) {
    qv_walker *walker = part;
    qv_gait *gait = &walker->gait;
    if (object->body) {
        qv_body_inner(object->body)->keeps_to_ground = !walker->leaves_ground;
    }
    if (!prepare(world, object, gait)) {
        return;
    }
    qv_point speed =
        gain_speed(gait, (qv_point){object->velocity.x, object->velocity.y}, gait->move);
    object->velocity.x = speed.x;
    object->velocity.y = speed.y;
    if (wants_jump(gait, object->body) && has_footing(gait)) {
        object->velocity.z = leap(world, object, gait);
    }
    qv_object_face(world, object, gait->move);
    animate(object, gait, speed.x != 0 || speed.y != 0, object->velocity.z);
}

static void jump_or_drop(qv_world *world, qv_object *object, qv_platformer *platformer) {
    qv_gait *gait = &platformer->gait;
    bool let_go = qv_gait_inner(gait)->jump_held && !gait->jumping;
    bool wanted = wants_jump(gait, object->body);
    platformer->air_jumps_used *= !object->body->grounded;
    qv_body_inner(object->body)->dropping = wanted && object->body->grounded && gait->move.y > 0.5F;
    if (qv_body_inner(object->body)->dropping) {
        qv_gait_inner(gait)->jump_wanted = 0;
        // A ledge that is sinking would otherwise get back under it.
        const qv_object *ledge = qv_world_object(world, qv_body_inner(object->body)->floor);
        const qv_entry *entry = ledge ? qv_body_entry(world, ledge->body) : nullptr;
        object->velocity.y = entry ? SDL_max(entry->moved.y, 0) * QV_TICKS_PER_SECOND : 0;
    } else if (wanted &&
               (has_footing(gait) || platformer->air_jumps_used < platformer->air_jumps)) {
        platformer->air_jumps_used += !has_footing(gait);
        object->velocity.y = -leap(world, object, gait);
    } else if (let_go && gait->rising && object->velocity.y < 0 && qv_object_is_player(object)) {
        object->velocity.y *= jump_cut;
    }
}

static void run(qv_world *world, qv_object *object, void *part) {
    qv_platformer *platformer = part;
    qv_gait *gait = &platformer->gait;
    if (!prepare(world, object, gait)) {
        return;
    }
    qv_point move = {gait->move.x, 0};
    object->velocity.x = gain_speed(gait, (qv_point){object->velocity.x, 0}, move).x;
    jump_or_drop(world, object, platformer);
    float pull = qv_world_gravity(world) * QV_TICK_SECONDS;
    object->velocity.y = SDL_min(object->velocity.y, platformer->max_fall - pull);
    qv_object_face(world, object, move);
    animate(object, gait, object->velocity.x != 0, -object->velocity.y);
}

static const char *const controls[] = {"auto", "player", "none", nullptr};

#define ROW(...) QV_ROW(qv_gait, __VA_ARGS__)
#define GAIT_ROWS(top_speed, gain, height, rise)                                                   \
    ROW(speed, NUMBER, "Units a second.", QV_IN_TILES, QV_NUMBER(top_speed), .high = QV_NO_LIMIT), \
        ROW(acceleration, NUMBER, "Speed gained or lost each second; 0 for at once.", QV_IN_TILES, \
            QV_NUMBER(gain), .high = QV_NO_LIMIT),                                                 \
        ROW(jump, NUMBER, "How high it jumps.", QV_IN_TILES, QV_NUMBER(height),                    \
            .high = QV_NO_LIMIT),                                                                  \
        ROW(step, NUMBER, "The rise that it walks up without jumping.", QV_IN_TILES,               \
            QV_NUMBER(rise), .high = QV_NO_LIMIT),                                                 \
        ROW(grace, NUMBER, "The seconds after a ledge in which it can still jump.",                \
            .initial = QV_NUMBER(0.1), .high = 10),                                                \
        ROW(buffer, NUMBER, "The seconds before landing in which a press of jump counts.",         \
            .initial = QV_NUMBER(0.1), .high = 10),                                                \
        ROW(control, CHOICE,                                                                       \
            "Who steers. With auto, the player steers the one that the camera follows or, if it "  \
            "follows none, all that neither patrol nor chase.",                                    \
            .choices = controls),                                                                  \
        ROW(animate, FLAG, "Plays `idle`, `walk`, `jump` and `fall`.", .initial = QV_FLAG(true)),  \
        ROW(move, VECTOR, "Where it wants to go, along x and y, at most 1 long.", .size = 2),      \
        ROW(safe, VECTOR, "Where it returns to after falling out of the world.", QV_STATE,         \
            .size = 3),                                                                            \
        ROW(jumping, FLAG, "Whether its jump button is down.", QV_STATE),                          \
        ROW(rising, FLAG, "Whether it has jumped and not yet landed.", QV_STATE)

static const qv_property walker_rows[] = {
    GAIT_ROWS(4, 0, 0, 0.5),
    QV_ROW(qv_walker, leaves_ground, FLAG,
           "Walks off the edge where an isometric map has no tile."),
};

static const qv_property platformer_rows[] = {
    GAIT_ROWS(6, 60, 3.2, 0.25),
    QV_ROW(qv_platformer, max_fall, NUMBER, "The fastest that it falls.", QV_IN_TILES,
           QV_NUMBER(20), .high = QV_NO_LIMIT),
    QV_ROW(qv_platformer, air_jumps, INT, "Further jumps before it lands.", .high = QV_NO_LIMIT),
    QV_ROW(qv_platformer, air_jumps_used, INT, "How many it has made.", QV_STATE,
           .high = QV_NO_LIMIT),
};

static bool is_among(const qv_property *property, const qv_property *rows, size_t count) {
    return (uintptr_t)property - (uintptr_t)rows < count * sizeof *rows;
}

bool qv_is_gait_property(const qv_property *property) {
    return is_among(property, walker_rows, QV_COUNT(walker_rows)) ||
           is_among(property, platformer_rows, QV_COUNT(platformer_rows));
}

void qv_gait_notice_setting(qv_field field) {
    if (!qv_is_gait_property(field.property)) {
        return;
    }
    qv_gait *gait = field.record;
    if (field.property->offset == offsetof(qv_gait, move)) {
        qv_gait_inner(gait)->is_heard = false;
    } else if (field.property->offset == offsetof(qv_gait, control) &&
               qv_gait_inner(gait)->is_heard) {
        gait->move = (qv_point){};
    }
}

const qv_behavior qv_walker_behavior = {
    QV_TABLE("walker", qv_inner_gait, walker_rows, "Walks in eight directions, and jumps upwards."),
    .phase = QV_PHASE_STEER, .start = start, .tick = walk};

const qv_behavior qv_platformer_behavior = {
    QV_TABLE("platformer", qv_inner_gait, platformer_rows, "Runs and jumps, seen from the side."),
    .phase = QV_PHASE_STEER, .start = start, .tick = run};
