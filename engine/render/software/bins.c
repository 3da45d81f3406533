#include "render/software/bins.h"

#include "render/software/blits.h"

static bool add_chunk(qv_arena *chunks, qv_bin *bin) {
    qv_chunk *chunk = QV_NEW(chunks, qv_chunk, 1);
    if (chunk) {
        *(bin->last ? &bin->last->next : &bin->first) = chunk;
        *bin = (qv_bin){chunk->blits, chunk->blits + QV_BLITS_IN_A_CHUNK, bin->first, chunk};
    }
    return chunk != NULL;
}

// Puts a blit, placed on the screen, into each band that it touches.
SDL_FORCE_INLINE bool deal(qv_arena *chunks, qv_bin *bands, int shift, const qv_blit *source,
                           int kernel, int opacity, int left, int top) {
    int rows = 1 << shift, height = source->height, skipped = 0,
        size = kernel >= QV_FIRST_ADD_KERNEL ? 4 : 2;
    qv_bin *bin = &bands[top >> shift];
    for (top &= rows - 1; height > 0; top = 0, bin++) {
        if (bin->next == bin->end && !add_chunk(chunks, bin)) {
            return false;
        }
        int taken = SDL_min(height, rows - top);
        qv_blit *part = bin->next++;
        *part = *source;
        part->kernel = (uint8_t)kernel;
        part->opacity = (uint8_t)opacity;
        part->left = (int16_t)left;
        part->top = (int16_t)top;
        part->height = (int16_t)taken;
        if (skipped) {
            part->from = (const char *)source->from + (ptrdiff_t)skipped * size;
            part->keep_offset -= size == 2 ? skipped : 0;
        }
        skipped += taken * source->pitch;
        height -= taken;
    }
    return true;
}

static bool deal_any(qv_arena *chunks, qv_bin *bands, int shift, const qv_command *command,
                     qv_bitmap *bitmap, size_t index) {
    qv_blit blit;
    if (!qv_plan_command(command, bitmap, &blit)) {
        return false;
    }
    blit.keep_offset = blit.kernel >= QV_BY_COMPOSING ? (int32_t)index : blit.keep_offset;
    return deal(chunks, bands, shift, &blit, blit.kernel, command->tone.a, blit.left, blit.top);
}

static bool fill_layer(qv_arena *chunks, qv_bin *bands, int shift, const qv_images images,
                       const qv_draw_list *list) {
    const qv_command *commands = list->commands.items;
    for (size_t i = 0, count = list->commands.count; i < count; i++) {
        const qv_command *command = &commands[i];
        qv_bitmap *bitmap = qv_bitmap_of(&images, command->image);
        qv_blit_kind kind;
        const qv_blit *ink = qv_whole_blit(command, bitmap, &kind);
        if (!(ink ? deal(chunks, bands, shift, ink, ink->kernel + (int)kind * QV_BLIT_SHAPES,
                         command->tone.a, command->box.left + ink->left,
                         command->box.top + ink->top)
                  : deal_any(chunks, bands, shift, command, bitmap, i))) {
            return false;
        }
    }
    return true;
}

bool qv_bins_fill(qv_bins *bins, const qv_queue *queue, int band_shift) {
    qv_arena_rewind(&bins->chunks);
    bins->band_count = ((queue->height - 1) >> band_shift) + 1;
    bins->bins = QV_NEW(&bins->chunks, qv_bin, (size_t)QV_LAYER_COUNT * bins->band_count);
    for (int layer = 0; bins->bins && layer < QV_LAYER_COUNT; layer++) {
        if (!fill_layer(&bins->chunks, qv_bin_of(bins, layer, 0), band_shift, *queue->images,
                        &queue->layers[layer])) {
            return false;
        }
    }
    return bins->bins != NULL;
}
