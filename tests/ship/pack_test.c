#include "app/archive.h"
#include "support/process.h"
#include "support/scratch.h"
#include "support/suite.h"

#include <SDL_stdinc.h>
#include <string.h>
#ifndef _WIN32
#include <unistd.h>
#endif

static const char qv[] = QV_BINARY_DIR "/qv" EXE;
#ifdef __APPLE__
#define PROGRAM(title) title ".app/Contents/MacOS/" title
#define RESOURCES(title) title ".app/Contents/Resources/"
#else
#define PROGRAM(title) title EXE
#define RESOURCES(title) ""
#endif
// A stand-in for another system's build, which makes a pack quick.
#define FOR_WINDOWS "--target", "windows", "--from", "kit"

#define assert_ends(result, wanted, words)                                                         \
    do {                                                                                           \
        outcome ended = result;                                                                    \
        ck_assert_msg(ended.status == (wanted), "status %d: %.900s", ended.status, ended.message); \
        ck_assert_msg(strstr(ended.message, words), "\"%.900s\" lacks %s", ended.message, words);  \
    } while (0)

static bool exists(const char *path) {
    return qv_file_describe(nullptr, path).kind != QV_FILE_MISSING;
}

static bool holds(const char *path, const char *words) {
    qv_bytes bytes;
    qv_error error;
    ck_assert_msg(qv_file_read(nullptr, path, 1 << 24, &bytes, &error), "%s", error.message);
    bool found = false;
    for (size_t at = 0; !found && at < bytes.size; at++) {
        found = strncmp(bytes.data + at, words, strlen(words)) == 0;
    }
    SDL_free(bytes.data);
    return found;
}

static size_t count_in(const char *folder) {
    qv_listing listing;
    ck_assert(qv_folder_list(nullptr, folder, &listing, nullptr));
    size_t count = listing.count;
    qv_listing_free(&listing);
    return count;
}

static void put_game(const char *title) {
    put_markup("game/game.yaml",
               "format: 1\ntitle: %s\ninclude: [data/prices.yaml]\nscenes: {field: {}}\n", title);
}

static void begin(const char *name) {
    enter_scratch(name);
    put_game("Coin Field");
    put_text("game/data/prices.yaml", "vars: {price: 30}\n");
    put_text("kit/player/qv-player.exe", "MZ");
    put_text("kit/player/SDL2.dll", "library");
    put_text("kit/player/licences/SDL2.txt", "licence");
}

static void assert_price(const char *pack, const char *price) {
    assert_ends(RUN(qv, "run", pack, "--headless", "--ticks", "1", "--state", "state.json"), 0, "");
    ck_assert(holds("state.json", price));
}

#ifdef __linux__
// Read a library's licence before adding it here: a maker's game must be free to have any terms.
static void assert_all_permissive(const char *folder) {
    static const char permissive[] =
        " libSDL2-2 libSDL2_ttf-2 libSDL3 libXss libcjson libdecor-0 libjpeg liblua liblua5"
        " liblua-5 libogg libphysfs libsamplerate libvorbis libvorbisfile libyaml-0"
        " libasan libubsan "; // only in a build with sanitizers
    qv_listing carried;
    ck_assert(qv_folder_list(nullptr, folder, &carried, nullptr));
    for (size_t i = 0; i < carried.count; i++) {
        char stem[256];
        const char *name = carried.names[i];
        SDL_snprintf(stem, sizeof stem, " %.*s ", (int)strcspn(name, "."), name);
        ck_assert_msg(strstr(permissive, stem), "the pack carries %s", name);
    }
    qv_listing_free(&carried);
}
#endif

START_TEST(a_pack_plays_when_moved_and_without_the_game) {
    begin("pack_plays");
    put_game("등불 섬");
    assert_ends(RUN(qv, "pack", "game", "--out", "새 폴더"), 0, "Wrote 새 폴더/등불 섬");
    ck_assert(qv_file_rename("새 폴더", "옮긴 곳", nullptr) &&
              qv_file_rename("game", "gone", nullptr));
    const char *program = "옮긴 곳/" PROGRAM("등불 섬");
    ck_assert(holds("옮긴 곳/" RESOURCES("등불 섬") "licences/Quarterview.txt",
                    "the Quarterview authors"));
    assert_ends(RUN(program, "--headless", "--ticks", "7", "--state", "상태 1.json"), 0, "");
    ck_assert(holds("상태 1.json", "\"tick\": 7") && holds("상태 1.json", "\"price\": 30"));
    assert_ends(RUN(program, "--help"), 0, "--fullscreen");
    assert_ends(RUN(program, "--headless", "--scene", "cave"), 1, "cave");
#ifdef __linux__
    // The loader takes our copies, and the C library stays the system's.
    assert_ends(RUN("/usr/bin/ldd", program), 0, "옮긴 곳/lib/libvorbisfile");
    assert_all_permissive("옮긴 곳/lib");
    ck_assert_uint_eq(count_in("옮긴 곳/fonts"), 1);
    ck_assert_uint_gt(count_in("옮긴 곳/licences"), 5);
#endif
}

