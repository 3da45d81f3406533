// A growable array whose zero value is empty. Free `items` with SDL_free.
#pragma once
#include <quarterview/base/language.h>

#define QV_ARRAY(type)                                                                             \
    struct {                                                                                       \
        type *items; /* NOLINT(bugprone-macro-parentheses): a type */                              \
        size_t count, capacity;                                                                    \
    }

// Makes room for `wanted` items in all. False when memory runs out, with the array unchanged.
#define QV_RESERVE(array, wanted)                                                                  \
    ((wanted) <= (array).capacity ||                                                               \
     qv_array_grow(&(array).items, &(array).capacity, (wanted),                                    \
                   sizeof *(array).items)) /* NOLINT(bugprone-sizeof-expression) */

// Appends an item. False when memory runs out.
#define QV_PUSH(array, ...)                                                                        \
    (QV_RESERVE(array, (array).count + 1) &&                                                       \
     ((array).items[(array).count] = (__VA_ARGS__), (array).count++, true))

#define QV_COUNT(fixed_array) (sizeof(fixed_array) / sizeof((fixed_array)[0]))

bool qv_array_grow(void *items_pointer, size_t *capacity, size_t wanted, size_t item_size);
