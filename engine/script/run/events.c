#include "script/run/events.h"

#include "script/lua/actor_proxy.h"

#include <lauxlib.h>
#include <string.h>

constexpr int MOST_DUE = 2 * QV_WORLD_MAX_OBJECTS;

static bool holds_now(const qv_actor *actor, const qv_rule *rule) {
    return rule->state == 0 || rule->state == actor->state;
}

static void start_rule(qv_game *game, qv_actor *actor, size_t index) {
    qv_rule *rule = &actor->prefab->rules[index];
    if (game->faults.count > 0 || qv_task_alive(game, actor->memory[index].task)) {
        return;
    }
    lua_State *lua = game->lua;
    lua_rawgeti(lua, LUA_REGISTRYINDEX, rule->code);
    qv_lua_push_actor(lua, actor);
    lua_pushvalue(lua, -3);
    actor->memory[index].task = qv_task_start_rule(lua, 2, actor, rule);
}

static bool is_bound(const qv_game *game, const qv_rule *rule) {
    bool (*test)(const qv_input *, qv_button) =
        rule->event == QV_ON_RELEASE ? qv_input_released : qv_input_pressed;
    return rule->action >= 0 ? qv_action_is(&game->actions.items[rule->action], &game->input, test)
                             : test(&game->input, rule->button);
}

static bool concerns(const qv_game *game, const qv_rule *rule, const char *name,
                     const qv_object *about) {
    if (rule->event == QV_ON_PRESS || rule->event == QV_ON_RELEASE || rule->event == QV_ON_CLICK) {
        return is_bound(game, rule);
    }
    if (rule->event == QV_ON_ENTER || rule->event == QV_ON_EXIT) {
        return rule->state == 0;
    }
    return !rule->argument || (name && strcmp(rule->argument, name) == 0) ||
           (about && qv_object_matches(about, rule->argument));
}

void qv_fire(qv_game *game, qv_actor *actor, qv_on event, const char *name,
             const qv_object *about) {
    if (!actor || !qv_prefab_hears(actor->prefab, event)) {
        return;
    }
    // A rule that changes the state does not hand the same event to the new one.
    unsigned changes = actor->state_changes;
    for (size_t i = 0; i < actor->prefab->rule_count; i++) {
        const qv_rule *rule = &actor->prefab->rules[i];
        if (rule->event == event && (!actor->ended || event == QV_ON_DESTROY) &&
            holds_now(actor, rule) && (!rule->state || changes == actor->state_changes) &&
            concerns(game, rule, name, about)) {
            start_rule(game, actor, i);
        }
    }
}

// The game, the top scene and then its listeners. Those made on the way wait for the next time.
static size_t count_listeners(const qv_game *game, uint32_t events) {
    const qv_stage *stage = game->play.top;
    return 2 + (stage->events & events ? stage->listeners.count : 0);
}

static qv_actor *listener(const qv_game *game, size_t index) {
    const qv_stage *stage = game->play.top;
    return index == 0   ? game->play.self
           : index == 1 ? stage->self
                        : stage->listeners.items[index - 2];
}

void qv_fire_all(qv_game *game, qv_on event, const char *name) {
    for (size_t i = 0, count = count_listeners(game, 1U << event); i < count; i++) {
        qv_fire(game, listener(game, i), event, name, nullptr);
    }
}

static void fire_in_state(qv_game *game, qv_actor *actor, qv_on event, int state) {
    for (size_t i = 0; state && i < actor->prefab->rule_count; i++) {
        const qv_rule *rule = &actor->prefab->rules[i];
        if (rule->event == event && rule->state == state && !actor->ended &&
            (event != QV_ON_LIVE || state == actor->state)) {
            start_rule(game, actor, i);
        }
    }
}

static void start_actor(qv_game *game, qv_actor *actor) {
    qv_fire(game, actor, QV_ON_START, nullptr, nullptr);
    // One whose `start` failed starts again when the file is mended.
    actor->started = game->faults.count == 0;
    unsigned changes = actor->state_changes;
    fire_in_state(game, actor, QV_ON_ENTER, actor->state);
    for (size_t i = 0; i < actor->prefab->rule_count && !actor->ended; i++) {
        const qv_rule *rule = &actor->prefab->rules[i];
        if (rule->event == QV_ON_LIVE && holds_now(actor, rule) &&
            (!rule->state || changes == actor->state_changes)) {
            start_rule(game, actor, i);
        }
    }
}

