#include "world/behaviors/spawner.h"

#include "world/behaviors/gait.h"

#include <quarterview/world/actions.h>

qv_object *qv_world_spawn(qv_world *world, qv_asset prefab, qv_vec3 at, qv_error *error) {
    qv_object *object = nullptr;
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
        return nullptr;
    }
    const qv_object *object;
    for (size_t i = 0;
         is_new && spawner->made && spawner->prefab.name && (object = qv_world_next(world, &i));) {
        if (qv_object_matches(object, spawner->prefab.name) && !QV_PUSH(*made, object->handle)) {
            return nullptr;
        }
    }
    size_t kept = 0;
    for (size_t i = 0; i < made->count; i++) {
        made->items[kept] = made->items[i];
        kept += qv_world_object(world, made->items[i]) != nullptr;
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

// Whether the map leaves a body room at a place, and a straight way there from where it is.
static bool is_open(qv_world *world, const qv_object *object, qv_vec3 place) {
    qv_box3 here = qv_object_box(world, object);
    const float way[3] = {place.x - object->at.x, place.y - object->at.y, place.z - object->at.z};
    qv_box3 there = qv_box3_moved(qv_box3_grown(here, -qv_world_space(world)->skin), way);
    size_t first = world->obstacles.count;
    qv_gather_map(world, &there, false);
    bool is_clear = world->obstacles.count == first;
    world->obstacles.count = first;
    qv_hit hit;
    return is_clear &&
           !qv_world_trace(
               world, &(qv_ray){qv_box3_middle(&here), qv_box3_middle(&there), .map_only = true},
               &hit);
}

// Takes a new object from the spawner's place into its area. One that walls would stop gets a few
// tries at a place that is on this side of them.
static void place_child(qv_world *world, qv_object *child, qv_vec3 area) {
    const int tries = 8;
    qv_vec3 place = scatter(world, child->at, area);
    bool is_stopped = world->map && !qv_vec3_is_zero(area) &&
                      (qv_object_gait(child) || (child->body && child->body->solid));
    if (is_stopped && is_open(world, child, child->at)) {
        for (int i = 1; i <= tries && !is_open(world, child, place); i++) {
            place = i < tries ? scatter(world, child->at, area) : child->at;
        }
    }
    child->at = child->before = place;
}

static void run_spawner(qv_world *world, qv_object *object, void *part) {
    qv_spawner *spawner = part;
    float wait = spawner->made ? spawner->every : spawner->delay;
    if (!spawner->active || (spawner->total && spawner->made >= spawner->total) ||
        ++spawner->ticks < qv_ticks_in(wait)) {
        return;
    }
    spawner->ticks = 0;
    brood *made = spawner->limit ? living(world, spawner) : nullptr;
    if (!qv_world_check_memory(world, made || !spawner->limit)) {
        return;
    }
    for (int i = 0; i < spawner->count && (!spawner->total || spawner->made < spawner->total) &&
                    (!made || made->count < (size_t)spawner->limit);
         i++) {
        qv_object *child = qv_world_spawn(world, spawner->prefab, object->at, &world->error);
        if (!child) {
            qv_world_check(world, false);
            return;
        }
        place_child(world, child, spawner->area);
        spawner->made += spawner->made < QV_NO_LIMIT;
        qv_world_check_memory(world, !made || QV_PUSH(*made, child->handle));
        qv_world_report(world, QV_EVENT_SPAWN, object, child, nullptr);
    }
}

#define ROW(...) QV_ROW(qv_spawner, __VA_ARGS__)
static const qv_property spawner_rows[] = {
    ROW(prefab, ASSET, "What it makes.", .asset = "prefab"),
    ROW(every, NUMBER, "The seconds between batches.", .initial = QV_NUMBER(1), .high = QV_LONGEST),
    ROW(delay, NUMBER, "The seconds before the first.", .high = QV_LONGEST),
    ROW(count, INT, "How many in a batch.", .initial = QV_NUMBER(1), 1, QV_WORLD_MAX_OBJECTS),
    ROW(area, VECTOR,
        "The size of the box about it in which they appear. Solid ones keep to its side of the "
        "map's walls.",
        .high = QV_NO_LIMIT, .size = 3, .least = 2),
    ROW(limit, INT, "The most that are alive at once; 0 for any number.", .high = QV_NO_LIMIT),
    ROW(total, INT, "How many it makes in all; 0 for no end.", .high = QV_NO_LIMIT),
    ROW(active, FLAG, "Whether it runs.", .initial = QV_FLAG(true)),
    ROW(made, INT, "How many it has made.", QV_STATE, .high = QV_NO_LIMIT),
    ROW(ticks, INT, "The ticks since the last batch.", QV_STATE, .high = QV_NO_LIMIT),
};

const qv_behavior qv_spawner_behavior = {
    QV_TABLE("spawner", qv_spawner, spawner_rows, "Makes objects from time to time."),
    .phase = QV_PHASE_REACT, .tick = run_spawner, .release = release_brood};
