// For each layer of each band of the screen, what is drawn there, in order.
#pragma once
#include "base/arena.h"
#include "pixel/kernels.h"
#include "render/command.h"

// Values of qv_placed.kind past the stamps', which say what `what` is. In place of an opacity, a
// command has the number of faint draws so far, which shifts its dither.
enum { QV_PLACED_COMMAND = QV_BLIT_KINDS, QV_PLACED_LAMP };

// The world's kept ground is binned apart from the rest.
enum { QV_LAYER_GROUND = QV_LAYER_COUNT, QV_BINNED_LAYERS };

constexpr int QV_DRAWS_IN_A_CHUNK = 127;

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
    int width, height;     // of the screen
    int shift, band_count; // bands are 1 << shift rows high
    bool are_shared;       // with other threads
    qv_arena chunks, lamps;
    qv_chunk *spare_chunks;
} qv_bins;

// These three give false when memory runs out. `bands` is a layer's first bin.
bool qv_bins_empty(qv_bins *bins, int width, int height, int shift);
// A layer must be opened before it takes draws.
bool qv_bins_open(qv_bins *bins, qv_bin *bands);
// Adds a draw to the band of each row from `top` up to `bottom`, which are on the screen.
bool qv_bins_add(qv_bins *bins, qv_bin *bands, qv_placed draw, int top, int bottom);

// Says that the next draw is solid between these sides.
void qv_bins_note_cover(const qv_bins *bins, qv_bin *bands, int left, int top, int right,
                        int bottom);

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
    return (qv_bin_mark){next, next ? next->draws : nullptr};
}
