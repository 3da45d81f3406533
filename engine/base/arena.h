// Memory for things that share a lifetime. The zero value is an empty arena.
#pragma once
#include <quarterview/base/language.h>
#include <stdarg.h>

typedef struct qv_arena {
    struct qv_arena_block *first, *current;
    size_t used; // bytes of the current block
    size_t size; // bytes of all blocks
} qv_arena;

// Zeroed and aligned for any type. nullptr when memory runs out.
void *qv_arena_alloc(qv_arena *arena, size_t count, size_t item_size);
#define QV_NEW(arena, type, count) ((type *)qv_arena_alloc(arena, count, sizeof(type)))

// A terminated copy of `length` bytes.
char *qv_arena_text(qv_arena *arena, const char *text, size_t length);
char *qv_arena_print(qv_arena *arena, const char *format, ...) QV_PRINTF(2, 3);
char *qv_arena_print_list(qv_arena *arena, const char *format, va_list arguments) QV_PRINTF(2, 0);

// Forgets every allocation and keeps the memory for the next ones.
void qv_arena_rewind(qv_arena *arena);
void qv_arena_free(qv_arena *arena);
