#include "base/rect.h"
#include "ui/panel.h"
#include "ui/tree.h"

#include <SDL_stdinc.h>

constexpr int BASE_Z = 10000;

// One widget being drawn.
typedef struct look {
    const qv_ui *ui;
    const qv_theme *theme;
    const qv_ui_node *node;
    qv_brush brush;
    bool lit; // it has the focus or the pointer
    qv_color ink;
} look;

static qv_color with_alpha(qv_color color, uint8_t alpha) {
    color.a = alpha;
    return color;
}

static qv_color either(qv_color color, qv_color otherwise) {
    return color.a ? color : otherwise;
}

static void draw_panel(const look *at) {
    const qv_widget *widget = &at->node->widget;
    bool own = widget->panel.sheet || widget->panel.color.a;
    const qv_panel *panel = own ? &widget->panel : &at->theme->panel;
    qv_rect box = at->node->box;
    if (panel->sheet) {
        qv_brush_nine_slice(&at->brush, box, panel);
    } else if (own) {
        qv_brush_fill(&at->brush, box, panel->color);
    } else {
        qv_brush_frame(&at->brush, box, at->theme->outline);
        box = qv_inset(box, at->brush.unit);
        qv_brush_fill(&at->brush, box, panel->color);
    }
    bool themed = !own && !panel->sheet;
    qv_brush_frame(&at->brush, box,
                   themed ? either(widget->border, at->theme->border) : widget->border);
}

static qv_text_paint text_paint(const look *at, qv_color color) {
    qv_color outline = at->node->widget.outline;
    outline = outline.a || at->node->on_panel ? outline : at->theme->outline;
    return (qv_text_paint){qv_brush_color(&at->brush, color), qv_brush_color(&at->brush, outline),
                           at->brush.z, at->node->widget.scale};
}

static void draw_words(const look *at, const qv_text *text, int x, qv_rect lane, size_t shown) {
    qv_text_paint paint = text_paint(at, at->ink);
    int y = lane.y + (lane.height - text->height) / 2;
    qv_text_draw(text, at->brush.queue, (qv_point){(float)x, (float)y}, shown, &paint);
}

static void draw_mark(const look *at, const char *mark, int x, qv_rect lane, qv_color color) {
    qv_text_paint paint = text_paint(at, color);
    paint.scale = 1;
    int y = lane.y + (lane.height - qv_font_height(at->theme->font)) / 2;
    qv_draw_text(at->brush.queue, at->theme->font, mark, (qv_point){(float)x, (float)y}, &paint);
}

static void draw_focus(const look *at) {
    qv_rect box = at->node->box;
    int unit = at->brush.unit;
    qv_color accent = at->node->widget.disabled ? at->theme->dim : at->theme->accent;
    if (at->node->has_panel || !qv_ui_is_control(at->node)) {
        qv_brush_frame(&at->brush, qv_inset(box, at->node->has_panel ? unit : 0), accent);
        return;
    }
    qv_color bar = at->node->on_panel ? with_alpha(at->theme->border, 96)
                                      : with_alpha(at->theme->outline, 128);
    qv_brush_fill_round(&at->brush, box, bar);
    draw_mark(at, "▶", box.x + 3 * unit, box, accent);
}

static void draw_picture(const look *at, const qv_sheet_frame *frame, int x, qv_rect lane) {
    const qv_widget *widget = &at->node->widget;
    float scale = (float)widget->scale;
    int y = lane.y + (lane.height - frame->height * widget->scale) / 2;
    qv_sprite sprite = {frame->image,
                        (float)x + frame->offset.x * scale,
                        (float)y + frame->offset.y * scale,
                        at->brush.z,
                        .opacity = qv_times(at->brush.opacity * (widget->disabled ? 0.6F : 1)),
                        .tint = widget->kind == QV_WIDGET_IMAGE ? widget->color : (qv_color){},
                        .grey = widget->disabled,
                        .scale_x = qv_times(scale),
                        .scale_y = qv_times(scale)};
    qv_draw_sprite(at->brush.queue, &sprite);
}

// How much of a length is filled. It is neither empty nor full unless the value is.
static int filled(const qv_widget *widget, int length) {
    if (!(widget->value > widget->min) || length < 2) {
        return 0;
    }
    if (widget->value >= widget->max) {
        return length;
    }
    double part = ((double)widget->value - widget->min) / ((double)widget->max - widget->min);
    return SDL_clamp((int)(part * length + 0.5), 1, length - 1);
}

