#include "script/saves/player_files.h"

#include "base/disk.h"
#include "base/hash.h"
#include "script/state/state.h"

#include <SDL_filesystem.h>
#include <string.h>

// A part to recognise it by, which is safe on every system, and a hash of the whole identity.
static void name_folder(char *name, size_t size, const char *label, const char *identity) {
    char readable[41];
    SDL_utf8strlcpy(readable, label, sizeof readable);
    for (char *at = readable; *at; at++) {
        *at = (unsigned char)*at < ' ' || strchr("/\\:*?\"<>|.", *at) ? '_' : *at;
    }
    SDL_snprintf(name, size, "%s-%016" SDL_PRIx64, readable,
                 qv_hash_bytes(QV_HASH_START, identity, strlen(identity)));
}

// A link to a zip is not followed: the patches beside the link would make another game of it.
static bool find_place(const char *game, qv_path *place) {
    if (qv_file_describe(nullptr, game).kind != QV_FILE_PLAIN) {
        return qv_disk_resolve(game, place, nullptr);
    }
    qv_path folder;
    return qv_path_beside(&folder, game, ".", nullptr) &&
           qv_disk_resolve(folder.text, place, nullptr) &&
           qv_path_join(place, place->text, qv_path_name(game), nullptr);
}

// Nothing that a game's files say has a part in it, or one game could take another's.
static void choose_folder(qv_player_files *files, const qv_host *host) {
    char name[64];
    qv_path place;
    if (host->saves_name) {
        name_folder(name, sizeof name, host->saves_name, host->saves_name);
    } else if (find_place(host->folder.text, &place)) {
        qv_path main_file = place;
        qv_path_join(&main_file, place.text, qv_path_name(host->main_file.text), nullptr);
        name_folder(name, sizeof name, qv_path_name(place.text), main_file.text);
    } else {
        return;
    }
    const char *chosen = SDL_getenv("QV_SAVES");
    char *all_games = chosen && *chosen ? SDL_strdup(chosen) : SDL_GetPrefPath("", "Quarterview");
    if (all_games && !qv_path_join(&files->folder, all_games, name, nullptr)) {
        files->folder.text[0] = 0;
    }
    SDL_free(all_games);
}

static qv_kept_file *find_kept(const qv_player_files *files, const char *name) {
    for (size_t i = 0; i < files->kept.count; i++) {
        if (strcmp(files->kept.items[i].name, name) == 0) {
            return &files->kept.items[i];
        }
    }
    return nullptr;
}

static void forget(qv_player_files *files, qv_kept_file *file) {
    if (file) {
        SDL_free(file->name);
        SDL_free(file->text);
        *file = files->kept.items[--files->kept.count];
    }
}

static bool keep(qv_player_files *files, const char *name, const char *text, qv_error *error) {
    qv_kept_file file = {SDL_strdup(name), SDL_strdup(text)};
    if (!file.name || !file.text || !QV_RESERVE(files->kept, files->kept.count + 1)) {
        SDL_free(file.name);
        SDL_free(file.text);
        return qv_fail_memory(error);
    }
    forget(files, find_kept(files, name));
    files->kept.items[files->kept.count++] = file;
    return true;
}

bool qv_player_files_open(qv_player_files *files, const qv_host *host, const qv_node *recorded,
                          qv_error *error) {
    *files = (qv_player_files){.on_disk = !host->headless && !host->isolated && !host->checking};
    if (files->on_disk) {
        choose_folder(files, host);
    }
    QV_EACH(file, recorded) {
        if (file->key && !keep(files, file->key->text, file->text, error)) {
            return false;
        }
    }
    return true;
}

void qv_player_files_close(qv_player_files *files) {
    for (size_t i = 0; i < files->kept.count; i++) {
        SDL_free(files->kept.items[i].name);
        SDL_free(files->kept.items[i].text);
    }
    SDL_free(files->kept.items);
}

static bool path_of(const qv_player_files *files, const char *name, qv_path *path,
                    qv_error *error) {
    return *files->folder.text ? qv_path_join(path, files->folder.text, name, error)
                               : qv_fail(error, "this system has no folder for a player's files");
}

bool qv_player_files_list(const qv_player_files *files, qv_listing *listing, qv_error *error) {
    if (files->on_disk) {
        return !*files->folder.text ||
               qv_file_describe(nullptr, files->folder.text).kind == QV_FILE_MISSING ||
               qv_folder_list(nullptr, files->folder.text, listing, error);
    }
    for (size_t i = 0; i < files->kept.count; i++) {
        if (!qv_listing_add(listing, files->kept.items[i].name)) {
            return qv_fail_memory(error);
        }
    }
    return true;
}

