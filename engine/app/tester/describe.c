// What a failed test says about the game.
#include "app/tester/tester.h"
#include "script/state/stage_state.h"

#include <inttypes.h>

static void write_variables(qv_game *game, void *json) {
    qv_variables_write(game, json);
}

void qv_tester_describe(qv_tester *tester) {
    qv_game *game = tester->app->game;
    qv_fault_hint(&tester->faults, "at tick %" PRIu64 ", in the scene \"%s\"%s", tester->app->ticks,
                  game->play.top->plan->name, game->paused || game->frozen ? ", paused" : "");
    const qv_object *followed = qv_stage_followed(game->play.top);
    if (followed) {
        qv_fault_hint(&tester->faults, "%s is at [%.2f, %.2f, %.2f]",
                      followed->name ? followed->name : "the followed object",
                      (double)followed->at.x, (double)followed->at.y, (double)followed->at.z);
    }
    qv_text_buffer json = {};
    if (qv_game_protect(game, write_variables, &json)) {
        qv_fault_hint(&tester->faults, "game: %.600s", qv_buffer_text(&json));
    }
    qv_buffer_free(&json);
}
