// Turns plans into this tick's widgets.
#include "script/lua/properties.h"
#include "script/text/text_module.h"
#include "script/text/written.h"
#include "script/ui/ui_state.h"
#include "ui/long_list.h"
#include "ui/tree.h"

#include <SDL_stdinc.h>
#include <lauxlib.h>
#include <string.h>

// Where a widget is being built.
typedef struct site {
    qv_game *game;
    qv_ui *ui;
    uint64_t id;
    int item; // on the stack, before the index; 0 for none
    const qv_widget_plan *modal;
    uint8_t group;
} site;

static void add_plan(site at, qv_widget_plan *plan);

[[noreturn]] static void fail(const site *at, qv_place place, const char *message) {
    qv_fault(&at->game->faults, place, "%s", message);
    qv_lua_fail(at->game->lua, &(qv_error){"a widget cannot be shown"});
}

static bool holds(const site *at, qv_code condition) {
    if (!condition) {
        return true;
    }
    qv_look_up(at->game->lua, condition, at->item);
    bool result = lua_toboolean(at->game->lua, -1);
    lua_pop(at->game->lua, 1);
    return result;
}

static const char *words_of(const site *at, const qv_node *node) {
    if (!node) {
        return nullptr;
    }
    const char *words = qv_translate(at->game, node->text);
    if (strpbrk(words, "{}[")) {
        words = qv_ui_keep(at->ui, qv_words_push(at->game->lua, node, (qv_brace_scope){at->item}));
        lua_pop(at->game->lua, 1);
    }
    return words;
}

static qv_value live_value(const site *at, const qv_node *node) {
    lua_State *lua = at->game->lua;
    double number;
    if (qv_node_is_number(node, &number)) {
        return (qv_value)QV_NUMBER(number);
    }
    if (node->kind != QV_NODE_LIST) {
        qv_braces_push_value(lua, node, (qv_brace_scope){at->item});
        return qv_lua_to_value(lua, -1);
    }
    qv_value *items = lua_newuserdatauv(lua, node->count * sizeof *items, 0);
    for (uint32_t i = 0; i < node->count; i++) {
        items[i] = live_value(at, &node->items[i]);
    }
    return (qv_value){.kind = QV_VALUE_LIST, .count = (int)node->count, .items = items};
}

// A value that strays in play, such as health below zero, is no reason to stop the game.
static qv_value made_to_fit(const qv_property *property, qv_value value) {
    if (property->type == QV_TYPE_FLAG && value.kind != QV_VALUE_FLAG) {
        return (qv_value)QV_FLAG(value.kind != QV_VALUE_NIL);
    }
    if (value.kind == QV_VALUE_NUMBER) {
        bool bounded = property->low != property->high;
        double low = bounded ? property->low : -1e30;
        value.number =
            value.number > low ? SDL_min(value.number, bounded ? property->high : 1e30) : low;
        value.number = property->type == QV_TYPE_INT ? SDL_floor(value.number) : value.number;
    }
    return value;
}

static void set_live(const site *at, const qv_live_key *live, qv_widget *widget) {
    lua_State *lua = at->game->lua;
    int top = lua_gettop(lua);
    qv_error error;
    if (!live->property) {
        qv_look_set(at->game, live->node,
                    qv_braces_fill(lua, live->node, (qv_brace_scope){at->item}), widget);
    } else if (!qv_property_set(live->property, widget,
                                made_to_fit(live->property, live_value(at, live->node)),
                                at->game->names, &error)) {
        fail(at, live->node->place, error.message);
    }
    lua_settop(lua, top);
}

static void show_choice(const site *at, const qv_widget_plan *plan, qv_widget *widget) {
    const char *chosen = qv_lua_as_words(at->game->lua);
    widget->min = 0;
    widget->max = (float)plan->options.count - 1;
    widget->value = -1;
    widget->note = qv_ui_keep(at->ui, chosen);
    QV_EACH(option, &plan->options) {
        if (strcmp(option->text, chosen) == 0) {
            widget->value = (float)(option - plan->options.items);
            widget->note = words_of(at, option);
        }
    }
}

static void show_bound(const site *at, const qv_widget_plan *plan, qv_widget *widget) {
    lua_State *lua = at->game->lua;
    qv_look_up(lua, plan->get, at->item);
    if (widget->kind == QV_WIDGET_TOGGLE) {
        widget->value = (float)lua_toboolean(lua, -1);
    } else if (widget->kind == QV_WIDGET_SLIDER) {
        widget->value = (float)lua_tonumber(lua, -1);
    } else if (widget->kind == QV_WIDGET_SELECT) {
        show_choice(at, plan, widget);
    } else {
        const char *typed = qv_lua_as_words(lua);
        widget->note = qv_ui_keep(at->ui, lua_pushlstring(lua, typed, qv_typed_length(typed)));
        lua_pop(lua, 1);
    }
    lua_pop(lua, 1);
}

