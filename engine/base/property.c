// Finding, reading and describing properties. property_set.c writes them.
#include "base/property_field.h"
#include "base/records.h"

#include <SDL_stdinc.h>
#include <string.h>

static const qv_property *find(const qv_table *table, const char *name, size_t length) {
    for (size_t i = 0; i < table->count; i++) {
        const char *known = table->properties[i].name;
        if (known[0] == name[0] && strncmp(known, name, length) == 0 && !known[length]) {
            return &table->properties[i];
        }
    }
    return nullptr;
}

const qv_property *qv_table_find(const qv_table *table, const char *name) {
    return find(table, name, strlen(name));
}

qv_field qv_table_field(const qv_table *table, void *record, const char *path) {
    size_t length = strcspn(path, ".");
    const qv_property *property = find(table, path, length);
    if (!path[length] || !property) {
        return (qv_field){record, property};
    }
    if (property->type != QV_TYPE_GROUP) {
        return (qv_field){};
    }
    return qv_table_field(property->group, (char *)record + property->offset, path + length + 1);
}

void qv_table_reset(const qv_table *table, void *record, float tile) {
    memset(record, 0, table->size);
    for (size_t i = 0; i < table->count; i++) {
        const qv_property *property = &table->properties[i];
        if (property->type == QV_TYPE_GROUP || property->initial.kind != QV_VALUE_NIL) {
            qv_property_reset(property, record, tile);
        }
    }
}

uint64_t qv_table_hash(uint64_t hash, const qv_table *table, const void *record) {
    for (size_t i = 0; i < table->count; i++) {
        const qv_property *property = &table->properties[i];
        if (property->type == QV_TYPE_GROUP) {
            hash = qv_table_hash(hash, property->group, (const char *)record + property->offset);
        } else if (!(property->flags & QV_ALIAS)) {
            hash = qv_value_hash(hash, qv_property_get(property, record));
        }
    }
    return hash;
}

static qv_value text_or_nil(const char *text) {
    return text ? (qv_value)QV_TEXT(text) : (qv_value){};
}

static qv_value vector_at(const void *numbers, int count) {
    qv_value value = {.kind = QV_VALUE_VECTOR, .count = count};
    memcpy(value.vector, numbers, sizeof(float) * (size_t)count);
    return value;
}

static qv_value choice_at(const qv_property *property, uint8_t choice) {
    return text_or_nil(property->choices[SDL_min(choice, qv_choice_count(property))]);
}

qv_value qv_property_get(const qv_property *property, const void *record) {
    const void *field = (const char *)record + property->offset;
    if (property->flags & QV_LIST) {
        const qv_list *list = field;
        return (qv_value){.kind = QV_VALUE_LIST, .count = list->count, .items = list->items};
    }
    switch (property->type) {
    case QV_TYPE_FLAG:
        return (qv_value)QV_FLAG(*(const bool *)field);
    case QV_TYPE_INT:
        return (qv_value)QV_NUMBER(*(const int *)field);
    case QV_TYPE_NUMBER:
        return (qv_value)QV_NUMBER(*(const float *)field);
    case QV_TYPE_VECTOR:
        return vector_at(field, property->size);
    case QV_TYPE_COLOR:
        return (qv_value){.kind = QV_VALUE_COLOR, .color = *(const qv_color *)field};
    case QV_TYPE_TEXT:
        return text_or_nil(*(const char *const *)field);
    case QV_TYPE_CHOICE:
        return choice_at(property, *(const uint8_t *)field);
    case QV_TYPE_ANCHOR: {
        const qv_anchor *anchor = field;
        qv_value named = choice_at(property, anchor->choice);
        return named.kind == QV_VALUE_NIL ? vector_at(&anchor->point, 2) : named;
    }
    case QV_TYPE_ASSET:
        return text_or_nil(((const qv_asset *)field)->name);
    case QV_TYPE_OBJECT: {
        const qv_reference *reference = field;
        return reference->name || !reference->object.generation
                   ? text_or_nil(reference->name)
                   : (qv_value){.kind = QV_VALUE_OBJECT, .object = reference->object};
    }
    case QV_TYPE_ANY:
        return *(const qv_value *)field;
    default:
        return (qv_value){};
    }
}

static void add_choices(const qv_property *property, char *text, size_t size) {
    for (const char *const *choice = property->choices; *choice; choice++) {
        bool last = !choice[1] && property->type == QV_TYPE_CHOICE;
        SDL_strlcat(text, choice == property->choices ? "" : last ? " or " : ", ", size);
        SDL_strlcat(text, *choice, size);
    }
    SDL_strlcat(text, property->type == QV_TYPE_ANCHOR ? " or a point [x, y]" : "", size);
}

static void add_range(const qv_property *property, char *text, size_t size) {
    size_t used = strlen(text);
    if (property->high >= 1e9) {
        SDL_snprintf(text + used, size - used, " from %.7g up", property->low);
    } else if (property->low != property->high) {
        SDL_snprintf(text + used, size - used, " from %.7g to %.7g", property->low, property->high);
    }
}

char *qv_property_expects(const qv_property *property, char *text, size_t size) {
    static const char *const nouns[QV_TYPE_GROUP + 1] = {
        [QV_TYPE_FLAG] = "true or false",
        [QV_TYPE_INT] = "a whole number",
        [QV_TYPE_NUMBER] = "a number",
        [QV_TYPE_COLOR] = "a colour, such as \"#ff8800\" or orange",
        [QV_TYPE_TEXT] = "text",
        [QV_TYPE_OBJECT] = "an object, or its name, prefab or tag",
        [QV_TYPE_ANY] = "a number, a list of up to four numbers, or a colour",
        [QV_TYPE_GROUP] = "a group of properties"};
    SDL_strlcpy(text, property->flags & QV_LIST ? "a list in which each item is " : "", size);
    size_t used = strlen(text);
    const char *single = property->flags & QV_SPREADS ? "a number, or " : "";
    if (property->choices) {
        add_choices(property, text, size);
    } else if (property->type == QV_TYPE_ASSET) {
        SDL_snprintf(text + used, size - used, "the name of a %s", property->asset);
    } else if (property->type != QV_TYPE_VECTOR) {
        SDL_strlcat(text, nouns[property->type], size);
    } else if (property->least && property->least < property->size) {
        SDL_snprintf(text + used, size - used, "%sa list of %d or %d numbers", single,
                     property->least, property->size);
    } else {
        SDL_snprintf(text + used, size - used, "%sa list of %d numbers", single, property->size);
    }
    add_range(property, text, size);
    return text;
}
