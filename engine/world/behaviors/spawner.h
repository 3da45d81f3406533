#pragma once
#include <quarterview/world/world.h>

// The prefab's data is the program's. Without a `spawn` function, it is an object to copy.
qv_object *qv_world_spawn(qv_world *world, qv_asset prefab, qv_vec3 at, qv_error *error);
