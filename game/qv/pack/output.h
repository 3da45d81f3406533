// The folder that a pack is written to. Files are drafted first and moved into place together. A
// record of what was written lets a later pack replace exactly that, and nothing of anyone else's.
#pragma once
#include "base/array.h"

#include <quarterview/base/file.h>

typedef struct qv_made_file {
    char *name; // relative to the folder
    uint64_t fingerprint;
} qv_made_file;

typedef QV_ARRAY(qv_made_file) qv_made_files;

typedef struct qv_output {
    qv_path folder;
    qv_files *files; // bounded by the folder
    qv_made_files old, drafts;
    bool made_folder, made_record;
} qv_output;

// Whether `qv pack` made this folder.
bool qv_output_is_ours(const char *folder);

// The folder must be missing, empty or an earlier pack. Close it even after a failure.
bool qv_output_open(qv_output *output, const char *folder, qv_error *error);

// Gives the path at which to write what will become `name`.
bool qv_output_draft(qv_output *output, const char *name, qv_path *draft, qv_error *error);
bool qv_output_write(qv_output *output, const char *name, const char *text, qv_error *error);
// A file, or a folder with all that is in it.
bool qv_output_copy(qv_output *output, const char *name, const char *from, qv_error *error);
bool qv_output_copy_program(qv_output *output, const char *name, const char *from, qv_error *error);

// Moves the drafts into place. `replacing` also removes the rest of the earlier pack.
bool qv_output_commit(qv_output *output, bool replacing, qv_error *error);

// Removes whatever was not committed.
void qv_output_close(qv_output *output);
