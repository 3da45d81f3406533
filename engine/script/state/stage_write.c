#include "base/records.h"
#include "script/lua/actor_proxy.h"
#include "script/lua/properties.h"
#include "script/state/shared_tables.h"
#include "script/state/stage_state.h"

#include <inttypes.h>
#include <string.h>

static void write_text(qv_text_buffer *json, const char *text) {
    qv_buffer_quote(json, text, strlen(text));
}

static void write_value(const qv_stage *stage, qv_text_buffer *json, qv_value value) {
    char color[10];
    const qv_actor *actor;
    switch (value.kind) {
    case QV_VALUE_FLAG:
        qv_buffer_put(json, value.flag ? "true" : "false");
        break;
    case QV_VALUE_NUMBER:
        qv_json_number(json, value.number,
                       value.number == (float)value.number && value.number < 1e7);
        break;
    case QV_VALUE_COLOR:
        write_text(json, qv_color_format(value.color, color));
        break;
    case QV_VALUE_TEXT:
        lua_pushstring(stage->game->lua, value.text);
        qv_lua_write_json(stage->game->lua, -1, json);
        lua_pop(stage->game->lua, 1);
        break;
    case QV_VALUE_OBJECT:
        actor = qv_actor_find(stage, value.object);
        qv_buffer_print(json, "{\"$object\": %" PRId64 "}", actor && !actor->ended ? actor->id : 0);
        break;
    case QV_VALUE_VECTOR:
    case QV_VALUE_LIST:
        qv_buffer_put(json, "[");
        for (int i = 0; i < value.count; i++) {
            qv_json_item(json);
            write_value(stage, json,
                        value.kind == QV_VALUE_LIST ? value.items[i]
                                                    : (qv_value)QV_NUMBER(value.vector[i]));
        }
        qv_buffer_put(json, "]");
        break;
    default:
        qv_buffer_put(json, "null");
    }
}

// Opens a member that close_if_filled takes back if nothing goes into it.
static size_t open_member(qv_text_buffer *json, const char *name, const char *bracket) {
    size_t start = json->bytes.count;
    qv_json_key(json, name);
    qv_buffer_put(json, bracket);
    return start;
}

static void close_if_filled(qv_text_buffer *json, size_t start, const char *bracket) {
    if (!json->failed && strchr("{[", json->bytes.items[json->bytes.count - 1])) {
        qv_buffer_cut(json, start);
    } else {
        qv_buffer_put(json, bracket);
    }
}

// The properties that differ from those of `unchanged`, or all of them if that is nullptr.
static void write_changes(const qv_stage *stage, qv_text_buffer *json, const qv_table *table,
                          const char *record, const char *unchanged) {
    for (size_t i = 0; i < table->count; i++) {
        const qv_property *property = &table->properties[i];
        if (property->type == QV_TYPE_GROUP) {
            size_t start = open_member(json, property->name, "{");
            write_changes(stage, json, property->group, record + property->offset,
                          unchanged ? unchanged + property->offset : nullptr);
            close_if_filled(json, start, "}");
        } else if (!(property->flags & QV_ALIAS)) {
            qv_value value = qv_property_get(property, record);
            if (!unchanged || value.kind == QV_VALUE_OBJECT ||
                !qv_value_equal(value, qv_property_get(property, unchanged))) {
                qv_json_key(json, property->name);
                write_value(stage, json, value);
            }
        }
    }
}

static const void *next_of_kind(const qv_object *object, const void *part,
                                const qv_behavior *behavior) {
    do {
        part = qv_object_next_part(object, part);
    } while (part && qv_part_behavior(part) != behavior);
    return part;
}

static void write_many(const qv_stage *stage, qv_text_buffer *json, const qv_object *object,
                       const qv_object *unchanged, const qv_behavior *behavior) {
    const void *part = next_of_kind(object, nullptr, behavior);
    const void *first = next_of_kind(unchanged, nullptr, behavior);
    while (part && first &&
           qv_table_hash(0, &behavior->table, part) == qv_table_hash(0, &behavior->table, first)) {
        part = next_of_kind(object, part, behavior);
        first = next_of_kind(unchanged, first, behavior);
    }
    if (!part && !first) {
        return;
    }
    open_member(json, behavior->table.name, "[");
    for (part = nullptr; (part = next_of_kind(object, part, behavior));) {
        qv_json_item(json);
        qv_buffer_put(json, "{");
        write_changes(stage, json, &behavior->table, part, nullptr);
        qv_buffer_put(json, "}");
    }
    qv_buffer_put(json, "]");
}

