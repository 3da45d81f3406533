#include "script/load/load.h"
#include "script/load/map_key.h"

#include <SDL_log.h>
#include <string.h>

const qv_key qv_scene_keys[] = {
    {"extends", "string", "A scene whose keys, objects and rules this one starts from."},
    {"map", "string|object", "A Tiled map, or rows of characters with a legend."},
    {"objects", "array", "The objects that it starts with."},
    {"vars", "object", "Its own variables and their first values: `scene.NAME` in rules."},
    {"remember", "boolean", "Whether it is as it was left when the player returns."},
    {"overlay", "boolean", "Whether the scene that it is pushed over shows through."},
    {}};

const qv_node *qv_scene_key(const qv_scene_plan *plan, const char *key) {
    const qv_node *own = qv_node_get(plan->prefab.node, key);
    return plan->base ? qv_merge_nodes(plan->game, qv_scene_key(plan->base, key), own) : own;
}

static qv_scene_plan *named_scene(qv_game *game, const qv_node *node) {
    const char *name = qv_node_name(node, &game->faults);
    qv_error error;
    qv_scene_plan *plan = name ? qv_catalog_scene(&game->catalog, name, &error) : nullptr;
    if (name && !plan) {
        qv_fault(&game->faults, node->place, "%s", error.message);
    }
    return plan;
}

static void read_flag(const qv_scene_plan *plan, const char *key, bool *flag) {
    const qv_node *node = qv_scene_key(plan, key);
    if (node) {
        qv_node_flag(node, flag, &plan->game->faults);
    }
}

// A map of rows takes from its base's the keys and legend entries that it lacks, but not the rows.
static const qv_node *extend_map(qv_game *game, const qv_node *base, const qv_node *own,
                                 bool is_legend) {
    static const qv_key of_rows[] = {{"rows"},      {"heights"}, {"layers"},
                                     {"elevation"}, {"name"},    {}};
    if (!base || !own || base->kind != QV_NODE_MAP || own->kind != QV_NODE_MAP) {
        return own ? own : base;
    }
    bool has_rows = !is_legend && (qv_node_get(own, "rows") || qv_node_get(own, "layers"));
    qv_node *items = QV_GAME_NEW(game, qv_node, (size_t)base->count + own->count);
    qv_node *map = QV_GAME_NEW(game, qv_node, 1);
    *map = *own;
    map->items = items;
    map->count = 0;
    qv_name_table own_keys = {};
    QV_EACH(entry, own) {
        qv_game_name(game, &own_keys, entry->key->text, entry);
        bool legend = !is_legend && qv_node_is(entry, "legend");
        items[map->count++] =
            legend ? *extend_map(game, qv_node_get(base, "legend"), entry, true) : *entry;
    }
    QV_EACH(entry, base) {
        const char *key = entry->key->text;
        bool replaced = is_legend
                            ? qv_name_find(&own_keys, key) != nullptr
                            : qv_node_get(own, key) || (has_rows && qv_keys_have(of_rows, key));
        if (!replaced) {
            items[map->count++] = *entry;
        }
    }
    return map;
}

static const qv_node *map_key(qv_game *game, const qv_scene_plan *plan) {
    return plan ? extend_map(game, map_key(game, plan->base), qv_node_get(plan->prefab.node, "map"),
                             false)
                : nullptr;
}

// A scene that others extend may have a legend for their rows, and none of its own.
static bool only_lends_legend(const qv_game *game, const qv_scene_plan *plan, const qv_node *map) {
    if (!qv_node_get(map, "legend") || qv_node_get(map, "rows") || qv_node_get(map, "layers")) {
        return false;
    }
    QV_EACH(scene, qv_game_key(game, "scenes")) {
        const qv_node *extends = qv_node_get(scene, "extends");
        if (extends && strcmp(extends->text, plan->name) == 0) {
            return true;
        }
    }
    return false;
}

// Each scene has a map of its own, since rules may change it.
static void read_map(qv_game *game, qv_scene_plan *plan) {
    const qv_node *node = map_key(game, plan);
    bool has_map = node && node->kind != QV_NODE_EMPTY && !only_lends_legend(game, plan, node);
    plan->map = has_map ? qv_load_map(game, node) : nullptr;
    plan->lacks_map = has_map && !plan->map;
    if (plan->map && *plan->map->note) {
        SDL_LogWarn(SDL_LOG_CATEGORY_APPLICATION, "%s", plan->map->note);
    }
    if (plan->map) {
        qv_read_map_objects(game, plan, node->place);
    }
}

static void read_scene(qv_game *game, qv_scene_plan *plan, const qv_node *wanted_by) {
    qv_prefab *prefab = &plan->prefab;
    if (!qv_begin_reading(game, prefab, wanted_by)) {
        return;
    }
    const qv_node *extends = qv_node_get(prefab->node, "extends");
    qv_scene_plan *base = extends ? named_scene(game, extends) : nullptr;
    if (base) {
        read_scene(game, base, extends);
    }
    if (base && base->prefab.progress == QV_READ) {
        plan->base = base;
        prefab->parent = &base->prefab;
    }
    qv_read_definition(game, prefab);
    qv_read_children(game, prefab, qv_node_get(prefab->node, "objects"));
    read_flag(plan, "remember", &plan->remember);
    read_flag(plan, "overlay", &plan->overlay);
    read_map(game, plan);
    for (size_t i = 0; qv_modules[i]; i++) {
        if (qv_modules[i]->load_scene) {
            plan->module_data[i] = qv_modules[i]->load_scene(game, plan);
        }
    }
    qv_end_reading(game, prefab);
}

void qv_name_scenes(qv_game *game) {
    const qv_node *scenes = qv_game_key(game, "scenes");
    if (!qv_node_expect_map(scenes, &game->faults)) {
        return;
    }
    QV_EACH(entry, scenes) {
        qv_scene_plan *plan = QV_GAME_NEW(game, qv_scene_plan, 1);
        plan->game = game;
        plan->name = entry->key->text;
        plan->prefab = (qv_prefab){.key = plan->name, .node = entry, .owner = QV_OWNER_SCENE};
        qv_game_name(game, &game->catalog.scenes, plan->name, plan);
        game->catalog.start = game->catalog.start ? game->catalog.start : plan;
    }
    if (!game->catalog.start) {
        qv_fault(&game->faults, (scenes ? scenes : game->root)->place,
                 "a game needs `scenes`, with at least one scene");
    }
}

void qv_read_scenes(qv_game *game) {
    qv_catalog *catalog = &game->catalog;
    const qv_node *unit = qv_game_key(game, "unit");
    if (unit) {
        qv_gather_setting(game, QV_OWNER_SCENE, unit);
        catalog->scene_defaults = qv_take_settings(game, nullptr);
    }
    const qv_node *scenes = qv_game_key(game, "scenes");
    QV_EACH(entry, catalog->scenes.count ? scenes : nullptr) {
        read_scene(game, qv_name_find(&catalog->scenes, entry->key->text), entry);
    }
    const qv_node *start = qv_game_key(game, "start");
    if (start) {
        catalog->start = named_scene(game, start);
    }
}

void qv_free_scenes(qv_catalog *catalog) {
    for (size_t i = 0; i < catalog->scenes.count; i++) {
        qv_scene_plan *plan = catalog->scenes.entries[i].value;
        qv_map_destroy(plan->map);
        qv_buffer_free(&plan->memory);
    }
}
