#include "ui/tree.h"

#include "base/hash.h"
#include "base/records.h"
#include "image/pixel_font.h"
#include "ui/long_list.h"

#include <SDL_stdinc.h>
#include <string.h>

constexpr int SCREEN_MARGIN = 6;
constexpr int TOOLTIP_WIDTH = 160;

qv_ui *qv_ui_create(int width, int height, const qv_theme *theme, qv_error *error) {
    if (!theme || !theme->font) {
        qv_fail(error, "a UI needs a theme with a `font`, such as qv_theme_default gives");
        return nullptr;
    }
    qv_ui *ui = SDL_calloc(1, sizeof *ui);
    if (!ui) {
        qv_fail_memory(error);
        return nullptr;
    }
    ui->theme = *theme;
    ui->unit = SDL_max(1, qv_font_height(theme->font) / QV_PIXEL_FONT_HEIGHT);
    ui->screen = (qv_rect){0, 0, width, height};
    qv_table_reset(&qv_widget_table, &ui->defaults, 1);
    qv_ui_begin(ui);
    return ui;
}

void qv_ui_destroy(qv_ui *ui) {
    if (ui) {
        qv_long_lists_free(ui);
        qv_arena_free(&ui->arena);
        qv_text_free(&ui->scratch);
        SDL_free(ui->memories.items);
        SDL_free(ui);
    }
}

static void forget_unused(qv_ui *ui) {
    size_t kept = 0;
    for (size_t i = 0; i < ui->memories.count; i++) {
        if (ui->memories.items[i].used) {
            ui->memories.items[kept] = ui->memories.items[i];
            ui->memories.items[kept++].used = false;
        }
    }
    ui->memories.count = kept;
}

void qv_ui_begin(qv_ui *ui) {
    qv_arena_rewind(&ui->arena);
    ui->root = (qv_ui_node){.widget = ui->defaults};
    ui->root.widget.kind = QV_WIDGET_STACK;
    ui->root.widget.id = 1;
    ui->root.widget.padding = SCREEN_MARGIN * ui->unit;
    ui->open = ui->scope = &ui->root;
    ui->tooltip = nullptr;
    ui->failed = false;
}

uint64_t qv_ui_mix_id(uint64_t id, uint64_t part) {
    return qv_hash_word(qv_hash_word(QV_HASH_START, id), part) | 2; // never 0, nor the root's 1
}

static qv_ui_node *make_node(qv_ui *ui, qv_widget_kind kind) {
    qv_ui_node *node = ui->failed ? nullptr : QV_NEW(&ui->arena, qv_ui_node, 1);
    if (!node) {
        ui->failed = true;
        node = &ui->spare;
    }
    node->widget = ui->defaults;
    node->widget.kind = (uint8_t)kind;
    node->parent = ui->open;
    return node;
}

qv_widget *qv_ui_add(qv_ui *ui, qv_widget_kind kind, const char *text) {
    qv_ui_node *node = make_node(ui, kind);
    qv_ui_node *parent = ui->open;
    node->widget.text = text;
    if (!ui->failed) {
        node->widget.id = qv_ui_mix_id(parent->widget.id, (uint64_t)parent->child_count++);
        *(parent->last ? &parent->last->next : &parent->first) = node;
        parent->last = node;
    }
    return &node->widget;
}

qv_widget *qv_ui_open(qv_ui *ui, qv_widget_kind kind) {
    qv_widget *widget = qv_ui_add(ui, kind, nullptr);
    if (!ui->failed) {
        ui->open = (qv_ui_node *)widget;
    }
    return widget;
}

void qv_ui_close(qv_ui *ui) {
    if (ui->open->parent) {
        ui->open = ui->open->parent;
    }
}

const char *qv_ui_keep(qv_ui *ui, const char *text) {
    const char *copy = qv_arena_text(&ui->arena, text, strlen(text));
    ui->failed |= !copy;
    return copy ? copy : "";
}

qv_ui_node *qv_ui_node_after(const qv_ui_node *node, const qv_ui_node *top) {
    if (node->first) {
        return node->first;
    }
    while (node != top && !node->next) {
        node = node->parent;
    }
    return node == top ? nullptr : node->next;
}

