#include "base/names.h"

#include "base/arena.h"
#include "base/hash.h"

#include <SDL_stdinc.h>
#include <string.h>

typedef struct kept {
    const void *bytes; // NULL in an empty place
    size_t size;
    uint64_t hash;
} kept;

struct qv_names {
    qv_resolver *resolver;
    void *user;
    qv_arena arena;
    kept *places; // open addressing, at most half full
    size_t count, capacity, size;
};

qv_names *qv_names_create(qv_resolver *resolver, void *user, qv_error *error) {
    qv_names *names = SDL_calloc(1, sizeof *names);
    if (!names) {
        qv_fail_memory(error);
        return NULL;
    }
    names->resolver = resolver;
    names->user = user;
    return names;
}

void qv_names_destroy(qv_names *names) {
    if (names) {
        qv_arena_free(&names->arena);
        SDL_free(names->places);
        SDL_free(names);
    }
}

static kept *place_for(kept *places, size_t capacity, const kept *wanted) {
    for (size_t i = (size_t)(wanted->hash >> 32);; i++) {
        kept *place = &places[i & (capacity - 1)];
        if (!place->bytes || (place->hash == wanted->hash && place->size == wanted->size &&
                              memcmp(place->bytes, wanted->bytes, wanted->size) == 0)) {
            return place;
        }
    }
}

static bool grow(qv_names *names) {
    size_t capacity = SDL_max(names->capacity * 2, 256);
    kept *places = SDL_calloc(capacity, sizeof *places);
    if (!places) {
        return false;
    }
    for (size_t i = 0; i < names->capacity; i++) {
        if (names->places[i].bytes) {
            *place_for(places, capacity, &names->places[i]) = names->places[i];
        }
    }
    SDL_free(names->places);
    names->places = places;
    names->capacity = capacity;
    return true;
}

const void *qv_names_bytes(qv_names *names, const void *bytes, size_t size) {
    if (names->count * 2 >= names->capacity && !grow(names)) {
        return NULL;
    }
    kept wanted = {bytes, size, qv_hash_word(qv_hash_bytes(QV_HASH_START, bytes, size), 0)};
    kept *place = place_for(names->places, names->capacity, &wanted);
    if (!place->bytes) {
        void *copy = qv_arena_alloc(&names->arena, size + 1, 1);
        if (!copy) {
            return NULL;
        }
        *place = (kept){memcpy(copy, bytes, size), size, wanted.hash};
        names->count++;
        names->size += size + 2 * sizeof(kept);
    }
    return place->bytes;
}

const char *qv_names_text(qv_names *names, const char *text) {
    return qv_names_bytes(names, text, strlen(text));
}

bool qv_names_resolve(qv_names *names, const char *kind, qv_asset *asset, qv_error *error) {
    if (names->resolver && !names->resolver(names->user, kind, asset, error)) {
        return false;
    }
    asset->name = qv_names_text(names, asset->name);
    return asset->name || qv_fail_memory(error);
}

size_t qv_names_size(const qv_names *names) {
    return names->size;
}
