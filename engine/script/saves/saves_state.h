// What the files of the saves module share.
#pragma once
#include "script/game.h"
#include "script/saves/saves_module.h"
#include "script/saves/slots.h"

#include <quarterview/ui/text.h>

typedef struct qv_notice {
    const char *headline;
    char cause[512];
    int ticks_left;
    qv_text text;
} qv_notice;

// For the whole run.
typedef struct qv_saves {
    qv_player_files files;
    qv_save_slots slots;
    QV_ARRAY(qv_save_slot) wanted; // to be written when no rule is half done
    const qv_actor *wanted_by;     // the game's own actor, which a restart or a load replaces
    int ticks_put_off;
    int quitting;      // the ticks for which a quit may still wait for them
    bool after_change; // a scene change was asked for first
    qv_text_buffer json, stored_profile;
    const qv_game *playing; // whose profile is the one to keep
    qv_notice notice;
} qv_saves;

static inline qv_saves *qv_saves_of(const qv_host *host) {
    return qv_host_data(host, &qv_saves_module);
}

void qv_notice_draw(qv_game *game, qv_queue *queue);

void qv_profile_begin(qv_game *game);
// Writes it if it has changed.
void qv_profile_store(qv_game *game);
