// Plays the demo at random, with scene changes, saves, loads, reloads and changes of renderer.
// QV_SOAK_MINUTES sets the game time.
#include "app/session.h"
#include "base/disk.h"
#include "support/dice.h"
#include "support/games.h"
#include "support/monkey.h"
#include "support/suite.h"

#include <SDL_atomic.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

#define DEMO QV_SOURCE_DIR "/game/demo"

// Each block starts with its size.
constexpr int HEADER = 16;
static SDL_atomic_t bytes_held;

static void *SDLCALL reallocate(void *memory, size_t size) {
    size_t *old = memory ? (size_t *)((char *)memory - HEADER) : nullptr;
    size_t before = old ? *old : 0;
    size_t *block = realloc(old, HEADER + size);
    if (!block) {
        return nullptr;
    }
    *block = size;
    SDL_AtomicAdd(&bytes_held, (int)size - (int)before);
    return (char *)block + HEADER;
}

static void *SDLCALL allocate(size_t size) {
    return reallocate(nullptr, size);
}

static void *SDLCALL allocate_zeroed(size_t count, size_t size) {
    void *memory = allocate(count * size);
    return memory ? memset(memory, 0, count * size) : nullptr;
}

static void SDLCALL release(void *memory) {
    if (memory) {
        size_t *block = (size_t *)((char *)memory - HEADER);
        SDL_AtomicAdd(&bytes_held, -(int)*block);
        free(block);
    }
}

static int64_t edits;

// The demo's folder, with every file saved again at each edit.
static qv_file_info describe(void *self, const char *name) {
    qv_path path;
    qv_path_join(&path, DEMO, name, nullptr);
    qv_file_info info = qv_disk_source().describe(self, path.text);
    info.modified = edits;
    return info;
}

static bool read_whole(void *self, const char *name, void *data, size_t size, qv_error *error) {
    qv_path path;
    return qv_path_join(&path, DEMO, name, error) &&
           qv_disk_source().read(self, path.text, data, size, error);
}

static bool list(void *self, const char *name, qv_listing *listing, qv_error *error) {
    qv_path path;
    return qv_path_join(&path, DEMO, name, error) &&
           qv_disk_source().list(self, path.text, listing, error);
}

// The hero goes from scene to scene, so a new game starts wherever there is none.
#define TRAVEL(where)                                                                              \
    "if ('village meadow falls grotto stair garden ruins crypt storm'):find(scene.name) then "     \
    "go(" where ") else restart('village') end"

static void disturb(qv_app *app, uint64_t *dice) {
    static const char *const rules[] = {
        TRAVEL("'village', {entrance = 'from_falls'}"),
        TRAVEL("'falls', {entrance = 'from_village', transition = 'wipe'}"),
        TRAVEL("'ruins', {entrance = 'from_garden', transition = 'rgb_split'}"),
        TRAVEL("'crypt', {entrance = 'from_ruins'}"),
        TRAVEL("'storm', {entrance = 'from_ruins'}"),
        "restart('gallery', {transition = 'cross_fade'})",
        "restart()",
        "saves.write(math.random(3))",
        "saves.load(math.random(3))",
        "checkpoint()",
        "restore()",
        "set_language(language() == 'ko' and 'en' or 'ko')"};
    size_t choice = roll(dice) % (QV_COUNT(rules) + 2);
    if (choice < QV_COUNT(rules)) {
        ck_assert_msg(run_lua(app, rules[choice]), "%s: %.3000s", rules[choice], reported());
    } else if (choice == QV_COUNT(rules)) {
        edits++;
        qv_app_reload_if_changed(app);
    } else {
        qv_window_set_renderer(qv_app_window(app), (qv_renderer)(roll(dice) % 2));
    }
}

// Returns the most bytes that were held.
static int play(qv_app *app, long ticks, uint64_t *dice) {
    qv_input input = {};
    int most = 0;
    for (long tick = 0; tick < ticks; tick++) {
        monkey_input(&input, dice, 4);
        qv_app_tick(app, &input);
        app->game->quit = false;
        if (roll(dice) % 200 == 0) {
            disturb(app, dice);
        }
        if (tick % 30 == 0) {
            qv_app_draw(app);
            most = SDL_max(most, SDL_AtomicGet(&bytes_held));
        }
        if (*reported()) {
            ck_abort_msg("at tick %ld: %.3000s", (long)qv_app_ticks(app), reported());
        }
    }
    return most;
}

START_TEST(the_demo_lasts_and_its_memory_stays_flat) {
    constexpr int PARTS = 4;
    ck_assert_int_le(SDL_GetNumAllocations(), 0);
    SDL_SetMemoryFunctions(allocate, allocate_zeroed, reallocate, release);
    const char *asked = SDL_getenv("QV_SOAK_MINUTES");
    long ticks = (asked ? SDL_atoi(asked) : 4) * 60L * QV_TICKS_PER_SECOND;
    qv_app_desc desc = game_here();
    desc.source = &(qv_file_source){nullptr, describe, read_whole, list};
    qv_app *app = open_game(&desc);
    uint64_t dice = 7;
    int most[PARTS];
    for (int part = 0; part < PARTS; part++) {
        most[part] = play(app, ticks / PARTS, &dice);
        printf("part %d: at most %d KB\n", part + 1, most[part] >> 10);
    }
    ck_assert_int_le(most[PARTS - 1], SDL_max(most[0], most[1]) / 4 * 5);
    ck_assert(qv_app_close(app));
}
END_TEST

void add_tests(TCase *tests) {
    tcase_add_test(tests, the_demo_lasts_and_its_memory_stays_flat);
}
