#include "base/disk.h"
#include "base/name_table.h"

#include <SDL_stdinc.h>
#include <stdlib.h>
#include <string.h>

struct qv_files {
    bool bounded, on_disk;
    qv_path root, real_root; // as given, and with links followed
    qv_file_source source;
    qv_arena arena;
    qv_name_table seen;  // a qv_file_info for each path that was read
    size_t last_changed; // the search for changes goes on from there
};

// Where a path leads.
typedef struct place {
    qv_path tidy;
    qv_file_source source;
    const char *inner; // the end of `tidy` that is below the root
    const char *name;  // as the source takes it
} place;

qv_files *qv_files_create(const qv_files_desc *desc, qv_error *error) {
    qv_files_desc wanted = desc ? *desc : (qv_files_desc){};
    qv_files made = {.bounded = wanted.root || wanted.source,
                     .on_disk = !wanted.source,
                     .source = wanted.source ? *wanted.source : qv_disk_source()};
    qv_error cause;
    if (!qv_path_join(&made.root, wanted.root, ".", error)) {
        return nullptr;
    }
    if (made.bounded && made.on_disk && !qv_disk_resolve(made.root.text, &made.real_root, &cause)) {
        qv_fail(error, "%s: %s", made.root.text, cause.message);
        return nullptr;
    }
    qv_files *files = SDL_malloc(sizeof *files);
    if (!files) {
        qv_fail_memory(error);
        return nullptr;
    }
    *files = made;
    return files;
}

void qv_files_destroy(qv_files *files) {
    if (files) {
        qv_arena_free(&files->arena);
        SDL_free(files);
    }
}

// The part of a tidy path below a tidy folder; nullptr if it lies elsewhere.
static const char *below(const char *folder, const char *path) {
    size_t length = strcmp(folder, ".") == 0 ? 0 : strlen(folder);
    if (strncmp(folder, path, length) != 0) {
        return nullptr;
    }
    const char *rest = path + length;
    if (length > 0 && folder[length - 1] != '/' && *rest != '\0' && *rest++ != '/') {
        return nullptr;
    }
    bool climbs = strcmp(rest, "..") == 0 || strncmp(rest, "../", 3) == 0;
    return climbs || qv_path_is_absolute(rest) ? nullptr : rest + (strcmp(rest, ".") == 0);
}

static bool fail_outside(const qv_files *files, const char *path, qv_error *error) {
    return qv_fail(error, "%s: is outside the game's folder; move it into %s", path,
                   files->on_disk ? files->real_root.text : files->root.text);
}

// A path that leaves the root and comes back in, as "../game/a.png" does, is shortened.
static bool come_back_in(const qv_files *files, qv_path *path) {
    qv_path whole;
    if (!files->on_disk || !qv_disk_resolve(".", &whole, nullptr) ||
        !qv_path_join(&whole, whole.text, path->text, nullptr)) {
        return false;
    }
    const char *inner = below(files->real_root.text, whole.text);
    return inner && qv_path_join(path, files->root.text, inner, nullptr);
}

static bool locate(const qv_files *files, const char *path, place *found, qv_error *error) {
    if (!qv_path_join(&found->tidy, nullptr, path, error)) {
        return false;
    }
    found->source = files ? files->source : qv_disk_source();
    found->inner = found->name = found->tidy.text;
    if (!files || !files->bounded) {
        return true;
    }
    found->inner = below(files->root.text, found->tidy.text);
    if (!found->inner && come_back_in(files, &found->tidy)) {
        found->inner = below(files->root.text, found->tidy.text);
    }
    found->name = files->on_disk ? found->tidy.text : found->inner;
    return found->inner || fail_outside(files, found->tidy.text, error);
}

// Gives the `size` bytes at `part` the letter case that they have in the folder before them.
static void respell_part(const place *at, char *name, char *part, size_t size) {
    qv_path folder = {};
    memcpy(folder.text, name, (size_t)(part - name));
    qv_listing listing = {};
    qv_path_join(&folder, folder.text, ".", nullptr);
    at->source.list(at->source.user, folder.text, &listing, nullptr);
    const char *best = nullptr;
    for (size_t i = 0; i < listing.count; i++) {
        const char *entry = listing.names[i];
        if (strlen(entry) == size && SDL_strncasecmp(entry, part, size) == 0 &&
            (!best || strncmp(entry, part, size) == 0)) {
            best = entry;
        }
    }
    if (best) {
        memcpy(part, best, size);
    }
    qv_listing_free(&listing);
}

// Fails if the file is there with another letter case, which only some systems would forgive.
static bool check_case(const place *at, qv_error *error) {
    qv_path spelt = at->tidy;
    char *name = spelt.text + (at->name - at->tidy.text);
    for (char *part = spelt.text + (at->inner - at->tidy.text); *part != '\0';) {
        size_t size = strcspn(part, "/");
        respell_part(at, name, part, size);
        part += size + (part[size] == '/');
    }
    return strcmp(spelt.text, at->tidy.text) == 0 ||
           at->source.describe(at->source.user, name).kind == QV_FILE_MISSING ||
           qv_fail(error, "%s: the letter case differs; the file is %s", at->tidy.text, spelt.text);
}

