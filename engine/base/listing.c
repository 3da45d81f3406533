#include "base/array.h"

#include <quarterview/base/file.h>

#include <SDL_stdinc.h>
#include <string.h>

bool qv_listing_add(qv_listing *listing, const char *name) {
    if (strcmp(name, ".") == 0 || strcmp(name, "..") == 0) {
        return true;
    }
    if (listing->count == listing->capacity &&
        !qv_array_grow(&listing->names, &listing->capacity, listing->count + 1, sizeof(char *))) {
        return false;
    }
    char *copy = SDL_strdup(name);
    if (copy) {
        listing->names[listing->count++] = copy;
    }
    return copy != nullptr;
}

void qv_listing_free(qv_listing *listing) {
    for (size_t i = 0; i < listing->count; i++) {
        SDL_free(listing->names[i]);
    }
    SDL_free(listing->names);
    *listing = (qv_listing){};
}
