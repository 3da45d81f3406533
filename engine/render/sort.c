// A stable radix sort of each layer by z, over only the bits in which its keys differ.
#include "render/command.h"

#include "image/room.h"

#include <string.h>

enum { MOST_DIGIT_BITS = 11, FEW_DIGIT_BITS = 8, FEW_DRAWS = 2048 };

// An entry is a key in the high half and its command's index in the low half.
static void sort_by_digit(const uint64_t *from, uint64_t *to, size_t count, int shift, int bits) {
    uint32_t starts[1 << MOST_DIGIT_BITS], mask = (1U << bits) - 1;
    memset(starts, 0, sizeof *starts << bits);
    for (size_t i = 0; i < count; i++) {
        starts[from[i] >> shift & mask]++;
    }
    for (uint32_t digit = 0, total = 0; digit <= mask; digit++) {
        uint32_t size = starts[digit];
        starts[digit] = total;
        total += size;
    }
    for (size_t i = 0; i < count; i++) {
        to[starts[from[i] >> shift & mask]++] = from[i];
    }
}

static bool sort_layer(qv_queue *queue, qv_draw_list *list) {
    size_t count = list->commands.count;
    if (!QV_RESERVE(queue->scratch, list->key_capacity * 2) ||
        !QV_RESERVE(queue->spare, list->key_capacity)) {
        return false;
    }
    uint32_t *keys = list->keys, lowest = UINT32_MAX, differing = 0;
    for (size_t i = 0; i < count; i++) {
        lowest = keys[i] < lowest ? keys[i] : lowest;
        differing |= keys[i] ^ keys[0];
    }
    // Most of a scene is often its ground, at the lowest z, which needs no more sorting than this.
    uint64_t *entries = queue->scratch.items, *other = entries + count;
    qv_command *old = list->commands.items, *ordered = queue->spare.items;
    size_t settled = 0, rest = 0;
    for (size_t i = 0; i < count; i++) {
        if (keys[i] == lowest) {
            keys[settled] = lowest;
            ordered[settled++] = old[i];
        } else {
            entries[rest++] = (uint64_t)keys[i] << 32 | i;
        }
    }
    int bits = rest < FEW_DRAWS ? FEW_DIGIT_BITS : MOST_DIGIT_BITS;
    for (int shift = 0; shift < 32; shift++) {
        if (differing >> shift & 1) {
            sort_by_digit(entries, other, rest, 32 + shift, bits);
            uint64_t *sorted = other;
            other = entries;
            entries = sorted;
            shift += bits - 1;
        }
    }
    for (size_t i = 0; i < rest; i++) {
        ordered[settled + i] = old[(uint32_t)entries[i]];
        keys[settled + i] = (uint32_t)(entries[i] >> 32);
    }
    size_t old_capacity = list->commands.capacity;
    list->commands.items = ordered;
    list->commands.capacity = queue->spare.capacity;
    queue->spare.items = old;
    queue->spare.capacity = old_capacity;
    list->last_key = list->keys[count - 1];
    list->unsorted = false;
    return true;
}

bool qv_queue_sort(qv_queue *queue, qv_error *error) {
    for (int layer = 0; layer < QV_LAYER_COUNT; layer++) {
        // Lights add up the same in any order.
        if (layer != QV_LAYER_LIGHT && queue->layers[layer].unsorted &&
            !sort_layer(queue, &queue->layers[layer])) {
            return qv_fail_memory(error);
        }
    }
    return qv_room_report_loss(queue->images, error) &&
           (!queue->out_of_memory || qv_fail_memory(error));
}
