// Finds a pointer by name in constant time. The zero value is empty. Names are not copied.
#pragma once
#include "base/arena.h"
#include "script/yaml/faults.h"

typedef struct qv_name_table {
    struct qv_name_entry {
        const char *name;
        void *value;
    } * entries; // `capacity` of them; a free one has no name
    size_t count, capacity;
} qv_name_table;

// NULL when the name is absent.
void *qv_name_find(const qv_name_table *table, const char *name);
// Adds or replaces. False when memory runs out.
bool qv_name_put(qv_name_table *table, qv_arena *arena, const char *name, void *value);

// As qv_name_find, but fails with "unknown WHAT" and the likeliest name.
void *qv_name_require(const qv_name_table *table, const char *what, const char *name,
                      qv_error *error);
void qv_name_table_offer(const qv_name_table *table, qv_guess *guess);
