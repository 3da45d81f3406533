// Custom properties, and the few values that Tiled spells in its own way.
#include "base/words.h"
#include "map/tiled/reader.h"

#include <SDL_stdinc.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

constexpr int MOST_CUSTOMS = 1000;

qv_color qv_tiled_color(const qv_document *document, const cJSON *node, const char *key,
                        qv_color fallback) {
    const char *text = qv_member_text(document, node, key, "");
    const char *digits = text + (*text == '#');
    size_t length = strlen(digits);
    if (*text == '\0') {
        return fallback;
    }
    if ((length != 6 && length != 8) || strspn(digits, "0123456789abcdefABCDEF") != length) {
        qv_document_fail(document, qv_member(node, key),
                         "%s \"%.40s\" is not a colour: #rrggbb or #aarrggbb", key, text);
        return fallback;
    }
    uint32_t value = (uint32_t)strtoul(digits, nullptr, 16);
    return qv_rgba(value, length == 8 ? (uint8_t)(value >> 24) : 255);
}

const char *qv_tiled_class(const qv_document *document, const cJSON *node, const char *fallback) {
    const char *name =
        qv_member_text(document, node, "class", qv_member_text(document, node, "type", ""));
    return *name ? name : fallback;
}

// XML has a value of several lines as the element's text.
static const char *value_key(const cJSON *node) {
    return qv_member(node, "value") ? "value" : "text";
}

// As short as it can be and still read back, with a point whatever the locale.
static const char *number_text(qv_tiled *reader, double number) {
    char text[64] = "";
    cJSON node = {.type = cJSON_Number};
    cJSON_SetNumberHelper(&node, number);
    cJSON_PrintPreallocated(&node, text, sizeof text, false);
    return qv_tiled_keep(reader, text);
}

static const char *color_text(qv_tiled *reader, const qv_document *document, const cJSON *node) {
    qv_color color = qv_tiled_color(document, node, value_key(node), (qv_color){});
    char text[16];
    snprintf(text, sizeof text, "#%02x%02x%02x%02x", color.r, color.g, color.b, color.a);
    return *qv_member_text(document, node, value_key(node), "") ? qv_tiled_keep(reader, text) : "";
}

static const char *file_text(qv_tiled *reader, const qv_document *document, const cJSON *node) {
    const char *name = qv_member_text(document, node, value_key(node), "");
    qv_path path = {};
    qv_error cause;
    if (*name && !qv_path_beside(&path, document->path, name, &cause)) {
        qv_document_fail(document, node, "%s", cause.message);
    }
    return qv_tiled_keep(reader, path.text);
}

// An entry that has a "type" and a "value".
static void read_typed(qv_tiled *reader, const qv_document *document, const cJSON *node,
                       qv_custom *custom) {
    static const qv_custom_type types[] = {QV_CUSTOM_TEXT,   QV_CUSTOM_NUMBER, QV_CUSTOM_NUMBER,
                                           QV_CUSTOM_FLAG,   QV_CUSTOM_COLOR,  QV_CUSTOM_FILE,
                                           QV_CUSTOM_OBJECT, QV_CUSTOM_CLASS,  QV_CUSTOM_LIST};
    custom->type = types[qv_member_choice(
        document, node, "type", "string, int, float, bool, color, file, object, class, list")];
    const cJSON *value = qv_member(node, "value");
    switch (custom->type) {
    case QV_CUSTOM_NUMBER:
    case QV_CUSTOM_OBJECT:
        custom->number = qv_member_number(document, node, "value", 0, -1e308, 1e308);
        break;
    case QV_CUSTOM_FLAG:
        custom->number = qv_member_flag(document, node, "value", false);
        break;
    case QV_CUSTOM_COLOR:
        custom->text = color_text(reader, document, node);
        break;
    case QV_CUSTOM_FILE:
        custom->text = file_text(reader, document, node);
        break;
    case QV_CUSTOM_TEXT:
        custom->text = qv_tiled_keep(reader, qv_member_text(document, node, value_key(node), ""));
        break;
    default:
        custom->members = qv_customs_read(
            reader, document,
            value ? value
                  : qv_member(node, custom->type == QV_CUSTOM_LIST ? "items" : "properties"));
    }
}

// JSON has the members of a class, and had all properties before Tiled 1.2, as plain values.
static void read_plain(qv_tiled *reader, const qv_document *document, const cJSON *node,
                       qv_custom *custom) {
    if (cJSON_IsString(node)) {
        custom->text = qv_tiled_keep(reader, node->valuestring);
    } else if (cJSON_IsBool(node) || cJSON_IsNumber(node)) {
        custom->type = cJSON_IsBool(node) ? QV_CUSTOM_FLAG : QV_CUSTOM_NUMBER;
        custom->number = cJSON_IsBool(node) ? cJSON_IsTrue(node) : node->valuedouble;
    } else if (!cJSON_IsNull(node)) {
        custom->type = cJSON_IsArray(node) ? QV_CUSTOM_LIST : QV_CUSTOM_CLASS;
        custom->members = qv_customs_read(reader, document, node);
    }
}

