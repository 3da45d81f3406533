#include "world/camera.h"
#include "world/collision/body.h"
#include "world/state.h"

#include <string.h>

qv_object *qv_object_create(qv_world *world, qv_error *error) {
    if (world->live >= QV_WORLD_MAX_OBJECTS) {
        qv_fail(error, "a scene can hold at most a million objects");
        return nullptr;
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
        return nullptr;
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
        return nullptr;
    }
    qv_inner_object *inner = qv_object_inner(copy);
    qv_inner_object fresh = *inner;
    *inner = *qv_object_inner(object);
    inner->serial = fresh.serial;
    inner->doomed = inner->settled = false;
    inner->parts = nullptr;
    copy->handle = fresh.object.handle;
    copy->alive = true;
    copy->body = nullptr;
    copy->user = nullptr;
    for (qv_part *part = qv_object_inner(object)->parts; part; part = part->next) {
        const qv_behavior *behavior = part->kind->behavior;
        void *record = qv_object_add_part(world, copy, behavior, error);
        if (!record) {
            qv_object_destroy(world, copy);
            return nullptr;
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
        qv_slots_holds(&world->slots, handle) ? world->by_slot.items[handle.slot] : nullptr;
    return object && object->alive ? object : nullptr;
}

qv_object *qv_world_next(const qv_world *world, size_t *cursor) {
    while (*cursor < world->objects.count) {
        qv_object *object = world->objects.items[(*cursor)++];
        if (object->alive) {
            return object;
        }
    }
    return nullptr;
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
        qv_body_inner(object->body)->floor = (qv_handle){};
        qv_body_file(world, object, (qv_vec3){});
    }
    qv_camera_cut_if_following(world, object);
}
