// JSON Schema, draft 7. It is for completion and first hints; `qv check` has the last word.
#include "script/load/load.h"
#include "script/reference/reference.h"
#include "script/reference/sections.h"
#include "script/state/json.h"

#include <string.h>

#define REF(name) "{\"$ref\": \"#/definitions/" name "\"}"

// What lies under the keys that hold more keys.
static const struct {
    const char *key, *schema;
} insides[] = {{"screen", "\"allOf\": [" REF("screen") "]"},
               {"images", "\"additionalProperties\": " REF("image")},
               {"animations", "\"additionalProperties\": " REF("animation")},
               {"prefabs", "\"additionalProperties\": " REF("object")},
               {"scenes", "\"additionalProperties\": " REF("scene")},
               {"objects", "\"items\": " REF("object")},
               {"children", "\"items\": " REF("object")},
               {"states", "\"additionalProperties\": " REF("object")},
               {"on", "\"allOf\": [" REF("on") "]"},
               {"when", "\"items\": " REF("when")},
               {"map", "\"allOf\": [" REF("map") "]"},
               {"layers", "\"items\": " REF("map_layer")},
               {"legend", "\"additionalProperties\": " REF("legend")},
               {"defaults", "\"allOf\": [" REF("legend") "]"},
               {"edges", "\"allOf\": [" REF("edges") "]"},
               {"ui", "\"items\": " REF("widget")},
               {"pause_menu", "\"items\": " REF("widget")},
               {"row", "\"items\": " REF("widget")},
               {"column", "\"items\": " REF("widget")},
               {"grid", "\"items\": " REF("widget")},
               {"stack", "\"items\": " REF("widget")},
               {"menu", "\"items\": " REF("widget")},
               {"widgets", "\"additionalProperties\": " REF("widget")},
               {"fonts", "\"additionalProperties\": " REF("font")},
               {"languages", "\"additionalProperties\": " REF("language")},
               {"sounds", "\"additionalProperties\": " REF("sound")},
               {"theme", "\"allOf\": [" REF("theme") "]"},
               {"music", "\"allOf\": [" REF("sound") "]"},
               {"saves", "\"allOf\": [" REF("saves") "]"}};

static void open_entry(qv_text_buffer *out, const char *name, const char *help) {
    qv_json_item(out);
    qv_buffer_put(out, "\n");
    qv_json_key(out, name);
    qv_buffer_put(out, "{\"description\": ");
    qv_buffer_quote(out, help, strlen(help));
}

static void put_keys(qv_text_buffer *out, const qv_key *keys) {
    for (; keys && keys->name; keys++) {
        open_entry(out, keys->name, keys->help);
        qv_buffer_put(out, ", \"type\": [\"null\"");
        for (const char *at = keys->shape; *at; at += *at == '|') {
            int length = (int)strcspn(at, "|");
            bool is_lua = strncmp(at, "lua", 3) == 0;
            if (!is_lua || !strstr(keys->shape, "string")) {
                qv_buffer_print(out, ", \"%.*s\"", is_lua ? 6 : length, is_lua ? "string" : at);
            }
            at += length;
        }
        qv_buffer_put(out, "]");
        for (size_t i = 0; i < QV_COUNT(insides); i++) {
            if (strcmp(insides[i].key, keys->name) == 0) {
                qv_buffer_print(out, ", %s", insides[i].schema);
            }
        }
        qv_buffer_put(out, "}");
    }
}

static void put_table(qv_text_buffer *out, const qv_table *table);

static void put_type(qv_text_buffer *out, const qv_property *property) {
    static const char *const types[QV_TYPE_GROUP + 1] = {[QV_TYPE_FLAG] = "\"boolean\"",
                                                         [QV_TYPE_INT] = "\"integer\"",
                                                         [QV_TYPE_NUMBER] = "\"number\"",
                                                         [QV_TYPE_VECTOR] = "\"array\"",
                                                         [QV_TYPE_COLOR] = "\"string\"",
                                                         [QV_TYPE_TEXT] = "\"string\", \"number\"",
                                                         [QV_TYPE_CHOICE] = "\"string\"",
                                                         [QV_TYPE_ANCHOR] = "\"string\", \"array\"",
                                                         [QV_TYPE_ASSET] = "\"string\"",
                                                         [QV_TYPE_OBJECT] = "\"string\"",
                                                         [QV_TYPE_ANY] =
                                                             "\"string\", \"number\", \"array\"",
                                                         [QV_TYPE_GROUP] = "\"object\""};
    const char *type = types[property->type];
    qv_buffer_print(out, ", \"type\": [\"null\", %s%s%s]", type,
                    property->flags & QV_SPREADS ? ", \"number\"" : "",
                    property->flags & QV_LIST && !strstr(type, "array") ? ", \"array\"" : "");
}

