// What the player has chosen. It is applied to each version of the game, and remembered.
#pragma once
#include "script/game.h"

extern const qv_module qv_settings_module;

// Of a group, "master", "music" or "effects": 0 to 1.
float qv_setting_volume(const qv_host *host, const char *group);
void qv_set_volume(qv_game *game, const char *group, float volume);

bool qv_setting_softer(const qv_host *host);
void qv_set_softer(qv_game *game, bool softer);

void qv_set_language(qv_game *game, int language);

// The button takes the place of the action's others on its device: keyboard and mouse, or
// controller.
void qv_rebind(qv_game *game, int action, qv_button button);
void qv_reset_bindings(qv_game *game);

// The action's first button on a device, as a player would read it; "" if it has none.
const char *qv_push_button_name(lua_State *lua, const qv_action *action, bool controller);
// "pad_a" reads "Pad A", and "left_ctrl" "Left ctrl".
const char *qv_push_title(lua_State *lua, const char *name);
