// Times the engine and its peers on one workload, interleaved.
#pragma once
#include "contender.h"

typedef struct timing {
    const char *name;
    double ns; // for one frame
    bool is_565;
} timing;

typedef struct result {
    const char *group;
    char name[48];
    int threads;
    double ns;
    timing peers[MOST_PEERS]; // each peer's best set-up
    int peer_count;
} result;

typedef struct race {
    const row *source;
    int width, height, threads;
    qv_format format; // ours
    audience peers_get;
    // If set, each frame also goes through this, and 16-bit peers stay out.
    void (*present)(void *window, const qv_target *pixels);
    void *window;
    bool without_peers;
    const char *picture_folder; // if set, our first frame is saved there
} race;

double now_ns();
void run_race(const race *plan, result *outcome);
