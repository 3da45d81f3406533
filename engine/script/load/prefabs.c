// Prefabs, placed objects and children, and the keys that scenes share with them.
#include "script/load/load.h"

#include <SDL_stdinc.h>
#include <string.h>

const qv_key qv_object_keys[] = {
    {"prefab", "string", "The prefab that a placed object is made from."},
    {"extends", "string", "The prefab whose keys this one starts from."},
    {"vars", "object", "Its own variables and their first values: `self.NAME` in rules."},
    {"children", "array", "Objects that move and end with it. Their `at` is an offset."},
    {}};

bool qv_begin_reading(qv_game *game, qv_prefab *prefab, const qv_node *wanted_by) {
    if (prefab->progress == QV_READING) {
        return qv_fault(&game->faults, wanted_by->place,
                        "\"%s\" extends or contains itself, in a cycle", prefab->key);
    }
    if (prefab->progress == QV_READ || qv_faults_full(&game->faults)) {
        return false;
    }
    if (game->catalog.depth >= QV_YAML_MAX_DEPTH) {
        return qv_fault(&game->faults, wanted_by->place,
                        "this extends or contains others past the limit of %d levels",
                        QV_YAML_MAX_DEPTH);
    }
    game->catalog.depth++;
    prefab->progress = QV_READING;
    return true;
}

void qv_end_reading(qv_game *game, qv_prefab *prefab) {
    game->catalog.depth--;
    prefab->progress = QV_READ;
}

static void label(qv_game *game, const char *text) {
    qv_game_name(game, &game->catalog.labels, text, text);
}

static bool is_taken(qv_game *game, qv_owner_kind owner, const char *name) {
    qv_lua_push_members(game->lua, owner);
    bool taken = lua_getfield(game->lua, -1, name) != LUA_TNIL;
    lua_pop(game->lua, 2);
    return taken;
}

static void read_vars(qv_game *game, qv_prefab *prefab) {
    const qv_node *vars = qv_node_get(prefab->node, "vars");
    if (!qv_node_expect_map(vars, &game->faults)) {
        return;
    }
    QV_EACH(entry, vars) {
        if (is_taken(game, prefab->owner, entry->key->text)) {
            qv_fault(&game->faults, entry->key->place,
                     "\"%s\" is already a property or method; give the variable another name",
                     entry->key->text);
        }
        qv_read_value(game, entry);
        qv_game_name(game, &prefab->vars, entry->key->text, entry);
    }
}

// With a guess, offers it the keys instead.
static bool has_own_key(const qv_prefab *prefab, const char *name, qv_guess *guess) {
    bool is_scene = prefab->owner == QV_OWNER_SCENE;
    const qv_key *lists[QV_MODULE_MAX + 2] = {qv_rule_keys,
                                              is_scene ? qv_scene_keys : qv_object_keys};
    for (size_t i = 0; is_scene && qv_modules[i]; i++) {
        lists[i + 2] = qv_modules[i]->scene_keys;
    }
    for (size_t i = 0; i < QV_COUNT(lists); i++) {
        if (guess) {
            qv_keys_offer(lists[i], guess);
        } else if (qv_keys_have(lists[i], name)) {
            return true;
        }
    }
    return false;
}

static void fault_unknown(qv_game *game, const qv_prefab *prefab, const qv_node *entry) {
    qv_guess guess = {.word = entry->key->text};
    qv_offer_settings(game, prefab->owner, &guess);
    has_own_key(prefab, nullptr, &guess);
    for (const qv_prefab *declarer = prefab; declarer; declarer = declarer->parent) {
        qv_name_table_offer(&declarer->vars, &guess);
    }
    bool is_scene = prefab->owner == QV_OWNER_SCENE;
    qv_fault_unknown_key(&game->faults, entry, is_scene ? "a scene" : "an object", &guess);
    if (!guess.best) {
        qv_fault_hint(&game->faults, "declare a variable of your own under `vars`");
    }
}

static qv_list join_lists(qv_game *game, qv_list first, qv_list second) {
    if (first.count == 0 || second.count == 0) {
        return first.count ? first : second;
    }
    qv_value *items = QV_GAME_NEW(game, qv_value, (size_t)first.count + (size_t)second.count);
    memcpy(items, first.items, (size_t)first.count * sizeof *items);
    memcpy(items + first.count, second.items, (size_t)second.count * sizeof *items);
    return (qv_list){items, first.count + second.count};
}

