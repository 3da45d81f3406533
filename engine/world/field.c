// Properties by their dotted paths.
#include "world/field.h"
#include "base/property_field.h"
#include "world/behaviors/gait.h"
#include "world/state.h"

#include <string.h>

// The behaviour that a path starts with, or nullptr.
static const qv_behavior *behavior_of(const qv_world *world, const char *path) {
    char name[64];
    size_t length = strcspn(path, ".");
    SDL_strlcpy(name, path, SDL_min(length + 1, sizeof name));
    return path[length] ? qv_world_find_behavior(world, name) : nullptr;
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
    return part ? qv_table_field(&behavior->table, part, strchr(path, '.') + 1) : (qv_field){};
}

bool qv_world_set_field(qv_world *world, qv_field field, qv_value value, qv_error *error) {
    qv_gait_notice_setting(field);
    if (value.kind == QV_VALUE_NIL) {
        qv_property_reset(field.property, field.record, qv_world_space(world)->tile[0]);
        return true;
    }
    return qv_property_set(field.property, field.record, value, world->desc.names, error);
}

static bool refuse_path(const char *path, qv_error *error) {
    return qv_fail(error, "there is no property `%s`", path);
}

static bool would_take(qv_world *world, const qv_behavior *behavior, const char *path,
                       qv_value value, qv_error *error) {
    void *record = SDL_calloc(1, SDL_max(behavior->table.size, 1));
    if (!record) {
        return qv_fail_memory(error);
    }
    qv_field field = qv_table_field(&behavior->table, record, strchr(path, '.') + 1);
    bool takes =
        field.property ? qv_world_set_field(world, field, value, error) : refuse_path(path, error);
    SDL_free(record);
    return takes;
}

bool qv_world_set(qv_world *world, qv_object *object, const char *path, qv_value value,
                  qv_error *error) {
    const qv_behavior *behavior = object ? behavior_of(world, path) : nullptr;
    // Tried on a spare record first, so that a refusal leaves no new part behind.
    if (behavior && !qv_object_part(object, behavior) &&
        (!would_take(world, behavior, path, value, error) ||
         !qv_object_add_part(world, object, behavior, error))) {
        return false;
    }
    qv_field field = qv_world_field(world, object, path);
    if (!field.property) {
        return refuse_path(path, error);
    }
    bool set = qv_world_set_field(world, field, value, error);
    if (object && field.record == object && qv_property_is_label(field.property)) {
        qv_labels_changed(world, object);
    }
    return set;
}
