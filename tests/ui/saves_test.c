#include "app/session.h"
#include "script/saves/saves_module.h"
#include "support/dice.h"
#include "support/scratch.h"
#include "support/suite.h"
#include "ui/session.h"

#ifndef _WIN32
#include <signal.h>
#include <sys/resource.h>
#include <sys/wait.h>
#include <time.h>
#include <unistd.h>
#endif

static void set_up() {
    enter_session("saves");
    write_game(
        "vars: {coins: 0, text: ''}\nprofile: {best: 0}\nsaves: {label: '{game.coins} coins'}\n"
        "scenes: {a: {}}");
}

static void relaunch() {
    launch((qv_app_desc){});
}

static qv_path player_file(const char *name) {
    qv_path path;
    ck_assert(qv_path_join(&path, qv_player_files_of(&app->host)->folder.text, name, nullptr));
    return path;
}

static size_t count_files(const char *folder) {
    qv_listing listing = {};
    ck_assert(qv_folder_list(nullptr, folder, &listing, nullptr));
    size_t count = listing.count;
    qv_listing_free(&listing);
    return count;
}

START_TEST(slots_and_the_profile_outlast_the_program) {
    relaunch();
    expect("not saves.exists() and select(2, saves.load()) == 'missing'");
    rule("game.coins = 3 saves.write()");
    rule("game.coins = 8 saves.write(2) saves.write('gone')");
    rule("saves.write('gone') saves.delete('gone') profile.best = 9");
    relaunch();
    expect("#saves.list() == 2 and saves.list()[1].slot == '2' and saves.list()[2].label == '3 "
           "coins'");
    rule("saves.load()");
    expect("game.coins == 3 and profile.best == 9");
}
END_TEST

START_TEST(a_save_waits_for_a_cutscene_to_end) {
    relaunch();
    rule("game.coins = 1 saves.write() say('Wait') wait(0.5) game.coins = 2");
    play_ticks(20);
    press("enter");
    expect("not saves.exists()");
    play_ticks(31);
    rule("game.coins = 3 saves.load()");
    expect("game.coins == 2");
}
END_TEST

START_TEST(save_and_quit_keeps_the_game_that_is_left) {
    play_headless("vars: {coins: 0}\nscenes: {title: {}, cave: {}}");
    rule("game.coins = 5 go('cave') saves.write()");
    expect("saves.list()[1].scene == 'cave'");
    rule("game.coins = 6 saves.write() restart()");
    rule("saves.load()");
    expect("game.coins == 6 and scene.name == 'cave'");
    rule("wait(9)");
    rule("saves.write() restart()");
    ck_assert_ptr_nonnull(strstr(reported(), "Could not save"));
    rule("saves.load()");
    expect("game.coins == 6");
}
END_TEST

START_TEST(any_name_stays_in_the_folder_and_any_text_comes_back) {
    relaunch();
    const char *const names[] = {"'../../x'", "'/tmp/x'", "'C:\\\\x'", "'..'",     "'con'",
                                 "'A'",       "'a'",      "'_41'",     "'저장 1'", "'\\xff'"};
    char lua[256];
    for (size_t i = 0; i < QV_COUNT(names); i++) {
        SDL_snprintf(lua, sizeof lua,
                     "game.text = %s game.coins = game.text saves.write(game.text)", names[i]);
        rule(lua);
    }
    ck_assert_uint_eq(count_files("."), 2);
    ck_assert_uint_eq(count_files("players"), 1);
    ck_assert_uint_eq(count_files(player_file(".").text), QV_COUNT(names));
    relaunch();
    for (size_t i = 0; i < QV_COUNT(names); i++) {
        SDL_snprintf(lua, sizeof lua, "assert(saves.load(%s))", names[i]);
        rule(lua);
        SDL_snprintf(lua, sizeof lua, "game.text == %s", names[i]);
        expect(lua);
    }
    expect("not pcall(saves.write, '') and not pcall(saves.write, ('x'):rep(61)) and not "
           "pcall(saves.load, 'a\\0')");
}
END_TEST

