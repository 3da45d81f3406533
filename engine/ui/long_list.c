#include "ui/long_list.h"

#include "base/rect.h"
#include "ui/tree.h"

#include <SDL_stdinc.h>

// In entries. Some out of sight are added in turn, so that a change in their size is noticed.
constexpr int LONG = 200;
constexpr int MARGIN = 24;
constexpr int TURN_LENGTH = 16;

typedef struct entry {
    const qv_ui_node *node; // in this tick: its own, or the blank that starts with it
    int width, height;
    bool known, shown, wanted;
} entry;

struct qv_long_list {
    uint64_t id;
    QV_ARRAY(entry) entries;
    size_t turn;
    const qv_ui_node *last_sibling; // before the entry that is being added
    bool used, has_blank, changed;  // in this tick
    qv_long_list *next;
};

static qv_long_list *find(const qv_ui *ui, uint64_t id) {
    qv_long_list *list = ui->long_lists;
    while (list && list->id != id) {
        list = list->next;
    }
    return list;
}

bool qv_long_list_is_steady(const qv_ui *ui, uint64_t id, size_t count) {
    const qv_long_list *list = count >= LONG ? find(ui, id) : nullptr;
    return list && list->entries.count == count && list->turn > 0;
}

qv_long_list *qv_long_list_open(qv_ui *ui, uint64_t id, size_t count) {
    if (count < LONG || ui->open->widget.kind == QV_WIDGET_STACK) {
        return nullptr;
    }
    qv_long_list *list = find(ui, id);
    if (!list && (list = SDL_calloc(1, sizeof *list))) {
        *list = (qv_long_list){id, .next = ui->long_lists};
        ui->long_lists = list;
    }
    if (!list || !QV_RESERVE(list->entries, count)) {
        ui->failed = true;
        return nullptr;
    }
    // Whichever entries have come or gone, the last ones have moved.
    for (size_t i = SDL_min(list->entries.count, count - MARGIN);
         count != list->entries.count && i < count; i++) {
        list->entries.items[i] = (entry){.wanted = true};
    }
    list->entries.count = count;
    list->used = true;
    list->has_blank = list->changed = false;
    return list;
}

// Adds a blank for the entries from `index` that are not wanted, and returns where they end.
static size_t skip(qv_ui *ui, qv_long_list *list, size_t index) {
    uint8_t kind = ui->open->widget.kind;
    int64_t width = 0;
    int64_t height = 0;
    int shown = 0;
    size_t end = index;
    for (; end < list->entries.count && !list->entries.items[end].wanted; end++) {
        entry *skipped = &list->entries.items[end];
        bool stacks = kind != QV_WIDGET_ROW && kind != QV_WIDGET_GRID;
        width = kind == QV_WIDGET_ROW ? width + skipped->width : SDL_max(width, skipped->width);
        height = stacks ? height + skipped->height : SDL_max(height, skipped->height);
        shown += skipped->shown;
        skipped->node = nullptr;
        list->has_blank = true;
    }
    if (shown > 0) {
        qv_ui_node *blank = (qv_ui_node *)qv_ui_add(ui, QV_WIDGET_STACK, nullptr);
        blank->widget.size =
            (qv_point){(float)SDL_min(width, QV_UI_ENDLESS), (float)SDL_min(height, QV_UI_ENDLESS)};
        blank->stands_for_more = shown - 1;
        ui->open->child_count += shown - 1;
        list->entries.items[index].node = blank;
    }
    return end;
}

size_t qv_long_list_next(qv_ui *ui, qv_long_list *list, size_t index) {
    if (!list) {
        return index;
    }
    if (index > 0) {
        const qv_ui_node *added = ui->open->last != list->last_sibling ? ui->open->last : nullptr;
        entry *last = &list->entries.items[index - 1];
        last->node = added && added->widget.visible ? added : nullptr;
        list->changed |= last->known && last->shown != (last->node != nullptr);
    }
    index = skip(ui, list, index);
    list->last_sibling = ui->open->last;
    return index;
}

bool qv_long_lists_are_stale(qv_ui *ui) {
    bool stale = false;
    for (qv_long_list *list = ui->long_lists; list; list = list->next) {
        for (size_t i = 0; list->has_blank && list->changed && i < list->entries.count; i++) {
            list->entries.items[i].wanted = stale = true;
        }
    }
    return stale;
}

// Wants the entry at `index`, and those beyond it until `margin` of them show.
static void want_beyond(qv_long_list *list, size_t index, int step, int margin) {
    for (; index < list->entries.count && margin > 0; index += (size_t)step) {
        list->entries.items[index].wanted = true;
        margin -= list->entries.items[index].shown;
    }
}

static bool is_in_sight(const qv_ui_node *node) {
    qv_rect seen = qv_rect_overlap(node->box, node->clip);
    return seen.width > 0 && seen.height > 0;
}

typedef struct findings {
    size_t first_seen, last_seen, focused;
    int margin;
} findings;

static void note_added(const qv_ui *ui, entry *added, size_t index, findings *found) {
    const qv_ui_node *node = added->node;

    *added = (entry){.known = true};
    if (!node) {
        return;
    }
    *added =
        (entry){nullptr, node->natural_width, node->natural_height, .known = true, .shown = true};
    const qv_widget *parent = &node->parent->widget;
    found->margin = MARGIN * (parent->kind == QV_WIDGET_GRID ? SDL_max(1, parent->columns) : 1);
    found->focused = qv_ui_node_with(node, ui->focus) ? index : found->focused;
    if (is_in_sight(node)) {
        found->first_seen = SDL_min(found->first_seen, index);
        found->last_seen = index;
    }
}

static bool review(const qv_ui *ui, qv_long_list *list) {
    size_t count = list->entries.count;
    findings found = {SIZE_MAX, 0, SIZE_MAX, MARGIN};
    bool again = false;
    for (size_t i = 0; i < count; i++) {
        entry *each = &list->entries.items[i];

        if (each->wanted) {
            note_added(ui, each, i, &found);
        } else {
            again |= each->node && is_in_sight(each->node);
        }
    }

    list->turn = list->turn + TURN_LENGTH < count ? list->turn + TURN_LENGTH : 0;
    for (size_t i = 0; i < count; i++) {
        list->entries.items[i].wanted = again || (i >= found.first_seen && i <= found.last_seen) ||
                                        i - list->turn < TURN_LENGTH;
    }
    const size_t anchors[] = {0, count - 1, found.first_seen, found.last_seen, found.focused};
    for (size_t i = 0; i < QV_COUNT(anchors); i++) {
        want_beyond(list, anchors[i], 1, found.margin);
        want_beyond(list, anchors[i], -1, found.margin);
    }
    return !again;
}

static void drop(qv_long_list **link) {
    qv_long_list *list = *link;
    *link = list->next;
    SDL_free(list->entries.items);
    SDL_free(list);
}

bool qv_long_lists_review(qv_ui *ui) {
    bool right = true;
    for (qv_long_list **link = &ui->long_lists; *link;) {
        if ((*link)->used) {
            right &= review(ui, *link);
            (*link)->used = false;
            link = &(*link)->next;
        } else {
            drop(link);
        }
    }
    return right;
}

void qv_long_lists_free(qv_ui *ui) {
    while (ui->long_lists) {
        drop(&ui->long_lists);
    }
}