bool qv_make_due(qv_game *game, qv_due_event due) {
    qv_actor *actor = due.actor;
    uint32_t followers = due.event == QV_ON_START   ? 1U << QV_ON_ENTER | 1U << QV_ON_LIVE
                         : due.event == QV_ON_ENTER ? 1U << QV_ON_LIVE
                         : due.event == QV_ON_LIVE  ? 1U << QV_ON_ENTER | 1U << QV_ON_EVERY
                                                    : 0;
    bool heard = !actor || due.value_ref || (actor->prefab->events & (1U << due.event | followers));
    if (actor && (!heard || (actor->stage && actor->stage->left))) {
        actor->started |= due.event == QV_ON_START;
        return true;
    }
    if (!QV_PUSH(game->play.due, due)) {
        return false;
    }
    if (actor) {
        actor->holds++;
    }
    return true;
}

static void start_again(qv_game *game, qv_actor *actor) {
    unsigned changes = actor->state_changes;
    for (size_t i = 0; i < actor->prefab->rule_count; i++) {
        bool cut_short = actor->memory[i].cut_short;
        actor->memory[i].cut_short = false;
        if (cut_short && !actor->ended &&
            (!actor->prefab->rules[i].state || changes == actor->state_changes)) {
            start_rule(game, actor, i);
        }
    }
}

static void run_one(qv_game *game, qv_due_event due) {
    if (!due.actor) {
        qv_tasks_signal(game, due.name);
        qv_fire_all(game, due.event, due.name);
    } else if (due.event == QV_ON_START) {
        start_actor(game, due.actor);
    } else if (due.state) {
        fire_in_state(game, due.actor, due.event, due.state);
        fire_in_state(game, due.actor, QV_ON_LIVE, due.event == QV_ON_ENTER ? due.state : 0);
    } else {
        if (due.event == QV_ON_LIVE) {
            start_again(game, due.actor);
        }
        qv_fire(game, due.actor, due.event, due.name, nullptr);
    }
}

static void drop(qv_game *game, qv_due_event *due) {
    qv_lua_release(game->lua, &due->value_ref);
    qv_actor_release(due->actor);
    *due = (qv_due_event){};
}

void qv_drop_due(qv_game *game) {
    for (size_t i = 0; i < game->play.due.count; i++) {
        drop(game, &game->play.due.items[i]);
    }
    game->play.due.count = 0;
}

static void fault_endless(qv_game *game, const qv_due_event *due) {
    const qv_node *node = due->actor ? due->actor->prefab->node : nullptr;
    qv_fault(&game->faults, node ? node->place : (qv_place){},
             "rules started one another past the limit of two million times in one tick, last by "
             "`%s%s%s`",
             qv_event_names[due->event].name, due->name ? " " : "", due->name ? due->name : "");
}

void qv_run_due(qv_game *game) {
    qv_play *play = &game->play;
    size_t kept = 0;
    for (size_t i = 0; i < play->due.count && game->faults.count == 0; i++) {
        qv_due_event due = play->due.items[i];
        const qv_stage *stage = due.actor ? due.actor->stage : nullptr;
        if (i >= MOST_DUE) {
            fault_endless(game, &due);
        } else if (stage && !due.actor->ended && !stage->left && stage != play->top) {
            play->due.items[i] = (qv_due_event){}; // its scene is covered
            play->due.items[kept++] = due;
        } else {
            qv_lua_push_reference(game->lua, due.value_ref);
            if (!stage || stage == play->top) {
                run_one(game, due);
            }
            lua_pop(game->lua, 1);
            drop(game, &play->due.items[i]);
        }
    }
    play->due.count = game->faults.count ? play->due.count : kept;
}

static bool any_bit(const uint32_t *words) {
    uint32_t all = 0;
    for (int i = 0; i < QV_BUTTON_WORDS; i++) {
        all |= words[i];
    }
    return all != 0;
}

void qv_run_input_rules(qv_game *game) {
    lua_pushnil(game->lua);
    if (any_bit(game->input.pressed)) {
        qv_fire_all(game, QV_ON_PRESS, nullptr);
    }
    if (any_bit(game->input.released)) {
        qv_fire_all(game, QV_ON_RELEASE, nullptr);
    }
    lua_pushinteger(game->lua, game->input.wheel_y);
    if (game->input.wheel_y != 0) {
        qv_fire_all(game, QV_ON_WHEEL, nullptr);
    }
    lua_pop(game->lua, 2);
}

