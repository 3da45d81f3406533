#include "script/run/changes.h"

#include "script/run/events.h"
#include "script/state/stage_state.h"
#include "world/inner.h"

#include <SDL_stdinc.h>
#include <lauxlib.h>
#include <math.h>
#include <quarterview/world/actions.h>
#include <string.h>

constexpr int MOST_STACKED = 64;
constexpr int MOST_STACKED_BYTES = 1 << 30;

static void drop_change(lua_State *lua, qv_change *change) {
    qv_lua_release(lua, &change->carried_ref);
    qv_lua_release(lua, &change->value_ref);
}

void qv_ask_change(lua_State *lua, qv_change change) {
    qv_play *play = &qv_game_of(lua)->play;
    size_t count = play->changes.count;
    // Of two `go`s in a row, the later wins.
    if (count > 0 && play->changes.items[count - 1].kind == QV_GO && change.kind == QV_GO) {
        drop_change(lua, &play->changes.items[--play->changes.count]);
    }
    if (play->changes.count >= MOST_STACKED) {
        luaL_error(lua, "this is past the limit of %d scene changes in one tick", MOST_STACKED);
    } else if (!QV_PUSH(play->changes, change)) {
        qv_lua_no_memory(lua);
    }
}

void qv_drop_changes(qv_game *game) {
    while (game->play.changes.count > 0) {
        drop_change(game->lua, &game->play.changes.items[--game->play.changes.count]);
    }
}

static void end_transition(qv_game *game) {
    qv_stage *leaving = game->play.transition.leaving;
    game->play.transition.leaving = nullptr;
    if (leaving && leaving->left) {
        qv_stage_free(leaving);
    }
}

static void tick_fading(qv_stage *stage) {
    qv_error error;
    if (!qv_world_begin_tick(stage->world, nullptr, &error)) {
        qv_lua_fail(stage->game->lua, &error);
    }
    qv_run_fading_rules(stage);
    if (!qv_world_end_tick(stage->world, &error)) {
        qv_lua_fail(stage->game->lua, &error);
    }
    qv_stage_sweep(stage);
}

void qv_advance_transition(qv_game *game) {
    qv_stage *leaving = game->play.transition.leaving;
    if (!leaving) {
        return;
    }
    if (++game->play.transition.ticks > game->play.transition.length) {
        end_transition(game);
    } else if (leaving->left) {
        tick_fading(leaving);
    }
}

static void free_top(qv_game *game) {
    qv_stage *stage = game->play.top;
    game->play.top = game->play.acting = stage->below;
    qv_stage_free(stage);
}

void qv_clear_scenes(qv_game *game) {
    qv_drop_due(game);
    qv_tasks_end_all(game);
    end_transition(game);
    while (game->play.top) {
        free_top(game);
    }
}

// The rule that faded it out ended when it was left.
static void fade_back_in(qv_stage *stage) {
    qv_error error;
    if (qv_world_scene(stage->world)->effects.fade == 1 &&
        !qv_world_tween(stage->world, nullptr, "effects.fade", (qv_value)QV_NUMBER(0), 0.3F,
                        nullptr, &error)) {
        qv_lua_fail(stage->game->lua, &error);
    }
}

qv_stage *qv_open_scene(qv_game *game, qv_scene_plan *plan) {
    qv_stage *stage = qv_stage_recall(game, plan);
    if (stage) {
        fade_back_in(stage);
    } else {
        stage = qv_stage_push(game, plan, qv_random_bits(&game->play.random), 0);
        qv_stage_fill(stage);
    }
    qv_stage_open(stage);
    return stage;
}

void qv_announce_scene(qv_game *game) {
    qv_stage_act(game->play.top);
    memset(&game->play.pointer, 0, sizeof game->play.pointer);
    for (size_t i = 0; qv_modules[i]; i++) {
        if (qv_modules[i]->enter_scene) {
            qv_modules[i]->enter_scene(game, game->play.top);
        }
    }
}

void qv_enter_scene(qv_game *game, int value_ref) {
    qv_stage_settle(game->play.top);
    qv_announce_scene(game);
    qv_run_due(game);
    qv_lua_push_reference(game->lua, value_ref);
    qv_fire_all(game, QV_ON_ENTER, nullptr);
    lua_pop(game->lua, 1);
    qv_run_due(game);
    qv_stage_settle(game->play.top);
    qv_stage_sweep(game->play.top);
}

static bool can_make(qv_game *game, const qv_change *change) {
    int depth = 0;
    size_t bytes = 0;
    for (const qv_stage *stage = game->play.top; stage; stage = stage->below) {
        depth++;
        bytes += qv_world_size(stage->world);
    }
    if (change->kind == QV_PUSH_SCENE && bytes > MOST_STACKED_BYTES) {
        return qv_fault(
            &game->faults, change->asked_at,
            "the scenes under this one would pass the limit of 1 GB of objects and particles");
    }
    if (change->kind == QV_POP_SCENE && depth == 1) {
        return qv_fault(&game->faults, change->asked_at,
                        "there is no scene under this one to pop to");
    }
    return change->kind != QV_PUSH_SCENE || depth < MOST_STACKED ||
           qv_fault(&game->faults, change->asked_at,
                    "this is past the limit of %d scenes pushed on one another", MOST_STACKED);
}

static void forget_everything(qv_game *game) {
    qv_tasks_end_all(game);
    qv_drop_due(game);
    while (game->play.top) {
        free_top(game);
    }
    qv_forget_game(game);
    lua_newtable(game->lua);
    qv_lua_set_registered(game->lua, QV_CHECKPOINTS);
    if (!qv_make_due(game, (qv_due_event){game->play.self, QV_ON_START})) {
        qv_lua_no_memory(game->lua);
    }
}

static void make_change(qv_game *game, const qv_change *change) {
    qv_play *play = &game->play;
    qv_stage *old = play->top;
    end_transition(game);
    lua_pushnil(game->lua);
    qv_fire_all(game, QV_ON_EXIT, nullptr);
    lua_pop(game->lua, 1);
    qv_run_due(game);
    if (game->faults.count > 0) {
        return;
    }
    qv_stage_sweep(old);
    qv_choose_travellers(old, change);
    if (change->kind != QV_PUSH_SCENE) {
        if (old->plan->remember && !old->forgotten && change->kind != QV_RESTART) {
            qv_stage_remember(old);
        }
        qv_stage_leave(old);
        play->top = old->below;
    }
    play->transition.leaving = old;
    if (change->kind == QV_RESTART) {
        forget_everything(game);
    }
    if (change->kind != QV_POP_SCENE) {
        qv_open_scene(game, change->to);
    }
    play->acting = play->top;
    qv_move_travellers(old, change);
    play->transition.how = *change;
    play->transition.ticks = 0;
    play->transition.length = (int)lroundf(change->seconds * QV_TICKS_PER_SECOND);
    if (change->transition == QV_PORTAL_CUT || play->transition.length == 0) {
        end_transition(game);
    }
    qv_enter_scene(game, change->value_ref);
}

void qv_make_changes(qv_game *game) {
    qv_play *play = &game->play;
    // Those that the new scene asks for wait a tick, so that two scenes cannot loop for ever.
    for (size_t count = play->changes.count; count > 0 && game->faults.count == 0; count--) {
        qv_change change = play->changes.items[0];
        memmove(play->changes.items, play->changes.items + 1,
                --play->changes.count * sizeof change);
        if (can_make(game, &change)) {
            make_change(game, &change);
        }
        drop_change(game->lua, &change);
    }
}