static void write_parts(const qv_stage *stage, qv_text_buffer *json, const qv_object *object,
                        const qv_object *unchanged) {
    for (const void *part = nullptr; (part = qv_object_next_part(unchanged, part));) {
        const qv_behavior *behavior = qv_part_behavior(part);
        if (part == qv_object_part(unchanged, behavior) && !qv_object_part(object, behavior)) {
            open_member(json, behavior->table.name, "false");
        }
    }
    for (const void *part = nullptr; (part = qv_object_next_part(object, part));) {
        const qv_behavior *behavior = qv_part_behavior(part);
        if (!behavior->many) {
            const void *first = qv_object_part(unchanged, behavior);
            size_t start = open_member(json, behavior->table.name, "{");
            write_changes(stage, json, &behavior->table, part, first);
            if (first) {
                close_if_filled(json, start, "}");
            } else {
                qv_buffer_put(json, "}");
            }
        } else if (part == qv_object_part(object, behavior)) {
            write_many(stage, json, object, unchanged, behavior);
        }
    }
}

static void write_variables(lua_State *lua, qv_actor *actor, qv_text_buffer *json) {
    qv_lua_push_actor(lua, actor);
    lua_getiuservalue(lua, -1, 1);
    size_t start = open_member(json, "vars", "{");
    for (const qv_prefab *declarer = actor->prefab; declarer; declarer = declarer->parent) {
        for (size_t i = 0; i < declarer->vars.count; i++) {
            const struct qv_name_entry *entry = &declarer->vars.entries[i];
            if (qv_prefab_var(actor->prefab, entry->name) == entry->value) {
                lua_getfield(lua, -1, entry->name);
                qv_json_variable(lua, json, entry->name, entry->value);
            }
        }
    }
    close_if_filled(json, start, "}");
    lua_pop(lua, 2);
}

// Each rule that recurs and is waiting, by its period in ticks; a state's `enter` is 0.
static void write_waiting(const qv_game *game, const qv_actor *actor, qv_text_buffer *json,
                          const char *name, bool of_state) {
    size_t start = open_member(json, name, "[");
    for (size_t i = 0; i < actor->prefab->rule_count; i++) {
        const qv_rule *rule = &actor->prefab->rules[i];
        if (qv_rule_recurs(rule) && (rule->state != 0) == of_state &&
            (actor->memory[i].cut_short || qv_task_alive(game, actor->memory[i].task))) {
            qv_json_item(json);
            qv_json_number(json, rule->period, false);
        }
    }
    close_if_filled(json, start, "]");
}

void qv_actor_write(qv_game *game, qv_actor *actor, qv_text_buffer *json) {
    const qv_prefab *prefab = actor->prefab;
    qv_buffer_print(json, "\"id\": %" PRId64 "%s", actor->id,
                    actor->started ? "" : ", \"unstarted\": true");
    if (actor->state != prefab->first_state) {
        qv_json_key(json, "state");
        write_text(json, prefab->states[actor->state - 1].name);
    }
    write_waiting(game, actor, json, "waiting", false);
    write_waiting(game, actor, json, "state_waiting", true);
    if (actor->age > 0) {
        qv_buffer_print(json, ", \"age\": %d, \"state_age\": %d", actor->age, actor->state_age);
    }
    size_t start = open_member(json, "true", "[");
    for (size_t i = 0; i < prefab->rule_count; i++) {
        if (actor->memory[i].was_true) {
            qv_json_item(json);
            write_text(json, prefab->rules[i].argument);
        }
    }
    close_if_filled(json, start, "]");
    if (actor->proxy) {
        write_variables(game->lua, actor, json);
    }
}

// What the files had when this was written, so that a later version can tell what they add.
static void write_known(qv_text_buffer *json, const char *name, qv_prefab_list list) {
    size_t start = open_member(json, name, "[");
    for (size_t i = 0; i < list.count; i++) {
        qv_json_item(json);
        write_text(json, list.items[i]->key);
    }
    close_if_filled(json, start, "]");
}

static qv_actor *next_to_write(qv_stage *stage, size_t *cursor) {
    for (qv_object *object; (object = qv_world_next(stage->world, cursor));) {
        qv_actor *actor = qv_actor_of(stage, object);
        if (!actor->travelling) {
            return actor;
        }
    }
    return nullptr;
}

