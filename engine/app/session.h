// One run of a game: the host that lasts, and the version of the game that is playing.
#pragma once
#include "app/archive.h"
#include "app/replay.h"
#include "script/game.h"

#include <quarterview/app/app.h>
#include <quarterview/ui/text.h>

struct qv_app {
    qv_app_desc desc;
    qv_host host;
    qv_archive *archive; // of a packed game
    size_t modules_opened;
    qv_game *game;
    qv_queue *queues[2];
    qv_replay replay;
    uint64_t ticks;
    bool outlines;    // F4
    bool failed;      // a fault has stopped the game, and has been reported
    bool closed;      // by the player, or at a replay's end
    qv_text notice;   // a fault, shown over the picture until it is mended
    double next_look; // for changed files
};

// Prepares the host and loads the game. Returns false after reporting faults, with the app still to
// be closed.
bool qv_app_load(qv_app *app);
qv_app *qv_app_create(const qv_app_desc *desc);

void qv_app_report(const qv_app_desc *desc, const char *format, ...) QV_PRINTF(2, 3);
// Reports a failure that is not the game's, and returns false.
bool qv_app_report_error(const qv_app *app, const qv_error *error);

// Runs a job on the game. If the game has a fault after it, reports and shows that, once.
bool qv_app_run(qv_app *app, void (*job)(qv_game *, void *), void *data);

// Makes queues of the game's size.
bool qv_app_fit_queues(qv_app *app);
// Shows text over the picture; nullptr for none.
void qv_app_set_notice(qv_app *app, const char *text);

// Takes on the game's files if any has changed.
void qv_app_reload_if_changed(qv_app *app);
