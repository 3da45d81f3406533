#include <quarterview/base/value.h>

#include "base/hash.h"
#include "base/records.h"

#include <SDL_stdinc.h>
#include <math.h>
#include <string.h>

bool qv_value_equal(qv_value a, qv_value b) {
    bool equal = a.kind == b.kind;
    switch (equal ? a.kind : QV_VALUE_NIL) {
    case QV_VALUE_FLAG:
        return a.flag == b.flag;
    case QV_VALUE_NUMBER:
        return a.number == b.number;
    case QV_VALUE_COLOR:
        return memcmp(&a.color, &b.color, sizeof a.color) == 0;
    case QV_VALUE_TEXT:
        return strcmp(a.text, b.text) == 0;
    case QV_VALUE_OBJECT:
        return qv_handle_equal(a.object, b.object);
    case QV_VALUE_VECTOR:
    case QV_VALUE_LIST:
        equal = a.count == b.count;
        for (int i = 0; equal && i < a.count; i++) {
            equal = a.kind == QV_VALUE_LIST ? qv_value_equal(a.items[i], b.items[i])
                                            : a.vector[i] == b.vector[i];
        }
        return equal;
    default:
        return equal;
    }
}

// Processors disagree about the bits of a NaN, and 0 equals -0.
static uint64_t hash_number(uint64_t hash, double number) {
    uint64_t bits = isnan(number);
    if (number < 0 || number > 0) {
        memcpy(&bits, &number, sizeof bits);
    }
    return qv_hash_word(hash, bits);
}

uint64_t qv_value_hash(uint64_t hash, qv_value value) {
    hash = qv_hash_word(hash, value.kind + 1U);
    switch (value.kind) {
    case QV_VALUE_FLAG:
        return qv_hash_word(hash, value.flag);
    case QV_VALUE_NUMBER:
        return hash_number(hash, value.number);
    case QV_VALUE_COLOR:
        return qv_hash_bytes(hash, &value.color, sizeof value.color);
    case QV_VALUE_TEXT:
        return qv_hash_bytes(hash, value.text, strlen(value.text) + 1);
    case QV_VALUE_OBJECT:
        return qv_hash_word(qv_hash_word(hash, value.object.slot), value.object.generation);
    case QV_VALUE_VECTOR:
    case QV_VALUE_LIST:
        for (int i = 0; i < value.count; i++) {
            hash = value.kind == QV_VALUE_LIST ? qv_value_hash(hash, value.items[i])
                                               : hash_number(hash, value.vector[i]);
        }
        return qv_hash_word(hash, (uint64_t)value.count);
    default:
        return hash;
    }
}

static double mix(double from, double to, float amount) {
    return from * (1.0 - amount) + to * amount;
}

static uint8_t mix_channel(uint8_t from, uint8_t to, float amount) {
    return (uint8_t)fmin(255, fmax(0, mix(from, to, amount) + 0.5));
}

qv_value qv_value_mix(qv_value from, qv_value to, float amount) {
    switch (from.kind == to.kind ? from.kind : QV_VALUE_NIL) {
    case QV_VALUE_NUMBER:
        from.number = mix(from.number, to.number, amount);
        return from;
    case QV_VALUE_VECTOR:
        for (int i = 0; i < from.count && i < to.count; i++) {
            from.vector[i] = (float)mix(from.vector[i], to.vector[i], amount);
        }
        return from;
    case QV_VALUE_COLOR:
        from.color = (qv_color){mix_channel(from.color.r, to.color.r, amount),
                                mix_channel(from.color.g, to.color.g, amount),
                                mix_channel(from.color.b, to.color.b, amount),
                                mix_channel(from.color.a, to.color.a, amount)};
        return from;
    default:
        return amount < 1 ? from : to;
    }
}

static void format_items(qv_value value, char *text, size_t size) {
    SDL_strlcpy(text, "[", size);
    for (int i = 0; i < value.count && strlen(text) + 1 < size; i++) {
        size_t used = SDL_strlcat(text, i ? ", " : "", size);
        if (used + 1 < size) {
            qv_value item =
                value.kind == QV_VALUE_LIST ? value.items[i] : (qv_value)QV_NUMBER(value.vector[i]);
            qv_value_format(item, text + used, size - used);
        }
    }
    SDL_strlcat(text, "]", size);
}

char *qv_value_format(qv_value value, char *text, size_t size) {
    switch (value.kind) {
    case QV_VALUE_FLAG:
        SDL_strlcpy(text, value.flag ? "true" : "false", size);
        break;
    case QV_VALUE_NUMBER:
        SDL_snprintf(text, size, "%.7g", value.number);
        break;
    case QV_VALUE_COLOR:
        SDL_snprintf(text, size, "\"%s\"", qv_color_format(value.color, (char[10]){}));
        break;
    case QV_VALUE_TEXT:
        SDL_snprintf(text, size, "\"%s\"", value.text);
        break;
    case QV_VALUE_VECTOR:
    case QV_VALUE_LIST:
        format_items(value, text, size);
        break;
    default:
        SDL_strlcpy(text, value.kind == QV_VALUE_OBJECT ? "an object" : "nothing", size);
    }
    return text;
}
