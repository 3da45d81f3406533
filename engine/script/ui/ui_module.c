#include "script/load/load.h"
#include "script/state/stage_state.h"
#include "script/text/text_module.h"
#include "script/ui/ui_state.h"
#include "ui/tree.h"

#include <SDL_stdinc.h>
#include <lauxlib.h>
#include <string.h>

const qv_key qv_theme_keys[] = {
    {"panel", "string", "Behind menus and dialogue: a colour, or an image in nine slices."},
    {"sounds", "object", "For `move`, `press`, `cancel` and `talk`."},
    {}};

// In the order of qv_ui_sound.
static const qv_key sound_keys[] = {{"move"}, {"press"}, {"cancel"}, {"talk"}, {}};

static void read_theme_entry(qv_game *game, qv_game_ui *data, const qv_node *entry) {
    const qv_property *property = qv_file_property(&qv_theme_table, entry->key->text);
    if (property) {
        qv_node_set(game, entry, property, &data->theme);
    } else if (qv_node_is(entry, "panel")) {
        const char *text = qv_node_name(entry, &game->faults);
        qv_panel_set(game, entry, text ? text : "", &data->theme.panel);
    } else if (qv_node_is(entry, "sounds")) {
        qv_keys_check(entry, sound_keys, "the theme's sounds", &game->faults);
        for (int i = 0; i < QV_SOUND_COUNT; i++) {
            const qv_node *sound = qv_node_get(entry, sound_keys[i].name);
            data->sounds[i] = sound ? qv_clip_load(game, sound, false) : nullptr;
        }
    } else {
        qv_guess guess = {.word = entry->key->text};
        qv_keys_offer(qv_theme_keys, &guess);
        qv_table_offer(&qv_theme_table, &guess);
        qv_fault_unknown_key(&game->faults, entry, "the theme", &guess);
    }
}

static void read_pause_menu(qv_game *game, qv_pause *pause) {
    const qv_node *node = qv_game_key(game, "pause_menu");
    pause->allowed = true;
    if (node && node->kind == QV_NODE_SCALAR) {
        qv_node_flag(node, &pause->allowed, &game->faults);
    } else {
        pause->entries = qv_widgets_load(game, node, true);
    }
}

static void *load(qv_game *game) {
    qv_game_ui *data = qv_module_keep(game, &qv_ui_module, QV_GAME_NEW(game, qv_game_ui, 1));
    lua_newtable(game->lua);
    data->contexts = luaL_ref(game->lua, LUA_REGISTRYINDEX);
    data->theme = qv_theme_default(qv_text_data(game)->font);
    const qv_node *theme = qv_game_map(game, "theme");
    QV_EACH(entry, theme) {
        read_theme_entry(game, data, entry);
    }
    const qv_node *widgets = qv_game_map(game, "widgets");
    QV_EACH(entry, widgets) {
        qv_game_name(game, &data->creatable, entry->key->text, qv_widget_load(game, entry, false));
    }
    data->shared = qv_widgets_load(game, qv_game_key(game, "ui"), true);
    read_pause_menu(game, &data->pause);
    return data;
}

static void unload(void *loaded) {
    qv_game_ui *data = loaded;
    SDL_free(data->mentioned.items);
    SDL_free(data->created.items);
    SDL_free(data->speeches.items);
    SDL_free(data->keyed.items);
}

static void *load_scene(qv_game *game, const qv_scene_plan *plan) {
    return qv_widgets_load(game, qv_scene_key(plan, "ui"), false);
}

static void see_call(qv_game *game, const qv_call *call) {
    qv_game_ui *data = qv_ui_data(game);
    if (!data || data->loaded) {
        return;
    }
    qv_node text = qv_node_at(call->place, qv_game_print(game, "%s", call->text));
    bool speaks = qv_call_is(call, "say, ask");
    if (speaks && call->key && strcmp(call->key, "portrait") == 0) {
        qv_load_sheet(game, &text);
    }
    bool creates = qv_call_is(call, "ui.create, ui.remove");
    if (!call->key && strncmp(call->function, "ui.", 3) == 0 &&
        !QV_PUSH(data->mentioned, (qv_mention){text.text, call->place, creates})) {
        qv_lua_no_memory(game->lua);
    }
}

static void check_mentioned(qv_game *game) {
    qv_game_ui *data = qv_ui_data(game);
    for (size_t i = 0; i < data->mentioned.count; i++) {
        qv_mention mention = data->mentioned.items[i];
        qv_error error;
        if (mention.creates ? !qv_creatable_named(game, mention.name, &error)
                            : !qv_switch_named(game, mention.name, &error)) {
            qv_fault(&game->faults, mention.place, "%s", error.message);
        }
    }
    data->loaded = true;
}

static void reset_switches(qv_widget_plan *first) {
    for (qv_widget_plan *plan = first; plan; plan = plan->next) {
        if (plan->named) {
            plan->named->shown = plan->widget.visible;
            plan->named->changed = false;
        }
        reset_switches(plan->children);
    }
}

