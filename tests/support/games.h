// Small games written in a test, and played with no window.
#pragma once
#include <quarterview/app/app.h>

// All that the games of this test have reported.
const char *reported();
void add_report(void *user, const char *text);
#define assert_reported(words)                                                                     \
    ck_assert_msg(strstr(reported(), words), "lacks \"%s\":\n%.3000s", words, reported())

// For the game in the current folder, which reports to the above. It forgets earlier reports.
qv_app_desc game_here();

// Writes game.yaml: "format: 1", and then the text, whose first line is thus line 2.
void put_game(const char *yaml);
// Fails the test unless the game in the current folder opens.
qv_app *open_game(const qv_app_desc *desc);
// With no input. False once the game is over.
bool run_ticks(qv_app *app, int ticks);
// Fails the test unless a Lua expression is true, or a statement runs.
void assert_lua(qv_app *app, const char *expression);
bool run_lua(qv_app *app, const char *statement);

// A game, and an input script that must pass on it.
typedef struct scenario {
    const char *name, *yaml, *steps;
} scenario;

void play_scenario(const char *suite, const scenario *played);
