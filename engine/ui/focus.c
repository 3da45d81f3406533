#include "ui/tree.h"

#include <SDL_stdinc.h>
#include <string.h>

static bool holds_pressable(const qv_ui_node *top) {
    QV_EACH_NODE(node, top) {
        if (qv_ui_is_pressable(node)) {
            return true;
        }
    }
    return false;
}

// A list with nothing to press takes the focus itself, so that keys can scroll it.
static bool is_focusable(const qv_ui_node *node) {
    return qv_ui_is_pressable(node) || node->widget.tooltip ||
           (node->scroll_most && !holds_pressable(node));
}

qv_ui_node *qv_ui_first_focusable(const qv_ui_node *top) {
    qv_ui_node *disabled = nullptr;
    QV_EACH_NODE(node, top) {
        if (is_focusable(node) && !node->widget.disabled) {
            return node;
        }
        disabled = !disabled && is_focusable(node) ? node : disabled;
    }
    return disabled;
}

qv_ui_node *qv_ui_next_focusable(const qv_ui *ui, const qv_ui_node *from) {
    qv_ui_node *node = from ? qv_ui_node_after(from, ui->scope) : ui->scope;
    while (node && !is_focusable(node)) {
        node = qv_ui_node_after(node, ui->scope);
    }
    return node;
}

typedef struct interval {
    int64_t low, high;
} interval;

// Turned so that `direction` counts upwards.
static interval along(qv_rect box, qv_ui_key direction) {
    interval span = direction <= QV_UI_KEY_RIGHT ? (interval){box.x, box.x + box.width}
                                                 : (interval){box.y, box.y + box.height};
    return direction == QV_UI_KEY_LEFT || direction == QV_UI_KEY_UP
               ? (interval){-span.high, -span.low}
               : span;
}

// How far aside one box lies from another's lane, with a little for being off its middle.
static int64_t aside(qv_rect from, qv_rect to, qv_ui_key direction) {
    qv_ui_key other = direction <= QV_UI_KEY_RIGHT ? QV_UI_KEY_DOWN : QV_UI_KEY_RIGHT;
    interval a = along(from, other);
    interval b = along(to, other);
    int64_t apart = SDL_max(a.low - b.high, b.low - a.high) + 1;
    int64_t off_middle = a.low + a.high - b.low - b.high;
    return SDL_max(apart, 0) * 256 + (off_middle < 0 ? -off_middle : off_middle);
}

// The nearest ahead; or, when wrapping round, the furthest behind.
static qv_ui_node *search(const qv_ui_node *top, const qv_ui_node *from, qv_ui_key direction,
                          bool wrap) {
    qv_ui_node *best = nullptr;
    int64_t least = INT64_MAX;
    interval start = along(from->box, direction);
    QV_EACH_NODE(node, top) {
        interval end = along(node->box, direction);
        bool eligible = wrap ? end.high <= start.low : end.low >= start.high;
        if (node == from || !eligible || !is_focusable(node)) {
            continue;
        }
        int64_t cost = (end.low - start.high) * 128 + aside(from->box, node->box, direction);
        if (cost < least) {
            least = cost;
            best = node;
        }
    }
    return best;
}

qv_ui_node *qv_ui_neighbor(const qv_ui *ui, const qv_ui_node *from, qv_ui_key direction) {
    // What is scrolled out of sight overlaps other widgets, so the nearest kin are asked first.
    const qv_ui_node *top = from;
    while (top != ui->scope && top->widget.kind != QV_WIDGET_MENU) {
        top = top->parent;
        qv_ui_node *found = search(top, from, direction, false);
        if (found) {
            return found;
        }
    }
    bool sideways = direction <= QV_UI_KEY_RIGHT;
    return sideways ? search(ui->scope, from, direction, false)
                    : search(top, from, direction, true);
}

void qv_ui_set_focus(qv_ui *ui, const qv_ui_node *node) {
    uint64_t id = node ? node->widget.id : 0;
    ui->follow_focus |= id != ui->focus;
    qv_ui_remember(ui, ui->scope->widget.id)->focus = ui->focus = id;
    ui->focus_box = node ? node->box : (qv_rect){};
}

static qv_ui_node *named(const qv_ui_node *top, const char *name) {
    QV_EACH_NODE(node, top) {
        if (node->widget.name && strcmp(node->widget.name, name) == 0) {
            return node;
        }
    }
    return nullptr;
}

// When the last entry of a list goes, the focus stays in the list.
static qv_ui_node *successor(const qv_ui *ui) {
    const qv_ui_node *list = qv_ui_node_with(ui->scope, ui->focus_parent);
    qv_ui_node *last = nullptr;
    for (qv_ui_node *child = list ? list->first : nullptr; child; child = child->next) {
        qv_rect box = child->box;
        bool passed =
            box.y > ui->focus_box.y || (box.y == ui->focus_box.y && box.x > ui->focus_box.x);
        if (is_focusable(child) && (!last || !passed)) {
            last = child;
        }
    }
    return last;
}

static qv_ui_node *first_that_asks(const qv_ui *ui) {
    QV_EACH_NODE(node, ui->scope) {
        bool asks = node->widget.modal || node->widget.kind == QV_WIDGET_MENU;
        qv_ui_node *first = asks ? qv_ui_first_focusable(node) : nullptr;
        if (first) {
            return first;
        }
    }
    return nullptr;
}

static qv_ui_node *choose_focus(qv_ui *ui) {
    const qv_ui_node *wanted = ui->wanted_focus ? named(ui->scope, ui->wanted_focus) : nullptr;
    ui->wanted_focus = nullptr;
    qv_ui_node *node = wanted ? qv_ui_first_focusable(wanted) : nullptr;
    uint64_t kept = qv_ui_remember(ui, ui->scope->widget.id)->focus;
    if (!node && kept) {
        node = qv_ui_node_with(ui->scope, kept);
        node = node && is_focusable(node) ? node : nullptr;
        node = node || ui->focus_parent == ui->root.widget.id ? node : successor(ui);
    }
    return node;
}

void qv_ui_settle_focus(qv_ui *ui) {
    qv_ui_node *chosen = choose_focus(ui), *node = chosen ? chosen : first_that_asks(ui);
    qv_ui_set_focus(ui, node);
    // A menu opens at its top, even if its first button is a long way down.
    if (chosen && ui->follow_focus && !ui->pointing && qv_ui_scroll_to(ui, node)) {
        qv_ui_arrange(ui, &ui->root);
        ui->focus_box = node->box;
    }
    ui->focus_parent = node && node->parent ? node->parent->widget.id : 0;
    ui->follow_focus = false;
}

void qv_ui_focus(qv_ui *ui, const char *name) {
    ui->wanted_focus = name;
    ui->pointing = false;
    if (!name) {
        qv_ui_set_focus(ui, nullptr);
    }
}

const qv_widget *qv_ui_focused(const qv_ui *ui) {
    return (const qv_widget *)qv_ui_node_with(ui->scope, ui->focus);
}

qv_rect qv_ui_find(const qv_ui *ui, const char *name) {
    const qv_ui_node *node = named(&ui->root, name);
    return node ? node->box : (qv_rect){};
}
