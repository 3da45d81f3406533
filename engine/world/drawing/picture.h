// What an object looks like, apart from where and in what order it is drawn.
#pragma once
#include "world/animation.h"
#include "world/drawing/sprite_cover.h"
#include "world/state.h"

#include <quarterview/world/looks.h>

// Such an object is placed in pixels, and has no depth.
static inline bool qv_picture_is_backdrop(const qv_object *object) {
    return object->parallax.x != 1 || object->parallax.y != 1 || object->layer == QV_LAYER_UI;
}

// The point of a picture of that size which is at the object's place. `frame` may be nullptr.
qv_point qv_picture_origin(const qv_world *world, const qv_object *object,
                           const qv_sheet_frame *frame, float width, float height);
// That point as fractions of the object's picture.
qv_point qv_picture_origin_share(const qv_world *world, const qv_object *object);

// The pixels that its sprite or shape covers, about its place and before any turn. Empty with none.
qv_area qv_picture_outline(const qv_world *world, const qv_object *object);

// Its sprite, at a pixel. The image is zero if it has none.
void qv_picture_sprite(const qv_world *world, const qv_object *object, qv_point at,
                       qv_sprite *sprite);

// The pixel at which an object is drawn, and the camera that it is seen through.
qv_point qv_picture_place(const qv_world *world, const qv_object *object, float between);
qv_camera qv_picture_view(const qv_world *world, const qv_object *object, qv_camera view);

// A shape's colour with the object's grey, tint and brightness.
qv_color qv_picture_shade(const qv_object *object, qv_color color, float opacity);

// Gives a shape's size. Returns true if its points fix where it is too, whatever the origin.
bool qv_shape_extent(const qv_shape *shape, qv_area *extent);
// Draws the object's shape, if it has one, with a sprite's place, form, opacity and blend. Returns
// true for a quad, which has the object's image in it.
bool qv_shape_draw_as(const qv_world *world, const qv_object *object, qv_queue *queue,
                      const qv_sprite *sprite);
// The pixels that an object's sprite or shape may cover when it is drawn as `sprite`.
qv_area qv_picture_reach(const qv_world *world, const qv_object *object, const qv_sprite *sprite);

// Scratch memory while the world is being drawn, or nullptr.
qv_point *qv_painter_points(const qv_world *world, size_t count);

// By its own `visible`, or with its parent.
bool qv_picture_is_hidden(const qv_object *object);
