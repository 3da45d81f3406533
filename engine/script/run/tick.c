// The order of a tick, which docs/rules.md promises.
#include "script/run/changes.h"
#include "script/run/events.h"
#include "script/state/stage_state.h"

#include <SDL_stdinc.h>
#include <lauxlib.h>

static void run_hooks(qv_game *game, size_t hook_offset) {
    for (size_t i = 0; qv_modules[i] && game->faults.count == 0; i++) {
        void (*const *hook)(qv_game *) =
            (void (*const *)(qv_game *))((const char *)qv_modules[i] + hook_offset);
        if (*hook) {
            (*hook)(game);
        }
    }
}

#define RUN_HOOKS(game, hook) run_hooks(game, offsetof(qv_module, hook))

void qv_play_begin(qv_game *game, qv_scene_plan *first, const qv_node *state) {
    game->play.random.state = game->host->seed;
    game->play.self = qv_actor_alone(game, &game->catalog.game, 0);
    RUN_HOOKS(game, begin);
    if (state) {
        qv_state_restore(game, state);
    } else {
        if (!qv_make_due(game, (qv_due_event){game->play.self, QV_ON_START})) {
            qv_lua_no_memory(game->lua);
        }
        qv_open_scene(game, first);
        qv_enter_scene(game, 0);
    }
    RUN_HOOKS(game, after_tick);
}

static bool is_held(const qv_game *game, int action) {
    return qv_action_is(&game->actions.items[action], &game->input, qv_input_down);
}

static bool uses_button(const qv_game *game, int action, qv_button button) {
    for (int i = 0; i < QV_ACTION_BUTTONS; i++) {
        if (game->actions.items[action].buttons[i] == button) {
            return true;
        }
    }
    return false;
}

qv_point qv_play_direction(const qv_game *game) {
    qv_point keys = {(float)(is_held(game, QV_ACTION_RIGHT) - is_held(game, QV_ACTION_LEFT)),
                     (float)(is_held(game, QV_ACTION_DOWN) - is_held(game, QV_ACTION_UP))};
    qv_point stick = {qv_input_axis(&game->input, QV_AXIS_STICK_X),
                      qv_input_axis(&game->input, QV_AXIS_STICK_Y)};
    bool by_stick =
        (stick.x != 0 || stick.y != 0) && uses_button(game, QV_ACTION_LEFT, QV_PAD_STICK_LEFT);
    return by_stick ? stick : keys;
}

static void step(qv_game *game, void (*run)(qv_game *)) {
    if (game->faults.count == 0) {
        run(game);
        qv_run_due(game);
    }
}

static void tick_world(qv_game *game) {
    qv_stage *stage = game->play.top;
    qv_controls controls = {.move = qv_play_direction(game),
                            .jump = is_held(game, QV_ACTION_JUMP),
                            .fire = is_held(game, QV_ACTION_FIRE),
                            .click = qv_input_down(&game->input, QV_MOUSE_LEFT),
                            .pointer = {(float)game->input.mouse_x, (float)game->input.mouse_y}};
    qv_error error;
    if (!qv_world_begin_tick(stage->world, &controls, &error)) {
        qv_lua_fail(game->lua, &error);
    }
    stage->children_linked = false;
    qv_run_due(game);
    step(game, qv_run_input_rules);
    step(game, qv_run_pointer_rules);
    step(game, qv_run_world_events);
    stage->resumed = false;
    step(game, qv_tasks_advance);
    step(game, qv_run_tick_rules);
    step(game, qv_run_when_rules);
    if (!qv_world_end_tick(stage->world, &error)) {
        qv_lua_fail(game->lua, &error);
    }
    stage->children_linked = false;
    step(game, qv_run_world_events);
}

static void idle_world(qv_game *game) {
    qv_error error;
    if (!qv_world_idle_tick(game->play.top->world, &error)) {
        qv_lua_fail(game->lua, &error);
    }
    game->play.top->children_linked = false;
    step(game, qv_tasks_advance);
}

static bool has_escape_rule(const qv_game *game, const qv_prefab *prefab) {
    for (size_t i = 0; i < prefab->rule_count; i++) {
        const qv_rule *rule = &prefab->rules[i];
        if (rule->event == QV_ON_PRESS &&
            (rule->action >= 0 ? uses_button(game, rule->action, QV_KEY_ESCAPE)
                               : rule->button == QV_KEY_ESCAPE)) {
            return true;
        }
    }
    return false;
}

bool qv_play_hears_escape(const qv_game *game) {
    return has_escape_rule(game, &game->catalog.game) ||
           has_escape_rule(game, &game->play.top->plan->prefab);
}

static void finish_tick(qv_game *game) {
    qv_play *play = &game->play;
    qv_stage_sweep(play->top);
    if (play->capture.generation) {
        qv_play_capture(game);
    }
    if (play->changes.count > 0 && !qv_tasks_half_done(game)) {
        RUN_HOOKS(game, settled);
    }
    qv_make_changes(game);
    RUN_HOOKS(game, after_tick);
    // A change that is still to come is the second half of the rule that asked for it.
    if (game->faults.count == 0 && play->changes.count == 0 && !qv_tasks_half_done(game)) {
        qv_take_checkpoints(game);
        RUN_HOOKS(game, settled);
        play->save_wanted = false;
    }
    qv_tasks_count_delay(game);
    if (play->loading && game->faults.count == 0) {
        qv_arena document = play->loading_arena;
        qv_arena_free(&play->loaded_arena);
        play->loaded_arena = document;
        play->loading_arena = (qv_arena){};
        const qv_node *state = play->loading;
        play->loading = nullptr;
        qv_state_restore(game, state);
        RUN_HOOKS(game, after_tick);
    }
}

void qv_play_tick(qv_game *game, const qv_input *input) {
    qv_play *play = &game->play;
    game->tick++;
    game->paused = game->frozen = false;
    qv_actions_take(game, input);
    RUN_HOOKS(game, tick);
    game->quit |= qv_input_pressed(&game->input, QV_KEY_ESCAPE) && !qv_play_hears_escape(game);
    step(game, qv_tasks_resume_woken);
    play->idle = game->paused || game->frozen;
    play->top->events_done = 0;
    if (!game->frozen && game->faults.count == 0) {
        qv_advance_transition(game);
        (game->paused ? idle_world : tick_world)(game);
    }
    if (game->faults.count == 0) {
        finish_tick(game);
    }
}

void qv_play_free(qv_game *game) {
    qv_play *play = &game->play;
    if (play->self) {
        qv_clear_scenes(game);
        qv_actor_retire(game, play->self, false);
    }
    qv_slots_free(&play->task_slots);
    SDL_free(play->tasks.items);
    SDL_free(play->waiting.items);
    SDL_free(play->due.items);
    SDL_free(play->changes.items);
    SDL_free(play->wanted_checkpoints.items);
    qv_arena_free(&play->loading_arena);
    qv_arena_free(&play->loaded_arena);
    qv_arena_free(&play->recalled_arena);
    qv_buffer_free(&play->scratch);
    qv_world_destroy(play->unchanged);
    qv_queue_destroy(play->canvas);
}
