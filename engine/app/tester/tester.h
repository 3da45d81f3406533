// Plays an input script: one step a line, as docs/command.md lists them.
#pragma once
#include "app/session.h"

typedef struct qv_tester {
    qv_app *app;
    qv_input input;
    qv_faults faults;
    qv_place place;          // of the step
    qv_place word_at;        // of the word last read
    const char *line, *rest; // the step's text, and what is left of it to read
    const char *screenshot_folder;
    uint64_t patience; // the ticks that a step may wait
    qv_arena arena;
} qv_tester;

// Runs one tick with the input as it is. False, with a fault, if the game has ended.
bool qv_tester_tick(qv_tester *tester);
// Presses or releases an action's first button, or a button.
bool qv_tester_set(qv_tester *tester, const char *name, bool down);

// The end of a step's line, as Lua. It is compiled when first used.
typedef struct qv_test_lua {
    qv_place place;
    const char *text;
    qv_code code;
    bool is_statement, result;
} qv_test_lua;

// False if it fails to compile or run, which the app then reports.
bool qv_tester_evaluate(qv_tester *tester, qv_test_lua *lua);
// Reports that an expression is false, with the values that it compares. Returns false.
bool qv_tester_explain(qv_tester *tester, const qv_test_lua *lua);
// Puts the mouse on an object, given by a name or an expression, or on a place in the scene.
bool qv_tester_point_at(qv_tester *tester, qv_test_lua *lua);

// Steers the object that the camera follows to a place or, if `name` is not nullptr, to an object.
bool qv_tester_walk(qv_tester *tester, qv_point place, const char *name);

// Adds to the last fault the tick, the scene, the variables and where the followed object is.
void qv_tester_describe(qv_tester *tester);
