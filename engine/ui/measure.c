#include "base/records.h"
#include "ui/tree.h"

#include <SDL_stdinc.h>
#include <quarterview/base/tick.h>
#include <string.h>

// In units.
constexpr int BAR_WIDTH = 60;
constexpr int BAR_HEIGHT = 7;
constexpr int SPACING = 4;
constexpr int FOCUS_MARK_ROOM = 10;

typedef struct size {
    int width, height;
} size;

static int sum(int a, int b) {
    return SDL_min(a + b, QV_UI_ENDLESS);
}

static bool is_list(const qv_ui_node *node) {
    return node && (node->widget.kind == QV_WIDGET_COLUMN || node->widget.kind == QV_WIDGET_MENU);
}

static bool wants_panel(const qv_ui_node *node) {
    const qv_widget *widget = &node->widget;
    if (widget->panel.use != QV_PANEL_AUTO) {
        return widget->panel.use == QV_PANEL_SHOWN;
    }
    return widget->kind == QV_WIDGET_MENU || (widget->border.a && widget->kind != QV_WIDGET_BAR) ||
           (qv_ui_is_control(node) && !is_list(node->parent));
}

static void choose_spacing(const qv_ui *ui, qv_ui_node *node) {
    const qv_widget *widget = &node->widget;
    bool roomy = qv_ui_is_container(node);
    if (node->has_panel) {
        node->pad_x = roomy || widget->kind != QV_WIDGET_IMAGE ? 6 : 3;
        node->pad_y = roomy ? 6 : 3;
    } else if (qv_ui_is_control(node)) {
        node->pad_x = FOCUS_MARK_ROOM;
        node->pad_y = 1;
    }
    node->pad_x = widget->padding < 0 ? node->pad_x * ui->unit : widget->padding;
    node->pad_y = widget->padding < 0 ? node->pad_y * ui->unit : widget->padding;
    int usual_gap = widget->kind == QV_WIDGET_ROW ? SPACING : 2 - (widget->kind == QV_WIDGET_MENU);
    node->gap = widget->gap < 0 ? usual_gap * ui->unit : widget->gap;
}

static uint8_t usual_alignment(const qv_ui_node *node) {
    const qv_widget *widget = &node->widget;
    const qv_widget *parent = &node->parent->widget;
    if (widget->kind == QV_WIDGET_TEXT || widget->kind == QV_WIDGET_BUTTON) {
        if (parent->align != QV_ALIGN_AUTO) {
            return parent->align;
        }
        if (widget->kind == QV_WIDGET_BUTTON) {
            return widget->note || widget->sheet ? QV_ALIGN_LEFT : QV_ALIGN_CENTER;
        }
        if (parent->kind == QV_WIDGET_STACK && widget->anchor != QV_SIDE_AUTO) {
            return widget->anchor % 3;
        }
        return parent->kind == QV_WIDGET_MENU ? QV_ALIGN_CENTER : QV_ALIGN_LEFT;
    }
    return qv_ui_is_control(node) ? QV_ALIGN_LEFT : QV_ALIGN_AUTO;
}

static void inherit(const qv_ui *ui, qv_ui_node *node) {
    qv_widget *widget = &node->widget;
    node->has_panel = wants_panel(node);
    choose_spacing(ui, node);
    if (!node->parent) {
        widget->font = ui->theme.font;
        return;
    }
    const qv_widget *parent = &node->parent->widget;
    node->on_panel = node->has_panel || node->parent->on_panel;
    widget->font = widget->font ? widget->font : parent->font;
    widget->opacity *= parent->opacity;
    widget->disabled |= parent->disabled;
    widget->outline = widget->outline.a ? widget->outline : parent->outline;
    if (!widget->color.a && widget->kind != QV_WIDGET_IMAGE && widget->kind != QV_WIDGET_BAR) {
        widget->color = parent->color;
    }
    widget->align = widget->align == QV_ALIGN_AUTO ? usual_alignment(node) : widget->align;
}

static qv_text set_text(qv_ui *ui, const char *words, const qv_text_style *style) {
    if (!words) {
        return (qv_text){.style = *style};
    }
    ui->failed |= !qv_text_lay_out(&ui->scratch, words, style, nullptr);
    qv_text text = ui->scratch;
    text.letters.items = QV_NEW(&ui->arena, qv_letter, text.letters.count + 1);
    if (!text.letters.items) {
        ui->failed = true;
        text.letters.count = 0;
    } else if (text.letters.count) {
        memcpy(text.letters.items, ui->scratch.letters.items,
               text.letters.count * sizeof(qv_letter));
    }
    return text;
}

