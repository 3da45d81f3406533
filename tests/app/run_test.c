// The options of `qv run`, replays, and what C programs add.
#include "base/array.h"
#include "support/allocations.h"
#include "support/games.h"
#include "support/scratch.h"
#include "support/suite.h"

#include <SDL_stdinc.h>
#include <lauxlib.h>
#include <quarterview/image/image_file.h>
#include <string.h>

static int run(const char *const *words) {
    char *argv[16] = {"qv run"};
    int argc = 1;
    while (*words) {
        argv[argc++] = (char *)*words++;
    }
    qv_app_desc desc = game_here();
    desc.game = nullptr;
    return qv_app_main(argc, argv, &desc);
}

#define RUN(...) run((const char *const[]){__VA_ARGS__, nullptr})

static qv_bytes read_back(const char *path) {
    qv_bytes bytes;
    ck_assert_msg(qv_file_read(nullptr, path, 1 << 24, &bytes, nullptr), "%s is missing", path);
    return bytes;
}

static bool same_files(const char *first, const char *second) {
    qv_bytes a = read_back(first);
    qv_bytes b = read_back(second);
    bool same = a.size == b.size && memcmp(a.data, b.data, a.size) == 0;
    SDL_free(a.data);
    SDL_free(b.data);
    return same;
}

static const char dice_game[] =
    "vars: {sum: 0}\nscenes:\n  a:\n    on: {tick: 'game.sum = game.sum + math.random(99) + "
    "pointer().x'}\n"
    "    objects: [{name: hero, at: [40, 30], body: {size: [4, 4]}, walker: {speed: 60}}]\n  b:";

START_TEST(exit_statuses) {
    enter_scratch("app_run");
    put_game(dice_game);
    ck_assert_int_eq(RUN(".", "--ticks", "3"), 0);
    ck_assert_int_eq(RUN("game.yaml", "--ticks=0", "--renderer", "software"), 0);
    ck_assert_int_eq(RUN("elsewhere"), 1);
    assert_reported("elsewhere: there is no such game");
    ck_assert_int_eq(RUN(".", "--scene", "c"), 1);
    assert_reported("unknown scene \"c\"");
    ck_assert_int_eq(RUN(".", "--ticks", "1", "--screenshot", "no/such/folder.png"), 1);
    ck_assert_int_eq(RUN(".", "--replay", "game.yaml"), 1);
    assert_reported("not a replay");
    ck_assert_int_eq(RUN("--headless"), 2);
    ck_assert_int_eq(RUN(".", "--ticks", "-1"), 2);
    ck_assert_int_eq(RUN(".", "--ticks"), 2);
    ck_assert_int_eq(RUN(".", "--renderer", "crayon"), 2);
    ck_assert_int_eq(RUN(".", "--tics", "1"), 2);
    assert_reported("did you mean \"--ticks\"?");
}
END_TEST

START_TEST(a_broken_file_or_rule_gives_status_1_and_its_name) {
    enter_scratch("app_run");
    put_text("cut.png", "\x89PNG\r\n\x1a\n");
    put_game("scenes: {a: {objects: [{sprite: cut.png}]}}");
    ck_assert_int_eq(RUN(".", "--ticks", "1"), 1);
    assert_reported("game.yaml:2:33: cut.png");
    put_game("scenes: {a: {on: {every 0.1: \"error('oh')\"}}}");
    ck_assert_int_eq(RUN("."), 1);
    assert_reported("game.yaml:2:31: oh");
}
END_TEST

START_TEST(a_failed_step_shows_what_it_compared) {
    enter_scratch("app_run");
    put_game("vars: {n: 7}\nscenes: {a: }");
    put_text("lib.lua", "return 3");
    put_text("tests/t.txt",
             "wait 2 ticks\nexpect scene.name == 'a' and game.n <= require('lib')\n");
    qv_app_desc desc = game_here();
    uint64_t hash;
    ck_assert(!qv_app_test(&desc, "tests/t.txt", nullptr, &hash));
    assert_reported("tests/t.txt:2:30: this is not so: it compares 7 <= 3");
    assert_reported("at tick 2");
}
END_TEST

