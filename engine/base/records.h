// What the engine does with values and records, beyond getting and setting them.
#pragma once
#include <quarterview/base/property.h>

// Each folds into a running hash that is the same on every machine.
uint64_t qv_value_hash(uint64_t hash, qv_value value);
uint64_t qv_table_hash(uint64_t hash, const qv_table *table, const void *record);

// `from` at 0 and `to` at 1, for two numbers, vectors or colours. Anything else jumps at 1.
qv_value qv_value_mix(qv_value from, qv_value to, float amount);

// Zeroes a record and gives it its defaults. `tile` is a tile's side in the scene's unit.
void qv_table_reset(const qv_table *table, void *record, float tile);

// Writes the value as a game file would have it, cut to fit, and returns `text`.
char *qv_value_format(qv_value value, char *text, size_t size);
// Writes what the property takes, such as "a number from 0 to 1", and returns `text`.
char *qv_property_expects(const qv_property *property, char *text, size_t size);