// Makes one object of each kind, as restoring will, to compare with.
static qv_world *make_unchanged(qv_stage *stage) {
    qv_game *game = stage->game;
    qv_error error;
    qv_world_destroy(game->play.unchanged);
    qv_world *world = qv_make_world(game, stage->plan, stage->seed, nullptr, &error);
    game->play.unchanged = world;
    qv_actor *actor;
    for (size_t i = 0; (actor = next_to_write(stage, &i));) {
        ((qv_prefab *)actor->prefab)->unchanged = nullptr;
    }
    bool made = world != nullptr;
    for (size_t i = 0; made && (actor = next_to_write(stage, &i));) {
        qv_prefab *prefab = (qv_prefab *)actor->prefab;
        if (!prefab->unchanged) {
            prefab->unchanged = qv_make_object(game, world, prefab, &error);
            made = prefab->unchanged != nullptr;
        }
    }
    if (!made || !qv_world_settle(world, &error)) {
        qv_lua_fail(game->lua, &error);
    }
    return world;
}

uint64_t qv_running_parts_hash(const qv_object *object) {
    uint64_t hash = 0;
    for (const void *part = nullptr; (part = qv_object_next_part(object, part));) {
        const qv_behavior *behavior = qv_part_behavior(part);
        hash = behavior->many ? qv_table_hash(hash, &behavior->table, part) : hash;
    }
    return hash;
}

static void write_object(qv_stage *stage, qv_actor *actor, qv_text_buffer *json, bool for_reload) {
    const qv_prefab *prefab = actor->prefab;
    qv_buffer_put(json, "\n   {");
    qv_actor_write(stage->game, actor, json);
    if (prefab->key) {
        qv_json_key(json, "from");
        write_text(json, prefab->key);
    }
    uint64_t running = for_reload ? qv_running_parts_hash(prefab->unchanged) : 0;
    if (running) {
        qv_json_bits(json, "running", running);
    }
    write_known(json, "children", prefab->children);
    size_t start = open_member(json, "set", "{");
    write_changes(stage, json, &qv_object_table, actor->record, (const char *)prefab->unchanged);
    write_parts(stage, json, actor->record, prefab->unchanged);
    close_if_filled(json, start, "}");
    qv_buffer_put(json, "}");
}

static void write_tiles(qv_stage *stage, qv_text_buffer *json) {
    qv_stage_tidy_tiles(stage);
    size_t start = open_member(json, "tiles", "[");
    for (size_t i = 0; i < stage->tile_edits.count; i++) {
        const qv_tile_edit *edit = &stage->tile_edits.items[i];
        const qv_map *map = stage->plan->map;
        uint32_t tile = qv_map_layer_tile(&map->layers[edit->layer], edit->cell);
        if (tile != edit->original) {
            qv_json_item(json);
            qv_buffer_print(json, "[%d, %d, %d, %" PRIu32 ", ", edit->layer, edit->cell.x,
                            edit->cell.y, tile);
            write_text(json, tile ? map->tiles[tile].class_name : "");
            qv_buffer_put(json, "]");
        }
    }
    close_if_filled(json, start, "]");
}

void qv_stage_write(qv_stage *stage, qv_text_buffer *json, bool for_reload) {
    qv_stage_settle(stage);
    qv_world *unchanged = make_unchanged(stage);
    qv_buffer_put(json, "\"name\": ");
    write_text(json, stage->plan->name);
    qv_buffer_put(json, ", ");
    qv_actor_write(stage->game, stage->self, json);
    qv_json_bits(json, "seed", stage->seed);
    qv_json_bits(json, "random", qv_world_random(stage->world)->state);
    size_t start = open_member(json, "set", "{");
    write_changes(stage, json, &qv_scene_table, stage->self->record,
                  (const char *)qv_world_scene(unchanged));
    close_if_filled(json, start, "}");
    if (stage->departure.happened) {
        qv_vec3 at = stage->departure.at;
        qv_json_key(json, "departed");
        write_value(stage, json, (qv_value)QV_VECTOR(3, at.x, at.y, at.z));
    }
    write_tiles(stage, json);
    write_known(json, "placed", stage->plan->prefab.children);
    write_known(json, "mapped", stage->plan->map_objects);
    qv_buffer_put(json, ",\n  \"objects\": [");
    qv_actor *actor;
    for (size_t i = 0, count = 0; (actor = next_to_write(stage, &i)); count++) {
        qv_buffer_put(json, count ? "," : "");
        write_object(stage, actor, json, for_reload);
    }
    qv_buffer_put(json, "]");
    qv_world_destroy(unchanged);
    stage->game->play.unchanged = nullptr;
    if (json->failed) {
        qv_lua_no_memory(stage->game->lua);
    }
}

static void write_alone(void *stage, qv_text_buffer *json) {
    qv_stage_write(stage, json, false);
}

void qv_stage_remember(qv_stage *stage) {
    qv_text_buffer *json = &stage->game->play.scratch;
    qv_buffer_cut(json, 0);
    qv_shared_write(stage->game, json, write_alone, stage);
    qv_buffer_free(&stage->plan->memory);
    stage->plan->memory = *json;
    *json = (qv_text_buffer){};
}
