// The engine's hash table. It numbers items from 0 in the order of adding, and finds them by hash.
// The owner keeps the items, and says which is the one:
//
//     for (qv_probe probe = qv_probe_for(hash); qv_lookup_next(&lookup, &probe);) {
//         if (is_wanted(&items[probe.item])) ...
#pragma once
#include "base/arena.h"

// The zero value is empty. Unless an arena holds it, free `places` with SDL_free.
typedef struct qv_lookup {
    struct qv_lookup_place {
        uint32_t hash;
        uint32_t number; // one more than the item's; 0 in an empty place
    } *places;           // open addressing, at most half full
    uint32_t count, capacity;
    uint32_t room; // the places that are allocated
} qv_lookup;

typedef struct qv_probe {
    uint32_t hash, steps;
    uint32_t item;
} qv_probe;

static inline qv_probe qv_probe_for(uint64_t hash) {
    return (qv_probe){.hash = (uint32_t)(hash * 0x9E3779B97F4A7C15U >> 32)};
}

// Goes to the next item that has the probe's hash. False when there are no more.
static inline bool qv_lookup_next(const qv_lookup *lookup, qv_probe *probe) {
    while (lookup->count) {
        struct qv_lookup_place place =
            lookup->places[(probe->hash + probe->steps++) & (lookup->capacity - 1)];
        if (!place.number || place.hash == probe->hash) {
            probe->item = place.number - 1;
            return place.number != 0;
        }
    }
    return false;
}

// Adds item number `count`. `arena` is nullptr for the heap. False when memory runs out.
bool qv_lookup_add(qv_lookup *lookup, qv_arena *arena, uint64_t hash);

// Forgets every item at once, and keeps the memory.
static inline void qv_lookup_clear(qv_lookup *lookup) {
    lookup->count = lookup->capacity = 0;
}
