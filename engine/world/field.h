#pragma once
#include <quarterview/world/world.h>

// qv_property_set for a record in a world, where a default in tiles depends on the scene's unit.
bool qv_world_set_field(qv_world *world, qv_field field, qv_value value, qv_error *error);