START_TEST(a_copy_of_a_game_cannot_see_the_originals_saves) {
    const char *twin = "format: 1\ntitle: Twin\nscenes: {a: {}}";
    put_text("one/twin/game.yaml", twin);
    put_text("two/twin/game.yaml", twin);
    launch((qv_app_desc){.game = "one/twin"});
    rule("saves.write()");
    launch((qv_app_desc){.game = "two/twin"});
    expect("not saves.exists()");
    launch((qv_app_desc){.game = "two/../one/twin/game.yaml"});
    expect("saves.exists()");
}
END_TEST

START_TEST(a_program_that_names_its_saves_can_be_moved) {
    launch((qv_app_desc){.saves_name = "../My: Game"});
    rule("saves.write()");
    quit_game();
    ck_assert(qv_file_rename("game", "moved", nullptr));
    launch((qv_app_desc){.game = "moved", .saves_name = "../My: Game"});
    expect("saves.exists()");
    ck_assert_uint_eq(count_files("players"), 1);
}
END_TEST

START_TEST(a_damaged_save_is_reported_and_kept) {
    const char *const damage[] = {
        "", "{\"save\": {\"version\": 1, \"ser", "\xFF\xFE\xFD", "{\"format\": 2}",
        "{\"save\": {\"version\": 1, \"serial\": 1}, \"format\": 1, \"tick\": 1}"};
    relaunch();
    for (size_t i = 0; i < QV_COUNT(damage); i++) {
        put_text(player_file("slot-main.json").text, damage[i]);
        relaunch();
        expect("select(2, saves.load()) == 'damaged' and saves.list()[1].damaged");
        ck_assert_msg(strstr(reported(), "Could not load") && strstr(reported(), "slot-main.json"),
                      "%s", reported());
        rule("saves.write()");
        ck_assert(qv_app_draw(app));
        char name[64];
        SDL_snprintf(name, sizeof name, "slot-main.json.%d.damaged", (int)i + 1);
        qv_file_info kept = qv_file_describe(nullptr, player_file(name).text);
        ck_assert(kept.kind == QV_FILE_PLAIN && kept.size == strlen(damage[i]));
        expect("saves.load()");
    }
}
END_TEST

START_TEST(a_save_outlasts_changes_to_the_game) {
    write_game("vars: {coins: 0, old: 1}\nprefabs: {bat: {}, rat: {}}\nscenes: {a: {}}");
    relaunch();
    rule("game.coins = 4 spawn('bat', {1, 2}) spawn('rat', {3, 4}) saves.write()");
    write_game("vars: {gold: 0, new: 7}\nprefabs: {rat: {vars: {teeth: 2}}}\nscenes: {a: {}}\n"
               "saves: {version: 2, migrate: 'game.gold = game.gold + old.coins * 10 + version'}");
    relaunch();
    rule("saves.load()");
    expect("game.gold == 41 and game.new == 7 and find('rat').teeth == 2 and find('rat').x == 3");
    rule("saves.write() saves.load()");
    rule("saves.write()");
    rule("saves.load()");
    expect("game.gold == 41");
    write_game("scenes: {a: {}}");
    relaunch();
    expect("select(2, saves.load()) == 'later version'");
}
END_TEST

START_TEST(a_save_in_a_scene_that_has_gone_resumes_in_the_first_as_remembered) {
    write_game("scenes: {a: {remember: true, vars: {n: 0}}, b: }");
    relaunch();
    rule("scene.n = 7 go('b') saves.write()");
    play_ticks(1);
    write_game("scenes: {a: {remember: true, vars: {n: 0}}}");
    relaunch();
    rule("assert(saves.load())");
    expect("scene.name == 'a' and scene.n == 7");
}
END_TEST

