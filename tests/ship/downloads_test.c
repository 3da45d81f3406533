// A downloaded game keeps to itself, whatever links and names come with it.
#include "app/archive.h"
#include "ship/zips.h"
#include "support/games.h"
#include "support/scratch.h"
#include "support/suite.h"

#include <SDL_stdinc.h>
#include <string.h>

static const char plain_game[] = "format: 1\ntitle: Mine\nscenes: {a: }";

START_TEST(a_patch_cannot_rename_the_saves) {
    enter_scratch("ship_downloads");
    put_zip("data.zip", (const char *[]){"game.yaml", plain_game, QV_PACK_NAME, "Mine", nullptr});
    put_zip("patch.zip", (const char *[]){"a", "", QV_PACK_NAME, "Another game", nullptr});
    qv_archive *archive = qv_archive_open("data.zip", nullptr);
    char name[QV_PACK_NAME_SIZE];
    ck_assert(qv_archive_saves_name(archive, name));
    ck_assert_str_eq(name, "Mine");
    qv_archive_close(archive);
}

START_TEST(compiled_lua_is_refused) {
    enter_scratch("ship_downloads");
    put_game("scenes: {a: {on: {start: \"require('a')\"}}}");
    put_text("a.lua", "\x1bLuaT");
    qv_app_desc desc = game_here();
    ck_assert_ptr_null(qv_app_open(&desc));
    assert_reported("binary chunk");
}

#ifndef _WIN32
#include <unistd.h>

// With the player's own files, which a headless game never sees.
static void play_for_real(const char *game, const char *rule) {
    SDL_setenv("QV_SAVES", "players", true);
    SDL_setenv("SDL_VIDEODRIVER", "dummy", true);
    qv_app_desc desc = game_here();
    desc.game = game;
    desc.headless = desc.isolated = false;
    qv_app *app = open_game(&desc);
    ck_assert_msg(run_lua(app, rule) && run_ticks(app, 2), "%s: %s", game, reported());
    ck_assert(qv_app_close(app));
}

START_TEST(a_patched_link_to_another_pack_has_saves_of_its_own) {
    enter_scratch("ship_downloads");
    ck_assert(qv_folder_create("mine", nullptr) && qv_folder_create("download", nullptr));
    put_zip("mine/data.zip", (const char *[]){"game.yaml", plain_game, nullptr});
    put_zip("download/patch.zip", (const char *[]){"game.yaml", plain_game, nullptr});
    ck_assert_int_eq(symlink("../mine/data.zip", "download/data.zip"), 0);
    play_for_real("mine", "saves.write()");
    play_for_real("mine/data.zip", "assert(saves.exists())");
    play_for_real("download", "assert(not saves.exists())");
}

START_TEST(a_tests_screenshot_is_not_written_through_a_link) {
    enter_scratch("ship_downloads");
    put_text("letter", "Dear Mira");
    put_text("download/game.yaml", plain_game);
    put_text("download/steps.txt", "screenshot shot.png");
    ck_assert_int_eq(symlink("../letter", "download/shot.png"), 0);
    qv_app_desc desc = game_here();
    desc.game = "download";
    ck_assert_msg(qv_app_test(&desc, "download/steps.txt", "download", &(uint64_t){}), "%s",
                  reported());
    ck_assert_uint_eq(qv_file_describe(nullptr, "letter").size, strlen("Dear Mira"));
    ck_assert_uint_gt(qv_file_describe(nullptr, "download/shot.png").size, 50);
}
#endif

void add_tests(TCase *tests) {
    tcase_add_test(tests, a_patch_cannot_rename_the_saves);
    tcase_add_test(tests, compiled_lua_is_refused);
#ifndef _WIN32
    tcase_add_test(tests, a_patched_link_to_another_pack_has_saves_of_its_own);
    tcase_add_test(tests, a_tests_screenshot_is_not_written_through_a_link);
#endif
}
