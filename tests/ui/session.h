// Plays a game file that a test has written, in a scratch folder.
#pragma once
#include "support/games.h"

#include <SDL_stdinc.h>
#include <quarterview/app/app.h>

extern qv_app *app;

// The player's files go to "players" in it.
void enter_session(const char *name);
void end_session();

// Writes game/game.yaml: a `format`, a screen of 320 × 180, and these lines.
void write_game(const char *lines);
// Closes the game if it is open, and opens it. Without `headless` it has the player's files.
void launch(qv_app_desc desc);
void play_headless(const char *lines);
void quit_game();

void play_ticks(int count);
// Each button is down for a tick and up for a tick, in turn. Names are apart by spaces.
void press(const char *buttons);
void type_text(const char *text);

// Runs Lua as a rule of the game's, and then a tick.
void rule(const char *lua);
void expect(const char *lua);
// The words of the widget with the focus.
void expect_focus(const char *words);
// Every word of the widgets that show, with a | after each.
const char *words_shown();

// Checks a game, and expects a fault with these words; nullptr for none.
void expect_fault(const char *lines, const char *words);
