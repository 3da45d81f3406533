#include "script/load/load.h"

#include <SDL_stdinc.h>
#include <lauxlib.h>
#include <string.h>

static const qv_action built_in[QV_ACTION_BUILT_IN_COUNT] = {
    {"left", {QV_KEY_LEFT, QV_KEY_A, QV_PAD_LEFT, QV_PAD_STICK_LEFT}},
    {"right", {QV_KEY_RIGHT, QV_KEY_D, QV_PAD_RIGHT, QV_PAD_STICK_RIGHT}},
    {"up", {QV_KEY_UP, QV_KEY_W, QV_PAD_UP, QV_PAD_STICK_UP}},
    {"down", {QV_KEY_DOWN, QV_KEY_S, QV_PAD_DOWN, QV_PAD_STICK_DOWN}},
    {"jump", {QV_KEY_SPACE, QV_KEY_CTRL, QV_PAD_A}},
    {"fire", {QV_KEY_X, QV_KEY_J, QV_PAD_RIGHT_TRIGGER, QV_PAD_B}},
    {"use", {QV_KEY_E, QV_KEY_ENTER, QV_PAD_X}},
    {"confirm", {QV_KEY_ENTER, QV_KEY_SPACE, QV_KEY_E, QV_KEY_KEYPAD_ENTER, QV_PAD_A}},
    {"cancel", {QV_KEY_ESCAPE, QV_KEY_BACKSPACE, QV_PAD_B}},
    {"pause", {QV_KEY_ESCAPE, QV_PAD_START}}};

static void offer_buttons(qv_guess *guess) {
    for (int button = 1; button < QV_BUTTON_COUNT; button++) {
        const char *name = qv_button_name((qv_button)button);
        if (name) {
            qv_guess_offer(guess, name);
        }
    }
}

static void read_buttons(qv_action *action, const qv_node *entry, qv_faults *faults) {
    qv_node list = qv_node_as_list(entry);
    if (list.count > QV_ACTION_BUTTONS) {
        qv_fault(faults, entry->place, "an action has at most %d buttons", QV_ACTION_BUTTONS);
        return;
    }
    *action = (qv_action){.name = action->name, .declared = true};
    for (uint32_t i = 0; i < list.count; i++) {
        const char *name = qv_node_name(&list.items[i], faults);
        action->buttons[i] = name ? qv_button_find(name) : QV_BUTTON_NONE;
        if (name && action->buttons[i] == QV_BUTTON_NONE) {
            qv_guess guess = {.word = name};
            offer_buttons(&guess);
            qv_fault(faults, list.items[i].place, "unknown button \"%s\"", name);
            qv_fault_guess(faults, &guess);
        }
    }
}

void qv_actions_load(qv_game *game) {
    const qv_node *input = qv_game_map(game, "input");
    qv_actions *actions = &game->actions;
    actions->items = QV_GAME_NEW(game, qv_action, QV_COUNT(built_in) + (input ? input->count : 0));
    memcpy(actions->items, built_in, sizeof built_in);
    actions->count = QV_ACTION_BUILT_IN_COUNT;
    QV_EACH(entry, input) {
        int index = qv_action_index(game, entry->key->text);
        if (index < 0) {
            index = actions->count++;
            actions->items[index].name = entry->key->text;
        }
        read_buttons(&actions->items[index], entry, &game->faults);
    }
    for (int i = 0; i < actions->count; i++) {
        memcpy(actions->items[i].defaults, actions->items[i].buttons, sizeof built_in[0].buttons);
    }
}

int qv_action_index(const qv_game *game, const char *name) {
    for (int i = 0; i < game->actions.count; i++) {
        if (SDL_strcasecmp(game->actions.items[i].name, name) == 0) {
            return i;
        }
    }
    return -1;
}

bool qv_action_named(const qv_game *game, const char *name, qv_action *action) {
    int index = qv_action_index(game, name);
    *action = index >= 0 ? game->actions.items[index] : (qv_action){name, {qv_button_find(name)}};
    return index >= 0 || action->buttons[0] != QV_BUTTON_NONE;
}

static void offer_actions(const qv_game *game, qv_guess *guess) {
    for (int i = 0; i < game->actions.count; i++) {
        qv_guess_offer(guess, game->actions.items[i].name);
    }
    offer_buttons(guess);
}

bool qv_action_require(const qv_game *game, const char *name, qv_action *action, qv_error *error) {
    if (qv_action_named(game, name, action)) {
        return true;
    }
    qv_guess guess = {.word = name};
    offer_actions(game, &guess);
    return qv_fail_unknown(error, "action or button", &guess);
}

qv_action qv_lua_action(lua_State *lua, int argument) {
    qv_action action;
    qv_error error;
    if (!qv_action_require(qv_game_of(lua), luaL_checkstring(lua, argument), &action, &error)) {
        qv_lua_fail(lua, &error);
    }
    return action;
}

bool qv_fault_unknown_action(qv_faults *faults, qv_place place, const qv_game *game,
                             const char *name) {
    qv_guess guess = {.word = name};
    offer_actions(game, &guess);
    qv_fault(faults, place, "unknown action or button \"%s\"", name);
    return qv_fault_guess(faults, &guess);
}

bool qv_action_is(const qv_action *action, const qv_input *input,
                  bool (*test)(const qv_input *, qv_button)) {
    for (int i = 0; i < QV_ACTION_BUTTONS; i++) {
        if (action->buttons[i] != QV_BUTTON_NONE && test(input, action->buttons[i])) {
            return true;
        }
    }
    return false;
}

static void count_held(qv_game *game) {
    for (int button = 0; button < QV_BUTTON_COUNT; button++) {
        qv_key_repeat_tick(&game->actions.repeats[button],
                           game->input.down[button / 32] >> button % 32 & 1,
                           game->input.pressed[button / 32] >> button % 32 & 1);
    }
}

bool qv_action_repeats(const qv_game *game, const qv_action *action) {
    for (int i = 0; i < QV_ACTION_BUTTONS; i++) {
        if (game->actions.repeats[action->buttons[i]].due &&
            qv_input_down(&game->input, action->buttons[i])) {
            return true;
        }
    }
    return qv_action_is(action, &game->input, qv_input_pressed);
}

static void hide(qv_input *input, int word, uint32_t buttons) {
    input->down[word] &= ~buttons;
    input->pressed[word] &= ~buttons;
    input->released[word] &= ~buttons;
    input->repeated[word] &= ~buttons;
}

void qv_hide_button(qv_game *game, qv_button button) {
    hide(&game->input, (int)button / 32, 1U << button % 32);
}

void qv_actions_take(qv_game *game, const qv_input *input) {
    game->input = *input;
    for (int i = 0; i < QV_BUTTON_WORDS; i++) {
        // A button stays hidden through the tick of its release, and shows again at a new press.
        game->actions.consumed[i] &= (input->down[i] | input->released[i]) & ~input->pressed[i];
        hide(&game->input, i, game->actions.consumed[i]);
    }
    count_held(game);
}

void qv_consume_button(qv_game *game, qv_button button) {
    game->actions.consumed[button / 32] |= 1U << button % 32;
    qv_hide_button(game, button);
}

void qv_consume_action(qv_game *game, const qv_action *action) {
    for (int i = 0; i < QV_ACTION_BUTTONS; i++) {
        qv_consume_button(game, action->buttons[i]);
    }
}
