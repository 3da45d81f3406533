#include <quarterview/render/text.h>

#include "base/utf8.h"

#include <quarterview/render/draw.h>

static float scale_of(const qv_text_paint *paint) {
    return paint->scale > 1 ? (float)paint->scale : 1.0F;
}

void qv_draw_character(qv_queue *queue, qv_font *font, uint32_t character, qv_point pen,
                       bool outline, const qv_text_paint *paint) {
    qv_glyph glyph = qv_font_glyph(font, character, outline);
    qv_color color = outline ? paint->outline : paint->color;
    if (!color.a && !color.r && !color.g && !color.b) {
        color = qv_rgba(0xFFFFFF, outline ? 0 : 255);
    }
    float scale = scale_of(paint);
    qv_draw_sprite(queue, &(qv_sprite){.image = glyph.image,
                                       .x = pen.x + (float)glyph.x * scale,
                                       .y = pen.y + (float)glyph.y * scale,
                                       .z = paint->z,
                                       .tint = {color.r, color.g, color.b, 255},
                                       .opacity = qv_times((float)color.a / 255.0F),
                                       .scale_x = qv_times(scale),
                                       .scale_y = qv_times(scale)});
}

static void draw_pass(qv_queue *queue, qv_font *font, const char *text, qv_point start,
                      bool outline, const qv_text_paint *paint) {
    qv_point pen = start;
    while (*text) {
        uint32_t character = qv_utf8_next(&text);
        if (character == '\n') {
            pen = (qv_point){start.x, pen.y + (float)qv_font_height(font) * scale_of(paint)};
        } else {
            qv_draw_character(queue, font, character, pen, outline, paint);
            pen.x += (float)qv_font_advance(font, character) * scale_of(paint);
        }
    }
}

void qv_draw_text(qv_queue *queue, qv_font *font, const char *text, qv_point at,
                  const qv_text_paint *paint) {
    static const qv_text_paint plain = {};
    paint = paint ? paint : &plain;
    if (paint->outline.a) {
        draw_pass(queue, font, text, at, true, paint);
    }
    draw_pass(queue, font, text, at, false, paint);
}
