#include "render/software/bins.h"

#include <SDL_stdinc.h>
#include <string.h>

static bool add_chunk(qv_bins *bins, qv_bin *bin) {
    qv_chunk *chunk = bins->spare_chunks ? bins->spare_chunks : QV_NEW(&bins->chunks, qv_chunk, 1);
    if (chunk) {
        bins->spare_chunks = chunk->next;
        chunk->next = nullptr;
        // Another core may have read it last. This asks for all of its cache lines back at once.
        for (int i = 0; bins->are_shared && i < QV_DRAWS_IN_A_CHUNK; i += 4) {
            chunk->draws[i].word = 0;
        }
        *(bin->last ? &bin->last->next : &bin->first) = chunk;
        bin->last = chunk;
        bin->next = chunk->draws;
        bin->end = chunk->draws + QV_DRAWS_IN_A_CHUNK;
    }
    return chunk != nullptr;
}

bool qv_bins_open(qv_bins *bins, qv_bin *bands) {
    for (qv_bin *bin = bands; bin < bands + bins->band_count; bin++) {
        if (!add_chunk(bins, bin)) {
            return false;
        }
        bin->shown = (qv_bin_mark){bin->first, bin->next};
    }
    return true;
}

bool qv_bins_add(qv_bins *bins, qv_bin *bands, qv_placed draw, int top, int bottom) {
    qv_bin *last = bands + ((bottom - 1) >> bins->shift);
    for (qv_bin *bin = bands + (top >> bins->shift); bin <= last; bin++) {
        *bin->next++ = draw;
        if (bin->next == bin->end && !add_chunk(bins, bin)) {
            return false;
        }
    }
    return true;
}

void qv_bins_note_cover(const qv_bins *bins, qv_bin *bands, int left, int top, int right,
                        int bottom) {
    int rows = 1 << bins->shift;
    bottom += bottom == bins->height ? rows - 1 : 0;
    for (int band = (top + rows - 1) >> bins->shift; (band + 1) * rows <= bottom; band++) {
        qv_bin *bin = &bands[band];
        if (left == 0 && right >= bin->cover_right) {
            bin->cover = (qv_bin_mark){bin->last, bin->next};
        }
        if (left <= bin->cover_right) {
            bin->cover_right = SDL_max(bin->cover_right, right);
        }
        if (bin->cover_right >= bins->width) {
            bin->shown = bin->cover;
            bin->is_covered = true;
            bin->cover_right = 0;
        }
    }
}

bool qv_bins_empty(qv_bins *bins, int width, int height, int shift) {
    for (; bins->bins.count > 0; bins->bins.count--) {
        qv_bin *bin = &bins->bins.items[bins->bins.count - 1];
        if (bin->first) {
            bin->last->next = bins->spare_chunks;
            bins->spare_chunks = bin->first;
        }
    }
    qv_arena_rewind(&bins->lamps);
    bins->width = width;
    bins->height = height;
    bins->shift = shift;
    bins->band_count = ((height - 1) >> shift) + 1;
    size_t count = (size_t)QV_BINNED_LAYERS * bins->band_count;
    if (!QV_RESERVE(bins->bins, count)) {
        return false;
    }
    memset(bins->bins.items, 0, count * sizeof(qv_bin));
    bins->bins.count = count;
    return true;
}

void qv_bins_free(qv_bins *bins) {
    SDL_free(bins->bins.items);
    qv_arena_free(&bins->chunks);
    qv_arena_free(&bins->lamps);
}
