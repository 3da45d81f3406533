// Writes JSON, and reads numbers back from its nodes.
#pragma once
#include "script/text_buffer.h"
#include "script/yaml/node.h"

// Writes `"name": ` with a comma before it, unless it is the first in its braces.
void qv_json_key(qv_text_buffer *json, const char *name);
// A comma, unless a list has just been opened.
void qv_json_item(qv_text_buffer *json);
// As short as reads back the same, as a float or as a double.
void qv_json_number(qv_text_buffer *json, double number, bool single);
void qv_json_node(qv_text_buffer *json, const qv_node *node);

// A member that is a whole number within a range; `low` if it is anything else.
int64_t qv_node_integer(const qv_node *map, const char *key, int64_t low, int64_t high);
// A member that is 64 bits in hexadecimal.
uint64_t qv_node_bits(const qv_node *map, const char *key);
void qv_json_bits(qv_text_buffer *json, const char *name, uint64_t bits);
