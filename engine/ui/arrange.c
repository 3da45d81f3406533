#include "base/rect.h"
#include "ui/tree.h"

#include <SDL_stdinc.h>

qv_rect qv_ui_inside(const qv_ui_node *node) {
    qv_rect box = node->box;
    return (qv_rect){box.x + node->pad_x, box.y + node->pad_y,
                     SDL_max(0, box.width - 2 * node->pad_x),
                     SDL_max(0, box.height - 2 * node->pad_y)};
}

static void place_anchored(qv_ui_node *child, qv_rect area) {
    int side = child->widget.anchor;
    if (side == QV_SIDE_AUTO) {
        side = child->widget.modal || child->widget.kind == QV_WIDGET_MENU ? QV_SIDE_CENTER
                                                                           : QV_SIDE_TOP_LEFT;
    }
    child->box.x = area.x + (area.width - child->box.width) * (side % 3) / 2;
    child->box.y = area.y + (area.height - child->box.height) * (side / 3) / 2;
}

// In a list, all but pictures take the full width, so that their words and highlights line up.
static void place_in_list(const qv_ui_node *list, qv_ui_node *child, qv_rect area) {
    int align = list->widget.align;
    bool centered = align == QV_ALIGN_AUTO && list->widget.kind == QV_WIDGET_MENU;
    bool stretches = child->widget.kind != QV_WIDGET_IMAGE && child->widget.size.x == 0 &&
                     (align == QV_ALIGN_AUTO || qv_ui_is_control(child));
    child->box.width = stretches ? area.width : child->box.width;
    align = centered ? QV_ALIGN_CENTER : align % QV_ALIGN_AUTO;
    child->box.x = area.x + (area.width - child->box.width) * align / 2;
}

static void place_line(qv_ui_node *node, qv_rect area, bool across) {
    int growing = 0;
    for (const qv_ui_node *child = node->first; child; child = child->next) {
        growing += child->widget.grow;
    }
    int spare = SDL_max(0, (across ? area.width : area.height) - node->extent);
    int at = (across ? area.x : area.y) - node->scroll;
    if (across && !growing) {
        at += spare * (node->widget.align % QV_ALIGN_AUTO) / 2;
    }
    for (qv_ui_node *child = node->first; child; child = child->next) {
        int *length = across ? &child->box.width : &child->box.height;
        int share = child->widget.grow && growing ? spare / growing-- : 0;
        spare -= share;
        *length += share + child->stands_for_more * node->gap;
        if (across) {
            child->box.x = at;
            child->box.y = area.y + (area.height - child->box.height) / 2;
        } else {
            place_in_list(node, child, area);
            child->box.y = at;
        }
        at = SDL_min(at + *length + node->gap, 1 << 29);
    }
}

static void place_cells(qv_ui_node *node, qv_rect area) {
    int columns = SDL_max(1, node->widget.columns);
    int width = SDL_max(node->cell_width, (area.width + node->gap) / columns - node->gap);
    int64_t index = 0;
    for (qv_ui_node *child = node->first; child; child = child->next, index++) {
        qv_rect cell = {
            area.x + (int)SDL_min(index % columns * (width + node->gap), 1 << 29),
            area.y - node->scroll +
                (int)SDL_min(index / columns * (node->cell_height + node->gap), 1 << 29),
            width, node->cell_height};
        child->box.width = child->widget.size.x > 0 ? child->box.width : cell.width;
        child->box.height = child->widget.size.y > 0 ? child->box.height : cell.height;
        child->box.x = cell.x + (cell.width - child->box.width) / 2;
        child->box.y = cell.y + (cell.height - child->box.height) / 2;
        if (child->stands_for_more) {
            int64_t rows = (index + child->stands_for_more) / columns - index / columns + 1;
            child->box = (qv_rect){area.x, cell.y, area.width,
                                   (int)SDL_min(rows * (cell.height + node->gap), QV_UI_ENDLESS)};
            index += child->stands_for_more;
        }
    }
}

void qv_ui_arrange(qv_ui *ui, qv_ui_node *node) {
    qv_rect area = qv_ui_inside(node);
    qv_rect clip = node->clip;
    bool across = node->widget.kind == QV_WIDGET_ROW;
    node->scroll_most = SDL_max(0, node->extent - (across ? area.width : area.height));
    if (node->scroll_most) {
        qv_ui_memory *memory = qv_ui_remember(ui, node->widget.id);
        node->scroll = memory->scroll = SDL_clamp(memory->scroll, 0, node->scroll_most);
        clip = qv_rect_overlap(clip, area);
        area.width -= across || node->has_panel ? 0 : QV_SCROLL_BAR_ROOM * ui->unit;
    }
    if (node->widget.kind == QV_WIDGET_GRID) {
        place_cells(node, area);
    } else if (node->widget.kind != QV_WIDGET_STACK) {
        place_line(node, area, across);
    }
    for (qv_ui_node *child = node->first; child; child = child->next) {
        if (node->widget.kind == QV_WIDGET_STACK) {
            place_anchored(child, area);
        }
        child->box.x += (int)SDL_floorf(child->widget.offset.x + 0.5F);
        child->box.y += (int)SDL_floorf(child->widget.offset.y + 0.5F);
        child->clip = clip;
        qv_ui_arrange(ui, child);
    }
}

bool qv_ui_scroll_to(qv_ui *ui, const qv_ui_node *node) {
    bool scrolled = false;
    qv_rect box = node->box;
    for (const qv_ui_node *list = node->parent; list; list = list->parent) {
        if (!list->scroll_most) {
            continue;
        }
        qv_rect area = qv_ui_inside(list);
        bool across = list->widget.kind == QV_WIDGET_ROW;
        int before = across ? box.x - area.x : box.y - area.y;
        int beyond = before + (across ? box.width - area.width : box.height - area.height);
        int step = before < 0 ? before : SDL_clamp(beyond, 0, before);
        // At the first entry, a heading above it comes into view too.
        if (beyond + list->scroll <= 0 && before < 0 && node == qv_ui_first_focusable(list)) {
            step = -list->scroll;
        }
        qv_ui_remember(ui, list->widget.id)->scroll = list->scroll + step;
        *(across ? &box.x : &box.y) -= step;
        scrolled |= step != 0;
    }
    return scrolled;
}
