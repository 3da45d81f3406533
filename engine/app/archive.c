#include "app/archive.h"

#include "base/array.h"

#include <SDL_stdinc.h>
#include <physfs.h>
#include <stdlib.h>
#include <string.h>

struct qv_archive {
    qv_file_source source;
    QV_ARRAY(qv_path) layers; // where each zip's files start in PhysicsFS; the last outranks all
};

static const char *last_cause() {
    PHYSFS_ErrorCode code = PHYSFS_getLastErrorCode();
    return code == PHYSFS_ERR_UNSUPPORTED ? "it is damaged, or not a zip"
           : code == PHYSFS_ERR_OK        ? "it is damaged"
                                          : PHYSFS_getErrorByCode(code);
}

static qv_file_info describe_in(const qv_path *layer, const char *path, qv_path *whole) {
    PHYSFS_Stat status;
    if (!qv_path_join(whole, layer->text, path, nullptr) || !PHYSFS_stat(whole->text, &status)) {
        return (qv_file_info){};
    }
    bool plain = status.filetype == PHYSFS_FILETYPE_REGULAR;
    bool folder = status.filetype == PHYSFS_FILETYPE_DIRECTORY;
    return (qv_file_info){.kind = plain    ? QV_FILE_PLAIN
                                  : folder ? QV_FILE_FOLDER
                                           : QV_FILE_MISSING,
                          .size = plain ? (uint64_t)status.filesize : 0};
}

static qv_file_info find(const qv_archive *archive, const char *path, qv_path *whole) {
    qv_file_info info = {};
    // A patch that could give the name could take another game's saves.
    size_t top = strcmp(path, QV_PACK_NAME) == 0 ? 1 : archive->layers.count;
    for (size_t i = SDL_min(top, archive->layers.count); i > 0 && info.kind == QV_FILE_MISSING;
         i--) {
        info = describe_in(&archive->layers.items[i - 1], path, whole);
    }
    return info;
}

static qv_file_info describe(void *user, const char *path) {
    qv_path whole;
    return find(user, path, &whole);
}

static bool read_whole(void *user, const char *path, void *data, size_t size, qv_error *error) {
    qv_path whole = {};
    find(user, path, &whole);
    PHYSFS_getLastErrorCode(); // forgets the layers that lack it
    PHYSFS_File *file = PHYSFS_openRead(whole.text);
    bool ok = (file && PHYSFS_readBytes(file, data, size) == (PHYSFS_sint64)size) ||
              qv_fail(error, "%s", last_cause());
    if (file) {
        PHYSFS_close(file);
    }
    return ok;
}

// Adds the names that the topmost layer to have them is this one.
static bool list_layer(const qv_archive *archive, const qv_path *layer, const char *path,
                       qv_listing *listing) {
    qv_path folder, inner, top, own;
    if (describe_in(layer, path, &folder).kind != QV_FILE_FOLDER) {
        return true;
    }
    char **names = PHYSFS_enumerateFiles(folder.text);
    bool ok = names != nullptr;
    for (char **name = names; ok && *name; name++) {
        if (strcmp(*name, "..") != 0 && qv_path_name(*name) == *name &&
            qv_path_join(&inner, path, *name, nullptr) &&
            describe_in(layer, inner.text, &own).kind && find(archive, inner.text, &top).kind &&
            strcmp(top.text, own.text) == 0) {
            ok = qv_listing_add(listing, *name);
        }
    }
    PHYSFS_freeList(names);
    return ok;
}

static bool list(void *user, const char *path, qv_listing *listing, qv_error *error) {
    const qv_archive *archive = user;
    for (size_t i = 0; i < archive->layers.count; i++) {
        if (!list_layer(archive, &archive->layers.items[i], path, listing)) {
            return qv_fail_memory(error);
        }
    }
    return true;
}

// "Compress this folder" puts the folder itself in the zip. A zip that holds nothing but a folder
// which the game does not have is taken to be that.
static void step_into_wrapper(qv_archive *archive, qv_path *layer) {
    char **names = PHYSFS_enumerateFiles(layer->text);
    const char *only = nullptr;
    int count = 0;
    for (char **name = names; name && *name; name++) {
        if (strcmp(*name, ".DS_Store") != 0 && strcmp(*name, "__MACOSX") != 0) {
            only = *name;
            count++;
        }
    }
    qv_path inner;
    if (count == 1 && describe(archive, only).kind == QV_FILE_MISSING &&
        describe_in(layer, only, &inner).kind == QV_FILE_FOLDER) {
        *layer = inner;
    }
    PHYSFS_freeList(names);
}

