// Calls every Lua function, and sets every property, with odd values. The names come from the
// engine's own tables, so a new one is tried as soon as it is declared. QV_FUZZ_SHOW=1 prints the
// Lua.
#include "app/session.h"
#include "fuzz/play.h"
#include "script/api/api.h"
#include "support/games.h"

#include <SDL_stdinc.h>
#include <quarterview/world/behavior.h>
#include <quarterview/world/scene.h>
#include <stdio.h>
#include <string.h>

// clang-format off
static const char *const numbers[] = {
    "0", "1", "-1", "2", "0.5", "7", "60", "255", "3000", "1e-38", "1e7", "1e9", "-1e9",
    "2147483647", "3e38", "-3e38", "1e300", "1 / 0", "0 / 0", "math.mininteger"};
static const char *const texts[] = {
    "''", "'hero'", "'coin'", "'side'", "'isle'", "'menus'", "'shop'", "'toast'", "'spin'", "'x'",
    "'red'", "'canvas'", "'art/coin.json'", "'sound/tick.wav'", "'jump'", "'light'", "'opacity'",
    "'scale'", "'{game.n}[red]a[/]'", "'\\xff\\0'", "('w'):rep(300)", "'both'", "'polygon'", "'ko'"};
static const char *const objects[] = {"a", "b", "c", "find('hero')", "spawn('coin')"};
static const char *const others[] = {"nil", "true", "false", "{}", "scene", "game", "camera", "data",
    "function() end", "function() a:destroy() end", "function() draw.circle(1, 1, 3e9) wait() end"};
static const char *const options[] = {
    "at", "seconds", "z", "stroke", "opacity", "scale", "width", "volume", "pan", "fade", "frame",
    "color", "sprite", "carry", "entrance", "ignore", "match", "times", "delay", "with", "angle"};
// clang-format on

static void put_value(qv_text_buffer *lua, choices *from, int depth);

static void put_vector(qv_text_buffer *lua, choices *from, int size) {
    for (int i = 0; i < size; i++) {
        qv_buffer_print(lua, "%s%s", i ? ", " : "{", CHOOSE_FROM(from, numbers));
    }
    qv_buffer_put(lua, "}");
}

static void put_table(qv_text_buffer *lua, choices *from, bool keyed, int depth) {
    qv_buffer_put(lua, "{");
    for (unsigned count = 1 + choose(from, 4); count > 0; count--) {
        if (keyed) {
            qv_buffer_print(lua, "%s = ", CHOOSE_FROM(from, options));
        }
        put_value(lua, from, depth + 1);
        qv_buffer_put(lua, ", ");
        count = keyed ? 1 : count;
    }
    qv_buffer_put(lua, "}");
}

static void put_value(qv_text_buffer *lua, choices *from, int depth) {
    unsigned kind = choose(from, depth < 2 ? 8 : 6);
    if (kind >= 6) {
        put_table(lua, from, kind == 6, depth);
    } else if (kind == 5) {
        put_vector(lua, from, 2);
    } else {
        qv_buffer_put(lua, kind < 2    ? CHOOSE_FROM(from, numbers)
                           : kind == 2 ? CHOOSE_FROM(from, texts)
                           : kind == 3 ? CHOOSE_FROM(from, objects)
                                       : CHOOSE_FROM(from, others));
    }
}

// Mostly of the type that is asked for, so that the value gets past the first check.
static void put_argument(qv_text_buffer *lua, choices *from, const char *type) {
    type = choose(from, 8) == 7 ? "any" : type;
    if (strncmp(type, "number", 6) == 0 || strncmp(type, "integer", 7) == 0) {
        qv_buffer_put(lua, CHOOSE_FROM(from, numbers));
    } else if (strncmp(type, "string", 6) == 0) {
        qv_buffer_put(lua, CHOOSE_FROM(from, texts));
    } else if (strncmp(type, "Object", 6) == 0) {
        qv_buffer_put(lua, CHOOSE_FROM(from, objects));
    } else if (strncmp(type, "Place[]", 7) == 0) {
        for (int i = 0; i < 4; i++) {
            qv_buffer_put(lua, i ? ", " : "{");
            put_vector(lua, from, 2);
        }
        qv_buffer_put(lua, "}");
    } else if (strncmp(type, "Place", 5) == 0) {
        put_vector(lua, from, 2 + (int)choose(from, 2));
    } else if (strncmp(type, "table", 5) == 0) {
        put_table(lua, from, true, 0);
    } else {
        put_value(lua, from, 0);
    }
}

static const qv_function *choose_function(choices *from, const qv_function *functions) {
    size_t count = 0;
    while (functions && functions[count].name) {
        count++;
    }
    return count ? &functions[choose(from, count)] : nullptr;
}

