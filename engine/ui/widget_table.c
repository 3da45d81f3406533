#include "base/records.h"

#include <quarterview/ui/ui.h>

#define ROW(...) QV_ROW(qv_widget, __VA_ARGS__)
#define PIXELS .low = 0, .high = 16384

static const char *const sides[] = {"top-left",     "top",   "top-right",   "left",
                                    "center",       "right", "bottom-left", "bottom",
                                    "bottom-right", "auto",  nullptr};
static const char *const alignments[] = {"left", "center", "right", "auto", nullptr};

static const qv_property widget_rows[] = {
    ROW(name, TEXT, "What rules call it by."),
    ROW(visible, FLAG, "False to start hidden.", .initial = QV_FLAG(true)),
    ROW(modal, FLAG, "While it shows, the world pauses and it has all the input."),
    ROW(anchor, CHOICE, "Its place on the screen or in a stack.", .choices = sides,
        .initial = QV_TEXT("auto")),
    ROW(offset, VECTOR, "Pixels right and down from its place.", .size = 2, .least = 2,
        .low = -16384, .high = 16384),
    ROW(size, VECTOR, "Its width and height; 0 fits the content.", .flags = QV_SPREADS, .size = 2,
        .least = 2, PIXELS),
    QV_ROW_AS("width", qv_widget, size.x, NUMBER, "0 fits the content.", QV_ALIAS, PIXELS),
    QV_ROW_AS("height", qv_widget, size.y, NUMBER, "0 fits the content.", QV_ALIAS, PIXELS),
    ROW(grow, FLAG, "Takes a share of the room left in its row or column."),
    ROW(align, CHOICE, "Of its text, or of a column's children.", .choices = alignments,
        .initial = QV_TEXT("auto")),
    ROW(gap, INT, "Pixels between its children; -1 for the usual.", .initial = QV_NUMBER(-1),
        .low = -1, .high = 1024),
    ROW(padding, INT, "Pixels inside its edge; -1 for the usual.", .initial = QV_NUMBER(-1),
        .low = -1, .high = 1024),
    ROW(columns, INT, "Of a grid.", .initial = QV_NUMBER(4), .low = 1, .high = 1024),
    QV_ROW_AS("slice", qv_widget, panel.slice, INT, "The width of its panel image's edges.",
              PIXELS),
    ROW(color, COLOR, "Of its text or bar, or a tint for its image."),
    ROW(outline, COLOR, "Round its text."),
    ROW(border, COLOR, "Of its panel."),
    ROW(opacity, NUMBER, "Of it and its children.", .initial = QV_NUMBER(1), .low = 0, .high = 1),
    ROW(scale, INT, "Enlarges its text or image.", .initial = QV_NUMBER(1), .low = 1, .high = 32),
    ROW(reveal, NUMBER, "Letters a second; 0 for all at once.", .low = 0, .high = 10000),
    ROW(animation, TEXT, "The animation that its image plays."),
    ROW(frame, INT, "The frame that its image shows, from 0.", .low = 0, .high = 1e6),
    ROW(min, NUMBER, "The low end of a bar or slider."),
    ROW(max, NUMBER, "The high end of a bar or slider.", .initial = QV_NUMBER(1)),
    ROW(step, NUMBER, "Of a slider; 0 for a tenth of its range.", .low = 0, .high = 1e9),
    ROW(length, INT, "The most characters in a field.", .initial = QV_NUMBER(24), .low = 1,
        .high = 1000),
};

const qv_table qv_widget_table = QV_TABLE("widget", qv_widget, widget_rows, "A part of the UI.");

static const qv_property theme_rows[] = {
    QV_ROW(qv_theme, color, COLOR, "Of text.", .initial = QV_COLOR(0xF4, 0xEF, 0xE2, 255)),
    QV_ROW(qv_theme, accent, COLOR, "Of the focus, names and bars.",
           .initial = QV_COLOR(0xFF, 0xCB, 0x5C, 255)),
    QV_ROW(qv_theme, dim, COLOR, "Of what is disabled.",
           .initial = QV_COLOR(0x8A, 0x8F, 0xA8, 255)),
    QV_ROW(qv_theme, outline, COLOR, "Round text and panels.",
           .initial = QV_COLOR(0x12, 0x10, 0x1E, 255)),
    QV_ROW(qv_theme, border, COLOR, "Of panels.", .initial = QV_COLOR(0x6F, 0x77, 0xA8, 255)),
    QV_ROW_AS("slice", qv_theme, panel.slice, INT, "The width of the panel image's edges.", PIXELS),
    QV_ROW(qv_theme, reveal, NUMBER, "Letters a second in dialogue; 0 for all at once.",
           .initial = QV_NUMBER(45), .low = 0, .high = 10000),
};

const qv_table qv_theme_table = QV_TABLE("theme", qv_theme, theme_rows, "How widgets look.");

qv_theme qv_theme_default(qv_font *font) {
    qv_theme theme;
    qv_table_reset(&qv_theme_table, &theme, 1);
    theme.font = font;
    theme.panel.color = qv_rgba(0x1A1C33, 240);
    return theme;
}