static bool add_layer(qv_archive *archive, const char *path, qv_error *error) {
    qv_path layer;
    SDL_snprintf(layer.text, sizeof layer.text, "%u", (unsigned)archive->layers.count);
    if (!qv_file_check(nullptr, path, error)) {
        return false;
    }
    if (!PHYSFS_mount(path, layer.text, true)) {
        return qv_fail(error, "%s: cannot be opened: %s", path, last_cause());
    }
    step_into_wrapper(archive, &layer);
    return QV_PUSH(archive->layers, layer) || qv_fail_memory(error);
}

// Runs of digits compare as numbers, and ".zip" is left out so that patch.zip comes first.
static int compare_patches(const void *left, const void *right) {
    const char *a = *(char *const *)left, *b = *(char *const *)right;
    const char *a_end = qv_path_extension(a), *b_end = qv_path_extension(b);
    while (a < a_end && b < b_end) {
        char *a_next = (char *)a + 1, *b_next = (char *)b + 1;
        bool numbers = SDL_isdigit(*a) && SDL_isdigit(*b);
        uint64_t x = numbers ? strtoull(a, &a_next, 10) : (uint8_t)*a;
        uint64_t y = numbers ? strtoull(b, &b_next, 10) : (uint8_t)*b;
        if (x != y) {
            return x < y ? -1 : 1;
        }
        a = a_next;
        b = b_next;
    }
    int longer = (a < a_end) - (b < b_end);
    return longer ? longer : strcmp(*(char *const *)left, *(char *const *)right);
}

bool qv_archive_patches(const char *folder, qv_listing *patches, qv_error *error) {
    if (!qv_folder_list(nullptr, folder, patches, error)) {
        return false;
    }
    size_t kept = 0;
    for (size_t i = 0; i < patches->count; i++) {
        char *name = patches->names[i];
        if (SDL_strncasecmp(name, "patch", 5) == 0 && qv_path_has_extension(name, ".zip")) {
            patches->names[kept++] = name;
        } else {
            SDL_free(name);
        }
    }
    patches->count = kept;
    if (kept > 1) {
        qsort(patches->names, kept, sizeof(char *), compare_patches);
    }
    return true;
}

static bool add_patches(qv_archive *archive, const char *data, qv_error *error) {
    qv_path path;
    qv_listing patches = {};
    bool ok =
        qv_path_beside(&path, data, ".", error) && qv_archive_patches(path.text, &patches, error);
    for (size_t i = 0; ok && i < patches.count; i++) {
        ok = qv_path_beside(&path, data, patches.names[i], error) &&
             add_layer(archive, path.text, error);
    }
    qv_listing_free(&patches);
    return ok;
}

qv_archive *qv_archive_open(const char *path, qv_error *error) {
    // PhysicsFS wants to know the program's folder, which is never used.
    if (!PHYSFS_init("./qv")) {
        qv_fail(error, "%s: cannot be opened: %s", path, last_cause());
        return nullptr;
    }
    qv_archive *archive = SDL_calloc(1, sizeof *archive);
    if (!archive) {
        PHYSFS_deinit();
        qv_fail_memory(error);
        return nullptr;
    }
    archive->source = (qv_file_source){archive, describe, read_whole, list};
    bool patched = strcmp(qv_path_name(path), QV_PACK_DATA) == 0;
    if (!add_layer(archive, path, error) || (patched && !add_patches(archive, path, error))) {
        qv_archive_close(archive);
        return nullptr;
    }
    return archive;
}

void qv_archive_close(qv_archive *archive) {
    if (archive) {
        PHYSFS_deinit();
        SDL_free(archive->layers.items);
        SDL_free(archive);
    }
}

const qv_file_source *qv_archive_source(const qv_archive *archive) {
    return &archive->source;
}

bool qv_archive_saves_name(qv_archive *archive, char name[QV_PACK_NAME_SIZE]) {
    uint64_t size = describe(archive, QV_PACK_NAME).size;
    memset(name, 0, QV_PACK_NAME_SIZE);
    return size > 0 && size < QV_PACK_NAME_SIZE &&
           read_whole(archive, QV_PACK_NAME, name, (size_t)size, nullptr);
}
