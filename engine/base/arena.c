#include "base/arena.h"

#include <SDL_stdinc.h>
#include <stdarg.h>
#include <stdio.h>
#include <string.h>

#ifdef __has_feature
#if __has_feature(address_sanitizer) && !defined(__SANITIZE_ADDRESS__)
#define __SANITIZE_ADDRESS__ 1 // NOLINT(bugprone-reserved-identifier): as GCC says it
#endif
#endif

// AddressSanitizer is told which bytes of a block are in use, and gets a gap after each item.
#ifdef __SANITIZE_ADDRESS__
#include <sanitizer/asan_interface.h>
constexpr int GAP = 1;
#else
#define ASAN_POISON_MEMORY_REGION(start, size) (void)0
#define ASAN_UNPOISON_MEMORY_REGION(start, size) (void)0
constexpr int GAP = 0;
#endif

constexpr int ALIGNMENT = 16;
constexpr int FIRST_BLOCK = 4096;
constexpr int LARGEST_BLOCK = 1 << 20;

typedef struct qv_arena_block {
    struct qv_arena_block *next;
    size_t size;
    alignas(ALIGNMENT) unsigned char bytes[];
} block;

static bool move_to_block_of(qv_arena *arena, size_t size) {
    block **link = arena->current ? &arena->current->next : &arena->first;
    if (!*link || (*link)->size < size) {
        size_t usual = arena->current ? arena->current->size * 2 : FIRST_BLOCK;
        size_t room = SDL_max(size, SDL_min(usual, LARGEST_BLOCK));
        block *added = SDL_malloc(sizeof(block) + room);
        if (!added) {
            return false;
        }
        // A kept block that is too small is dropped, so that rewinding cannot pile them up.
        added->next = *link ? (*link)->next : nullptr;
        added->size = room;
        arena->size += room - (*link ? (*link)->size : 0);
        SDL_free(*link);
        *link = added;
    }
    arena->current = *link;
    ASAN_POISON_MEMORY_REGION(arena->current->bytes, arena->current->size);
    arena->used = 0;
    return true;
}

void *qv_arena_alloc(qv_arena *arena, size_t count, size_t item_size) {
    if (item_size && count > SIZE_MAX / 2 / item_size) {
        return nullptr;
    }
    size_t size = (count * item_size + GAP + ALIGNMENT - 1) / ALIGNMENT * ALIGNMENT;
    bool fits = arena->current && arena->current->size - arena->used >= size;
    if (!fits && !move_to_block_of(arena, size)) {
        return nullptr;
    }
    void *memory = arena->current->bytes + arena->used;
    arena->used += size;
    ASAN_UNPOISON_MEMORY_REGION(memory, count * item_size);
    return memset(memory, 0, count * item_size);
}

char *qv_arena_text(qv_arena *arena, const char *text, size_t length) {
    char *copy = QV_NEW(arena, char, length + 1);
    return copy && length ? memcpy(copy, text, length) : copy;
}

char *qv_arena_print_list(qv_arena *arena, const char *format, va_list arguments) {
    va_list again;
    va_copy(again, arguments);
    int length = vsnprintf(nullptr, 0, format, again);
    va_end(again);
    char *text = length < 0 ? nullptr : QV_NEW(arena, char, (size_t)length + 1);
    if (text) {
        vsnprintf(text, (size_t)length + 1, format, arguments);
    }
    return text;
}

char *qv_arena_print(qv_arena *arena, const char *format, ...) {
    va_list arguments;
    va_start(arguments, format);
    char *text = qv_arena_print_list(arena, format, arguments);
    va_end(arguments);
    return text;
}

void qv_arena_rewind(qv_arena *arena) {
    arena->current = nullptr;
    arena->used = 0;
}

void qv_arena_free(qv_arena *arena) {
    for (block *next = arena->first; next;) {
        block *freed = next;
        next = next->next;
        SDL_free(freed);
    }
    *arena = (qv_arena){};
}
