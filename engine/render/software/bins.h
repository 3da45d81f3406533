// For each layer of each band of the screen, what is drawn there, in order.
#pragma once
#include "base/arena.h"
#include "pixel/kernels.h"
#include "render/command.h"

// Values of qv_placed.kind past the stamps', which say what `what` is.
enum { QV_PLACED_COMMAND = QV_BLIT_KINDS, QV_PLACED_LAMP };

enum { QV_DRAWS_IN_A_CHUNK = 127 };

typedef struct qv_chunk {
    struct qv_chunk *next;
    qv_placed draws[QV_DRAWS_IN_A_CHUNK];
} qv_chunk;

typedef struct qv_bin_mark {
    const qv_chunk *chunk;
    const qv_placed *draw;
} qv_bin_mark;

// Every chunk is full but the last, which is used up to `next` and always has room for one more.
// A layer with no draws has no chunks.
typedef struct qv_bin {
    qv_placed *next, *end;
    qv_chunk *first, *last;
    qv_bin_mark shown; // the draws before this one are hidden
    bool is_covered;   // and so is the background
    // Solid draws from this one on hide the band from its left edge to `cover_right`.
    int cover_right;
    qv_bin_mark cover;
} qv_bin;

typedef struct qv_bins {
    QV_ARRAY(qv_bin) bins; // by layer and then band
    int band_count;
    qv_arena chunks, lamps;
    qv_chunk *spare_chunks;
} qv_bins;

// Bands are 1 << band_shift rows high, in strips of this pitch. False when memory runs out.
bool qv_bins_fill(qv_bins *bins, const qv_queue *queue, int band_shift, int pitch);
void qv_bins_free(qv_bins *bins);

static inline qv_bin *qv_bin_of(const qv_bins *bins, int layer, int band) {
    return &bins->bins.items[(size_t)layer * bins->band_count + band];
}

static inline const qv_placed *qv_chunk_end(const qv_bin *bin, const qv_chunk *chunk) {
    return chunk->next ? chunk->draws + QV_DRAWS_IN_A_CHUNK : bin->next;
}

// Moves on to the start of the next chunk, if there is one.
static inline qv_bin_mark qv_next_chunk(qv_bin_mark mark) {
    const qv_chunk *next = mark.chunk->next;
    return (qv_bin_mark){next, next ? next->draws : NULL};
}