// Keeps the item and index for the widget's rules.
static int keep_context(const site *at) {
    lua_State *lua = at->game->lua;
    qv_game_ui *data = qv_ui_data(at->game);
    if (!at->item) {
        return 0;
    }
    lua_rawgeti(lua, LUA_REGISTRYINDEX, data->contexts);
    data->context_count++;
    for (int i = 0; i < 2; i++) {
        lua_pushvalue(lua, at->item + i);
        lua_rawseti(lua, -2, 2 * (lua_Integer)data->context_count - 1 + i);
    }
    lua_pop(lua, 1);
    return data->context_count;
}

void qv_push_context(qv_game *game, int context) {
    lua_rawgeti(game->lua, LUA_REGISTRYINDEX, qv_ui_data(game)->contexts);
    lua_rawgeti(game->lua, -1, 2 * (lua_Integer)context - 1);
    lua_rawgeti(game->lua, -2, 2 * (lua_Integer)context);
    lua_remove(game->lua, -3);
}

static void add_shown(site at, qv_widget_plan *plan, int context, bool enabled) {
    qv_game_ui *data = qv_ui_data(at.game);
    qv_widget *widget = qv_ui_open(at.ui, QV_WIDGET_STACK);
    *widget = plan->widget;
    widget->id = at.id;
    widget->group = at.group;
    widget->user_number = context;
    widget->visible = true;
    widget->disabled = !enabled;
    widget->text = words_of(&at, plan->text);
    widget->note = words_of(&at, plan->note);
    widget->tooltip = words_of(&at, plan->tooltip);
    for (const qv_live_key *live = plan->live; live; live = live->next) {
        set_live(&at, live, widget);
    }
    if (plan->get) {
        show_bound(&at, plan, widget);
    }
    data->text_bytes += (widget->text ? strlen(widget->text) : 0) +
                        (widget->note ? strlen(widget->note) : 0) +
                        (widget->tooltip ? strlen(widget->tooltip) : 0);
    if (data->text_bytes > QV_MOST_WIDGET_BYTES) {
        fail(&at, plan->place, "the widgets' words are past the limit of 4 MB");
    }
    at.modal = widget->modal ? plan : at.modal;
    for (qv_widget_plan *child = plan->children; child; child = child->next) {
        add_plan(at, child);
    }
    qv_ui_close(at.ui);
}

static void add_once(site at, qv_widget_plan *plan) {
    qv_game_ui *data = qv_ui_data(at.game);
    if (++data->widget_count > QV_MOST_WIDGETS) {
        fail(&at, plan->place, "there are more widgets than the limit of 100,000");
    }
    bool shown = qv_widget_is_switched_on(plan);
    if ((!shown && !plan->key) || !holds(&at, plan->condition)) {
        return;
    }
    bool enabled = holds(&at, plan->enabled);
    int context = plan->action || plan->cancel || plan->set ? keep_context(&at) : 0;
    if (plan->key && enabled && (shown || !plan->action) &&
        !QV_PUSH(data->keyed, (qv_keyed_widget){plan, at.modal, context})) {
        qv_lua_no_memory(at.game->lua);
    }
    if (shown) {
        add_shown(at, plan, context, enabled);
    }
}

// Pushes the keys of the table on top of the stack, or nil if they are 1, 2, 3 and so on.
static lua_Integer push_keys(const site *at, qv_widget_plan *plan) {
    lua_State *lua = at->game->lua;
    lua_Integer count = (lua_Integer)lua_rawlen(lua, -1);
    if (plan->over_list && qv_long_list_is_steady(at->ui, at->id, (size_t)count)) {
        lua_pushnil(lua);
        return count;
    }
    count = qv_lua_push_keys(lua, -1);
    lua_rawgeti(lua, -1, count);
    plan->over_list = lua_isinteger(lua, -1) && lua_tointeger(lua, -1) == count;
    lua_pop(lua, 1);
    return count;
}

