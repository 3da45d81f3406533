// Questions about what is where. None changes the world, and all may be asked during a tick.
#pragma once
#include <quarterview/map/grid.h>
#include <quarterview/world/object.h>
QV_BEGIN_C

typedef struct qv_bounds {
    qv_vec3 low, high;
} qv_bounds;

// Where a place is on the screen, and the place at a given elevation that a screen pixel shows.
qv_point qv_world_to_screen(const qv_world *world, qv_vec3 place);
qv_vec3 qv_world_from_screen(const qv_world *world, qv_point pixel, float elevation);
// The place of a point on a map's ground, where its objects are; both are measured in tiles.
qv_vec3 qv_world_from_ground(const qv_world *world, qv_point ground, float elevation);
// A tile's sides in the scene's unit.
qv_vec3 qv_world_tile(const qv_world *world);

// An object's body or, without one, the space that it seems to take up.
qv_bounds qv_object_bounds(const qv_world *world, const qv_object *object);

// The objects whose bodies overlap an area, oldest first. `match` may be nullptr; see
// qv_object_matches. The array lasts until the next query. The index is of where bodies were after
// the last movement, teleport or settling.
qv_object *const *qv_world_overlap(qv_world *world, qv_bounds area, const char *match,
                                   size_t *count);

typedef struct qv_ray {
    qv_vec3 from, to;
    const qv_object *ignore;
    const char *match; // the bodies that stop it; nullptr for the solid ones
    bool map_only;
} qv_ray;

typedef struct qv_hit {
    qv_object *object; // nullptr for the map
    qv_vec3 at, normal;
    float fraction; // of the way along
} qv_hit;

// The first thing in a ray's way.
bool qv_world_cast(qv_world *world, const qv_ray *ray, qv_hit *hit);

// The elevation of the highest surface, of the map or a solid body, that is not above a place.
bool qv_world_ground(qv_world *world, qv_vec3 place, const qv_object *ignore, float *elevation);

// The frontmost object with a visible pixel at a screen position, or nullptr.
qv_object *qv_world_pick(qv_world *world, qv_point pixel);

typedef struct qv_cell_hit {
    qv_cell cell;
    qv_vec3 at; // the middle of the cell, on top of the tile
} qv_cell_hit;

// The tile that is seen at a screen position, at any height.
bool qv_world_pick_cell(qv_world *world, qv_point pixel, qv_cell_hit *hit);

// The shortest way for an object, by what its walker can step, jump and drop. Returns the places
// to pass, ending at the goal, or nullptr when there is no way. The array lasts until the next
// search.
const qv_vec3 *qv_world_find_path(qv_world *world, const qv_object *object, qv_vec3 goal,
                                  size_t *count);

QV_END_C
