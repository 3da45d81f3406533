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

// Sign and magnitude become one ascending number, with −0 equal to 0.
static inline uint32_t key_of(float z) {
    uint32_t bits;
    memcpy(&bits, &z, sizeof bits);
    return bits >> 31 ? 0U - bits : bits | 0x80000000U;
}

static bool is_in_order(const float *depths, size_t count) {
    unsigned descents = 0;
    for (size_t i = 1; i < count; i++) {
        descents |= depths[i] < depths[i - 1];
    }
    return !descents;
}

static bool sort_layer(qv_queue *queue, qv_draw_list *list) {
    size_t count = list->commands.count;
    if (!QV_RESERVE(queue->scratch, list->capacity * 2) ||
        !QV_RESERVE(list->order, list->capacity)) {
        return false;
    }
    const float *depths = list->depths;
    uint32_t lowest = UINT32_MAX, differing = 0, *order = list->order.items;
    for (size_t i = 0; i < count; i++) {
        uint32_t key = key_of(depths[i]);
        lowest = key < lowest ? key : lowest;
        differing |= key ^ key_of(depths[0]);
    }
    // Most of a scene is often its ground, at the lowest z, which needs no more sorting than this.
    uint64_t *entries = queue->scratch.items, *other = entries + count;
    size_t settled = 0, rest = 0;
    for (size_t i = 0; i < count; i++) {
        uint32_t key = key_of(depths[i]);
        order[settled] = (uint32_t)i;
        entries[rest] = (uint64_t)key << 32 | i;
        settled += key == lowest;
        rest += key != lowest;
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
        order[settled + i] = (uint32_t)entries[i];
    }
    list->order.count = count;
    return true;
}

bool qv_queue_sort(qv_queue *queue, qv_error *error) {
    for (int layer = 0; layer < QV_LAYER_COUNT; layer++) {
        qv_draw_list *list = &queue->layers[layer];
        // Lights add up the same in any order.
        if (layer != QV_LAYER_LIGHT && list->sorted_count != list->commands.count &&
            !is_in_order(list->depths, list->commands.count) && !sort_layer(queue, list)) {
            return qv_fail_memory(error);
        }
        list->sorted_count = list->commands.count;
    }
    return qv_room_report_loss(queue->images, error) &&
           (!queue->out_of_memory || qv_fail_memory(error));
}
