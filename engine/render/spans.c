#include "render/spans.h"

// The first pixel whose centre is at or past `edge`, kept between two bounds.
static int16_t first_pixel(double edge, int least, int most) {
    return (int16_t)-qv_snap(-SDL_clamp(edge, least, most));
}

void qv_shape_add(qv_shape *shape, int y, double left, double right) {
    qv_queue *queue = shape->queue;
    qv_span span = {(int16_t)y, first_pixel(left, queue->clip.left, queue->clip.right),
                    first_pixel(right, queue->clip.left, queue->clip.right)};
    if (span.left < span.right && queue->clip.left < queue->clip.right &&
        !QV_PUSH(queue->spans, span)) {
        queue->out_of_memory = true;
    }
}

void qv_shape_submit(qv_shape *shape, const qv_paint *paint) {
    qv_queue *queue = shape->queue;
    size_t count = queue->spans.count - shape->first_span;
    if (count == 0 || (unsigned)paint->blend >= QV_BLEND_COUNT) {
        return;
    }
    const qv_span *spans = queue->spans.items + shape->first_span;
    qv_box box = {spans[0].left, spans[0].y, spans[0].right, (int16_t)(spans[count - 1].y + 1)};
    for (size_t i = 1; i < count; i++) {
        box.left = SDL_min(box.left, spans[i].left);
        box.right = SDL_max(box.right, spans[i].right);
    }
    qv_color color = paint->color;
    qv_command command = {.kind = QV_COMMAND_SPANS,
                          .blend = (uint8_t)paint->blend,
                          .box = box,
                          .tone = {color.r, color.g, color.b, color.a}};
    qv_figure figure = {.spans = {(uint32_t)shape->first_span, (uint32_t)count}};
    qv_queue_submit(queue, queue->layer, paint->z, command, &figure);
}

qv_edge *qv_edges_reserve(qv_queue *queue, size_t count) {
    if (!QV_RESERVE(queue->scratch, count * (sizeof(qv_edge) / sizeof(uint64_t)))) {
        queue->out_of_memory = true;
        return nullptr;
    }
    return (qv_edge *)queue->scratch.items;
}

qv_edge qv_edge_between(double from_x, double from_y, double to_x, double to_y) {
    double slope = from_y == to_y ? 0 : (to_x - from_x) / (to_y - from_y);
    return from_y < to_y ? (qv_edge){from_x, from_y, to_y, slope, 0, 1}
                         : (qv_edge){to_x, to_y, from_y, slope, 0, -1};
}

// Shell sort by `crossing`: quick on the nearly sorted rows of a shape, and it allocates nothing.
static void sort_edges(qv_edge *edges, size_t count) {
    size_t gap = 1;
    while (gap < count / 9) {
        gap = gap * 3 + 1;
    }
    for (; gap > 0; gap /= 3) {
        for (size_t i = gap; i < count; i++) {
            qv_edge moved = edges[i];
            size_t place = i;
            for (; place >= gap && edges[place - gap].crossing > moved.crossing; place -= gap) {
                edges[place] = edges[place - gap];
            }
            edges[place] = moved;
        }
    }
}

static void fill_row(qv_shape *shape, int y, qv_edge *edges, size_t count) {
    sort_edges(edges, count);
    int winding = 0;
    double left = 0;
    for (size_t i = 0; i < count; i++) {
        left = winding ? left : edges[i].crossing;
        winding += edges[i].winding;
        if (!winding) {
            qv_shape_add(shape, y, left, edges[i].crossing);
        }
    }
}

void qv_shape_fill(qv_shape *shape, qv_edge *edges, size_t count) {
    for (size_t i = 0; i < count; i++) {
        edges[i].crossing = edges[i].top;
    }
    sort_edges(edges, count);
    // edges:  [ crossing this row | spent | not reached yet ]
    size_t active = 0, next = 0;
    qv_box clip = shape->queue->clip;
    for (int y = first_pixel(edges[0].top, clip.top, clip.bottom);
         y < clip.bottom && (active || next < count); y++) {
        double center = y + 0.5;
        while (next < count && edges[next].top <= center) {
            edges[active++] = edges[next++];
        }
        size_t kept = 0;
        for (size_t i = 0; i < active; i++) {
            if (edges[i].bottom > center) {
                edges[kept] = edges[i];
                edges[kept++].crossing = edges[i].x + (center - edges[i].top) * edges[i].slope;
            }
        }
        active = kept;
        fill_row(shape, y, edges, active);
    }
}
