#include "render/software/bins.h"

#include "render/software/blits.h"

#include <SDL_stdinc.h>
#include <string.h>

// False when memory runs out.
static bool plan_figure(const qv_command *command, qv_bitmap *bitmap, qv_blit *blit) {
    qv_box box = command->box;
    *blit = (qv_blit){.kernel = QV_BY_COMMAND,
                      .left = box.left,
                      .top = box.top,
                      .width = (int16_t)(box.right - box.left),
                      .bottom = box.bottom};
    return !bitmap || !qv_warps_packed(command, bitmap) || qv_planes_of(bitmap, QV_PACKED_PLANES);
}

// Plans a layer's blits, and leaves in `changes` how many more each band has than the one before.
static bool survey(qv_bins *bins, const qv_queue *queue, size_t layer, int shift, size_t *changes) {
    const qv_images images = *queue->images;
    const qv_command *command = queue->layers[layer].commands.items;
    qv_blit *blit = bins->blits.items + bins->first_blit[layer];
    for (size_t left = queue->layers[layer].commands.count; left > 0; left--, command++, blit++) {
        qv_bitmap *bitmap = qv_bitmap_of(&images, command->image);
        if (command->kind == QV_COMMAND_BLIT && bitmap) {
            const qv_planes *planes = qv_planes_of(bitmap, command->flags & QV_FLIP_X);
            if (!planes) {
                return false;
            }
            qv_plan_blit(command, bitmap, planes, blit);
        } else if (command->kind == QV_COMMAND_BLIT) {
            blit->width = 0;
        } else if (!plan_figure(command, bitmap, blit)) {
            return false;
        }
        if (blit->width) {
            changes[blit->top >> shift]++;
            changes[((blit->bottom - 1) >> shift) + 1]--;
        }
    }
    return true;
}

// Fills each bin from its end, which leaves `ends` holding the starts.
static void distribute(uint32_t *entries, const qv_blit *blits, size_t count, int shift,
                       size_t *ends) {
    for (size_t i = count; i-- > 0;) {
        if (blits[i].width) {
            int band = blits[i].top >> shift, last = (blits[i].bottom - 1) >> shift;
            do {
                entries[--ends[band]] = (uint32_t)i;
            } while (++band <= last);
        }
    }
}

bool qv_bins_fill(qv_bins *bins, const qv_queue *queue, int band_shift) {
    size_t bands = (size_t)((queue->height - 1) >> band_shift) + 1,
           count = QV_LAYER_COUNT * bands + 1;
    size_t most_blits = 1;
    for (size_t layer = 0, first = 0; layer < QV_LAYER_COUNT; layer++) {
        bins->first_blit[layer] = first;
        first += queue->layers[layer].commands.count;
        most_blits += queue->layers[layer].key_capacity;
    }
    if (!QV_RESERVE(bins->starts, count) || !QV_RESERVE(bins->blits, most_blits)) {
        return false;
    }
    size_t *starts = memset(bins->starts.items, 0, count * sizeof *starts);
    bins->band_count = (int)bands;
    for (size_t layer = 0; layer < QV_LAYER_COUNT; layer++) {
        if (!survey(bins, queue, layer, band_shift, starts + layer * bands)) {
            return false;
        }
    }
    size_t total = 0;
    for (size_t i = 0, in_band = 0; i < count; i++) {
        in_band += starts[i];
        starts[i] = total += in_band;
    }
    // Spare room, so that a scene which merely moves does not grow the array.
    if (total >= bins->entries.capacity && !QV_RESERVE(bins->entries, total + total / 2 + 1)) {
        return false;
    }
    for (size_t layer = 0; layer < QV_LAYER_COUNT; layer++) {
        distribute(bins->entries.items, bins->blits.items + bins->first_blit[layer],
                   queue->layers[layer].commands.count, band_shift, starts + layer * bands);
    }
    return true;
}

void qv_bins_free(qv_bins *bins) {
    SDL_free(bins->blits.items);
    SDL_free(bins->entries.items);
    SDL_free(bins->starts.items);
}
