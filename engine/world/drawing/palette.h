// Recoloured copies of images, each made once and kept.
#pragma once
#include "base/lookup.h"
#include "world/state.h"

typedef struct qv_recolored {
    uint64_t key; // of the image, the palette and its step
    qv_image image;
    bool is_copy;
} qv_recolored;

// The zero value is empty.
typedef struct qv_palette_cache {
    QV_ARRAY(qv_recolored) made;
    qv_lookup lookup;
    size_t pixels;
} qv_palette_cache;

// A palette at one moment.
typedef struct qv_recoloring {
    const qv_palette *palette; // nullptr when it changes nothing
    int step;
    uint64_t key;
} qv_recoloring;

qv_recoloring qv_recoloring_at(const qv_palette *palette, int ticks);

// The image itself if none of its colours changes.
qv_image qv_recolor(qv_palette_cache *cache, qv_images *images, qv_image image,
                    const qv_recoloring *recoloring, qv_error *error);

void qv_palette_cache_free(qv_palette_cache *cache, qv_images *images);
