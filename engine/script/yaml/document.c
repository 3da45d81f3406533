// Builds the tree from libyaml's events, so that limits hold before anything large is made.
#include "base/name_table.h"
#include "base/utf8.h"
#include "script/yaml/node.h"
#include "script/yaml/syntax.h"

#include <SDL_stdinc.h>
#include <string.h>

typedef struct anchor {
    qv_node node;
    size_t bytes;
    int depth;
} anchor;

typedef struct reader {
    yaml_parser_t parser;
    yaml_event_t event;
    const qv_source *source;
    qv_arena *arena, scratch;
    qv_faults *faults;
    QV_ARRAY(qv_node) open_items; // of every list and map that is still being read
    qv_name_table anchors;
    size_t bytes, most_bytes; // with aliases expanded
    int deepest;
    size_t character, byte; // one place in the source, counted both ways
} reader;

static bool advance(reader *in) {
    yaml_event_delete(&in->event);
    if (!yaml_parser_parse(&in->parser, &in->event)) {
        qv_fault_syntax(&in->parser, in->source, in->faults);
        return false;
    }
    return true;
}

static qv_place here(const reader *in) {
    yaml_mark_t mark = in->event.start_mark;
    return (qv_place){in->source, (int)mark.line + 1, (int)mark.column + 1};
}

// libyaml's marks count characters, and only go forward.
static const char *text_at(reader *in, yaml_mark_t mark) {
    const char *text = in->source->text;
    for (; in->character < mark.index && text[in->byte]; in->character++) {
        do {
            in->byte++;
        } while (qv_utf8_continues(text[in->byte]));
    }
    return text + in->byte;
}

static bool grow_by(reader *in, size_t bytes, int depth) {
    in->bytes += bytes;
    in->deepest = SDL_max(in->deepest, depth);
    if (depth > QV_YAML_MAX_DEPTH) {
        return qv_fault(in->faults, here(in), "this is nested past the limit of %d levels",
                        QV_YAML_MAX_DEPTH);
    }
    return in->bytes <= in->most_bytes ||
           qv_fault(in->faults, here(in),
                    "with its aliases expanded, the file is past the limit of %d MB",
                    (int)(in->most_bytes >> 20));
}

static qv_node_style style_of(const yaml_event_t *event) {
    switch (event->data.scalar.style) {
    case YAML_PLAIN_SCALAR_STYLE:
        return QV_STYLE_BARE;
    case YAML_LITERAL_SCALAR_STYLE:
        return QV_STYLE_BLOCK;
    case YAML_FOLDED_SCALAR_STYLE:
        return QV_STYLE_FOLDED;
    default:
        return event->start_mark.line == event->end_mark.line ? QV_STYLE_QUOTED : QV_STYLE_FOLDED;
    }
}

static bool read_scalar(reader *in, qv_node *node) {
    const yaml_event_t *event = &in->event;
    node->length = (uint32_t)event->data.scalar.length;
    node->text = qv_arena_text(in->arena, (const char *)event->data.scalar.value, node->length);
    if (!node->text) {
        return qv_fault_memory(in->faults);
    }
    node->kind = QV_NODE_SCALAR;
    node->style = (uint8_t)style_of(event);
    if (node->style == QV_STYLE_BLOCK) {
        const char *lines = text_at(in, event->start_mark);
        lines += strcspn(lines, "\r\n");
        node->indent = (uint16_t)strspn(lines + strspn(lines, "\r\n"), " ");
    } else if (node->style == QV_STYLE_BARE) {
        if (!node->length || strcmp(node->text, "~") == 0 || strcmp(node->text, "null") == 0) {
            node->kind = QV_NODE_EMPTY;
        }
        const char *after = text_at(in, event->end_mark);
        after += strspn(after, " \t");
        node->cut = after[0] == '#' && (!node->length || !strchr(" \t\r\n", after[1]));
    }
    return grow_by(in, node->length + 1, 0);
}

static bool is_digits(const qv_node *node) {
    return node->style == QV_STYLE_BARE && node->length > 0 &&
           strspn(node->text + 1, "0123456789") == node->length - 1 &&
           strchr("-0123456789", node->text[0]);
}

static int gap_between(const qv_node *left, const qv_node *right) {
    return left->place.line != right->place.line
               ? -1
               : right->place.column - left->place.column - (int)left->length;
}

static void fault_decimal_comma(reader *in, const qv_node *whole, const qv_node *fraction) {
    qv_fault(in->faults, whole->place, "\"%s,%s\" looks like a number with a decimal comma",
             whole->text, fraction->text);
    qv_fault_hint(in->faults, "write %s.%s for one number, or \"%s, %s\" for two", whole->text,
                  fraction->text, whole->text, fraction->text);
}

