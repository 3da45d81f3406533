#include "world/choices.h"

#include <stddef.h>

const char *const qv_blend_names[] = {"normal", "add", "subtract", "multiply",
                                      "screen", "max", "shadow",   nullptr};
const char *const qv_layer_names[] = {"world", "light", "ui", nullptr};
const char *const qv_transition_names[] = {"fade",      "cross_fade", "wipe",
                                           "rgb_split", "cut",        nullptr};
