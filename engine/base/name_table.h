// Finds a pointer by name in constant time. The zero value is empty. Names are not copied.
#pragma once
#include "base/lookup.h"

typedef struct qv_name_table {
    struct qv_name_entry {
        const char *name;
        void *value;
    } *entries; // in the order of adding
    size_t count, room;
    qv_lookup lookup;
} qv_name_table;

// nullptr when the name is absent.
void *qv_name_find(const qv_name_table *table, const char *name);
// Adds or replaces. False when memory runs out.
bool qv_name_put(qv_name_table *table, qv_arena *arena, const char *name, void *value);
