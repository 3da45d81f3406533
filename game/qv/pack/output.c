#include "pack/output.h"

#include "base/hash.h"
#include "pack/system.h"
#include "script/text_buffer.h"

#include <SDL_rwops.h>
#include <stdlib.h>
#include <string.h>

#define RECORD ".qv-pack"
#define RECORD_HEADING "Written by qv pack, format 1. It replaces only these files:\n"

constexpr int MAX_COPIED = 1 << 30;
constexpr int MAX_RECORD = 1 << 24;
constexpr int HEX_DIGITS = 16;

static bool add(qv_made_files *list, const char *name, uint64_t fingerprint, qv_error *error) {
    char *copy = SDL_strdup(name);
    if (!copy || !QV_PUSH(*list, (qv_made_file){copy, fingerprint})) {
        SDL_free(copy);
        return qv_fail_memory(error);
    }
    return true;
}

static void clear(qv_made_files *list) {
    for (size_t i = 0; i < list->count; i++) {
        SDL_free(list->items[i].name);
    }
    SDL_free(list->items);
    *list = (qv_made_files){};
}

// Names are short, and qv_output_open has made sure of room for them.
static qv_path path_of(const qv_output *output, const char *name) {
    qv_path path = {};
    qv_path_join(&path, output->folder.text, name, nullptr);
    return path;
}

static qv_path draft_of(const qv_output *output, size_t index) {
    char name[48];
    SDL_snprintf(name, sizeof name, RECORD "-draft-%u.zip", (unsigned)index);
    return path_of(output, name);
}

// 0 for what cannot be read.
static uint64_t fingerprint_of(const char *path) {
    SDL_RWops *file = SDL_RWFromFile(path, "rb");
    if (!file) {
        return 0;
    }
    uint64_t hash = QV_HASH_START;
    char piece[1 << 15];
    for (size_t size; (size = SDL_RWread(file, piece, 1, sizeof piece)) > 0;) {
        hash = qv_hash_bytes(hash, piece, size);
    }
    SDL_RWclose(file);
    return hash | 1;
}

bool qv_output_is_ours(const char *folder) {
    qv_path record;
    return qv_path_join(&record, folder, RECORD, nullptr) &&
           qv_file_check(nullptr, record.text, nullptr);
}

static bool read_record(qv_output *output, qv_error *error) {
    qv_bytes text;
    bool ok = qv_file_read(output->files, path_of(output, RECORD).text, MAX_RECORD, &text, error);
    for (char *end = ok ? strchr(text.data, '\n') : nullptr; ok && end;) {
        char *line = end + 1;
        end = strchr(line, '\n');
        if (end && end - line > HEX_DIGITS + 1) {
            *end = '\0';
            ok = add(&output->old, line + HEX_DIGITS + 1, strtoull(line, nullptr, 16), error);
        }
    }
    SDL_free(text.data);
    return ok;
}

static bool write_record(const qv_output *output, bool with_old, qv_error *error) {
    const qv_made_files *lists[] = {&output->drafts, &output->old};
    qv_text_buffer text = {};
    qv_buffer_print(&text, RECORD_HEADING);
    for (size_t list = 0; list < 1U + with_old; list++) {
        for (size_t i = 0; i < lists[list]->count; i++) {
            const qv_made_file *file = &lists[list]->items[i];
            qv_buffer_print(&text, "%016llx %s\n", (unsigned long long)file->fingerprint,
                            file->name);
        }
    }
    bool ok = text.failed ? qv_fail_memory(error)
                          : qv_file_write(path_of(output, RECORD).text, qv_buffer_text(&text),
                                          strlen(qv_buffer_text(&text)), error);
    qv_buffer_free(&text);
    return ok;
}

static bool check_empty(const char *folder, qv_error *error) {
    qv_listing listing;
    bool ok = qv_folder_list(nullptr, folder, &listing, error) &&
              (listing.count == 0 ||
               qv_fail(error, "%s: has files in it, and qv pack did not make it; name a new folder",
                       folder));
    qv_listing_free(&listing);
    return ok;
}

bool qv_output_open(qv_output *output, const char *folder, qv_error *error) {
    *output = (qv_output){};
    if (strlen(folder) > sizeof(qv_path) / 2) {
        return qv_fail(error, "%.80s...: the path is too long", folder);
    }
    qv_path_join(&output->folder, nullptr, folder, nullptr);
    bool ours = qv_output_is_ours(folder);
    output->made_folder = qv_file_describe(nullptr, folder).kind == QV_FILE_MISSING;
    if (!ours && !(output->made_folder ? qv_folder_create : check_empty)(folder, error)) {
        output->made_folder = false;
        return false;
    }
    output->files = qv_files_create(&(qv_files_desc){.root = output->folder.text}, error);
    output->made_record = output->files && !ours;
    return output->files &&
           (ours ? read_record(output, error) : write_record(output, false, error));
}

bool qv_output_draft(qv_output *output, const char *name, qv_path *draft, qv_error *error) {
    *draft = draft_of(output, output->drafts.count);
    qv_file_remove(draft->text, nullptr); // left by a pack that was killed
    return add(&output->drafts, name, 0, error);
}

bool qv_output_write(qv_output *output, const char *name, const char *text, qv_error *error) {
    qv_path draft;
    return qv_output_draft(output, name, &draft, error) &&
           qv_file_write(draft.text, text, strlen(text), error);
}

