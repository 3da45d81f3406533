// What a widget is and how it looks. qv_widget_table and qv_theme_table have each field's meaning.
#pragma once
#include <quarterview/base/property.h>
#include <quarterview/image/font.h>
#include <quarterview/image/sheet.h>
QV_BEGIN_C

typedef enum qv_widget_kind {
    QV_WIDGET_TEXT,
    QV_WIDGET_IMAGE,
    QV_WIDGET_BAR,
    QV_WIDGET_BUTTON,
    QV_WIDGET_TOGGLE, // on when `value` is not 0
    QV_WIDGET_SLIDER,
    QV_WIDGET_SELECT, // `value` counts from `min` to `max`, and `note` says what it stands for
    QV_WIDGET_FIELD,  // `note` is what has been typed
    QV_WIDGET_ROW,
    QV_WIDGET_COLUMN,
    QV_WIDGET_GRID,
    QV_WIDGET_STACK,
    QV_WIDGET_MENU,
    QV_WIDGET_KIND_COUNT
} qv_widget_kind;

// clang-format off
typedef enum qv_side {
    QV_SIDE_TOP_LEFT, QV_SIDE_TOP, QV_SIDE_TOP_RIGHT,
    QV_SIDE_LEFT, QV_SIDE_CENTER, QV_SIDE_RIGHT,
    QV_SIDE_BOTTOM_LEFT, QV_SIDE_BOTTOM, QV_SIDE_BOTTOM_RIGHT,
    QV_SIDE_AUTO
} qv_side;
// clang-format on

enum { QV_ALIGN_AUTO = 3 }; // beside those of qv_align

typedef enum qv_panel_use { QV_PANEL_AUTO, QV_PANEL_NONE, QV_PANEL_SHOWN } qv_panel_use;

// With neither a colour nor a sheet, it is the theme's.
typedef struct qv_panel {
    uint8_t use; // a qv_panel_use
    qv_color color;
    const qv_sheet *sheet; // drawn in nine slices
    int slice;
} qv_panel;

typedef struct qv_widget {
    uint8_t kind;
    // Keeps its focus and scrolling from tick to tick. By default it follows from the widget's
    // place among its siblings; set it, before adding children, where siblings come and go.
    uint64_t id;
    const void *user;
    int user_number;
    bool pressable; // buttons and the other controls always are
    bool cancels;   // it hears of Esc and B
    bool disabled;
    uint8_t group; // for qv_ui_draw; its children are in it too

    const char *text, *note, *tooltip; // may have spans
    qv_font *font;                     // nullptr for its parent's
    const qv_sheet *sheet;             // the image, or an icon
    qv_panel panel;

    const char *name, *animation;
    uint8_t anchor, align;
    bool visible, modal, grow;
    qv_point offset, size;
    int gap, padding, columns, scale, frame, length, lines;
    float value, min, max, step, opacity, reveal;
    qv_color color, outline, border;
} qv_widget;

typedef struct qv_theme {
    qv_font *font;
    qv_panel panel;
    qv_color color, accent, dim, outline, border;
    float reveal;
} qv_theme;

extern const qv_table qv_widget_table, qv_theme_table;

qv_theme qv_theme_default(qv_font *font);

QV_END_C