static int line_height(const qv_widget *widget) {
    return qv_font_height(widget->font) * widget->scale;
}

// True if more follow.
static bool keep_one_page(qv_ui_node *node, int page) {
    qv_text *text = &node->label;
    int height = node->widget.lines * line_height(&node->widget);
    size_t kept = 0;
    for (size_t i = 0; i < text->letters.count; i++) {
        qv_letter letter = text->letters.items[i];
        if (letter.y / height == page) {
            letter.y %= height;
            text->letters.items[kept++] = letter;
        }
    }
    text->letters.count = kept;
    bool more = text->height > (page + 1) * height;
    text->height = height;
    return more;
}

static void reveal(qv_ui *ui, qv_ui_node *node) {
    const qv_widget *widget = &node->widget;
    qv_ui_memory *memory = qv_ui_remember(ui, widget->id);
    uint64_t hash = qv_value_hash(0, (qv_value)QV_TEXT(widget->text));
    if (memory->text_hash != hash) {
        memory->text_hash = hash;
        memory->page = memory->age = 0;
    }
    if (widget->lines > 0) {
        memory->more_pages = keep_one_page(node, memory->page);
    }
    node->shown = node->label.letters.count;
    double due = (double)widget->reveal * (memory->age + 1) / QV_TICKS_PER_SECOND;
    if (widget->reveal > 0 && due < (double)node->shown) {
        node->shown = (size_t)due;
    }
    memory->all_shown = node->shown == node->label.letters.count;
}

const qv_sheet_frame *qv_ui_frame_of(const qv_ui *ui, const qv_widget *widget) {
    if (!widget->sheet) {
        return nullptr;
    }
    int frame = SDL_clamp(widget->frame, 0, qv_sheet_frame_count(widget->sheet) - 1);
    int animation =
        widget->animation ? qv_sheet_find_animation(widget->sheet, widget->animation) : -1;
    if (animation >= 0) {
        frame =
            qv_sheet_frame_at(widget->sheet, animation, (double)ui->ticks / QV_TICKS_PER_SECOND);
    }
    return qv_sheet_get_frame(widget->sheet, frame);
}

static int control_width(const qv_ui *ui, const qv_ui_node *node) {
    switch (node->widget.kind) {
    case QV_WIDGET_TOGGLE:
        return 17 * ui->unit;
    case QV_WIDGET_SLIDER:
        return 70 * ui->unit;
    case QV_WIDGET_SELECT:
        return SDL_max(70 * ui->unit, node->note.width + 16 * ui->unit);
    case QV_WIDGET_FIELD:
        return 96 * ui->unit;
    default:
        return node->note.width;
    }
}

qv_rect qv_ui_control_box(const qv_ui *ui, const qv_ui_node *node) {
    qv_rect inside = qv_ui_inside(node);
    bool alone = !node->label.width && !node->widget.sheet && node->widget.kind != QV_WIDGET_TOGGLE;
    int width = alone ? inside.width : SDL_min(inside.width, control_width(ui, node));
    int height = line_height(&node->widget);
    return (qv_rect){inside.x + inside.width - width, inside.y + (inside.height - height) / 2,
                     width, height};
}

// Everything but a container or a bar is a picture, words and a control, any of which may be
// absent.
static size measure_leaf(qv_ui *ui, qv_ui_node *node, int room) {
    const qv_widget *widget = &node->widget;
    const qv_sheet_frame *frame = qv_ui_frame_of(ui, widget);
    size taken = {frame ? frame->width * widget->scale : 0,
                  frame ? frame->height * widget->scale : 0};
    if (widget->kind == QV_WIDGET_IMAGE) {
        return taken;
    }
    qv_text_style style = {widget->font, .scale = widget->scale};
    const char *note = widget->note;
    if (widget->kind == QV_WIDGET_FIELD) {
        note = qv_field_display(ui, node, &node->cursor);
    }
    node->note = set_text(ui, note, &style);
    int control = control_width(ui, node);
    bool worded = widget->text && *widget->text;
    taken.width +=
        control + worded * ((frame ? SPACING : 0) + (control ? 3 * SPACING : 0)) * ui->unit;
    style = (qv_text_style){widget->font, SDL_max(1, room - taken.width), widget->scale,
                            (qv_align)widget->align};
    node->label = set_text(ui, widget->text, &style);
    node->shown = node->label.letters.count;
    if (widget->text && (widget->reveal > 0 || widget->lines > 0)) {
        reveal(ui, node);
    }
    int text_height = SDL_max(node->label.height, line_height(widget));
    return (size){sum(taken.width, node->label.width), SDL_max(taken.height, text_height)};
}

