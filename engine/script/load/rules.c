// `on`, `when` and `states`, flattened with what is inherited into one list of rules.
#include "script/load/load.h"

#include <SDL_stdinc.h>
#include <math.h>
#include <string.h>

const qv_event_name qv_event_names[] = {
    {"start", nullptr, false, false, "It has just been made. Not again after a load."},
    {"live", nullptr, false, false,
     "After `start`, and again after each load or reload: the place for an endless loop."},
    {"enter", nullptr, false, false,
     "In a state: the state begins. Elsewhere: the scene comes to the top; `other` is the value "
     "given to `go`, `push` or `pop`."},
    {"exit", nullptr, false, false,
     "In a state: the state ends. Elsewhere: the scene is being left."},
    {"destroy", nullptr, false, true, "It was destroyed. Its properties can still be read."},
    {"tick", nullptr, false, false, "60 times a second. It cannot wait."},
    {"every", "SECONDS", true, false, "Each time that so long has passed."},
    {"draw", nullptr, false, false,
     "Each frame, to call `draw.*`. It cannot wait or change the game."},
    {"press", "ACTION", true, false, "An action or button goes down."},
    {"release", "ACTION", true, false, "It comes up."},
    {"wheel", nullptr, false, false,
     "The mouse wheel turns; `other` is the notches, away from the player."},
    {"signal", "NAME", true, false, "`signal(NAME, value)` was called; `other` is the value."},
    {"click", "BUTTON", false, false,
     "It is clicked; by default with `mouse_left`. A scene gets every click, with the object under "
     "it or nil as `other`."},
    {"hover", nullptr, false, true, "The pointer comes onto it."},
    {"unhover", nullptr, false, true, "The pointer leaves it."},
    {"drag", nullptr, false, true,
     "The pointer moves, held down since a click on it; `other` is where it would be if carried."},
    {"drop", nullptr, false, true, "That drag ends; `other` is the object beneath, or nil."},
    {"touch", "MATCH", false, true,
     "It begins to touch `other`, which has that name, prefab or tag."},
    {"leave", "MATCH", false, true, "It stops touching `other`."},
    {"hit", nullptr, false, true, "It runs into the map or the scene's bounds."},
    {"jump", nullptr, false, true, "Its walker or platformer jumps."},
    {"land", nullptr, false, true, "It comes down on the ground."},
    {"fall", nullptr, false, true, "It falls out of the world."},
    {"arrive", nullptr, false, true, "Its navigator reaches the goal, or its patrol a point."},
    {"finish", "ANIMATION", false, true, "An animation plays to its end."},
    {"timer", "NAME", false, true, "One of its timers runs out."},
    {"tweened", "PROPERTY", false, true, "One of its tweens ends."},
    {"spawn", nullptr, false, true, "Its spawner or gun makes `other`."}};

const qv_key qv_rule_keys[] = {
    {"on", "object", "Rules, each under its event."},
    {"when", "array|object", "Rules that run once each time that a condition becomes true."},
    {"states", "object", "A state machine: each state's properties, `on` and `when`."},
    {"state", "string", "The first state. By default, the first one written."},
    {}};

const qv_key qv_when_keys[] = {
    {"if", "lua", "An expression."}, {"do", "lua", "What to do when it becomes true."}, {}};

typedef struct rule_list {
    qv_game *game;
    qv_prefab *prefab;
    qv_rule *rules;
    size_t inherited; // how many of them
} rule_list;

// The inherited rule that this one replaces, or else a new place at the end.
static qv_rule *place_for(rule_list *list, const qv_rule *rule) {
    for (size_t i = 0; i < list->inherited; i++) {
        qv_rule *old = &list->rules[i];
        if (old->event == rule->event && old->state == rule->state &&
            strcmp(old->argument ? old->argument : "", rule->argument ? rule->argument : "") == 0) {
            return old;
        }
    }
    return &list->rules[list->prefab->rule_count++];
}

static void add_rule(rule_list *list, qv_rule rule, const qv_node *code) {
    qv_rule *place = place_for(list, &rule);
    rule.code = qv_compile_override(list->game, code, place->code);
    if (rule.code && rule.event == QV_ON_DRAW) {
        qv_check_drawing(list->game, code);
    }
    *place = rule;
    list->prefab->events |= 1U << rule.event;
}

