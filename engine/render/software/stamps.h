// Cuts an image into a stamp when it is first drawn whole, and again after it changes.
#pragma once
#include "render/software/planes.h"

// Past these sizes a plain rectangle is as quick, and needs no more memory.
static inline bool qv_suits_a_stamp(const qv_planes *planes) {
    qv_rect ink = planes->ink;
    return ink.width > 0 && ink.width <= (planes->coverage == QV_COVERAGE_OPAQUE ? 64 : 512) &&
           ink.height <= 512 && ink.width * ink.height <= 1 << 17 && !planes->has_clear_color;
}

// `form` is one of the four that are stamps. nullptr when memory runs out. Not for use while bands
// are being drawn.
const qv_stamp *qv_stamp_of(qv_bitmap *bitmap, int form, int pitch);
