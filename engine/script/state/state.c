// The whole game's lasting state.
#include "base/hash.h"
#include "base/records.h"
#include "script/lua/variables.h"
#include "script/run/changes.h"
#include "script/run/events.h"
#include "script/state/shared_tables.h"
#include "script/state/stage_state.h"

#include <SDL_stdinc.h>
#include <inttypes.h>
#include <string.h>

static void write_each(qv_game *game, qv_text_buffer *json, const char *key, qv_registered values,
                       bool only_changed) {
    lua_State *lua = game->lua;
    qv_lua_push_registered(lua, values);
    QV_EACH(entry, qv_game_key(game, key)) {
        lua_pushstring(lua, entry->key->text);
        lua_rawget(lua, -2);
        qv_json_variable(lua, json, entry->key->text, only_changed ? entry : nullptr);
    }
    lua_pop(lua, 1);
}

static void write_declared(qv_game *game, qv_text_buffer *json, const char *key,
                           qv_registered values, bool only_changed) {
    qv_buffer_put(json, "{");
    write_each(game, json, key, values, only_changed);
    qv_buffer_put(json, "}");
}

static void read_declared(qv_game *game, const qv_node *saved, const char *key,
                          qv_registered values) {
    lua_State *lua = game->lua;
    qv_lua_push_registered(lua, values);
    lua_newtable(lua);
    QV_EACH(entry, qv_game_key(game, key)) {
        lua_pushboolean(lua, true);
        lua_setfield(lua, -2, entry->key->text);
    }
    QV_EACH(entry, saved && saved->kind == QV_NODE_MAP ? saved : nullptr) {
        if (lua_getfield(lua, -1, entry->key->text) != LUA_TNIL) {
            lua_pushstring(lua, entry->key->text);
            qv_lua_push_node(lua, entry);
            lua_rawset(lua, -5);
        }
        lua_pop(lua, 1);
    }
    lua_pop(lua, 2);
}

void qv_profile_write(qv_game *game, qv_text_buffer *json) {
    qv_shared_end(game->lua);
    write_declared(game, json, "profile", QV_PROFILE_VALUES, false);
}

void qv_profile_read(qv_game *game, const qv_node *profile) {
    read_declared(game, profile, "profile", QV_PROFILE_VALUES);
}

static void write_variables(void *game, qv_text_buffer *json) {
    write_each(game, json, "vars", QV_GAME_VALUES, false);
}

static int write_plain_variables(lua_State *lua) {
    write_declared(qv_game_of(lua), lua_touserdata(lua, 1), "vars", QV_GAME_VALUES, false);
    return 0;
}

// These are for people to read, so tables are written out in full unless they hold themselves.
void qv_variables_write(qv_game *game, qv_text_buffer *json) {
    size_t start = json->bytes.count;
    qv_shared_end(game->lua);
    lua_pushcfunction(game->lua, write_plain_variables);
    lua_pushlightuserdata(game->lua, json);
    if (lua_pcall(game->lua, 1, 0, 0) != LUA_OK) {
        lua_pop(game->lua, 1);
        qv_buffer_cut(json, start);
        qv_shared_write(game, json, write_variables, game);
    }
}

static void write_stack(qv_stage *stage, qv_text_buffer *json, bool for_reload) {
    if (stage->below) {
        write_stack(stage->below, json, for_reload);
        qv_buffer_put(json, ",");
    }
    qv_buffer_put(json, "\n  {");
    qv_stage_write(stage, json, for_reload);
    qv_buffer_put(json, "}");
}

static void write_remembered(qv_game *game, qv_text_buffer *json) {
    qv_buffer_put(json, ",\n \"remembered\": [");
    const char *separator = "\n  ";
    QV_EACH(entry, qv_game_key(game, "scenes")) {
        const qv_scene_plan *plan = qv_catalog_scene(&game->catalog, entry->key->text, nullptr);
        if (plan->memory.bytes.count > 0) {
            qv_buffer_put(json, separator);
            qv_buffer_put(json, qv_buffer_text(&plan->memory));
            separator = ",\n  ";
        }
    }
    qv_buffer_put(json, "]");
}

typedef struct request {
    qv_game *game;
    bool for_reload;
} request;

