#include "base/records.h"
#include "script/load/load.h"
#include "script/text/text_module.h"
#include "script/ui/ui_state.h"

#include <SDL_stdinc.h>
#include <string.h>

// The kinds come first, in the order of qv_widget_kind.
const qv_key qv_widget_keys[] = {
    {"text", "string|number", "A label."},
    {"image", "string", "A picture: a file, or a name from `images`."},
    {"bar", "string|number", "A gauge of this value, from `min` to `max`."},
    {"button", "string|number", "A menu entry with these words."},
    {"toggle", "string", "A switch for the variable in `bind`."},
    {"slider", "string", "Sets `bind` from `min` to `max`."},
    {"select", "string", "Sets `bind` to one of `options`."},
    {"field", "string", "A line to type in, kept in `bind`."},
    {"row", "array", "Widgets side by side."},
    {"column", "array", "Widgets one under another."},
    {"grid", "array", "Widgets in equal cells."},
    {"stack", "array", "Widgets each at its own anchor."},
    {"menu", "array", "A column on a panel, which takes the focus."},
    {"panel", "boolean|string", "What is behind it: true, a colour, or an image in nine slices."},
    {"icon", "string", "A picture before its words."},
    {"font", "string", "A name from `fonts`."},
    {"note", "string|number", "Words at its right."},
    {"tooltip", "string", "Words shown while it has the focus or the pointer."},
    {"key", "string", "An action that presses it, or shows and hides it if it has no `do`."},
    {"if", "lua", "It shows only while this holds."},
    {"enabled", "lua", "It can be pressed only while this holds."},
    {"each", "lua", "A list, table or number to repeat it over, as `item` and `index`."},
    {"bind", "lua", "The variable that it edits."},
    {"options", "array", "What a `select` chooses among."},
    {"do", "lua", "Runs when it is pressed or changed."},
    {"cancel", "lua", "Runs for Esc or B inside it."},
    {}};

static const char rule_parameters[] = "item, index";

// A look is a key that names a file, a font or a panel: `image`, `icon`, `font` or `panel`.
static bool is_look(const qv_node *entry) {
    return qv_node_is(entry, "image") || qv_node_is(entry, "icon") || qv_node_is(entry, "font") ||
           qv_node_is(entry, "panel");
}

static const qv_sheet *sheet_named(qv_game *game, const qv_node *entry, const char *text) {
    qv_node name = qv_node_at(entry->place, text);
    return *text ? qv_load_sheet(game, &name) : nullptr;
}

void qv_panel_set(qv_game *game, const qv_node *entry, const char *text, qv_panel *panel) {
    bool none = !*text || SDL_strcasecmp(text, "false") == 0;
    panel->use = none ? QV_PANEL_NONE : QV_PANEL_SHOWN;
    if (none || SDL_strcasecmp(text, "true") == 0) {
        return;
    }
    if (qv_color_parse(text, &panel->color)) {
        panel->use = panel->color.a ? QV_PANEL_SHOWN : QV_PANEL_NONE;
    } else if (*text == '#') {
        qv_fault(&game->faults, entry->place, "\"%s\" is not a colour", text);
    } else {
        panel->sheet = sheet_named(game, entry, text);
    }
}

void qv_look_set(qv_game *game, const qv_node *entry, const char *text, qv_widget *widget) {
    qv_error error;
    if (qv_node_is(entry, "panel")) {
        qv_panel_set(game, entry, text, &widget->panel);
    } else if (!qv_node_is(entry, "font")) {
        widget->sheet = sheet_named(game, entry, text);
    } else if (!(widget->font = qv_font_named(game, text, &error))) {
        qv_fault(&game->faults, entry->place, "%s", error.message);
    }
}

static void add_live(qv_game *game, qv_widget_plan *plan, const qv_node *node,
                     const qv_property *property) {
    qv_braces_compile(game, node, false);
    qv_live_key *live = QV_GAME_NEW(game, qv_live_key, 1);
    *live = (qv_live_key){node, property, plan->live};
    plan->live = live;
}