START_TEST(the_state_file_follows_the_seed) {
    enter_scratch("app_run");
    put_game(dice_game);
    ck_assert_int_eq(RUN(".", "--ticks", "9", "--seed", "4", "--state", "a.json"), 0);
    ck_assert_int_eq(RUN(".", "--ticks", "9", "--seed", "4", "--state", "b.json"), 0);
    ck_assert_int_eq(RUN(".", "--ticks", "9", "--seed", "5", "--state", "c.json"), 0);
    ck_assert(same_files("a.json", "b.json") && !same_files("a.json", "c.json"));
    qv_bytes state = read_back("a.json");
    ck_assert(strstr(state.data, "{\"tick\": 9, \"scene\": \"a\", \"hash\": \""));
    ck_assert(strstr(state.data, "\"name\": \"hero\", \"prefab\": null, \"at\": [40, 30, 0]"));
    SDL_free(state.data);
}
END_TEST

START_TEST(a_replay_ends_in_the_recorded_state) {
    enter_scratch("app_run");
    put_game(dice_game);
    qv_app_desc desc = game_here();
    desc.record = "play.json";
    desc.seed = UINT64_MAX - 1;
    qv_app *app = open_game(&desc);
    qv_input input = {};
    for (int tick = 0; tick < 90; tick++, qv_input_advance(&input)) {
        qv_input_set(&input, QV_KEY_RIGHT, tick % 20 < 7);
        input.mouse_x = tick / 3 - 10;
        ck_assert(qv_app_tick(app, &input));
    }
    assert_lua(app, "find('hero').x > 60");
    ck_assert(qv_app_save_state(app, "live.json") && qv_app_close(app));
    ck_assert_int_eq(RUN(".", "--replay", "play.json", "--state", "again.json"), 0);
    ck_assert(same_files("live.json", "again.json"));
    put_game("vars: {sum: 1}\nscenes: {a: }");
    ck_assert_int_eq(RUN(".", "--replay", "play.json"), 1);
    assert_reported("another state");
}
END_TEST

START_TEST(the_demo_gives_the_same_bytes_on_every_tier_and_thread_count) {
    static const char *const tiers[] = {"portable", "sse2", "avx2", "avx512", "neon"};
    static const char demo[] = QV_SOURCE_DIR "/game/demo";
    enter_scratch("app_run");
    ck_assert_int_eq(RUN(demo, "--scene", "village", "--ticks", "40", "--screenshot", "usual.png"),
                     0);
    for (size_t i = 0; i < QV_COUNT(tiers); i++) {
        qv_software *runs_here = qv_software_create(&(qv_software_desc){tiers[i], 1}, nullptr);
        if (runs_here) {
            SDL_setenv("QV_SIMD", tiers[i], true);
            SDL_setenv("QV_THREADS", i % 2 ? "3" : "1", true);
            ck_assert_int_eq(
                RUN(demo, "--scene", "village", "--ticks", "40", "--screenshot", "forced.png"), 0);
            ck_assert_msg(same_files("usual.png", "forced.png"), "%s differs", tiers[i]);
        }
        qv_software_destroy(runs_here);
    }
    SDL_setenv("QV_SIMD", "", true);
    SDL_setenv("QV_THREADS", "", true);
}
END_TEST

static qv_color pixel_shown(qv_app *app, int x) {
    ck_assert(qv_app_save_screenshot(app, "shown.png"));
    qv_images *images = qv_window_images(qv_app_window(app));
    return qv_image_pixel(images, qv_image_load(images, nullptr, "shown.png", nullptr, nullptr), x,
                          4);
}

START_TEST(both_scenes_move_in_a_transition) {
    enter_scratch("app_run");
    put_game("screen: {size: [100, 8]}\nscenes:\n"
             "  a: {objects: [{at: [50, 0], velocity: [60, 0], origin: top-left, shape: {size: [4, "
             "8], color: red}}]}\n"
             "  b: {objects: [{velocity: [60, 0], origin: top-left, shape: {size: [4, 8], color: "
             "blue}}]}");
    qv_app *app = open_game(nullptr);
    ck_assert(run_lua(app, "go('b', {transition = 'wipe', seconds = 0.5})") && run_ticks(app, 16));
    ck_assert_int_eq(pixel_shown(app, 17).b, 255);
    ck_assert_int_eq(pixel_shown(app, 68).r, 255);
    ck_assert_int_eq(pixel_shown(app, 52).r, 0);
    ck_assert(qv_app_close(app));
}
END_TEST

