#include "render/software/bins.h"

#include "render/software/planes.h"

#include <SDL_stdinc.h>
#include <string.h>

// What a command costs beyond its pixels, and how much dearer a sampled pixel is than a copied one.
enum { WORK_OF_A_COMMAND = 200, WORK_OF_SAMPLING = 8 };

// Leaves in `changes` how many more commands each band has than the one before it.
static bool survey(qv_bins *bins, const qv_queue *queue, const qv_draw_list *list, int shift,
                   size_t *changes) {
    uint64_t work = 0;
    const qv_command *commands = list->commands.items;
    for (size_t i = 0, count = list->commands.count; i < count; i++) {
        const qv_command *command = &commands[i];
        qv_box box = command->box;
        changes[box.top >> shift]++;
        changes[((box.bottom - 1) >> shift) + 1]--;
        uint64_t pixels = (uint64_t)(box.right - box.left) * (box.bottom - box.top);
        if (command->kind == QV_COMMAND_BLIT) {
            qv_bitmap *bitmap = qv_bitmap_of(queue->images, command->image);
            if (bitmap && !qv_planes_refresh(bitmap, command->flags & QV_FLIP_X)) {
                return false;
            }
        } else if (command->kind == QV_COMMAND_WARP || command->kind == QV_COMMAND_QUAD) {
            pixels *= WORK_OF_SAMPLING;
        }
        work += pixels + WORK_OF_A_COMMAND;
    }
    bins->work += work;
    return true;
}

// Fills each bin from its end, which leaves `ends` holding the starts.
static void distribute(uint32_t *entries, const qv_draw_list *list, int shift, size_t *ends) {
    const qv_command *commands = list->commands.items;
    for (size_t i = list->commands.count; i-- > 0;) {
        qv_box box = commands[i].box;
        for (int band = box.top >> shift, last = (box.bottom - 1) >> shift; band <= last; band++) {
            entries[--ends[band]] = (uint32_t)i;
        }
    }
}

bool qv_bins_fill(qv_bins *bins, const qv_queue *queue, int band_shift) {
    size_t bands = (size_t)((queue->height - 1) >> band_shift) + 1,
           count = QV_LAYER_COUNT * bands + 1;
    if (!QV_RESERVE(bins->starts, count)) {
        return false;
    }
    size_t *starts = memset(bins->starts.items, 0, count * sizeof *starts);
    bins->band_count = (int)bands;
    bins->work = 0;
    for (size_t layer = 0; layer < QV_LAYER_COUNT; layer++) {
        if (!survey(bins, queue, &queue->layers[layer], band_shift, starts + layer * bands)) {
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
        distribute(bins->entries.items, &queue->layers[layer], band_shift, starts + layer * bands);
    }
    return true;
}

void qv_bins_free(qv_bins *bins) {
    SDL_free(bins->entries.items);
    SDL_free(bins->starts.items);
}