qv_customs qv_customs_read(qv_tiled *reader, const qv_document *document, const cJSON *all) {
    int count = cJSON_GetArraySize(all);
    if (count > MOST_CUSTOMS) {
        qv_document_fail(document, all, "this has more than the limit of 1,000 properties");
        return (qv_customs){};
    }
    qv_custom *items =
        count ? qv_tiled_got(reader, QV_NEW(qv_tiled_arena(reader), qv_custom, count)) : nullptr;
    qv_custom *custom = items;
    for (const cJSON *node = items ? all->child : nullptr; node; node = node->next, custom++) {
        const char *name = node->string ? node->string : qv_member_text(document, node, "name", "");
        *custom = (qv_custom){.name = qv_tiled_keep(reader, name),
                              .text = "",
                              .file = document->path,
                              .line = node->valueint};
        if (node->string || !cJSON_IsObject(node)) {
            read_plain(reader, document, node, custom);
        } else if (qv_member(node, "type") || !qv_member(node, "value")) {
            read_typed(reader, document, node, custom);
        } else {
            read_plain(reader, document, qv_member(node, "value"), custom);
        }
        if (custom->type == QV_CUSTOM_FLAG) {
            custom->text = custom->number != 0 ? "true" : "false";
        } else if (custom->type == QV_CUSTOM_NUMBER || custom->type == QV_CUSTOM_OBJECT) {
            custom->text = number_text(reader, custom->number);
        }
    }
    return (qv_customs){items, items ? count : 0};
}

qv_customs qv_customs_merge(qv_tiled *reader, qv_customs under, qv_customs over) {
    if (under.count == 0 || over.count == 0) {
        return over.count ? over : under;
    }
    qv_custom *items =
        qv_tiled_got(reader, QV_NEW(qv_tiled_arena(reader), qv_custom, under.count + over.count));
    int count = 0;
    for (int i = 0; items && i < under.count; i++) {
        if (!qv_custom_find(over, under.items[i].name)) {
            items[count++] = under.items[i];
        }
    }
    for (int i = 0; items && i < over.count; i++) {
        // An object stores only those members of a class that it changes.
        const qv_custom *old = qv_custom_find(under, over.items[i].name);
        items[count] = over.items[i];
        if (old && old->type == QV_CUSTOM_CLASS && over.items[i].type == QV_CUSTOM_CLASS) {
            items[count].members = qv_customs_merge(reader, old->members, over.items[i].members);
        }
        count++;
    }
    return (qv_customs){items, count};
}

qv_customs qv_customs_select(qv_tiled *reader, qv_customs all, bool body) {
    qv_custom *items =
        all.count ? qv_tiled_got(reader, QV_NEW(qv_tiled_arena(reader), qv_custom, all.count))
                  : nullptr;
    int count = 0;
    for (int i = 0; items && i < all.count; i++) {
        if ((qv_word_index(QV_BODY_KEYS, all.items[i].name) >= 0) == body) {
            items[count++] = all.items[i];
        }
    }
    return (qv_customs){count ? items : nullptr, count};
}

qv_customs qv_tiled_customs(qv_tiled *reader, const qv_document *document, const cJSON *node,
                            qv_customs inherited) {
    return qv_customs_merge(reader, inherited,
                            qv_customs_read(reader, document, qv_member(node, "properties")));
}

bool qv_custom_fail(qv_tiled *reader, const qv_custom *custom, const char *wanted) {
    if (!*reader->map->flaw) {
        qv_error flaw;
        qv_fail(&flaw, "%s:%d: the property %s must be %s, not \"%.40s\"", custom->file,
                custom->line, custom->name, wanted, custom->text);
        reader->map->flaw = qv_tiled_keep(reader, flaw.message);
    }
    return false;
}

// A property's type is text unless the maker picks another, so the text is what is read.
float qv_custom_number(qv_tiled *reader, const qv_custom *custom, float fallback, float least,
                       float most) {
    double number = fallback;
    const char *end = custom ? qv_scan_number(custom->text, &number) : nullptr;
    if (custom && (!end || *end != '\0' || number < least || number > most)) {
        char wanted[64];
        snprintf(wanted, sizeof wanted, "a number from %g to %g", (double)least, (double)most);
        qv_custom_fail(reader, custom, wanted);
        return fallback;
    }
    return (float)number;
}

bool qv_custom_flag(qv_tiled *reader, const qv_custom *custom, bool fallback) {
    int index = custom ? qv_word_index("false, true, 0, 1, False, True", custom->text) : fallback;
    return index >= 0 ? index % 2 : qv_custom_fail(reader, custom, "true or false");
}
