// What the targets that play a game share.
#pragma once
#include "fuzz/target.h"

#include <quarterview/app/app.h>

// For the game whose game.yaml is in `source`. Its reports are those of support/games.h.
qv_app_desc fuzzed_game(const qv_file_source *source);
// The same for seeds/everything.yaml.
qv_app_desc game_of_everything();

// nullptr if the game is refused. Endless rules are stopped early.
qv_app *open_fuzzed(const qv_app_desc *desc);
// Some ticks of random input, and a frame. False once the game is over.
bool play_briefly(qv_app *app, int ticks);
// Whether it ended with no fault. `app` may be nullptr.
bool close_fuzzed(qv_app *app);
