#include "script/settings/settings_module.h"
#include "script/text/text_module.h"
#include "script/ui/ui_state.h"
#include "ui/tree.h"

#include <SDL_stdinc.h>
#include <lauxlib.h>
#include <string.h>

// What a widget of the menu does. Volumes and actions are numbered upwards from theirs.
enum {
    BACK = 1,
    SETTINGS,
    QUIT,
    FULL_SCREEN,
    RENDERER,
    LANGUAGE,
    SOFTER,
    CONTROLS,
    RESET,
    VOLUME,
    ACTION = VOLUME + QV_GROUP_COUNT
};

constexpr int SETTINGS_WIDTH = 216;

static bool mentions(const qv_node *node, const char *word) {
    QV_EACH(item, node) {
        if ((item->key && SDL_strcasecmp(item->key->text, word) == 0) || mentions(item, word) ||
            (item->key && strchr(item->key->text, ' ') &&
             strcmp(strrchr(item->key->text, ' ') + 1, word) == 0)) {
            return true;
        }
    }
    return false;
}

// Every game has these actions, but there is no sense in offering to bind one that it never uses.
static uint32_t relevant_actions(const qv_game *game) {
    uint32_t relevant = 1U << QV_ACTION_CONFIRM;
    for (int i = 0; i < QV_ACTION_BUILT_IN_COUNT; i++) {
        const qv_action *action = &game->actions.items[i];
        bool used = i <= QV_ACTION_DOWN || action->declared || mentions(game->root, action->name) ||
                    qv_name_find(&game->catalog.labels, action->name) ||
                    (i == QV_ACTION_JUMP && mentions(game->root, "platformer")) ||
                    (i == QV_ACTION_FIRE && mentions(game->root, "gun"));
        relevant |= (uint32_t)used << i;
    }
    return relevant;
}

void qv_pause_open(qv_game *game, qv_pause_page page) {
    qv_pause *pause = &qv_ui_data(game)->pause;
    pause->page = pause->first_page = page;
    pause->relevant = pause->relevant ? pause->relevant : relevant_actions(game);
}

static qv_widget *add(qv_game *game, qv_widget_kind kind, const char *words, int meaning) {
    qv_ui *ui = qv_top_ui(game);
    qv_widget *widget = qv_ui_add(ui, kind, qv_ui_keep(ui, qv_translate(game, words)));
    widget->user = &qv_ui_data(game)->pause;
    widget->user_number = meaning;
    return widget;
}

// The name of an action or a group, such as "open_bag", reads "Open bag".
static qv_widget *add_named(qv_game *game, qv_widget_kind kind, const char *name, int meaning) {
    qv_widget *widget = add(game, kind, qv_push_title(game->lua, name), meaning);
    lua_pop(game->lua, 1);
    return widget;
}

static void add_main(qv_game *game) {
    add(game, QV_WIDGET_BUTTON, "Resume", BACK);
    qv_widgets_add(game, qv_ui_data(game)->pause.entries);
    add(game, QV_WIDGET_BUTTON, "Settings", SETTINGS);
    add(game, QV_WIDGET_BUTTON, "Quit", QUIT);
}

static void add_volume(qv_game *game, int group) {
    const char *name = qv_sound_group(game, group);
    add_named(game, QV_WIDGET_SLIDER, group == QV_GROUP_MASTER ? "volume" : name, VOLUME + group)
        ->value = qv_setting_volume(game->host, name);
}

static void add_settings(qv_game *game) {
    add_volume(game, QV_GROUP_MASTER);
    add_volume(game, QV_GROUP_MUSIC);
    add_volume(game, QV_GROUP_EFFECTS);
    for (int group = QV_GROUP_MASTER + 1; qv_sound_group(game, group); group++) {
        add_volume(game, group);
    }
    const qv_game_text *text = qv_text_data(game);
    if (text->language_count > 1) {
        qv_widget *language = add(game, QV_WIDGET_SELECT, "Language", LANGUAGE);
        language->note = text->languages[text->language].name;
        language->value = (float)text->language;
        language->max = (float)text->language_count - 1;
    }
    const qv_window *window = game->host->window;
    add(game, QV_WIDGET_TOGGLE, "Full screen", FULL_SCREEN)->value = qv_window_fullscreen(window);
    qv_widget *renderer = add(game, QV_WIDGET_SELECT, "Renderer", RENDERER);
    bool hardware = qv_window_renderer(window) == QV_RENDERER_HARDWARE;
    renderer->value = hardware;
    renderer->note = qv_translate(game, hardware ? "Hardware" : "Software");
    add(game, QV_WIDGET_TOGGLE, "Softer flashing", SOFTER)->value = qv_setting_softer(game->host);
    add(game, QV_WIDGET_BUTTON, "Controls", CONTROLS);
    add(game, QV_WIDGET_BUTTON, "Back", BACK);
}

