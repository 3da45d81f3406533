#include "support/dice.h"
#include "support/suite.h"

#include <SDL_stdinc.h>
#include <quarterview/render/software.h>
#include <quarterview/ui/text.h>

static qv_images *images;
static qv_font *font;
static qv_text text;

static void set_up() {
    images = qv_images_create(nullptr);
    font = qv_font_create(images, nullptr, nullptr);
}

static void tear_down() {
    qv_text_free(&text);
    qv_font_destroy(font);
    qv_images_destroy(images);
}

// Lays text out, and checks its letters against `expected`, which has a | where each line ends.
static void assert_lines(const char *words, int width, const char *expected) {
    ck_assert(qv_text_lay_out(&text, words, &(qv_text_style){font, width}, nullptr));
    uint32_t letters[128];
    size_t count = 0;
    for (size_t i = 0; i < text.letters.count; i++) {
        if (i && text.letters.items[i].y != text.letters.items[i - 1].y) {
            letters[count++] = '|';
        }
        letters[count++] = text.letters.items[i].character;
    }
    letters[count++] = 0;
    char *lines =
        SDL_iconv_string("UTF-8", "UTF-32LE", (const char *)letters, count * sizeof *letters);
    ck_assert_str_eq(lines, expected);
    SDL_free(lines);
}

START_TEST(latin_wraps_between_words) {
    // "one" is 15 wide and a space 4.
    assert_lines("one one one", 34, "one one |one");
    ck_assert_int_eq(text.width, 34);
    ck_assert_int_eq(text.height, 26);
    assert_lines("one one one", 33, "one |one |one");
    assert_lines("one-one", 25, "one-|one");
    assert_lines("oneoneone", 21, "oneo|neon|e");
    assert_lines("one one !", 36, "one |one !");
    assert_lines("one\n\none", 0, "one\n|\n|one");
}
END_TEST

START_TEST(korean_wraps_between_words) {
    assert_lines("등불을 밝혀 주세요", 60, "등불을 |밝혀 |주세요");
}
END_TEST

START_TEST(japanese_wraps_between_characters_but_keeps_its_punctuation) {
    assert_lines("これは日本語", 48, "これは日|本語");
    assert_lines("そうです。はい", 48, "そうで|す。はい");
    assert_lines("あいう「え」", 48, "あいう|「え」");
    assert_lines("あいうちょっと", 48, "あいう|ちょっと");
}
END_TEST

START_TEST(decomposed_letters_are_joined) {
    assert_lines("e\xCC\x81i\xCC\x88 \xE1\x84\x92\xE1\x85\xA1\xE1\x86\xAB", 0, "éï 한");
}
END_TEST

START_TEST(spans_nest_and_brackets_are_text) {
    assert_lines("a" QV_SPAN("#f00") "b" QV_SPAN("#00f") "c" QV_SPAN_END "d" QV_SPAN_END "e", 0,
                 "abcde");
    const uint8_t reds[] = {0, 255, 0, 255, 0};
    const uint8_t alphas[] = {0, 255, 255, 255, 0};
    for (int i = 0; i < 5; i++) {
        ck_assert_int_eq(text.letters.items[i].color.r, reds[i]);
        ck_assert_int_eq(text.letters.items[i].color.a, alphas[i]);
    }
    assert_lines("[red]x[/] [[［", 0, "[red]x[/] [[［");
}
END_TEST

START_TEST(lines_align_without_their_last_spaces) {
    qv_text_lay_out(&text, "one one one", &(qv_text_style){font, 34, .align = QV_ALIGN_RIGHT},
                    nullptr);
    ck_assert_int_eq(text.letters.items[0].x, 0);
    ck_assert_int_eq(text.letters.items[8].x, 19);
    qv_text_lay_out(&text, "one one one", &(qv_text_style){font, 68, 2, QV_ALIGN_CENTER}, nullptr);
    ck_assert_int_eq(text.letters.items[8].x, 19);
    ck_assert_int_eq(text.letters.items[8].y, 26);
}
END_TEST

START_TEST(no_letter_is_lost_or_passes_the_edge) {
    const char *const parts[] = {"a", "W", " ", "-", "\n", "한", "日", "。", "「", "\xFF", "]"};
    uint64_t dice = 7;
    for (int round = 0; round < 500; round++) {
        char words[256] = "";
        int count = roll_between(&dice, 0, 60);
        for (int i = 0; i < count; i++) {
            SDL_strlcat(words, parts[roll_between(&dice, 0, 10)], sizeof words);
        }
        qv_text_style style = {font, roll_between(&dice, 12, 90), .align = (qv_align)(round % 3)};
        ck_assert(qv_text_lay_out(&text, words, &style, nullptr));
        ck_assert_uint_eq(text.letters.count, count);
        ck_assert_int_le(text.width, style.width);
    }
}
END_TEST

START_TEST(any_jumble_of_tags_keeps_its_words) {
    const char *const parts[] = {
        QV_SPAN("red"), QV_SPAN("#0f08"), QV_SPAN_END, QV_SPAN_MARK, "red", "]", "\xCC\x81", "?"};
    uint64_t dice = 11;
    for (int round = 0; round < 2000; round++) {
        char words[512] = "";
        int marks = 0;
        for (int i = 0; i < 40; i++) {
            int part = roll_between(&dice, 0, 7);
            marks += part == 7;
            SDL_strlcat(words, parts[part], sizeof words);
        }
        ck_assert(qv_text_lay_out(&text, words, &(qv_text_style){font}, nullptr));
        for (size_t i = 0; i < text.letters.count; i++) {
            marks -= text.letters.items[i].character == '?';
        }
        ck_assert_int_eq(marks, 0);
    }
}
END_TEST

START_TEST(a_typewriter_draws_the_first_letters_over_their_outlines) {
    qv_queue *queue = qv_queue_create(images, 8, 13, nullptr);
    qv_software *software = qv_software_create(nullptr, nullptr);
    qv_color pixels[13][8];
    qv_queue_clear(queue, qv_rgb(0x00FF00));
    qv_text_lay_out(&text, QV_SPAN("#f00") "." QV_SPAN_END "..", &(qv_text_style){font}, nullptr);
    qv_text_draw(&text, queue, (qv_point){1, 0}, 2, &(qv_text_paint){.outline = qv_rgb(0x0000FF)});
    ck_assert(qv_software_render(software, &(qv_frame){queue}, &(qv_target){pixels}, nullptr));
    const uint32_t expected[] = {0x0000FF, 0xFF0000, 0x0000FF, 0xFFFFFF, 0x0000FF, 0x00FF00};
    for (int x = 0; x < 6; x++) {
        ck_assert_uint_eq(pixels[9][x].r << 16 | pixels[9][x].g << 8 | pixels[9][x].b, expected[x]);
    }
    qv_software_destroy(software);
    qv_queue_destroy(queue);
}
END_TEST

void add_tests(TCase *tests) {
    tcase_add_checked_fixture(tests, set_up, tear_down);
    tcase_add_test(tests, latin_wraps_between_words);
    tcase_add_test(tests, korean_wraps_between_words);
    tcase_add_test(tests, japanese_wraps_between_characters_but_keeps_its_punctuation);
    tcase_add_test(tests, decomposed_letters_are_joined);
    tcase_add_test(tests, spans_nest_and_brackets_are_text);
    tcase_add_test(tests, lines_align_without_their_last_spaces);
    tcase_add_test(tests, no_letter_is_lost_or_passes_the_edge);
    tcase_add_test(tests, any_jumble_of_tags_keeps_its_words);
    tcase_add_test(tests, a_typewriter_draws_the_first_letters_over_their_outlines);
}
