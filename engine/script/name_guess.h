// What to say of a name that a table lacks.
#pragma once
#include "base/name_table.h"
#include "script/yaml/faults.h"

// As qv_name_find, but fails with "unknown WHAT" and the likeliest name.
void *qv_name_require(const qv_name_table *table, const char *what, const char *name,
                      qv_error *error);
void qv_name_table_offer(const qv_name_table *table, qv_guess *guess);