static void put_call(qv_text_buffer *lua, choices *from, bool is_method) {
    size_t modules = 0;
    while (qv_modules[modules]) {
        modules++;
    }
    const qv_function *function =
        choose_function(from, !is_method        ? qv_modules[choose(from, modules)]->functions
                              : choose(from, 4) ? qv_object_methods
                                                : qv_actor_methods);
    if (!function || strcmp(function->name, "quit") == 0) {
        return;
    }
    const char *self = CHOOSE_FROM(from, objects);
    bool draws = strncmp(function->name, "draw.", 5) == 0;
    // Through pcall, a wrong name among the arguments is no fault of the rule's own.
    qv_buffer_put(lua, draws ? "paint('canvas', function() pcall(" : "pcall(");
    if (is_method) {
        qv_buffer_print(lua, "a.%s, %s", function->name, self);
    } else {
        qv_buffer_put(lua, function->name);
    }
    for (const char *type = function->parameters; (type = strstr(type, ": "));) {
        type += 2;
        qv_buffer_put(lua, ", ");
        put_argument(lua, from, type);
    }
    qv_buffer_put(lua, draws ? ") end)" : ")");
}

static void put_property(qv_text_buffer *lua, choices *from, const qv_table *table) {
    const qv_property *property = &table->properties[choose(from, table->count)];
    qv_buffer_print(lua, "['%s']", property->name);
    if (property->type == QV_TYPE_GROUP) {
        put_property(lua, from, property->group);
        return;
    }
    qv_buffer_put(lua, property->flags & QV_LIST ? " = {" : " = ");
    if (property->type == QV_TYPE_VECTOR) {
        put_vector(lua, from, property->size);
    } else if (property->type == QV_TYPE_FLAG) {
        qv_buffer_put(lua, choose(from, 2) ? "true" : "false");
    } else if (property->type == QV_TYPE_CHOICE) {
        size_t count = 1;
        while (property->choices[count]) {
            count++;
        }
        qv_buffer_print(lua, "'%s'", property->choices[choose(from, count)]);
    } else {
        bool numeric = property->type == QV_TYPE_INT || property->type == QV_TYPE_NUMBER;
        put_argument(lua, from, numeric ? "number" : property->type == QV_TYPE_ANY ? "" : "string");
    }
    qv_buffer_put(lua, property->flags & QV_LIST ? "}" : "");
}

static void put_behavior(qv_text_buffer *lua, choices *from, const qv_world *world) {
    size_t count = 1;
    while (qv_world_behavior(world, count)) {
        count++;
    }
    const qv_behavior *behavior = qv_world_behavior(world, choose(from, count));
    const char *name = behavior->table.name;
    qv_buffer_print(lua, "local it = %s ", CHOOSE_FROM(from, objects));
    if (choose(from, 8) == 7) {
        qv_buffer_print(lua, "it.%s = false", name);
        return;
    }
    // Without these keys the game would end on a fault, and the rest of the input go untried.
    const char *least = qv_table_find(&behavior->table, "prefab")     ? "{prefab = 'shot'}"
                        : qv_table_find(&behavior->table, "property") ? "{property = 'x', to = 9}"
                                                                      : "{}";
    if (behavior->many) {
        qv_buffer_print(lua, "local part = %s part", least);
        put_property(lua, from, &behavior->table);
        qv_buffer_print(lua, " it.%s = part", name);
    } else {
        qv_buffer_print(lua, "it.%s = it.%s or %s it.%s", name, name, least, name);
        put_property(lua, from, &behavior->table);
    }
}

static void put_statement(qv_text_buffer *lua, choices *from, const qv_world *world) {
    qv_buffer_put(lua, "scene:run(pcall, function() ");
    unsigned kind = choose(from, 10);
    if (kind < 4) {
        put_call(lua, from, kind == 3);
    } else if (kind < 7) {
        put_behavior(lua, from, world);
    } else {
        qv_buffer_put(lua, kind == 9 ? "scene" : CHOOSE_FROM(from, objects));
        put_property(lua, from, kind == 9 ? &qv_scene_table : &qv_object_table);
    }
    qv_buffer_put(lua, " end)\n");
}

static bool run_rules(const uint8_t *data, size_t size) {
    choices from = {data, size};
    qv_app_desc desc = game_of_everything();
    desc.scene = choose(&from, 2) ? "side" : "isle";
    qv_app *app = open_fuzzed(&desc);
    require(app, reported());
    qv_text_buffer lua = {};
    for (bool going = true; going && from.left > 0;) {
        qv_buffer_cut(&lua, 0);
        qv_buffer_put(&lua, "local a, b, c = find('hero') or spawn{}, find('a') or spawn{}, "
                            "find('b') or spawn{}\n");
        for (int i = 0; i < 12 && from.left > 0; i++) {
            put_statement(&lua, &from, qv_app_world(app));
        }
        if (SDL_getenv("QV_FUZZ_SHOW")) {
            (void)fprintf(stderr, "-- in %s\n%s", desc.scene, qv_buffer_text(&lua));
        }
        going = run_lua(app, qv_buffer_text(&lua)) && play_briefly(app, 3);
    }
    qv_buffer_free(&lua);
    if (!close_fuzzed(app) && SDL_getenv("QV_FUZZ_SHOW")) {
        (void)fputs(reported(), stderr);
    }
    return true;
}

const fuzz_target rules_target = {"rules", run_rules, seed_noise};
