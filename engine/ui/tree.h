// One tick's widgets, and the little that is remembered from tick to tick.
#pragma once
#include "base/arena.h"
#include "base/array.h"
#include "ui/key_repeat.h"

#include <quarterview/ui/ui.h>

typedef struct qv_ui_node {
    qv_widget widget; // first, so that a widget's address is its node's
    struct qv_ui_node *parent, *first, *last, *next;
    int child_count;
    int stands_for_more; // a long list's blank counts as this many further children

    // Set by measuring.
    int natural_width, natural_height;
    qv_text label, note; // their letters are in the arena
    size_t shown;        // letters of the label
    size_t cursor;       // letters of the note that come before a field's cursor
    bool has_panel, on_panel;
    int pad_x, pad_y, gap;
    int cell_width, cell_height; // of a grid
    int extent;                  // of its children, along the axis on which they may scroll

    // Set by arranging.
    qv_rect box, clip;
    int scroll, scroll_most;
} qv_ui_node;

typedef struct qv_ui_memory {
    uint64_t id;
    bool used;      // since the last qv_ui_end
    uint64_t focus; // within a modal, or the screen
    int scroll;
    uint64_t text_hash;
    int page, age; // of that text; the age is the page's, in ticks
    bool all_shown, more_pages;
} qv_ui_memory;

constexpr int QV_FIELD_BYTES = 4096;
constexpr int QV_SCROLL_BAR_ROOM = 5;
constexpr int QV_UI_ENDLESS = 1 << 28;

typedef struct qv_ui_editor {
    uint64_t field;
    size_t cursor; // in bytes
    char text[QV_FIELD_BYTES];
    char composition[sizeof((qv_input *)0)->composition];
    bool keyboard, keyboard_above, lower_case; // the keyboard on the screen, for controllers
} qv_ui_editor;

struct qv_ui {
    qv_theme theme;
    int unit; // pixels in a hairline: more than 1 beside a large font
    qv_rect screen;
    qv_widget defaults;
    uint64_t ticks;

    qv_arena arena;
    qv_ui_node root, spare; // the spare stands in when memory runs out
    qv_ui_node *open, *scope, *tooltip;
    qv_text scratch;
    bool failed;

    QV_ARRAY(qv_ui_memory) memories;
    size_t last_memory;
    qv_ui_memory spare_memory;
    struct qv_long_list *long_lists;
    uint64_t focus, focus_parent, hover, dragged;
    qv_rect focus_box;
    const char *wanted_focus;
    bool follow_focus; // scroll to it
    bool pointing;     // the mouse was used last
    int mouse_x, mouse_y;
    qv_key_repeat repeats[QV_UI_KEY_COUNT];
    qv_ui_editor editor;
};

// Visits `top` and all under it, parents first.
#define QV_EACH_NODE(node, top)                                                                    \
    for (qv_ui_node *node = (qv_ui_node *)(top); node; /* NOLINT(*-macro-parentheses) */           \
         (node) = qv_ui_node_after(node, top))

qv_ui_node *qv_ui_node_after(const qv_ui_node *node, const qv_ui_node *top);
qv_ui_node *qv_ui_node_with(const qv_ui_node *top, uint64_t id);
uint64_t qv_ui_mix_id(uint64_t id, uint64_t part);

// Made if need be, and good until the next call. One that goes unused for a tick is forgotten.
qv_ui_memory *qv_ui_remember(qv_ui *ui, uint64_t id);

static inline bool qv_ui_is_control(const qv_ui_node *node) {
    return node->widget.kind >= QV_WIDGET_BUTTON && node->widget.kind <= QV_WIDGET_FIELD;
}

static inline bool qv_ui_is_container(const qv_ui_node *node) {
    return node->widget.kind >= QV_WIDGET_ROW;
}

static inline bool qv_ui_is_pressable(const qv_ui_node *node) {
    return node->widget.pressable || qv_ui_is_control(node);
}

// The box less its padding.
qv_rect qv_ui_inside(const qv_ui_node *node);

// measure.c: gives each box its size, within the room that there is.
void qv_ui_measure(qv_ui *ui, qv_ui_node *node, int width, int height);
// The part of a control that holds its switch, track, choice or typing.
qv_rect qv_ui_control_box(const qv_ui *ui, const qv_ui_node *node);
// nullptr without a sheet.
const qv_sheet_frame *qv_ui_frame_of(const qv_ui *ui, const qv_widget *widget);

// arrange.c: places the children of a node whose box is set. It may be done again.
void qv_ui_arrange(qv_ui *ui, qv_ui_node *node);
// True if anything had to scroll to show the node.
bool qv_ui_scroll_to(qv_ui *ui, const qv_ui_node *node);

// focus.c
void qv_ui_settle_focus(qv_ui *ui);
void qv_ui_set_focus(qv_ui *ui, const qv_ui_node *node);
// nullptr if there is nowhere to go.
qv_ui_node *qv_ui_neighbor(const qv_ui *ui, const qv_ui_node *from, qv_ui_key direction);
qv_ui_node *qv_ui_first_focusable(const qv_ui_node *top);
qv_ui_node *qv_ui_next_focusable(const qv_ui *ui, const qv_ui_node *from);

// field.c
// The text that a field shows, with any composition, and how many characters precede its cursor.
const char *qv_field_display(qv_ui *ui, const qv_ui_node *node, size_t *before_cursor);
qv_ui_event qv_field_type(qv_ui *ui, const qv_ui_node *node, const qv_input *input);
void qv_field_add_keyboard(qv_ui *ui);
qv_ui_event qv_field_keyboard_event(qv_ui *ui, qv_ui_event event);
