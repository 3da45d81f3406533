// What an object takes from the map object that places it.
#include "script/run/actor.h"

#include <SDL_stdinc.h>
#include <quarterview/world/movers.h>
#include <quarterview/world/query.h>

static bool follow_outline(qv_world *world, qv_object *object, const qv_map_object *placed,
                           qv_error *error) {
    qv_value *points = SDL_calloc((size_t)placed->point_count, sizeof *points);
    if (!points) {
        return qv_fail_memory(error);
    }
    for (int i = 0; i < placed->point_count; i++) {
        qv_vec3 at = qv_world_from_ground(world, placed->points[i], placed->elevation);
        points[i] = (qv_value)QV_VECTOR(3, at.x, at.y, at.z);
        object->at = i == 0 ? at : object->at;
    }
    qv_patrol *patrol = qv_object_part(object, &qv_patrol_behavior);
    patrol->relative = false;
    patrol->loop = placed->shape == QV_OBJECT_POLYGON;
    qv_value list = {.kind = QV_VALUE_LIST, .count = placed->point_count, .items = points};
    bool set = qv_world_set(world, object, "patrol.points", list, error);
    SDL_free(points);
    return set;
}

bool qv_place_from_map(qv_world *world, qv_object *object, const qv_prefab *prefab,
                       qv_error *error) {
    const qv_map_object *placed = prefab->map_object;
    object->at = qv_world_from_ground(world, placed->at, placed->elevation);
    object->visible &= !placed->hidden;
    bool is_path = placed->shape == QV_OBJECT_POLYGON || placed->shape == QV_OBJECT_POLYLINE;
    if (is_path && placed->point_count > 0 && qv_object_part(object, &qv_patrol_behavior)) {
        return follow_outline(world, object, placed, error);
    }
    if (placed->shape == QV_OBJECT_TILE && prefab->parent) {
        object->image = placed->sprite.image;
        object->flip ^= placed->sprite.flip;
    } else if (!object->sprite.data && placed->bounds.width > 0 && placed->bounds.height > 0) {
        // With no picture of its own, it is the area that was drawn: a trigger, a wall, a pool.
        qv_vec3 tile = qv_world_tile(world);
        object->size = (qv_vec3){placed->bounds.width * tile.x, placed->bounds.height * tile.y,
                                 object->size.z > 0 ? object->size.z : tile.z};
        object->origin.choice = QV_ANCHOR_CENTER;
    }
    return true;
}
