#include "base/names.h"

#include "base/array.h"
#include "base/hash.h"
#include "base/lookup.h"

#include <SDL_stdinc.h>
#include <string.h>

typedef struct kept {
    const void *bytes;
    size_t size;
} kept;

struct qv_names {
    qv_resolver *resolver;
    void *user;
    qv_arena arena;
    QV_ARRAY(kept) all;
    qv_lookup lookup;
    size_t size;
};

qv_names *qv_names_create(qv_resolver *resolver, void *user, qv_error *error) {
    qv_names *names = SDL_calloc(1, sizeof *names);
    if (!names) {
        qv_fail_memory(error);
        return nullptr;
    }
    names->resolver = resolver;
    names->user = user;
    return names;
}

void qv_names_destroy(qv_names *names) {
    if (names) {
        qv_arena_free(&names->arena);
        SDL_free(names->all.items);
        SDL_free(names->lookup.places);
        SDL_free(names);
    }
}

const void *qv_names_bytes(qv_names *names, const void *bytes, size_t size) {
    uint64_t hash = qv_hash_bytes(QV_HASH_START, bytes, size);
    for (qv_probe probe = qv_probe_for(hash); qv_lookup_next(&names->lookup, &probe);) {
        kept known = names->all.items[probe.item];
        if (known.size == size && memcmp(known.bytes, bytes, size) == 0) {
            return known.bytes;
        }
    }
    const char *copy = qv_arena_text(&names->arena, bytes, size);
    if (!copy || !QV_RESERVE(names->all, names->all.count + 1) ||
        !qv_lookup_add(&names->lookup, nullptr, hash)) {
        return nullptr;
    }
    names->all.items[names->all.count++] = (kept){copy, size};
    names->size += size + 3 * sizeof(kept);
    return copy;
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
