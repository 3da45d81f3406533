#include "script/load/load.h"
#include "script/saves/saves_state.h"
#include "script/state/state.h"
#include "script/text/text_module.h"

#include <SDL_log.h>
#include <lauxlib.h>
#include <string.h>

constexpr int PROFILE_PERIOD = 2 * QV_TICKS_PER_SECOND;
constexpr int PATIENCE = 30 * QV_TICKS_PER_SECOND;
constexpr int QUIT_PATIENCE = 5 * QV_TICKS_PER_SECOND;

typedef struct saves_plan {
    qv_game *game;
    int version;
    const qv_node *label;
    qv_code migrate;
} saves_plan;

const qv_key qv_saves_keys[] = {
    {"label", "string", "Words that describe a save, for saves.list()."},
    {"version", "integer", "Raise it when old saves need `migrate`."},
    {"migrate", "lua",
     "Runs after a save of a lower `version` has loaded; its variables are `old`."},
    {}};

qv_player_files *qv_player_files_of(const qv_host *host) {
    return &qv_saves_of(host)->files;
}

static void close_saves(void *opened) {
    qv_saves *saves = opened;
    if (saves->wanted.count) {
        SDL_LogWarn(SDL_LOG_CATEGORY_APPLICATION,
                    "The slot \"%s\" was not saved: a rule was still waiting.",
                    saves->wanted.items[0].name);
    }
    qv_player_files_close(&saves->files);
    SDL_free(saves->slots.all.items);
    SDL_free(saves->wanted.items);
    qv_buffer_free(&saves->json);
    qv_buffer_free(&saves->stored_profile);
    qv_text_free(&saves->notice.text);
    SDL_free(saves);
}

static void *open_saves(qv_host *host, qv_error *error) {
    qv_saves *saves = SDL_calloc(1, sizeof *saves);
    if (!saves) {
        qv_fail_memory(error);
        return nullptr;
    }
    saves->slots.files = &saves->files;
    if (!qv_player_files_open(&saves->files, host, qv_host_recorded(host, &qv_saves_module),
                              error)) {
        close_saves(saves);
        return nullptr;
    }
    return saves;
}

static void *load(qv_game *game) {
    static const qv_property version = QV_ROW(saves_plan, version, INT, "", .low = 1, .high = 1e9);
    saves_plan *plan = QV_GAME_NEW(game, saves_plan, 1);
    *plan = (saves_plan){game, 1};
    const qv_node *node = qv_game_key(game, "saves");
    qv_keys_check(node, qv_saves_keys, "`saves`", &game->faults);
    if (qv_node_get(node, "version")) {
        qv_node_set(game, qv_node_get(node, "version"), &version, plan);
    }
    if (qv_node_get(node, "migrate")) {
        plan->migrate = qv_compile_rule(game, qv_node_get(node, "migrate"), "old, version");
    }
    plan->label = qv_node_get(node, "label");
    if (plan->label) {
        qv_words_load(game, plan->label, nullptr);
    }
    return plan;
}

static void store_profile(qv_game *game, void *) {
    qv_profile_store(game);
}

static void unload(void *data) {
    qv_game *game = ((saves_plan *)data)->game;
    qv_saves *saves = qv_saves_of(game->host);
    if (saves->playing == game) {
        qv_game_protect(game, store_profile, nullptr);
        saves->playing = nullptr;
    }
}

// A player who asked for a save must not be left to think that there is one.
static void watch_wanted(qv_game *game, qv_saves *saves) {
    lua_State *rule = saves->wanted.count ? qv_tasks_half_done(game) : nullptr;
    saves->ticks_put_off = rule ? saves->ticks_put_off + !game->play.idle : 0;
    if (saves->ticks_put_off == PATIENCE) {
        qv_place place = qv_lua_caller(rule);
        char cause[256];
        SDL_snprintf(cause, sizeof cause,
                     "the rule at %s:%d is still waiting; loops belong in `live`",
                     place.source ? qv_path_name(place.source->path) : "?", place.line);
        qv_notify(game->host, "Could not save", cause);
        saves->ticks_put_off++;
    }
}

// "Save and quit" plays on for a moment, so that a rule which is half done can end.
static void put_off_quitting(qv_game *game, qv_saves *saves) {
    bool blocked = saves->wanted.count && qv_tasks_half_done(game);
    if (saves->quitting > 0) {
        game->quit |= --saves->quitting == 0 || !blocked || game->frozen;
    } else if (game->quit && blocked) {
        game->quit = false;
        saves->quitting = QUIT_PATIENCE;
    }
}