static bool read_period(qv_game *game, qv_rule *rule, const qv_node *key) {
    qv_node argument = *key;
    argument.text = rule->argument;
    argument.length = (uint32_t)strlen(rule->argument);
    double seconds;
    if (!qv_node_number(&argument, &seconds, &game->faults)) {
        return false;
    }
    rule->period = (int)fmax(1, round(fmin(seconds, 1e7) * QV_TICKS_PER_SECOND));
    return seconds > 0 || qv_fault(&game->faults, key->place, "the seconds must be more than 0");
}

static bool read_action(qv_game *game, qv_rule *rule, const qv_node *key) {
    const char *name = rule->argument ? rule->argument : "mouse_left";
    rule->action = qv_action_index(game, name);
    rule->button = qv_button_find(name);
    return rule->action >= 0 || rule->button != QV_BUTTON_NONE ||
           qv_fault_unknown_action(&game->faults, key->place, game, name);
}

static bool read_argument(qv_game *game, qv_rule *rule, const qv_node *key) {
    const qv_event_name *event = &qv_event_names[rule->event];
    if (rule->argument ? !event->argument : event->needs_argument) {
        return qv_fault(&game->faults, key->place, "write this event as \"%s%s%s\"", event->name,
                        event->argument ? " " : "", event->argument ? event->argument : "");
    }
    if (rule->argument && (rule->event == QV_ON_TOUCH || rule->event == QV_ON_LEAVE)) {
        qv_game_name(game, &game->catalog.touched, rule->argument, key);
    }
    if (rule->event == QV_ON_PRESS || rule->event == QV_ON_RELEASE || rule->event == QV_ON_CLICK) {
        return read_action(game, rule, key);
    }
    return rule->event != QV_ON_EVERY || read_period(game, rule, key);
}

static bool read_event(rule_list *list, qv_rule *rule, const qv_node *key) {
    qv_game *game = list->game;
    size_t length = strcspn(key->text, " ");
    const char *argument = key->text + length + strspn(key->text + length, " ");
    rule->argument = *argument ? argument : nullptr;
    qv_guess guess = {.word = qv_game_print(game, "%.*s", (int)length, key->text)};
    for (rule->event = 0; rule->event < QV_ON_WHEN; rule->event++) {
        const qv_event_name *event = &qv_event_names[rule->event];
        if (SDL_strcasecmp(event->name, guess.word) != 0) {
            qv_guess_offer(&guess, event->name);
        } else if (event->objects_only && list->prefab->owner != QV_OWNER_OBJECT) {
            return qv_fault(&game->faults, key->place, "only objects have the event \"%s\"",
                            event->name);
        } else {
            return read_argument(game, rule, key);
        }
    }
    qv_fault(&game->faults, key->place, "unknown event \"%s\"", guess.word);
    return qv_fault_guess(&game->faults, &guess);
}

static void read_when(rule_list *list, const qv_node *node, int state) {
    qv_game *game = list->game;
    bool known = qv_keys_check(node, qv_when_keys, "a `when` rule", &game->faults);
    const qv_node *condition = qv_node_get(node, "if");
    const qv_node *code = qv_node_get(node, "do");
    if (condition && code) {
        qv_rule rule = {.event = QV_ON_WHEN, .state = state, .argument = condition->text};
        rule.condition = qv_compile_expression(game, condition, "self");
        add_rule(list, rule, code);
    } else if (known) {
        qv_fault(&game->faults, node->place, "a `when` rule needs both `if` and `do`");
    }
}

static void read_handlers(rule_list *list, const qv_node *owner, int state) {
    const qv_node *on = qv_node_get(owner, "on");
    if (qv_node_expect_map(on, &list->game->faults)) {
        QV_EACH(entry, on) {
            qv_rule rule = {.state = state};
            if (read_event(list, &rule, entry->key)) {
                add_rule(list, rule, entry);
            } else {
                qv_compile_override(list->game, entry, 0);
            }
        }
    }
    qv_node whens = qv_node_as_list(qv_node_get(owner, "when"));
    QV_EACH(item, &whens) {
        read_when(list, item, state);
    }
}

