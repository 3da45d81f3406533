// cJSON parses. What it lacks is added by two light passes over the text.
#include "image/document.h"

#include <string.h>

#define BLANKS " \t\r\n"

// From an opening quote to just past the closing one, or to the end of the text.
static char *skip_string(char *at) {
    for (at++; *(at += strcspn(at, "\"\\")) == '\\';) {
        at += at[1] ? 2 : 1;
    }
    return *at ? at + 1 : at;
}

static void quote_cell_arrays(char *text) {
    for (char *at = strchr(text, '"'); at; at = strchr(at, '"')) {
        bool is_data = strncmp(at, "\"data\"", 6) == 0;
        at = skip_string(at);
        char *open = at + strspn(at, BLANKS ":");
        char *close =
            is_data && *open == '[' ? open + 1 + strspn(open + 1, BLANKS ",0123456789") : open;
        if (close != open && *close == ']') {
            *open = *close = '"';
            at = close + 1;
        }
    }
}

typedef struct cursor {
    char *at;
    int line;
} cursor;

static void move_to(cursor *place, char *end) {
    for (char *at = place->at; (at = memchr(at, '\n', (size_t)(end - at))) != nullptr; at++) {
        place->line++;
    }
    place->at = end;
}

// To cJSON, every control character is a blank.
static void skip_punctuation(cursor *place) {
    char *at = place->at;
    while (*at && ((unsigned char)*at <= ' ' || strchr(",:]}", *at))) {
        at++;
    }
    move_to(place, at);
}

// The nodes come in the order of the text, so the two are walked side by side.
static void number_lines(cJSON *node, cursor *place) {
    for (; node; node = node->next) {
        skip_punctuation(place);
        node->valueint = place->line;
        if (node->string) {
            move_to(place, skip_string(place->at));
            skip_punctuation(place);
        }
        if (cJSON_IsString(node)) {
            move_to(place, skip_string(place->at));
        } else if (cJSON_IsArray(node) || cJSON_IsObject(node)) {
            place->at += *place->at != '\0';
            number_lines(node->child, place);
        } else {
            place->at += strcspn(place->at, BLANKS ",]}");
        }
    }
}

// The last character before `at` that is not a blank; zero if there is none.
static char before(const char *text, const char *at) {
    while (at > text && strchr(BLANKS, at[-1])) {
        at--;
    }
    return at > text ? at[-1] : '\0';
}

static const char *cause_of(qv_bytes text, const char *bad) {
    // cJSON may stop one character after the one that it could not take.
    const char *closer = bad > text.data && strchr("]}", bad[-1]) ? bad - 1 : bad;
    char last = before(text.data, text.data + text.size);
    if (last == '\0') {
        return "the file is empty";
    }
    if (*bad == '/' || (bad > text.data && bad[-1] == '/')) {
        return "JSON has no comments";
    }
    if (text.data[strspn(text.data, BLANKS)] != '{') {
        return "this is not a JSON object";
    }
    if (*closer && strchr("]}", *closer) && before(text.data, closer) == ',') {
        return "JSON allows no comma before a closing bracket";
    }
    return last != '}' || bad[strspn(bad, BLANKS)] == '\0'
               ? "the JSON is cut off, or lacks a bracket"
               : "this is not valid JSON";
}

static bool fail_syntax(const qv_document *document, qv_bytes text, char *bad) {
    cursor place = {text.data, 1};
    move_to(&place, bad);
    const char *line = bad;
    while (line > text.data && line[-1] != '\n') {
        line--;
    }
    return qv_fail(document->fault, "%s:%d:%d: %s", document->path, place.line,
                   (int)(bad - line) + 1, cause_of(text, bad));
}

bool qv_document_parse_json(qv_document *document, qv_bytes text) {
    quote_cell_arrays(text.data);
    const char *end = text.data;
    document->root = cJSON_ParseWithLengthOpts(text.data, text.size + 1, &end, true);
    if (!cJSON_IsObject(document->root)) {
        return fail_syntax(document, text, text.data + (document->root ? 0 : end - text.data));
    }
    number_lines(document->root, &(cursor){text.data, 1});
    return true;
}
