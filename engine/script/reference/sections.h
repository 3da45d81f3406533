// The smaller groups of keys in a game file, for the reference and the schema alike.
#pragma once
#include "script/module.h"

#include <quarterview/base/property.h>

typedef struct qv_section {
    const char *name, *heading;
    const qv_key *keys;    // may be nullptr
    const qv_table *table; // likewise; a key of the same name takes a property's place
} qv_section;

// Ends with a row that has no name.
extern const qv_section qv_sections[];
