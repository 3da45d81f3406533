// Gives the widgets a tick's input, and hides from the game what they took.
#include "script/lua/vector.h"
#include "script/state/state.h"
#include "script/text/written.h"
#include "script/ui/ui_state.h"

#include <SDL_stdinc.h>
#include <string.h>

// In the order of qv_ui_key.
static const int actions[QV_UI_KEY_COUNT] = {QV_ACTION_LEFT, QV_ACTION_RIGHT,   QV_ACTION_UP,
                                             QV_ACTION_DOWN, QV_ACTION_CONFIRM, QV_ACTION_CANCEL};

// What is only hidden, and not consumed, the widgets still see held in the next tick.
static void hide_taken(qv_game *game, const qv_ui_event *event) {
    qv_input *input = &game->input;
    if (event->took_pointer && !event->dragging && qv_input_pressed(input, QV_MOUSE_LEFT)) {
        qv_consume_button(game, QV_MOUSE_LEFT);
    }
    if (event->dragging) {
        qv_hide_button(game, QV_MOUSE_LEFT);
    }
    input->wheel_y = event->took_pointer ? 0 : input->wheel_y;
    if (event->kind == QV_UI_EVENT_CANCELLED) {
        qv_consume_action(game, &game->actions.items[QV_ACTION_CANCEL]);
        qv_consume_button(game, QV_KEY_ESCAPE);
    }
    const qv_action *confirm = &game->actions.items[QV_ACTION_CONFIRM];
    if (event->took_keys && !event->took_typing && event->kind >= QV_UI_EVENT_PRESSED) {
        qv_consume_action(game, confirm);
    }
    if (event->kind == QV_UI_EVENT_PRESSED && event->took_keys) {
        qv_consume_button(game, QV_KEY_ENTER);
        qv_consume_button(game, QV_PAD_A);
    }
    for (int button = 1; event->took_typing && button < QV_MOUSE_LEFT; button++) {
        if (button != QV_KEY_ESCAPE) {
            qv_hide_button(game, (qv_button)button);
        }
    }
    for (int key = 0; event->took_keys && key <= QV_UI_KEY_CONFIRM; key++) {
        for (int i = 0; i < QV_ACTION_BUTTONS; i++) {
            qv_hide_button(game, game->actions.items[actions[key]].buttons[i]);
        }
    }
    for (int pad = 0; event->took_keys && pad < QV_PAD_COUNT; pad++) {
        input->pads[pad].axes[QV_AXIS_STICK_X] = input->pads[pad].axes[QV_AXIS_STICK_Y] = 0;
    }
}

static void start_rule(qv_game *game, qv_widget_plan *plan, qv_code rule, int context) {
    if (!rule || qv_task_alive(game, plan->running)) {
        return;
    }
    lua_rawgeti(game->lua, LUA_REGISTRYINDEX, rule);
    qv_push_context(game, context);
    plan->running = qv_task_start(game->lua, 2, plan->lasts ? nullptr : qv_game_stage(game));
}

static void set_bound(qv_game *game, const qv_widget_plan *plan, const qv_ui_event *event) {
    lua_State *lua = game->lua;
    qv_push_context(game, event->widget->user_number);
    if (event->text) {
        qv_push_typed(lua, event->text);
    } else if (plan->widget.kind == QV_WIDGET_TOGGLE) {
        lua_pushboolean(lua, event->value != 0);
    } else if (plan->widget.kind == QV_WIDGET_SELECT) {
        qv_lua_push_node(lua, &plan->options.items[(int)event->value]);
    } else {
        qv_lua_push_rounded(lua, event->value);
    }
    qv_code_call(game, plan->set, 3, 0);
}

static void switch_to(qv_widget_plan *plan, bool shown) {
    plan->named->shown = shown;
    plan->named->changed = true;
}

