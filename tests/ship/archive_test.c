#include "app/archive.h"
#include "ship/zips.h"
#include "support/dice.h"
#include "support/process.h"
#include "support/scratch.h"
#include "support/suite.h"

#include <SDL_stdinc.h>
#include <string.h>

static qv_archive *archive;
static qv_files *files;
static qv_error error;

static void open_pack(const char *path) {
    archive = qv_archive_open(path, &error);
    ck_assert_msg(archive, "%s", error.message);
    files = qv_files_create(&(qv_files_desc){"pack", qv_archive_source(archive)}, nullptr);
}

static void close_pack() {
    qv_files_destroy(files);
    qv_archive_close(archive);
}

static bool reads_as(const char *path, const char *text) {
    qv_bytes bytes;
    bool same = qv_file_read(files, path, 1 << 20, &bytes, &error) && strcmp(bytes.data, text) == 0;
    SDL_free(bytes.data);
    return same;
}

START_TEST(a_patch_overrides_and_adds) {
    enter_scratch("archive_patch");
    put_zip("data.zip", (const char *[]){"art/a", "old", "art/b", "kept", "empty", "", nullptr});
    put_zip("patch.zip", (const char *[]){"art/a", "new", "art/c", "added", nullptr});
    put_zip("patch-2.zip", (const char *[]){"art/c", "newer", nullptr});
    put_zip("other.zip", (const char *[]){"art/a", "own", "b", "", nullptr});
    open_pack("data.zip");
    ck_assert(reads_as("pack/art/a", "new") && reads_as("pack/art/b", "kept"));
    ck_assert(reads_as("pack/art/c", "newer") && reads_as("pack/empty", ""));
    qv_listing listing;
    ck_assert(qv_folder_list(files, "pack/art", &listing, nullptr));
    ck_assert_uint_eq(listing.count, 3);
    qv_listing_free(&listing);
    ck_assert(!reads_as("pack/Art/a", "new"));
    assert_says(error, "letter case");
    close_pack();

    open_pack("other.zip");
    ck_assert(reads_as("pack/art/a", "own"));
    close_pack();
}

START_TEST(a_folder_may_be_zipped_whole) {
    enter_scratch("archive_wrapped");
    put_zip("data.zip", (const char *[]){"my game/a", "old", "__MACOSX/._a", "", nullptr});
    put_zip("patch.zip", (const char *[]){"update/a", "new", ".DS_Store", "", nullptr});
    open_pack("data.zip");
    ck_assert(reads_as("pack/a", "new"));
    close_pack();
}

START_TEST(no_entry_leads_outside) {
    enter_scratch("archive_bounds");
    put_text("secret", "outside");
    put_zip("data.zip",
            (const char *[]){"../secret", "entry", "link", "../secret", "a", "", nullptr});
    // Turns the second entry into a link, by the file type in its row of the directory.
    qv_bytes zip;
    ck_assert(qv_file_read(nullptr, "data.zip", 1 << 20, &zip, nullptr));
    char *name = zip.data + zip.size - 4;
    while (memcmp(name, "link", 4) != 0) {
        name--;
    }
    name[-5] = (char)0xA1;
    put_file("data.zip", zip.data, zip.size);
    SDL_free(zip.data);

    open_pack("data.zip");
    ck_assert(!reads_as("pack/../secret", "entry"));
    assert_says(error, "outside the game's folder");
    ck_assert_int_eq(qv_file_describe(files, "pack/link").kind, QV_FILE_MISSING);
    qv_listing listing;
    ck_assert(qv_folder_list(files, "pack", &listing, nullptr));
    ck_assert_uint_eq(listing.count, 1);
    qv_listing_free(&listing);
    close_pack();
}

START_TEST(any_bytes_come_back_and_another_program_agrees) {
    enter_scratch("archive_bytes");
    static char text[70001];
    uint64_t dice = 8 + _i;
    for (size_t i = 0; i + 1 < sizeof text; i++) {
        text[i] = (char)roll_between(&dice, 1, _i ? 255 : 4); // stored, or deflated
    }
    put_zip("data.zip", (const char *[]){"한글 이름.txt", text, "b", "b", nullptr});
    ck_assert(_i || qv_file_describe(nullptr, "data.zip").size < sizeof text / 2);
    open_pack("data.zip");
    ck_assert(reads_as("pack/한글 이름.txt", text));
    close_pack();
#ifdef QV_UNZIP
    ck_assert_int_eq(RUN(QV_UNZIP, "-t", "data.zip").status, 0);
#endif
}

void add_tests(TCase *tests) {
    tcase_add_test(tests, a_patch_overrides_and_adds);
    tcase_add_test(tests, a_folder_may_be_zipped_whole);
    tcase_add_test(tests, no_entry_leads_outside);
    tcase_add_loop_test(tests, any_bytes_come_back_and_another_program_agrees, 0, 2);
}
