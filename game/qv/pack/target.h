// The systems that a game can be packed for, and the program that plays it on each.
#pragma once
#include "pack/output.h"

typedef enum qv_system { QV_LINUX, QV_WINDOWS, QV_MACOS } qv_system;

// Where each part goes, relative to the pack's folder.
typedef struct qv_layout {
    qv_path shown;     // what a player opens
    qv_path program;   // the libraries go beside it, or in lib/ on Linux
    qv_path resources; // the data, fonts and licences
} qv_layout;

// A nullptr name means this system.
bool qv_system_named(const char *name, qv_system *system);

qv_layout qv_layout_of(qv_system system, const char *program_name);

// Finds the player's executable in `from`, a build folder or an installed tree. With nullptr, looks
// in this program's own.
bool qv_player_find(qv_system system, const char *from, qv_path *player, qv_error *error);

// Writes the player, the files that were built beside it and, for macOS, the bundle's description.
bool qv_player_write(qv_output *output, qv_system system, const char *player,
                     const char *program_name, qv_error *error);
