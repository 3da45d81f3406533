#include "fuzz/target.h"

#include "base/array.h"
#include "support/dice.h"

#include <SDL_stdinc.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

const fuzz_target *const fuzz_targets[FUZZ_TARGET_COUNT] = {
    &game_target, &rules_target, &save_target,  &replay_target, &pack_target,
    &map_target,  &sheet_target, &image_target, &draws_target};

void require(bool holds, const char *otherwise) {
    if (!holds) {
        (void)fprintf(stderr, "%s\n", otherwise);
        abort();
    }
}

static qv_file_info find_on_disk(const char *name, qv_path *path) {
    static const char *const folders[] = {QV_SOURCE_DIR "/tests/fuzz/seeds",
                                          QV_SOURCE_DIR "/game/demo"};
    qv_file_info info = {};
    for (size_t i = 0; i < QV_COUNT(folders) && info.kind == QV_FILE_MISSING; i++) {
        if (qv_path_join(path, folders[i], name, nullptr)) {
            info = qv_file_describe(nullptr, path->text);
        }
    }
    return info;
}

static qv_file_info describe(void *self, const char *name) {
    const fuzz_folder *folder = self;
    qv_path path;
    return strcmp(name, folder->name) == 0 ? (qv_file_info){QV_FILE_PLAIN, folder->size}
                                           : find_on_disk(name, &path);
}

static bool read_whole(void *self, const char *name, void *data, size_t size, qv_error *error) {
    const fuzz_folder *folder = self;
    if (strcmp(name, folder->name) == 0) {
        SDL_memcpy(data, folder->data, size);
        return true;
    }
    qv_path path;
    qv_bytes file;
    find_on_disk(name, &path);
    if (!qv_file_read(nullptr, path.text, size, &file, error)) {
        return false;
    }
    memcpy(data, file.data, file.size);
    SDL_free(file.data);
    return true;
}

static bool list(void *, const char *name, qv_listing *listing, qv_error *error) {
    qv_path path;
    find_on_disk(name, &path);
    return qv_folder_list(nullptr, path.text, listing, error);
}

qv_file_source fuzz_source(fuzz_folder *folder) {
    return (qv_file_source){folder, describe, read_whole, list};
}

void seed_files(seed_sink sink, const char *const *names) {
    for (; *names; names++) {
        qv_path path;
        qv_bytes file;
        qv_error error;
        find_on_disk(*names, &path);
        require(qv_file_read(nullptr, path.text, SIZE_MAX, &file, &error), error.message);
        sink(file.data, file.size);
        SDL_free(file.data);
    }
}

void seed_noise(seed_sink sink) {
    uint64_t dice = 1;
    for (int seed = 0; seed < 4; seed++) {
        uint8_t noise[600];
        for (size_t i = 0; i < sizeof noise; i++) {
            noise[i] = (uint8_t)roll(&dice);
        }
        sink(noise, sizeof noise);
    }
}

void put_scratch_file(const char *path, const void *data, size_t size) {
    FILE *file = fopen(path, "wb");
    require(file && fwrite(data, 1, size, file) == size && fclose(file) == 0,
            "a scratch file cannot be written");
}

unsigned choose(choices *from, size_t count) {
    size_t value = 0;
    for (size_t reach = 1; reach < count && from->left > 0; reach *= 256, from->left--) {
        value = value * 256 + *from->next++;
    }
    return (unsigned)(value % count);
}