// Those that grow are measured last, in what the others leave.
static size measure_line(qv_ui *ui, qv_ui_node *node, size room, bool across) {
    int along = SDL_max(0, node->child_count - 1);
    along = (int)SDL_min((int64_t)along * node->gap, QV_UI_ENDLESS);
    int thickness = 0;
    int growing = 0;
    for (int pass = 0; pass < 2; pass++) {
        for (qv_ui_node *child = node->first; child; child = child->next) {
            if (child->widget.grow != (pass == 1)) {
                growing += pass == 0;
                continue;
            }
            // NOLINTNEXTLINE(clang-analyzer-core.DivideZero): the first pass counted this child
            int left = ((across ? room.width : room.height) - along) / (pass ? growing-- : 1);
            int wanted = across && left < room.width / 4 && !pass ? room.width : SDL_max(left, 0);
            qv_ui_measure(ui, child, across ? wanted : room.width,
                          across || !pass ? room.height : wanted);
            along = sum(along, across ? child->box.width : child->box.height);
            thickness = SDL_max(thickness, across ? child->box.height : child->box.width);
        }
    }
    node->extent = along;
    return across ? (size){along, thickness} : (size){thickness, along};
}

static size measure_cells(qv_ui *ui, qv_ui_node *node, size room) {
    int columns = node->widget.kind == QV_WIDGET_GRID ? SDL_max(1, node->widget.columns) : 1;
    int cell_room = (room.width + node->gap) / columns - node->gap;
    for (qv_ui_node *child = node->first; child; child = child->next) {
        qv_ui_measure(ui, child, cell_room, room.height);
        node->cell_width = SDL_max(node->cell_width, child->box.width);
        node->cell_height = SDL_max(node->cell_height, child->box.height);
    }
    if (node->widget.kind == QV_WIDGET_STACK || !node->first) {
        return (size){node->cell_width, node->cell_height};
    }
    int64_t rows = (node->child_count + columns - 1) / columns;
    node->extent = (int)SDL_min(rows * (node->cell_height + node->gap) - node->gap, QV_UI_ENDLESS);
    int64_t width = (int64_t)columns * (node->cell_width + node->gap) - node->gap;
    return (size){(int)SDL_min(width, QV_UI_ENDLESS), node->extent};
}

static size measure_content(qv_ui *ui, qv_ui_node *node, size room) {
    uint8_t kind = node->widget.kind;
    if (kind == QV_WIDGET_BAR) {
        return (size){BAR_WIDTH * ui->unit, BAR_HEIGHT * ui->unit};
    }
    if (!qv_ui_is_container(node)) {
        return measure_leaf(ui, node, room.width);
    }
    size content = kind == QV_WIDGET_GRID || kind == QV_WIDGET_STACK
                       ? measure_cells(ui, node, room)
                       : measure_line(ui, node, room, kind == QV_WIDGET_ROW);
    if (kind != QV_WIDGET_ROW && node->extent > room.height && !node->has_panel) {
        content.width += QV_SCROLL_BAR_ROOM * ui->unit;
    }
    return (size){SDL_min(content.width, room.width), SDL_min(content.height, room.height)};
}

void qv_ui_measure(qv_ui *ui, qv_ui_node *node, int width, int height) {
    inherit(ui, node);
    size fixed = {(int)node->widget.size.x, (int)node->widget.size.y};
    size room = {SDL_max(0, (fixed.width ? fixed.width : width) - 2 * node->pad_x),
                 SDL_max(0, (fixed.height ? fixed.height : height) - 2 * node->pad_y)};
    size content = measure_content(ui, node, room);
    node->box.width = fixed.width ? fixed.width : content.width + 2 * node->pad_x;
    node->box.height = fixed.height ? fixed.height : content.height + 2 * node->pad_y;
    node->natural_width = node->box.width;
    node->natural_height = node->box.height;
}