typedef struct drift {
    float speed;
} drift;

static void drift_tick(qv_world *world, qv_object *object, void *part) {
    object->at.x += ((drift *)part)->speed;
    if (object->at.x == 12) {
        qv_world_emit(world, (qv_event){QV_EVENT_SIGNAL, object->handle, .name = "far"});
    }
}

static int scaled_x(lua_State *lua) {
    const float *scale = lua_touserdata(lua, lua_upvalueindex(1));
    lua_pushnumber(lua, qv_lua_object(lua, 1)->at.x * *scale);
    return 1;
}

START_TEST(a_program_adds_behaviours_and_functions) {
    static const qv_property rows[] = {QV_ROW(drift, speed, NUMBER, "How fast.", .high = 9)};
    static const qv_behavior behavior = {QV_TABLE("drift", drift, rows, "Floats."),
                                         .tick = drift_tick};
    const qv_behavior *behaviors[] = {&behavior};
    float scale = 10;
    enter_scratch("app_run");
    put_game(
        "vars: {n: 0}\nscenes: {a: {objects: [{name: o, drift: {speed: 3},\n"
        "  on: {signal far: 'game.n = own.scaled_x(self) self.drift.speed = 1 checkpoint()'}}]}}");
    qv_app_desc desc = game_here();
    ck_assert(!qv_app_check(&desc));
    desc.extensions =
        (qv_extensions){&(qv_lua_function){"own.scaled_x", scaled_x, &scale}, 1, behaviors, 1};
    qv_app *app = open_game(&desc);
    ck_assert(run_ticks(app, 9) && run_lua(app, "restore()") && run_ticks(app, 3));
    assert_lua(app, "game.n == 120 and find('o').x == 14");
    ck_assert(qv_app_close(app));
}
END_TEST

static const char small_game[] =
    "screen: {size: [16, 16]}\nvars: {n: [1]}\nprefabs: {p: {shape: {radius: 2}, body: true, "
    "children: [{name: c}],\n"
    "  on: {touch p: 'wait()', tick: 'self.x = self.x % 9 + 1', every 0.05: 'wait()', draw: "
    "'draw.point(1, 1)'}}}\n"
    "scenes: {a: {objects: [{prefab: p}], when: {if: 'game.n[1] > 1', do: 'quit()'}}}";

START_TEST(a_steady_frame_allocates_nothing) {
    enter_scratch("app_run");
    put_game(small_game);
    qv_app *app = open_game(nullptr);
    for (int frame = 0; frame < 60; frame++) {
        if (frame == 30) {
            watch_allocations(-1);
        }
        qv_app_frame(app, 1);
    }
    ck_assert_int_eq(stop_watching_allocations(), 0);
    ck_assert(qv_app_close(app));
}
END_TEST

// The sanitizers see to leaks.
START_TEST(a_failed_allocation_in_loading_is_reported) {
    enter_scratch("app_run");
    put_game(small_game);
    qv_app_desc desc = game_here();
    watch_allocations(-1);
    ck_assert(qv_app_check(&desc));
    long count = stop_watching_allocations();
    for (long failing = 0; failing < count;
         failing += failing < 60 || failing > count - 60 ? 1 : 13) {
        desc = game_here();
        watch_allocations(failing);
        bool checked = qv_app_check(&desc);
        stop_watching_allocations();
        ck_assert_msg(checked || *reported(), "allocation %ld failed in silence", failing);
    }
}
END_TEST

void add_tests(TCase *tests) {
    tcase_add_test(tests, exit_statuses);
    tcase_add_test(tests, a_failed_step_shows_what_it_compared);
    tcase_add_test(tests, a_broken_file_or_rule_gives_status_1_and_its_name);
    tcase_add_test(tests, the_state_file_follows_the_seed);
    tcase_add_test(tests, a_replay_ends_in_the_recorded_state);
    tcase_add_test(tests, the_demo_gives_the_same_bytes_on_every_tier_and_thread_count);
    tcase_add_test(tests, both_scenes_move_in_a_transition);
    tcase_add_test(tests, a_program_adds_behaviours_and_functions);
    tcase_add_test(tests, a_steady_frame_allocates_nothing);
    tcase_add_test(tests, a_failed_allocation_in_loading_is_reported);
}
