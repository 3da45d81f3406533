// The files that one game keeps for its player: in its own folder, or only in memory.
// Names are the engine's own, never a rule's.
#pragma once
#include "script/host.h"

typedef struct qv_kept_file {
    char *name, *text;
} qv_kept_file;

typedef struct qv_player_files {
    bool on_disk;
    qv_path folder; // empty if the system has no place for it
    QV_ARRAY(qv_kept_file) kept;
} qv_player_files;

// `recorded` is what qv_player_files_record wrote, or nullptr.
bool qv_player_files_open(qv_player_files *files, const qv_host *host, const qv_node *recorded,
                          qv_error *error);
void qv_player_files_close(qv_player_files *files);

bool qv_player_files_list(const qv_player_files *files, qv_listing *listing, qv_error *error);
// Every file, as one JSON object.
void qv_player_files_record(const qv_player_files *files, qv_text_buffer *json);

bool qv_player_file_exists(const qv_player_files *files, const char *name);
// nullptr after a fault. It lasts as long as the arena.
const qv_source *qv_player_file_read(const qv_player_files *files, const char *name,
                                     qv_arena *arena, qv_faults *faults);
// The same, parsed. It must be an object with a `format` that this engine knows.
const qv_node *qv_player_file_parse(const qv_player_files *files, const char *name, qv_arena *arena,
                                    qv_faults *faults);

bool qv_player_file_write(qv_player_files *files, const char *name, const qv_text_buffer *text,
                          qv_error *error);
bool qv_player_file_remove(qv_player_files *files, const char *name, qv_error *error);
// Gives a damaged file a name that nothing will write to.
bool qv_player_file_set_aside(qv_player_files *files, const char *name, qv_error *error);
