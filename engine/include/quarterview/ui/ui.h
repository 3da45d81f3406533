// Widgets are described afresh in each tick, so they always show the game as it is:
//
//     qv_ui_event event = qv_ui_update(ui, input, nullptr); // acts on what the player last saw
//     qv_ui_begin(ui);
//     qv_ui_open(ui, QV_WIDGET_MENU);
//     qv_ui_add(ui, QV_WIDGET_BUTTON, "Play")->user_number = PLAY;
//     qv_ui_close(ui);
//     qv_ui_end(ui, &error);
//
// The same widgets and input give the same events on every machine.
#pragma once
#include <quarterview/platform/input.h>
#include <quarterview/ui/text.h>
#include <quarterview/ui/widget.h>
QV_BEGIN_C

typedef struct qv_ui qv_ui;

// For a screen of this size. The theme is copied; its font must outlive the UI.
qv_ui *qv_ui_create(int width, int height, const qv_theme *theme, qv_error *error);
void qv_ui_destroy(qv_ui *ui);

// Forgets the last tick's widgets.
void qv_ui_begin(qv_ui *ui);

// These give a widget with its defaults, to fill in, and are never nullptr. Those added until
// qv_ui_close are the children of an opened one. Its texts must last until qv_ui_end.
qv_widget *qv_ui_add(qv_ui *ui, qv_widget_kind kind, const char *text);
qv_widget *qv_ui_open(qv_ui *ui, qv_widget_kind kind);
void qv_ui_close(qv_ui *ui);

// A copy that lasts until the next qv_ui_begin.
const char *qv_ui_keep(qv_ui *ui, const char *text);

// Lays the widgets out. It fails only when memory has run out since qv_ui_begin.
bool qv_ui_end(qv_ui *ui, qv_error *error);

// Draws a group of the outermost widgets on the UI layer. They are in group 0 unless told
// otherwise.
void qv_ui_draw(const qv_ui *ui, qv_queue *queue, int group);
// Lays a colour over the world and every widget but the topmost modal.
void qv_ui_draw_veil(const qv_ui *ui, qv_queue *queue, qv_color color);

typedef enum qv_ui_key {
    QV_UI_KEY_LEFT,
    QV_UI_KEY_RIGHT,
    QV_UI_KEY_UP,
    QV_UI_KEY_DOWN,
    QV_UI_KEY_CONFIRM,
    QV_UI_KEY_CANCEL,
    QV_UI_KEY_COUNT
} qv_ui_key;

// What a game's own bindings add to the arrows, Enter, Esc and the controller.
typedef struct qv_ui_keys {
    bool down[QV_UI_KEY_COUNT], pressed[QV_UI_KEY_COUNT];
} qv_ui_keys;

typedef enum qv_ui_event_kind {
    QV_UI_EVENT_NONE,
    QV_UI_EVENT_MOVED, // the focus came to the widget
    QV_UI_EVENT_PRESSED,
    QV_UI_EVENT_CHANGED, // to `value`, or a field to `text`
    QV_UI_EVENT_CANCELLED,
} qv_ui_event_kind;

// Its pointers are good until the next qv_ui_begin.
typedef struct qv_ui_event {
    qv_ui_event_kind kind;
    const qv_widget *widget;
    float value;
    const char *text; // a field's new content, also when it is pressed; else nullptr
    // What the game should not also act on.
    bool took_keys, took_pointer, took_typing;
    bool dragging; // it must see the mouse button until that is let go
} qv_ui_event;

// Once a tick. `keys` may be nullptr.
qv_ui_event qv_ui_update(qv_ui *ui, const qv_input *input, const qv_ui_keys *keys);

// The modal that has the input, and the widget with the focus; or nullptr.
const qv_widget *qv_ui_modal(const qv_ui *ui);
const qv_widget *qv_ui_focused(const qv_ui *ui);

// At the next qv_ui_end the focus goes to, or into, the widget of this name. nullptr drops it.
// The name must last until then.
void qv_ui_focus(qv_ui *ui, const char *name);

// Where a widget of this name is; zero if there is none.
qv_rect qv_ui_find(const qv_ui *ui, const char *name);

// Whether a field has the focus, and where, for qv_window_start_typing.
bool qv_ui_typing(const qv_ui *ui, qv_rect *field);

QV_END_C