static void copy_old(const char *name, const char *folder) {
    qv_path from, to;
    qv_bytes bytes;
    ck_assert(qv_path_join(&from, QV_SOURCE_DIR "/tests/ship/format_1", name, nullptr) &&
              qv_path_join(&to, folder, name, nullptr) &&
              qv_file_read(nullptr, from.text, 1 << 20, &bytes, nullptr));
    put_file(to.text, bytes.data, bytes.size);
    SDL_free(bytes.data);
}

START_TEST(a_pack_of_format_1_plays_and_finds_its_saves) {
    begin("pack_format_1");
    assert_ends(RUN(qv, "pack", "game", "--out", "out"), 0, "");
    copy_old("data.zip", "out/" RESOURCES("Coin Field"));
    copy_old("patch-1.zip", "out/" RESOURCES("Coin Field"));
    SDL_setenv("QV_SAVES", "players", true);
    SDL_setenv("SDL_VIDEODRIVER", "dummy", true);
    const char *program = "out/" PROGRAM("Coin Field");
    assert_ends(RUN(program, "--ticks", "3", "--state", "state.json"), 0, "");
    ck_assert(holds("state.json", "\"price\": 2"));
    ck_assert(exists("players/Old Game 1a2b3c4d-dc4b8eb262865ff0/slot-main.json"));
}

START_TEST(a_pack_of_format_1_is_patched_and_replaced) {
    begin("pack_format_1");
    put_game("Old Game");
    copy_old("data.zip", "out");
    copy_old("patch-1.zip", "out");
    copy_old(".qv-pack", "out");
    assert_ends(RUN(qv, "pack", "game", "--patch", "out", FOR_WINDOWS), 0, "patch-2.zip");
    assert_price("out", "\"price\": 30");
    ck_assert(qv_file_remove("out/patch-1.zip", nullptr) &&
              qv_file_remove("out/patch-2.zip", nullptr));
    assert_ends(RUN(qv, "pack", "game", "--out", "out", FOR_WINDOWS), 0, "");
    assert_price("out", "\"price\": 30");
}

static qv_path saves_name_of(const char *game) {
    qv_path name = {};
    assert_ends(RUN(qv, "pack", game, "--out", "out", FOR_WINDOWS), 0, "");
    qv_archive *archive = qv_archive_open("out/" QV_PACK_DATA, nullptr);
    ck_assert(qv_archive_saves_name(archive, name.text));
    qv_archive_close(archive);
    return name;
}

START_TEST(games_with_no_id_have_saves_of_their_own) {
    begin("pack_no_ids");
    const char *game = "format: 1\ntitle: Twin\nscenes: {a: }\n";
    put_text("one/game.yaml", game);
    put_text("two/game.yaml", game);
    qv_path one = saves_name_of("one"), two = saves_name_of("two"), again = saves_name_of("one");
    ck_assert_str_ne(one.text, two.text);
    ck_assert_str_eq(one.text, again.text);
    const char *id = one.text + strlen("Twin ");
    assert_ends(RUN(qv, "pack", "one", "--out", "out", FOR_WINDOWS), 0, id);
    put_markup("two/game.yaml", "%sid: '%s'", game, id);
    two = saves_name_of("two");
    ck_assert_str_eq(one.text, two.text);
}
END_TEST

START_TEST(two_new_games_of_one_title_have_saves_of_their_own) {
    begin("pack_ids");
    assert_ends(RUN(qv, "new", "one", "--template", "shooter"), 0, "");
    assert_ends(RUN(qv, "new", "two", "--template", "shooter"), 0, "");
    qv_path one = saves_name_of("one"), two = saves_name_of("two");
    ck_assert_str_ne(one.text, two.text);
    ck_assert(qv_file_rename("one", "moved", nullptr));
    qv_path moved = saves_name_of("moved");
    ck_assert_str_eq(moved.text, one.text);
}

