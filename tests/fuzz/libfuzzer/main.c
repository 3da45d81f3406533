// Joins a target, named by QV_FUZZ, to libFuzzer. Its seeds are written to the folder "corpus".
#include "base/hash.h"
#include "fuzz/mutate.h"
#include "fuzz/target.h"

#include <SDL_log.h>
#include <stdio.h>
#include <string.h>

int LLVMFuzzerInitialize(int *argc, char ***argv);
int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size);
size_t LLVMFuzzerCustomMutator(uint8_t *data, size_t size, size_t room, unsigned seed);
size_t LLVMFuzzerMutate(uint8_t *data, size_t size, size_t room);

static const fuzz_target *target;

static void write_seed(const void *data, size_t size) {
    char path[64];
    SDL_snprintf(path, sizeof path, "corpus/seed-%016" SDL_PRIx64,
                 qv_hash_bytes(QV_HASH_START, data, size));
    put_scratch_file(path, data, size);
}

int LLVMFuzzerInitialize(int *, char ***) {
    const char *name = SDL_getenv("QV_FUZZ");
    for (size_t i = 0; name && i < FUZZ_TARGET_COUNT; i++) {
        target = strcmp(fuzz_targets[i]->name, name) == 0 ? fuzz_targets[i] : target;
    }
    require(target, "QV_FUZZ must name a target in tests/fuzz/target.h");
    require(qv_folder_create("corpus", nullptr), "the folder for the corpus cannot be made");
    SDL_LogSetAllPriority(SDL_LOG_PRIORITY_CRITICAL);
    SDL_setenv("QV_THREADS", "1", true);
    target->seeds(write_seed);
    return 0;
}

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size) {
    target->run(data, size);
    return 0;
}

size_t LLVMFuzzerCustomMutator(uint8_t *data, size_t size, size_t room, unsigned seed) {
    uint64_t dice = seed;
    return target->is_text && seed % 4 != 0 ? mutate(data, size, room, true, &dice)
                                            : LLVMFuzzerMutate(data, size, room);
}
