// From a file's nodes to values of properties.
#include "base/records.h"
#include "script/load/load.h"
#include "script/text/written.h"

#include <SDL_stdinc.h>
#include <string.h>

static bool wants_text(const qv_property *property) {
    return property->type == QV_TYPE_TEXT || property->type == QV_TYPE_CHOICE ||
           property->type == QV_TYPE_ASSET || property->type == QV_TYPE_OBJECT;
}

static bool read_scalar(const qv_node *node, const qv_property *property, qv_value *value,
                        qv_faults *faults) {
    *value = (qv_value)QV_TEXT(node->text);
    if (property->type == QV_TYPE_FLAG) {
        value->kind = QV_VALUE_FLAG;
        return qv_node_flag(node, &value->flag, faults);
    }
    if (property->type == QV_TYPE_TEXT) {
        return qv_node_text(node, faults) != nullptr;
    }
    double number;
    bool numeric = property->type == QV_TYPE_INT || property->type == QV_TYPE_NUMBER ||
                   property->type == QV_TYPE_VECTOR;
    if (numeric && strchr("0123456789+-.", node->text[0])) {
        value->kind = QV_VALUE_NUMBER;
        return qv_node_number(node, &value->number, faults);
    }
    if (!wants_text(property) && property->type != QV_TYPE_COLOR &&
        qv_node_is_number(node, &number)) {
        *value = (qv_value)QV_NUMBER(number);
    }
    return true;
}

static bool read_value(qv_game *game, const qv_node *node, const qv_property *property,
                       qv_value *value) {
    *value = (qv_value){};
    if (node->kind == QV_NODE_SCALAR) {
        return read_scalar(node, property, value, &game->faults);
    }
    // `null` asks for the default, but a value that is simply missing is a slip.
    if (node->kind == QV_NODE_MAP || (node->kind == QV_NODE_EMPTY && node->length == 0)) {
        char expected[512];
        return qv_node_mismatch(node, qv_property_expects(property, expected, sizeof expected),
                                &game->faults);
    }
    if (node->kind == QV_NODE_LIST) {
        qv_value *items = QV_GAME_NEW(game, qv_value, node->count);
        *value = (qv_value){.kind = QV_VALUE_LIST, .count = (int)node->count, .items = items};
        QV_EACH(item, node) {
            if (!read_value(game, item, property, items++)) {
                return false;
            }
        }
    }
    return true;
}

static bool set_from(qv_game *game, const qv_node *node, const qv_property *property, void *record,
                     qv_value *value) {
    if (!read_value(game, node, property, value)) {
        return false;
    }
    qv_error error;
    game->catalog.naming = node->place.source;
    bool set = qv_property_set(property, record, *value, game->names, &error);
    game->catalog.naming = nullptr;
    if (set) {
        return true;
    }
    qv_fault(&game->faults, node->place, "%s", error.message);
    qv_guess guess = {.word = node->text};
    for (const char *const *choice = property->choices; choice && *choice; choice++) {
        qv_guess_offer(&guess, *choice);
    }
    return qv_fault_guess(&game->faults, &guess);
}

bool qv_node_set(qv_game *game, const qv_node *node, const qv_property *property, void *record) {
    qv_value value;
    return property->type == QV_TYPE_GROUP
               ? qv_node_set_all(game, node, property->group, (char *)record + property->offset)
               : set_from(game, node, property, record, &value);
}

const qv_property *qv_file_property(const qv_table *table, const char *name) {
    for (size_t i = 0; i < table->count; i++) {
        const qv_property *property = &table->properties[i];
        if (!(property->flags & QV_STATE) && SDL_strcasecmp(property->name, name) == 0) {
            return property;
        }
    }
    return nullptr;
}

static void offer_properties(const qv_table *table, qv_guess *guess) {
    for (size_t i = 0; i < table->count; i++) {
        if (!(table->properties[i].flags & QV_STATE)) {
            qv_guess_offer(guess, table->properties[i].name);
        }
    }
}

static const qv_property *property_of(qv_game *game, const qv_table *table, const qv_node *entry) {
    const qv_property *property = qv_file_property(table, entry->key->text);
    if (!property) {
        qv_guess guess = {.word = entry->key->text};
        offer_properties(table, &guess);
        qv_fault_unknown_key(&game->faults, entry, table->name, &guess);
    }
    return property;
}

bool qv_node_set_all(qv_game *game, const qv_node *map, const qv_table *table, void *record) {
    if (!qv_node_expect_map(map, &game->faults)) {
        return false;
    }
    bool good = true;
    QV_EACH(entry, map) {
        const qv_property *property = property_of(game, table, entry);
        good = property && qv_node_set(game, entry, property, record) && good;
    }
    return good;
}

static void gather(qv_game *game, qv_setting setting) {
    if (!QV_PUSH(game->catalog.gathering, setting)) {
        qv_lua_no_memory(game->lua);
    }
}

