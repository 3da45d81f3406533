// What walkers and platformers share, and how other behaviours steer them.
#pragma once
#include "base/property_field.h"
#include "world/collision/body.h"

// A walker's or a platformer's, or nullptr.
qv_gait *qv_object_gait(const qv_object *object);
bool qv_object_is_player(const qv_object *object);
// Whether its gait has been taken from the player, who then may not click it about or fire its gun.
bool qv_object_ignores_player(const qv_object *object);
bool qv_is_gait_property(const qv_property *property);
// For any property that is being set. A gait lets go of the player's keys when its control changes,
// but keeps a `move` that it has been given.
void qv_gait_notice_setting(qv_field field);

// One of a patrol's points, as a place in the scene.
qv_vec3 qv_patrol_point(const qv_patrol *patrol, int index);

// Heads for a place: through the object's gait, or else straight there. A speed of 0 is the gait's
// own, or two tiles a second. Returns true, and stops, on arrival.
bool qv_steer(qv_world *world, qv_object *object, qv_vec3 target, float speed);
void qv_steer_stop(qv_object *object);

// Whether a body that stands has a floor just ahead along x, at most `drop` tiles down.
bool qv_floor_goes_on(qv_world *world, const qv_object *object, float sign, float drop);
