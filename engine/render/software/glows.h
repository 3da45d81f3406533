// Glows wait in a band's sums until something is drawn over them.
#pragma once
#include "render/software/band.h"

// One bit for each cell, a column of the band 1 << shift pixels wide, says where they are waiting.
typedef struct qv_glows {
    uint64_t cells;
    int shift;
} qv_glows;

qv_glows qv_no_glows(const qv_band *band);

// Call this before drawing the run from `first` that is of its kind. It notes where glows go, or
// settles those that other draws will cover.
void qv_glows_mind(qv_glows *glows, qv_band *band, const qv_placed *first, const qv_placed *end,
                   bool are_glows);

// Adds them to the pixels.
void qv_glows_settle(qv_glows glows, const qv_band *band);
