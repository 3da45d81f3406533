// `qv check`: loads a game, and then builds each scene to find what loading alone cannot.
#include "app/session.h"
#include "script/load/load.h"
#include "script/run/stage.h"
#include "world/animation.h"

#include <quarterview/world/actions.h>

static void note_entrances(qv_game *game, qv_name_table *entrances, qv_prefab_list objects) {
    for (size_t i = 0; i < objects.count; i++) {
        const qv_prefab *placed = objects.items[i];
        if (placed->object_name) {
            qv_game_name(game, entrances, placed->object_name, placed);
        }
        for (int tag = 0; tag < placed->tags.count; tag++) {
            qv_game_name(game, entrances, placed->tags.items[tag].text, placed);
        }
        for (int kind = 0; kind < placed->kinds.count; kind++) {
            qv_game_name(game, entrances, placed->kinds.items[kind].text, placed);
        }
    }
}

// Where the prefab, or the nearest that it extends, names its portal's entrance.
static qv_place entrance_place(const qv_prefab *prefab) {
    for (const qv_prefab *from = prefab; from; from = from->parent) {
        const qv_node *entrance = qv_node_get(qv_node_get(from->node, "portal"), "entrance");
        if (entrance) {
            return entrance->place;
        }
    }
    return prefab->node->place;
}

static void check_portal(qv_game *game, qv_scene_plan *plan, const qv_prefab *prefab,
                         const qv_object *object) {
    const qv_portal *portal = qv_object_part(object, &qv_portal_behavior);
    if (!portal || !portal->entrance) {
        return;
    }
    qv_scene_plan *to = portal->to.data ? (qv_scene_plan *)portal->to.data : plan;
    if (to->lacks_map) {
        return;
    }
    if (to->entrances.count == 0) {
        note_entrances(game, &to->entrances, to->map_objects);
        note_entrances(game, &to->entrances, to->prefab.children);
    }
    if (!qv_name_find(&to->entrances, portal->entrance)) {
        qv_guess guess = {.word = portal->entrance};
        qv_name_table_offer(&to->entrances, &guess);
        qv_fault(&game->faults, entrance_place(prefab),
                 "the scene \"%s\" has no object named \"%s\" to be the entrance", to->name,
                 portal->entrance);
        qv_fault_guess(&game->faults, &guess);
    }
}

static void check_animation(qv_game *game, const qv_prefab *prefab, const qv_object *object) {
    const qv_sheet *sheet = object->sprite.data;
    const qv_node *given = qv_node_get(prefab->node, "animation");
    if (!sheet || !object->animation || !given || qv_animation_is_in(sheet, object->animation)) {
        return;
    }
    qv_guess guess = {.word = object->animation};
    for (int i = 0; i < qv_sheet_animation_count(sheet); i++) {
        qv_guess_offer(&guess, qv_sheet_get_animation(sheet, i)->name);
    }
    qv_fault(&game->faults, given->place, "%s has no animation \"%s\"", object->sprite.name,
             object->animation);
    qv_fault_guess(&game->faults, &guess);
}

// The names that a prefab gives its behaviours to chase, aim at and so on.
static void check_references(qv_game *game, const qv_prefab *prefab, const qv_object *object) {
    for (void *part = nullptr; (part = qv_object_next_part(object, part));) {
        const qv_table *table = &qv_part_behavior(part)->table;
        const qv_node *keys = qv_node_get(prefab->node, table->name);
        for (size_t i = 0; keys && i < table->count; i++) {
            const qv_node *given = table->properties[i].type == QV_TYPE_OBJECT
                                       ? qv_node_get(keys, table->properties[i].name)
                                       : nullptr;
            if (given && given->kind == QV_NODE_SCALAR) {
                qv_check_label(game, given->text, given->place);
            }
        }
    }
}

static void check_objects(qv_game *game, qv_scene_plan *plan, qv_prefab_list list, bool placed) {
    for (size_t i = 0; i < list.count && !qv_faults_full(&game->faults); i++) {
        const qv_prefab *prefab = list.items[i];
        qv_error error;
        qv_object *object = qv_make_object(game, game->play.unchanged, prefab, &error);
        if (!object) {
            qv_fault(&game->faults, prefab->node->place, "%s", error.message);
            return;
        }
        check_animation(game, prefab, object);
        check_references(game, prefab, object);
        if (placed) {
            check_portal(game, plan, prefab, object);
        }
    }
}

static void check_follow(qv_game *game, const qv_scene_plan *plan) {
    const qv_node *follow = qv_node_get(qv_node_get(plan->prefab.node, "camera"), "follow");
    if (follow && follow->kind == QV_NODE_SCALAR) {
        qv_check_label(game, follow->text, follow->place);
    }
}

static void check_scene(qv_game *game, qv_scene_plan *plan) {
    qv_error error;
    qv_world_destroy(game->play.unchanged);
    game->play.unchanged = qv_make_world(game, plan, 0, nullptr, &error);
    if (!game->play.unchanged) {
        qv_fault(&game->faults, plan->prefab.node->place, "%s", error.message);
        return;
    }
    check_follow(game, plan);
    check_objects(game, plan, plan->map_objects, true);
    check_objects(game, plan, plan->prefab.children, true);
    QV_EACH(entry, plan == game->catalog.start && game->catalog.prefabs.count
                       ? qv_game_key(game, "prefabs")
                       : nullptr) {
        qv_prefab *prefab = qv_catalog_prefab(&game->catalog, entry->key->text, nullptr);
        check_objects(game, plan, (qv_prefab_list){&prefab, 1}, false);
    }
}

static void check_scenes(qv_game *game, void *) {
    QV_EACH(entry, game->catalog.whole && game->catalog.scenes.count ? qv_game_key(game, "scenes")
                                                                     : nullptr) {
        check_scene(game, qv_catalog_scene(&game->catalog, entry->key->text, nullptr));
    }
}

bool qv_app_check(const qv_app_desc *desc) {
    qv_app *app = qv_app_create(desc);
    if (!app) {
        return false;
    }
    app->desc.record = nullptr;
    app->host.checking = app->host.headless = app->host.isolated = true;
    bool clean = qv_app_load(app);
    if (app->game) {
        size_t reported = app->game->faults.report.bytes.count;
        if (!qv_game_protect(app->game, check_scenes, nullptr)) {
            const qv_faults *faults = &app->game->faults;
            qv_app_report(desc, "%s",
                          qv_faults_report(faults) + (faults->report.failed ? 0 : reported));
            clean = false;
        }
    }
    return qv_app_close(app) && clean;
}
