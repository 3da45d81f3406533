// A stable radix sort of each layer by z, over only the bits in which its keys differ.
#include "render/command.h"

#include "image/room.h"

#include <SDL_bits.h>
#include <string.h>

constexpr int MOST_DIGIT_BITS = 11;
constexpr int FEW_DIGIT_BITS = 8;
constexpr int FEW_DRAWS = 2048;

// An entry is a key in the high half and its command's index in the low half.
typedef struct digit {
    int shift; // within an entry
    uint32_t counts[1 << MOST_DIGIT_BITS];
} digit;

// Moves entries into the order of one digit, whose values have been counted. It counts those of the
// next on the way or, if there is none, leaves only the indices.
SDL_FORCE_INLINE void sort_by_digit(const uint64_t *from, size_t count, uint32_t mask, digit *by,
                                    digit *next, uint64_t *to, uint32_t *indices) {
    for (uint32_t value = 0, total = 0; value <= mask; value++) {
        uint32_t size = by->counts[value];
        by->counts[value] = total;
        total += size;
    }
    int shift = by->shift, next_shift = next ? next->shift : 0;
    for (size_t i = 0; i < count; i++) {
        uint64_t entry = from[i];
        uint32_t place = by->counts[entry >> shift & mask]++;
        if (next) {
            to[place] = entry;
            next->counts[entry >> next_shift & mask]++;
        } else {
            indices[place] = (uint32_t)entry;
        }
    }
}

static int lowest_bit(uint32_t bits) {
    return SDL_MostSignificantBitIndex32(bits & (0U - bits));
}

// Starts a digit at the lowest of these bits, and takes out those that it covers.
static void take_digit(uint32_t *bits, uint32_t mask, digit *taken) {
    int shift = lowest_bit(*bits);
    *bits &= ~(mask << shift);
    taken->shift = 32 + shift;
    memset(taken->counts, 0, (mask + 1) * sizeof *taken->counts);
}

// The narrowest digit that needs no more passes than the widest would.
static uint32_t digit_mask(size_t count, uint32_t differing) {
    int widest = count < FEW_DRAWS ? FEW_DIGIT_BITS : MOST_DIGIT_BITS;
    int span = SDL_MostSignificantBitIndex32(differing) + 1 - lowest_bit(differing);
    int passes = (span + widest - 1) / widest;
    return (1U << (span + passes - 1) / passes) - 1;
}

// `spare` is as long as `entries`. Their keys differ in at least one bit.
static void sort_entries(uint64_t *entries, uint64_t *spare, size_t count, uint32_t differing,
                         uint32_t *indices) {
    uint32_t mask = digit_mask(count, differing);
    digit digits[2], *by = digits;
    take_digit(&differing, mask, by);
    for (size_t i = 0, shift = by->shift; i < count; i++) {
        by->counts[entries[i] >> shift & mask]++;
    }
    while (differing) {
        digit *next = digits + (by == digits);
        take_digit(&differing, mask, next);
        sort_by_digit(entries, count, mask, by, next, spare, nullptr);
        uint64_t *sorted = spare;
        spare = entries;
        entries = sorted;
        by = next;
    }
    sort_by_digit(entries, count, mask, by, nullptr, nullptr, indices);
}

// Sign and magnitude become one ascending number, with −0 equal to 0.
static inline uint32_t key_of(float z) {
    uint32_t bits;
    memcpy(&bits, &z, sizeof bits);
    return bits >> 31 ? 0U - bits : bits | 0x80000000U;
}

static bool is_in_order(const float *depths, size_t count) {
    constexpr int AT_ONCE = 256; // with no branch, so that compilers use vectors
    unsigned descents = 0;
    for (size_t first = 1; first < count && !descents; first += AT_ONCE) {
        for (size_t i = first, end = SDL_min(first + AT_ONCE, count); i < end; i++) {
            descents |= depths[i] < depths[i - 1];
        }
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
    uint64_t *entries = queue->scratch.items;
    size_t settled = 0, rest = 0;
    for (size_t i = 0; i < count; i++) {
        uint32_t key = key_of(depths[i]);
        order[settled] = (uint32_t)i;
        entries[rest] = (uint64_t)key << 32 | i;
        settled += key == lowest;
        rest += key != lowest;
    }
    sort_entries(entries, entries + count, rest, differing, order + settled);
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
