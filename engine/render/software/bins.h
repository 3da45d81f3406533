// For each band of the screen, the commands that touch it, in drawing order.
#pragma once
#include "pixel/kernels.h"
#include "render/command.h"

typedef struct qv_bins {
    QV_ARRAY(qv_blit) blits;    // one for each command, layer after layer
    QV_ARRAY(uint32_t) entries; // indices into a layer's commands and blits
    size_t first_blit[QV_LAYER_COUNT];
    QV_ARRAY(size_t) starts; // into `entries`, by layer and then band, with one more at the end
    int band_count;

} qv_bins;

// Bands are 1 << band_shift rows high. False when memory runs out.
bool qv_bins_fill(qv_bins *bins, const qv_queue *queue, int band_shift);
void qv_bins_free(qv_bins *bins);

typedef struct qv_bin {
    const uint32_t *first, *end;
} qv_bin;

static inline qv_bin qv_bin_of(const qv_bins *bins, qv_layer layer, int band) {
    const size_t *start = &bins->starts.items[(size_t)layer * bins->band_count + band];
    return (qv_bin){bins->entries.items + start[0], bins->entries.items + start[1]};
}
