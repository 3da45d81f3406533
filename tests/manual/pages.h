// The README, the changelog and the pages of docs/, split into prose and fenced blocks.
#pragma once
#include "base/arena.h"
#include "base/array.h"

typedef struct block {
    const char *page, *language, *text;
    int line; // of the opening fence
} block;

typedef struct page {
    const char *path; // from the project's root
    char *prose;      // the page with no blocks
    QV_ARRAY(block) blocks;
    qv_arena memory;
} page;

// Calls `visit` for each, the README first.
void each_page(void (*visit)(const page *));

page read_page(const char *path);
void free_page(page *self);

// The whole of a text file, which lasts as long as the arena.
char *read_text(qv_arena *arena, const char *path);

// Ends the first line of the text and returns it, moving `rest` on; nullptr at the end.
char *take_line(char **rest);

bool starts_with(const char *text, const char *start);
