#include "script/settings/settings_state.h"

#include <SDL_stdinc.h>
#include <lauxlib.h>
#include <string.h>

static bool on_controller(qv_button button) {
    return button >= QV_PAD_A;
}

void qv_bindings_apply(qv_game *game) {
    const qv_player_settings *settings = qv_settings_of(game->host);
    for (int i = 0; i < game->actions.count; i++) {
        qv_action *action = &game->actions.items[i];
        memcpy(action->buttons, action->defaults, sizeof action->buttons);
    }
    for (size_t i = 0; i < settings->bindings.count; i++) {
        const qv_binding *binding = &settings->bindings.items[i];
        int index = qv_action_index(game, binding->action);
        if (index >= 0) {
            memcpy(game->actions.items[index].buttons, binding->buttons, sizeof binding->buttons);
        }
    }
}

static void remember_bindings(qv_game *game) {
    qv_player_settings *settings = qv_settings_of(game->host);
    settings->bindings.count = 0;
    for (int i = 0; i < game->actions.count; i++) {
        const qv_action *action = &game->actions.items[i];
        qv_binding binding = {};
        SDL_utf8strlcpy(binding.action, action->name, sizeof binding.action);
        memcpy(binding.buttons, action->buttons, sizeof binding.buttons);
        if (memcmp(action->buttons, action->defaults, sizeof action->buttons) != 0 &&
            !QV_PUSH(settings->bindings, binding)) {
            qv_lua_no_memory(game->lua);
        }
    }
    qv_settings_changed(settings);
}

static qv_button first_on(const qv_action *action, bool controller) {
    for (int i = 0; i < QV_ACTION_BUTTONS; i++) {
        if (action->buttons[i] && on_controller(action->buttons[i]) == controller) {
            return action->buttons[i];
        }
    }
    return QV_BUTTON_NONE;
}

// An action that had the button loses it, and gets `spare` if it would be left with none.
static void take_from(qv_action *action, qv_button button, qv_button spare) {
    for (int i = 0; i < QV_ACTION_BUTTONS; i++) {
        if (action->buttons[i] == button) {
            action->buttons[i] = QV_BUTTON_NONE;
            action->buttons[i] = first_on(action, on_controller(button)) ? QV_BUTTON_NONE : spare;
        }
    }
}

static bool is_for_menus(int action) {
    return action >= QV_ACTION_CONFIRM && action <= QV_ACTION_PAUSE;
}

void qv_rebind(qv_game *game, int action, qv_button button) {
    qv_action *own = &game->actions.items[action];
    qv_button old = first_on(own, on_controller(button));
    for (int i = 0; i < game->actions.count; i++) {
        if (i != action && is_for_menus(i) == is_for_menus(action)) {
            take_from(&game->actions.items[i], button, old);
        }
    }
    qv_button kept[QV_ACTION_BUTTONS] = {button};
    for (int i = 0, count = 1; i < QV_ACTION_BUTTONS && count < QV_ACTION_BUTTONS; i++) {
        if (own->buttons[i] && on_controller(own->buttons[i]) != on_controller(button)) {
            kept[count++] = own->buttons[i];
        }
    }
    memcpy(own->buttons, kept, sizeof kept);
    remember_bindings(game);
}

void qv_reset_bindings(qv_game *game) {
    qv_player_settings *settings = qv_settings_of(game->host);
    settings->bindings.count = 0;
    qv_bindings_apply(game);
    qv_settings_changed(settings);
}

const char *qv_push_title(lua_State *lua, const char *name) {
    luaL_Buffer title;
    luaL_buffinit(lua, &title);
    for (const char *at = name; *at; at++) {
        bool capital = (at == name || (at[-1] == '_' && !at[1])) && *at >= 'a' && *at <= 'z';
        luaL_addchar(&title, *at == '_' ? ' ' : (char)(*at + capital * ('A' - 'a')));
    }
    luaL_pushresult(&title);
    return lua_tostring(lua, -1);
}

const char *qv_push_button_name(lua_State *lua, const qv_action *action, bool controller) {
    qv_button button = first_on(action, controller);
    const char *name = button ? qv_button_name(button) : nullptr;
    return qv_push_title(lua, name ? name : "");
}
