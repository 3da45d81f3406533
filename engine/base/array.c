#include "base/array.h"

#include <SDL_stdinc.h>
#include <string.h>

bool qv_array_grow(void *items_pointer, size_t *capacity, size_t wanted, size_t item_size) {
    if (wanted > SIZE_MAX / 2 / item_size) {
        return false;
    }
    size_t grown = SDL_max(wanted, SDL_max(*capacity * 2, 8));
    void *items;
    memcpy(&items, items_pointer, sizeof items);
    items = SDL_realloc(items, grown * item_size);
    if (!items) {
        return false;
    }
    memcpy(items_pointer, &items, sizeof items);
    *capacity = grown;
    return true;
}
