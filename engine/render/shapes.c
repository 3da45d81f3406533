// Points, lines, rectangles, circles and polygons, as runs of pixels that both renderers share.
#include "render/spans.h"

static void fill_box(qv_queue *queue, int left, int top, int right, int bottom,
                     const qv_paint *paint) {
    qv_color color = paint->color;
    qv_command command = {.kind = QV_COMMAND_FILL,
                          .blend = (uint8_t)paint->blend,
                          .tone = {color.r, color.g, color.b, color.a}};
    if ((unsigned)paint->blend < QV_BLEND_COUNT &&
        qv_clip_box(queue, left, top, right, bottom, &command.box)) {
        qv_queue_submit(queue, queue->layer, paint->z, command, nullptr);
    }
}

// The stroke in whole screen pixels, at least 1; 0 if it cannot be drawn.
static int pen_width(const qv_queue *queue, const qv_paint *paint) {
    double width = (paint->stroke == 0 ? 1 : paint->stroke) * queue->view.zoom;
    return width > 0 && qv_is_drawable(width) ? SDL_max(qv_snap(width), 1) : 0;
}

// The top-left corner of a square pen that is centred on the pixel at `at`.
static bool place_pen(const qv_queue *queue, qv_point at, int width, int *x, int *y) {
    if (!width || !qv_to_screen(queue, at.x, at.y, x, y)) {
        return false;
    }
    int back = (width - qv_snap(SDL_min(queue->view.zoom, width))) / 2;
    *x -= back;
    *y -= back;
    return true;
}

void qv_draw_point(qv_queue *queue, qv_point at, const qv_paint *paint) {
    int width = pen_width(queue, paint), x, y;
    if (place_pen(queue, at, width, &x, &y)) {
        fill_box(queue, x, y, x + width, y + width, paint);
    }
}

// The four edges of a line. One pixel wide, it has one pixel for each step along its longer axis.
static bool outline_line(const qv_queue *queue, qv_point from, qv_point to, int width,
                         qv_edge edges[4]) {
    int x0, y0, x1, y1;
    if (!place_pen(queue, from, width, &x0, &y0) || !place_pen(queue, to, width, &x1, &y1)) {
        return false;
    }
    double half = width / 2.0, dx = (double)x1 - x0, dy = (double)y1 - y0;
    dx += dx == 0 && dy == 0;
    double length = width == 1 ? fmax(fabs(dx), fabs(dy)) : sqrt(dx * dx + dy * dy);
    double along_x = dx / length * half, along_y = dy / length * half;
    double side_x = -along_y, side_y = along_x;
    if (width == 1) {
        side_x = fabs(dx) >= fabs(dy) ? 0 : side_x;
        side_y = fabs(dx) >= fabs(dy) ? side_y : 0;
    }
    double start_x = x0 + half - along_x, start_y = y0 + half - along_y;
    double end_x = x1 + half + along_x, end_y = y1 + half + along_y;
    double xs[4] = {start_x - side_x, end_x - side_x, end_x + side_x, start_x + side_x};
    double ys[4] = {start_y - side_y, end_y - side_y, end_y + side_y, start_y + side_y};
    for (int i = 0; i < 4; i++) {
        edges[i] = qv_edge_between(xs[i], ys[i], xs[(i + 1) % 4], ys[(i + 1) % 4]);
    }
    return true;
}

static void fill_edges(qv_queue *queue, qv_edge *edges, size_t count, const qv_paint *paint) {
    qv_shape shape = qv_shape_begin(queue);
    qv_shape_fill(&shape, edges, count);
    qv_shape_submit(&shape, paint);
}

void qv_draw_line(qv_queue *queue, qv_point from, qv_point to, const qv_paint *paint) {
    qv_edge edges[4];
    if (outline_line(queue, from, to, pen_width(queue, paint), edges)) {
        fill_edges(queue, edges, 4, paint);
    }
}

void qv_draw_rect(qv_queue *queue, qv_area area, const qv_paint *paint) {
    int left, top, right, bottom, pen = pen_width(queue, paint);
    if (!pen || !qv_to_screen(queue, area.x, area.y, &left, &top) ||
        !qv_to_screen(queue, (double)area.x + area.width, (double)area.y + area.height, &right,
                      &bottom)) {
        return;
    }
    if (paint->stroke == 0 || SDL_min(right - left, bottom - top) <= 2 * pen) {
        fill_box(queue, left, top, right, bottom, paint);
        return;
    }
    fill_box(queue, left, top, right, top + pen, paint);
    fill_box(queue, left, top + pen, left + pen, bottom - pen, paint);
    fill_box(queue, right - pen, top + pen, right, bottom - pen, paint);
    fill_box(queue, left, bottom - pen, right, bottom, paint);
}

static double half_chord(double radius, double distance) {
    return fabs(distance) < radius ? sqrt(radius * radius - distance * distance) : 0;
}

void qv_draw_circle(qv_queue *queue, qv_point center, float radius, const qv_paint *paint) {
    double outer = radius * queue->view.zoom;
    int x, y, pen = pen_width(queue, paint);
    qv_box box;
    if (!pen || !qv_is_drawable(outer) || !qv_to_screen(queue, center.x, center.y, &x, &y)) {
        return;
    }
    int reach = qv_snap(outer);
    if (!qv_clip_box(queue, x - reach, y - reach, x + reach, y + reach, &box)) {
        return;
    }
    double inner = paint->stroke == 0 ? 0 : outer - pen;
    qv_shape shape = qv_shape_begin(queue);
    for (int row = box.top; row < box.bottom; row++) {
        double out = half_chord(outer, row + 0.5 - y), in = half_chord(inner, row + 0.5 - y);
        if (in > 0) {
            qv_shape_add(&shape, row, x - out, x - in);
        }
        qv_shape_add(&shape, row, in > 0 ? x + in : x - out, x + out);
    }
    qv_shape_submit(&shape, paint);
}

void qv_draw_polygon(qv_queue *queue, const qv_point *points, int count, const qv_paint *paint) {
    size_t edges_a_side = paint->stroke == 0 ? 1 : 4;
    qv_edge *edges = count < 2 ? nullptr : qv_edges_reserve(queue, count * edges_a_side);
    if (!edges) {
        return;
    }
    for (int i = 0; i < count; i++) {
        qv_point from = points[i], to = points[(i + 1) % count];
        int x0, y0, x1, y1;
        if (!qv_to_screen(queue, from.x, from.y, &x0, &y0) ||
            !qv_to_screen(queue, to.x, to.y, &x1, &y1)) {
            return;
        }
        if (paint->stroke == 0) {
            edges[i] = qv_edge_between(x0, y0, x1, y1);
        } else if (!outline_line(queue, from, to, pen_width(queue, paint),
                                 edges + i * edges_a_side)) {
            return;
        }
    }
    fill_edges(queue, edges, count * edges_a_side, paint);
}
