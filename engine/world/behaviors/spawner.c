// The spawner and the gun, which both make objects of a prefab.
#include "world/animation.h"
#include "world/collision/body.h"

#include <math.h>
#include <quarterview/base/maths.h>
#include <quarterview/world/actions.h>

// The prefab's data is the program's. Without a `spawn` function, it is an object to copy.
static qv_object *spawn(qv_world *world, qv_asset prefab, qv_vec3 at, qv_error *error) {
    qv_object *object = NULL;
    if (world->desc.spawn && (prefab.name || prefab.data)) {
        object = world->desc.spawn(world->desc.user, world, prefab, error);
    } else if (prefab.data) {
        object = qv_object_copy(world, prefab.data, error);
    } else {
        qv_fail(error, "a spawner or a gun needs a `prefab`");
    }
    if (object) {
        object->at = object->before = at;
    }
    return object;
}

typedef QV_ARRAY(qv_handle) brood;

static void release_brood(void *memory) {
    SDL_free(((brood *)memory)->items);
    SDL_free(memory);
}

// Those of its objects that are still alive. After a load, it takes all of its prefab for its own.
static brood *living(qv_world *world, const qv_spawner *spawner) {
    void **memory = qv_part_memory(spawner);
    bool is_new = !*memory;
    brood *made = *memory = is_new ? SDL_calloc(1, sizeof *made) : *memory;
    if (!made) {
        return NULL;
    }
    const qv_object *object;
    for (size_t i = 0;
         is_new && spawner->made && spawner->prefab.name && (object = qv_world_next(world, &i));) {
        if (qv_object_matches(object, spawner->prefab.name) && !QV_PUSH(*made, object->handle)) {
            return NULL;
        }
    }
    size_t kept = 0;
    for (size_t i = 0; i < made->count; i++) {
        made->items[kept] = made->items[i];
        kept += qv_world_object(world, made->items[i]) != NULL;
    }
    made->count = kept;
    return made;
}

static qv_vec3 scatter(qv_world *world, qv_vec3 at, qv_vec3 area) {
    at.x += qv_random_range(&world->random, -0.5F, 0.5F) * area.x;
    at.y += qv_random_range(&world->random, -0.5F, 0.5F) * area.y;
    at.z += qv_random_range(&world->random, 0, 1) * area.z;
    return at;
}

static void run_spawner(qv_world *world, qv_object *object, void *part) {
    qv_spawner *spawner = part;
    float wait = spawner->made ? spawner->every : spawner->delay;
    if (!spawner->active || (spawner->total && spawner->made >= spawner->total) ||
        ++spawner->ticks < qv_ticks_in(wait)) {
        return;
    }
    spawner->ticks = 0;
    brood *made = spawner->limit ? living(world, spawner) : NULL;
    if (!qv_world_check_memory(world, made || !spawner->limit)) {
        return;
    }
    for (int i = 0; i < spawner->count && (!spawner->total || spawner->made < spawner->total) &&
                    (!made || made->count < (size_t)spawner->limit);
         i++) {
        qv_vec3 at = scatter(world, object->at, spawner->area);
        qv_object *child = spawn(world, spawner->prefab, at, &world->error);
        if (!child) {
            qv_world_check(world, false);
            return;
        }
        spawner->made += spawner->made < INT32_MAX;
        qv_world_check_memory(world, !made || QV_PUSH(*made, child->handle));
        qv_world_report(world, QV_EVENT_SPAWN, object, child, NULL);
    }
}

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
    // A full circle has as many gaps as shots; an arc has one fewer.
    float gaps = (float)(gun->spread >= 360 ? gun->count : gun->count - 1);
    float gap = gaps > 0 ? gun->spread / gaps : 0;
    float first = aim_of(world, object, gun, muzzle) + gun->direction -
                  (gun->spread >= 360 ? 0 : gap * gaps / 2);
    for (int i = 0; i < gun->count; i++) {
        qv_object *bullet = spawn(world, gun->prefab, muzzle, error);
        qv_projectile *shot =
            bullet ? qv_object_add_part(world, bullet, &qv_projectile_behavior, error) : NULL;
        if (!shot) {
            return false;
        }
        shot->direction = first + gap * (float)i;
        shot->direction += qv_random_range(&world->random, -gun->jitter, gun->jitter);
        shot->speed = gun->speed > 0 ? gun->speed : shot->speed;
        shot->owner = (qv_reference){NULL, object->handle};
        bullet->angle = shot->rotate ? shot->direction : bullet->angle;
        if (i == 0) {
            qv_world_report(world, QV_EVENT_SPAWN, object, bullet, NULL);
        }
    }
    gun->direction = fmodf(gun->direction + gun->spin, 360);
    return true;
}

static void run_gun(qv_world *world, qv_object *object, void *part) {
    qv_gun *gun = part;
    gun->cooldown -= gun->cooldown > 0;
    bool pulled = gun->trigger == QV_TRIGGER_AUTO ||
                  (gun->trigger == QV_TRIGGER_PLAYER && world->controls.fire);
    if (pulled && !gun->cooldown) {
        gun->cooldown = qv_ticks_in(gun->every);
        qv_world_check(world, qv_object_fire(world, object, &world->error));
    }
}

#define ROW(...) QV_ROW(qv_spawner, __VA_ARGS__)
static const qv_property spawner_rows[] = {
    ROW(prefab, ASSET, "What it makes.", .asset = "prefab"),
    ROW(every, NUMBER, "The seconds between batches.", .initial = QV_NUMBER(1), .high = QV_LONGEST),
    ROW(delay, NUMBER, "The seconds before the first.", .high = QV_LONGEST),
    ROW(count, INT, "How many in a batch.", .initial = QV_NUMBER(1), 1, QV_WORLD_MAX_OBJECTS),
    ROW(area, VECTOR, "The size of the box about it in which they appear.", .high = QV_NO_LIMIT,
        .size = 3, .least = 2),
    ROW(limit, INT, "The most that are alive at once; 0 for any number.", .high = QV_NO_LIMIT),
    ROW(total, INT, "How many it makes in all; 0 for no end.", .high = QV_NO_LIMIT),
    ROW(active, FLAG, "Whether it runs.", .initial = QV_FLAG(true)),
    ROW(made, INT, "How many it has made.", QV_STATE, .high = INT32_MAX),
    ROW(ticks, INT, "The ticks since the last batch.", QV_STATE, .high = QV_NO_LIMIT),
};
#undef ROW

static const char *const triggers[] = {"auto", "player", "none", NULL};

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
    ROW(offset, VECTOR, "Where shots start, from the object's place.", .size = 3, .least = 2),
    ROW(cooldown, INT, "The ticks until it can fire again.", .high = QV_NO_LIMIT),
};

const qv_behavior qv_spawner_behavior = {
    QV_TABLE("spawner", qv_spawner, spawner_rows, "Makes objects from time to time."),
    .phase = QV_PHASE_REACT, .tick = run_spawner, .release = release_brood};

const qv_behavior qv_gun_behavior = {
    QV_TABLE("gun", qv_gun, gun_rows, "Fires projectiles: singly, or in fans, rings and spirals."),
    .phase = QV_PHASE_REACT, .tick = run_gun};
