#include "world/drawing/picture.h"

#include "world/camera.h"
#include "world/collision/body.h"

qv_point qv_picture_origin(const qv_world *world, const qv_object *object,
                           const qv_sheet_frame *frame, float width, float height) {
    int choice = object->origin.choice;
    if (choice == QV_OBJECT_ORIGIN_AUTO) {
        if (frame && frame->has_pivot && object->source.width == 0) {
            return frame->pivot;
        }
        choice = qv_picture_is_backdrop(object)     ? QV_OBJECT_ORIGIN_TOP_LEFT
                 : qv_world_space(world)->isometric ? QV_OBJECT_ORIGIN_FEET
                                                    : QV_OBJECT_ORIGIN_CENTER;
    }
    if (choice == QV_OBJECT_ORIGIN_TOP_LEFT || choice == QV_OBJECT_ORIGIN_POINT) {
        return choice == QV_OBJECT_ORIGIN_POINT ? object->origin.point : (qv_point){0, 0};
    }
    return (qv_point){width / 2, choice == QV_OBJECT_ORIGIN_FEET ? height : height / 2};
}

static qv_point size_of(const qv_world *world, const qv_object *object,
                        const qv_sheet_frame *frame) {
    if (object->source.width > 0) {
        return (qv_point){object->source.width, object->source.height};
    }
    if (frame) {
        return (qv_point){(float)frame->width, (float)frame->height};
    }
    qv_image_info image = object->image.generation
                              ? qv_image_describe(world->desc.images, object->image)
                              : (qv_image_info){};
    return (qv_point){(float)image.width, (float)image.height};
}

static qv_area unscaled_outline(const qv_world *world, const qv_object *object) {
    const qv_sheet_frame *frame = qv_animation_frame(object);
    qv_point size = size_of(world, object, frame);
    const qv_shape *shape =
        qv_object_inner(object)->decorated ? qv_object_part(object, &qv_shape_behavior) : nullptr;
    if (shape && (size.x == 0 || shape->kind == QV_SHAPE_QUAD)) {
        qv_area extent;
        if (qv_shape_extent(shape, &extent)) {
            return extent;
        }
        size = (qv_point){extent.width, extent.height};
    }
    qv_point origin = qv_picture_origin(world, object, frame, size.x, size.y);
    return (qv_area){-origin.x, -origin.y, size.x, size.y};
}

static qv_inherited inherited_by(const qv_object *object) {
    const qv_attach *attach = qv_object_attach(object);
    return attach && qv_record_part(attach)->started ? qv_attach_inner(attach)->inherited
                                                     : (qv_inherited){0, 1, {1, 1}};
}

bool qv_picture_is_hidden(const qv_object *object) {
    return !object->visible || inherited_by(object).opacity == 0;
}

qv_area qv_picture_outline(const qv_world *world, const qv_object *object) {
    qv_area area = unscaled_outline(world, object);
    qv_point scale = inherited_by(object).scale;
    scale = (qv_point){scale.x * object->scale.x, scale.y * object->scale.y};
    return (qv_area){area.x * scale.x, area.y * scale.y, area.width * scale.x,
                     area.height * scale.y};
}

qv_point qv_picture_origin_share(const qv_world *world, const qv_object *object) {
    qv_area area = unscaled_outline(world, object);
    return area.width > 0 && area.height > 0
               ? (qv_point){-area.x / area.width, -area.y / area.height}
               : qv_picture_origin(world, object, nullptr, 1, 1);
}