START_TEST(a_replay_carries_the_saves_that_it_began_with) {
    write_game("vars: {coins: 0}\nprofile: {best: 0}\nscenes: {a: {on: {press x: 'saves.load()', "
               "press y: 'game.coins = game.coins + profile.best saves.write()'}}}");
    relaunch();
    rule("game.coins = 30 profile.best = 4 saves.write()");
    launch((qv_app_desc){.record = "run.replay"});
    press("x y");
    launch((qv_app_desc){.replay = "run.replay"});
    play_ticks(4);
    expect("game.coins == 34");
}
END_TEST

#ifndef _WIN32
START_TEST(a_full_disk_leaves_the_old_save_and_tells_the_player) {
    relaunch();
    rule("game.coins = 1 saves.write()");
    struct rlimit room;
    getrlimit(RLIMIT_FSIZE, &room);
    (void)signal(SIGXFSZ, SIG_IGN);
    setrlimit(RLIMIT_FSIZE, &(struct rlimit){100000, room.rlim_max});
    rule("game.coins = 2 game.text = ('x'):rep(200000) saves.write()");
    setrlimit(RLIMIT_FSIZE, &room);
    ck_assert_msg(strstr(reported(), "Could not save"), "%s", reported());
    expect("saves.list()[1].label == '1 coins'");
    relaunch();
    rule("assert(saves.load())");
    expect("game.coins == 1");
}
END_TEST

[[noreturn]] static void save_until_killed(int started) {
    relaunch();
    rule("assert(saves.load())");
    for (;;) {
        rule("game.coins = game.coins + 1 game.text = tostring(game.coins % 10):rep(50000) "
             "saves.write()");
        (void)!write(started, "", 1);
    }
}

// QV_KILLS=1000 makes it a long test.
START_TEST(a_kill_while_saving_loses_nothing) {
    relaunch();
    rule("game.text = ('0'):rep(50000) saves.write()");
    uint64_t dice = 5;
    int kills = SDL_getenv("QV_KILLS") ? SDL_atoi(SDL_getenv("QV_KILLS")) : 20;
    for (int kill_count = 1; kill_count <= kills; kill_count++) {
        quit_game();
        int started[2];
        ck_assert_int_eq(pipe(started), 0);
        pid_t child = fork();
        ck_assert_int_ge(child, 0);
        if (child == 0) {
            save_until_killed(started[1]);
        }
        close(started[1]);
        ck_assert_int_eq(read(started[0], (char[1]){}, 1), 1);
        nanosleep(&(struct timespec){.tv_nsec = roll_between(&dice, 0, 3000000)}, nullptr);
        kill(child, SIGKILL);
        waitpid(child, nullptr, 0);
        close(started[0]);
        relaunch();
        rule("assert(saves.load())");
        char lua[128];
        SDL_snprintf(lua, sizeof lua,
                     "game.coins >= %d and game.text == tostring(game.coins %% 10):rep(50000)",
                     kill_count);
        expect(lua);
    }
    ck_assert_uint_eq(count_files(player_file(".").text), 1);
}
END_TEST
#endif

void add_tests(TCase *tests) {
    tcase_add_checked_fixture(tests, set_up, end_session);
    tcase_add_test(tests, slots_and_the_profile_outlast_the_program);
    tcase_add_test(tests, a_save_waits_for_a_cutscene_to_end);
    tcase_add_test(tests, save_and_quit_keeps_the_game_that_is_left);
    tcase_add_test(tests, any_name_stays_in_the_folder_and_any_text_comes_back);
    tcase_add_test(tests, a_copy_of_a_game_cannot_see_the_originals_saves);
    tcase_add_test(tests, a_program_that_names_its_saves_can_be_moved);
    tcase_add_test(tests, a_damaged_save_is_reported_and_kept);
    tcase_add_test(tests, a_save_outlasts_changes_to_the_game);
    tcase_add_test(tests, a_save_in_a_scene_that_has_gone_resumes_in_the_first_as_remembered);
    tcase_add_test(tests, a_replay_carries_the_saves_that_it_began_with);
#ifndef _WIN32
    tcase_add_test(tests, a_full_disk_leaves_the_old_save_and_tells_the_player);
    tcase_add_test(tests, a_kill_while_saving_loses_nothing);
#endif
}