static void read_setting(qv_game *game, qv_widget_plan *plan, const qv_node *entry) {
    static const qv_property bar = QV_ROW_AS("bar", qv_widget, value, NUMBER, "");
    const qv_property *property =
        qv_node_is(entry, "bar") ? &bar : qv_file_property(&qv_widget_table, entry->key->text);
    if (!property && !is_look(entry)) {
        if (!qv_keys_have(qv_widget_keys, entry->key->text)) {
            qv_guess guess = {.word = entry->key->text};
            qv_keys_offer(qv_widget_keys, &guess);
            qv_table_offer(&qv_widget_table, &guess);
            qv_fault_unknown_key(&game->faults, entry, "a widget", &guess);
        }
    } else if (entry->kind == QV_NODE_MAP) {
        qv_fault(&game->faults, entry->place, "a value that starts with { needs quotes round it");
    } else if (qv_has_braces(entry)) {
        add_live(game, plan, entry, property);
    } else if (property) {
        qv_node_set(game, entry, property, &plan->widget);
    } else if (qv_node_name(entry, &game->faults)) {
        qv_look_set(game, entry, entry->text, &plan->widget);
    }
}

// The entry that gives the kind; nullptr for a bare panel.
static const qv_node *read_kind(qv_game *game, const qv_node *node, qv_widget *widget) {
    const qv_node *found = nullptr;
    widget->kind = QV_WIDGET_STACK;
    for (int kind = 0; kind < QV_WIDGET_KIND_COUNT; kind++) {
        const qv_node *entry = qv_node_get(node, qv_widget_keys[kind].name);
        if (entry && found) {
            qv_fault(&game->faults, entry->key->place, "a widget cannot be both `%s` and `%s`",
                     found->key->text, entry->key->text);
            qv_fault_hint(&game->faults, "put two widgets in a `row`, or give words an `icon`");
        } else if (entry) {
            found = entry;
            widget->kind = (uint8_t)kind;
        }
    }
    return found;
}

static const qv_node *read_words(qv_game *game, const qv_widget_plan *plan, const qv_node *node) {
    return node ? qv_words_load(game, node, plan->widget.font) : nullptr;
}

static qv_code read_code(qv_game *game, const qv_node *node, const char *key,
                         qv_code (*compile)(qv_game *, const qv_node *, const char *)) {
    const qv_node *entry = qv_node_get(node, key);
    return entry ? compile(game, entry, rule_parameters) : 0;
}

static void read_binding(qv_game *game, qv_widget_plan *plan, const qv_node *node) {
    const qv_node *bind = qv_node_get(node, "bind");
    const qv_node *options = qv_node_get(node, "options");
    uint8_t kind = plan->widget.kind;
    if ((bind != nullptr) != (kind >= QV_WIDGET_TOGGLE && kind <= QV_WIDGET_FIELD)) {
        qv_fault(&game->faults, node->place, "%s",
                 bind ? "only a toggle, slider, select or field takes `bind`"
                      : "this needs `bind`, the variable that it edits");
        qv_fault_hint(&game->faults, "as in bind: \"game.name\"");
    }
    if ((options && options->kind == QV_NODE_LIST && options->count) !=
        (kind == QV_WIDGET_SELECT)) {
        qv_fault(&game->faults, node->place, "%s",
                 kind == QV_WIDGET_SELECT ? "a select needs a list of `options`"
                                          : "only a select takes `options`");
    } else if (kind == QV_WIDGET_SELECT && options) {
        plan->options = *options;
        QV_EACH(option, options) {
            read_words(game, plan, option);
        }
    }
    plan->get = read_code(game, node, "bind", qv_compile_expression);
    if (bind && plan->get) {
        qv_node assignment = qv_node_at(bind->place, qv_game_print(game, "%s = ...", bind->text));
        plan->set = qv_compile_rule(game, &assignment, "item, index, ...");
    }
}

