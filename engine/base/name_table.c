#include "base/name_table.h"

#include "base/hash.h"

#include <string.h>

typedef struct qv_name_entry entry;

static entry *entry_for(const qv_name_table *table, const char *name, uint64_t hash) {
    for (qv_probe probe = qv_probe_for(hash); qv_lookup_next(&table->lookup, &probe);) {
        if (strcmp(table->entries[probe.item].name, name) == 0) {
            return &table->entries[probe.item];
        }
    }
    return nullptr;
}

void *qv_name_find(const qv_name_table *table, const char *name) {
    const entry *found = table->count ? entry_for(table, name, qv_hash_text(name)) : nullptr;
    return found ? found->value : nullptr;
}

static bool grow(qv_name_table *table, qv_arena *arena) {
    size_t room = table->room ? table->room * 2 : 4;
    entry *entries = QV_NEW(arena, entry, room);
    if (!entries) {
        return false;
    }
    table->entries =
        table->count ? memcpy(entries, table->entries, table->count * sizeof *entries) : entries;
    table->room = room;
    return true;
}

bool qv_name_put(qv_name_table *table, qv_arena *arena, const char *name, void *value) {
    uint64_t hash = qv_hash_text(name);
    entry *known = entry_for(table, name, hash);
    if (!known && ((table->count == table->room && !grow(table, arena)) ||
                   !qv_lookup_add(&table->lookup, arena, hash))) {
        return false;
    }
    *(known ? known : &table->entries[table->count++]) = (entry){name, value};
    return true;
}
