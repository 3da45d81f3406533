// Which of a game's files go into its pack.
#pragma once
#include <quarterview/base/file.h>

constexpr size_t QV_PACK_MAX_FILE = (size_t)1 << 30;

typedef struct qv_contents {
    qv_path folder;
    const char *main_file; // its name in the folder; it is packed as game.yaml
    qv_files *files;       // bounded by the folder
    qv_listing names;      // relative to the folder
    uint64_t bytes;
} qv_contents;

// `game` is a folder or its main file. Free the result even after a failure.
bool qv_contents_list(qv_contents *contents, const char *game, qv_error *error);
void qv_contents_free(qv_contents *contents);

const char *qv_contents_packed_name(const qv_contents *contents, size_t index);
bool qv_contents_read(const qv_contents *contents, size_t index, qv_bytes *bytes, qv_error *error);
