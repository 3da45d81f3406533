// Reading is forgiving: what a later version of the game no longer has or allows is dropped.
#include "script/load/load.h"
#include "script/lua/actor_proxy.h"
#include "script/lua/properties.h"
#include "script/run/events.h"
#include "script/state/shared_tables.h"
#include "script/state/stage_state.h"
#include "world/animation.h"
#include "world/inner.h"

#include <SDL_stdinc.h>
#include <quarterview/world/movers.h>
#include <string.h>

static const qv_node *members(const qv_node *node, const char *key, qv_node_kind kind) {
    const qv_node *found = qv_node_get(node, key);
    return found && found->kind == kind ? found : nullptr;
}

static void read_variables(lua_State *lua, qv_actor *actor, const qv_node *vars) {
    qv_lua_push_actor(lua, actor);
    lua_getiuservalue(lua, -1, 1);
    QV_EACH(entry, vars) {
        if (qv_prefab_var(actor->prefab, entry->key->text)) {
            qv_lua_push_node(lua, entry);
            lua_setfield(lua, -2, entry->key->text);
        }
    }
    lua_pop(lua, 2);
}

static void read_waiting(qv_actor *actor, const qv_node *periods, int state) {
    QV_EACH(period, periods) {
        for (size_t i = 0; i < actor->prefab->rule_count; i++) {
            const qv_rule *rule = &actor->prefab->rules[i];
            actor->memory[i].cut_short |=
                qv_rule_recurs(rule) && rule->state == state &&
                rule->period == qv_node_integer(period, nullptr, -1, INT32_MAX);
        }
    }
}

void qv_actor_read(qv_game *game, qv_actor *actor, const qv_node *node) {
    const qv_prefab *prefab = actor->prefab;
    const qv_node *state = qv_node_get(node, "state");
    int index = state ? qv_prefab_state(prefab, state->text) : 0;
    actor->state = index ? index : prefab->first_state;
    actor->age = (int)qv_node_integer(node, "age", 0, INT32_MAX);
    actor->state_age = (int)qv_node_integer(node, "state_age", 0, INT32_MAX);
    QV_EACH(condition, qv_node_get(node, "true")) {
        for (size_t i = 0; i < prefab->rule_count; i++) {
            const qv_rule *rule = &prefab->rules[i];
            actor->memory[i].was_true |= rule->event == QV_ON_WHEN &&
                                         (!rule->state || rule->state == actor->state) &&
                                         strcmp(rule->argument, condition->text) == 0;
        }
    }
    read_variables(game->lua, actor, members(node, "vars", QV_NODE_MAP));
    actor->started = !qv_node_get(node, "unstarted");
    if (!qv_make_due(game, (qv_due_event){actor, actor->started ? QV_ON_LIVE : QV_ON_START})) {
        qv_lua_no_memory(game->lua);
    }
    if (actor->started) {
        read_waiting(actor, qv_node_get(node, "waiting"), 0);
        read_waiting(actor, index || !state ? qv_node_get(node, "state_waiting") : nullptr,
                     actor->state);
    }
}

// An id that is missing, or that something running already has, is replaced by a new one.
static int64_t read_id(qv_game *game, const qv_node *node) {
    int64_t id = qv_node_integer(node, "id", 0, QV_MOST_IDS);
    game->play.last_id = SDL_max(game->play.last_id, id);
    qv_lua_push_proxy(game->lua, id);
    const qv_actor *holder = qv_lua_to_proxy(game->lua, -1)->actor;
    lua_pop(game->lua, 1);
    bool is_free =
        id > 0 && id != game->play.self->id && (!holder || (holder->stage && holder->stage->left));
    return is_free ? id : ++game->play.last_id;
}

static int convert(lua_State *lua) {
    qv_lua_set_property(lua, 3, lua_touserdata(lua, 1), lua_touserdata(lua, 2));
    return 0;
}

static void read_changes(lua_State *lua, const qv_node *node, const qv_table *table, char *record) {
    QV_EACH(entry, node && node->kind == QV_NODE_MAP ? node : nullptr) {
        const qv_property *property = qv_table_find(table, entry->key->text);
        if (property && property->type == QV_TYPE_GROUP) {
            read_changes(lua, entry, property->group, record + property->offset);
        } else if (property) {
            int top = lua_gettop(lua);
            lua_pushcfunction(lua, convert);
            lua_pushlightuserdata(lua, (void *)property);
            lua_pushlightuserdata(lua, record);
            qv_lua_push_node(lua, entry);
            qv_lua_pass_on_limit(lua, lua_pcall(lua, 3, 0, 0));
            lua_settop(lua, top);
        }
    }
}

