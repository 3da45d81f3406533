// A value is first put in the form that qv_property_get would return, and then stored.
#include "base/names.h"
#include "base/property_field.h"
#include "base/records.h"

#include <SDL_stdinc.h>
#include <float.h>
#include <limits.h>
#include <math.h>
#include <string.h>

// The index of a choice, or the number of choices. Hyphens and underscores are alike.
static int find_choice(const qv_property *property, const char *text) {
    int index = 0;
    for (const char *choice; (choice = property->choices[index]); index++) {
        size_t i = 0;
        while (choice[i] && (choice[i] == SDL_tolower((unsigned char)text[i]) ||
                             (text[i] && strchr("-_", choice[i]) && strchr("-_", text[i])))) {
            i++;
        }
        if (!choice[i] && !text[i]) {
            break;
        }
    }
    return index;
}

// Numbers are judged as they will be stored.
static bool in_range(const qv_property *property, double number) {
    return fabs(number) <= FLT_MAX &&
           (property->low == property->high ||
            ((float)number >= (float)property->low && (float)number <= (float)property->high));
}

static bool to_vector(const qv_property *property, qv_value *value, int least, int size) {
    bool spread = value->kind == QV_VALUE_NUMBER && (property->flags & QV_SPREADS);
    bool listed = value->kind == QV_VALUE_LIST;
    qv_value vector = {.kind = QV_VALUE_VECTOR, .count = spread ? size : value->count};
    if ((!spread && !listed && value->kind != QV_VALUE_VECTOR) || vector.count < least ||
        vector.count > size) {
        return false;
    }
    for (int i = 0; i < vector.count; i++) {
        qv_value item = spread   ? *value
                        : listed ? value->items[i]
                                 : (qv_value)QV_NUMBER(value->vector[i]);
        if (item.kind != QV_VALUE_NUMBER || !in_range(property, item.number)) {
            return false;
        }
        vector.vector[i] = (float)item.number;
    }
    *value = vector;
    return true;
}

static bool to_color(qv_value *value) {
    qv_color color;
    if (value->kind == QV_VALUE_TEXT && qv_color_parse(value->text, &color)) {
        *value = (qv_value){.kind = QV_VALUE_COLOR, .color = color};
    }
    return value->kind == QV_VALUE_COLOR;
}

static bool to_choice(const qv_property *property, qv_value *value) {
    if (value->kind != QV_VALUE_TEXT) {
        return false;
    }
    value->text = property->choices[find_choice(property, value->text)];
    return value->text != nullptr;
}

static bool conform(const qv_property *property, qv_value *value) {
    switch (property->type) {
    case QV_TYPE_FLAG:
        return value->kind == QV_VALUE_FLAG;
    case QV_TYPE_INT:
        return value->kind == QV_VALUE_NUMBER && value->number == floor(value->number) &&
               fabs(value->number) <= INT_MAX && in_range(property, value->number);
    case QV_TYPE_NUMBER:
        return value->kind == QV_VALUE_NUMBER && in_range(property, value->number);
    case QV_TYPE_VECTOR:
        return to_vector(property, value, property->least ? property->least : property->size,
                         property->size);
    case QV_TYPE_COLOR:
        return to_color(value);
    case QV_TYPE_CHOICE:
        return to_choice(property, value);
    case QV_TYPE_ANCHOR:
        return value->kind == QV_VALUE_TEXT ? to_choice(property, value)
                                            : to_vector(property, value, 2, 2);
    case QV_TYPE_OBJECT:
        return value->kind == QV_VALUE_TEXT || value->kind == QV_VALUE_OBJECT;
    case QV_TYPE_ANY:
        return value->kind != QV_VALUE_LIST || to_vector(property, value, 1, 4);
    case QV_TYPE_GROUP:
        return false;
    default:
        return value->kind == QV_VALUE_TEXT;
    }
}

static void store(const qv_property *property, void *field, const qv_value *value) {
    bool is_text = value->kind == QV_VALUE_TEXT;
    switch (property->type) {
    case QV_TYPE_FLAG:
        *(bool *)field = value->flag;
        break;
    case QV_TYPE_INT:
        *(int *)field = (int)value->number;
        break;
    case QV_TYPE_NUMBER:
        *(float *)field = (float)value->number;
        break;
    case QV_TYPE_VECTOR:
        memcpy(field, value->vector, sizeof(float) * (size_t)value->count);
        break;
    case QV_TYPE_COLOR:
        *(qv_color *)field = value->color;
        break;
    case QV_TYPE_TEXT:
        *(const char **)field = value->text;
        break;
    case QV_TYPE_CHOICE:
        *(uint8_t *)field = is_text ? (uint8_t)find_choice(property, value->text) : 0;
        break;
    case QV_TYPE_ANCHOR:
        *(qv_anchor *)field =
            value->kind == QV_VALUE_VECTOR
                ? (qv_anchor){(uint8_t)qv_choice_count(property),
                              {value->vector[0], value->vector[1]}}
                : (qv_anchor){is_text ? (uint8_t)find_choice(property, value->text) : 0};
        break;
    case QV_TYPE_ASSET:
        *(qv_asset *)field = (qv_asset){value->text};
        break;
    case QV_TYPE_OBJECT:
        *(qv_reference *)field =
            is_text ? (qv_reference){value->text} : (qv_reference){nullptr, value->object};
        break;
    default:
        *(qv_value *)field = *value;
    }
}

