// Collects what is wrong with a game's files, so that one run reports all of it. A fault reads
// "file:line:column: what is wrong", then the source line, then the likely fix.
#pragma once
#include "script/text_buffer.h"

#include <quarterview/base/error.h>

typedef struct qv_source {
    const char *path;
    const char *text; // UTF-8, terminated
    size_t length;
    bool stands_in; // not one of a game's files, so paths in it are relative to the main file
} qv_source;

typedef struct qv_place {
    const qv_source *source; // nullptr for nowhere in particular
    int line, column;        // from 1; columns count characters
} qv_place;

// The zero value has no faults.
typedef struct qv_faults {
    qv_text_buffer report;
    int count;
    bool muted; // the last fault was a repeat or one too many, so its hints are left out too
} qv_faults;

// These return false, to be returned in turn.
bool qv_fault(qv_faults *faults, qv_place place, const char *format, ...) QV_PRINTF(3, 4);
bool qv_fault_memory(qv_faults *faults);
// Adds a line under the last fault.
bool qv_fault_hint(qv_faults *faults, const char *format, ...) QV_PRINTF(2, 3);

// Whether there are more than are shown, so that looking further is wasted.
bool qv_faults_full(const qv_faults *faults);
// Never nullptr.
const char *qv_faults_report(const qv_faults *faults);
void qv_faults_free(qv_faults *faults);

// The start of a line and its length without the line break; nullptr past the end.
const char *qv_source_line(const qv_source *source, int line, size_t *length);

// Finds the likeliest meaning of a misspelt word: set `word`, then offer each candidate.
typedef struct qv_guess {
    const char *word;
    const char *best; // nullptr while nothing is near
    int distance;
} qv_guess;

void qv_guess_offer(qv_guess *guess, const char *candidate);
// Adds "did you mean ...?" under the last fault, if anything was near.
bool qv_fault_guess(qv_faults *faults, const qv_guess *guess);

// Fails with "unknown WHAT "word"", and the guess if there is one.
bool qv_fail_unknown(qv_error *error, const char *what, const qv_guess *guess);