static void write_members(void *subject, qv_text_buffer *json) {
    qv_game *game = ((request *)subject)->game;
    bool for_reload = ((request *)subject)->for_reload;
    const qv_play *play = &game->play;
    qv_buffer_print(json, "\"format\": %d, \"tick\": %" PRIu64 ", \"scene\": ", QV_STATE_FORMAT,
                    game->tick);
    qv_buffer_quote(json, play->top->plan->name, strlen(play->top->plan->name));
    qv_buffer_put(json, ",\n \"game\": ");
    write_declared(game, json, "vars", QV_GAME_VALUES, for_reload);
    qv_buffer_put(json, ",\n \"rules\": {");
    qv_actor_write(game, play->self, json);
    qv_buffer_put(json, "}");
    qv_json_bits(json, "random", play->random.state);
    qv_buffer_put(json, ",\n \"scenes\": [");
    write_stack(play->top, json, for_reload);
    qv_buffer_print(json, "],\n \"last_id\": %" PRId64, play->last_id);
    write_remembered(game, json);
    for (size_t i = 0; qv_modules[i]; i++) {
        if (qv_modules[i]->write_state) {
            qv_buffer_print(json, ",\n \"%s\": ", qv_modules[i]->name);
            qv_modules[i]->write_state(game, json);
        }
    }
    if (for_reload) {
        qv_buffer_put(json, ",\n \"reload\": {\"profile\": ");
        write_declared(game, json, "profile", QV_PROFILE_VALUES, true);
        qv_lua_push_registered(game->lua, QV_CHECKPOINTS);
        qv_json_variable(game->lua, json, "checkpoints", nullptr);
        qv_buffer_put(json, "}");
    }
}

void qv_state_write_for(qv_game *game, qv_text_buffer *json, bool for_reload) {
    qv_shared_write(game, json, write_members, &(request){game, for_reload});
    qv_buffer_put(json, "\n");
    if (json->failed) {
        qv_lua_no_memory(game->lua);
    }
}

void qv_state_write(qv_game *game, qv_text_buffer *json) {
    qv_state_write_for(game, json, false);
}

static const qv_text_buffer *write_scratch(qv_game *game) {
    qv_buffer_cut(&game->play.scratch, 0);
    qv_state_write(game, &game->play.scratch);
    return &game->play.scratch;
}

uint64_t qv_state_hash(qv_game *game) {
    const qv_text_buffer *json = write_scratch(game);
    uint64_t hash = qv_hash_bytes(QV_HASH_START, qv_buffer_text(json), json->bytes.count);
    // The text leaves out what is as the files have it, and that is state too.
    for (const qv_stage *stage = game->play.top; stage; stage = stage->below) {
        const qv_object *object;
        for (size_t i = 0; (object = qv_world_next(stage->world, &i));) {
            hash = qv_table_hash(hash, &qv_object_table, object);
        }
    }
    return hash;
}

void qv_take_checkpoints(qv_game *game) {
    qv_play *play = &game->play;
    if (play->wanted_checkpoints.count == 0 || play->loading) {
        return;
    }
    const qv_text_buffer *json = write_scratch(game);
    qv_lua_push_registered(game->lua, QV_CHECKPOINTS);
    lua_pushlstring(game->lua, qv_buffer_text(json), json->bytes.count);
    while (play->wanted_checkpoints.count > 0) {
        lua_pushvalue(game->lua, -1);
        lua_setfield(game->lua, -3,
                     play->wanted_checkpoints.items[--play->wanted_checkpoints.count]);
    }
    lua_pop(game->lua, 2);
}

static bool check_shape(const qv_node *state, qv_faults *faults) {
    int64_t format = qv_node_integer(state, "format", 0, INT32_MAX);
    if (format > QV_STATE_FORMAT) {
        return qv_fault(faults, state->place, "this was saved by a later version of Quarterview");
    }
    const qv_node *game = qv_node_get(state, "game");
    const qv_node *scenes = qv_node_get(state, "scenes");
    bool whole = format > 0 && game && game->kind == QV_NODE_MAP && scenes &&
                 scenes->kind == QV_NODE_LIST && scenes->count > 0 &&
                 scenes->count <= QV_YAML_MAX_DEPTH;
    QV_EACH(scene, scenes) {
        const qv_node *objects = qv_node_get(scene, "objects");
        whole = whole && qv_node_get(scene, "name") && objects && objects->kind == QV_NODE_LIST;
    }
    return whole || qv_fault(faults, state->place, "this is not a saved game, or it is damaged");
}

