#include "script/name_guess.h"

void qv_name_table_offer(const qv_name_table *table, qv_guess *guess) {
    for (size_t i = 0; i < table->count; i++) {
        qv_guess_offer(guess, table->entries[i].name);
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
