#include "base/hash.h"
#include "base/records.h"
#include "world/state.h"

qv_world *qv_world_create(const qv_world_desc *desc, qv_error *error) {
    qv_world *world = SDL_calloc(1, sizeof *world);
    if (!world) {
        qv_fail_memory(error);
        return nullptr;
    }
    world->desc = desc ? *desc : (qv_world_desc){};
    desc = &world->desc;
    world->desc.width = desc->width > 0 ? desc->width : 640;
    world->desc.height = desc->height > 0 ? desc->height : 360;
    world->random.state = desc->seed;
    if (!desc->names) {
        world->desc.names = world->own_names = qv_names_create(nullptr, nullptr, error);
    }
    qv_table_reset(&qv_scene_table, &world->scene, 1);
    qv_table_reset(&qv_object_table, &world->blank, 1);
    if (!world->desc.names || !qv_kinds_create(world, error) ||
        !qv_world_set_map(world, nullptr, error)) {
        qv_world_destroy(world);
        return nullptr;
    }
    return world;
}

void qv_world_destroy(qv_world *world) {
    if (!world) {
        return;
    }
    qv_kinds_destroy(world);
    qv_painter_destroy(world);
    qv_search_destroy(world->search);
    qv_index_free(&world->index);
    qv_slots_free(&world->slots);
    qv_arena_free(&world->arena);
    qv_arena_free(&world->labels.arena);
    SDL_free(world->scene_tweens.items);
    qv_names_destroy(world->own_names);
    SDL_free(world->by_slot.items);
    SDL_free(world->objects.items);
    SDL_free(world->obstacles.items);
    SDL_free(world->contacts.items);
    SDL_free(world->old_contacts.items);
    SDL_free(world->found.items);
    SDL_free(world->platforms.items);
    SDL_free(world->movers.items);
    SDL_free(world->sensors.items);
    SDL_free(world->events.items);
    SDL_free(world);
}

qv_scene *qv_world_scene(qv_world *world) {
    return &world->scene;
}

bool qv_world_set_map(qv_world *world, const qv_map *map, qv_error *error) {
    if (map && (map->grid.tile_width <= 0 || map->grid.tile_height <= 0)) {
        return qv_fail(error, "a map's tiles must have a width and a height");
    }
    world->map = map;
    for (qv_unit unit = QV_UNIT_PIXEL; unit <= QV_UNIT_TILE; unit++) {
        world->spaces[unit] = qv_space_make(map, unit, world->desc.width, world->desc.height);
    }
    return true;
}

size_t qv_world_size(const qv_world *world) {
    return world->arena.size + world->particle_room * QV_PARTICLE_BYTES;
}

qv_names *qv_world_names(const qv_world *world) {
    return world->desc.names;
}

qv_random *qv_world_random(qv_world *world) {
    return &world->random;
}

const qv_controls *qv_world_controls(const qv_world *world) {
    return &world->controls;
}

const qv_event *qv_world_events(const qv_world *world, size_t *count) {
    *count = world->events.count;
    return world->events.items;
}

void qv_world_emit(qv_world *world, qv_event event) {
    qv_world_check_memory(world, QV_PUSH(world->events, event));
}

uint64_t qv_world_hash(const qv_world *world) {
    uint64_t hash = qv_hash_word(QV_HASH_START, world->random.state);
    hash = qv_table_hash(hash, &qv_scene_table, &world->scene);
    const qv_object *object;
    for (size_t i = 0; (object = qv_world_next(world, &i));) {
        hash = qv_table_hash(hash, &qv_object_table, object);
        for (qv_part *part = qv_object_inner(object)->parts; part; part = part->next) {
            hash = qv_table_hash(hash, &part->kind->behavior->table, qv_part_record(part));
        }
    }
    return hash;
}
