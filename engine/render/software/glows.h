// Keeps track of the glows that are waiting in a band's sums.
#pragma once
#include "render/software/band.h"

qv_glows qv_no_glows(const qv_band *band);

// Call this before drawing the run from `first` that is of its kind. It notes where glows go, or
// settles those that other draws will cover.
void qv_glows_mind(qv_glows *glows, qv_band *band, const qv_placed *first, const qv_placed *end,
                   bool are_glows);

// Whether one pass over the whole band is the quicker way to bring them down.
bool qv_glows_are_widespread(qv_glows glows, const qv_band *band);

// Adds them to the pixels.
void qv_glows_settle(qv_glows glows, const qv_band *band);
