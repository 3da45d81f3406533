// What the options of `qv run` share with those of other commands.
#pragma once
#include <quarterview/platform/window.h>

// Reads "software" or "hardware".
bool qv_renderer_named(const char *name, qv_renderer *renderer, qv_error *error);