START_TEST(hidden_files_and_earlier_packs_stay_out) {
    begin("pack_hidden");
    put_text("game/.git/config", "");
    put_text("game/data/.secret", "");
    put_text("game/CVS/Root", "");
    put_text("game/data/Thumbs.db", "");
    for (int again = 0; again < 2; again++) {
        assert_ends(RUN(qv, "pack", "game", "--out", "game/out", FOR_WINDOWS), 0,
                    "Packing 2 files");
    }
    ck_assert(holds("game/out/data.zip", "data/prices.yaml"));
    ck_assert(holds("game/out/Coin Field.exe", "MZ") && holds("game/out/SDL2.dll", "library"));
    ck_assert(holds("game/out/licences/SDL2.txt", "licence") && !exists("game/out/fonts"));
}

START_TEST(a_game_that_would_not_play_is_not_packed) {
    begin("pack_faults");
    put_text("game/data/prices.yaml", "varz: {}\n");
    assert_ends(RUN(qv, "pack", "game", "--out", "out", FOR_WINDOWS), 1, "prices.yaml:1:1");
    put_text("game/data/prices.yaml", "include: [.more.yaml]\n");
    put_text("game/data/.more.yaml", "vars: {price: 1}\n");
    assert_ends(RUN(qv, "pack", "game", "--out", "out", FOR_WINDOWS), 1, "hidden");
    assert_ends(RUN(qv, "pack", "game", "--out", "out", "--target", "macos", "--from", "kit"), 1,
                "has no macos build");
    assert_ends(RUN(qv, "pack", "game"), 2, "--out");
    assert_ends(RUN(qv, "pack", "game", "--out", "out", "--target", "amiga"), 2, "amiga");
    ck_assert(!exists("out"));
}

START_TEST(other_peoples_files_are_never_replaced) {
    begin("pack_careful");
    put_text("letters/data.zip", "mine");
    assert_ends(RUN(qv, "pack", "game", "--out", "letters", FOR_WINDOWS), 1, "did not make it");
    assert_ends(RUN(qv, "pack", "game", "--out", "letters/data.zip", FOR_WINDOWS), 1, "folder");
    assert_ends(RUN(qv, "pack", "game", "--out", "game", FOR_WINDOWS), 1, "did not make it");
    ck_assert(holds("letters/data.zip", "mine") && count_in("letters") == 1);

    assert_ends(RUN(qv, "pack", "game", "--out", "out", FOR_WINDOWS), 0, "");
    put_text("out/README.txt", "mine");
    put_game("Gold Field");
    assert_ends(RUN(qv, "pack", "game", "--out", "out", FOR_WINDOWS), 0, "");
    ck_assert(exists("out/Gold Field.exe") && !exists("out/Coin Field.exe"));
    ck_assert(holds("out/README.txt", "mine"));

    size_t before = count_in("out");
    put_text("out/Gold Field.exe", "signed by me");
    put_text("game/data/prices.yaml", "vars: {price: 31}\n");
    assert_ends(RUN(qv, "pack", "game", "--out", "out", FOR_WINDOWS), 1, "Gold Field.exe");
    ck_assert(holds("out/Gold Field.exe", "signed by me") && count_in("out") == before);
    assert_price("out", "\"price\": 30");
}

START_TEST(patches_hold_what_changed_and_apply_in_order) {
    begin("pack_patches");
    assert_ends(RUN(qv, "pack", "game", "--out", "out", FOR_WINDOWS), 0, "");
    assert_ends(RUN(qv, "pack", "game", "--patch", "out", FOR_WINDOWS), 0, "Nothing has changed");
    put_text("game/data/prices.yaml", "vars: {price: 40}\n");
    assert_ends(RUN(qv, "pack", "game", "--patch", "out", FOR_WINDOWS), 0, "patch-1.zip, with 1");
    ck_assert(!holds("out/patch-1.zip", "game.yaml"));
    assert_price("out", "\"price\": 40");

    ck_assert(qv_file_rename("out/patch-1.zip", "out/patch-9.zip", nullptr));
    put_text("game/data/prices.yaml", "vars: {price: 50}\n");
    assert_ends(RUN(qv, "pack", "game", "--patch", "out", FOR_WINDOWS), 0, "patch-10.zip");
    assert_price("out/data.zip", "\"price\": 50");

    put_text("other/game.yaml", "format: 1\ntitle: Another\nscenes: {a: }\n");
    assert_ends(RUN(qv, "pack", "other", "--patch", "out", FOR_WINDOWS), 1,
                "a pack of another game");
    assert_ends(RUN(qv, "pack", "game", "--out", "out", FOR_WINDOWS), 1, "would override");
    put_text("out/patch-11.zip", "half of a download");
    assert_ends(RUN(qv, "check", "out"), 1, "patch-11.zip: cannot be opened");
}

