// A replay is JSON: the seed, the first scene, what each module began with, every tick's input and
// the hash at the end. Each row of "inputs" is a tick, then pairs of an index and a value for the
// 32-bit words of qv_input that differ from the tick before.
#pragma once
#include "script/game.h"

typedef struct qv_replay {
    qv_input input; // of the last tick recorded or played
    uint64_t ticks;

    qv_text_buffer recording;

    qv_arena arena;
    const char *scene;
    uint64_t seed, length, hash; // the hash is 0 if the recording ended on a fault
    const qv_node *modules, *rows;
    uint32_t next_row;
} qv_replay;

// Under qv_game_protect, before the game begins.
void qv_replay_begin_recording(qv_replay *replay, qv_game *game, const char *scene);
void qv_replay_add(qv_replay *replay, const qv_input *input);
bool qv_replay_write(qv_replay *replay, const char *path, uint64_t hash, qv_error *error);

bool qv_replay_read(qv_replay *replay, const char *path, qv_faults *faults);
const qv_input *qv_replay_next(qv_replay *replay);

void qv_replay_free(qv_replay *replay);
