// One object's sprite and parts, once its turn has come.
#include "map/areas.h"
#include "world/camera.h"
#include "world/drawing/painter.h"

void qv_painter_recolor(qv_painter *painter, qv_sprite *sprite, const qv_recoloring *colors) {
    if (colors->palette && sprite->image.generation) {
        sprite->image = qv_recolor(&painter->palettes, painter->world->desc.images, sprite->image,
                                   colors, &painter->failure);
        painter->out_of_memory |= !sprite->image.generation;
    }
}

void qv_painter_make_sprite(qv_painter *painter, const qv_object *object, qv_sprite *sprite) {
    qv_point at = qv_picture_place(painter->world, object, painter->between);
    qv_picture_sprite(painter->world, object, at, sprite);
    const qv_palette *palette =
        qv_object_inner(object)->decorated ? qv_object_part(object, &qv_palette_behavior) : nullptr;
    if (palette) {
        qv_recoloring colors = qv_recoloring_at(palette, painter->world->scene.ticks);
        qv_painter_recolor(painter, sprite, &colors);
    }
}

// An object's picture may lie to either side of its place.
static int count_copies(bool repeats, float period, float seen, float length, float *first) {
    return repeats && period >= 1
               ? qv_count_copies(seen - period, length + 2 * period, period, first)
               : 1;
}

static void draw_repeated(const qv_painter *painter, const qv_object *object, qv_sprite sprite) {
    qv_area outline = qv_picture_outline(painter->world, object);
    qv_area seen = painter->area;
    qv_point first = qv_snap((qv_point){sprite.x, sprite.y}, painter->view.zoom);
    int across =
        count_copies(object->repeats & QV_FLIP_X, outline.width, seen.x, seen.width, &first.x);
    int down =
        count_copies(object->repeats & QV_FLIP_Y, outline.height, seen.y, seen.height, &first.y);
    for (int row = 0; row < down; row++) {
        for (int column = 0; column < across; column++) {
            sprite.x = first.x + (float)column * outline.width;
            sprite.y = first.y + (float)row * outline.height;
            if (!qv_shape_draw_as(painter->world, object, painter->queue, &sprite)) {
                qv_draw_sprite(painter->queue, &sprite);
            }
        }
    }
}

// Returns false if a quad has drawn the sprite.
static bool draw_parts(const qv_painter *painter, const qv_object *object,
                       const qv_sprite *sprite) {
    qv_drawing drawing = {painter->queue,
                          sprite,
                          {sprite->x, sprite->y},
                          sprite->z,
                          qv_factor_value(sprite->opacity),
                          painter->between};
    drawing.at = qv_snap(drawing.at, painter->view.zoom);
    for (qv_part *part = qv_object_inner(object)->parts; part; part = part->next) {
        bool repeats = object->repeats && part->kind->behavior == &qv_shape_behavior;
        if (part->kind->behavior->draw && !repeats) {
            part->kind->behavior->draw(painter->world, object, qv_part_record(part), &drawing);
        }
    }
    const qv_shape *shape = qv_object_part(object, &qv_shape_behavior);
    return object->repeats || !shape || shape->kind != QV_SHAPE_QUAD;
}

void qv_painter_draw_object(const qv_painter *painter, const qv_object *object,
                            const qv_sprite *sprite) {
    qv_queue *queue = painter->queue;
    qv_area clip = object->clip;
    if (!(qv_object_inner(object)->decorated | object->layer | object->repeats) &&
        clip.width == 0) {
        qv_draw_sprite(queue, sprite);
        return;
    }
    qv_rect cut = {qv_floor(clip.x), qv_floor(clip.y), qv_floor(clip.width), qv_floor(clip.height)};
    qv_queue_set_clip(queue, clip.width != 0 ? &cut : nullptr);
    qv_queue_set_layer(queue, object->layer);
    if (draw_parts(painter, object, sprite)) {
        if (object->repeats) {
            draw_repeated(painter, object, *sprite);
        } else {
            qv_draw_sprite(queue, sprite);
        }
    }
    qv_queue_set_layer(queue, QV_LAYER_WORLD);
    qv_queue_set_clip(queue, nullptr);
}