// The game's own actor is new after a restart or a load.
static void notice_new_game(qv_game *game) {
    qv_game_ui *data = qv_ui_data(game);
    if (data->player != game->play.self) {
        data->player = game->play.self;
        reset_switches(data->shared);
        qv_created_clear(game, nullptr);
        qv_speeches_clear(game);
    }
}

static void *open_scene(qv_game *game, qv_stage *stage) {
    notice_new_game(game);
    reset_switches(qv_plan_data(qv_stage_plan(stage), &qv_ui_module));
    qv_created_clear(game, qv_stage_plan(stage));
    qv_ui *ui = qv_ui_create(game->width, game->height, &qv_ui_data(game)->theme, nullptr);
    if (!ui) {
        qv_lua_no_memory(game->lua);
    }
    return ui;
}

static void close_scene(qv_game *, qv_stage *stage) {
    qv_ui_destroy(qv_stage_data(stage, &qv_ui_module));
}

// After a load, a scene that shows through an overlay has never been on top to build its widgets.
static void build_beneath(qv_game *game) {
    qv_stage *top = qv_game_stage(game);
    for (qv_stage *over = top;
         over->below && qv_stage_plan(over)->overlay && !over->backdrop.generation;
         over = over->below) {
        const qv_ui *ui = qv_stage_data(over->below, &qv_ui_module);
        if (!ui->root.first) {
            qv_stage_act(over->below);
            qv_widgets_build(game, over->below);
            qv_stage_act(top);
        }
    }
}

static void after_tick(qv_game *game) {
    qv_game_ui *data = qv_ui_data(game);
    if (!game->frozen) {
        qv_created_age(game);
    }
    build_beneath(game);
    qv_widgets_build(game, qv_game_stage(game));
    qv_note_focus(game);
    qv_rect field;
    bool typing = qv_ui_typing(qv_top_ui(game), &field);
    if (typing && memcmp(&field, &data->typing_at, sizeof field) != 0) {
        qv_window_start_typing(game->host->window, field);
    } else if (!typing && data->typing_at.height) {
        qv_window_stop_typing(game->host->window);
    }
    data->typing_at = typing ? field : (qv_rect){};
}

static void draw_scene(qv_game *, qv_stage *stage, qv_queue *queue) {
    qv_ui_draw(qv_stage_data(stage, &qv_ui_module), queue, QV_UI_SCENE_GROUP);
}

// Dialogue and the pause menu wait for the player, so no fade may hide them.
static void draw(qv_game *game, qv_queue *queue) {
    if (game->play.fade.a && (qv_current_speech(game) || qv_ui_data(game)->pause.page)) {
        qv_ui_draw_veil(qv_top_ui(game), queue, game->play.fade);
        game->play.is_fade_queued = true;
    }
    qv_ui_draw(qv_top_ui(game), queue, QV_UI_SHARED_GROUP);
}

static void write_state(qv_game *game, qv_text_buffer *json) {
    const qv_game_ui *data = qv_ui_data(game);
    qv_buffer_print(json, "{\"made\": %lld, \"shown\": {", (long long)data->last_number);
    for (const qv_widget_switch *named = data->last_switch; named; named = named->next) {
        if (named->changed) {
            qv_json_key(json, named->name);
            qv_buffer_put(json, named->shown ? "true" : "false");
        }
    }
    qv_buffer_put(json, "}, \"created\": ");
    qv_created_write(game, json);
    qv_buffer_put(json, "}");
}

// A save made from a menu does not come back with that menu open.
static void read_state(qv_game *game, const qv_node *own, const qv_node *all) {
    qv_game_ui *data = qv_ui_data(game);
    bool from_save = qv_node_get(all, "save") != nullptr;
    for (qv_widget_switch *named = data->last_switch; named; named = named->next) {
        const qv_node *saved = qv_node_get(qv_node_get(own, "shown"), named->name);
        named->changed = saved && !(from_save && named->pops_up);
        named->shown = named->changed ? strcmp(saved->text, "true") == 0 : named->shown;
    }
    data->last_number = qv_node_integer(own, "made", 0, QV_MOST_IDS);
    qv_created_read(game, qv_node_get(own, "created"));
}

static const qv_key game_keys[] = {
    {"ui", "array", "Widgets over every scene."},
    {"widgets", "object", "Widgets that rules can make copies of, by name."},
    {"theme", "object", "The colours, panel and sounds of widgets."},
    {"pause_menu", "array|boolean", "More entries for the pause menu; false for no menu."},
    {}};

static const qv_key scene_keys[] = {{"ui", "array", "Widgets over this scene."}, {}};

const qv_module qv_ui_module = {
    .name = "ui",
    .game_keys = game_keys,
    .scene_keys = scene_keys,
    .functions = qv_ui_functions,
    .load = load,
    .unload = unload,
    .load_scene = load_scene,
    .see_call = see_call,
    .loaded = check_mentioned,
    .open_scene = open_scene,
    .close_scene = close_scene,
    .tick = qv_widgets_tick,
    .after_tick = after_tick,
    .draw_scene = draw_scene,
    .draw = draw,
    .write_state = write_state,
    .read_state = read_state,
};
