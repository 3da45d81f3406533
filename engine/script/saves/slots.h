// What is in each save slot, read once and then kept up, so that a menu can ask in every tick.
#pragma once
#include "script/saves/player_files.h"

constexpr int QV_SLOT_NAME_BYTES = 60;
constexpr int QV_SLOT_MAX_COUNT = 1000;

typedef struct qv_save_slot {
    char name[QV_SLOT_NAME_BYTES + 1];
    char label[256], scene[128];
    double serial; // higher for a later save
    double version, tick;
    bool damaged;
} qv_save_slot;

// The zero value, with `files` set, is ready.
typedef struct qv_save_slots {
    qv_player_files *files;
    bool read;
    QV_ARRAY(qv_save_slot) all; // the newest first
} qv_save_slots;

typedef struct qv_slot_file {
    char name[3 * QV_SLOT_NAME_BYTES + 16];
} qv_slot_file;

qv_slot_file qv_slot_file_of(const char *slot);

bool qv_save_slots_read(qv_save_slots *slots, qv_error *error);
// These need the slots to have been read. nullptr for an empty slot.
qv_save_slot *qv_slot_find(const qv_save_slots *slots, const char *name);
// `state` is as qv_state_write gives it. The serial is set here.
bool qv_slot_write(qv_save_slots *slots, qv_save_slot slot, const char *state, qv_error *error);
bool qv_slot_delete(qv_save_slots *slots, qv_save_slot *slot, qv_error *error);
