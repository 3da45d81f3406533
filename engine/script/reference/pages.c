#include "base/records.h"
#include "script/api/api.h"
#include "script/load/load.h"
#include "script/reference/reference.h"
#include "script/reference/sections.h"

#include <string.h>

static void put_cell(qv_text_buffer *out, const char *text) {
    for (; *text; text++) {
        qv_buffer_add(out, "\\", *text == '|');
        qv_buffer_add(out, text, 1);
    }
}

static void put_key_rows(qv_text_buffer *out, const qv_key *keys) {
    for (; keys && keys->name; keys++) {
        qv_buffer_print(out, "| `%s` | ", keys->name);
        for (const char *at = keys->shape; *at; at++) {
            qv_buffer_add(out, *at == '|' ? " or " : at, *at == '|' ? 4 : 1);
        }
        qv_buffer_put(out, " | | ");
        put_cell(out, keys->help);
        qv_buffer_put(out, " |\n");
    }
}

static const char table_head[] = "\n\n| Key | Takes | Default | Meaning |\n|---|---|---|---|\n";

static void put_keys(qv_text_buffer *out, const char *heading, const qv_key *keys) {
    qv_buffer_print(out, "\n%s%s", heading, table_head);
    put_key_rows(out, keys);
}

static void put_property_rows(qv_text_buffer *out, const qv_table *table, const char *group,
                              const qv_key *replaced) {
    for (size_t i = 0; i < table->count; i++) {
        const qv_property *property = &table->properties[i];
        char text[512];
        if (qv_keys_have(replaced, property->name)) {
            continue;
        }
        if (property->type == QV_TYPE_GROUP) {
            put_property_rows(out, property->group, property->name, nullptr);
            continue;
        }
        qv_buffer_print(out, "| `%s%s%s`%s | %s | ", group, *group ? "." : "", property->name,
                        property->flags & QV_STATE ? " †" : "",
                        qv_property_expects(property, text, sizeof text));
        bool is_clear = property->initial.kind == QV_VALUE_COLOR && property->initial.color.a == 0;
        if (property->initial.kind != QV_VALUE_NIL && !is_clear) {
            qv_buffer_print(out, "%s%s", qv_value_format(property->initial, text, sizeof text),
                            property->flags & QV_IN_TILES ? " tiles" : "");
        }
        qv_buffer_put(out, " | ");
        put_cell(out, property->help);
        qv_buffer_put(out, " |\n");
    }
}

static void put_behaviors(qv_text_buffer *out) {
    qv_buffer_put(out,
                  "\n## Behaviours\n\nEach is a key of an object: `true` or its own keys add it, "
                  "and `false` takes an inherited one away.\n");
    const qv_behavior *behavior;
    for (size_t i = 0; (behavior = qv_world_behavior(nullptr, i)); i++) {
        qv_buffer_print(out, "\n### %s\n\n%s%s", behavior->table.name, behavior->table.help,
                        behavior->many ? " A list gives several." : "");
        qv_buffer_put(out, table_head);
        put_property_rows(out, &behavior->table, "", nullptr);
    }
}

void qv_write_key_reference(qv_text_buffer *out) {
    qv_buffer_put(
        out, "# Game file reference\n\n`qv reference keys` writes this page from the engine's "
             "tables; [game-file.md](game-file.md) explains the\nparts. An empty default is 0, "
             "false, nothing or the first choice. † marks what the engine keeps up:\nrules "
             "see it, and files do not set it.\n");
    put_keys(out, "## The top level", qv_top_keys);
    put_key_rows(out, qv_rule_keys);
    for (const qv_module *const *module = qv_modules; *module; module++) {
        put_key_rows(out, (*module)->game_keys);
    }
    put_keys(out, "## Scenes", qv_scene_keys);
    put_key_rows(out, qv_rule_keys);
    for (const qv_module *const *module = qv_modules; *module; module++) {
        put_key_rows(out, (*module)->scene_keys);
    }
    put_property_rows(out, &qv_scene_table, "", nullptr);
    put_keys(out, "## Objects and prefabs", qv_object_keys);
    put_key_rows(out, qv_rule_keys);
    put_property_rows(out, &qv_object_table, "", nullptr);
    put_behaviors(out);
    qv_buffer_put(out, "\n## Other groups of keys\n");
    for (const qv_section *section = qv_sections; section->name; section++) {
        qv_buffer_print(out, "\n### %s%s", section->heading, table_head);
        put_key_rows(out, section->keys);
        if (section->table) {
            put_property_rows(out, section->table, "", section->keys);
        }
    }
}

static void put_functions(qv_text_buffer *out, const char *heading, const char *prefix,
                          const qv_function *functions) {
    if (heading) {
        qv_buffer_print(out, "\n### %c", heading[0] & ~0x20);
        for (const char *at = heading + 1; *at; at++) {
            qv_buffer_add(out, *at == '_' ? " " : at, 1);
        }
        qv_buffer_put(out, "\n\n| Call | Returns | Does |\n|---|---|---|\n");
    }
    for (; functions->name; functions++) {
        qv_buffer_print(out, "| `%s%s(", prefix, functions->name);
        put_cell(out, functions->parameters);
        qv_buffer_put(out, ")` | ");
        put_cell(out, functions->returns ? functions->returns : "");
        qv_buffer_put(out, " | ");
        put_cell(out, functions->help);
        qv_buffer_put(out, " |\n");
    }
}

void qv_write_lua_reference(qv_text_buffer *out) {
    qv_buffer_put(
        out, "# Lua reference\n\n`qv reference lua` writes this page from the engine's tables; "
             "[rules.md](rules.md) explains how rules\nrun.\n\n## Events\n\n"
             "| Under `on` | For | When |\n|---|---|---|\n");
    for (size_t i = 0; i < QV_COUNT(qv_event_names); i++) {
        const qv_event_name *event = &qv_event_names[i];
        qv_buffer_print(out, "| `%s", event->name);
        if (event->argument) {
            qv_buffer_print(out, event->needs_argument ? " %s" : " [%s]", event->argument);
        }
        qv_buffer_print(out, "` | %s | %s |\n", event->objects_only ? "objects" : "all",
                        event->help);
    }
    qv_buffer_put(
        out, "\n## Functions\n\nA `Place` is a vector, a list of two or three numbers, or an "
             "object. `?` marks what may be left out or nil.\nLua's `string`, `table`, `math`, "
             "`utf8` and `coroutine` libraries, and `print`, are there too.\n");
    put_functions(out, "methods of objects, scenes and the game", "self:", qv_actor_methods);
    put_functions(out, "methods of objects", "self:", qv_object_methods);
    for (const qv_module *const *module = qv_modules; *module; module++) {
        if ((*module)->functions) {
            const char *name = (*module)->name;
            put_functions(out, strcmp(name, "ui") == 0 ? "dialogue and widgets" : name, "",
                          (*module)->functions);
        }
    }
}
