#include "base/utf8.h"
#include "image/pixel_font.h"
#include "support/scratch.h"
#include "support/suite.h"

#include <SDL_stdinc.h>
#include <quarterview/image/font.h>

static qv_images *images;
static qv_font *font;

static void set_up() {
    images = qv_images_create(nullptr);
    font = qv_font_create(images, nullptr, nullptr);
}

static void tear_down() {
    qv_font_destroy(font);
    qv_images_destroy(images);
}

static void assert_picture(qv_glyph glyph, int top, const char *const *rows, int count) {
    qv_rect ink = qv_image_describe(images, glyph.image).ink;
    ck_assert_int_eq(ink.y + glyph.y, top);
    ck_assert_int_eq(ink.height, count);
    for (int y = 0; y < count; y++) {
        for (int x = 0; rows[y][x]; x++) {
            qv_color pixel = qv_image_pixel(images, glyph.image, ink.x + x, ink.y + y);
            ck_assert_int_eq(pixel.a, rows[y][x] == '#' ? 255 : 0);
            ck_assert(!pixel.a || (pixel.r & pixel.g & pixel.b) == 255);
        }
    }
}

START_TEST(an_accent_sits_clear_of_its_letter) {
    const char *rows[] = {"...#", "..#.", "....", ".##.", "#..#", "####", "#...", ".###"};
    assert_picture(qv_font_glyph(font, 0xE9, false), 2, rows, 8);
    ck_assert_int_eq(qv_font_advance(font, 0xE9), 5);
}
END_TEST

START_TEST(an_outline_is_a_pixel_wider_all_round) {
    const char *rows[] = {"###", "###", "###"};
    qv_glyph outline = qv_font_glyph(font, '.', true);
    assert_picture(outline, 8, rows, 3);
    ck_assert_int_eq(outline.x, -1);
}
END_TEST

START_TEST(every_strip_has_one_shape_for_each_character) {
    for (const qv_glyph_strip *strip = qv_glyph_strips; strip->characters; strip++) {
        size_t shapes = 1;
        for (size_t x = 0; strip->rows[0][x]; x++) {
            shapes += strip->rows[0][x] == ' ';
            for (int y = 1; y < QV_STRIP_ROWS; y++) {
                ck_assert_int_eq(strip->rows[y][x] == ' ', strip->rows[0][x] == ' ');
            }
        }
        ck_assert_uint_eq(shapes, SDL_utf8strlen(strip->characters));
    }
    for (const qv_accent *accent = qv_accents; accent->letters; accent++) {
        ck_assert_uint_eq(SDL_utf8strlen(accent->letters), SDL_utf8strlen(accent->bases));
    }
}
END_TEST

START_TEST(european_letters_are_built_in_and_no_two_look_alike) {
    qv_pixel_glyph seen[256];
    size_t count = 0;
    for (uint32_t character = '!'; character <= 0xFF; character += character == '~' ? 0x42 : 1) {
        ck_assert_msg(qv_pixel_font_glyph(character, &seen[count]), "U+%X", character);
        for (size_t i = 0; i < count; i++) {
            ck_assert_msg(memcmp(seen[i].rows, seen[count].rows, sizeof seen[i].rows) != 0, "U+%X",
                          character);
        }
        count++;
    }
    for (const char *more = "ĄąĆćĘęŁłŃńŚśŹźŻżČčĎďĚěŇňŘřŠšŤťŮůŽžŐőŰűĞğİıŞşĂăȘșȚțŒœĐđ€“”’…"; *more;) {
        ck_assert(qv_pixel_font_glyph(qv_utf8_next(&more), seen));
    }
}
END_TEST

START_TEST(a_glyph_is_made_once) {
    qv_image first = qv_font_glyph(font, 'A', false).image;
    qv_image second = qv_font_glyph(font, 'A', false).image;
    ck_assert(first.generation && first.slot == second.slot &&
              first.generation == second.generation);
}
END_TEST

