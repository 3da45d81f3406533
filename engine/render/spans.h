// Collects a shape's runs of pixels, top to bottom, into one command.
#pragma once
#include "render/submit.h"

typedef struct qv_shape {
    qv_queue *queue;
    size_t first_span;
} qv_shape;

static inline qv_shape qv_shape_begin(qv_queue *queue) {
    return (qv_shape){queue, queue->spans.count};
}

// Adds the pixels whose centres lie from `left` up to `right`, in a row inside the clip.
void qv_shape_add(qv_shape *shape, int y, double left, double right);
void qv_shape_submit(qv_shape *shape, const qv_paint *paint);

typedef struct qv_edge {
    double x, top, bottom, slope; // x at `top`, and its change for each row down
    double crossing;              // x in the row being filled
    int winding;
} qv_edge;

// Makes room for `count` edges in the queue's scratch memory.
qv_edge *qv_edges_reserve(qv_queue *queue, size_t count);
qv_edge qv_edge_between(double from_x, double from_y, double to_x, double to_y);
// Adds what the edges enclose, by the non-zero rule. Reorders them.
void qv_shape_fill(qv_shape *shape, qv_edge *edges, size_t count);
