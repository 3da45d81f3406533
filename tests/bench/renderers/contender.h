// One renderer in one set-up, ready to draw a workload's frames into its own pixels.
#pragma once
#include "workload.h"

#include <quarterview/render/software.h>

typedef struct contender contender;
struct contender {
    const char *name;
    qv_target target; // RGB565 or XRGB8888
    // False if it cannot draw the frame.
    bool (*render)(contender *self, int index);
    void (*destroy)(contender *self);
};

// Rows start on cache lines. Free `data` with free_target.
qv_target make_target(int width, int height, qv_format format);
void free_target(qv_target target);

contender *quarterview_contender(const workload *work, qv_format format, int threads);

constexpr int MOST_PEERS = 24;
// Every peer in every set-up that might be its best. Returns how many.
int peer_contenders(const workload *work, int threads, contender *peers[MOST_PEERS]);
