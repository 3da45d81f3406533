#include "script/api/api.h"
#include "script/load/catalog.h"
#include "script/reference/reference.h"

#include <quarterview/world/actions.h>
#include <string.h>

static const char *type_of(const qv_property *property) {
    static const char *const types[QV_TYPE_GROUP + 1] = {
        [QV_TYPE_FLAG] = "boolean",  [QV_TYPE_INT] = "integer",
        [QV_TYPE_NUMBER] = "number", [QV_TYPE_VECTOR] = "Vector|number[]",
        [QV_TYPE_COLOR] = "string",  [QV_TYPE_TEXT] = "string",
        [QV_TYPE_CHOICE] = "string", [QV_TYPE_ANCHOR] = "string|Vector",
        [QV_TYPE_ASSET] = "string",  [QV_TYPE_OBJECT] = "Object|string",
        [QV_TYPE_ANY] = "any"};
    return property->flags & QV_LIST ? "any[]" : types[property->type];
}

static void put_fields(qv_text_buffer *out, const qv_table *table) {
    for (size_t i = 0; i < table->count; i++) {
        const qv_property *property = &table->properties[i];
        bool is_group = property->type == QV_TYPE_GROUP;
        qv_buffer_print(out, "---@field %s %s%s%s %s\n", property->name, is_group ? "qv." : "",
                        // NOLINTNEXTLINE(clang-analyzer-core.NullDereference): a group has a table
                        is_group ? property->group->name : type_of(property),
                        property->flags & QV_SPREADS ? "|number" : "", property->help);
    }
}

static void put_class(qv_text_buffer *out, const qv_table *table) {
    qv_buffer_print(out, "\n---%s\n---@class qv.%s\n", table->help, table->name);
    put_fields(out, table);
}

// Parameters read "name?: type, other: type".
static void put_function(qv_text_buffer *out, const char *prefix, const qv_function *function) {
    qv_buffer_print(out, "\n---%s\n", function->help);
    for (const char *at = function->parameters; *at; at += strspn(at, ", ")) {
        int name = (int)strcspn(at, ":");
        int whole = (int)strcspn(at, ",");
        qv_buffer_print(out, "---@param %.*s%.*s\n", name, at, whole - name - 1, at + name + 1);
        at += whole;
    }
    if (function->returns) {
        qv_buffer_print(out, "---@return %s\n", function->returns);
    }
    qv_buffer_print(out, "function %s%s(", prefix, function->name);
    for (const char *at = function->parameters; *at; at += strspn(at, ", ")) {
        qv_buffer_print(out, "%s%.*s", at == function->parameters ? "" : ", ",
                        (int)strcspn(at, "?:"), at);
        at += strcspn(at, ",");
    }
    qv_buffer_put(out, ") end\n");
}

static void put_functions(qv_text_buffer *out, const char *prefix, const qv_function *functions) {
    for (const char *last = "math."; functions && functions->name; functions++) {
        int table = (int)strcspn(functions->name, ".");
        if (functions->name[table] && strncmp(last, functions->name, (size_t)table + 1) != 0) {
            qv_buffer_print(out, "\n%.*s = %.*s or {}\n", table, functions->name, table,
                            functions->name);
            last = functions->name;
        }
        put_function(out, prefix, functions);
    }
}

static void put_object(qv_text_buffer *out) {
    const qv_behavior *behavior;
    for (size_t i = 0; (behavior = qv_world_behavior(nullptr, i)); i++) {
        put_class(out, &behavior->table);
    }
    qv_buffer_put(out,
                  "\n---@class Object: qv.Owner\n---@field id integer\n---@field prefab string?\n"
                  "---@field parent Object?\n");
    put_fields(out, &qv_object_table);
    for (size_t i = 0; (behavior = qv_world_behavior(nullptr, i)); i++) {
        if (behavior != &qv_tween_behavior) { // which reads as the method
            qv_buffer_print(out, "---@field %s qv.%s\n", behavior->table.name,
                            behavior->table.name);
        }
    }
    qv_buffer_put(out, "local Object = {}\n");
    put_functions(out, "Object:", qv_object_methods);
}

void qv_write_lua_stubs(qv_text_buffer *out) {
    qv_buffer_put(out,
                  "---@meta\n\n---@class Vector\n---@field x number\n---@field y number\n"
                  "---@field z number\n---@field length number\n---@field angle number\n"
                  "---@field unit Vector\n---@operator add(Place): Vector\n"
                  "---@operator sub(Place): Vector\n---@operator mul(number): Vector\n"
                  "---@operator div(number): Vector\n\n---@alias Place Vector|number[]|Object\n\n"
                  "---@class qv.Owner\n---@field alive boolean\n---@field state string\n"
                  "---@field [string] any\nlocal Owner = {}\n");
    put_functions(out, "Owner:", qv_actor_methods);
    put_object(out);
    for (size_t i = 0; i < qv_scene_table.count; i++) {
        const qv_table *group = qv_scene_table.properties[i].group;
        if (group && !qv_world_find_behavior(nullptr, group->name)) {
            put_class(out, group);
        }
    }
    qv_buffer_put(out, "\n---@class Scene: qv.Owner\n---@field name string\n");
    put_fields(out, &qv_scene_table);
    qv_buffer_put(
        out, "scene = {}\n\ncamera = scene.camera\n\n---@type table<string, any>\ngame = {}\n"
             "---@type table<string, any>\nprofile = {}\n---@type table<string, any>\ndata = {}\n");
    for (const qv_module *const *module = qv_modules; *module; module++) {
        put_functions(out, "", (*module)->functions);
    }
}
