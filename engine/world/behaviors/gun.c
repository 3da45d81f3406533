#include "world/animation.h"
#include "world/behaviors/gait.h"
#include "world/behaviors/spawner.h"
#include "world/collision/body.h"

#include <math.h>
#include <quarterview/base/maths.h>
#include <quarterview/world/actions.h>

static float aim_of(qv_world *world, const qv_object *object, qv_gun *gun, qv_vec3 muzzle) {
    const qv_object *target = qv_world_resolve(world, &gun->aim);
    if (target) {
        return qv_degrees((qv_point){target->at.x - muzzle.x, target->at.y - muzzle.y});
    }
    // In a side view, one who has not yet turned faces right.
    bool unturned =
        object->facing == QV_FACING_S && qv_object_part(object, &qv_platformer_behavior);
    return gun->facing && !unturned ? qv_degrees(qv_object_heading(world, object)) : 0;
}

bool qv_object_fire(qv_world *world, qv_object *object, qv_error *error) {
    qv_gun *gun = qv_object_part(object, &qv_gun_behavior);
    if (!gun) {
        return qv_fail(error, "the object has no `gun` to fire");
    }
    qv_vec3 muzzle = qv_vec3_add(object->at, gun->offset);
    if (gun->facing && !qv_world_space(world)->isometric &&
        qv_object_heading(world, object).x < -0.1F) {
        muzzle.x = object->at.x - gun->offset.x;
    }
    // A full circle has as many gaps as shots; an arc has one fewer.
    float gaps = (float)(gun->spread >= 360 ? gun->count : gun->count - 1);
    float gap = gaps > 0 ? gun->spread / gaps : 0;
    float first = aim_of(world, object, gun, muzzle) + gun->direction -
                  (gun->spread >= 360 ? 0 : gap * gaps / 2);
    for (int i = 0; i < gun->count; i++) {
        qv_object *bullet = qv_world_spawn(world, gun->prefab, muzzle, error);
        qv_projectile *shot =
            bullet ? qv_object_add_part(world, bullet, &qv_projectile_behavior, error) : nullptr;
        if (!shot) {
            return false;
        }
        shot->direction = first + gap * (float)i;
        shot->direction += qv_random_range(&world->random, -gun->jitter, gun->jitter);
        shot->speed = gun->speed > 0 ? gun->speed : shot->speed;
        shot->owner = (qv_reference){nullptr, object->handle};
        bullet->angle = shot->rotate ? shot->direction : bullet->angle;
        if (i == 0) {
            qv_world_report(world, QV_EVENT_SPAWN, object, bullet, nullptr);
        }
    }
    gun->direction = fmodf(gun->direction + gun->spin, 360);
    return true;
}

static void run_gun(qv_world *world, qv_object *object, void *part) {
    qv_gun *gun = part;
    gun->cooldown -= gun->cooldown > 0;
    bool pulled = gun->trigger == QV_TRIGGER_AUTO ||
                  (gun->trigger == QV_TRIGGER_PLAYER && world->controls.fire &&
                   !qv_object_ignores_player(object));
    if (pulled && !gun->cooldown) {
        gun->cooldown = qv_ticks_in(gun->every);
        qv_world_check(world, qv_object_fire(world, object, &world->error));
    }
}

static const char *const triggers[] = {"auto", "player", "none", nullptr};

#define ROW(...) QV_ROW(qv_gun, __VA_ARGS__)
static const qv_property gun_rows[] = {
    ROW(prefab, ASSET, "What it fires, which becomes a projectile.", .asset = "prefab"),
    ROW(trigger, CHOICE, "It fires all the time, while the player holds `fire`, or when told to.",
        .choices = triggers),
    ROW(every, NUMBER, "The seconds between volleys.", .initial = QV_NUMBER(0.5),
        .high = QV_LONGEST),
    ROW(count, INT, "The shots in a volley.", .initial = QV_NUMBER(1), 1, QV_WORLD_MAX_OBJECTS),
    ROW(spread, NUMBER, "The degrees that a volley covers; 360 is a ring.", .high = 360),
    ROW(speed, NUMBER, "Units a second; 0 for the projectile's own.", .high = QV_NO_LIMIT),
    ROW(direction, NUMBER, "Degrees clockwise from the x axis, or from its aim or facing."),
    ROW(spin, NUMBER, "The degrees added to `direction` after each volley, for spirals."),
    ROW(jitter, NUMBER, "The most degrees by which a shot strays.", .high = 180),
    ROW(aim, OBJECT, "What it fires at."),
    ROW(facing, FLAG, "Fires the way that the object faces."),
    ROW(offset, VECTOR,
        "Where shots start, from the object's place. With `facing` on a flat map, it is mirrored "
        "for the left.",
        .size = 3, .least = 2),
    ROW(cooldown, INT, "The ticks until it can fire again.", .high = QV_NO_LIMIT),
};

const qv_behavior qv_gun_behavior = {
    QV_TABLE("gun", qv_gun, gun_rows, "Fires projectiles: singly, or in fans, rings and spirals."),
    .phase = QV_PHASE_REACT, .tick = run_gun};
