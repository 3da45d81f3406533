#include "script/yaml/faults.h"
#include "base/utf8.h"

#include <SDL_stdinc.h>
#include <string.h>

constexpr int MOST_SHOWN = 200;
constexpr int WIDEST_SHOWN = 160;
constexpr int LONGEST_GUESS = 63;

const char *qv_source_line(const qv_source *source, int line, size_t *length) {
    const char *at = source->text;
    for (*length = strcspn(at, "\r\n"); line > 1; line--) {
        at += *length;
        if (!*at) {
            return nullptr;
        }
        at += at[0] == '\r' && at[1] == '\n' ? 2 : 1;
        *length = strcspn(at, "\r\n");
    }
    return at;
}

static const char *skip_characters(const char *at, const char *end, int count) {
    for (; count > 0 && at < end; count--) {
        do {
            at++;
        } while (at < end && qv_utf8_continues(*at));
    }
    return at;
}

static void show_line(qv_text_buffer *report, qv_place place) {
    size_t length;
    const char *line = qv_source_line(place.source, place.line, &length);
    if (!line || length == 0) {
        return;
    }
    int hidden = place.column > WIDEST_SHOWN ? place.column - WIDEST_SHOWN / 2 : 0;
    const char *from = skip_characters(line, line + length, hidden);
    const char *to = skip_characters(from, line + length, WIDEST_SHOWN);
    qv_buffer_print(report, "    %.*s\n    ", (int)(to - from), from);
    const char *caret = skip_characters(from, to, place.column - 1 - hidden);
    for (const char *at = from; at < caret; at = skip_characters(at, to, 1)) {
        // Hangul and the CJK scripts take two cells of a terminal.
        bool wide = (unsigned char)*at >= 0xE3;
        qv_buffer_put(report, *at == '\t' ? "\t" : wide ? "  " : " ");
    }
    qv_buffer_put(report, "^\n");
}

bool qv_fault(qv_faults *faults, qv_place place, const char *format, ...) {
    qv_text_buffer *report = &faults->report;
    faults->muted = faults->count >= MOST_SHOWN;
    if (faults->muted) {
        if (faults->count++ == MOST_SHOWN) {
            qv_buffer_put(report, "There are more faults; mend these first.\n");
        }
        return false;
    }
    size_t start = report->bytes.count;
    if (place.source && place.line > 0) {
        qv_buffer_print(report, "%s:%d:%d: ", place.source->path, place.line, place.column);
    } else if (place.source) {
        qv_buffer_print(report, "%s: ", place.source->path);
    }
    va_list arguments;
    va_start(arguments, format);
    qv_buffer_print_list(report, format, arguments);
    va_end(arguments);
    qv_buffer_put(report, "\n");
    // A prefab's fault is met again in everything that extends it.
    const char *all = qv_buffer_text(report);
    faults->muted = !report->failed && strstr(all, all + start) != all + start;
    if (faults->muted) {
        qv_buffer_cut(report, start);
        return false;
    }
    faults->count++;
    if (place.source && place.line > 0) {
        show_line(report, place);
    }
    return false;
}

bool qv_faults_full(const qv_faults *faults) {
    return faults->count > MOST_SHOWN;
}

bool qv_fault_memory(qv_faults *faults) {
    return qv_fault(faults, (qv_place){}, "out of memory");
}

bool qv_fault_hint(qv_faults *faults, const char *format, ...) {
    if (!faults->muted) {
        va_list arguments;
        va_start(arguments, format);
        qv_buffer_put(&faults->report, "    ");
        qv_buffer_print_list(&faults->report, format, arguments);
        qv_buffer_put(&faults->report, "\n");
        va_end(arguments);
    }
    return false;
}

const char *qv_faults_report(const qv_faults *faults) {
    return faults->report.failed ? "out of memory\n" : qv_buffer_text(&faults->report);
}

void qv_faults_free(qv_faults *faults) {
    qv_buffer_free(&faults->report);
    *faults = (qv_faults){};
}

static bool alike(char a, char b) {
    return SDL_tolower((unsigned char)a) == SDL_tolower((unsigned char)b) ||
           (strchr("-_ ", a) && strchr("-_ ", b));
}

// Insertions, deletions, replacements and swaps of neighbours each count 1.
static int edit_distance(const char *a, int a_length, const char *b, int b_length) {
    int rows[3][LONGEST_GUESS + 1] = {};
    for (int i = 0; i <= a_length; i++) {
        int *row = rows[i % 3];
        const int *above = rows[(i + 2) % 3];
        const int *two_above = rows[(i + 1) % 3];
        for (int j = 0; j <= b_length; j++) {
            if (i == 0 || j == 0) {
                row[j] = i + j;
                continue;
            }
            int replace = above[j - 1] + !alike(a[i - 1], b[j - 1]);
            row[j] = SDL_min(replace, SDL_min(above[j], row[j - 1]) + 1);
            if (i > 1 && j > 1 && alike(a[i - 1], b[j - 2]) && alike(a[i - 2], b[j - 1])) {
                row[j] = SDL_min(row[j], two_above[j - 2] + 1);
            }
        }
    }
    return rows[a_length % 3][b_length];
}

void qv_guess_offer(qv_guess *guess, const char *candidate) {
    size_t length = strlen(guess->word);
    size_t other_length = strlen(candidate);
    if (length > LONGEST_GUESS || other_length > LONGEST_GUESS) {
        return;
    }
    int distance = edit_distance(guess->word, (int)length, candidate, (int)other_length);
    int furthest = SDL_max(1, (int)(length + 1) / 3);
    if (distance <= furthest && (size_t)distance < length &&
        (!guess->best || distance < guess->distance)) {
        guess->best = candidate;
        guess->distance = distance;
    }
}

bool qv_fault_guess(qv_faults *faults, const qv_guess *guess) {
    return guess->best && qv_fault_hint(faults, "did you mean \"%s\"?", guess->best);
}

bool qv_fail_unknown(qv_error *error, const char *what, const qv_guess *guess) {
    return guess->best ? qv_fail(error, "unknown %s \"%s\"; did you mean \"%s\"?", what,
                                 guess->word, guess->best)
                       : qv_fail(error, "unknown %s \"%s\"", what, guess->word);
}
