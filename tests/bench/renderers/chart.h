#pragma once
#include "race.h"

// An SVG of each kernel and one-thread frame row's ratio to its fastest peer.
bool write_chart(const char *path, const result *results, size_t count);
