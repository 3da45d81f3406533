#include "script/saves/saves_module.h"
#include "script/settings/settings_state.h"
#include "script/text/text_module.h"

#include <SDL_locale.h>
#include <lauxlib.h>
#include <string.h>

static const char file_name[] = "settings.json";
constexpr float softer_strength = 0.25F;

static void store(qv_player_settings *settings) {
    qv_text_buffer json = {};
    qv_error error;
    qv_settings_write(settings, &json);
    if (!qv_player_file_write(qv_player_files_of(settings->host), file_name, &json, &error)) {
        qv_notify(settings->host, "Could not save", error.message);
    }
    qv_buffer_free(&json);
    settings->ticks_to_storing = 0;
}

static void *open_settings(qv_host *host, qv_error *error) {
    qv_player_settings *settings = SDL_calloc(1, sizeof *settings);
    if (!settings) {
        qv_fail_memory(error);
        return nullptr;
    }
    settings->host = host;
    qv_arena arena = {};
    const qv_node *recorded = qv_host_recorded(host, &qv_settings_module);
    qv_settings_read(settings, recorded ? recorded : qv_player_file_load(host, file_name, &arena));
    qv_arena_free(&arena);
    return settings;
}

static void close_settings(void *opened) {
    qv_player_settings *settings = opened;
    if (settings->ticks_to_storing) {
        store(settings);
    }
    SDL_free(settings->volumes.items);
    SDL_free(settings->bindings.items);
    SDL_free(settings);
}

static void take_system_language(qv_player_settings *settings, const qv_game_text *text) {
    SDL_Locale *locales = SDL_GetPreferredLocales();
    for (const SDL_Locale *locale = locales; locale && locale->language && !*settings->language;
         locale++) {
        char code[32];
        SDL_snprintf(code, sizeof code, "%s-%s", locale->language,
                     locale->country ? locale->country : "");
        int index = qv_language_index(text, code);
        SDL_strlcpy(settings->language, index < 0 ? "" : text->languages[index].code,
                    sizeof settings->language);
    }
    SDL_free(locales);
}

static void set_up_window(qv_player_settings *settings, qv_host *host) {
    if (settings->fullscreen && !host->fullscreen_asked) {
        qv_window_set_fullscreen(host->window, true);
    }
    if (settings->hardware && !host->renderer_chosen) {
        qv_window_set_renderer(host->window, QV_RENDERER_HARDWARE);
    }
    settings->seen_fullscreen = qv_window_fullscreen(host->window);
    settings->seen_hardware = qv_window_renderer(host->window) == QV_RENDERER_HARDWARE;
}

static void begin(qv_game *game) {
    qv_host *host = game->host;
    qv_player_settings *settings = qv_settings_of(host);
    qv_game_text *text = qv_text_data(game);
    if (!settings->begun && qv_player_files_of(host)->on_disk) {
        take_system_language(settings, text);
        set_up_window(settings, host);
    }
    settings->begun = true;
    text->language = SDL_max(0, qv_language_index(text, settings->language));
    host->effect_strength = settings->softer ? softer_strength : 1;
    qv_bindings_apply(game);
}

// A choice made on the command line is not remembered, but a change made while playing is.
static void follow(qv_player_settings *settings, bool now, bool *seen, bool *setting) {
    if (now != *seen) {
        *seen = *setting = now;
        qv_settings_changed(settings);
    }
}

static void after_tick(qv_game *game) {
    qv_player_settings *settings = qv_settings_of(game->host);
    const qv_window *window = game->host->window;
    if (qv_player_files_of(game->host)->on_disk) {
        follow(settings, qv_window_fullscreen(window), &settings->seen_fullscreen,
               &settings->fullscreen);
        follow(settings, qv_window_renderer(window) == QV_RENDERER_HARDWARE,
               &settings->seen_hardware, &settings->hardware);
    }
    if (settings->ticks_to_storing && --settings->ticks_to_storing == 0) {
        store(settings);
    }
}

static void record(qv_game *game, qv_text_buffer *json) {
    qv_settings_write(qv_settings_of(game->host), json);
}

static qv_volume *find_volume(const qv_player_settings *settings, const char *group) {
    for (size_t i = 0; i < settings->volumes.count; i++) {
        if (strcmp(settings->volumes.items[i].group, group) == 0) {
            return &settings->volumes.items[i];
        }
    }
    return nullptr;
}

float qv_setting_volume(const qv_host *host, const char *group) {
    const qv_volume *volume = find_volume(qv_settings_of(host), group);
    return volume ? (float)volume->percent / 100 : 1;
}

void qv_set_volume(qv_game *game, const char *group, float volume) {
    qv_player_settings *settings = qv_settings_of(game->host);
    qv_volume set = {.percent = (int)(volume * 100 + 0.5F)};
    SDL_utf8strlcpy(set.group, group, sizeof set.group);
    qv_volume *known = find_volume(settings, set.group);
    if (known) {
        *known = set;
    } else if (!QV_PUSH(settings->volumes, set)) {
        qv_lua_no_memory(game->lua);
    }
    qv_settings_changed(settings);
}

bool qv_setting_softer(const qv_host *host) {
    return qv_settings_of(host)->softer;
}

void qv_set_softer(qv_game *game, bool softer) {
    qv_settings_of(game->host)->softer = softer;
    game->host->effect_strength = softer ? softer_strength : 1;
    qv_settings_changed(qv_settings_of(game->host));
}

void qv_set_language(qv_game *game, int language) {
    qv_player_settings *settings = qv_settings_of(game->host);
    qv_game_text *text = qv_text_data(game);
    text->language = language;
    SDL_utf8strlcpy(settings->language, text->languages[language].code, sizeof settings->language);
    qv_settings_changed(settings);
}

static int set_language(lua_State *lua) {
    qv_game *game = qv_game_of(lua);
    int language = qv_language_index(qv_text_data(game), luaL_checkstring(lua, 1));
    if (language < 0) {
        return luaL_error(lua, "\"%s\" is not among the `languages`", lua_tostring(lua, 1));
    }
    qv_set_language(game, language);
    return 0;
}

static int button_name(lua_State *lua) {
    qv_action action = qv_lua_action(lua, 1);
    qv_push_button_name(lua, &action, lua_toboolean(lua, 2));
    return 1;
}

static const qv_function functions[] = {
    {"set_language", set_language, "code: string", nullptr, "Switches language, and remembers it."},
    {"button_name", button_name, "action: string, controller?: boolean", "string",
     "What the player has bound an action to, for hints.", QV_READS},
    {}};

const qv_module qv_settings_module = {
    .name = "settings",
    .functions = functions,
    .open = open_settings,
    .close = close_settings,
    .begin = begin,
    .after_tick = after_tick,
    .record = record,
};
