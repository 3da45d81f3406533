// A widget as the game file describes it.
#pragma once
#include "script/game.h"
#include "script/lua/tasks.h"

#include <quarterview/ui/ui.h>

// Whether the widgets of one name are showing.
typedef struct qv_widget_switch {
    const char *name;
    bool shown, changed;
    bool pops_up; // a modal that starts hidden
    struct qv_widget_switch *next;
} qv_widget_switch;

// A key whose value has braces, and is worked out in each tick.
typedef struct qv_live_key {
    const qv_node *node;
    const qv_property *property; // nullptr for a look
    const struct qv_live_key *next;
} qv_live_key;

typedef struct qv_widget_plan {
    qv_widget widget; // all that never changes
    uint64_t serial;
    qv_place place;
    const qv_node *text, *note, *tooltip;
    const qv_live_key *live;
    qv_widget_switch *named;
    const char *key; // an action or a button
    qv_code condition, enabled, each, get, set, action, cancel;
    qv_node options;
    bool lasts;         // its rules go on when the scene ends
    bool always_needed; // even out of sight: it or one inside it has a name or key, or is modal
    bool over_list;     // `each` last gave a plain list
    qv_task running;
    struct qv_widget_plan *children, *next;
} qv_widget_plan;

static inline bool qv_widget_is_switched_on(const qv_widget_plan *plan) {
    return plan->named && plan->named->changed ? plan->named->shown : plan->widget.visible;
}

// The first of a list of widgets. The node may be nullptr.
qv_widget_plan *qv_widgets_load(qv_game *game, const qv_node *list, bool lasts);
qv_widget_plan *qv_widget_load(qv_game *game, const qv_node *node, bool lasts);

// `text` stands in for the entry's own.
void qv_look_set(qv_game *game, const qv_node *entry, const char *text, qv_widget *widget);
void qv_panel_set(qv_game *game, const qv_node *entry, const char *text, qv_panel *panel);
