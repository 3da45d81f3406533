#include "script/load/catalog.h"
#include "world/field.h"

#include <SDL_stdinc.h>
#include <string.h>

const qv_node *qv_prefab_var(const qv_prefab *prefab, const char *name) {
    for (; prefab; prefab = prefab->parent) {
        const qv_node *node = qv_name_find(&prefab->vars, name);
        if (node) {
            return node;
        }
    }
    return nullptr;
}

int qv_prefab_state(const qv_prefab *prefab, const char *name) {
    for (int i = 0; i < prefab->state_count; i++) {
        if (strcmp(prefab->states[i].name, name) == 0) {
            return i + 1;
        }
    }
    return 0;
}

const qv_behavior *qv_catalog_behavior(const qv_catalog *catalog, const char *name) {
    for (size_t i = 0; i < catalog->behaviors.count; i++) {
        if (SDL_strcasecmp(catalog->behaviors.items[i]->table.name, name) == 0) {
            return catalog->behaviors.items[i];
        }
    }
    return nullptr;
}

void qv_table_offer(const qv_table *table, qv_guess *guess) {
    for (size_t i = 0; i < table->count; i++) {
        qv_guess_offer(guess, table->properties[i].name);
    }
}

qv_prefab *qv_catalog_prefab(const qv_catalog *catalog, const char *name, qv_error *error) {
    return qv_name_require(&catalog->prefabs, "prefab", name, error);
}

qv_scene_plan *qv_catalog_scene(const qv_catalog *catalog, const char *name, qv_error *error) {
    return qv_name_require(&catalog->scenes, "scene", name, error);
}

void qv_remove_parts(qv_world *world, qv_object *object, const qv_behavior *behavior) {
    for (void *part; (part = qv_object_part(object, behavior));) {
        qv_part_remove(world, part);
    }
}

bool qv_settings_apply(const qv_settings_list *settings, qv_world *world, qv_object *object,
                       qv_error *error) {
    if (!settings) {
        return true;
    }
    bool good = qv_settings_apply(settings->inherited, world, object, error);
    char *whole = object ? (char *)object : (char *)qv_world_scene(world);
    char *part = nullptr;
    for (size_t i = 0; good && i < settings->count; i++) {
        const qv_setting *setting = &settings->items[i];
        if (setting->step == QV_REMOVE_PARTS) {
            qv_remove_parts(world, object, setting->behavior);
        } else if (setting->step == QV_ADD_PART) {
            part = qv_object_add_part(world, object, setting->behavior, error);
            good = part != nullptr;
        } else {
            // NOLINTNEXTLINE(clang-analyzer-core.NullPointerArithm): the part was added first
            char *record = (setting->behavior ? part : whole) + setting->group_offset;
            good = qv_world_set_field(world, (qv_field){record, setting->property}, setting->value,
                                      error);
        }
    }
    return good;
}
