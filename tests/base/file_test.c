#include "base/array.h"
#include "support/scratch.h"
#include "support/suite.h"

#include <SDL_stdinc.h>
#include <string.h>
#ifndef _WIN32
#include <signal.h>
#include <sys/resource.h>
#include <unistd.h>
#endif

static void assert_holds(qv_files *files, const char *path, const char *wanted) {
    qv_bytes text;
    qv_error error;
    ck_assert_msg(qv_file_read_text(files, path, 100, &text, &error), "%s", error.message);
    ck_assert_str_eq(text.data, wanted);
    ck_assert_uint_eq(text.size, strlen(wanted));
    SDL_free(text.data);
}

static void assert_refused(qv_files *files, const char *path, const char *words) {
    qv_bytes text;
    qv_error error;
    ck_assert(!qv_file_read_text(files, path, 100, &text, &error));
    assert_says(error, words);
}

static const char *const paths[][3] = {
    {"game/maps/a.tmx", "..\\art\\b.png", "game/art/b.png"},
    {"a.tmx", "./b.png", "b.png"},
    {"a.tmx", "../../b.png", "../../b.png"},
    {"maps/a.tmx", "..", "."},
    {"maps\\a.tmx", "G:\\art\\b.png", "G:/art/b.png"},
    {"/a.tmx", "../b//c/", "/b/c"},
    {"\\\\host\\share\\a.tmx", "b.png", "//host/share/b.png"},
};

START_TEST(a_name_is_relative_to_the_file_that_gives_it) {
    qv_path path;
    ck_assert(qv_path_beside(&path, paths[_i][0], paths[_i][1], nullptr));
    ck_assert_str_eq(path.text, paths[_i][2]);
}
END_TEST

START_TEST(an_overlong_path_is_refused) {
    char name[3000] = {};
    memset(name, 'a', sizeof name - 1);
    assert_refused(nullptr, name, "longer than 2047");
}
END_TEST

START_TEST(text_is_the_same_however_it_was_saved) {
    enter_scratch("file_text");
    put_text("한 글/plain", "a한");
    put_text("marked", "\xEF\xBB\xBF"
                       "a한");
    put_file("little", "\xFF\xFE\x61\0\x5C\xD5", 6);
    put_file("big", "\xFE\xFF\0\x61\xD5\x5C", 6);
    put_file("cut", "\xFE\xFF\0\x61\xD5", 5);
    put_file("binary", "a\0b", 3);
    assert_holds(nullptr, "한 글\\plain", "a한");
    assert_holds(nullptr, "marked", "a한");
    assert_holds(nullptr, "little", "a한");
    assert_holds(nullptr, "big", "a한");
    assert_refused(nullptr, "cut", "cut: is not text");
    assert_refused(nullptr, "binary", "binary: is not text");
}
END_TEST

START_TEST(a_refusal_names_the_file_and_the_cause) {
    enter_scratch("file_refusals");
    char large[101] = {};
    put_file("game/large", large, sizeof large);
    put_text("game/Art/Hero.png", "x");
    qv_files *files = qv_files_create(&(qv_files_desc){.root = "game"}, nullptr);
    assert_refused(files, "game/large", "game/large: is larger than the limit");
    assert_refused(files, "game/none", "game/none: there is no such file");
    assert_refused(files, "game/Art", "game/Art: is not a file");
    assert_refused(files, "game/art/hero.PNG", "case differs; the file is game/Art/Hero.png");
    qv_files_destroy(files);
}
END_TEST

START_TEST(nothing_outside_the_root_can_be_read) {
    enter_scratch("file_bounds");
    put_text("game/in", "in");
    put_text("game2/out", "out");
    qv_files *files = qv_files_create(&(qv_files_desc){.root = "./game/"}, nullptr);
    assert_holds(files, "game/../game/in", "in");
    assert_holds(files, "../file_bounds/game/in", "in");
    assert_refused(files, "game2/out", "outside");
    assert_refused(files, "game/..\\game2/out", "outside");
    assert_refused(files, QV_BINARY_DIR "/scratch/file_bounds/game2/out", "outside");
#ifndef _WIN32
    ck_assert_int_eq(symlink("../game2", "game/exit") + symlink("in", "game/alias"), 0);
    assert_holds(files, "game/alias", "in");
    assert_refused(files, "game/exit/out", "outside");
    ck_assert_int_eq(qv_file_describe(files, "game/exit/out").kind, QV_FILE_MISSING);
#endif
    qv_files_destroy(files);
}
END_TEST

