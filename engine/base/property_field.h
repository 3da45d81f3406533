// What reading and writing properties share.
#pragma once
#include <quarterview/base/property.h>

static inline int qv_choice_count(const qv_property *property) {
    int count = 0;
    while (property->choices[count]) {
        count++;
    }
    return count;
}

// Gives one property its default.
void qv_property_reset(const qv_property *property, void *record, float tile);