// [1,5, 2] spaces its commas in two ways, so it may hold two numbers or three.
static void check_commas(reader *in, const qv_node *list) {
    const qv_node *tight = nullptr;
    bool spaced = false;
    for (uint32_t i = 1; i < list->count; i++) {
        const qv_node *item = &list->items[i];
        int gap = gap_between(item - 1, item);
        bool joined = gap == 1 && is_digits(item - 1) && is_digits(item) && item->text[0] != '-';
        if (joined && tight == item - 1) {
            return;
        }
        tight = joined ? item : tight;
        spaced |= gap > 1 && item[-1].style == QV_STYLE_BARE && item[-1].length > 0;
    }
    if (tight && spaced) {
        fault_decimal_comma(in, tight - 1, tight);
    }
}

// In {text: Hello, world}, YAML sees a second key, "world", with no colon.
static void fault_lone_key(reader *in, const qv_node *key, const qv_node *before) {
    if (before && is_digits(before) && is_digits(key) && gap_between(before, key) == 1) {
        fault_decimal_comma(in, before, key);
    } else if (strchr(key->text, ':')) {
        qv_fault(in->faults, key->place, "\"%s\" needs a space after its colon", key->text);
    } else if (before && before->kind == QV_NODE_SCALAR && before->style == QV_STYLE_BARE) {
        qv_fault(in->faults, key->place,
                 "a comma ends unquoted text inside { }, so \"%s\" is read as a key", key->text);
        qv_fault_hint(in->faults, "put quotes around the text: \"%s, %s\"", before->text,
                      key->text);
    } else {
        qv_fault(in->faults, key->place, "\"%s\" has no value", key->text);
        qv_fault_hint(in->faults,
                      "write \"key: value\", or put quotes around text that starts with {");
    }
}

static bool read_node(reader *in, int depth, qv_node *node);

static bool read_entry(reader *in, int depth, size_t first) {
    qv_node *key = QV_NEW(in->arena, qv_node, 1);
    qv_node value;
    if (!key) {
        return qv_fault_memory(in->faults);
    }
    if (!read_node(in, depth, key)) {
        return false;
    }
    const char *after_key = text_at(in, in->event.end_mark);
    if (!advance(in) || !read_node(in, depth, &value)) {
        return false;
    }
    if (key->kind > QV_NODE_SCALAR) {
        qv_fault(in->faults, key->place, "a key must be text; put quotes around it");
        return true;
    }
    if (value.kind == QV_NODE_EMPTY && after_key[strspn(after_key, " \t")] != ':') {
        size_t count = in->open_items.count;
        fault_lone_key(in, key, count > first ? &in->open_items.items[count - 1] : nullptr);
        return true;
    }
    key->kind = QV_NODE_SCALAR;
    value.key = key;
    return QV_PUSH(in->open_items, value) || qv_fault_memory(in->faults);
}

static bool is_merge(const qv_node *entry) {
    return entry->key->style == QV_STYLE_BARE && strcmp(entry->key->text, "<<") == 0;
}

// Appends the entries that `<<: *anchor` brings in, after the map's own, which win.
static bool append_merged(reader *in, size_t first) {
    for (size_t i = first, end = in->open_items.count; i < end; i++) {
        qv_node entry = in->open_items.items[i];
        qv_node maps = is_merge(&entry) ? qv_node_as_list(&entry) : (qv_node){};
        QV_EACH(map, &maps) {
            if (!qv_node_expect_map(map, in->faults)) {
                continue;
            }
            QV_EACH(merged, map) {
                if (!QV_PUSH(in->open_items, *merged)) {
                    return qv_fault_memory(in->faults);
                }
            }
        }
    }
    return true;
}

static bool settle_keys(reader *in, size_t first) {
    size_t own_end = in->open_items.count;
    if (!append_merged(in, first)) {
        return false;
    }
    qv_name_table seen = {};
    qv_arena_rewind(&in->scratch);
    size_t kept = first;
    for (size_t i = first; i < in->open_items.count; i++) {
        qv_node entry = in->open_items.items[i];
        const qv_node *earlier = qv_name_find(&seen, entry.key->text);
        if (earlier && i < own_end) {
            qv_fault(in->faults, entry.key->place, "duplicate key \"%s\"; the first is on line %d",
                     entry.key->text, earlier->place.line);
        } else if (!earlier && !is_merge(&entry)) {
            if (!qv_name_put(&seen, &in->scratch, entry.key->text, (void *)entry.key)) {
                return qv_fault_memory(in->faults);
            }
            in->open_items.items[kept++] = entry;
        }
    }
    in->open_items.count = kept;
    return true;
}

static bool read_item(reader *in, int depth) {
    qv_node item;
    return read_node(in, depth, &item) &&
           (QV_PUSH(in->open_items, item) || qv_fault_memory(in->faults));
}

