// What an object takes from the map object that places it.
#include "map/map_data.h"
#include "script/run/actor.h"
#include "world/drawing/picture.h"

#include <SDL_stdinc.h>
#include <quarterview/base/maths.h>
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
    patrol->loop = placed->shape == QV_MAP_SHAPE_POLYGON;
    qv_value list = {.kind = QV_VALUE_LIST, .count = placed->point_count, .items = points};
    bool set = qv_world_set(world, object, "patrol.points", list, error);
    SDL_free(points);
    return set;
}

// The object's own origin goes where that point of the tile's picture is in the editor.
static void take_picture(const qv_world *world, qv_object *object, const qv_map_object *placed,
                         const qv_map *map) {
    const qv_sprite *sprite = &placed->sprite;
    qv_point scale = {qv_factor_value(sprite->scale_x), qv_factor_value(sprite->scale_y)};
    object->image = sprite->image;
    object->flip ^= sprite->flip;
    object->angle += sprite->angle;
    object->opacity *= qv_factor_value(sprite->opacity);
    if (!object->sprite.data) {
        object->scale = (qv_point){object->scale.x * scale.x, object->scale.y * scale.y};
    }
    qv_image_info image = qv_image_describe(qv_map_data_of(map)->images, sprite->image);
    qv_point share = qv_picture_origin_share(world, object);
    qv_point from_center = {(share.x - 0.5F) * (float)image.width * scale.x,
                            (share.y - 0.5F) * (float)image.height * scale.y};
    qv_point pixel = qv_moved(qv_turned(from_center, qv_direction(sprite->angle)),
                              (qv_point){sprite->x, sprite->y});
    object->at = qv_world_from_ground(
        world, qv_grid_unproject(&map->grid, pixel, placed->elevation), placed->elevation);
}

bool qv_place_from_map(qv_world *world, qv_object *object, const qv_prefab *prefab,
                       qv_error *error) {
    const qv_map_object *placed = prefab->map_object;
    object->at = qv_world_from_ground(world, placed->at, placed->elevation);
    object->visible &= !placed->hidden;
    bool is_path = placed->shape == QV_MAP_SHAPE_POLYGON || placed->shape == QV_MAP_SHAPE_POLYLINE;
    if (is_path && placed->point_count > 0 && qv_object_part(object, &qv_patrol_behavior)) {
        return follow_outline(world, object, placed, error);
    }
    if (placed->shape == QV_MAP_SHAPE_TILE && prefab->parent) {
        take_picture(world, object, placed, prefab->map);
    } else if (!*prefab->map->path && !qv_grid_is_isometric(&prefab->map->grid)) {
        // A legend names a cell, and what has its origin at its feet stands on that cell's floor.
        bool stands = qv_picture_origin_share(world, object).y > 0.5F;
        object->at.y += stands ? qv_world_tile(world).y / 2 : 0;
    } else if (!object->sprite.data && placed->bounds.width > 0 && placed->bounds.height > 0) {
        // With no picture of its own, it is the area that was drawn: a trigger, a wall, a pool.
        qv_vec3 tile = qv_world_tile(world);
        object->size = (qv_vec3){placed->bounds.width * tile.x, placed->bounds.height * tile.y,
                                 object->size.z > 0 ? object->size.z : tile.z};
        object->origin.choice = QV_OBJECT_ORIGIN_CENTER;
    }
    return true;
}