static void read_parts(qv_stage *stage, qv_object *object, const qv_node *entry, bool edited) {
    const qv_behavior *behavior = qv_catalog_behavior(&stage->game->catalog, entry->key->text);
    if (!behavior || (behavior->many && edited)) {
        return;
    }
    if (entry->kind != QV_NODE_MAP || behavior->many) {
        qv_remove_parts(stage->world, object, behavior);
    }
    qv_node parts = qv_node_as_list(entry->kind == QV_NODE_SCALAR ? nullptr : entry);
    QV_EACH(node, &parts) {
        qv_error error;
        void *part = qv_object_add_part(stage->world, object, behavior, &error);
        if (!part) {
            qv_lua_fail(stage->game->lua, &error);
        }
        read_changes(stage->game->lua, node, &behavior->table, part);
    }
}

static void read_object(qv_stage *stage, qv_actor *actor, const qv_node *node) {
    const qv_node *changes = members(node, "set", QV_NODE_MAP);
    qv_object *object = actor->record;
    uint64_t running = qv_node_bits(node, "running");
    bool edited = running && running != qv_running_parts_hash(object);
    read_changes(stage->game->lua, changes, &qv_object_table, actor->record);
    QV_EACH(entry, changes) {
        read_parts(stage, object, entry, edited);
    }
    object->before = object->at;
    // To the world the animation is a new one, which it would start from its first frame.
    float played = object->animation_time;
    qv_animation_choose(object);
    object->animation_time = played;
}

// Makes those in the list that the files did not have when the state was written.
static void add_new(qv_stage *stage, qv_prefab_list list, const qv_node *known,
                    const qv_actor *parent) {
    lua_State *lua = stage->game->lua;
    if (list.count == 0) {
        return;
    }
    lua_newtable(lua);
    QV_EACH(key, known) {
        lua_pushboolean(lua, true);
        lua_setfield(lua, -2, key->text);
    }
    for (size_t i = 0; i < list.count; i++, lua_pop(lua, 1)) {
        qv_error error;
        if (lua_getfield(lua, -1, list.items[i]->key) == LUA_TNIL &&
            !qv_actor_spawn(stage, list.items[i], parent, &error)) {
            qv_lua_fail(lua, &error);
        }
    }
    lua_pop(lua, 1);
}

static qv_actor *make_object(qv_stage *stage, const qv_node *node) {
    qv_game *game = stage->game;
    const qv_node *from = qv_node_get(node, "from");
    const qv_prefab *prefab =
        from ? qv_name_find(&game->catalog.by_key, from->text) : &game->catalog.bare;
    qv_error error;
    qv_actor *actor =
        prefab ? qv_actor_create(stage, prefab, read_id(game, node), &error) : nullptr;
    if (prefab && !actor) {
        qv_lua_fail(game->lua, &error);
    }
    if (actor) {
        qv_actor_read(game, actor, node);
    }
    return actor;
}

// A child whose parent the files no longer have goes with it.
static bool is_orphan(const qv_stage *stage, const qv_actor *actor, const qv_node *node) {
    const qv_node *parent = qv_node_get(qv_node_get(qv_node_get(node, "set"), "attach"), "parent");
    return qv_node_integer(parent, "$object", 0, QV_MOST_IDS) > 0 &&
           !qv_object_parent(stage->world, actor->record);
}

static void read_objects(qv_stage *stage, const qv_node *list) {
    uint32_t count = list ? list->count : 0;
    qv_actor **actors = lua_newuserdatauv(stage->game->lua, count * sizeof(qv_actor *), 0);
    for (uint32_t i = 0; i < count; i++) {
        actors[i] = make_object(stage, &list->items[i]);
    }
    // Changes were measured from settled objects, and may name any other object.
    qv_stage_settle(stage);
    for (uint32_t i = 0; i < count; i++) {
        qv_actor *actor = actors[i];
        if (!actor || actor->ended) {
            continue;
        }
        read_object(stage, actor, &list->items[i]);
        if (is_orphan(stage, actor, &list->items[i])) {
            actor->silent = true;
            qv_object_destroy(stage->world, actor->record);
        } else {
            add_new(stage, actor->prefab->children, qv_node_get(&list->items[i], "children"),
                    actor);
        }
    }
    for (uint32_t i = 0; i < count; i++) {
        if (actors[i] && !actors[i]->ended) {
            qv_object_follow_parent(stage->world, actors[i]->record);
        }
    }
    lua_pop(stage->game->lua, 1);
}

