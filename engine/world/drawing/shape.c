#include "world/drawing/picture.h"

#include <quarterview/base/maths.h>

typedef struct sketch {
    const qv_object *object;
    const qv_shape *shape;
    const qv_drawing *drawing;
    qv_area area; // unscaled, about the object's place
    qv_point turn, scale;
    qv_paint paint;
} sketch;

static bool uses_points(const qv_shape *shape) {
    return shape->kind == QV_SHAPE_LINE || shape->kind == QV_SHAPE_POLYGON ||
           (shape->kind == QV_SHAPE_QUAD && shape->points.count == 4);
}

bool qv_shape_extent(const qv_shape *shape, qv_area *extent) {
    float side = shape->kind == QV_SHAPE_POINT ? SDL_max(shape->stroke, 1) : 2 * shape->radius;
    bool round = shape->kind == QV_SHAPE_CIRCLE || shape->kind == QV_SHAPE_POINT;
    *extent = (qv_area){0, 0, round ? side : shape->size.x, round ? side : shape->size.y};
    if (!uses_points(shape) || !shape->points.count) {
        return false;
    }
    qv_point low = {QV_FAR, QV_FAR};
    qv_point high = {-QV_FAR, -QV_FAR};
    for (int i = 0; i < shape->points.count; i++) {
        const float *point = shape->points.items[i].vector;
        low = (qv_point){SDL_min(low.x, point[0]), SDL_min(low.y, point[1])};
        high = (qv_point){SDL_max(high.x, point[0]), SDL_max(high.y, point[1])};
    }
    *extent = (qv_area){low.x, low.y, high.x - low.x, high.y - low.y};
    return true;
}

// As for a sprite: flipped, scaled, sheared and then turned.
static qv_point place(const sketch *self, float x, float y) {
    const qv_object *object = self->object;
    y *= object->flip & QV_FLIP_Y ? -self->scale.y : self->scale.y;
    x = x * (object->flip & QV_FLIP_X ? -self->scale.x : self->scale.x) -
        y * self->drawing->sprite->shear;
    return (qv_point){self->drawing->at.x + x * self->turn.x - y * self->turn.y,
                      self->drawing->at.y + x * self->turn.y + y * self->turn.x};
}

static qv_point given_point(const sketch *self, int index) {
    const float *point = self->shape->points.items[index].vector;
    return place(self, point[0], point[1]);
}

// Clockwise from the top left.
static qv_point corner(const sketch *self, int index) {
    if (uses_points(self->shape)) {
        return given_point(self, index);
    }
    return place(self, self->area.x + (index == 1 || index == 2 ? self->area.width : 0),
                 self->area.y + (index >= 2 ? self->area.height : 0));
}

static void draw_quad(const sketch *self) {
    const qv_shape *shape = self->shape;
    qv_quad quad = {.z = self->paint.z, .blend = self->paint.blend, .smooth = self->object->smooth};
    quad.image = self->drawing->sprite->image;
    qv_image_info image = qv_image_describe(qv_queue_images(self->drawing->queue), quad.image);
    for (int i = 0; i < 4; i++) {
        bool right = i == 1 || i == 2;
        bool far_end = shape->kind == QV_SHAPE_GRADIENT && (shape->across ? right : i >= 2);
        qv_color color = i < shape->colors.count ? shape->colors.items[i].color
                         : far_end               ? shape->to
                                                 : shape->color;
        qv_point at = corner(self, i);
        quad.corners[i] = (qv_corner){
            at.x, at.y, right ? (float)image.width : 0, i >= 2 ? (float)image.height : 0,
            qv_picture_shade(self->object, color, self->drawing->opacity)};
    }
    qv_draw_quad(self->drawing->queue, &quad);
}

static void draw_box(const sketch *self) {
    const qv_object *object = self->object;
    qv_queue *queue = self->drawing->queue;
    qv_point corners[4] = {corner(self, 0), corner(self, 1), corner(self, 2), corner(self, 3)};
    qv_point size = {corners[2].x - corners[0].x, corners[2].y - corners[0].y};
    bool upright =
        self->drawing->sprite->angle == 0 && self->drawing->sprite->shear == 0 && !object->flip;
    if (self->shape->kind == QV_SHAPE_GRADIENT && upright) {
        qv_color to = qv_picture_shade(object, self->shape->to, self->drawing->opacity);
        qv_draw_gradient(queue, &(qv_gradient){corners[0].x, corners[0].y, size.x, size.y,
                                               self->paint.z, self->paint.color, to,
                                               self->shape->across, .blend = self->paint.blend});
    } else if (self->shape->kind == QV_SHAPE_GRADIENT) {
        draw_quad(self);
    } else if (upright) {
        qv_draw_rect(queue, (qv_area){corners[0].x, corners[0].y, size.x, size.y}, &self->paint);
    } else {
        qv_draw_polygon(queue, corners, 4, &self->paint);
    }
}

