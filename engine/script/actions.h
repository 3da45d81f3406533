// Named input actions. Every game has left, right, up, down, jump, fire, use, confirm, cancel and
// pause; its `input` key rebinds those and adds others.
#pragma once
#include "script/module.h"
#include "ui/key_repeat.h"

#include <quarterview/platform/input.h>

constexpr int QV_ACTION_BUTTONS = 8;

typedef struct qv_action {
    const char *name;
    qv_button buttons[QV_ACTION_BUTTONS];  // QV_BUTTON_NONE for a free place; may be rebound
    qv_button defaults[QV_ACTION_BUTTONS]; // as the game file has them
    bool declared;                         // named in the game file
} qv_action;

typedef struct qv_actions {
    qv_action *items;
    int count;
    uint32_t consumed[QV_BUTTON_WORDS];
    qv_key_repeat repeats[QV_BUTTON_COUNT];
} qv_actions;

// In the order of `items`.
enum {
    QV_ACTION_LEFT,
    QV_ACTION_RIGHT,
    QV_ACTION_UP,
    QV_ACTION_DOWN,
    QV_ACTION_JUMP,
    QV_ACTION_FIRE,
    QV_ACTION_USE,
    QV_ACTION_CONFIRM,
    QV_ACTION_CANCEL,
    QV_ACTION_PAUSE,
    QV_ACTION_BUILT_IN_COUNT
};

void qv_actions_load(qv_game *game);

// In any letter case; -1 if there is none.
int qv_action_index(const qv_game *game, const char *name);
// An action, or else a button as an action of its own, in any letter case. False if it is neither.
bool qv_action_named(const qv_game *game, const char *name, qv_action *action);
// The same, but fails with the likeliest name.
bool qv_action_require(const qv_game *game, const char *name, qv_action *action, qv_error *error);
// The same for a Lua function's argument, raising an error.
qv_action qv_lua_action(lua_State *lua, int argument);
// Reports a name that is neither, with the likeliest one. Returns false.
bool qv_fault_unknown_action(qv_faults *faults, qv_place place, const qv_game *game,
                             const char *name);

// `test` is qv_input_down, qv_input_pressed or qv_input_released.
bool qv_action_is(const qv_action *action, const qv_input *input,
                  bool (*test)(const qv_input *, qv_button));

// Whether it was pressed in this tick, or has been held long enough to repeat in it.
bool qv_action_repeats(const qv_game *game, const qv_action *action);

// Takes a tick's record as `game->input`, less the consumed buttons that are still held.
void qv_actions_take(qv_game *game, const qv_input *input);

// For the rest of this tick alone.
void qv_hide_button(qv_game *game, qv_button button);
// Hides a button from the rest of this tick, and from later ones until it is let go.
// Esc quits a game unless a module consumes it.
void qv_consume_button(qv_game *game, qv_button button);
void qv_consume_action(qv_game *game, const qv_action *action);
