// Files of format 1 as they were first written. If one of these fails, mend the engine.
#include "app/session.h"
#include "script/saves/saves_module.h"
#include "script/settings/settings_module.h"
#include "support/scratch.h"
#include "support/suite.h"
#include "ui/session.h"

#define SMALL QV_SOURCE_DIR "/tests/ui/format_1"
#define FULL SMALL "/full"

static void set_up() {
    enter_session("format_1");
}

// Opens a game again, with one more of the player's files.
static void launch_with(const char *game, const char *folder, const char *name) {
    launch((qv_app_desc){.game = game});
    qv_path from;
    qv_path to;
    qv_bytes bytes;
    ck_assert(qv_path_join(&from, folder, name, nullptr) &&
              qv_path_join(&to, qv_player_files_of(&app->host)->folder.text, name, nullptr) &&
              qv_file_read(nullptr, from.text, 1 << 20, &bytes, nullptr));
    put_file(to.text, bytes.data, bytes.size);
    SDL_free(bytes.data);
    launch((qv_app_desc){.game = game});
}

START_TEST(a_game_and_its_test_script_play) {
    qv_app_desc desc = {.game = FULL, .report = game_here().report};
    uint64_t hash;
    ck_assert_msg(qv_app_check(&desc) && qv_app_test(&desc, FULL "/tests/play.txt", nullptr, &hash),
                  "%s", reported());
}
END_TEST

START_TEST(a_save_loads) {
    launch_with(SMALL, SMALL, "slot-main.json");
    rule("assert(saves.load())");
    expect("game.coins == 12 and game.name == '미라' and game.bag[1] == 'oil' and game.bag[2].rope "
           "== 2");
    expect("scene.name == 'cave' and scene.depth == 3 and find('bat').x == 5");
    expect("game.friend == find('coin') and game.friend.worth == 5 and game.friend.y == 8");
    ck_assert_str_eq(words_shown(), "Find the bat|");
    rule("go('field')");
    expect("find('hero').x == 44.5 and not find('taken')");
}
END_TEST

START_TEST(a_save_of_every_kind_of_value_loads) {
    launch_with(FULL, FULL "/player", "slot-_53lot_201.json");
    expect("saves.list()[1].slot == 'Slot 1' and saves.list()[1].label == '1'");
    rule("assert(saves.load('Slot 1'))");
    expect("game.name == '[미라]' and game.bag[1] == data.stock[2] and game.place == vec(1, 2)");
    expect("game.chosen == game.bag[2] and game.chosen.n == 1.5");
    expect("game.odd[-1] == math.huge and game.odd[true] == '\\xff'");
    expect("find('hero').health == 2 and find('lamp').parent == find('hero')");
    play_ticks(301);
    expect("game.friend.x == 100 and game.friend.state == 'asleep' and game.friend.naps == 1");
    rule("go('field')");
    expect("scene.visits == 2 and tile_at(2, 2).solid and not find('coin') and not find('hero')");
}
END_TEST

START_TEST(settings_and_a_profile_load) {
    launch_with(FULL, FULL "/player", "settings.json");
    launch_with(FULL, FULL "/player", "profile.json");
    expect("profile.best == 7 and profile.seen.cave and language() == 'fr' and button_name('jump') "
           "== 'Q'");
    ck_assert(qv_setting_softer(&app->host));
    ck_assert_float_eq_tol(qv_setting_volume(&app->host, "music"), 0.3F, 1e-6F);
}
END_TEST

START_TEST(a_replay_plays_to_the_same_state) {
    launch((qv_app_desc){.game = FULL, .replay = FULL "/run.replay"});
    while (qv_app_tick(app, &(qv_input){})) {
    }
    ck_assert_str_eq(reported(), "");
    expect("game.name == 'é' and game.bag[1].name == 'Rope' and game.coins > 7");
}
END_TEST

void add_tests(TCase *tests) {
    tcase_add_checked_fixture(tests, set_up, end_session);
    tcase_add_test(tests, a_game_and_its_test_script_play);
    tcase_add_test(tests, a_save_loads);
    tcase_add_test(tests, a_save_of_every_kind_of_value_loads);
    tcase_add_test(tests, settings_and_a_profile_load);
    tcase_add_test(tests, a_replay_plays_to_the_same_state);
}