static void gather_group(qv_game *game, const qv_node *map, const qv_table *table, qv_setting in);

static void gather_property(qv_game *game, const qv_node *node, const qv_table *table,
                            qv_setting setting) {
    const qv_property *property = setting.property;
    if (property->type == QV_TYPE_GROUP) {
        setting.group_offset += property->offset;
        gather_group(game, node, property->group, setting);
        return;
    }
    // Setting it once, on a record that is then thrown away, finds its faults.
    void *trial = lua_newuserdatauv(game->lua, table->size, 0);
    memset(trial, 0, table->size);
    if (set_from(game, node, property, trial, &setting.value)) {
        if (property->type == QV_TYPE_ASSET || property->type == QV_TYPE_COLOR) {
            setting.value = setting.value.kind ? qv_property_get(property, trial) : setting.value;
        }
        gather(game, setting);
    }
    lua_pop(game->lua, 1);
}

static void gather_group(qv_game *game, const qv_node *map, const qv_table *table, qv_setting in) {
    if (!qv_node_expect_map(map, &game->faults)) {
        return;
    }
    QV_EACH(entry, map) {
        in.property = property_of(game, table, entry);
        if (in.property) {
            gather_property(game, entry, table, in);
        }
    }
}

static void gather_part(qv_game *game, const qv_node *node, const qv_behavior *behavior) {
    gather(game, (qv_setting){.step = QV_ADD_PART, .behavior = behavior});
    gather_group(game, node, &behavior->table, (qv_setting){.behavior = behavior});
}

static void gather_behavior(qv_game *game, const qv_node *node, const qv_behavior *behavior) {
    bool wanted = true;
    if (node->kind == QV_NODE_SCALAR) {
        qv_faults ignored = {};
        bool is_flag = qv_node_flag(node, &wanted, &ignored);
        qv_faults_free(&ignored);
        if (!is_flag) {
            qv_node_mismatch(node, "true, false, or keys and values", &game->faults);
        }
    }
    if (!wanted || behavior->many) {
        gather(game, (qv_setting){.step = QV_REMOVE_PARTS, .behavior = behavior});
    }
    if (behavior->many && node->kind == QV_NODE_LIST) {
        QV_EACH(item, node) {
            gather_part(game, item, behavior);
        }
    } else if (wanted) {
        gather_part(game, node->kind == QV_NODE_SCALAR ? nullptr : node, behavior);
    }
}

static const qv_table *table_of(qv_owner_kind owner) {
    static const qv_table none = {};
    return owner == QV_OWNER_OBJECT  ? &qv_object_table
           : owner == QV_OWNER_SCENE ? &qv_scene_table
                                     : &none;
}

bool qv_gather_setting(qv_game *game, qv_owner_kind owner, const qv_node *entry) {
    const qv_property *property = qv_file_property(table_of(owner), entry->key->text);
    if (property) {
        gather_property(game, entry, table_of(owner), (qv_setting){.property = property});
        return true;
    }
    const qv_behavior *behavior =
        owner == QV_OWNER_OBJECT ? qv_catalog_behavior(&game->catalog, entry->key->text) : nullptr;
    if (behavior) {
        gather_behavior(game, entry, behavior);
    }
    return behavior != nullptr;
}

void qv_offer_settings(const qv_game *game, qv_owner_kind owner, qv_guess *guess) {
    offer_properties(table_of(owner), guess);
    for (size_t i = 0; owner == QV_OWNER_OBJECT && i < game->catalog.behaviors.count; i++) {
        qv_guess_offer(guess, game->catalog.behaviors.items[i]->table.name);
    }
}

const qv_settings_list *qv_take_settings(qv_game *game, const qv_settings_list *inherited) {
    size_t count = game->catalog.gathering.count;
    if (count == 0) {
        return inherited;
    }
    game->catalog.gathering.count = 0;
    qv_setting *items = QV_GAME_NEW(game, qv_setting, count);
    memcpy(items, game->catalog.gathering.items, count * sizeof *items);
    qv_settings_list *settings = QV_GAME_NEW(game, qv_settings_list, 1);
    *settings = (qv_settings_list){inherited, items, count};
    return settings;
}

void qv_read_value(qv_game *game, const qv_node *node) {
    qv_faults *faults = &game->faults;
    qv_written_add(game->lua, node->text);
    double number;
    bool bare = node->style == QV_STYLE_BARE;
    if (node->cut && !qv_node_is_number(node, &number)) {
        qv_node_text(node, faults);
    } else if (bare && strchr(node->text, ',') &&
               strspn(node->text, "-0123456789,.") == node->length) {
        qv_node_number(node, &number, faults);
    }
    QV_EACH(item, node) {
        qv_read_value(game, item);
    }
}