void qv_property_reset(const qv_property *property, void *record, float tile) {
    void *field = (char *)record + property->offset;
    qv_value value = property->initial;
    float scale = property->flags & QV_IN_TILES ? tile : 1;
    if (property->type == QV_TYPE_GROUP) {
        qv_table_reset(property->group, field, tile);
        return;
    }
    if (property->flags & QV_LIST) {
        *(qv_list *)field = (qv_list){};
        return;
    }
    if (value.kind == QV_VALUE_NIL) {
        memset(&value, 0, sizeof value);
    }
    if (property->type == QV_TYPE_NUMBER) {
        value.number *= scale;
    } else if (property->type == QV_TYPE_VECTOR) {
        value.count = property->size;
        for (int i = 0; i < value.count; i++) {
            value.vector[i] *= scale;
        }
    }
    store(property, field, &value);
}

static bool refuse(const qv_property *property, qv_value value, qv_error *error) {
    char expected[512];
    char given[96];
    return qv_fail(error, "`%s` must be %s, not %s", property->name,
                   qv_property_expects(property, expected, sizeof expected),
                   qv_value_format(value, given, sizeof given));
}

static bool keep_text(qv_value *value, qv_names *names, qv_error *error) {
    if (value->kind != QV_VALUE_TEXT) {
        return true;
    }
    value->text = qv_names_text(names, value->text);
    return value->text || qv_fail_memory(error);
}

// Copies no stray bytes, so that equal lists are kept once.
static void copy_cleanly(qv_value *to, const qv_value *from) {
    static const size_t sizes[QV_VALUE_LIST + 1] = {
        [QV_VALUE_FLAG] = sizeof(bool),          [QV_VALUE_NUMBER] = sizeof(double),
        [QV_VALUE_VECTOR] = sizeof from->vector, [QV_VALUE_COLOR] = sizeof(qv_color),
        [QV_VALUE_TEXT] = sizeof(const char *),  [QV_VALUE_OBJECT] = sizeof(qv_handle)};
    memset(to, 0, sizeof *to);
    to->kind = from->kind;
    to->count = from->kind == QV_VALUE_VECTOR ? from->count : 0;
    memcpy(to->vector, from->vector, sizes[from->kind]);
}

static bool set_list(const qv_property *property, qv_list *list, qv_value value, qv_names *names,
                     qv_error *error) {
    qv_value lone = value;
    bool is_lone = value.kind != QV_VALUE_LIST || conform(property, &lone);
    const qv_value *given = is_lone ? &lone : value.items;
    size_t count = is_lone ? 1 : (size_t)value.count;
    qv_value few[8];
    qv_value *items = count <= SDL_arraysize(few) ? few : SDL_calloc(count, sizeof *items);
    if (!items) {
        return qv_fail_memory(error);
    }
    bool good = true;
    for (size_t i = 0; good && i < count; i++) {
        qv_value item = given[i];
        good = conform(property, &item) ? keep_text(&item, names, error)
                                        : refuse(property, given[i], error);
        if (good) {
            copy_cleanly(&items[i], &item);
        }
    }
    const qv_value *kept =
        good && count ? qv_names_bytes(names, items, count * sizeof *items) : nullptr;
    if (items != few) {
        SDL_free(items);
    }
    if (good && (kept || !count)) {
        *list = (qv_list){kept, (int)count};
        return true;
    }
    return good && qv_fail_memory(error);
}

bool qv_property_set(const qv_property *property, void *record, qv_value value, qv_names *names,
                     qv_error *error) {
    void *field = (char *)record + property->offset;
    if (value.kind == QV_VALUE_NIL) {
        qv_property_reset(property, record, 1);
        return true;
    }
    if (property->flags & QV_LIST) {
        return set_list(property, field, value, names, error);
    }
    qv_value conformed = value;
    if (!conform(property, &conformed)) {
        return refuse(property, value, error);
    }
    if (property->type == QV_TYPE_ASSET) {
        qv_asset asset = {value.text};
        if (!qv_names_resolve(names, property->asset, &asset, error)) {
            return false;
        }
        *(qv_asset *)field = asset;
        return true;
    }
    if (!property->choices && !keep_text(&conformed, names, error)) {
        return false;
    }
    store(property, field, &conformed);
    return true;
}
