#include "base/rect.h"
#include "ui/tree.h"

#include <SDL_stdinc.h>

constexpr int OLD_AGE = 1 << 28; // ticks

static const qv_button usual_buttons[QV_UI_KEY_COUNT][3] = {
    {QV_KEY_LEFT, QV_PAD_LEFT, QV_PAD_STICK_LEFT}, {QV_KEY_RIGHT, QV_PAD_RIGHT, QV_PAD_STICK_RIGHT},
    {QV_KEY_UP, QV_PAD_UP, QV_PAD_STICK_UP},       {QV_KEY_DOWN, QV_PAD_DOWN, QV_PAD_STICK_DOWN},
    {QV_KEY_ENTER, QV_PAD_A, QV_KEY_KEYPAD_ENTER}, {QV_KEY_ESCAPE, QV_PAD_B, QV_BUTTON_NONE},
};

// The key that acts in this tick, or QV_UI_KEY_COUNT. One held since before the focus came is idle.
static qv_ui_key read_keys(qv_ui *ui, const qv_input *input, const qv_ui_keys *extra) {
    qv_ui_key acting = QV_UI_KEY_COUNT;
    for (int key = 0; key < QV_UI_KEY_COUNT; key++) {
        bool down = extra && extra->down[key];
        bool pressed = extra && extra->pressed[key];
        for (size_t i = 0; i < QV_COUNT(usual_buttons[key]); i++) {
            down |= qv_input_down(input, usual_buttons[key][i]);
            pressed |= qv_input_pressed(input, usual_buttons[key][i]);
        }
        qv_key_repeat_tick(&ui->repeats[key], down && ui->focus, pressed);
        bool repeats = key < QV_UI_KEY_CONFIRM && ui->repeats[key].due;
        acting = pressed || repeats ? (qv_ui_key)key : acting;
    }
    return acting;
}

static qv_ui_event event_of(qv_ui_event_kind kind, const qv_ui_node *node) {
    return (qv_ui_event){kind, node ? &node->widget : nullptr};
}

static qv_ui_event change(const qv_ui_node *node, float value) {
    if (node->widget.disabled || value == node->widget.value) {
        return (qv_ui_event){};
    }
    return (qv_ui_event){QV_UI_EVENT_CHANGED, &node->widget, value};
}

static float step_of(const qv_widget *slider) {
    return slider->step > 0 ? slider->step : (slider->max - slider->min) / 10;
}

static qv_ui_event slide_to(const qv_ui_node *node, float value) {
    const qv_widget *slider = &node->widget;
    if (!(slider->max > slider->min)) {
        return (qv_ui_event){};
    }
    float steps = SDL_floorf((value - slider->min) / step_of(slider) + 0.5F);
    value = slider->min + steps * step_of(slider);
    return change(node, SDL_clamp(value, slider->min, slider->max));
}

static qv_ui_event adjust(const qv_ui_node *node, float direction) {
    const qv_widget *widget = &node->widget;
    if (widget->kind == QV_WIDGET_TOGGLE) {
        return change(node, widget->value == 0);
    }
    if (widget->kind == QV_WIDGET_SLIDER) {
        return slide_to(node, widget->value + direction * step_of(widget));
    }
    float next = widget->value + direction;
    return change(node, next > widget->max ? widget->min : next < widget->min ? widget->max : next);
}

static bool is_adjustable(const qv_ui_node *node) {
    return node->widget.kind >= QV_WIDGET_TOGGLE && node->widget.kind <= QV_WIDGET_SELECT;
}

static qv_ui_event press(const qv_ui_node *node) {
    if (node->widget.disabled || !qv_ui_is_pressable(node) ||
        node->widget.kind == QV_WIDGET_SLIDER) {
        return (qv_ui_event){};
    }
    return is_adjustable(node) ? adjust(node, 1) : event_of(QV_UI_EVENT_PRESSED, node);
}

static qv_ui_event move_to(qv_ui *ui, const qv_ui_node *node) {
    if (!node || node->widget.id == ui->focus) {
        return (qv_ui_event){};
    }
    qv_ui_set_focus(ui, node);
    return event_of(QV_UI_EVENT_MOVED, node);
}

static void scroll_by(qv_ui *ui, const qv_ui_node *list, int lines) {
    int step = SDL_clamp(lines, -1000, 1000) * (qv_font_height(list->widget.font) + 3 * ui->unit);
    qv_ui_remember(ui, list->widget.id)->scroll = list->scroll + step;
}

