// Wrapped, aligned and coloured text.
#pragma once
#include <quarterview/render/text.h>
QV_BEGIN_C

// A span of colour, as in "The " QV_SPAN("gold") "lanterns" QV_SPAN_END " are out". Spans nest.
// They are marked by control characters, which nobody can type, so no other text needs escaping.
#define QV_SPAN_MARK "\016"
#define QV_SPAN(color) QV_SPAN_MARK color QV_SPAN_MARK
#define QV_SPAN_END "\017"

typedef enum qv_align { QV_ALIGN_LEFT, QV_ALIGN_CENTER, QV_ALIGN_RIGHT } qv_align;

typedef struct qv_text_style {
    qv_font *font;
    int width; // at which lines wrap; 0 for no wrapping
    int scale; // a whole number; 0 for 1
    qv_align align;
} qv_text_style;

typedef struct qv_letter {
    uint32_t character;
    int x, y, advance;
    qv_color color; // zero outside any span
} qv_letter;

// The zero value is empty. Laying out again reuses its memory.
typedef struct qv_text {
    qv_text_style style;
    int width, height; // of the lines themselves, which are aligned to the widest
    struct {
        qv_letter *items;
        size_t count, capacity;
    } letters;
} qv_text;

// Latin and Korean break between words, and Chinese and Japanese between characters, but not before
// closing punctuation or after opening. A word wider than a line is cut.
bool qv_text_lay_out(qv_text *text, const char *utf8, const qv_text_style *style, qv_error *error);

// Draws the first `shown` letters; SIZE_MAX for all. The paint's scale is ignored.
void qv_text_draw(const qv_text *text, qv_queue *queue, qv_point at, size_t shown,
                  const qv_text_paint *paint);

void qv_text_free(qv_text *text);

QV_END_C
