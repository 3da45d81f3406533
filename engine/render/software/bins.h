// For each layer of each band of the screen, what is drawn there, in order.
#pragma once
#include "base/arena.h"
#include "pixel/kernels.h"
#include "render/command.h"

enum { QV_BLITS_IN_A_CHUNK = 42 };

typedef struct qv_chunk {
    struct qv_chunk *next;
    qv_blit blits[QV_BLITS_IN_A_CHUNK]; // cut to the band, with their tops counted from its top
} qv_chunk;

// Every chunk is full but the last, which is used up to `next`.
typedef struct qv_bin {
    qv_blit *next, *end;
    qv_chunk *first, *last;
} qv_bin;

typedef struct qv_bins {
    qv_arena chunks;
    qv_bin *bins; // by layer and then band
    int band_count;
} qv_bins;

// Bands are 1 << band_shift rows high. False when memory runs out.
bool qv_bins_fill(qv_bins *bins, const qv_queue *queue, int band_shift);

static inline qv_bin *qv_bin_of(const qv_bins *bins, int layer, int band) {
    return &bins->bins[(size_t)layer * bins->band_count + band];
}

static inline const qv_blit *qv_chunk_end(const qv_bin *bin, const qv_chunk *chunk) {
    return chunk->next ? chunk->blits + QV_BLITS_IN_A_CHUNK : bin->next;
}