static void add_controls(qv_game *game) {
    lua_State *lua = game->lua;
    for (int i = 0; i < game->actions.count; i++) {
        const qv_action *action = &game->actions.items[i];
        if (i >= QV_ACTION_BUILT_IN_COUNT || qv_ui_data(game)->pause.relevant >> i & 1) {
            const char *key = qv_push_button_name(lua, action, false);
            const char *pad = qv_push_button_name(lua, action, true);
            const char *both = lua_pushfstring(lua, "%s%s%s", key, *key && *pad ? " · " : "", pad);
            add_named(game, QV_WIDGET_BUTTON, action->name, ACTION + i)->note =
                qv_ui_keep(qv_top_ui(game), both);
            lua_pop(lua, 3);
        }
    }
    add(game, QV_WIDGET_BUTTON, "Reset", RESET);
    add(game, QV_WIDGET_BUTTON, "Back", BACK);
}

static void add_binding(qv_game *game) {
    add_named(game, QV_WIDGET_TEXT, game->actions.items[qv_ui_data(game)->pause.action].name, 0);
}

static const struct {
    const char *title;
    void (*add)(qv_game *);
    int width;
} pages[] = {
    [QV_PAUSE_MAIN] = {"Paused", add_main},
    [QV_PAUSE_SETTINGS] = {"Settings", add_settings, SETTINGS_WIDTH},
    [QV_PAUSE_CONTROLS] = {"Controls", add_controls, SETTINGS_WIDTH},
    [QV_PAUSE_BINDING] = {"Press a key or button", add_binding},
};

// The pages under the top one are there unseen, so that each keeps its focus.
static void add_page(qv_game *game, qv_pause_page page, bool on_top) {
    qv_ui *ui = qv_top_ui(game);
    qv_game_ui *data = qv_ui_data(game);
    qv_widget *shade = qv_ui_open(ui, QV_WIDGET_STACK);
    shade->id = qv_ui_mix_id(0x7061757365, page);
    shade->modal = shade->cancels = true;
    shade->user = &data->pause;
    shade->opacity = on_top;
    shade->panel = (qv_panel){QV_PANEL_SHOWN, data->theme.outline};
    shade->panel.color.a = 150;
    shade->padding = 2;
    shade->size.x = (float)game->width;
    shade->size.y = (float)game->height;
    qv_widget *menu = qv_ui_open(ui, QV_WIDGET_MENU);
    menu->size.x = (float)SDL_min(pages[page].width * ui->unit, game->width - 4);
    qv_widget *title = add(game, QV_WIDGET_TEXT, pages[page].title, 0);
    title->color = data->theme.accent;
    title->size.y = (float)(qv_font_height(data->theme.font) + 4 * ui->unit);
    qv_ui_add(ui, QV_WIDGET_STACK, nullptr)->size.x =
        pages[page].width ? 0 : (float)(84 * ui->unit);
    pages[page].add(game);
    qv_ui_close(ui);
    qv_ui_close(ui);
}

void qv_pause_add(qv_game *game) {
    const qv_pause *pause = &qv_ui_data(game)->pause;
    for (int page = pause->first_page; pause->page && page <= (int)pause->page; page++) {
        add_page(game, (qv_pause_page)page, page == (int)pause->page);
    }
}

static void change_setting(qv_game *game, int meaning, float value) {
    if (meaning == FULL_SCREEN) {
        qv_window_set_fullscreen(game->host->window, value != 0);
    } else if (meaning == RENDERER) {
        qv_window_set_renderer(game->host->window,
                               value != 0 ? QV_RENDERER_HARDWARE : QV_RENDERER_SOFTWARE);
    } else if (meaning == LANGUAGE) {
        qv_set_language(game, (int)value);
    } else if (meaning == SOFTER) {
        qv_set_softer(game, value != 0);
    } else {
        qv_set_volume(game, qv_sound_group(game, meaning - VOLUME), value);
    }
}

void qv_pause_act(qv_game *game, const qv_ui_event *event) {
    qv_pause *pause = &qv_ui_data(game)->pause;
    int meaning = event->widget->user_number;
    if (event->widget->user != pause) {
        pause->page = event->kind == QV_UI_EVENT_PRESSED ? QV_UNPAUSED : pause->page;
        qv_widget_act(game, event);
    } else if (event->kind == QV_UI_EVENT_CHANGED) {
        change_setting(game, meaning, event->value);
    } else if (event->kind == QV_UI_EVENT_CANCELLED || meaning == BACK) {
        pause->page = pause->page == pause->first_page ? QV_UNPAUSED : pause->page - 1;
    } else if (meaning == QUIT) {
        game->quit = true;
    } else if (meaning == RESET) {
        qv_reset_bindings(game);
    } else {
        pause->action = meaning - ACTION;
        pause->page = meaning == SETTINGS   ? QV_PAUSE_SETTINGS
                      : meaning == CONTROLS ? QV_PAUSE_CONTROLS
                                            : QV_PAUSE_BINDING;
    }
}

void qv_pause_listen(qv_game *game) {
    qv_pause *pause = &qv_ui_data(game)->pause;
    for (int button = 1; button < QV_BUTTON_COUNT; button++) {
        if (qv_input_pressed(&game->input, (qv_button)button)) {
            if (pause->page == QV_PAUSE_BINDING && button != QV_KEY_ESCAPE &&
                button != QV_PAD_START) {
                qv_rebind(game, pause->action, (qv_button)button);
            }
            qv_consume_button(game, (qv_button)button);
            pause->page = QV_PAUSE_CONTROLS;
        }
    }
}