// Tags add to the inherited ones, where other properties replace theirs.
static void read_tags(qv_game *game, qv_prefab *prefab, const qv_node *entry) {
    qv_object trial = {};
    qv_node_set(game, entry, qv_table_find(&qv_object_table, "tags"), &trial);
    for (int i = 0; i < trial.tags.count; i++) {
        label(game, trial.tags.items[i].text);
    }
    prefab->tags = join_lists(game, prefab->tags, trial.tags);
}

static void read_key(qv_game *game, qv_prefab *prefab, const qv_node *entry, bool parent_lost) {
    const char *key = entry->key->text;
    if (has_own_key(prefab, key, nullptr)) {
        return;
    }
    if (prefab->owner == QV_OWNER_OBJECT && qv_node_is(entry, "tags")) {
        read_tags(game, prefab, entry);
    } else if (qv_prefab_var(prefab, key)) {
        qv_read_value(game, entry);
        qv_game_name(game, &prefab->vars, key, entry);
    } else if (!qv_gather_setting(game, prefab->owner, entry) && !parent_lost) {
        fault_unknown(game, prefab, entry);
    }
}

void qv_read_definition(qv_game *game, qv_prefab *prefab) {
    const qv_prefab *parent = prefab->parent;
    const qv_node *node = prefab->node;
    if (parent) {
        prefab->settings = parent->settings;
        prefab->tags = parent->tags;
        prefab->children = parent->children;
    }
    if (!qv_node_expect_map(node, &game->faults)) {
        return;
    }
    bool parent_lost = !parent && (qv_node_get(node, "extends") || qv_node_get(node, "prefab"));
    read_vars(game, prefab);
    QV_EACH(entry, node) {
        const char *key = entry->key->text;
        // Only a key with a capital can repeat another without the parser seeing it.
        if (strpbrk(key, "ABCDEFGHIJKLMNOPQRSTUVWXYZ") && !qv_prefab_var(prefab, key)) {
            QV_EACH(other, node) {
                if (other != entry && qv_node_is(other, key)) {
                    qv_fault(&game->faults, entry->key->place, "duplicate key \"%s\"", key);
                }
            }
        }
        read_key(game, prefab, entry, parent_lost);
    }
    prefab->settings = qv_take_settings(game, prefab->settings);
    qv_read_rules(game, prefab);
}

static void read_named(qv_game *game, qv_prefab *prefab, const qv_node *wanted_by);

static const qv_prefab *read_parent(qv_game *game, const qv_node *node) {
    const qv_node *entry = qv_node_get(node, "prefab");
    const qv_node *extends = qv_node_get(node, "extends");
    if (entry && extends) {
        qv_fault(&game->faults, extends->key->place, "give `prefab` or `extends`, not both");
    }
    entry = entry ? entry : extends;
    const char *name = entry ? qv_node_name(entry, &game->faults) : nullptr;
    qv_error error;
    qv_prefab *parent = name ? qv_catalog_prefab(&game->catalog, name, &error) : nullptr;
    if (parent) {
        read_named(game, parent, entry);
    } else if (name) {
        qv_fault(&game->faults, entry->place, "%s", error.message);
    }
    return parent && parent->progress == QV_READ ? parent : nullptr;
}

static void read_object(qv_game *game, qv_prefab *prefab) {
    prefab->parent = read_parent(game, prefab->node);
    if (prefab->parent) {
        prefab->kinds = join_lists(game, prefab->kinds, prefab->parent->kinds);
    }
    if (prefab->kinds.count > QV_YAML_MAX_DEPTH) {
        qv_fault(&game->faults, prefab->node->place,
                 "this extends others past the limit of %d levels", QV_YAML_MAX_DEPTH);
        prefab->parent = nullptr;
        prefab->kinds.count = 1;
    }
    prefab->prefab_name = prefab->kinds.count ? prefab->kinds.items[0].text : nullptr;
    const qv_node *name = qv_node_get(prefab->node, "name");
    if (name && name->kind == QV_NODE_SCALAR) {
        prefab->object_name = name->text;
        label(game, name->text);
    }
    qv_read_definition(game, prefab);
    qv_read_children(game, prefab, qv_node_get(prefab->node, "children"));
}