// For what exists: it must not be reached by a link out of the root, or by a forgiving system.
static bool check_bounds(const qv_files *files, const place *at, qv_error *error) {
    if (!files || !files->bounded || !files->on_disk) {
        return true;
    }
    qv_path real;
    const char *inner = qv_disk_resolve(at->name, &real, nullptr)
                            ? below(files->real_root.text, real.text)
                            : nullptr;
    if (!inner) {
        return fail_outside(files, at->tidy.text, error);
    }
    return strcmp(inner, at->inner) == 0 || check_case(at, error);
}

static qv_file_info describe(const place *at) {
    return at->source.describe(at->source.user, at->name);
}

static bool check(const qv_files *files, const place *at, qv_file_kind kind, qv_file_kind wanted,
                  qv_error *error) {
    const char *noun = wanted == QV_FILE_FOLDER ? "folder" : "file";
    if (kind == QV_FILE_MISSING) {
        return check_case(at, error) &&
               qv_fail(error, "%s: there is no such %s", at->tidy.text, noun);
    }
    return check_bounds(files, at, error) &&
           (kind == wanted || qv_fail(error, "%s: is not a %s", at->tidy.text, noun));
}

qv_file_info qv_file_describe(qv_files *files, const char *path) {
    place at;
    if (!locate(files, path, &at, nullptr)) {
        return (qv_file_info){};
    }
    qv_file_info info = describe(&at);
    return info.kind != QV_FILE_MISSING && check_bounds(files, &at, nullptr) ? info
                                                                             : (qv_file_info){};
}

bool qv_file_check(qv_files *files, const char *path, qv_error *error) {
    place at;
    return locate(files, path, &at, error) &&
           check(files, &at, describe(&at).kind, QV_FILE_PLAIN, error);
}

// A file that is read again keeps its old stamp: whatever read it first has yet to see the change.
static bool remember(qv_files *files, const char *path, qv_file_info info) {
    if (qv_name_find(&files->seen, path)) {
        return true;
    }
    const char *copy = qv_arena_text(&files->arena, path, strlen(path));
    qv_file_info *stamp = QV_NEW(&files->arena, qv_file_info, 1);
    if (!copy || !stamp) {
        return false;
    }
    *stamp = info;
    return qv_name_put(&files->seen, &files->arena, copy, stamp);
}

const char *qv_files_changed(qv_files *files) {
    for (size_t step = 0; files && step < files->seen.count; step++) {
        size_t i = (files->last_changed + step) % files->seen.count;
        const char *path = files->seen.entries[i].name;
        qv_file_info *stamp = files->seen.entries[i].value;
        place at;
        qv_file_info now = locate(files, path, &at, nullptr) ? describe(&at) : *stamp;
        if (now.kind != stamp->kind || now.size != stamp->size || now.modified != stamp->modified) {
            *stamp = now;
            files->last_changed = i;
            return path;
        }
    }
    return nullptr;
}

bool qv_file_read(qv_files *files, const char *path, size_t limit, qv_bytes *bytes,
                  qv_error *error) {
    *bytes = (qv_bytes){};
    place at;
    if (!locate(files, path, &at, error)) {
        return false;
    }
    qv_file_info info = describe(&at);
    if (files && !remember(files, at.tidy.text, info)) {
        return qv_fail_memory(error);
    }
    if (!check(files, &at, info.kind, QV_FILE_PLAIN, error)) {
        return false;
    }
    if (info.size > limit || info.size >= SIZE_MAX) {
        return qv_fail(error, "%s: is larger than the limit of %.3g MB", at.tidy.text,
                       (double)limit / (1 << 20));
    }
    size_t size = (size_t)info.size;
    char *data = SDL_malloc(size + 1);
    qv_error cause;
    if (!data) {
        return qv_fail_memory(error);
    }
    if (!at.source.read(at.source.user, at.name, data, size, &cause)) {
        SDL_free(data);
        return qv_fail(error, "%s: cannot be read: %s", at.tidy.text, cause.message);
    }
    data[size] = '\0';
    *bytes = (qv_bytes){data, size};
    return true;
}

static int compare_names(const void *left, const void *right) {
    return strcmp(*(char *const *)left, *(char *const *)right);
}

bool qv_folder_list(qv_files *files, const char *path, qv_listing *listing, qv_error *error) {
    *listing = (qv_listing){};
    place at;
    qv_error cause;
    if (!locate(files, path, &at, error) ||
        !check(files, &at, describe(&at).kind, QV_FILE_FOLDER, error)) {
        return false;
    }
    if (!at.source.list(at.source.user, at.name, listing, &cause)) {
        qv_listing_free(listing);
        return qv_fail(error, "%s: cannot be listed: %s", at.tidy.text, cause.message);
    }
    if (listing->count > 1) {
        qsort(listing->names, listing->count, sizeof(char *), compare_names);
    }
    return true;
}