// A tile's index moves when the map is edited, so its class has the last word. False if the map no
// longer has the tile.
static bool read_tile(const qv_map *map, const qv_node *edit, uint32_t *tile) {
    int64_t saved = qv_node_integer(&edit->items[3], nullptr, -1, map->tile_count - 1);
    const char *class_name = edit->items[4].text;
    if (saved >= 0 && (!*class_name || strcmp(map->tiles[saved].class_name, class_name) == 0)) {
        *tile = (uint32_t)saved;
        return true;
    }
    for (*tile = 1; *class_name && *tile < map->tile_count; ++*tile) {
        if (strcmp(map->tiles[*tile].class_name, class_name) == 0) {
            return true;
        }
    }
    return false;
}

static void read_tiles(qv_stage *stage, const qv_node *list) {
    QV_EACH(edit, stage->plan->map ? list : nullptr) {
        uint32_t tile;
        if (edit->count == 5 && read_tile(stage->plan->map, edit, &tile)) {
            qv_cell cell = {
                (int)qv_node_integer(&edit->items[1], nullptr, -1000000000, 1000000000),
                (int)qv_node_integer(&edit->items[2], nullptr, -1000000000, 1000000000)};
            qv_stage_set_tile(stage, (int)qv_node_integer(&edit->items[0], nullptr, -1, INT32_MAX),
                              cell, tile);
        }
    }
}

static void read_departure(qv_stage *stage, const qv_node *place) {
    double at[3] = {};
    bool whole = place && place->count == 3;
    for (int i = 0; whole && i < 3; i++) {
        whole = qv_node_is_number(&place->items[i], &at[i]) && SDL_fabs(at[i]) < 1e9;
    }
    stage->departure.happened = whole;
    if (whole) {
        stage->departure.at = (qv_vec3){(float)at[0], (float)at[1], (float)at[2]};
    }
}

qv_stage *qv_stage_read(qv_game *game, const qv_node *node) {
    const qv_node *name = qv_node_get(node, "name");
    qv_scene_plan *plan = name ? qv_catalog_scene(&game->catalog, name->text, nullptr) : nullptr;
    if (!plan) {
        return nullptr;
    }
    qv_stage *stage = qv_stage_push(game, plan, qv_node_bits(node, "seed"), read_id(game, node));
    qv_actor_read(game, stage->self, node);
    read_objects(stage, members(node, "objects", QV_NODE_LIST));
    add_new(stage, plan->map_objects, qv_node_get(node, "mapped"), nullptr);
    add_new(stage, plan->prefab.children, qv_node_get(node, "placed"), nullptr);
    read_departure(stage, qv_node_get(node, "departed"));
    read_tiles(stage, qv_node_get(node, "tiles"));
    read_changes(game->lua, qv_node_get(node, "set"), &qv_scene_table, stage->self->record);
    qv_stage_settle(stage);
    qv_world_random(stage->world)->state = qv_node_bits(node, "random");
    return stage;
}

qv_stage *qv_stage_recall(qv_game *game, qv_scene_plan *plan) {
    if (plan->memory.bytes.count == 0 || !plan->remember) {
        return nullptr;
    }
    qv_arena *arena = &game->play.recalled_arena;
    qv_arena_free(arena);
    qv_source source = {plan->name, qv_buffer_text(&plan->memory), plan->memory.bytes.count};
    const qv_node *root = qv_yaml_parse(arena, &source, QV_STATE_MAX_BYTES, &game->faults);
    qv_shared_read(game->lua, root);
    qv_stage *stage = root ? qv_stage_read(game, root) : nullptr;
    qv_shared_end(game->lua);
    qv_arena_free(arena);
    qv_buffer_free(&plan->memory);
    return stage;
}