static void read_named(qv_game *game, qv_prefab *prefab, const qv_node *wanted_by) {
    if (qv_begin_reading(game, prefab, wanted_by)) {
        read_object(game, prefab);
        qv_end_reading(game, prefab);
    }
}

qv_prefab *qv_read_object(qv_game *game, const qv_node *node, const char *key) {
    if (node->kind != QV_NODE_MAP) {
        qv_node_mismatch(node, "an object, such as {prefab: coin, at: [1, 2]}", &game->faults);
        return nullptr;
    }
    qv_prefab *prefab = QV_GAME_NEW(game, qv_prefab, 1);
    *prefab = (qv_prefab){.key = key, .node = node};
    // The first with a key counts those that repeat it.
    qv_prefab *first = qv_name_find(&game->catalog.by_key, key);
    while (first && qv_name_find(&game->catalog.by_key, prefab->key)) {
        prefab->key = qv_game_print(game, "%s#%d", key, ++first->repeats + 1);
    }
    qv_game_name(game, &game->catalog.by_key, prefab->key, prefab);
    read_named(game, prefab, node);
    return prefab;
}

// Moving or adding other objects in the file leaves this as it was.
static const char *key_of(qv_game *game, const qv_prefab *owner, const qv_node *node) {
    const qv_node *name = qv_node_get(node, "name");
    if (name) {
        return qv_game_print(game, "%s/%s", owner->key, name->text);
    }
    const qv_node *kind = qv_node_get(node, "prefab");
    kind = kind ? kind : qv_node_get(node, "sprite");
    const qv_node *at = qv_node_get(node, "at");
    const char *place[3] = {"0", "0", "0"};
    for (uint32_t i = 0; at && i < SDL_min(at->count, 3); i++) {
        place[i] = at->items[i].text;
    }
    return qv_game_print(game, "%s/%s@%s,%s,%s", owner->key, kind ? kind->text : "", place[0],
                         place[1], place[2]);
}

void qv_read_children(qv_game *game, qv_prefab *prefab, const qv_node *list) {
    if (!list || !qv_node_expect_list(list, &game->faults)) {
        return;
    }
    qv_prefab_list inherited = prefab->children;
    qv_prefab **items = QV_GAME_NEW(game, qv_prefab *, inherited.count + list->count);
    qv_name_table named = {};
    for (size_t i = 0; i < inherited.count; i++) {
        items[i] = inherited.items[i];
        if (items[i]->object_name) {
            qv_game_name(game, &named, items[i]->object_name, &items[i]);
        }
    }
    prefab->children.items = items;
    QV_EACH(node, list) {
        qv_prefab *child = qv_read_object(game, node, key_of(game, prefab, node));
        if (child) {
            qv_prefab **same =
                child->object_name ? qv_name_find(&named, child->object_name) : nullptr;
            child->is_child = prefab->owner == QV_OWNER_OBJECT;
            *(same ? same : &items[prefab->children.count++]) = child;
        }
    }
}

void qv_name_prefabs(qv_game *game) {
    const qv_node *prefabs = qv_game_map(game, "prefabs");
    QV_EACH(entry, prefabs) {
        const char *name = qv_names_text(game->names, entry->key->text);
        if (!name) {
            qv_lua_no_memory(game->lua);
        }
        qv_prefab *prefab = QV_GAME_NEW(game, qv_prefab, 1);
        qv_value *kind = QV_GAME_NEW(game, qv_value, 1);
        *kind = (qv_value)QV_TEXT(name);
        *prefab = (qv_prefab){.key = name, .node = entry, .kinds = {kind, 1}};
        qv_game_name(game, &game->catalog.prefabs, name, prefab);
        qv_game_name(game, &game->catalog.by_key, name, prefab);
        label(game, name);
    }
}

void qv_read_prefabs(qv_game *game) {
    const qv_node *prefabs = qv_game_key(game, "prefabs");
    QV_EACH(entry, game->catalog.prefabs.count ? prefabs : nullptr) {
        read_named(game, qv_name_find(&game->catalog.prefabs, entry->key->text), entry);
    }
}
