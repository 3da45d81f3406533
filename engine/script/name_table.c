#include "script/name_table.h"

#include "base/hash.h"

#include <string.h>

static struct qv_name_entry *entry_for(const qv_name_table *table, const char *name) {
    uint64_t hash = qv_hash_bytes(QV_HASH_START, name, strlen(name));
    for (size_t index = (size_t)(hash ^ hash >> 32);; index++) {
        struct qv_name_entry *entry = &table->entries[index & (table->capacity - 1)];
        if (!entry->name || strcmp(entry->name, name) == 0) {
            return entry;
        }
    }
}

void *qv_name_find(const qv_name_table *table, const char *name) {
    return table->count ? entry_for(table, name)->value : NULL;
}

static bool grow(qv_name_table *table, qv_arena *arena) {
    qv_name_table larger = {NULL, table->count, table->capacity ? table->capacity * 2 : 8};
    larger.entries = QV_NEW(arena, struct qv_name_entry, larger.capacity);
    if (!larger.entries) {
        return false;
    }
    for (size_t i = 0; i < table->capacity; i++) {
        if (table->entries[i].name) {
            *entry_for(&larger, table->entries[i].name) = table->entries[i];
        }
    }
    *table = larger;
    return true;
}

bool qv_name_put(qv_name_table *table, qv_arena *arena, const char *name, void *value) {
    bool present = table->count && entry_for(table, name)->name;
    if (!present && table->count * 2 >= table->capacity && !grow(table, arena)) {
        return false;
    }
    struct qv_name_entry *entry = entry_for(table, name);
    table->count += !entry->name;
    *entry = (struct qv_name_entry){name, value};
    return true;
}

void qv_name_table_offer(const qv_name_table *table, qv_guess *guess) {
    for (size_t i = 0; i < table->capacity; i++) {
        if (table->entries[i].name) {
            qv_guess_offer(guess, table->entries[i].name);
        }
    }
}

void *qv_name_require(const qv_name_table *table, const char *what, const char *name,
                      qv_error *error) {
    void *found = qv_name_find(table, name);
    if (!found && error) {
        qv_guess guess = {.word = name};
        qv_name_table_offer(table, &guess);
        qv_fail_unknown(error, what, &guess);
    }
    return found;
}
