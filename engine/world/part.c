#include "base/records.h"
#include "world/state.h"

#include <quarterview/world/actions.h>
#include <quarterview/world/looks.h>
#include <quarterview/world/movers.h>
#include <string.h>

// An object's parts are a list, which is searched from its start.
constexpr int MOST_IN_OBJECT = 1000;
constexpr int MOST_IN_WORLD = 4000000;

// Within a phase they run in this order.
static const qv_behavior *const built_in[] = {
    &qv_body_behavior,       &qv_timer_behavior,   &qv_tween_behavior,   &qv_navigator_behavior,
    &qv_chase_behavior,      &qv_patrol_behavior,  &qv_walker_behavior,  &qv_platformer_behavior,
    &qv_projectile_behavior, &qv_portal_behavior,  &qv_spawner_behavior, &qv_gun_behavior,
    &qv_attach_behavior,     &qv_emitter_behavior, &qv_trail_behavior,   &qv_lamp_behavior,
    &qv_shape_behavior,      &qv_palette_behavior};

bool qv_kinds_create(qv_world *world, qv_error *error) {
    size_t count = QV_COUNT(built_in) + world->desc.behavior_count;
    world->kinds = SDL_calloc(count, sizeof *world->kinds);
    if (!world->kinds) {
        return qv_fail_memory(error);
    }
    for (size_t i = 0; i < count; i++) {
        const qv_behavior *behavior =
            i < QV_COUNT(built_in) ? built_in[i] : world->desc.behaviors[i - QV_COUNT(built_in)];
        const char *name = behavior->table.name;
        if (qv_world_find_behavior(world, name) || qv_table_find(&qv_object_table, name)) {
            return qv_fail(error, "a behaviour cannot be called `%s`: that name is taken", name);
        }
        world->kinds[world->kind_count++].behavior = behavior;
    }
    return true;
}

static void release(qv_part *part) {
    if (part->memory && part->kind->behavior->release) {
        part->kind->behavior->release(part->memory);
    }
    part->memory = nullptr;
}

void qv_kinds_destroy(qv_world *world) {
    for (size_t i = 0; i < world->kind_count; i++) {
        qv_kind *kind = &world->kinds[i];
        for (size_t at = 0; at < kind->parts.count; at++) {
            release(kind->parts.items[at]);
        }
        SDL_free(kind->parts.items);
    }
    SDL_free(world->kinds);
}

static void sweep(qv_kind *kind) {
    size_t kept = 0;
    size_t started = 0;
    for (size_t i = 0; i < kind->parts.count; i++) {
        qv_part *part = kind->parts.items[i];
        if (part->object) {
            kind->parts.items[kept++] = part;
            started += i < kind->started;
        } else {
            release(part);
            part->next = kind->spare;
            kind->spare = part;
        }
    }
    kind->parts.count = kept;
    kind->started = started;
    kind->has_removed = false;
}

void qv_kinds_sweep(qv_world *world) {
    for (size_t i = 0; i < world->kind_count; i++) {
        if (world->kinds[i].has_removed) {
            sweep(&world->kinds[i]);
        }
    }
}

const qv_behavior *qv_world_behavior(const qv_world *world, size_t index) {
    if (world) {
        return index < world->kind_count ? world->kinds[index].behavior : nullptr;
    }
    return index < QV_COUNT(built_in) ? built_in[index] : nullptr;
}

const qv_behavior *qv_world_find_behavior(const qv_world *world, const char *name) {
    const qv_behavior *behavior;
    for (size_t i = 0; (behavior = qv_world_behavior(world, i)); i++) {
        if (behavior->table.name[0] == name[0] && strcmp(behavior->table.name, name) == 0) {
            break;
        }
    }
    return behavior;
}

qv_kind *qv_world_kind(const qv_world *world, const qv_behavior *behavior) {
    for (size_t i = 0; i < world->kind_count; i++) {
        if (world->kinds[i].behavior == behavior) {
            return &world->kinds[i];
        }
    }
    return nullptr;
}

static qv_part *new_part(qv_world *world, qv_kind *kind) {
    if (!QV_RESERVE(kind->parts, kind->parts.count + 1)) {
        return nullptr;
    }
    qv_part *part = kind->spare;
    if (part) {
        kind->spare = part->next;
    } else {
        part = qv_arena_alloc(&world->arena, 1, sizeof *part + kind->behavior->table.size);
    }
    if (part) {
        kind->parts.items[kind->parts.count++] = part;
    }
    return part;
}

void *qv_object_add_part(qv_world *world, qv_object *object, const qv_behavior *behavior,
                         qv_error *error) {
    void *record = behavior->many ? nullptr : qv_object_part(object, behavior);
    if (record) {
        return record;
    }
    qv_kind *kind = qv_world_kind(world, behavior);
    if (!kind || !object->alive) {
        qv_fail(error, "cannot add `%s`: %s", behavior->table.name,
                object->alive ? "the world was not made with it" : "the object is destroyed");
        return nullptr;
    }
    qv_part **end = &qv_object_inner(object)->parts;
    int count = 0;
    for (; *end; end = &(*end)->next) {
        count++;
    }
    if (count == MOST_IN_OBJECT || world->part_count == MOST_IN_WORLD) {
        qv_fail(error, "cannot add `%s`: %s", behavior->table.name,
                count == MOST_IN_OBJECT ? "an object can have at most 1,000 behaviours"
                                        : "a scene can have at most four million behaviours");
        return nullptr;
    }
    qv_part *part = new_part(world, kind);
    if (!part) {
        qv_fail_memory(error);
        return nullptr;
    }
    world->part_count++;
    *part = (qv_part){.object = object, .kind = kind};
    *end = part;
    record = qv_part_record(part);
    qv_table_reset(&behavior->table, record, qv_world_space(world)->tile[0]);
    object->body = behavior == &qv_body_behavior ? record : object->body;
    qv_object_inner(object)->attached |= behavior == &qv_attach_behavior;
    qv_object_inner(object)->decorated |= behavior->draw || behavior == &qv_palette_behavior;
    qv_object_inner(object)->radiates |= behavior->draw && behavior != &qv_shape_behavior;
    world->unsettled = true;
    return record;
}

void *qv_object_part(const qv_object *object, const qv_behavior *behavior) {
    for (qv_part *part = qv_object_inner(object)->parts; part; part = part->next) {
        if (part->kind->behavior == behavior) {
            return qv_part_record(part);
        }
    }
    return nullptr;
}

void *qv_object_next_part(const qv_object *object, const void *part) {
    qv_part *next = part ? qv_record_part(part)->next : qv_object_inner(object)->parts;
    return next ? qv_part_record(next) : nullptr;
}

// The part keeps its `next` until the sweep, so a loop over an object's parts may remove them.
void qv_part_remove(qv_world *world, void *part) {
    qv_part *header = part ? qv_record_part(part) : nullptr;
    qv_object *object = header ? header->object : nullptr;
    if (!object) {
        return;
    }
    if (part == object->body) {
        qv_index_remove(&world->index, &qv_body_inner(object->body)->entry);
        object->body = nullptr;
    }
    qv_part **link = &qv_object_inner(object)->parts;
    while (*link != header) {
        link = &(*link)->next;
    }
    *link = header->next;
    header->object = nullptr;
    world->part_count--;
    header->kind->has_removed = true;
}

const qv_behavior *qv_part_behavior(const void *part) {
    return qv_record_part(part)->kind->behavior;
}

void **qv_part_memory(const void *part) {
    return &qv_record_part(part)->memory;
}