qv_ui_node *qv_ui_node_with(const qv_ui_node *top, uint64_t id) {
    QV_EACH_NODE(node, top) {
        if (node->widget.id == id) {
            return node;
        }
    }
    return nullptr;
}

qv_ui_memory *qv_ui_remember(qv_ui *ui, uint64_t id) {
    // Each tick asks in much the same order, so the search starts where the last one ended.
    for (size_t i = 0; i < ui->memories.count; i++) {
        size_t at = (ui->last_memory + i) % ui->memories.count;
        if (ui->memories.items[at].id == id) {
            ui->memories.items[at].used = true;
            ui->last_memory = at;
            return &ui->memories.items[at];
        }
    }
    if (QV_PUSH(ui->memories, (qv_ui_memory){.id = id, .used = true})) {
        return &ui->memories.items[ui->memories.count - 1];
    }
    ui->failed = true;
    return &ui->spare_memory;
}

static void drop_hidden_children(qv_ui_node *node) {
    node->child_count = 0;
    for (qv_ui_node **link = &node->first; *link;) {
        if ((*link)->widget.visible) {
            node->child_count += 1 + (*link)->stands_for_more;
            link = &(*link)->next;
        } else {
            *link = (*link)->next;
        }
    }
}

static void finish_nodes(qv_ui *ui) {
    qv_ui_remember(ui, ui->root.widget.id);
    QV_EACH_NODE(node, &ui->root) {
        qv_widget *widget = &node->widget;
        drop_hidden_children(node);
        const char **texts[] = {&widget->text, &widget->note, &widget->name, &widget->animation};
        for (size_t i = 0; i < QV_COUNT(texts); i++) {
            *texts[i] = *texts[i] ? qv_ui_keep(ui, *texts[i]) : nullptr;
        }
        if (widget->modal) {
            qv_ui_remember(ui, widget->id);
            ui->scope = node;
        }
    }
}

static void add_tooltip(qv_ui *ui) {
    const qv_ui_node *owner = qv_ui_node_with(ui->scope, ui->pointing ? ui->hover : ui->focus);
    if (!owner || !owner->widget.tooltip || !*owner->widget.tooltip) {
        return;
    }
    qv_ui_node *tip = ui->tooltip = make_node(ui, QV_WIDGET_TEXT);
    tip->parent = &ui->root;
    tip->widget.text = owner->widget.tooltip;
    tip->widget.panel.use = QV_PANEL_SHOWN;
    qv_ui_measure(ui, tip, SDL_min(ui->screen.width, TOOLTIP_WIDTH * ui->unit), ui->screen.height);
    qv_rect by = owner->box;
    qv_rect *box = &tip->box;
    // Beside an entry of a list it hides none of the others.
    bool listed = qv_ui_is_control(owner) && by.x + by.width + box->width < ui->screen.width;
    box->x = listed ? by.x + by.width : by.x + (by.width - box->width) / 2;
    box->y = listed ? by.y + (by.height - box->height) / 2 : by.y + by.height + 2;
    if (!listed && box->y + box->height > ui->screen.height) {
        box->y = by.y - box->height - 2;
    }
    box->x = SDL_max(0, SDL_min(box->x, ui->screen.width - box->width));
    box->y = SDL_max(0, SDL_min(box->y, ui->screen.height - box->height));
    tip->clip = ui->screen;
}

bool qv_ui_end(qv_ui *ui, qv_error *error) {
    ui->open = &ui->root;
    qv_field_add_keyboard(ui);
    finish_nodes(ui);
    qv_ui_measure(ui, &ui->root, ui->screen.width, ui->screen.height);
    ui->root.box = ui->root.clip = ui->screen;
    qv_ui_arrange(ui, &ui->root);
    qv_ui_settle_focus(ui);
    add_tooltip(ui);
    forget_unused(ui);
    return !ui->failed || qv_fail_memory(error);
}

const qv_widget *qv_ui_modal(const qv_ui *ui) {
    return ui->scope->widget.modal ? &ui->scope->widget : nullptr;
}
