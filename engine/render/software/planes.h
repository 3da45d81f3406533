// Makes an image's planes when it is first drawn, and again after it changes.
#pragma once
#include "image/bitmap.h"

bool qv_planes_build(qv_bitmap *bitmap, int form);

// NULL when memory runs out. Not for use while bands are being drawn.
static inline const qv_planes *qv_planes_of(qv_bitmap *bitmap, int form) {
    const qv_planes *planes = &bitmap->planes[form];
    return planes->version == bitmap->version || qv_planes_build(bitmap, form) ? planes : NULL;
}
