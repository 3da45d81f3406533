// All that the engine reads and writes goes through here. Each call that reads takes a qv_files,
// which may be nullptr for the plain disk. A message starts with the path that it is about.
#pragma once
#include <quarterview/base/path.h>
QV_BEGIN_C

typedef struct qv_files qv_files;

// Followed by a zero that `size` doesn't count. Free `data` with SDL_free.
typedef struct qv_bytes {
    char *data;
    size_t size;
} qv_bytes;

typedef enum qv_file_kind { QV_FILE_MISSING, QV_FILE_PLAIN, QV_FILE_FOLDER } qv_file_kind;

typedef struct qv_file_info {
    qv_file_kind kind;
    uint64_t size;
    int64_t modified; // nanoseconds since 1970
} qv_file_info;

// The names in a folder, hidden ones too, in the order of their bytes.
typedef struct qv_listing {
    char **names;
    size_t count, capacity;
} qv_listing;

// Something that stands in for a folder, such as an archive. Its paths are relative to that folder,
// which is itself "" or ".".
typedef struct qv_file_source {
    void *user;
    qv_file_info (*describe)(void *user, const char *path);
    // Fills `data` with exactly `size` bytes. Its message gives only the cause.
    bool (*read)(void *user, const char *path, void *data, size_t size, qv_error *error);
    // Calls qv_listing_add for each name.
    bool (*list)(void *user, const char *path, qv_listing *listing, qv_error *error);
} qv_file_source;

typedef struct qv_files_desc {
    // Nothing outside this folder can be read, by "..", an absolute path or a symbolic link, and
    // names in it must have the right letter case on every system. Paths still include the folder:
    // with "game/demo", read "game/demo/game.yaml". nullptr for no bounds.
    const char *root;
    const qv_file_source *source; // read in place of the root folder
} qv_files_desc;

// `desc` may be nullptr.
qv_files *qv_files_create(const qv_files_desc *desc, qv_error *error);
void qv_files_destroy(qv_files *files);

// A file that was read, or looked for by qv_file_read, and has since been saved, made or removed;
// else nullptr. Each change is told once.
const char *qv_files_changed(qv_files *files);

// Reads a whole file, or refuses one of over `limit` bytes before allocating.
bool qv_file_read(qv_files *files, const char *path, size_t limit, qv_bytes *bytes,
                  qv_error *error);

// The same for text, which comes back as UTF-8 with no byte-order mark, even if saved as UTF-16.
bool qv_file_read_text(qv_files *files, const char *path, size_t limit, qv_bytes *text,
                       qv_error *error);

// What is out of bounds counts as missing.
qv_file_info qv_file_describe(qv_files *files, const char *path);

// Fails as qv_file_read would for a file that is missing, out of bounds or in another letter case.
bool qv_file_check(qv_files *files, const char *path, qv_error *error);

bool qv_folder_list(qv_files *files, const char *path, qv_listing *listing, qv_error *error);
bool qv_listing_add(qv_listing *listing, const char *name);
void qv_listing_free(qv_listing *listing);

// Writing is always to the disk.

// Replaces the file in one step: a kill or a full disk leaves the old content whole.
bool qv_file_write(const char *path, const void *data, size_t size, qv_error *error);
// Replaces `to` if it is a file.
bool qv_file_rename(const char *from, const char *to, qv_error *error);
// Removes a file or an empty folder.
bool qv_file_remove(const char *path, qv_error *error);
// Makes the folder and any missing ones above it.
bool qv_folder_create(const char *path, qv_error *error);

QV_END_C
