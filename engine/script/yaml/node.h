// A YAML or JSON document as a tree that remembers where each part was written. Scalars stay text
// until a reader asks for a type, so a bare `No` or `on` is never taken for a truth value.
#pragma once
#include "base/arena.h"
#include "script/yaml/faults.h"

#include <quarterview/base/file.h>

constexpr int QV_YAML_MAX_BYTES = 16 << 20;
constexpr int QV_YAML_MAX_DEPTH = 64;

typedef enum qv_node_kind {
    QV_NODE_EMPTY, // nothing, `null` or `~`
    QV_NODE_SCALAR,
    QV_NODE_LIST,
    QV_NODE_MAP
} qv_node_kind;

typedef enum qv_node_style {
    QV_STYLE_BARE,
    QV_STYLE_QUOTED,
    QV_STYLE_BLOCK,  // |
    QV_STYLE_FOLDED, // >, or quotes around several lines
} qv_node_style;

typedef struct qv_node {
    qv_place place;
    const struct qv_node *key;   // of an entry in a map; always a scalar
    const struct qv_node *items; // a list's items, or a map's values in their written order
    const char *text;            // a scalar's; else ""
    uint32_t count;              // of items
    uint32_t length;             // of text
    uint16_t indent;             // of a block's lines
    uint8_t kind, style;
    bool cut; // bare or empty, and a comment such as `#ff00ff` follows with no space after its #
} qv_node;

// Visits each item of a list or entry of a map. The parent may be nullptr.
#define QV_EACH(item, parent)                                                                      \
    for (const qv_node *item = qv_node_first(parent); item; /* NOLINT(*-macro-parentheses) */      \
         (item) = qv_node_next(parent, item))

static inline const qv_node *qv_node_first(const qv_node *parent) {
    return parent && parent->count ? parent->items : nullptr;
}

static inline const qv_node *qv_node_next(const qv_node *parent, const qv_node *item) {
    return parent && item + 1 < parent->items + parent->count ? item + 1 : nullptr;
}

// nullptr after a fault that stops the reading. The source must outlive the tree.
// `most_bytes` counts aliases as expanded.
const qv_node *qv_yaml_parse(qv_arena *arena, const qv_source *source, size_t most_bytes,
                             qv_faults *faults);

// Reads a text file in any of the usual encodings. A failure is reported at `named_at`.
const qv_source *qv_source_read(qv_arena *arena, qv_files *files, const char *path,
                                size_t most_bytes, qv_place named_at, qv_faults *faults);

// The entry with this key, in any letter case. nullptr if there is none, or `map` is nullptr or no
// map.
const qv_node *qv_node_get(const qv_node *map, const char *key);
// Whether an entry's key is this one, in any letter case.
bool qv_node_is(const qv_node *entry, const char *key);

// Each of these reports a fault, naming the cause, and returns false or nullptr for a wrong type.
// An empty or nullptr node passes for an empty map or list.
bool qv_node_expect_map(const qv_node *node, qv_faults *faults);
bool qv_node_expect_list(const qv_node *node, qv_faults *faults);
bool qv_node_number(const qv_node *node, double *number, qv_faults *faults);
bool qv_node_flag(const qv_node *node, bool *flag, qv_faults *faults);
// A name or a path.
const char *qv_node_name(const qv_node *node, qv_faults *faults);
// Words for the player. Refuses bare text that a # has cut short.
const char *qv_node_text(const qv_node *node, qv_faults *faults);
// Text of which every character and line break counts, such as Lua: quoted, or a | block.
const char *qv_node_verbatim(const qv_node *node, const char *what, qv_faults *faults);

// Whether a bare scalar reads as a number, with no fault if it does not.
bool qv_node_is_number(const qv_node *node, double *number);
// Reports that `wanted`, such as "a colour", was expected in place of the node.
bool qv_node_mismatch(const qv_node *node, const char *wanted, qv_faults *faults);

// One item where a list may be left out: `tags: enemy` for `tags: [enemy]`.
qv_node qv_node_as_list(const qv_node *node);

// A scalar that is written at a place but is not in the file's tree. The text is not copied.
qv_node qv_node_at(qv_place place, const char *text);