static const struct {
    const char *title, *program;
} titles[] = {{"'../../A: B/C?'", "out/A B C.exe"},
              {"'$(touch x); `y` & z'", "out/$(touch x); `y` & z.exe"},
              {"'Nul.'", "out/Play Nul.exe"},
              {"'...'", "out/Game.exe"},
              {"'-rf'", "out/rf.exe"}};

START_TEST(any_title_makes_a_plain_name) {
    begin("pack_titles");
    put_game(titles[_i].title);
    assert_ends(RUN(qv, "pack", "game", "--out", "out", FOR_WINDOWS), 0, "");
    ck_assert(exists(titles[_i].program));
    ck_assert_uint_eq(count_in("."), 3);
}

START_TEST(for_macos_it_is_a_bundle) {
    begin("pack_bundle");
    put_game("Salt & Pepper");
    put_text("mac/libexec/quarterview/player/qv-player", "\xCF\xFA\xED\xFE");
    put_text("mac/libexec/quarterview/player/libSDL2.dylib", "library");
    assert_ends(RUN(qv, "pack", "game", "--out", "out", "--target", "macos", "--from", "mac"), 0,
                "");
    ck_assert(exists("out/Salt & Pepper.app/Contents/MacOS/Salt & Pepper"));
    ck_assert(exists("out/Salt & Pepper.app/Contents/MacOS/libSDL2.dylib"));
    ck_assert(holds("out/Salt & Pepper.app/Contents/Info.plist",
                    "<key>CFBundleExecutable</key><string>Salt &amp; Pepper</string>"));
    assert_price("out/Salt & Pepper.app/Contents/Resources", "\"price\": 30");
}

#ifndef _WIN32
START_TEST(links_lead_neither_out_of_the_game_nor_out_of_the_pack) {
    begin("pack_links");
    put_text("private/diary.txt", "mine");
    ck_assert(symlink("../private", "game/exit") == 0 && symlink("..", "game/data/up") == 0 &&
              symlink("../private/diary.txt", "game/diary.txt") == 0 &&
              symlink("data/prices.yaml", "game/alias.yaml") == 0);
    assert_ends(RUN(qv, "pack", "game", "--out", "out", FOR_WINDOWS), 0, "Left out exit");
    ck_assert(holds("out/data.zip", "alias.yaml") && !holds("out/data.zip", "diary"));

    ck_assert(qv_file_rename("out/licences", "moved", nullptr));
    ck_assert_int_eq(symlink("../private", "out/licences"), 0);
    assert_ends(RUN(qv, "pack", "game", "--out", "out", FOR_WINDOWS), 1, "out/licences");
    ck_assert_uint_eq(count_in("private"), 1);
}
#endif

void add_tests(TCase *tests) {
    tcase_add_test(tests, a_pack_plays_when_moved_and_without_the_game);
    tcase_add_test(tests, a_pack_of_format_1_plays_and_finds_its_saves);
    tcase_add_test(tests, a_pack_of_format_1_is_patched_and_replaced);
    tcase_add_test(tests, games_with_no_id_have_saves_of_their_own);
    tcase_add_test(tests, two_new_games_of_one_title_have_saves_of_their_own);
    tcase_add_test(tests, hidden_files_and_earlier_packs_stay_out);
    tcase_add_test(tests, a_game_that_would_not_play_is_not_packed);
    tcase_add_test(tests, other_peoples_files_are_never_replaced);
    tcase_add_test(tests, patches_hold_what_changed_and_apply_in_order);
    tcase_add_loop_test(tests, any_title_makes_a_plain_name, 0, SDL_arraysize(titles));
    tcase_add_test(tests, for_macos_it_is_a_bundle);
#ifndef _WIN32
    tcase_add_test(tests, links_lead_neither_out_of_the_game_nor_out_of_the_pack);
#endif
}
