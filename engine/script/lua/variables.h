// The globals `game`, `profile` and `data`.
#pragma once
#include "script/module.h"

void qv_variables_load(qv_game *game);
// Gives `vars` their first values again.
void qv_variables_reset(qv_game *game);
