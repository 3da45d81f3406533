// Each fuzz target takes its seeds, and survives a few changes to each. QV_MUTATIONS asks for more.
#include "fuzz/mutate.h"
#include "fuzz/target.h"
#include "support/games.h"
#include "support/scratch.h"
#include "support/suite.h"

#include <SDL_log.h>
#include <stdlib.h>
#include <string.h>

static const fuzz_target *target;
static int seed_count;

static void try_seed(const void *data, size_t size) {
    ck_assert_msg(target->run(data, size), "%s refused seed %d\n%.3000s", target->name, seed_count,
                  reported());
    uint64_t dice = (uint64_t)++seed_count;
    size_t room = size + 1024;
    uint8_t *changed = malloc(room);
    ck_assert(changed);
    const char *asked = SDL_getenv("QV_MUTATIONS");
    for (int count = asked ? SDL_atoi(asked) : 12; count > 0; count--) {
        memcpy(changed, data, size);
        size_t length = mutate(changed, size, room, target->is_text, &dice);
        put_scratch_file("last-input", changed, length);
        target->run(changed, length);
    }
    free(changed);
}

START_TEST(a_target_takes_its_seeds_and_survives_changes) {
    char folder[32];
    target = fuzz_targets[_i];
    seed_count = 0;
    SDL_snprintf(folder, sizeof folder, "fuzz_%s", target->name);
    enter_scratch(folder);
    SDL_LogSetAllPriority(SDL_LOG_PRIORITY_CRITICAL);
    SDL_setenv("QV_THREADS", "1", true);
    target->seeds(try_seed);
    ck_assert_int_gt(seed_count, 0);
}
END_TEST

void add_tests(TCase *tests) {
    tcase_add_loop_test(tests, a_target_takes_its_seeds_and_survives_changes, 0, FUZZ_TARGET_COUNT);
}
