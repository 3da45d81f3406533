#include "script/load/catalog.h"

#include <SDL_stdinc.h>
#include <string.h>

const qv_node *qv_prefab_var(const qv_prefab *prefab, const char *name) {
    for (; prefab; prefab = prefab->parent) {
        const qv_node *node = qv_name_find(&prefab->vars, name);
        if (node) {
            return node;
        }
    }
    return NULL;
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
    return NULL;
}

bool qv_fail_unknown(qv_error *error, const char *what, const qv_guess *guess) {
    return guess->best ? qv_fail(error, "unknown %s \"%s\"; did you mean \"%s\"?", what,
                                 guess->word, guess->best)
                       : qv_fail(error, "unknown %s \"%s\"", what, guess->word);
}

void qv_name_table_offer(const qv_name_table *table, qv_guess *guess) {
    for (size_t i = 0; i < table->capacity; i++) {
        if (table->entries[i].name) {
            qv_guess_offer(guess, table->entries[i].name);
        }
    }
}

void qv_table_offer(const qv_table *table, qv_guess *guess) {
    for (size_t i = 0; i < table->count; i++) {
        qv_guess_offer(guess, table->properties[i].name);
    }
}

static void *find(const qv_name_table *table, const char *what, const char *name, qv_error *error) {
    void *found = qv_name_find(table, name);
    if (!found && error) {
        qv_guess guess = {.word = name};
        qv_name_table_offer(table, &guess);
        qv_fail_unknown(error, what, &guess);
    }
    return found;
}

qv_prefab *qv_catalog_prefab(const qv_catalog *catalog, const char *name, qv_error *error) {
    return find(&catalog->prefabs, "prefab", name, error);
}

qv_scene_plan *qv_catalog_scene(const qv_catalog *catalog, const char *name, qv_error *error) {
    return find(&catalog->scenes, "scene", name, error);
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
    char *part = NULL;
    for (size_t i = 0; good && i < settings->count; i++) {
        const qv_setting *setting = &settings->items[i];
        if (setting->step == QV_REMOVE_PARTS) {
            qv_remove_parts(world, object, setting->behavior);
        } else if (setting->step == QV_ADD_PART) {
            part = qv_object_add_part(world, object, setting->behavior, error);
            good = part != NULL;
        } else {
            char *record = (setting->behavior ? part : whole) + setting->group_offset;
            good = qv_property_set(setting->property, record, setting->value, qv_world_names(world),
                                   error);
        }
    }
    return good;
}
