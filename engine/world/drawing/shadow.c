// A cast shadow is a flat piece of its own, on the surface beneath its object.
#include "world/collision/body.h"
#include "world/drawing/painter.h"

// Whether anything is seen at a pixel, at an elevation or below it.
static bool has_ground(qv_world *world, qv_point pixel, float elevation) {
    const qv_space *space = qv_world_space(world);
    const int most_steps = 32;
    float step = space->tile[2] / 2;
    for (int i = 0; i < most_steps && elevation >= space->extent.low[2] - step; i++) {
        qv_box3 column = qv_box3_around(qv_space_unproject(space, pixel, elevation));
        column.low[2] -= step;
        column.high[2] += space->skin;
        if (qv_world_holds_solid(world, &column, false, nullptr)) {
            return true;
        }
        elevation -= step;
    }
    return false;
}

// A shadow runs up the screen to the right. It ends where the ground does, not across the sky.
static float shadow_end(qv_painter *painter, qv_vec3 foot, float pixels) {
    const qv_space *space = qv_world_space(painter->world);
    qv_point start = qv_space_project(space, foot);
    const float stride = 3;
    for (int i = 1; !space->floor_is_flat && (float)i * stride < SDL_min(pixels, 256); i++) {
        qv_point pixel = {start.x + (float)i * stride, start.y - (float)i * stride};
        if (!has_ground(painter->world, pixel, foot.z)) {
            return (pixel.y + stride / 2 - painter->view.y) * painter->view.zoom;
        }
    }
    return 0;
}

// As qv_draw_cast_shadow does for a sprite. Returns true if that has been drawn with it.
static bool draw_shadow_of_shape(const qv_painter *painter, const qv_piece *piece) {
    qv_area outline = qv_picture_outline(painter->world, piece->object);
    qv_sprite shadow = piece->sprite;
    shadow.x += outline.y + outline.height + piece->shadow_height / 2;
    shadow.y -= piece->shadow_height / 2;
    shadow.shear += 1;
    shadow.blend = QV_BLEND_SHADOW;
    shadow.opacity = qv_times((shadow.opacity.less_one + 1) / 2);
    return qv_shape_draw_as(painter->world, piece->object, painter->queue, &shadow);
}

void qv_painter_draw_shadow(const qv_painter *painter, const qv_piece *piece) {
    qv_rect below = qv_queue_screen(painter->queue);
    below.y = qv_floor(piece->shadow_end);
    qv_queue_set_clip(painter->queue, below.y > 0 ? &below : nullptr);
    if (!qv_object_inner(piece->object)->decorated || !draw_shadow_of_shape(painter, piece)) {
        qv_draw_cast_shadow(painter->queue, &piece->sprite, piece->shadow_height);
    }
    qv_queue_set_clip(painter->queue, nullptr);
}

// Gives the place beneath an object, and how many pixels below it that is. False over the void.
static bool find_foot(qv_world *world, const qv_object *object, qv_vec3 *foot, float *pixels) {
    const qv_space *space = qv_world_space(world);
    const qv_body *body = object->body;
    qv_vec3 at = *foot;
    *pixels = 0;
    if (qv_picture_is_backdrop(object) || (body && body->grounded)) {
        return true;
    }
    if (body && body->falls && qv_body_is_sideways(world, body)) {
        float screen = (float)world->desc.height / space->along[1].y;
        at.y = qv_body_box(body, at).high[1];
        qv_hit hit;
        bool found =
            qv_world_trace(world, &(qv_ray){at, {at.x, at.y + screen, at.z}, object}, &hit);
        *pixels = found ? hit.fraction * (float)world->desc.height : 0;
        return found;
    }
    bool found = qv_world_ground(world, at, object, &foot->z);
    *pixels = (at.z - foot->z) * space->up;
    return found;
}

// A shadow's box reaches as far back as its picture, so whatever stands in it is drawn over it.
static qv_box3 ground_under(const qv_space *space, qv_box3 box, qv_area reach, float elevation) {
    qv_vec3 left = qv_space_unproject(space, (qv_point){reach.x, reach.y}, elevation);
    qv_vec3 right =
        qv_space_unproject(space, (qv_point){reach.x + reach.width, reach.y}, elevation);
    box.low[0] = SDL_min(box.low[0], left.x);
    box.low[1] = SDL_min(box.low[1], right.y);
    box.high[1] = space->side_view ? box.low[1] : box.high[1];
    box.low[2] = box.high[2] = elevation;
    return box;
}

void qv_painter_cast_shadow(qv_painter *painter, const qv_object *object, const qv_sprite *sprite,
                            const qv_box3 *box) {
    qv_vec3 foot = qv_vec3_mix(object->before, object->at, painter->between);
    qv_piece piece = {*sprite, object, .is_shadow = true};
    if (!find_foot(painter->world, object, &foot, &piece.shadow_height)) {
        return;
    }
    piece.sprite.y += piece.shadow_height;
    qv_area reach = qv_picture_reach(painter->world, object, &piece.sprite);
    float length = piece.sprite.y - reach.y + piece.shadow_height / 2;
    if (!box) {
        qv_painter_draw_shadow(painter, &piece);
        return;
    }
    reach.width += length;
    reach.y -= piece.shadow_height / 2;
    reach.height += piece.shadow_height / 2;
    qv_depth_item item = {ground_under(qv_world_space(painter->world), *box, reach, foot.z),
                          .overhang = 1, .yields = true};
    if (qv_painter_add(painter, &piece, reach, item) && !painter->out_of_memory) {
        painter->pieces.items[painter->pieces.count - 1].shadow_end =
            shadow_end(painter, foot, length);
    }
}