static int draw_gauge(const look *at, qv_rect box, qv_color color) {
    int unit = at->brush.unit;
    qv_rect fill = qv_inset(box, unit);
    qv_brush_frame(&at->brush, box, either(at->node->widget.border, at->theme->outline));
    qv_brush_fill(&at->brush, fill, with_alpha(at->theme->outline, 200));
    qv_brush_fill(&at->brush, fill, with_alpha(at->theme->border, 90));
    fill.width = filled(&at->node->widget, fill.width);
    qv_brush_fill(&at->brush, fill, color);
    if (fill.height > 2 * unit) {
        qv_brush_fill(&at->brush, (qv_rect){fill.x, fill.y, fill.width, unit},
                      qv_rgba(0xFFFFFF, 90));
        qv_brush_fill(&at->brush, (qv_rect){fill.x, fill.y + fill.height - unit, fill.width, unit},
                      qv_rgba(0, 60));
    }
    return fill.x + fill.width;
}

static qv_rect band(qv_rect box, int height) {
    return (qv_rect){box.x, box.y + (box.height - height) / 2, box.width, height};
}

static qv_color live_color(const look *at) {
    return at->node->widget.disabled ? at->theme->dim : at->theme->accent;
}

static void draw_knob(const look *at, qv_rect box) {
    qv_brush_frame(&at->brush, box, at->theme->outline);
    qv_brush_fill(&at->brush, qv_inset(box, at->brush.unit), at->theme->color);
}

static void draw_slider(const look *at, qv_rect box) {
    int unit = at->brush.unit;
    int end = draw_gauge(at, band(box, 5 * unit), live_color(at));
    box.x = SDL_max(box.x, SDL_min(end - 3 * unit, box.x + box.width - 5 * unit));
    box.width = 5 * unit;
    draw_knob(at, band(box, 9 * unit));
}

static void draw_toggle(const look *at, qv_rect box) {
    int unit = at->brush.unit;
    bool on = at->node->widget.value != 0;
    box = band(box, 9 * unit);
    qv_brush_frame(&at->brush, box, at->theme->outline);
    qv_brush_fill(&at->brush, qv_inset(box, unit),
                  on ? live_color(at) : with_alpha(at->theme->border, 140));
    draw_knob(at, (qv_rect){box.x + on * (box.width - 9 * unit), box.y, 9 * unit, box.height});
}

static void draw_select(const look *at, qv_rect box) {
    const qv_text *note = &at->node->note;
    qv_color arrows = at->lit ? live_color(at) : at->theme->dim;
    draw_mark(at, "◀", box.x, box, arrows);
    draw_mark(at, "▶", box.x + box.width - 3 * at->brush.unit, box, arrows);
    draw_words(at, note, box.x + (box.width - note->width) / 2, box, SIZE_MAX);
}

static int letter_x(const qv_text *text, size_t index) {
    if (!text->letters.count) {
        return 0;
    }
    const qv_letter *letter = &text->letters.items[SDL_min(index, text->letters.count - 1)];
    return letter->x + (index >= text->letters.count ? letter->advance : 0);
}

static void draw_field(const look *at, qv_rect box) {
    const qv_ui_node *node = at->node;
    int unit = at->brush.unit;
    bool editing = node->cursor != SIZE_MAX;
    size_t composed = editing ? SDL_utf8strlen(at->ui->editor.composition) : 0;
    int start = editing ? letter_x(&node->note, node->cursor) : 0;
    int cursor = editing ? letter_x(&node->note, node->cursor + composed) : 0;
    int x = box.x + 3 * unit - SDL_max(0, cursor + 6 * unit - box.width);
    qv_brush_fill_round(&at->brush, box, at->theme->outline);
    qv_rect clip = qv_rect_overlap(
        node->clip, (qv_rect){box.x + unit, box.y, box.width - 2 * unit, box.height});
    qv_queue_set_clip(at->brush.queue, &clip);
    look plain = *at;
    plain.ink = at->theme->color;
    draw_words(&plain, &node->note, x, box, SIZE_MAX);
    qv_brush_fill(&at->brush, (qv_rect){x + start, box.y + box.height - unit, cursor - start, unit},
                  at->theme->accent);
    if (editing && at->ui->ticks % 60 < 40) {
        qv_brush_fill(&at->brush,
                      band((qv_rect){x + cursor, box.y, unit, box.height}, box.height - 4 * unit),
                      at->theme->accent);
    }
    qv_queue_set_clip(at->brush.queue, &node->clip);
}

static void draw_note(const look *at, qv_rect box) {
    draw_words(at, &at->node->note, box.x + box.width - at->node->note.width, box, SIZE_MAX);
}

static void (*const draw_control[QV_WIDGET_FIELD + 1])(const look *, qv_rect) = {
    [QV_WIDGET_TEXT] = draw_note,     [QV_WIDGET_BUTTON] = draw_note,
    [QV_WIDGET_TOGGLE] = draw_toggle, [QV_WIDGET_SLIDER] = draw_slider,
    [QV_WIDGET_SELECT] = draw_select, [QV_WIDGET_FIELD] = draw_field,
};

