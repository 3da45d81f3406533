#include "base/property_field.h"
#include "world/camera.h"
#include "world/collision/body.h"
#include "world/setting.h"
#include "world/state.h"

#include <string.h>

qv_object *qv_object_create(qv_world *world, qv_error *error) {
    if (world->live >= QV_WORLD_MAX_OBJECTS) {
        qv_fail(error, "a scene can hold at most a million objects");
        return NULL;
    }
    qv_handle handle = qv_slots_take(&world->slots);
    bool made = handle.generation && QV_RESERVE(world->objects, world->objects.count + 1);
    if (made && handle.slot == world->by_slot.count) {
        qv_inner_object *memory = QV_NEW(&world->arena, qv_inner_object, 1);
        made = memory && QV_PUSH(world->by_slot, &memory->object);
    }
    if (!made) {
        qv_slots_release(&world->slots, handle);
        qv_fail_memory(error);
        return NULL;
    }
    qv_object *object = world->by_slot.items[handle.slot];
    *qv_object_inner(object) = (qv_inner_object){.object = world->blank};
    object->handle = handle;
    qv_object_inner(object)->serial = ++world->serial;
    object->alive = true;
    world->objects.items[world->objects.count++] = object;
    world->live++;
    world->unsettled = true;
    return object;
}

qv_object *qv_object_copy(qv_world *world, const qv_object *object, qv_error *error) {
    qv_object *copy = qv_object_create(world, error);
    if (!copy) {
        return NULL;
    }
    qv_inner_object *inner = qv_object_inner(copy);
    qv_inner_object fresh = *inner;
    *inner = *qv_object_inner(object);
    inner->serial = fresh.serial;
    inner->doomed = inner->settled = false;
    inner->parts = NULL;
    copy->handle = fresh.object.handle;
    copy->alive = true;
    copy->body = NULL;
    copy->user = NULL;
    for (qv_part *part = qv_object_inner(object)->parts; part; part = part->next) {
        const qv_behavior *behavior = part->kind->behavior;
        void *record = qv_object_add_part(world, copy, behavior, error);
        if (!record) {
            qv_object_destroy(world, copy);
            return NULL;
        }
        memcpy(record, qv_part_record(part), behavior->table.size);
    }
    if (copy->body) {
        qv_body_forget(copy->body);
    }
    return copy;
}

void qv_object_destroy(qv_world *world, qv_object *object) {
    if (!object || !object->alive) {
        return;
    }
    object->alive = false;
    world->live--;
    qv_labels_leave(world, object);
    if (world->desc.destroyed) {
        world->desc.destroyed(world->desc.user, world, object);
    }
    while (qv_object_inner(object)->parts) {
        qv_part_remove(world, qv_part_record(qv_object_inner(object)->parts));
    }
}

void qv_objects_sweep(qv_world *world) {
    if (world->live == world->objects.count) {
        return;
    }
    size_t kept = 0;
    size_t settled = 0;
    for (size_t i = 0; i < world->objects.count; i++) {
        qv_object *object = world->objects.items[i];
        if (object->alive) {
            world->objects.items[kept++] = object;
            settled += i < world->settled;
        } else {
            qv_slots_release(&world->slots, object->handle);
        }
    }
    world->objects.count = kept;
    world->settled = settled;
}

qv_object *qv_world_object(const qv_world *world, qv_handle handle) {
    qv_object *object =
        qv_slots_holds(&world->slots, handle) ? world->by_slot.items[handle.slot] : NULL;
    return object && object->alive ? object : NULL;
}

qv_object *qv_world_next(const qv_world *world, size_t *cursor) {
    while (*cursor < world->objects.count) {
        qv_object *object = world->objects.items[(*cursor)++];
        if (object->alive) {
            return object;
        }
    }
    return NULL;
}

size_t qv_world_cursor_after(const qv_world *world, const qv_object *object) {
    size_t low = 0;
    for (size_t high = world->objects.count; low < high;) {
        size_t middle = low + (high - low) / 2;
        if (qv_object_inner(world->objects.items[middle])->serial <=
            qv_object_inner(object)->serial) {
            low = middle + 1;
        } else {
            high = middle;
        }
    }
    return low;
}

size_t qv_world_count(const qv_world *world) {
    return world->live;
}

void qv_object_teleport(qv_world *world, qv_object *object, qv_vec3 to) {
    object->at = to;
    qv_object_inner(object)->placed = world->scene.ticks;
    qv_object_surface(world, object);
    object->before = object->at;
    if (object->body) {
        qv_body_inner(object->body)->floor = (qv_handle){0};
        qv_body_file(world, object, (qv_vec3){0});
    }
    qv_camera_cut_if_following(world, object);
}

// The behaviour that a path starts with, or NULL.
static const qv_behavior *behavior_of(const qv_world *world, const char *path) {
    char name[64];
    size_t length = strcspn(path, ".");
    SDL_strlcpy(name, path, SDL_min(length + 1, sizeof name));
    return path[length] ? qv_world_find_behavior(world, name) : NULL;
}

qv_field qv_world_field(qv_world *world, qv_object *object, const char *path) {
    static const char scene[] = "scene.";
    bool names_scene = strncmp(path, scene, strlen(scene)) == 0;
    if (!object || names_scene) {
        return qv_table_field(&qv_scene_table, &world->scene,
                              names_scene ? path + strlen(scene) : path);
    }
    const qv_behavior *behavior = behavior_of(world, path);
    if (!behavior) {
        return qv_table_field(&qv_object_table, object, path);
    }
    void *part = qv_object_part(object, behavior);
    return part ? qv_table_field(&behavior->table, part, strchr(path, '.') + 1) : (qv_field){0};
}

bool qv_world_set_field(qv_world *world, qv_field field, qv_value value, qv_error *error) {
    if (value.kind == QV_VALUE_NIL) {
        qv_property_reset(field.property, field.record, qv_world_space(world)->tile[0]);
        return true;
    }
    return qv_property_set(field.property, field.record, value, world->desc.names, error);
}

bool qv_world_set(qv_world *world, qv_object *object, const char *path, qv_value value,
                  qv_error *error) {
    const qv_behavior *behavior = object ? behavior_of(world, path) : NULL;
    if (behavior && !qv_object_part(object, behavior) &&
        !qv_object_add_part(world, object, behavior, error)) {
        return false;
    }
    qv_field field = qv_world_field(world, object, path);
    if (!field.property) {
        return qv_fail(error, "there is no property `%s`", path);
    }
    bool set = qv_world_set_field(world, field, value, error);
    if (object && field.record == object && qv_property_is_label(field.property)) {
        qv_labels_changed(world, object);
    }
    return set;
}