static void after_tick(qv_game *game) {
    qv_saves *saves = qv_saves_of(game->host);
    saves->playing = game;
    saves->notice.ticks_left -= saves->notice.ticks_left > 0;
    game->play.save_wanted = saves->wanted.count > 0;
    watch_wanted(game, saves);
    put_off_quitting(game, saves);
    if (game->tick % PROFILE_PERIOD == 0) {
        qv_profile_store(game);
    }
}

static void write_wanted(qv_game *game) {
    qv_saves *saves = qv_saves_of(game->host);
    const saves_plan *plan = qv_game_data(game, &qv_saves_module);
    size_t count = saves->wanted.count;
    if (!count || (saves->after_change && game->play.changes.count)) {
        return;
    }
    saves->wanted.count = 0;
    if (!saves->after_change && saves->wanted_by != game->play.self) {
        qv_notify(game->host, "Could not save", "the game was left while a rule was still waiting");
        return;
    }
    qv_save_slot slot = {.version = plan->version, .tick = (double)game->tick};
    if (plan->label) {
        SDL_utf8strlcpy(slot.label, qv_words_push(game->lua, plan->label, (qv_brace_scope){}),
                        sizeof slot.label);
        lua_pop(game->lua, 1);
    }
    SDL_utf8strlcpy(slot.scene, qv_stage_plan(qv_game_stage(game))->name, sizeof slot.scene);
    qv_profile_store(game);
    qv_buffer_cut(&saves->json, 0);
    qv_state_write(game, &saves->json);
    for (size_t i = 0; i < count; i++) {
        qv_error error;
        SDL_strlcpy(slot.name, saves->wanted.items[i].name, sizeof slot.name);
        if (saves->json.failed
                ? !qv_fail_memory(&error)
                : !qv_slot_write(&saves->slots, slot, qv_buffer_text(&saves->json), &error)) {
            qv_notify(game->host, "Could not save", error.message);
        }
    }
}

static void migrate(qv_game *game, const qv_node *, const qv_node *all) {
    const saves_plan *plan = qv_game_data(game, &qv_saves_module);
    const qv_node *saved = qv_node_get(qv_node_get(all, "save"), "version");
    const qv_node *variables = qv_node_get(all, "game");
    double version;
    if (variables && saved && qv_node_is_number(saved, &version) && version >= 0 &&
        version < plan->version) {
        qv_lua_push_node(game->lua, variables);
        lua_pushinteger(game->lua, (lua_Integer)version);
        qv_code_call(game, plan->migrate, 2, 0);
    }
}

static void record(qv_game *game, qv_text_buffer *json) {
    qv_player_files_record(qv_player_files_of(game->host), json);
}

static qv_saves *ready_saves(lua_State *lua) {
    qv_host *host = qv_game_of(lua)->host;
    qv_saves *saves = qv_saves_of(host);
    qv_error error;
    if (!qv_save_slots_read(&saves->slots, &error) && saves->notice.ticks_left <= 0) {
        qv_notify(host, "Could not load", error.message);
    }
    return saves;
}

static const char *slot_argument(lua_State *lua) {
    size_t length;
    const char *name = luaL_optlstring(lua, 1, "main", &length);
    if (length == 0 || length > QV_SLOT_NAME_BYTES || length != strlen(name)) {
        luaL_error(lua, "a slot's name must be text of 1 to %d bytes", QV_SLOT_NAME_BYTES);
    }
    return name;
}

static qv_save_slot *find_wanted(const qv_saves *saves, const char *name) {
    for (size_t i = 0; i < saves->wanted.count; i++) {
        if (strcmp(saves->wanted.items[i].name, name) == 0) {
            return &saves->wanted.items[i];
        }
    }
    return nullptr;
}

static int want_save(lua_State *lua) {
    qv_saves *saves = ready_saves(lua);
    qv_save_slot slot = {};
    SDL_strlcpy(slot.name, slot_argument(lua), sizeof slot.name);
    saves->wanted_by = qv_game_of(lua)->play.self;
    saves->after_change = qv_game_of(lua)->play.changes.count > 0;
    if (find_wanted(saves, slot.name)) {
        return 0;
    }
    if (saves->wanted.count == QV_SLOT_MAX_COUNT) {
        return luaL_error(lua, "a game may have at most %d slots", QV_SLOT_MAX_COUNT);
    }
    if (!QV_PUSH(saves->wanted, slot)) {
        qv_lua_no_memory(lua);
    }
    return 0;
}