static void put_property(qv_text_buffer *out, const qv_property *property) {
    open_entry(out, property->name, property->help);
    put_type(out, property);
    if (property->low != property->high) {
        qv_buffer_print(out, ", \"minimum\": %g, \"maximum\": %g", property->low, property->high);
    }
    // Examples, since a choice takes any letter case.
    if (property->choices) {
        qv_buffer_put(out, ", \"examples\": [");
        for (const char *const *choice = property->choices; *choice; choice++) {
            qv_json_item(out);
            qv_buffer_quote(out, *choice, strlen(*choice));
        }
        qv_buffer_put(out, "]");
    }
    if (property->type == QV_TYPE_GROUP) {
        qv_buffer_put(out, ", \"additionalProperties\": false, \"properties\": {");
        put_table(out, property->group);
        qv_buffer_put(out, "}");
    }
    qv_buffer_put(out, "}");
}

static void put_table(qv_text_buffer *out, const qv_table *table) {
    for (size_t i = 0; i < table->count; i++) {
        if (!(table->properties[i].flags & QV_STATE)) {
            put_property(out, &table->properties[i]);
        }
    }
}

static void open_definition(qv_text_buffer *out, const char *name, bool closed) {
    qv_json_key(out, name);
    qv_buffer_print(out, "{\"additionalProperties\": %s, \"properties\": {",
                    closed ? "false" : "true");
}

// A widget's properties may be Lua, so their types are left open.
static void define_section(qv_text_buffer *out, const qv_section *section) {
    open_definition(out, section->name, true);
    put_keys(out, section->keys);
    for (size_t i = 0; section->table && i < section->table->count; i++) {
        const qv_property *property = &section->table->properties[i];
        if (!qv_keys_have(section->keys, property->name)) {
            open_entry(out, property->name, property->help);
            qv_buffer_put(out, "}");
        }
    }
    qv_buffer_put(out, "}}");
}

// Objects and scenes are open, since they may set their own variables as keys.
static void define_object(qv_text_buffer *out) {
    const qv_behavior *behavior;
    for (size_t i = 0; (behavior = qv_world_behavior(nullptr, i)); i++) {
        open_definition(out, behavior->table.name, true);
        put_table(out, &behavior->table);
        qv_buffer_put(out, "}}");
    }
    open_definition(out, "object", false);
    put_keys(out, qv_object_keys);
    put_keys(out, qv_rule_keys);
    put_table(out, &qv_object_table);
    for (size_t i = 0; (behavior = qv_world_behavior(nullptr, i)); i++) {
        const char *name = behavior->table.name;
        open_entry(out, name, behavior->table.help);
        qv_buffer_print(out,
                        ", \"type\": [\"null\", \"boolean\", \"object\"%s], \"allOf\": [" REF(
                            "%s") "], \"items\": " REF("%s") "}",
                        behavior->many ? ", \"array\"" : "", name, name);
    }
    qv_buffer_put(out, "}}");
}

static void define_scene(qv_text_buffer *out) {
    open_definition(out, "scene", false);
    put_keys(out, qv_scene_keys);
    put_keys(out, qv_rule_keys);
    for (const qv_module *const *module = qv_modules; *module; module++) {
        put_keys(out, (*module)->scene_keys);
    }
    put_table(out, &qv_scene_table);
    qv_buffer_put(out, "}}");
}

static void define_events(qv_text_buffer *out) {
    open_definition(out, "on", false);
    for (size_t i = 0; i < QV_COUNT(qv_event_names); i++) {
        open_entry(out, qv_event_names[i].name, qv_event_names[i].help);
        qv_buffer_put(out, ", \"type\": \"string\"}");
    }
    qv_buffer_put(out, "}}");
}

void qv_write_schema(qv_text_buffer *out) {
    qv_buffer_put(out, "{\"$schema\": \"http://json-schema.org/draft-07/schema#\", "
                       "\"title\": \"A Quarterview game\", \"type\": \"object\", "
                       "\"additionalProperties\": false, \"properties\": {");
    put_keys(out, qv_top_keys);
    put_keys(out, qv_rule_keys);
    for (const qv_module *const *module = qv_modules; *module; module++) {
        put_keys(out, (*module)->game_keys);
    }
    qv_buffer_put(out, "},\n\"definitions\": {");
    for (const qv_section *section = qv_sections; section->name; section++) {
        define_section(out, section);
    }
    define_events(out);
    define_object(out);
    define_scene(out);
    qv_buffer_put(out, "}}\n");
}
