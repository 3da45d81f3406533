#include "pack/contents.h"

#include "base/array.h"
#include "base/disk.h"
#include "pack/output.h"
#include "pack/zip.h"

#include <SDL_stdinc.h>
#include <stdio.h>
#include <string.h>

// The folders above the one being listed, with links followed.
typedef struct ancestor {
    qv_path real;
    const struct ancestor *parent;
} ancestor;

static bool is_hidden(const char *name) {
    static const char *const unmarked[] = {"CVS",      "_darcs",    "_svn",       "_FOSSIL_",
                                           "__MACOSX", "Thumbs.db", "desktop.ini"};
    for (size_t i = 0; i < QV_COUNT(unmarked); i++) {
        if (strcmp(name, unmarked[i]) == 0) {
            return true;
        }
    }
    return name[0] == '.';
}

static bool is_among(const ancestor *folder, const ancestor *others) {
    while (others && strcmp(others->real.text, folder->real.text) != 0) {
        others = others->parent;
    }
    return others != nullptr;
}

static bool add_file(qv_contents *contents, const char *name, uint64_t size, qv_error *error) {
    if (strcmp(name, "game.yaml") == 0 && strcmp(name, contents->main_file) != 0) {
        return true;
    }
    if (strchr(name, ':')) {
        return qv_fail(error, "%s/%s: a name in a pack cannot have a colon; rename it",
                       contents->folder.text, name);
    }
    contents->bytes += size;
    if (contents->names.count + 1 >= QV_ZIP_MAX_FILES || contents->bytes > QV_ZIP_MAX_BYTES) {
        return qv_fail(error, "%s: a pack holds at most 65,000 files and 4 GB",
                       contents->folder.text);
    }
    return qv_listing_add(&contents->names, name) || qv_fail_memory(error);
}

static bool add_folder(qv_contents *contents, const char *name, const ancestor *above,
                       qv_error *error);

static bool add_entry(qv_contents *contents, const char *folder, const char *entry,
                      const ancestor *above, qv_error *error) {
    qv_path name, path;
    if (!qv_path_join(&name, folder, entry, error) ||
        !qv_path_join(&path, contents->folder.text, name.text, error)) {
        return false;
    }
    qv_file_info info = qv_file_describe(contents->files, path.text);
    if (info.kind == QV_FILE_MISSING || strchr(entry, '\\')) {
        printf("Left out %s: it is not a plain file inside the game's folder\n", name.text);
        return true;
    }
    return info.kind == QV_FILE_PLAIN
               ? add_file(contents, name.text, info.size, error)
               : qv_output_is_ours(path.text) || add_folder(contents, name.text, above, error);
}

static bool add_folder(qv_contents *contents, const char *name, const ancestor *above,
                       qv_error *error) {
    qv_path path;
    ancestor here = {.parent = above};
    if (!qv_path_join(&path, contents->folder.text, name, error) ||
        !qv_disk_resolve(path.text, &here.real, error)) {
        return false;
    }
    if (is_among(&here, above)) {
        printf("Left out %s: it is a link to a folder that it is in\n", name);
        return true;
    }
    qv_listing entries;
    bool ok = qv_folder_list(contents->files, path.text, &entries, error);
    for (size_t i = 0; ok && i < entries.count; i++) {
        ok = is_hidden(entries.names[i]) ||
             add_entry(contents, name, entries.names[i], &here, error);
    }
    qv_listing_free(&entries);
    return ok;
}

bool qv_contents_list(qv_contents *contents, const char *game, qv_error *error) {
    bool is_file = qv_file_describe(nullptr, game).kind == QV_FILE_PLAIN;
    *contents = (qv_contents){.main_file = is_file ? qv_path_name(game) : "game.yaml"};
    if (!(is_file ? qv_path_beside : qv_path_join)(&contents->folder, game, ".", error)) {
        return false;
    }
    contents->files = qv_files_create(&(qv_files_desc){.root = contents->folder.text}, error);
    return contents->files && add_folder(contents, ".", nullptr, error);
}

void qv_contents_free(qv_contents *contents) {
    qv_files_destroy(contents->files);
    qv_listing_free(&contents->names);
}

const char *qv_contents_packed_name(const qv_contents *contents, size_t index) {
    const char *name = contents->names.names[index];
    return strcmp(name, contents->main_file) == 0 ? "game.yaml" : name;
}

bool qv_contents_read(const qv_contents *contents, size_t index, qv_bytes *bytes, qv_error *error) {
    qv_path path;
    *bytes = (qv_bytes){};
    // Listing checked the bounds. Reading through `files` would also remember every path.
    return qv_path_join(&path, contents->folder.text, contents->names.names[index], error) &&
           qv_file_read(nullptr, path.text, QV_PACK_MAX_FILE, bytes, error);
}