static void draw_polygon(const sketch *self, const qv_world *world) {
    int count = self->shape->points.count;
    qv_point *points = qv_painter_points(world, (size_t)count);
    for (int i = 0; points && i < count; i++) {
        points[i] = given_point(self, i);
    }
    qv_draw_polygon(self->drawing->queue, points, points ? count : 0, &self->paint);
}

static void draw_circle(const sketch *self) {
    constexpr int SIDES = 48;
    float radius = self->shape->radius;
    qv_point middle = {self->area.x + radius, self->area.y + radius};
    if (self->scale.x == self->scale.y && self->drawing->sprite->shear == 0) {
        qv_draw_circle(self->drawing->queue, place(self, middle.x, middle.y),
                       radius * self->scale.x, &self->paint);
        return;
    }
    qv_point points[SIDES];
    for (int i = 0; i < SIDES; i++) {
        qv_point way = qv_direction(360.0F / SIDES * (float)i);
        points[i] = place(self, middle.x + way.x * radius, middle.y + way.y * radius);
    }
    qv_draw_polygon(self->drawing->queue, points, SIDES, &self->paint);
}

static void draw(const qv_world *world, const qv_object *object, const void *part,
                 const qv_drawing *drawing) {
    const qv_shape *shape = part;
    const qv_sprite *sprite = drawing->sprite;
    sketch self = {object, shape, drawing, .turn = qv_direction(sprite->angle),
                   .scale = {sprite->scale_x.less_one + 1, sprite->scale_y.less_one + 1}};
    self.paint = (qv_paint){qv_picture_shade(object, shape->color, drawing->opacity), drawing->z,
                            sprite->blend, shape->stroke};
    if (!qv_shape_extent(shape, &self.area)) {
        qv_point origin =
            qv_picture_origin(world, object, nullptr, self.area.width, self.area.height);
        self.area.x = -origin.x;
        self.area.y = -origin.y;
    }
    switch (shape->kind) {
    case QV_SHAPE_CIRCLE:
        draw_circle(&self);
        break;
    case QV_SHAPE_POINT:
        qv_draw_point(drawing->queue, drawing->at, &self.paint);
        break;
    case QV_SHAPE_LINE:
        for (int i = 1; i < shape->points.count; i++) {
            qv_draw_line(drawing->queue, given_point(&self, i - 1), given_point(&self, i),
                         &self.paint);
        }
        break;
    case QV_SHAPE_POLYGON:
        draw_polygon(&self, world);
        break;
    case QV_SHAPE_QUAD:
        draw_quad(&self);
        break;
    default:
        draw_box(&self);
    }
}

bool qv_shape_draw_as(const qv_world *world, const qv_object *object, qv_queue *queue,
                      const qv_sprite *sprite) {
    const qv_shape *shape =
        qv_object_inner(object)->decorated ? qv_object_part(object, &qv_shape_behavior) : nullptr;
    if (shape) {
        draw(world, object, shape,
             &(qv_drawing){
                 queue, sprite, {sprite->x, sprite->y}, sprite->z, sprite->opacity.less_one + 1});
    }
    return shape && shape->kind == QV_SHAPE_QUAD;
}

static const char *const kinds[] = {"rect",  "circle",   "line", "polygon",
                                    "point", "gradient", "quad", nullptr};

#define ROW(...) QV_ROW(qv_shape, __VA_ARGS__)
static const qv_property rows[] = {
    ROW(kind, CHOICE, "What it is. A quad stretches the object's sprite, if it has one.",
        .choices = kinds),
    ROW(size, VECTOR, "Of a rect or a gradient, in pixels.", QV_SPREADS, QV_VECTOR(2, 16, 16),
        .high = QV_NO_LIMIT, .size = 2),
    ROW(radius, NUMBER, "Of a circle, in pixels.", .initial = QV_NUMBER(8), .high = QV_NO_LIMIT),
    ROW(points, VECTOR, "Of a line, a polygon or a quad (four), in pixels from the object's place.",
        QV_LIST, .size = 2),
    ROW(color, COLOR, "Its colour, or a gradient's first.",
        .initial = QV_COLOR(255, 255, 255, 255)),
    ROW(to, COLOR, "A gradient's last colour.", .initial = QV_COLOR(0, 0, 0, 255)),
    ROW(across, FLAG, "A gradient runs from left to right, not from top to bottom."),
    ROW(colors, COLOR, "A quad's four corners, clockwise from the top left.", QV_LIST),
    ROW(stroke, NUMBER, "The width of a line, or of an outline in place of a fill.", .high = 16384),
};

const qv_behavior qv_shape_behavior = {
    QV_TABLE("shape", qv_shape, rows, "Draws a shape at the object's place."), .draw = draw};
