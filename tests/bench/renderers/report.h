#pragma once
#include "race.h"

// nullptr if there is none.
const timing *fastest_peer(const result *outcome, bool only_565);

void print_heading();
void print_result(const result *outcome);
// Geometric means for each group and thread count.
void print_means(const result *results, size_t count);
bool write_json(const char *path, const result *results, size_t count);
