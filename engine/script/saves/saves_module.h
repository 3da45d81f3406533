// Save slots and the profile.
#pragma once
#include "script/saves/player_files.h"

extern const qv_module qv_saves_module;
extern const qv_key qv_saves_keys[];

qv_player_files *qv_player_files_of(const qv_host *host);

// Tells the player, and the log, that saving or loading failed. `headline` is one of the engine's
// own words.
void qv_notify(qv_host *host, const char *headline, const char *cause);

// Parses one of the player's files, if it is there. A damaged one is reported and set aside.
const qv_node *qv_player_file_load(qv_host *host, const char *name, qv_arena *arena);