void qv_picture_sprite(const qv_world *world, const qv_object *object, qv_point at,
                       qv_sprite *sprite) {
    const qv_sheet_frame *frame = qv_animation_frame(object);
    qv_point size = size_of(world, object, frame);
    qv_point pivot = qv_picture_origin(world, object, frame, size.x, size.y);
    qv_point trimmed = frame ? frame->offset : (qv_point){0, 0};
    *sprite =
        (qv_sprite){.image = frame ? frame->image : object->image,
                    .x = at.x,
                    .y = at.y,
                    .z = object->z,
                    .blend = object->blend,
                    .origin = QV_ORIGIN_PIVOT,
                    .flip = (uint8_t)(object->flip ^ qv_object_inner(object)->playing.mirrored),
                    .smooth = object->smooth,
                    .opacity = qv_times(object->opacity),
                    .tint = object->tint,
                    .brightness = qv_times(object->brightness),
                    .grey = object->grey,
                    .scale_x = qv_times(object->scale.x),
                    .scale_y = qv_times(object->scale.y),
                    .angle = object->angle,
                    .shear = object->shear,
                    .rgb_split = object->rgb_split};
    if (qv_object_inner(object)->attached) {
        qv_inherited looks = inherited_by(object);
        sprite->angle += looks.angle;
        sprite->opacity = qv_times(object->opacity * looks.opacity);
        sprite->scale_x = qv_times(object->scale.x * looks.scale.x);
        sprite->scale_y = qv_times(object->scale.y * looks.scale.y);
    }
    if (object->source.width > 0) {
        qv_area source = object->source;
        sprite->source =
            qv_source_rect_of((qv_rect){(int)(source.x - trimmed.x), (int)(source.y - trimmed.y),
                                        (int)source.width, (int)source.height});
        trimmed = (qv_point){0, 0};
    }
    // Flipped from a corner, a picture stays in its rectangle.
    if (sprite->flip && pivot.x == 0 && pivot.y == 0) {
        pivot = (qv_point){sprite->flip & QV_FLIP_X ? size.x : 0,
                           sprite->flip & QV_FLIP_Y ? size.y : 0};
    }
    sprite->pivot = (qv_point){pivot.x - trimmed.x, pivot.y - trimmed.y};
}

qv_area qv_picture_reach(const qv_world *world, const qv_object *object, const qv_sprite *sprite) {
    return qv_object_inner(object)->decorated && qv_object_part(object, &qv_shape_behavior)
               ? qv_sprite_places(sprite, qv_picture_outline(world, object))
               : qv_sprite_reach(world->desc.images, sprite);
}

qv_point qv_picture_place(const qv_world *world, const qv_object *object, float between) {
    qv_vec3 at = qv_object_inner(object)->settled ? qv_vec3_mix(object->before, object->at, between)
                                                  : object->at;
    const qv_body *body = object->body;
    if (body && body->falls) {
        float sink = qv_body_inner(body)->sink[1] +
                     (qv_body_inner(body)->sink[0] - qv_body_inner(body)->sink[1]) *
                         (world->paused ? 0 : 1 - between);
        at = qv_vec3_add(at,
                         qv_out_of_frame((qv_vec3){0, 0, -sink}, qv_body_is_sideways(world, body)));
    }
    return qv_picture_is_backdrop(object) ? (qv_point){at.x, at.y}
                                          : qv_space_project(qv_world_space(world), at);
}

// What is far away zooms as little as it scrolls.
qv_camera qv_picture_view(const qv_world *world, const qv_object *object, qv_camera view) {
    if (!qv_picture_is_backdrop(object) || object->layer == QV_LAYER_UI) {
        return object->layer == QV_LAYER_UI ? (qv_camera){0, 0, 1} : view;
    }
    qv_point share = object->parallax;
    float zoom = 1 + (view.zoom - 1) * SDL_clamp(SDL_max(share.x, share.y), 0, 1);
    qv_point half = {(float)world->desc.width / 2, (float)world->desc.height / 2};
    qv_point home = qv_camera_home(world);
    qv_point scrolled = {view.x + half.x / view.zoom - half.x - home.x,
                         view.y + half.y / view.zoom - half.y - home.y};
    qv_point corner = {scrolled.x * share.x + half.x - half.x / zoom,
                       scrolled.y * share.y + half.y - half.y / zoom};
    corner = qv_snap(corner, zoom);
    return (qv_camera){corner.x, corner.y, zoom};
}

qv_color qv_picture_shade(const qv_object *object, qv_color color, float opacity) {
    const uint8_t tint[3] = {object->tint.r, object->tint.g, object->tint.b};
    uint8_t channels[3] = {color.r, color.g, color.b};
    float grey = 0.2F * (float)color.r + 0.5F * (float)color.g + 0.3F * (float)color.b;
    for (int i = 0; i < 3; i++) {
        float value = (float)channels[i] + (grey - (float)channels[i]) * object->grey;
        value *= (1 - (float)((255 - tint[i]) * object->tint.a) / (255 * 255)) * object->brightness;
        channels[i] = (uint8_t)SDL_clamp(value + 0.5F, 0, 255);
    }
    return (qv_color){channels[0], channels[1], channels[2],
                      (uint8_t)((float)color.a * SDL_clamp(opacity, 0, 1) + 0.5F)};
}