bool qv_state_load(qv_game *game, const qv_source *json, qv_faults *faults) {
    qv_arena arena = {};
    qv_source *source = QV_NEW(&arena, qv_source, 1);
    qv_source copy = {qv_arena_text(&arena, json->path, strlen(json->path)),
                      qv_arena_text(&arena, json->text, json->length), json->length};
    int before = faults->count;
    const qv_node *state = nullptr;
    if (source && copy.path && copy.text) {
        *source = copy;
        state = qv_yaml_parse(&arena, source, QV_STATE_MAX_BYTES, faults);
    } else {
        qv_fault_memory(faults);
    }
    if (!state || faults->count > before || !check_shape(state, faults)) {
        qv_arena_free(&arena);
        return false;
    }
    qv_arena_free(&game->play.loading_arena);
    game->play.loading_arena = arena;
    game->play.loading = state;
    game->play.loading_checkpoint = false;
    return true;
}

void qv_forget_game(qv_game *game) {
    for (size_t i = 0; i < game->catalog.scenes.count; i++) {
        qv_scene_plan *plan = game->catalog.scenes.entries[i].value;
        qv_buffer_free(&plan->memory);
    }
    game->play.wanted_checkpoints.count = 0;
    qv_variables_reset(game);
    qv_actor *fresh = qv_actor_alone(game, &game->catalog.game, game->play.self->id);
    qv_actor_retire(game, game->play.self, false);
    game->play.self = fresh;
}

static void read_remembered(qv_game *game, const qv_node *list) {
    QV_EACH(node, list) {
        const qv_node *name = qv_node_get(node, "name");
        qv_scene_plan *plan =
            name ? qv_catalog_scene(&game->catalog, name->text, nullptr) : nullptr;
        if (plan) {
            qv_buffer_cut(&plan->memory, 0);
            qv_json_node(&plan->memory, node);
        }
        if (plan && plan->memory.failed) {
            qv_lua_no_memory(game->lua);
        }
    }
}

// Those of another play-through must not outlast a load, so the save takes their place.
static void replace_checkpoints(lua_State *lua, const qv_source *save) {
    lua_newtable(lua);
    lua_pushlstring(lua, save->text, save->length);
    lua_setfield(lua, -2, "");
    qv_lua_set_registered(lua, QV_CHECKPOINTS);
}

static void read_reload(qv_game *game, const qv_node *reload) {
    const qv_node *checkpoints = qv_node_get(reload, "checkpoints");
    qv_profile_read(game, qv_node_get(reload, "profile"));
    if (checkpoints && checkpoints->kind >= QV_NODE_LIST) {
        qv_lua_push_node(game->lua, checkpoints);
        if (lua_istable(game->lua, -1)) {
            qv_lua_set_registered(game->lua, QV_CHECKPOINTS);
        }
    }
}

void qv_state_restore(qv_game *game, const qv_node *state) {
    qv_play *play = &game->play;
    qv_drop_changes(game);
    qv_clear_scenes(game);
    qv_forget_game(game);
    lua_newtable(game->lua);
    qv_lua_set_registered(game->lua, QV_PROXIES);
    game->tick = (uint64_t)qv_node_integer(state, "tick", 0, QV_MOST_IDS);
    play->random.state = qv_node_bits(state, "random");
    play->last_id = qv_node_integer(state, "last_id", play->self->id, QV_MOST_IDS);
    qv_shared_read(game->lua, state);
    read_declared(game, qv_node_get(state, "game"), "vars", QV_GAME_VALUES);
    if (!play->loading_checkpoint) {
        replace_checkpoints(game->lua, state->place.source);
    }
    read_reload(game, qv_node_get(state, "reload"));
    qv_actor_read(game, play->self, qv_node_get(state, "rules"));
    read_remembered(game, qv_node_get(state, "remembered"));
    QV_EACH(node, qv_node_get(state, "scenes")) {
        qv_stage *stage = qv_stage_read(game, node);
        if (stage) {
            stage->resumed = true;
            qv_stage_open(stage);
        }
    }
    if (!play->top) {
        qv_open_scene(game, game->catalog.start);
    }
    qv_announce_scene(game);
    for (size_t i = 0; qv_modules[i]; i++) {
        if (qv_modules[i]->read_state) {
            qv_modules[i]->read_state(game, qv_node_get(state, qv_modules[i]->name), state);
        }
    }
    qv_shared_end(game->lua);
    qv_run_due(game);
    qv_stage_settle(play->top);
    qv_stage_sweep(play->top);
}
