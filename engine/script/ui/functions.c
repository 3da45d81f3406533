// What rules can ask of the widgets.
#include "script/run/play.h"
#include "script/ui/ui_state.h"

#include <lauxlib.h>

qv_widget_switch *qv_switch_named(const qv_game *game, const char *name, qv_error *error) {
    return qv_name_require(&qv_ui_data(game)->switches, "widget", name, error);
}

static qv_widget_switch *switch_argument(lua_State *lua) {
    qv_error error;
    qv_widget_switch *named = qv_switch_named(qv_game_of(lua), luaL_checkstring(lua, 1), &error);
    if (!named) {
        qv_lua_fail(lua, &error);
    }
    return named;
}

static int set_shown(lua_State *lua, bool shown) {
    qv_widget_switch *named = switch_argument(lua);
    named->shown = shown;
    named->changed = true;
    if (shown) {
        qv_task_note_showing(qv_game_of(lua));
    }
    return 0;
}

static int show(lua_State *lua) {
    return set_shown(lua, true);
}

static int hide(lua_State *lua) {
    return set_shown(lua, false);
}

static int toggle(lua_State *lua) {
    return set_shown(lua, !switch_argument(lua)->shown);
}

static int is_shown(lua_State *lua) {
    lua_pushboolean(lua, switch_argument(lua)->shown);
    return 1;
}

static int focus(lua_State *lua) {
    qv_ui_focus(qv_top_ui(qv_game_of(lua)),
                lua_isnoneornil(lua, 1) ? nullptr : switch_argument(lua)->name);
    return 0;
}

static int focused(lua_State *lua) {
    lua_rawgeti(lua, LUA_REGISTRYINDEX, qv_ui_data(qv_game_of(lua))->contexts);
    lua_getfield(lua, -1, "focused");
    return 1;
}

// Braces may ask while the widgets are half built, so the answer is kept from the last build.
void qv_note_focus(qv_game *game) {
    const qv_widget *widget = qv_ui_focused(qv_top_ui(game));
    lua_rawgeti(game->lua, LUA_REGISTRYINDEX, qv_ui_data(game)->contexts);
    lua_pushstring(game->lua, !widget ? nullptr : widget->name ? widget->name : widget->text);
    lua_setfield(game->lua, -2, "focused");
    lua_pop(game->lua, 1);
}

static int talking(lua_State *lua) {
    lua_pushboolean(lua, qv_ui_data(qv_game_of(lua))->speeches.count > 0);
    return 1;
}

static int open_pause(lua_State *lua) {
    qv_pause_open(qv_game_of(lua), QV_PAUSE_MAIN);
    return 0;
}

static int open_settings(lua_State *lua) {
    qv_pause_open(qv_game_of(lua), QV_PAUSE_SETTINGS);
    return 0;
}

const qv_function qv_ui_functions[] = {
    {"say", qv_lua_say, "text: string, options?: table", nullptr,
     "Shows speech and waits for the player. Options: name, portrait, animation, anchor, sound and "
     "with."},
    {"ask", qv_lua_ask, "text: string, answers: string[], options?: table", "integer",
     "As `say`, and gives the number of the answer. The option `cancel` is the answer for Esc."},
    {"ui.show", show, "name: string", nullptr, "Shows the widgets of this name."},
    {"ui.hide", hide, "name: string", nullptr, "Hides them."},
    {"ui.toggle", toggle, "name: string", nullptr, "Shows them if hidden, and hides them if not."},
    {"ui.shown", is_shown, "name: string", "boolean", "Whether they are shown.", QV_READS},
    {"ui.focus", focus, "name?: string", nullptr,
     "Moves the focus to or into a widget, or drops it."},
    {"ui.focused", focused, "", "string?", "The name, or else the words, of what has the focus.",
     QV_READS},
    {"ui.create", qv_lua_create_widget, "name: string, item?: any, seconds?: number", "integer",
     "Adds a copy of an entry of `widgets` to the scene, and gives its number."},
    {"ui.remove", qv_lua_remove_widget, "which: integer|string", nullptr,
     "Removes one copy, or all of a name."},
    {"ui.talking", talking, "", "boolean", "Whether dialogue is showing.", QV_READS},
    {"ui.pause", open_pause, "", nullptr, "Opens the pause menu."},
    {"ui.settings", open_settings, "", nullptr, "Opens the settings."},
    {}};
