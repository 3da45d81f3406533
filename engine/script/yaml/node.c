#include "script/yaml/node.h"

#include <SDL_stdinc.h>
#include <math.h>
#include <stdlib.h>
#include <string.h>

static const char digits[] = "0123456789";

bool qv_node_is(const qv_node *entry, const char *key) {
    return entry->key && SDL_strcasecmp(entry->key->text, key) == 0;
}

const qv_node *qv_node_get(const qv_node *map, const char *key) {
    if (map && map->kind == QV_NODE_MAP) {
        QV_EACH(entry, map) {
            if (qv_node_is(entry, key)) {
                return entry;
            }
        }
    }
    return nullptr;
}

qv_node qv_node_as_list(const qv_node *node) {
    if (!node || node->kind == QV_NODE_LIST || (node->kind == QV_NODE_EMPTY && !node->cut)) {
        return node ? *node : (qv_node){.text = ""};
    }
    return (qv_node){
        .place = node->place, .items = node, .count = 1, .text = "", .kind = QV_NODE_LIST};
}

static bool fault_cut(const qv_node *node, qv_faults *faults) {
    qv_fault(faults, node->place, "YAML reads an unquoted # as the start of a comment, so %s lost",
             node->kind == QV_NODE_EMPTY ? "this value is" : "the rest of this text is");
    return qv_fault_hint(faults, "put quotes around it, as in \"#ff00ff\"");
}

bool qv_node_mismatch(const qv_node *node, const char *wanted, qv_faults *faults) {
    if (node->kind == QV_NODE_EMPTY && node->cut) {
        return fault_cut(node, faults);
    }
    static const char *const found[] = {"nothing", "", "a list", "keys and values"};
    const char *quote = node->kind == QV_NODE_SCALAR ? "\"" : "";
    const char *text = node->kind == QV_NODE_SCALAR ? node->text : found[node->kind];
    int shown = (int)SDL_min(strcspn(text, "\n"), 200U);
    if (node->key) {
        return qv_fault(faults, node->place, "\"%s\" takes %s, not %s%.*s%s", node->key->text,
                        wanted, quote, shown, text, quote);
    }
    return qv_fault(faults, node->place, "expected %s, not %s%.*s%s", wanted, quote, shown, text,
                    quote);
}

static bool is_left_out(const qv_node *node) {
    return !node || node->kind == QV_NODE_EMPTY;
}

bool qv_node_expect_map(const qv_node *node, qv_faults *faults) {
    if (is_left_out(node) || node->kind == QV_NODE_MAP) {
        return true;
    }
    qv_node_mismatch(node, "keys and values", faults);
    return strchr(node->text, ':') && qv_fault_hint(faults, "put a space after each colon");
}

bool qv_node_expect_list(const qv_node *node, qv_faults *faults) {
    return is_left_out(node) || node->kind == QV_NODE_LIST ||
           qv_node_mismatch(node, "a list", faults);
}

bool qv_node_is_number(const qv_node *node, double *number) {
    if (node->kind != QV_NODE_SCALAR || node->style != QV_STYLE_BARE || node->length == 0 ||
        strspn(node->text, "0123456789+-.eE") != node->length) {
        return false;
    }
    char *end;
    *number = strtod(node->text, &end);
    return *end == '\0' && isfinite(*number);
}

static bool has_decimal_comma(const char *text) {
    text += strspn(text, "+-");
    size_t whole = strspn(text, digits);
    return whole > 0 && text[whole] == ',' && strspn(text + whole + 1, digits) > 0;
}

bool qv_node_number(const qv_node *node, double *number, qv_faults *faults) {
    qv_node bare = *node;
    bare.style = QV_STYLE_BARE;
    if (qv_node_is_number(&bare, number)) {
        return true;
    }
    if (has_decimal_comma(node->text)) {
        qv_fault(faults, node->place, "\"%s\" has a decimal comma", node->text);
        return qv_fault_hint(faults, "write numbers with a point and no separators, as in 1500.5");
    }
    return qv_node_mismatch(node, "a number", faults);
}

bool qv_node_flag(const qv_node *node, bool *flag, qv_faults *faults) {
    // Where only a truth value will do, none of these words is ambiguous.
    static const char *const words[] = {"false", "true", "no", "yes", "off", "on"};
    for (size_t i = 0; i < QV_COUNT(words); i++) {
        if (SDL_strcasecmp(node->text, words[i]) == 0) {
            *flag = i % 2;
            return true;
        }
    }
    return qv_node_mismatch(node, "true or false", faults);
}

const char *qv_node_name(const qv_node *node, qv_faults *faults) {
    if (node->kind == QV_NODE_SCALAR && node->length > 0 && strlen(node->text) == node->length) {
        return node->text;
    }
    qv_node_mismatch(node, "a name", faults);
    return nullptr;
}

const char *qv_node_text(const qv_node *node, qv_faults *faults) {
    if (node->cut) {
        fault_cut(node, faults);
        return nullptr;
    }
    if (node->kind != QV_NODE_SCALAR) {
        qv_node_mismatch(node, "text", faults);
        if (node->kind != QV_NODE_EMPTY) {
            qv_fault_hint(faults, "put quotes around text that starts with { or [");
        }
        return nullptr;
    }
    return node->text;
}

const char *qv_node_verbatim(const qv_node *node, const char *what, qv_faults *faults) {
    if (node->kind == QV_NODE_SCALAR &&
        (node->style == QV_STYLE_QUOTED || node->style == QV_STYLE_BLOCK)) {
        return node->text;
    }
    if (node->kind != QV_NODE_SCALAR) {
        qv_node_mismatch(node, what, faults);
        return nullptr;
    }
    qv_fault(faults, node->place,
             node->style == QV_STYLE_BARE
                 ? "%s must be quoted: YAML cuts unquoted text at \" #\" and joins its lines"
                 : "%s is written so that YAML joins its lines into one",
             what);
    qv_fault_hint(faults, "put quotes around one line, or write | and indent the lines below it");
    return nullptr;
}

qv_node qv_node_at(qv_place place, const char *text) {
    return (qv_node){.place = place,
                     .text = text,
                     .length = (uint32_t)strlen(text),
                     .kind = QV_NODE_SCALAR,
                     .style = QV_STYLE_QUOTED};
}
