#include "base/lookup.h"

#include <SDL_stdinc.h>
#include <string.h>

typedef struct qv_lookup_place place;

constexpr int FIRST_CAPACITY = 8;
constexpr int MOST_CAPACITY = 1 << 27;

static void put(place *places, uint32_t capacity, place item) {
    uint32_t at = item.hash;
    while (places[at & (capacity - 1)].number) {
        at++;
    }
    places[at & (capacity - 1)] = item;
}

static bool reserve(qv_lookup *lookup, qv_arena *arena, uint32_t room) {
    if (room <= lookup->room) {
        return true;
    }
    place *places =
        arena ? QV_NEW(arena, place, room) : SDL_realloc(lookup->places, room * sizeof *places);
    if (!places) {
        return false;
    }
    if (arena && lookup->capacity) {
        memcpy(places, lookup->places, lookup->capacity * sizeof *places);
    }
    lookup->places = places;
    lookup->room = room;
    return true;
}

// The items wait past the end of the larger table, so that one which was cleared can grow again
// in the memory that it has.
static bool grow(qv_lookup *lookup, qv_arena *arena) {
    uint32_t capacity = SDL_max(lookup->capacity * 2, FIRST_CAPACITY);
    if (capacity > MOST_CAPACITY || !reserve(lookup, arena, capacity + lookup->count)) {
        return false;
    }
    place *waiting = lookup->places + capacity;
    for (uint32_t i = 0, count = 0; i < lookup->capacity; i++) {
        if (lookup->places[i].number) {
            waiting[count++] = lookup->places[i];
        }
    }
    memset(lookup->places, 0, capacity * sizeof(place));
    for (uint32_t i = 0; i < lookup->count; i++) {
        put(lookup->places, capacity, waiting[i]);
    }
    lookup->capacity = capacity;
    return true;
}

bool qv_lookup_add(qv_lookup *lookup, qv_arena *arena, uint64_t hash) {
    if (lookup->count * 2 >= lookup->capacity && !grow(lookup, arena)) {
        return false;
    }
    put(lookup->places, lookup->capacity, (place){qv_probe_for(hash).hash, ++lookup->count});
    return true;
}