static bool read_items(reader *in, int depth, qv_node *node) {
    bool is_map = in->event.type == YAML_MAPPING_START_EVENT;
    size_t first = in->open_items.count;
    if (!grow_by(in, 1, depth) || !advance(in)) {
        return false;
    }
    while (in->event.type != (is_map ? YAML_MAPPING_END_EVENT : YAML_SEQUENCE_END_EVENT)) {
        if (!(is_map ? read_entry(in, depth, first) : read_item(in, depth)) || !advance(in)) {
            return false;
        }
    }
    if (is_map && !settle_keys(in, first)) {
        return false;
    }
    node->kind = is_map ? QV_NODE_MAP : QV_NODE_LIST;
    node->count = (uint32_t)(in->open_items.count - first);
    if (node->count == 0) {
        return true;
    }
    qv_node *items = QV_NEW(in->arena, qv_node, node->count);
    if (!items) {
        return qv_fault_memory(in->faults);
    }
    node->items = memcpy(items, in->open_items.items + first, node->count * sizeof *items);
    in->open_items.count = first;
    if (!is_map) {
        check_commas(in, node);
    }
    return true;
}

static bool read_alias(reader *in, int depth, qv_node *node) {
    const char *name = (const char *)in->event.data.alias.anchor;
    const anchor *found = qv_name_find(&in->anchors, name);
    if (!found) {
        qv_fault(in->faults, here(in), "no anchor &%s is complete before this alias", name);
        return qv_fault_hint(in->faults, "put quotes around text that starts with *");
    }
    *node = found->node;
    return grow_by(in, found->bytes, depth + found->depth);
}

static bool read_content(reader *in, int depth, qv_node *node) {
    return in->event.type == YAML_SCALAR_EVENT ? read_scalar(in, node)
                                               : read_items(in, depth + 1, node);
}

static bool read_anchored(reader *in, int depth, const char *written, qv_node *node) {
    const char *name = qv_arena_text(in->arena, written, strlen(written));
    anchor *made = QV_NEW(in->arena, anchor, 1);
    size_t bytes_before = in->bytes;
    int deepest_before = in->deepest;
    in->deepest = depth;
    if (!name || !made) {
        return qv_fault_memory(in->faults);
    }
    if (!read_content(in, depth, node)) {
        return false;
    }
    *made = (anchor){*node, in->bytes - bytes_before, in->deepest - depth};
    in->deepest = SDL_max(in->deepest, deepest_before);
    return qv_name_put(&in->anchors, in->arena, name, made) || qv_fault_memory(in->faults);
}

static bool read_node(reader *in, int depth, qv_node *node) {
    *node = (qv_node){.place = here(in), .text = ""};
    if (in->event.type == YAML_ALIAS_EVENT) {
        return read_alias(in, depth, node);
    }
    // Scalars, lists and maps start with the same two members.
    const char *name = (const char *)in->event.data.scalar.anchor;
    if (in->event.data.scalar.tag) {
        qv_fault(in->faults, node->place,
                 "YAML reads a leading ! as a tag, which games do not use");
        qv_fault_hint(in->faults, "put quotes around text that starts with !");
    }
    return name ? read_anchored(in, depth, name, node) : read_content(in, depth, node);
}

static bool read_stream(reader *in, qv_node *root) {
    *root = (qv_node){.place = {in->source, 1, 1}, .text = ""};
    while (advance(in)) {
        if (in->event.type == YAML_STREAM_END_EVENT) {
            return true;
        }
        if (in->event.type != YAML_DOCUMENT_START_EVENT) {
            continue;
        }
        qv_node document;
        if (!advance(in) || !read_node(in, 0, &document)) {
            return false;
        }
        if (document.kind != QV_NODE_EMPTY && root->kind != QV_NODE_EMPTY) {
            return qv_fault(in->faults, document.place,
                            "the --- above starts a second document, and a file holds one");
        }
        *root = document.kind == QV_NODE_EMPTY ? *root : document;
    }
    return false;
}

const qv_node *qv_yaml_parse(qv_arena *arena, const qv_source *source, size_t most_bytes,
                             qv_faults *faults) {
    reader in = {.source = source, .arena = arena, .faults = faults, .most_bytes = most_bytes};
    qv_node *root = QV_NEW(arena, qv_node, 1);
    if (!root || !yaml_parser_initialize(&in.parser)) {
        qv_fault_memory(faults);
        return nullptr;
    }
    yaml_parser_set_input_string(&in.parser, (const unsigned char *)source->text, source->length);
    bool read = read_stream(&in, root);
    yaml_event_delete(&in.event);
    yaml_parser_delete(&in.parser);
    qv_arena_free(&in.scratch);
    SDL_free(in.open_items.items);
    return read ? root : nullptr;
}