void qv_widget_act(qv_game *game, const qv_ui_event *event) {
    qv_widget_plan *plan = (qv_widget_plan *)event->widget->user;
    int context = event->widget->user_number;
    if (event->kind == QV_UI_EVENT_CANCELLED) {
        if (!plan->cancel) {
            switch_to(plan, false);
        }
        start_rule(game, plan, plan->cancel, context);
        return;
    }
    if (event->kind == QV_UI_EVENT_CHANGED || event->text) {
        set_bound(game, plan, event);
    }
    if (event->kind == QV_UI_EVENT_PRESSED || !event->text) {
        start_rule(game, plan, plan->action, context);
    }
}

static void use_keyed(qv_game *game, const qv_widget *modal) {
    qv_game_ui *data = qv_ui_data(game);
    for (size_t i = 0; i < data->keyed.count; i++) {
        qv_keyed_widget keyed = data->keyed.items[i];
        qv_widget_plan *plan = keyed.plan;
        qv_action action;
        bool reachable =
            !modal || (modal->user && (modal->user == keyed.modal || modal->user == plan));
        if (!reachable || !qv_action_named(game, plan->key, &action) ||
            !qv_action_is(&action, &game->input, qv_input_pressed)) {
            continue;
        }
        qv_consume_action(game, &action);
        qv_clip_play(game, data->sounds[QV_SOUND_PRESS]);
        if (plan->action) {
            start_rule(game, plan, plan->action, keyed.context);
        } else {
            switch_to(plan, !qv_widget_is_switched_on(plan));
        }
        return;
    }
}

static void use_pause_key(qv_game *game) {
    qv_pause *pause = &qv_ui_data(game)->pause;
    const qv_action *action = &game->actions.items[QV_ACTION_PAUSE];
    // A game with a rule of its own for Esc keeps that key.
    if (!pause->page && qv_input_pressed(&game->input, QV_KEY_ESCAPE) &&
        qv_play_hears_escape(game)) {
        return;
    }
    if (pause->allowed && qv_action_is(action, &game->input, qv_input_pressed)) {
        qv_consume_action(game, action);
        qv_pause_open(game, pause->page ? QV_UNPAUSED : QV_PAUSE_MAIN);
    }
    if ((pause->allowed || pause->page) && qv_input_pressed(&game->input, QV_KEY_ESCAPE)) {
        qv_consume_button(game, QV_KEY_ESCAPE);
    }
}

static void play_sound_of(qv_game *game, const qv_ui_event *event) {
    static const qv_ui_sound sounds[] = {[QV_UI_EVENT_MOVED] = QV_SOUND_MOVE,
                                         [QV_UI_EVENT_PRESSED] = QV_SOUND_PRESS,
                                         [QV_UI_EVENT_CHANGED] = QV_SOUND_MOVE,
                                         [QV_UI_EVENT_CANCELLED] = QV_SOUND_CANCEL};
    if (event->kind) {
        qv_clip_play(game, qv_ui_data(game)->sounds[sounds[event->kind]]);
    }
}

void qv_widgets_tick(qv_game *game) {
    qv_game_ui *data = qv_ui_data(game);
    qv_ui *ui = qv_top_ui(game);
    const qv_widget *modal = qv_ui_modal(ui);
    bool was_paused = data->pause.page != QV_UNPAUSED;
    if (data->pause.page == QV_PAUSE_BINDING) {
        qv_pause_listen(game);
    }
    qv_ui_keys keys;
    for (int key = 0; key < QV_UI_KEY_COUNT; key++) {
        const qv_action *action = &game->actions.items[actions[key]];
        keys.down[key] = qv_action_is(action, &game->input, qv_input_down);
        keys.pressed[key] = qv_action_is(action, &game->input, qv_input_pressed);
    }
    qv_ui_event event = qv_ui_update(ui, &game->input, &keys);
    hide_taken(game, &event);
    play_sound_of(game, &event);
    bool acts = event.kind > QV_UI_EVENT_MOVED && event.widget;
    if (was_paused && acts) {
        qv_pause_act(game, &event);
    } else if (!was_paused && !qv_speech_act(game, &event) && acts && event.widget->user) {
        qv_widget_act(game, &event);
    }
    if (!was_paused) {
        use_keyed(game, modal);
    }
    use_pause_key(game);
    game->frozen |= was_paused || data->pause.page;
    game->paused |= game->frozen || modal;
}
