#include "base/rect.h"
#include "world/camera.h"
#include "world/collision/body.h"
#include "world/drawing/depth.h"
#include "world/drawing/picture.h"

#include <math.h>
#include <quarterview/base/maths.h>

static bool shows_at(const qv_world *world, const qv_object *object, qv_camera view,
                     qv_point pixel) {
    qv_area clip = object->clip;
    if (qv_picture_is_hidden(object) || object->layer == QV_LAYER_LIGHT ||
        (clip.width != 0 && !qv_area_holds(clip, pixel))) {
        return false;
    }
    view = qv_picture_view(world, object, view);
    pixel = (qv_point){view.x + pixel.x / view.zoom, view.y + pixel.y / view.zoom};
    qv_point at = qv_snap(qv_picture_place(world, object, 1), view.zoom);
    qv_point from = {pixel.x - at.x, pixel.y - at.y};
    qv_area outline = qv_picture_outline(world, object);
    float reach = (fabsf(outline.x) + fabsf(outline.y) + outline.width + outline.height) *
                  (1 + fabsf(object->shear));
    if (fabsf(from.x) > reach || fabsf(from.y) > reach) {
        return false;
    }
    qv_sprite sprite;
    qv_picture_sprite(world, object, at, &sprite);
    if (qv_object_part(object, &qv_shape_behavior)) {
        qv_point turn = qv_direction(sprite.angle);
        return qv_area_holds(outline, (qv_point){from.x * turn.x + from.y * turn.y,
                                                 from.y * turn.x - from.x * turn.y});
    }
    return sprite.image.generation && qv_sprite_covers(world->desc.images, &sprite, pixel);
}

static qv_box3 depth_of(const qv_world *world, const qv_object *object) {
    return qv_depth_box(qv_world_space(world), qv_object_volume(world, object, object->at));
}

// Whether the later of two objects is drawn over the earlier.
static bool covers(const qv_world *world, const qv_object *later, const qv_object *earlier) {
    if (later->layer != earlier->layer || later->z != earlier->z) {
        return later->layer != earlier->layer ? later->layer > earlier->layer
                                              : later->z > earlier->z;
    }
    if (later->z != 0) {
        return true;
    }
    if (qv_picture_is_backdrop(later) || qv_picture_is_backdrop(earlier)) {
        return qv_picture_is_backdrop(earlier);
    }
    if (qv_world_space(world)->side_view && !world->scene.sort_by_y) {
        return true;
    }
    qv_box3 a = depth_of(world, later);
    qv_box3 b = depth_of(world, earlier);
    int order = qv_depth_compare(&a, &b);
    return order ? order > 0 : a.low[0] + a.low[1] >= b.low[0] + b.low[1];
}

static bool is_behind_map(qv_world *world, const qv_object *object, qv_point pixel) {
    const qv_space *space = qv_world_space(world);
    qv_cell_hit cell;
    float elevation;
    if (space->side_view || object->z > 0 || object->layer == QV_LAYER_UI ||
        !qv_world_see_tile(world, pixel, &cell, &elevation)) {
        return false;
    }
    qv_box3 seen =
        qv_depth_box(space, qv_box3_around(qv_world_from_screen(world, pixel, elevation)));
    qv_box3 box = depth_of(world, object);
    return object->z < 0 || qv_picture_is_backdrop(object) ||
           (qv_depth_compare(&seen, &box) > 0 && !qv_box3_meets(&seen, &box));
}

qv_object *qv_world_pick(qv_world *world, qv_point pixel) {
    qv_camera view = qv_camera_view(world, 1);
    qv_object *front = nullptr;
    qv_object *object;
    for (size_t i = 0; (object = qv_world_next(world, &i));) {
        if (shows_at(world, object, view, pixel) && (!front || covers(world, object, front))) {
            front = object;
        }
    }
    return front && !is_behind_map(world, front, pixel) ? front : nullptr;
}
