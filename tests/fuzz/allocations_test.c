// Memory runs out at each point of loading and playing a game. The game must then either say so or
// end as it would have, and must give everything back. QV_STRIDE=1 tries every point.
#include "fuzz/play.h"
#include "support/allocations.h"
#include "support/games.h"
#include "support/suite.h"

#include <SDL_error.h>
#include <SDL_log.h>

static long stride;
static bool logged;

static void note_log(void *, [[maybe_unused]] int category, SDL_LogPriority, const char *) {
    logged = true;
}

// Saves and loads on the way. Returns the last state's hash, or 0 after a fault.
static uint64_t play(const qv_file_source *source) {
    qv_app_desc desc = fuzzed_game(source);
    logged = false;
    qv_app *app = open_fuzzed(&desc);
    bool played = app && play_briefly(app, 4) && run_lua(app, "saves.write()") &&
                  play_briefly(app, 2) && run_lua(app, "saves.load()") && play_briefly(app, 8);
    uint64_t hash = played ? qv_app_hash(app) : 0;
    return close_fuzzed(app) ? hash : 0;
}

static void starve_game(const void *data, size_t size) {
    static void (*const ways[])(long) = {watch_allocations, watch_allocations_run_out};
    qv_file_source source = fuzz_source(&(fuzz_folder){"game.yaml", data, size});
    watch_allocations(-1);
    uint64_t expected = play(&source);
    long count = stop_watching_allocations();
    ck_assert_msg(expected, "%.3000s", reported());
    // SDL keeps what it allocates for these.
    SDL_SetError("%400s", "a long message");
    SDL_Log("a first line");
    int held = SDL_GetNumAllocations();
    for (long failing = 0; failing < count; failing += stride) {
        for (int way = 0; way < 2; way++) {
            ways[way](failing);
            uint64_t hash = play(&source);
            stop_watching_allocations();
            ck_assert_msg(hash == expected || *reported() || logged,
                          "allocation %ld of %ld failed in silence", failing, count);
            ck_assert_msg(SDL_GetNumAllocations() == held,
                          "a leak at allocation %ld of %ld\n%.3000s", failing, count, reported());
        }
    }
}

START_TEST(a_game_with_no_memory_says_so_and_leaks_nothing) {
    static const char *const games[][2] = {{"side.yaml"}, {"isometric.yaml"}, {"widgets.yaml"}};
    const char *asked = SDL_getenv("QV_STRIDE");
    stride = asked ? SDL_atoi(asked) : 53;
    SDL_setenv("QV_THREADS", "1", true);
    SDL_LogSetOutputFunction(note_log, nullptr);
    seed_files(starve_game, games[_i]);
}
END_TEST

void add_tests(TCase *tests) {
    tcase_add_loop_test(tests, a_game_with_no_memory_says_so_and_leaks_nothing, 0, 3);
}