static size_t count_handlers(const qv_node *owner) {
    const qv_node *on = qv_node_get(owner, "on");
    return (on ? on->count : 0) + qv_node_as_list(qv_node_get(owner, "when")).count;
}

static void read_state(rule_list *list, qv_machine_state *states, const qv_node *node) {
    qv_game *game = list->game;
    int state = qv_prefab_state(list->prefab, node->key->text);
    state = state ? state : ++list->prefab->state_count;
    states[state - 1].name = node->key->text;
    if (!qv_node_expect_map(node, &game->faults)) {
        return;
    }
    QV_EACH(entry, node) {
        if (!qv_node_is(entry, "on") && !qv_node_is(entry, "when") &&
            !qv_gather_setting(game, list->prefab->owner, entry)) {
            qv_guess guess = {.word = entry->key->text};
            qv_offer_settings(game, list->prefab->owner, &guess);
            qv_fault_unknown_key(&game->faults, entry, "a state", &guess);
            qv_fault_hint(&game->faults, "a state holds properties, `on` and `when`");
        }
    }
    states[state - 1].settings = qv_take_settings(game, states[state - 1].settings);
    read_handlers(list, node, state);
}

static void read_first_state(qv_game *game, qv_prefab *prefab) {
    const qv_node *node = qv_node_get(prefab->node, "state");
    if (!node || !qv_node_name(node, &game->faults)) {
        prefab->first_state = prefab->first_state ? prefab->first_state : prefab->state_count > 0;
        return;
    }
    prefab->first_state = qv_prefab_state(prefab, node->text);
    if (!prefab->first_state) {
        qv_guess guess = {.word = node->text};
        for (int i = 0; i < prefab->state_count; i++) {
            qv_guess_offer(&guess, prefab->states[i].name);
        }
        qv_fault(&game->faults, node->place, "unknown state \"%s\"", node->text);
        qv_fault_guess(&game->faults, &guess);
    }
}

static void *widen(qv_game *game, const void *items, size_t count, size_t extra, size_t size) {
    void *copy = qv_game_alloc(game, count + extra, size);
    return count ? memcpy(copy, items, count * size) : copy;
}

void qv_read_rules(qv_game *game, qv_prefab *prefab) {
    const qv_prefab *parent = prefab->parent;
    if (parent) {
        prefab->rules = parent->rules;
        prefab->rule_count = parent->rule_count;
        prefab->events = parent->events;
        prefab->states = parent->states;
        prefab->state_count = parent->state_count;
        prefab->first_state = parent->first_state;
    }
    const qv_node *states = qv_node_get(prefab->node, "states");
    states = qv_node_expect_map(states, &game->faults) ? states : nullptr;
    size_t own = count_handlers(prefab->node);
    QV_EACH(state, states) {
        own += count_handlers(state);
    }
    rule_list list = {game, prefab, nullptr, prefab->rule_count};
    // Most placed objects have no rules of their own, and share their prefab's.
    if (own == 0 && !states && !qv_node_get(prefab->node, "on")) {
        read_first_state(game, prefab);
        return;
    }
    list.rules = widen(game, prefab->rules, prefab->rule_count, own, sizeof(qv_rule));
    prefab->rules = list.rules;
    read_handlers(&list, prefab->node, 0);
    if (states) {
        qv_machine_state *all =
            widen(game, prefab->states, (size_t)prefab->state_count, states->count, sizeof *all);
        prefab->states = all;
        QV_EACH(state, states) {
            read_state(&list, all, state);
        }
    }
    read_first_state(game, prefab);
}

void qv_check_label(qv_game *game, const char *name, qv_place place) {
    if (!qv_name_find(&game->catalog.labels, name)) {
        qv_guess guess = {.word = name};
        qv_name_table_offer(&game->catalog.labels, &guess);
        qv_fault(&game->faults, place, "nothing has the name, prefab or tag \"%s\"", name);
        qv_fault_guess(&game->faults, &guess);
    }
}

void qv_check_touched(qv_game *game) {
    const qv_name_table *touched = &game->catalog.touched;
    for (size_t i = 0; i < touched->count; i++) {
        const qv_node *key = touched->entries[i].value;
        if (key) {
            qv_check_label(game, touched->entries[i].name, key->place);
        }
    }
}