START_TEST(each_change_to_a_file_that_was_wanted_is_told_once) {
    enter_scratch("file_changes");
    put_text("a", "1");
    qv_files *files = qv_files_create(&(qv_files_desc){.root = "."}, nullptr);
    assert_holds(files, "a", "1");
    assert_refused(files, "b", "no such");
    put_text("other", "1");
    ck_assert_ptr_null(qv_files_changed(files));
    put_text("a", "22");
    put_text("b", "1");
    ck_assert_pstr_eq(qv_files_changed(files), "a");
    ck_assert_pstr_eq(qv_files_changed(files), "b");
    ck_assert_ptr_null(qv_files_changed(files));
    ck_assert(qv_file_remove("a", nullptr));
    ck_assert_pstr_eq(qv_files_changed(files), "a");
    qv_files_destroy(files);
}
END_TEST

static qv_file_info describe_one(void *user, const char *path) {
    return (qv_file_info){strcmp(path, "art/a") == 0 ? QV_FILE_PLAIN : QV_FILE_MISSING,
                          strlen(user)};
}

static bool read_one(void *user, const char *, void *data, size_t size, qv_error *) {
    return memcpy(data, user, size);
}

START_TEST(a_source_stands_in_for_the_root) {
    qv_file_source source = {.user = "packed", .describe = describe_one, .read = read_one};
    qv_files *files = qv_files_create(&(qv_files_desc){"data.zip", &source}, nullptr);
    assert_holds(files, "data.zip/maps/../art/a", "packed");
    assert_refused(files, "data.zip/../art/a", "outside");
    qv_files_destroy(files);
}
END_TEST

#ifndef _WIN32
START_TEST(a_write_that_runs_out_of_room_leaves_the_old_file) {
    enter_scratch("file_full");
    put_text("save", "old");
    static const char large[1 << 20];
    struct rlimit old;
    getrlimit(RLIMIT_FSIZE, &old);
    signal(SIGXFSZ, SIG_IGN);
    setrlimit(RLIMIT_FSIZE, &(struct rlimit){sizeof large / 2, old.rlim_max});
    qv_error error;
    bool written = qv_file_write("save", large, sizeof large, &error);
    setrlimit(RLIMIT_FSIZE, &old);
    ck_assert(!written);
    assert_says(error, "save: cannot be written");
    assert_holds(nullptr, "save", "old");
    qv_listing listing;
    ck_assert(qv_folder_list(nullptr, ".", &listing, nullptr));
    ck_assert_uint_eq(listing.count, 1);
    qv_listing_free(&listing);
}
END_TEST
#endif

START_TEST(an_extension_matches_whole_and_in_any_letter_case) {
    ck_assert(qv_path_has_extension("art/a.b.JPG", ".png, .jpg"));
    ck_assert(!qv_path_has_extension("a.jp", ".png, .jpg"));
    ck_assert(!qv_path_has_extension("a.png/b", ".png, .jpg"));
    ck_assert(!qv_path_has_extension("a.a_very_long_extension", ".a_very_long_ex"));
}
END_TEST

void add_tests(TCase *tests) {
    tcase_add_test(tests, an_extension_matches_whole_and_in_any_letter_case);
    tcase_add_loop_test(tests, a_name_is_relative_to_the_file_that_gives_it, 0, QV_COUNT(paths));
    tcase_add_test(tests, an_overlong_path_is_refused);
    tcase_add_test(tests, text_is_the_same_however_it_was_saved);
    tcase_add_test(tests, a_refusal_names_the_file_and_the_cause);
    tcase_add_test(tests, nothing_outside_the_root_can_be_read);
    tcase_add_test(tests, each_change_to_a_file_that_was_wanted_is_told_once);
    tcase_add_test(tests, a_source_stands_in_for_the_root);
#ifndef _WIN32
    tcase_add_test(tests, a_write_that_runs_out_of_room_leaves_the_old_file);
#endif
}