// The list around `focus` that a key should scroll, since going to `target` would pass over some of
// it unseen; or nullptr.
static const qv_ui_node *list_to_scroll(const qv_ui *ui, const qv_ui_node *focus,
                                        const qv_ui_node *target, bool sideways, bool forwards) {
    const qv_ui_node *list = focus;
    while (!(list->scroll_most && sideways == (list->widget.kind == QV_WIDGET_ROW))) {
        if (list == ui->scope) {
            return nullptr;
        }
        list = list->parent;
    }
    if (forwards ? list->scroll >= list->scroll_most : list->scroll <= 0) {
        return nullptr;
    }
    if (!target || !qv_ui_node_with(list, target->widget.id)) {
        return list;
    }
    qv_rect view = qv_ui_inside(list), box = target->box;
    int start = sideways ? box.x - view.x : box.y - view.y,
        room = sideways ? view.width : view.height;
    int length = sideways ? box.width : box.height;
    int from_focus = sideways ? box.x - focus->box.x : box.y - focus->box.y;
    bool is_near =
        forwards ? from_focus > 0 && start + length <= 2 * room : from_focus < 0 && start >= -room;
    return is_near ? nullptr : list;
}

static qv_ui_event navigate(qv_ui *ui, const qv_ui_node *focus, qv_ui_key key) {
    bool sideways = key <= QV_UI_KEY_RIGHT;
    bool forwards = key == QV_UI_KEY_RIGHT || key == QV_UI_KEY_DOWN;
    if (sideways && is_adjustable(focus)) {
        return adjust(focus, forwards ? 1.0F : -1.0F);
    }
    if (sideways && focus->widget.kind == QV_WIDGET_FIELD) {
        return (qv_ui_event){};
    }
    const qv_ui_node *target = qv_ui_neighbor(ui, focus, key);
    const qv_ui_node *list = list_to_scroll(ui, focus, target, sideways, forwards);
    ui->follow_focus = target && !list;
    if (list) {
        scroll_by(ui, list, forwards ? 1 : -1);
        return (qv_ui_event){};
    }
    return move_to(ui, target);
}

// With no one to hear of it, the focus goes back to the game; a menu would only take it again.
static qv_ui_event cancel(qv_ui *ui, const qv_ui_node *focus) {
    bool keeps_focus = false;
    for (const qv_ui_node *node = focus ? focus : ui->scope; node != ui->scope->parent;
         node = node->parent) {
        if (node->widget.cancels) {
            return event_of(QV_UI_EVENT_CANCELLED, node);
        }
        keeps_focus |= node->widget.modal || node->widget.kind == QV_WIDGET_MENU;
    }
    if (!focus || keeps_focus) {
        return (qv_ui_event){};
    }
    qv_ui_set_focus(ui, nullptr);
    return event_of(QV_UI_EVENT_CANCELLED, nullptr);
}

static qv_ui_event use_key(qv_ui *ui, const qv_ui_node *focus, qv_ui_key key) {
    ui->pointing = false;
    ui->follow_focus = true;
    if (key == QV_UI_KEY_CANCEL) {
        return cancel(ui, focus);
    }
    if (!focus) {
        return (qv_ui_event){};
    }
    return key == QV_UI_KEY_CONFIRM ? press(focus) : navigate(ui, focus, key);
}

static bool is_under_pointer(const qv_ui *ui, const qv_ui_node *node) {
    return qv_rect_holds(qv_rect_overlap(node->box, node->clip), ui->mouse_x, ui->mouse_y);
}

typedef struct pointed {
    const qv_ui_node *target, *list;
    bool panel;
} pointed;

static pointed find_pointed(const qv_ui *ui) {
    pointed found = {};
    QV_EACH_NODE(node, ui->scope) {
        if (is_under_pointer(ui, node)) {
            found.target = qv_ui_is_pressable(node) || node->widget.tooltip ? node : found.target;
            found.list = node->scroll_most ? node : found.list;
            found.panel |= node->has_panel;
        }
    }
    return found;
}

static qv_ui_event drag(const qv_ui *ui, const qv_ui_node *slider) {
    qv_rect track = qv_ui_control_box(ui, slider);
    float part = ((float)ui->mouse_x - (float)track.x) / (float)SDL_max(1, track.width - 1);
    return slide_to(slider, slider->widget.min + part * (slider->widget.max - slider->widget.min));
}

