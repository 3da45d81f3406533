// Plain text. quarterview/ui/text.h adds wrapping, alignment and colour spans.
#pragma once
#include <quarterview/image/font.h>
#include <quarterview/render/queue.h>
QV_BEGIN_C

typedef struct qv_text_paint {
    qv_color color;   // zero for white
    qv_color outline; // zero for none
    float z;
    int scale; // a whole number; 0 for 1
} qv_text_paint;

// UTF-8, with its top-left corner at `at`. A line feed starts a new line. `paint` may be nullptr.
void qv_draw_text(qv_queue *queue, qv_font *font, const char *text, qv_point at,
                  const qv_text_paint *paint);

// One character, or its outline alone. Draw all outlines first, or they cover their neighbours.
void qv_draw_character(qv_queue *queue, qv_font *font, uint32_t character, qv_point pen,
                       bool outline, const qv_text_paint *paint);

QV_END_C
