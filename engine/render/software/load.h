// How heavy a frame is, and what follows from that: the height of its bands, and its threads.
#pragma once
#include "render/command.h"

typedef struct qv_load {
    uint64_t draws, pixels, work; // work is in pixels of a plain blit
    bool has_glows;
} qv_load;

// Judged from a few of the draws. The queue may be nullptr.
void qv_load_add(qv_load *total, const qv_queue *queue);

// Bands are 1 << this many rows high. No load gives the tallest.
int qv_band_shift_for(int width, int height, qv_load total);

// How many threads to wake, if there are so many.
int qv_helpers_for(uint64_t work);