// Leaves what is repeated over on the stack, and above that its keys or nil.
static lua_Integer push_items(const site *at, qv_widget_plan *plan) {
    lua_State *lua = at->game->lua;
    qv_look_up(lua, plan->each, at->item);
    if (lua_istable(lua, -1)) {
        qv_lua_thaw(lua, -1);
        return push_keys(at, plan);
    }
    if (lua_type(lua, -1) != LUA_TNUMBER && lua_toboolean(lua, -1)) {
        fail(at, plan->place, "`each` must be a list, a table or a number");
    }
    double count = lua_tonumber(lua, -1);
    lua_pushnil(lua);
    return count >= 1 ? (lua_Integer)SDL_min(count, QV_MOST_WIDGETS + 1) : 0;
}

// Pushes an item and its index.
static void push_item(lua_State *lua, int source, lua_Integer position) {
    if (lua_isnil(lua, source + 1)) {
        lua_pushinteger(lua, position);
    } else {
        lua_rawgeti(lua, source + 1, position);
    }
    lua_pushvalue(lua, -1);
    if (lua_istable(lua, source)) {
        lua_rawget(lua, source);
    }
    lua_insert(lua, -2);
}

static void add_plan(site at, qv_widget_plan *plan) {
    lua_State *lua = at.game->lua;
    luaL_checkstack(lua, LUA_MINSTACK, "widgets");
    uint64_t id = at.id = qv_ui_mix_id(at.id, plan->serial);
    if (!plan->each) {
        add_once(at, plan);
        return;
    }
    int source = lua_gettop(lua) + 1;
    lua_Integer count = push_items(&at, plan);
    at.item = source + 2;
    bool in_full = plan->always_needed || plan->widget.grow;
    qv_long_list *list = in_full ? nullptr : qv_long_list_open(at.ui, id, (size_t)count);
    for (size_t i = 0; (i = qv_long_list_next(at.ui, list, i)) < (size_t)count; i++) {
        push_item(lua, source, (lua_Integer)i + 1);
        at.id = qv_ui_mix_id(id, i + 1);
        add_once(at, plan);
        lua_pop(lua, 2);
    }
    lua_pop(lua, 2);
}

static void add_list(qv_game *game, qv_ui *ui, qv_widget_plan *first, uint8_t group) {
    for (qv_widget_plan *plan = first; plan; plan = plan->next) {
        add_plan((site){game, ui, .group = group}, plan);
    }
}

void qv_widgets_add(qv_game *game, qv_widget_plan *first) {
    add_list(game, qv_top_ui(game), first, QV_UI_SHARED_GROUP);
}

static void add_created(qv_game *game, qv_ui *ui, const qv_scene_plan *scene) {
    const qv_game_ui *data = qv_ui_data(game);
    for (size_t i = 0; i < data->created.count; i++) {
        const qv_created_widget *created = &data->created.items[i];
        if (created->scene == scene) {
            lua_rawgeti(game->lua, LUA_REGISTRYINDEX, created->item);
            lua_pushinteger(game->lua, created->number);
            add_plan((site){game, ui, (uint64_t)created->number, lua_gettop(game->lua) - 1,
                            .group = QV_UI_SCENE_GROUP},
                     created->plan);
            lua_pop(game->lua, 2);
        }
    }
}

static void add_over_every_scene(qv_game *game) {
    qv_widgets_add(game, qv_ui_data(game)->shared);
    const qv_speech *speech = qv_current_speech(game);
    if (speech) {
        qv_dialogue_add(qv_top_ui(game), &speech->dialogue);
    }
    qv_pause_add(game);
}

static void add_all(qv_game *game, const qv_stage *stage) {
    qv_game_ui *data = qv_ui_data(game);
    qv_ui *ui = qv_stage_data(stage, &qv_ui_module);
    const qv_scene_plan *scene = qv_stage_plan(stage);
    data->keyed.count = data->text_bytes = 0;
    data->context_count = data->widget_count = 0;
    qv_rule_begin(game); // one budget for all the braces
    qv_ui_begin(ui);
    add_list(game, ui, qv_plan_data(scene, &qv_ui_module), QV_UI_SCENE_GROUP);
    add_created(game, ui, scene);
    if (stage == qv_game_stage(game)) {
        add_over_every_scene(game);
    }
    qv_rule_end(game);
}

// False if it must be done again.
static bool build(qv_game *game, const qv_stage *stage) {
    qv_ui *ui = qv_stage_data(stage, &qv_ui_module);
    add_all(game, stage);
    if (qv_long_lists_are_stale(ui)) {
        add_all(game, stage);
    }
    if (!qv_ui_end(ui, nullptr)) {
        qv_lua_no_memory(game->lua);
    }
    return qv_long_lists_review(ui);
}

void qv_widgets_build(qv_game *game, const qv_stage *stage) {
    if (!build(game, stage)) {
        build(game, stage);
    }
}