// For rules that cannot wait, which need no coroutine. The message handler is at `handler`.
static bool call_rule(qv_game *game, qv_code code, qv_actor *actor, int handler) {
    lua_State *lua = game->lua;
    lua_rawgeti(lua, LUA_REGISTRYINDEX, code);
    qv_lua_push_actor(lua, actor);
    qv_rule_begin(game);
    int status = lua_pcall(lua, 1, 1, handler);
    qv_rule_end(game);
    if (status == LUA_ERRMEM || status == LUA_ERRERR) {
        qv_lua_report(lua, status);
    }
    bool result = status == LUA_OK && lua_toboolean(lua, -1);
    lua_pop(lua, 1);
    return result;
}

static void run_rule(qv_game *game, qv_actor *actor, size_t index, int handler) {
    const qv_rule *rule = &actor->prefab->rules[index];
    if (rule->event == QV_ON_EVERY) {
        int age = rule->state ? actor->state_age : actor->age;
        if (age > 0 && age % rule->period == 0) {
            start_rule(game, actor, index);
        }
    } else if (rule->event == QV_ON_WHEN) {
        bool was_true = actor->memory[index].was_true;
        actor->memory[index].was_true = call_rule(game, rule->condition, actor, handler);
        if (actor->memory[index].was_true && !was_true) {
            start_rule(game, actor, index);
        }
    } else {
        call_rule(game, rule->code, actor, handler);
        if (rule->event == QV_ON_DRAW) {
            qv_begin_overlay(game->play.queue);
        }
    }
}

static void run_rules(qv_game *game, qv_actor *actor, uint32_t events, int handler) {
    const qv_prefab *prefab = actor->prefab;
    if (!(prefab->events & events)) {
        return;
    }
    if (prefab->events & events & 1U << QV_ON_EVERY) {
        actor->age += actor->age < INT32_MAX;
        actor->state_age += actor->state_age < INT32_MAX;
    }
    unsigned changes = actor->state_changes;
    for (size_t i = 0; i < prefab->rule_count && !actor->ended && !game->faults.count; i++) {
        const qv_rule *rule = &prefab->rules[i];
        if (events >> rule->event & 1 && holds_now(actor, rule) &&
            (!rule->state || changes == actor->state_changes)) {
            run_rule(game, actor, i, handler);
        }
    }
}

// Pushes the handler, and nil for `other`.
static int prepare(lua_State *lua) {
    lua_pushcfunction(lua, qv_lua_report_handler);
    lua_pushnil(lua);
    return lua_gettop(lua) - 1;
}

static void run_for_all(qv_game *game, uint32_t events) {
    int handler = prepare(game->lua);
    for (size_t i = 0, count = count_listeners(game, events); i < count; i++) {
        run_rules(game, listener(game, i), events, handler);
    }
    lua_pop(game->lua, 2);
}

void qv_run_tick_rules(qv_game *game) {
    run_for_all(game, 1U << QV_ON_EVERY | 1U << QV_ON_TICK);
}

void qv_run_when_rules(qv_game *game) {
    run_for_all(game, 1U << QV_ON_WHEN);
}

// The game has moved on, so that such a rule fails is no fault of the maker's.
static int report_only_limits(lua_State *lua) {
    return qv_game_of(lua)->runtime.exhausted ? qv_lua_report_handler(lua) : 1;
}

void qv_run_fading_rules(qv_stage *stage) {
    const uint32_t events = 1U << QV_ON_TICK;
    qv_game *game = stage->game;
    qv_input input = game->input;
    game->input = (qv_input){.mouse_x = input.mouse_x, .mouse_y = input.mouse_y};
    qv_stage_act(stage);
    qv_guard outer = qv_guard_begin(game, false);
    game->runtime.guard.fading = stage;
    lua_pushcfunction(game->lua, report_only_limits);
    int handler = lua_gettop(game->lua);
    run_rules(game, stage->self, events, handler);
    for (size_t i = 0, count = stage->listeners.count; i < count; i++) {
        run_rules(game, stage->listeners.items[i], events, handler);
    }
    lua_pop(game->lua, 1);
    qv_guard_end(game, outer);
    qv_stage_act(game->play.top);
    game->input = input;
}

void qv_run_draw_rules(qv_game *game, qv_stage *stage) {
    const uint32_t events = 1U << QV_ON_DRAW;
    int handler = prepare(game->lua);
    run_rules(game, stage ? stage->self : game->play.self, events, handler);
    for (size_t i = 0; stage && stage->events & events && i < stage->listeners.count; i++) {
        const qv_object *object = stage->listeners.items[i]->record;
        if (object->visible) {
            run_rules(game, stage->listeners.items[i], events, handler);
        }
    }
    lua_pop(game->lua, 2);
}