// nullptr if it loads. The reason is fit for a rule to see: it has no path of this machine in it.
static const char *try_loading(qv_game *game, qv_save_slot *slot) {
    const saves_plan *plan = qv_game_data(game, &qv_saves_module);
    if (slot->version > plan->version) {
        slot->damaged = true;
        qv_notify(game->host, "Could not load", "it is from a later version of this game");
        return "later version";
    }
    qv_arena arena = {};
    qv_faults faults = {};
    const qv_source *source = qv_player_file_read(
        qv_player_files_of(game->host), qv_slot_file_of(slot->name).name, &arena, &faults);
    slot->damaged = !source || !qv_state_load(game, source, &faults);
    if (slot->damaged) {
        qv_notify(game->host, "Could not load", qv_faults_report(&faults));
    }
    qv_faults_free(&faults);
    qv_arena_free(&arena);
    return slot->damaged ? "damaged" : nullptr;
}

static int load_save(lua_State *lua) {
    qv_saves *saves = ready_saves(lua);
    qv_save_slot *slot = qv_slot_find(&saves->slots, slot_argument(lua));
    const char *reason = slot ? try_loading(qv_game_of(lua), slot) : "missing";
    lua_pushboolean(lua, !reason);
    lua_pushstring(lua, reason);
    return 2;
}

static int save_exists(lua_State *lua) {
    lua_pushboolean(lua, qv_slot_find(&ready_saves(lua)->slots, slot_argument(lua)) != nullptr);
    return 1;
}

static int delete_save(lua_State *lua) {
    qv_saves *saves = ready_saves(lua);
    qv_save_slot *wanted = find_wanted(saves, slot_argument(lua));
    if (wanted) {
        const qv_save_slot *end = saves->wanted.items + --saves->wanted.count;
        memmove(wanted, wanted + 1, (size_t)(end - wanted) * sizeof *wanted);
    }
    qv_save_slot *slot = qv_slot_find(&saves->slots, slot_argument(lua));
    qv_error error;
    if (slot && !qv_slot_delete(&saves->slots, slot, &error)) {
        qv_notify(qv_game_of(lua)->host, "Could not save", error.message);
    }
    return 0;
}

static int list_saves(lua_State *lua) {
    const qv_save_slots *slots = &ready_saves(lua)->slots;
    lua_createtable(lua, (int)slots->all.count, 0);
    for (size_t i = 0; i < slots->all.count; i++) {
        const qv_save_slot *slot = &slots->all.items[i];
        const char *texts[][2] = {
            {"slot", slot->name}, {"label", slot->label}, {"scene", slot->scene}};
        lua_createtable(lua, 0, 5);
        for (size_t text = 0; text < QV_COUNT(texts); text++) {
            lua_pushstring(lua, texts[text][1]);
            lua_setfield(lua, -2, texts[text][0]);
        }
        lua_pushinteger(lua, (lua_Integer)(slot->tick / QV_TICKS_PER_SECOND));
        lua_setfield(lua, -2, "seconds");
        lua_pushboolean(lua, slot->damaged);
        lua_setfield(lua, -2, "damaged");
        lua_rawseti(lua, -2, (lua_Integer)i + 1);
    }
    return 1;
}

static const qv_key game_keys[] = {{"saves", "object", "Labels and versions of saves."}, {}};

static const qv_function functions[] = {
    {"saves.write", want_save, "slot?: string|integer", nullptr,
     "Saves as soon as no event rule is half done."},
    {"saves.load", load_save, "slot?: string|integer", "boolean, string?",
     "Goes back to a save at the end of this tick, or gives false and the reason."},
    {"saves.exists", save_exists, "slot?: string|integer", "boolean", "Whether a slot has a save.",
     QV_READS},
    {"saves.list", list_saves, "", "table[]",
     "The slot, label, scene, seconds and damaged of each save, the newest first.", QV_READS},
    {"saves.delete", delete_save, "slot?: string|integer", nullptr, "Empties a slot."},
    {}};

const qv_module qv_saves_module = {
    .name = "saves",
    .game_keys = game_keys,
    .functions = functions,
    .open = open_saves,
    .close = close_saves,
    .load = load,
    .unload = unload,
    .begin = qv_profile_begin,
    .after_tick = after_tick,
    .settled = write_wanted,
    .draw = qv_notice_draw,
    .read_state = migrate,
    .record = record,
};