START_TEST(hangul_measures_the_same_with_no_font_installed) {
    const char *file = nullptr;
    ck_assert_msg(qv_font_has(font, 0xD55C, &file), "install a Hangul font: ./dev build");
    ck_assert_ptr_nonnull(file);
    qv_glyph glyph = qv_font_glyph(font, 0xD55C, false);
    qv_rect ink = qv_image_describe(images, glyph.image).ink;
    ck_assert(ink.width >= 9 && glyph.x + ink.x >= 0 && glyph.x + ink.x + ink.width <= 12);
    ck_assert(ink.height >= 9 && glyph.y + ink.y >= -1 && glyph.y + ink.y + ink.height <= 13);

    SDL_setenv("QV_FONTS", QV_BINARY_DIR "/no-fonts", true);
    qv_font *bare = qv_font_create(images, nullptr, nullptr);
    ck_assert(!qv_font_has(bare, 0xD55C, nullptr));
    ck_assert_int_eq(qv_font_measure(bare, "한글 Ж"), 12 + 12 + 4 + 8);
    ck_assert_int_eq(qv_font_measure(font, "한글 Ж"), 12 + 12 + 4 + 8);
    ck_assert_int_eq(qv_image_describe(images, qv_font_glyph(bare, 0xD55C, false).image).ink.width,
                     5);
    qv_font_destroy(bare);
    SDL_setenv("QV_FONTS", "", true);
}
END_TEST

START_TEST(a_fonts_own_file_comes_first_and_the_built_in_font_after) {
    const char *path = nullptr;
    ck_assert(qv_font_has(font, 0xD55C, &path));
    qv_font_desc desc = {.paths = &path, .path_count = 1, .size = 32, .smooth = true};
    qv_font *large = qv_font_create(images, &desc, nullptr);
    const char *installed = "";
    ck_assert(qv_font_has(large, 0xD55C, &installed) && !installed);
    qv_image_info info = qv_image_describe(images, qv_font_glyph(large, 'H', false).image);
    ck_assert(info.coverage == QV_COVERAGE_SOFT && info.ink.height >= 20 && info.ink.height <= 26);
    ck_assert(qv_font_height(large) >= 32);
    ck_assert(qv_font_has(large, 0x21A, &installed) && !installed);
    qv_font_destroy(large);
}
END_TEST

START_TEST(a_file_that_is_no_font_is_named) {
    enter_scratch("font");
    put_text("notes.ttf", "These are not glyphs.");
    qv_error error;
    qv_font_desc desc = {.paths = (const char *[]){"notes.ttf"}, .path_count = 1};
    ck_assert_ptr_null(qv_font_create(images, &desc, &error));
    assert_says(error, "notes.ttf: this is not a TTF");
}
END_TEST

START_TEST(bad_utf8_reads_as_one_replacement_a_byte) {
    // Overlong, a surrogate, past the last character, and cut short.
    const char *text = "\xC0\xAF\xED\xA0\x80\xF4\x90\x80\x80\xE2\x82";
    for (int i = 0; i < 11; i++) {
        ck_assert_uint_eq(qv_utf8_next(&text), 0xFFFD);
    }
    ck_assert_uint_eq(qv_utf8_next(&text), 0);
    ck_assert_uint_eq(qv_utf8_next(&(const char *){"\xF0\x9F\x98\x80"}), 0x1F600);
}
END_TEST

void add_tests(TCase *tests) {
    tcase_add_checked_fixture(tests, set_up, tear_down);
    tcase_add_test(tests, an_accent_sits_clear_of_its_letter);
    tcase_add_test(tests, an_outline_is_a_pixel_wider_all_round);
    tcase_add_test(tests, every_strip_has_one_shape_for_each_character);
    tcase_add_test(tests, european_letters_are_built_in_and_no_two_look_alike);
    tcase_add_test(tests, a_glyph_is_made_once);
    tcase_add_test(tests, hangul_measures_the_same_with_no_font_installed);
    tcase_add_test(tests, a_fonts_own_file_comes_first_and_the_built_in_font_after);
    tcase_add_test(tests, a_file_that_is_no_font_is_named);
    tcase_add_test(tests, bad_utf8_reads_as_one_replacement_a_byte);
}