static bool copy_folder(qv_output *output, const char *name, const char *from, qv_error *error) {
    qv_listing listing;
    bool ok = qv_folder_list(nullptr, from, &listing, error);
    for (size_t i = 0; ok && i < listing.count; i++) {
        qv_path inner_name, inner_from;
        ok = qv_path_join(&inner_name, name, listing.names[i], error) &&
             qv_path_join(&inner_from, from, listing.names[i], error) &&
             qv_output_copy(output, inner_name.text, inner_from.text, error);
    }
    qv_listing_free(&listing);
    return ok;
}

static bool lists(const qv_made_files *list, const char *name, const uint64_t *fingerprint) {
    for (size_t i = 0; i < list->count; i++) {
        if (strcmp(list->items[i].name, name) == 0 &&
            (!fingerprint || list->items[i].fingerprint == *fingerprint)) {
            return true;
        }
    }
    return false;
}

bool qv_output_copy(qv_output *output, const char *name, const char *from, qv_error *error) {
    if (qv_file_describe(nullptr, from).kind == QV_FILE_FOLDER) {
        return copy_folder(output, name, from, error);
    }
    if (lists(&output->drafts, name, nullptr)) {
        return true;
    }
    qv_bytes bytes;
    qv_path draft;
    bool ok = qv_file_read(nullptr, from, MAX_COPIED, &bytes, error) &&
              qv_output_draft(output, name, &draft, error) &&
              qv_file_write(draft.text, bytes.data, bytes.size, error);
    SDL_free(bytes.data);
    return ok;
}

bool qv_output_copy_program(qv_output *output, const char *name, const char *from,
                            qv_error *error) {
    return qv_output_copy(output, name, from, error) &&
           qv_make_executable(draft_of(output, output->drafts.count - 1).text, error);
}

// Whether the file is inside the folder, and just as an earlier pack left it.
static bool is_untouched(const qv_output *output, const char *name) {
    qv_path path = path_of(output, name);
    if (!qv_file_check(output->files, path.text, nullptr)) {
        return false;
    }
    uint64_t fingerprint = fingerprint_of(path.text);
    return fingerprint && lists(&output->old, name, &fingerprint);
}

static bool check_free(const qv_output *output, const char *name, qv_error *error) {
    qv_path path = path_of(output, name);
    bool taken = qv_file_describe(nullptr, path.text).kind && !is_untouched(output, name);
    // Nor may a folder on the way to it be a file, or a link that leads elsewhere.
    char *inner = path.text + strlen(path.text) - strlen(name);
    for (char *slash; !taken && (slash = strrchr(inner, '/'));) {
        *slash = '\0';
        taken = qv_file_describe(nullptr, path.text).kind &&
                qv_file_describe(output->files, path.text).kind != QV_FILE_FOLDER;
    }
    return !taken ||
           qv_fail(error, "%s: is not as qv pack left it; move it away, or name a new folder",
                   path.text);
}

static void remove_with_empty_folders(const qv_output *output, const char *name) {
    qv_path rest;
    qv_path_join(&rest, nullptr, name, nullptr);
    // A link to a folder would be removed however full the folder is.
    qv_listing left = {};
    while (left.count == 0 && qv_file_remove(path_of(output, rest.text).text, nullptr) &&
           qv_path_beside(&rest, rest.text, ".", nullptr) && strcmp(rest.text, ".") != 0 &&
           qv_folder_list(output->files, path_of(output, rest.text).text, &left, nullptr)) {
    }
    qv_listing_free(&left);
}

static bool move_into_place(const qv_output *output, size_t index, qv_error *error) {
    qv_path path = path_of(output, output->drafts.items[index].name), folder;
    return qv_path_beside(&folder, path.text, ".", error) && qv_folder_create(folder.text, error) &&
           qv_file_rename(draft_of(output, index).text, path.text, error);
}

bool qv_output_commit(qv_output *output, bool replacing, qv_error *error) {
    bool ok = true;
    for (size_t i = 0; ok && i < output->drafts.count; i++) {
        output->drafts.items[i].fingerprint = fingerprint_of(draft_of(output, i).text);
        ok = check_free(output, output->drafts.items[i].name, error);
    }
    // With both packs on record, one that is cut short here can be run again.
    ok = ok && write_record(output, true, error);
    output->made_record &= !ok;
    for (size_t i = 0; ok && i < output->drafts.count; i++) {
        ok = move_into_place(output, i, error);
    }
    for (size_t i = 0; ok && replacing && i < output->old.count; i++) {
        const char *name = output->old.items[i].name;
        bool same = false; // in another letter case, it may be the file just written
        for (size_t j = 0; j < output->drafts.count; j++) {
            same |= SDL_strcasecmp(output->drafts.items[j].name, name) == 0;
        }
        if (!same && is_untouched(output, name)) {
            remove_with_empty_folders(output, name);
        }
    }
    return ok && write_record(output, !replacing, error);
}

void qv_output_close(qv_output *output) {
    for (size_t i = 0; i < output->drafts.count; i++) {
        qv_file_remove(draft_of(output, i).text, nullptr);
    }
    if (output->made_record) {
        qv_file_remove(path_of(output, RECORD).text, nullptr);
    }
    if (output->made_folder) {
        qv_file_remove(output->folder.text, nullptr); // only if it is empty
    }
    clear(&output->old);
    clear(&output->drafts);
    qv_files_destroy(output->files);
}