static void read_name(qv_game *game, qv_widget_plan *plan, const qv_node *node) {
    qv_game_ui *ui = qv_ui_data(game);
    const qv_node *key = qv_node_get(node, "key");
    qv_action action;
    plan->key = key ? qv_node_name(key, &game->faults) : nullptr;
    if (key && plan->key && !qv_action_named(game, plan->key, &action)) {
        qv_fault_unknown_action(&game->faults, key->place, game, plan->key);
    }
    qv_widget *widget = &plan->widget;
    const char *name = widget->name;
    if (!name && plan->key && !plan->action) {
        name = qv_game_print(game, "key %s", plan->key);
    }
    plan->named = name ? qv_name_find(&ui->switches, name) : nullptr;
    if (name && !plan->named) {
        plan->named = QV_GAME_NEW(game, qv_widget_switch, 1);
        *plan->named = (qv_widget_switch){name, widget->visible, .next = ui->last_switch};
        ui->last_switch = plan->named;
        qv_game_name(game, &ui->switches, name, plan->named);
    }
    bool pops_up = plan->named && widget->modal && !widget->visible;
    if (pops_up) {
        plan->named->pops_up = true;
    }
    widget->cancels = plan->cancel || pops_up;
}

static void check_animation(qv_game *game, const qv_widget *widget, const qv_node *node) {
    if (widget->sheet && widget->animation &&
        qv_sheet_find_animation(widget->sheet, widget->animation) < 0) {
        qv_fault(&game->faults, qv_node_get(node, "animation")->place,
                 "this image has no animation \"%s\"", widget->animation);
    }
}

qv_widget_plan *qv_widget_load(qv_game *game, const qv_node *node, bool lasts) {
    qv_widget_plan *plan = QV_GAME_NEW(game, qv_widget_plan, 1);
    *plan = (qv_widget_plan){
        .serial = ++qv_ui_data(game)->last_serial, .place = node->place, .lasts = lasts};
    qv_table_reset(&qv_widget_table, &plan->widget, 1);
    if (node->kind != QV_NODE_MAP) {
        qv_node_mismatch(node, "a widget, such as {text: \"Hello\"}", &game->faults);
        return plan;
    }
    int faults_before = game->faults.count;
    const qv_node *content = read_kind(game, node, &plan->widget);
    QV_EACH(entry, node) {
        read_setting(game, plan, entry);
    }
    if (!content && !qv_node_get(node, "panel") && game->faults.count == faults_before) {
        qv_fault(&game->faults, node->place,
                 "a widget needs a kind, such as `text`, `image` or `row`");
    }
    if (plan->widget.kind >= QV_WIDGET_ROW) {
        plan->children = qv_widgets_load(game, content, lasts);
    } else if (plan->widget.kind != QV_WIDGET_IMAGE && plan->widget.kind != QV_WIDGET_BAR) {
        plan->text = read_words(game, plan, content);
    }
    plan->note = read_words(game, plan, qv_node_get(node, "note"));
    plan->tooltip = read_words(game, plan, qv_node_get(node, "tooltip"));
    plan->condition = read_code(game, node, "if", qv_compile_expression);
    plan->enabled = read_code(game, node, "enabled", qv_compile_expression);
    plan->each = read_code(game, node, "each", qv_compile_expression);
    plan->action = read_code(game, node, "do", qv_compile_rule);
    plan->cancel = read_code(game, node, "cancel", qv_compile_rule);
    plan->widget.pressable = plan->action != 0;
    plan->widget.user = plan;
    read_binding(game, plan, node);
    read_name(game, plan, node);
    check_animation(game, &plan->widget, node);
    plan->always_needed = plan->named || plan->key || qv_node_get(node, "modal");
    for (const qv_widget_plan *child = plan->children; child; child = child->next) {
        plan->always_needed |= child->always_needed;
    }
    return plan;
}

qv_widget_plan *qv_widgets_load(qv_game *game, const qv_node *list, bool lasts) {
    qv_widget_plan *first = nullptr;
    qv_widget_plan **link = &first;
    list = qv_node_expect_list(list, &game->faults) ? list : nullptr;
    QV_EACH(node, list) {
        *link = qv_widget_load(game, node, lasts);
        link = &(*link)->next;
    }
    return first;
}