static void draw_leaf(const look *at) {
    const qv_ui_node *node = at->node;
    const qv_widget *widget = &node->widget;
    const qv_sheet_frame *frame = qv_ui_frame_of(at->ui, widget);
    qv_rect lane = qv_ui_inside(node);
    if (widget->kind == QV_WIDGET_BAR) {
        draw_gauge(at, lane, either(widget->color, at->theme->accent));
        return;
    }
    int picture = frame ? frame->width * widget->scale : 0;
    int lead = picture + (frame && node->label.width ? 4 * at->brush.unit : 0);
    int align = widget->kind == QV_WIDGET_IMAGE ? QV_ALIGN_CENTER : widget->align;
    int x = lane.x + (lane.width - lead - node->label.width) * (widget->note ? 0 : align) / 2;
    if (frame) {
        draw_picture(at, frame, x, lane);
    }
    if (widget->kind != QV_WIDGET_IMAGE) {
        draw_words(at, &node->label, x + lead, lane, node->shown);
        draw_control[widget->kind](at, qv_ui_control_box(at->ui, node));
    }
}

static void draw_scroll_bar(const look *at) {
    const qv_ui_node *node = at->node;
    qv_rect inside = qv_ui_inside(node);
    int unit = at->brush.unit;
    bool across = node->widget.kind == QV_WIDGET_ROW;
    int edge = inside.x + inside.width + (node->has_panel ? unit : -2 * unit);
    qv_rect bar = across
                      ? (qv_rect){inside.x, inside.y + inside.height + unit, inside.width, 2 * unit}
                      : (qv_rect){edge, inside.y, 2 * unit, inside.height};
    qv_brush_fill(&at->brush, bar, at->theme->outline);
    int *length = across ? &bar.width : &bar.height;
    int64_t room = *length;
    *length = (int)SDL_min(room, SDL_max(4 * unit, room * room / node->extent));
    *(across ? &bar.x : &bar.y) += (int)((room - *length) * node->scroll / node->scroll_most);
    qv_brush_fill(&at->brush, bar, at->lit ? at->theme->accent : at->theme->dim);
}

static void draw_node(const qv_ui *ui, const qv_ui_node *node, qv_queue *queue, float z) {
    const qv_widget *widget = &node->widget;
    qv_rect seen = qv_rect_overlap(node->box, node->clip);
    look at = {ui, &ui->theme, node, {queue, z, widget->opacity, ui->unit}};
    bool pointed_at = widget->id == ui->hover && qv_ui_is_pressable(node);
    at.lit =
        widget->id && (widget->id == ui->focus || (pointed_at && !ui->focus)) && !widget->modal;
    at.ink = at.lit && qv_ui_is_control(node) ? ui->theme.accent
                                              : either(widget->color, ui->theme.color);
    at.ink = widget->disabled ? ui->theme.dim : at.ink;
    // A colour with no alpha left would mean "white".
    if (!seen.width || !seen.height || !qv_brush_color(&at.brush, at.ink).a) {
        return;
    }
    qv_queue_set_clip(queue, &node->clip);
    if (node->has_panel) {
        draw_panel(&at);
    }
    if (node->scroll_most) {
        draw_scroll_bar(&at);
    } else if (at.lit) {
        draw_focus(&at);
    }
    if (!qv_ui_is_container(node)) {
        draw_leaf(&at);
    }
}

// Each modal goes over all before it, and over all that is not modal.
static float depth_of(const qv_ui *ui, const qv_ui_node *modal) {
    int depth = BASE_Z;
    QV_EACH_NODE(node, &ui->root) {
        depth += node->widget.modal;
        if (node == modal) {
            break;
        }
    }
    return (float)depth;
}

static void draw_tree(const qv_ui *ui, const qv_ui_node *node, qv_queue *queue, float z) {
    z = node->widget.modal ? depth_of(ui, node) : z;
    draw_node(ui, node, queue, z);
    for (const qv_ui_node *child = node->first; child; child = child->next) {
        draw_tree(ui, child, queue, z);
    }
}

void qv_ui_draw_veil(const qv_ui *ui, qv_queue *queue, qv_color color) {
    qv_queue_set_layer(queue, QV_LAYER_UI);
    qv_draw_rect(queue, (qv_area){0, 0, (float)ui->screen.width, (float)ui->screen.height},
                 &(qv_paint){color, depth_of(ui, nullptr) - 0.5F});
}

void qv_ui_draw(const qv_ui *ui, qv_queue *queue, int group) {
    qv_queue_set_layer(queue, QV_LAYER_UI);
    for (const qv_ui_node *node = ui->root.first; node; node = node->next) {
        if (node->widget.group == group) {
            draw_tree(ui, node, queue, BASE_Z);
        }
    }
    if (ui->tooltip && group == 0) {
        draw_node(ui, ui->tooltip, queue, depth_of(ui, nullptr));
    }
    qv_queue_set_clip(queue, nullptr);
}
