#include "script/yaml/syntax.h"
#include "base/utf8.h"

#include <SDL_stdinc.h>
#include <string.h>

// The column of a # that was meant as a value, as in `{tint: #ff0000}`, or 0.
static int stray_hash(const char *line, size_t length) {
    char quote = 0;
    char last = 0;
    int column = 0;
    for (size_t i = 0; i < length; i++) {
        char letter = line[i];
        column += !qv_utf8_continues(letter);
        if (quote) {
            i += letter == '\\' && quote == '"';
            quote = letter == quote ? '\0' : quote;
        } else if (letter == '"' || letter == '\'') {
            quote = letter;
        } else if (letter == '#') {
            bool value_due = last && strchr(":,[{", last);
            return value_due && (line[i + 1] != ' ' || last == ':') ? column : 0;
        }
        last = letter == ' ' ? last : letter;
    }
    return 0;
}

static bool fault_stray_hash(qv_place from, int last_line, qv_faults *faults) {
    size_t length;
    const char *line = qv_source_line(from.source, from.line, &length);
    for (; line && *line && from.line <= last_line; from.line++) {
        length = strcspn(line, "\n");
        from.column = stray_hash(line, length);
        if (from.column) {
            qv_fault(faults, from,
                     "YAML reads an unquoted # as the start of a comment, so the rest of this "
                     "line is lost");
            qv_fault_hint(faults, "put quotes around it, as in \"#ff00ff\"");
            return true;
        }
        line += length + (line[length] == '\n');
    }
    return false;
}

static qv_place place_of_offset(const qv_source *source, size_t offset) {
    qv_place place = {source, 1, 1};
    for (size_t i = 0; i < offset && i < source->length; i++) {
        place.line += source->text[i] == '\n';
        place.column =
            source->text[i] == '\n' ? 1 : place.column + !qv_utf8_continues(source->text[i]);
    }
    return place;
}

static const struct {
    const char *problem, *hint;
} hints[] = {
    {"mapping values are not allowed",
     "text or Lua with \": \" in it needs quotes or a | block; else check this line's indentation"},
    {"unknown escape", "between double quotes a backslash escapes; write / in paths"},
    {"hexdecimal", "between double quotes a backslash escapes; write / in paths"},
    {"cannot start any token", "put quotes around text that starts with this character"},
    {"expected ',' or", "close each bracket, and put quotes around text that has , { or [ in it"},
    {"expected key", "check the indentation, and that quotes go around the whole of a value"},
    {"expected '-'", "check the indentation, and that quotes go around the whole of a value"},
    {"expected ':'", "write \"key: value\", with a space after the colon"},
    {"end of stream", "a quote is not closed"},
    {"alphabetic or numeric", "put quotes around text that starts with * or &"},
};

// What comes along when text is copied from a web page or a word processor.
static bool fault_pasted(qv_place place, qv_faults *faults) {
    static const struct {
        const char *text, *cause;
    } strangers[] = {
        {"\xC2\xA0", "this is a no-break space, which YAML takes for a letter; type a plain one"},
        {"\xE3\x80\x80", "this is a wide space, which YAML takes for a letter; type a plain one"},
        {"```", "this line is Markdown's, not YAML's; delete it"}};
    size_t length;
    const char *line = qv_source_line(place.source, place.line, &length);
    for (size_t i = 0; line && i < QV_COUNT(strangers); i++) {
        const char *found = strstr(line, strangers[i].text);
        if (found && found < line + length) {
            qv_fault(faults, place_of_offset(place.source, (size_t)(found - place.source->text)),
                     "%s", strangers[i].cause);
            return true;
        }
    }
    return false;
}

void qv_fault_syntax(const yaml_parser_t *parser, const qv_source *source, qv_faults *faults) {
    if (parser->error == YAML_MEMORY_ERROR || !parser->problem) {
        qv_fault_memory(faults);
        return;
    }
    if (parser->error == YAML_READER_ERROR) {
        qv_fault(faults, place_of_offset(source, parser->problem_offset), "%s", parser->problem);
        qv_fault_hint(faults, "save the file as plain UTF-8 text");
        return;
    }
    qv_place at = {source, (int)parser->problem_mark.line + 1,
                   (int)parser->problem_mark.column + 1};
    qv_place begun = {source, parser->context ? (int)parser->context_mark.line + 1 : at.line, 1};
    size_t length;
    const char *line = qv_source_line(source, at.line, &length);
    if (line && memchr(line, '\t', strspn(line, " \t-"))) {
        qv_fault(faults, at, "this line is indented with a tab, which YAML does not allow");
        qv_fault_hint(faults, "indent with spaces");
        return;
    }
    for (int back = 0; back <= 1 && back < at.line; back++) {
        if (fault_pasted((qv_place){source, at.line - back}, faults)) {
            return;
        }
    }
    bool in_brackets = parser->context && strstr(parser->context, "flow");
    // A bracket that a comment has swallowed is missed a line or two later.
    qv_place earlier = {source, SDL_max(1, SDL_min(begun.line, at.line - 2 * in_brackets))};
    if ((in_brackets || strstr(parser->problem, "any token")) &&
        fault_stray_hash(earlier, at.line, faults)) {
        return;
    }
    qv_fault(faults, at, "%s", parser->problem);
    if (begun.line != at.line) {
        qv_fault_hint(faults, "%s that starts on line %d", parser->context, begun.line);
    }
    for (size_t i = 0; i < QV_COUNT(hints); i++) {
        if (strstr(parser->problem, hints[i].problem)) {
            qv_fault_hint(faults, "%s", hints[i].hint);
        }
    }
}
