// Starts the rules that events call for.
#pragma once
#include "script/run/stage.h"

// The events for which a stage keeps a list of its listening objects.
#define QV_LISTENED_EVENTS                                                                         \
    (1U << QV_ON_ENTER | 1U << QV_ON_EXIT | 1U << QV_ON_TICK | 1U << QV_ON_EVERY |                 \
     1U << QV_ON_DRAW | 1U << QV_ON_PRESS | 1U << QV_ON_RELEASE | 1U << QV_ON_WHEEL |              \
     1U << QV_ON_SIGNAL | 1U << QV_ON_WHEN)

// Starts an actor's rules for an event. Those with an argument need it to be `name`, or to match
// `about`. `other` is the top of `game->lua`'s stack, which stays.
void qv_fire(qv_game *game, qv_actor *actor, qv_on event, const char *name, const qv_object *about);
// The same for the game, the top scene and each of its objects.
void qv_fire_all(qv_game *game, qv_on event, const char *name);

// False when memory runs out. QV_ON_START and QV_ON_LIVE include what follows from them.
bool qv_make_due(qv_game *game, qv_due_event due);
// Runs what is due, and what that makes due in turn.
void qv_run_due(qv_game *game);
void qv_drop_due(qv_game *game);

// The steps of a tick.
void qv_run_input_rules(qv_game *game);
void qv_run_pointer_rules(qv_game *game);
void qv_run_world_events(qv_game *game);
void qv_run_tick_rules(qv_game *game);
void qv_run_when_rules(qv_game *game);

// Those of a scene that has been left, while it is still to be seen.
void qv_run_fading_rules(qv_stage *stage);
// What each `draw` rule starts from: screen pixels, on the UI layer, with no clip.
void qv_begin_overlay(qv_queue *queue);
// The stage's own and its objects', or with no stage the game's.
void qv_run_draw_rules(qv_game *game, qv_stage *stage);
