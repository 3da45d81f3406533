// Gives a map's objects the form of placed objects, so that one reader checks both.
#include "script/load/load.h"

#include <string.h>

typedef struct converter {
    qv_game *game;
    qv_name_table sources; // by path
    qv_place map_key;
    const qv_map *map;
} converter;

static qv_place place_in(converter *in, const char *path, int line) {
    if (!path || !*path || line <= 0) {
        return in->map_key;
    }
    qv_source *source = qv_name_find(&in->sources, path);
    if (!source) {
        source = QV_GAME_NEW(in->game, qv_source, 1);
        *source = (qv_source){path, "", 0};
        qv_game_name(in->game, &in->sources, path, source);
    }
    return (qv_place){source, line, 1};
}

static qv_node scalar(const char *text, qv_node_style style, qv_place place) {
    qv_node node = qv_node_at(place, text);
    node.style = (uint8_t)style;
    return node;
}

static qv_node keyed(converter *in, const char *name, qv_node value) {
    qv_node *key = QV_GAME_NEW(in->game, qv_node, 1);
    *key = scalar(name, QV_STYLE_QUOTED, value.place);
    value.key = key;
    return value;
}

static qv_node holding(qv_node_kind kind, const qv_node *items, int count, qv_place place) {
    return (qv_node){.place = place,
                     .items = items,
                     .text = "",
                     .count = (uint32_t)count,
                     .kind = (uint8_t)kind};
}

// An editor has no type for a vector or a behaviour, so text in brackets is read as YAML.
static qv_node text_node(converter *in, const char *text, qv_place place) {
    qv_node plain = scalar(text, strchr(text, '\n') ? QV_STYLE_BLOCK : QV_STYLE_QUOTED, place);
    if (text[0] != '[' && text[0] != '{') {
        return plain;
    }
    qv_source *source = QV_GAME_NEW(in->game, qv_source, 1);
    *source = (qv_source){place.source->path, text, strlen(text)};
    qv_faults faults = {};
    const qv_node *root = qv_yaml_parse(&in->game->arena, source, QV_YAML_MAX_BYTES, &faults);
    qv_node read = root && faults.count == 0 ? *root : plain;
    read.place = place;
    qv_faults_free(&faults);
    return read;
}

static const char *name_of_id(const qv_map *map, double id) {
    for (int i = 0; i < map->layer_count; i++) {
        for (int j = 0; j < map->layers[i].object_count; j++) {
            if (map->layers[i].objects[j].id == id) {
                return map->layers[i].objects[j].name;
            }
        }
    }
    return "";
}

static qv_node custom_node(converter *in, const qv_custom *custom);

// "walker.speed" stands for walker: {speed: ...}.
static qv_node dotted_entry(converter *in, const char *name, qv_node value) {
    const char *dot = strchr(name, '.');
    if (!dot || strchr(dot + 1, '.')) {
        return keyed(in, name, value);
    }
    qv_node *inner = QV_GAME_NEW(in->game, qv_node, 1);
    *inner = keyed(in, dot + 1, value);
    return keyed(in, qv_game_print(in->game, "%.*s", (int)(dot - name), name),
                 holding(QV_NODE_MAP, inner, 1, value.place));
}

static qv_node members_node(converter *in, const qv_custom *custom, qv_place place) {
    bool is_list = custom->type == QV_CUSTOM_LIST;
    qv_node *items = QV_GAME_NEW(in->game, qv_node, (size_t)custom->members.count);
    for (int i = 0; i < custom->members.count; i++) {
        const qv_custom *member = &custom->members.items[i];
        items[i] = custom_node(in, member);
        items[i] = is_list ? items[i] : keyed(in, member->name, items[i]);
    }
    return holding(is_list ? QV_NODE_LIST : QV_NODE_MAP, items, custom->members.count, place);
}

static qv_node custom_node(converter *in, const qv_custom *custom) {
    qv_place place = place_in(in, custom->file, custom->line);
    const char *text = custom->text;
    switch (custom->type) {
    case QV_CUSTOM_TEXT:
        return text_node(in, text, place);
    case QV_CUSTOM_NUMBER:
        return scalar(text, QV_STYLE_BARE, place);
    case QV_CUSTOM_FLAG:
        return scalar(custom->number != 0 ? "true" : "false", QV_STYLE_BARE, place);
    case QV_CUSTOM_CLASS:
    case QV_CUSTOM_LIST:
        return members_node(in, custom, place);
    case QV_CUSTOM_OBJECT:
        text = name_of_id(in->map, custom->number);
        break;
    case QV_CUSTOM_FILE:
        text = qv_path_in_game(in->game, text);
        place = place_in(in, in->game->host->main_file.text, 1);
        break;
    default:
        break;
    }
    qv_node node = scalar(*text ? text : "null", QV_STYLE_QUOTED, place);
    node.kind = *text ? QV_NODE_SCALAR : QV_NODE_EMPTY;
    return node;
}

static qv_prefab *read_map_object(converter *in, const qv_scene_plan *plan,
                                  const qv_map_object *object) {
    qv_place place = place_in(in, in->map->path, object->line);
    qv_node *items = QV_GAME_NEW(in->game, qv_node, (size_t)object->customs.count + 2);
    int count = 0;
    if (*object->name) {
        items[count++] = keyed(in, "name", scalar(object->name, QV_STYLE_QUOTED, place));
    }
    if (*object->class_name) {
        items[count++] = keyed(in, "prefab", scalar(object->class_name, QV_STYLE_QUOTED, place));
    }
    for (int i = 0; *object->class_name && i < object->customs.count; i++) {
        const qv_custom *custom = &object->customs.items[i];
        if (strcmp(custom->name, "elevation") != 0) {
            items[count++] = dotted_entry(in, custom->name, custom_node(in, custom));
        }
    }
    qv_node *node = QV_GAME_NEW(in->game, qv_node, 1);
    *node = holding(QV_NODE_MAP, items, count, place);
    const char *key =
        *in->map->path ? qv_game_print(in->game, "%s/map#%d", plan->name, object->id)
                       : qv_game_print(in->game, "%s/map/%s@%g,%g", plan->name, object->class_name,
                                       (double)object->at.x, (double)object->at.y);
    qv_prefab *prefab = qv_read_object(in->game, node, key);
    prefab->map_object = object;
    prefab->map = in->map;
    return prefab;
}

void qv_read_map_objects(qv_game *game, qv_scene_plan *plan, qv_place map_key) {
    converter in = {.game = game, .map_key = map_key, .map = plan->map};
    size_t most = 0;
    for (int i = 0; i < in.map->layer_count; i++) {
        most += (size_t)in.map->layers[i].object_count;
    }
    qv_prefab_list *list = &plan->map_objects;
    list->items = QV_GAME_NEW(game, qv_prefab *, most);
    for (int i = 0; i < in.map->layer_count; i++) {
        const qv_map_layer *layer = &in.map->layers[i];
        for (int j = 0; j < layer->object_count; j++) {
            // One with only a name is a marker, such as an entrance.
            if (*layer->objects[j].class_name || *layer->objects[j].name) {
                list->items[list->count++] = read_map_object(&in, plan, &layer->objects[j]);
            }
        }
    }
}
