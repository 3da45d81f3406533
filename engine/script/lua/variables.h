// The globals `game`, `profile` and `data`.
#pragma once
#include "script/module.h"

#include <quarterview/world/object.h>

void qv_variables_load(qv_game *game);
// Gives `vars` their first values again.
void qv_variables_reset(qv_game *game);

// A world's hook for tweens, with a qv_stage for `stage`. The paths are an object's `NAME`,
// `scene.NAME` and `game.NAME`.
bool qv_stage_variable(void *stage, qv_object *object, const char *path, double *number,
                       bool write);
