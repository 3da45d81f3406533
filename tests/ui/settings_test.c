#include "app/session.h"
#include "script/saves/saves_module.h"
#include "script/settings/settings_module.h"
#include "support/scratch.h"
#include "support/suite.h"
#include "ui/session.h"

static const char game[] = "vars: {ticks: 0, jumps: 0, waves: 0}\n"
                           "languages: {en: {name: English}, ko: {name: 한국어}}\n"
                           "pause_menu: [{button: Wave, do: 'game.waves = game.waves + 1'}]\n"
                           "on:\n"
                           "  tick: 'game.ticks = game.ticks + 1'\n"
                           "  press jump: 'game.jumps = game.jumps + 1'\n"
                           "scenes: {a: {}}";

static void set_up() {
    enter_session("settings");
    write_game(game);
}

START_TEST(the_pause_menu_stops_the_game_and_can_quit_it) {
    launch((qv_app_desc){.headless = true});
    press("escape");
    ck_assert_str_eq(words_shown(), "Paused|Resume|Wave|Settings|Quit|");
    press("down down enter escape");
    expect_focus("Settings");
    press("up space");
    expect("game.waves == 1 and game.jumps == 0 and game.ticks == 1");
    press("pad_start pad_start escape escape");
    ck_assert(!*words_shown() && !app->game->quit);
    press("escape up enter");
    ck_assert(app->game->quit);
}
END_TEST

START_TEST(a_game_can_do_without_the_menu_or_take_its_key) {
    play_headless("vars: {n: 0}\nscenes: {a: {on: {press escape: 'game.n = 1'}}}");
    press("escape");
    expect("game.n == 1");
    press("pad_start");
    expect_focus("Resume");
    play_headless("pause_menu: false\nscenes: {a: {}}");
    press("escape");
    ck_assert(app->game->quit);
}
END_TEST

static void change_everything() {
    press("escape up up enter down left left left down down right");
    expect_focus("언어");
    press("down down down enter down enter down down down down enter w");
    ck_assert_ptr_nonnull(
        strstr(words_shown(), "위|Up · Pad up|아래|Down · Pad down|점프|W · Pad A|"));
    press("escape escape escape");
}

static void expect_changed() {
    press("w space");
    expect("game.jumps == 1 and language() == 'ko' and button_name('jump') == 'W'");
    ck_assert_float_eq_tol(qv_setting_volume(&app->host, "music"), 0.7F, 1e-6F);
    ck_assert_float_lt(app->host.effect_strength, 0.5F);
}

START_TEST(settings_are_remembered_and_replays_carry_them) {
    launch((qv_app_desc){});
    change_everything();
    expect_changed();
    launch((qv_app_desc){.record = "run.replay"});
    expect_changed();
    uint64_t hash = qv_app_hash(app);
    launch((qv_app_desc){});
    press("escape up up enter up up enter up up enter");
    expect("button_name('jump') == 'Space'");
    launch((qv_app_desc){.replay = "run.replay", .headless = true});
    play_ticks(4);
    ck_assert_uint_eq(qv_app_hash(app), hash);
}
END_TEST

START_TEST(a_key_taken_from_another_action_is_swapped) {
    play_headless("input: {jump: space, dash: x}\nscenes: {a: {}}");
    press("escape down enter up up enter up up up enter space");
    expect("button_name('dash') == 'Space' and button_name('jump') == 'X'");
}
END_TEST

START_TEST(a_headless_run_neither_reads_nor_writes_the_players_files) {
    launch((qv_app_desc){.headless = true});
    change_everything();
    rule("saves.write()");
    quit_game();
    ck_assert_int_eq(qv_file_describe(nullptr, "players").kind, QV_FILE_MISSING);
    launch((qv_app_desc){});
    rule("saves.write() set_language('ko')");
    launch((qv_app_desc){.headless = true});
    expect("language() == 'en' and not saves.exists()");
    launch((qv_app_desc){.isolated = true});
    expect("language() == 'en' and not saves.exists()");
}
END_TEST

START_TEST(damaged_settings_are_reported_and_kept) {
    launch((qv_app_desc){});
    qv_path path;
    ck_assert(
        qv_path_join(&path, qv_player_files_of(&app->host)->folder.text, "settings.json", nullptr));
    put_text(path.text, "{\"format\": 1, \"language\": \"k");
    launch((qv_app_desc){});
    ck_assert_ptr_nonnull(strstr(reported(), "Could not load"));
    ck_assert(qv_player_file_exists(qv_player_files_of(&app->host), "settings.json.1.damaged"));
    put_text(path.text, "{\"format\": 1, \"language\": \"ko-KR\", \"volumes\": {\"music\": 1e9}, "
                        "\"controls\": [1]}");
    launch((qv_app_desc){});
    expect("language() == 'ko'");
    ck_assert_float_eq(qv_setting_volume(&app->host, "music"), 1);
}
END_TEST

void add_tests(TCase *tests) {
    tcase_add_checked_fixture(tests, set_up, end_session);
    tcase_add_test(tests, the_pause_menu_stops_the_game_and_can_quit_it);
    tcase_add_test(tests, a_game_can_do_without_the_menu_or_take_its_key);
    tcase_add_test(tests, settings_are_remembered_and_replays_carry_them);
    tcase_add_test(tests, a_key_taken_from_another_action_is_swapped);
    tcase_add_test(tests, a_headless_run_neither_reads_nor_writes_the_players_files);
    tcase_add_test(tests, damaged_settings_are_reported_and_kept);
}
