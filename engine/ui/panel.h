// The flat shapes that widgets are made of.
#pragma once
#include <quarterview/render/draw.h>
#include <quarterview/ui/widget.h>

typedef struct qv_brush {
    qv_queue *queue;
    float z, opacity;
    int unit;
} qv_brush;

qv_rect qv_inset(qv_rect box, int by);
qv_color qv_brush_color(const qv_brush *brush, qv_color color);

void qv_brush_fill(const qv_brush *brush, qv_rect box, qv_color color);
// These two leave out the corners, which rounds them.
void qv_brush_fill_round(const qv_brush *brush, qv_rect box, qv_color color);
void qv_brush_frame(const qv_brush *brush, qv_rect box, qv_color color);

void qv_brush_nine_slice(const qv_brush *brush, qv_rect box, const qv_panel *panel);