static qv_ui_event click(qv_ui *ui, const qv_ui_node *node) {
    qv_rect control = qv_ui_control_box(ui, node);
    bool on_control = ui->mouse_x >= control.x - 4;
    switch (node->widget.kind) {
    case QV_WIDGET_FIELD:
        return move_to(ui, node);
    case QV_WIDGET_SLIDER:
        ui->dragged = on_control ? node->widget.id : 0;
        return on_control ? drag(ui, node) : (qv_ui_event){};
    case QV_WIDGET_SELECT:
        return adjust(node,
                      on_control && ui->mouse_x < control.x + control.width / 3 ? -1.0F : 1.0F);
    default:
        return press(node);
    }
}

static qv_ui_event use_pointer(qv_ui *ui, const qv_input *input, pointed found, bool moved) {
    const qv_ui_node *dragged = qv_ui_node_with(ui->scope, ui->dragged);
    if (dragged && qv_input_down(input, QV_MOUSE_LEFT) && !qv_input_pressed(input, QV_MOUSE_LEFT)) {
        return drag(ui, dragged);
    }
    ui->dragged = 0;
    if (found.list && input->wheel_y) {
        scroll_by(ui, found.list, -SDL_clamp(input->wheel_y, -1000, 1000));
    }
    bool clicked = qv_input_pressed(input, QV_MOUSE_LEFT);
    qv_ui_event event = {};
    // Passing over a button must not take the keys from the game, nor the cursor from a field.
    if (ui->focus && (clicked || (moved && !qv_ui_typing(ui, nullptr)))) {
        event = move_to(ui, found.target);
    }
    return clicked && found.target ? click(ui, found.target) : event;
}

static qv_ui_event use_keys(qv_ui *ui, const qv_input *input, const qv_ui_keys *keys) {
    const qv_ui_node *focus = qv_ui_node_with(ui->scope, ui->focus);
    bool typing = qv_ui_typing(ui, nullptr);
    bool composing = typing && (*ui->editor.composition || *input->composition);
    qv_ui_key key = read_keys(ui, input, typing ? nullptr : keys);
    qv_ui_event typed = typing ? qv_field_type(ui, focus, input) : (qv_ui_event){};
    if (composing) {
        return typed;
    }
    if (typing && qv_input_pressed(input, QV_PAD_A)) {
        ui->editor.keyboard = true;
        ui->editor.keyboard_above = focus->box.y > ui->screen.height / 2;
        return typed;
    }
    if (qv_input_pressed(input, QV_KEY_TAB) || qv_input_pressed(input, QV_PAD_RIGHT_SHOULDER)) {
        const qv_ui_node *next = qv_ui_next_focusable(ui, focus);
        ui->pointing = false;
        qv_ui_set_focus(ui, next);
        return typed.kind || !next ? typed : event_of(QV_UI_EVENT_MOVED, next);
    }
    qv_ui_event event = key == QV_UI_KEY_COUNT ? typed : use_key(ui, focus, key);
    if (typed.kind && event.kind == QV_UI_EVENT_PRESSED) {
        typed.kind = QV_UI_EVENT_PRESSED;
    }
    return typed.kind ? typed : event;
}

qv_ui_event qv_ui_update(qv_ui *ui, const qv_input *input, const qv_ui_keys *keys) {
    ui->ticks++;
    for (size_t i = 0; i < ui->memories.count; i++) {
        ui->memories.items[i].age += ui->memories.items[i].age < OLD_AGE;
    }
    bool moved = ui->ticks > 1 && (input->mouse_x != ui->mouse_x || input->mouse_y != ui->mouse_y);
    ui->mouse_x = input->mouse_x;
    ui->mouse_y = input->mouse_y;
    ui->pointing |= moved || input->wheel_y || qv_input_pressed(input, QV_MOUSE_LEFT);
    pointed found = find_pointed(ui);
    ui->hover = ui->pointing && found.target ? found.target->widget.id : 0;
    bool modal = ui->scope->widget.modal;
    bool had_focus = ui->focus != 0;
    bool typing = qv_ui_typing(ui, nullptr);
    qv_ui_event event = use_keys(ui, input, keys);
    if (!event.kind) {
        event = use_pointer(ui, input, found, moved);
    }
    event = qv_field_keyboard_event(ui, event);
    event.took_keys = modal || had_focus;
    event.took_typing = typing;
    event.dragging = ui->dragged != 0;
    event.took_pointer =
        modal || found.panel || ui->dragged || (found.target && qv_ui_is_pressable(found.target));
    return event;
}
