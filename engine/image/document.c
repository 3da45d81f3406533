#include "image/document.h"
#include "base/words.h"

#include <SDL_stdinc.h>
#include <math.h>
#include <stdarg.h>
#include <stdio.h>
#include <string.h>

bool qv_document_fail(const qv_document *document, const cJSON *node, const char *format, ...) {
    if (!qv_document_ok(document)) {
        return false;
    }
    char cause[sizeof(qv_error)];
    va_list arguments;
    va_start(arguments, format);
    vsnprintf(cause, sizeof cause, format, arguments);
    va_end(arguments);
    return qv_fail(document->fault, "%s:%d: %s", document->path, node ? node->valueint : 1, cause);
}

const cJSON *qv_member(const cJSON *node, const char *key) {
    const cJSON *member = node && (node->type & cJSON_Object) ? node->child : nullptr;
    while (member && (member->string[0] != key[0] || strcmp(member->string, key) != 0)) {
        member = member->next;
    }
    return member && !(member->type & cJSON_NULL) ? member : nullptr;
}

const cJSON *qv_member_or_self(const cJSON *node, const char *key) {
    const cJSON *member = qv_member(node, key);
    return member ? member : node;
}

const char *qv_scan_number(const char *text, double *number) {
    int64_t whole_part = 0;
    size_t digits = 0;
    for (; digits < 15 && text[digits] >= '0' && text[digits] <= '9'; digits++) {
        whole_part = whole_part * 10 + (text[digits] - '0');
    }
    if (digits > 0 && text[digits] == '\0') {
        *number = (double)whole_part;
        return text + digits;
    }
    size_t length = strspn(text, "+-.0123456789eE");
    size_t plus = text[0] == '+';
    const char *end = nullptr;
    cJSON *parsed = cJSON_ParseWithLengthOpts(text + plus, length - plus, &end, false);
    bool whole = cJSON_IsNumber(parsed) && isfinite(parsed->valuedouble);
    *number = whole ? parsed->valuedouble : 0;
    cJSON_Delete(parsed);
    return whole ? end : nullptr;
}

double qv_member_number(const qv_document *document, const cJSON *node, const char *key,
                        double fallback, double least, double most) {
    const cJSON *member = qv_member(node, key);
    if (!member) {
        return fallback;
    }
    double number = member->valuedouble;
    const char *text = cJSON_GetStringValue(member);
    const char *end = text ? qv_scan_number(text, &number) : nullptr;
    if (text && (!end || *end != '\0')) {
        qv_document_fail(document, member, "%s must be a number, not \"%.40s\"%s", key, text,
                         end && *end == ',' ? "; write a decimal point, not a comma" : "");
    } else if (!text && !cJSON_IsNumber(member)) {
        qv_document_fail(document, member, "%s must be a number", key);
    } else if (!(number >= least && number <= most)) {
        qv_document_fail(document, member, "%s is %.10g, and must be from %.10g to %.10g", key,
                         number, least, most);
    } else {
        return number;
    }
    return fallback;
}

int qv_member_int(const qv_document *document, const cJSON *node, const char *key, int fallback,
                  int least, int most) {
    double number = qv_member_number(document, node, key, fallback, least, most);
    if (number != floor(number)) {
        qv_document_fail(document, qv_member(node, key), "%s must be a whole number", key);
    }
    return (int)number;
}

float qv_member_float(const qv_document *document, const cJSON *node, const char *key,
                      float fallback) {
    return (float)qv_member_number(document, node, key, fallback, -1e8, 1e8);
}

bool qv_member_flag(const qv_document *document, const cJSON *node, const char *key,
                    bool fallback) {
    const cJSON *member = qv_member(node, key);
    if (!member || cJSON_IsBool(member)) {
        return member ? cJSON_IsTrue(member) : fallback;
    }
    return cJSON_IsNumber(member) ? member->valuedouble != 0
                                  : qv_member_choice(document, node, key, "false, true, 0, 1") % 2;
}

const char *qv_member_text(const qv_document *document, const cJSON *node, const char *key,
                           const char *fallback) {
    const cJSON *member = qv_member(node, key);
    if (member && !cJSON_IsString(member)) {
        qv_document_fail(document, member, "%s must be text", key);
    }
    return member && cJSON_IsString(member) ? member->valuestring : fallback;
}

int qv_member_choice(const qv_document *document, const cJSON *node, const char *key,
                     const char *words) {
    const char *word = qv_member_text(document, node, key, "");
    int index = *word ? qv_word_index(words, word) : 0;
    if (index < 0) {
        qv_document_fail(document, qv_member(node, key),
                         "%s \"%.40s\" is not one that the engine has: %s", key, word, words);
    }
    return SDL_max(index, 0);
}

const cJSON *qv_member_items(const qv_document *document, const cJSON *node, const char *key) {
    const cJSON *member = qv_member(node, key);
    if (member && !cJSON_IsArray(member)) {
        qv_document_fail(document, member, "%s must be a list", key);
    }
    return member && cJSON_IsArray(member) ? member->child : nullptr;
}

bool qv_members_require(const qv_document *document, const cJSON *node, const char *keys) {
    for (; *keys; keys = qv_words_rest(keys)) {
        char key[32];
        snprintf(key, sizeof key, "%.*s", (int)strcspn(keys, ","), keys);
        if (!qv_member(node, key)) {
            return qv_document_fail(document, node, "%s is missing", key);
        }
    }
    return qv_document_ok(document);
}