bool qv_player_file_exists(const qv_player_files *files, const char *name) {
    qv_path path;
    return files->on_disk ? path_of(files, name, &path, nullptr) &&
                                qv_file_describe(nullptr, path.text).kind != QV_FILE_MISSING
                          : find_kept(files, name) != nullptr;
}

const qv_source *qv_player_file_read(const qv_player_files *files, const char *name,
                                     qv_arena *arena, qv_faults *faults) {
    qv_path path;
    if (files->on_disk && path_of(files, name, &path, nullptr)) {
        return qv_source_read(arena, nullptr, path.text, QV_STATE_MAX_BYTES, (qv_place){}, faults);
    }
    const qv_kept_file *file = find_kept(files, name);
    qv_source *source = file ? QV_NEW(arena, qv_source, 1) : nullptr;
    if (!source) {
        qv_fault(faults, (qv_place){}, "%s: %s", name, file ? "out of memory" : "no such file");
        return nullptr;
    }
    *source = (qv_source){file->name, file->text, strlen(file->text)};
    return source;
}

const qv_node *qv_player_file_parse(const qv_player_files *files, const char *name, qv_arena *arena,
                                    qv_faults *faults) {
    const qv_source *source = qv_player_file_read(files, name, arena, faults);
    const qv_node *root =
        source ? qv_yaml_parse(arena, source, QV_STATE_MAX_BYTES, faults) : nullptr;
    const qv_node *format = qv_node_get(root, "format");
    double number = 0;
    if (root && !(format && qv_node_is_number(format, &number) && number == QV_STATE_FORMAT)) {
        qv_fault(faults, (qv_place){source, 1, 1},
                 number > QV_STATE_FORMAT ? "this is from a later version of the engine"
                                          : "this has no `format`");
    }
    return faults->count ? nullptr : root;
}

void qv_player_files_record(const qv_player_files *files, qv_text_buffer *json) {
    qv_listing listing = {};
    json->failed |= !qv_player_files_list(files, &listing, nullptr);
    const char *separator = "";
    qv_buffer_put(json, "{");
    for (size_t i = 0; i < listing.count; i++) {
        if (strcmp(qv_path_extension(listing.names[i]), ".json") != 0) {
            continue;
        }
        qv_arena arena = {};
        qv_faults ignored = {};
        const qv_source *source = qv_player_file_read(files, listing.names[i], &arena, &ignored);
        qv_buffer_put(json, separator);
        qv_buffer_quote(json, listing.names[i], strlen(listing.names[i]));
        qv_buffer_put(json, ": ");
        qv_buffer_quote(json, source ? source->text : "", source ? source->length : 0);
        separator = ", ";
        qv_faults_free(&ignored);
        qv_arena_free(&arena);
    }
    qv_buffer_put(json, "}");
    qv_listing_free(&listing);
}

bool qv_player_file_write(qv_player_files *files, const char *name, const qv_text_buffer *text,
                          qv_error *error) {
    if (text->failed) {
        return qv_fail_memory(error);
    }
    if (text->bytes.count > QV_STATE_MAX_BYTES) {
        return qv_fail(error, "%s would be over the limit of %d MB", name,
                       QV_STATE_MAX_BYTES >> 20);
    }
    if (!files->on_disk) {
        return keep(files, name, qv_buffer_text(text), error);
    }
    qv_path path;
    return path_of(files, name, &path, error) && qv_folder_create(files->folder.text, error) &&
           qv_file_write(path.text, qv_buffer_text(text), text->bytes.count, error);
}

bool qv_player_file_remove(qv_player_files *files, const char *name, qv_error *error) {
    qv_path path;
    forget(files, find_kept(files, name));
    return !files->on_disk ||
           (path_of(files, name, &path, error) && qv_file_remove(path.text, error));
}

bool qv_player_file_set_aside(qv_player_files *files, const char *name, qv_error *error) {
    if (!files->on_disk || !qv_player_file_exists(files, name)) {
        forget(files, find_kept(files, name));
        return true;
    }
    char aside[256];
    int number = 0;
    do {
        SDL_snprintf(aside, sizeof aside, "%s.%d.damaged", name, ++number);
    } while (qv_player_file_exists(files, aside));
    qv_path from;
    qv_path to;
    return path_of(files, name, &from, error) && path_of(files, aside, &to, error) &&
           qv_file_rename(from.text, to.text, error);
}
