// A fuzz target feeds any bytes to one of the engine's readers, and then uses what came of them. It
// aborts on a refusal that has no message; the sanitizers see the rest. Targets write their files
// to the current folder.
#pragma once
#include <quarterview/base/file.h>

typedef void (*seed_sink)(const void *data, size_t size);

typedef struct fuzz_target {
    const char *name;
    // Whether the engine took the input, as it must each seed.
    bool (*run)(const uint8_t *data, size_t size);
    void (*seeds)(seed_sink sink);
    bool is_text;
} fuzz_target;

extern const fuzz_target game_target, rules_target, save_target, replay_target, pack_target,
    map_target, sheet_target, image_target, draws_target;

constexpr int FUZZ_TARGET_COUNT = 9;
extern const fuzz_target *const fuzz_targets[FUZZ_TARGET_COUNT];

void require(bool holds, const char *otherwise);

// A folder in which the input is the file `name`, and all other files are the seeds' or the demo's.
typedef struct fuzz_folder {
    const char *name;
    const uint8_t *data;
    size_t size;
} fuzz_folder;

qv_file_source fuzz_source(fuzz_folder *folder);

// Gives each of these files of that folder. The list ends with nullptr.
void seed_files(seed_sink sink, const char *const *names);
// For targets that read choices from their bytes.
void seed_noise(seed_sink sink);

// Without waiting for the disk.
void put_scratch_file(const char *path, const void *data, size_t size);

// Bytes as a stream of choices, which are all 0 once it has run out.
typedef struct choices {
    const uint8_t *next;
    size_t left;
} choices;

unsigned choose(choices *from, size_t count);
#define CHOOSE_FROM(from, array) (array)[choose(from, sizeof(array) / sizeof(*(array)))]
