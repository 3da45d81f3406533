#include "script/state/json.h"

#include <SDL_stdinc.h>
#include <inttypes.h>
#include <math.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

void qv_json_item(qv_text_buffer *json) {
    if (json->bytes.count > 0 && !strchr("{[ \n", json->bytes.items[json->bytes.count - 1])) {
        qv_buffer_put(json, ", ");
    }
}

void qv_json_key(qv_text_buffer *json, const char *name) {
    qv_json_item(json);
    qv_buffer_quote(json, name, strlen(name));
    qv_buffer_put(json, ": ");
}

void qv_json_number(qv_text_buffer *json, double number, bool single) {
    char text[40];
    if (fabs(number) < 1e9 && number == (int)number && !(number == 0 && signbit(number))) {
        qv_buffer_put(json, SDL_itoa((int)number, text, 10));
        return;
    }
    (void)snprintf(text, sizeof text, "%.*g", single ? 6 : 15, number);
    double read = strtod(text, nullptr);
    if (single ? (float)read != (float)number : read != number) {
        (void)snprintf(text, sizeof text, "%.*g", single ? 9 : 17, number);
    }
    qv_buffer_put(json, number == 0 ? "-0.0" : text);
}

void qv_json_bits(qv_text_buffer *json, const char *name, uint64_t bits) {
    qv_json_key(json, name);
    qv_buffer_print(json, "\"%016" PRIx64 "\"", bits);
}

void qv_json_node(qv_text_buffer *json, const qv_node *node) {
    if (node->kind == QV_NODE_EMPTY ||
        (node->kind == QV_NODE_SCALAR && node->style == QV_STYLE_BARE)) {
        double number;
        bool is_json = qv_node_is_number(node, &number) || strcmp(node->text, "true") == 0 ||
                       strcmp(node->text, "false") == 0;
        if (is_json || node->kind == QV_NODE_EMPTY) {
            qv_buffer_put(json, is_json ? node->text : "null");
            return;
        }
    }
    if (node->kind == QV_NODE_SCALAR) {
        qv_buffer_quote(json, node->text, node->length);
        return;
    }
    qv_buffer_put(json, node->kind == QV_NODE_MAP ? "{" : "[");
    QV_EACH(item, node) {
        if (item->key) {
            qv_json_key(json, item->key->text);
        } else {
            qv_json_item(json);
        }
        qv_json_node(json, item);
    }
    qv_buffer_put(json, node->kind == QV_NODE_MAP ? "}" : "]");
}

int64_t qv_node_integer(const qv_node *map, const char *key, int64_t low, int64_t high) {
    const qv_node *node = key ? qv_node_get(map, key) : map;
    double number;
    bool fits =
        node && qv_node_is_number(node, &number) && number >= (double)low && number <= (double)high;
    return fits ? (int64_t)number : low;
}

uint64_t qv_node_bits(const qv_node *map, const char *key) {
    const qv_node *node = qv_node_get(map, key);
    return node ? strtoull(node->text, nullptr, 16) : 0;
}
