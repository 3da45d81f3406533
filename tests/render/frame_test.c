// Screen effects, transitions, targets and drawing into images.
#include "canvas.h"
#include "support/formulas.h"
#include "support/suite.h"

#include <stdlib.h>
#include <string.h>

START_TEST(flash_fade_and_grey_mix_the_finished_picture) {
    static const struct {
        qv_effects effects;
        double color[3]; // from pure red
    } cases[] = {
        {{.fade = 1}, {0, 0, 0}},
        {{.fade = 0.25F, .fade_color = {0, 0, 255, 255}}, {0.75, 0, 0.25}},
        {{.flash = 1}, {1, 1, 1}},
        {{.flash = 0.6F, .fade = 0.25F}, {0.75, 0.45, 0.45}},
        {{.grey = 1}, {0.2, 0.2, 0.2}},
        {{.grey = 0.5F}, {0.6, 0.1, 0.1}},
        {{.fade = NAN, .grey = -1, .shake = {NAN, INFINITY}, .rgb_split = 1e30F}, {1, 0, 0}},
    };
    canvas open = canvas_open(3, 3);
    qv_queue_clear(open.queue, qv_rgb(0xFF0000));
    for (size_t i = 0; i < sizeof cases / sizeof *cases * 3; i++) {
        canvas_render(&open, &(qv_frame){.effects = cases[i / 3].effects});
        ck_assert_int_eq(steps_off(open.pixels[4], (int)(i % 3), cases[i / 3].color[i % 3]), 0);
    }
    canvas_close(&open);
}
END_TEST

START_TEST(shake_and_rgb_split_read_across_bands) {
    canvas open = canvas_open(40, 300);
    qv_draw_point(open.queue, (qv_point){20, 126}, &(qv_paint){qv_rgb(0xFFFFFF)});
    qv_draw_point(open.queue, (qv_point){0, 0}, &(qv_paint){qv_rgb(0x00FF00)});
    canvas_render(&open, &(qv_frame){.effects = {.shake = {2, 1}, .rgb_split = 6}});
    ck_assert_uint_eq(canvas_pixel(&open, 22, 127), 0xFFFF);
    ck_assert_uint_eq(canvas_pixel(&open, 16, 127), 0xF800);
    ck_assert_uint_eq(canvas_pixel(&open, 22, 130), 0x07E0);
    ck_assert_uint_eq(canvas_pixel(&open, 28, 127), 0x001F);
    int lit = 0;
    for (int i = 0; i < 40 * 300; i++) {
        lit += open.pixels[i] != 0;
    }
    // The corner pixel fills the gap: three columns of five rows.
    ck_assert_int_eq(lit, 4 + 3 * 5);
    canvas_close(&open);
}
END_TEST

START_TEST(transitions_go_from_the_old_scene_to_the_new) {
    static const struct {
        qv_transition_kind kind;
        float progress;
        uint16_t left, right;
    } cases[] = {
        {QV_TRANSITION_FADE, 0, 0xF800, 0xF800},
        {QV_TRANSITION_FADE, 0.2F, 19 << 11 | 25 << 5, 19 << 11 | 25 << 5},
        {QV_TRANSITION_FADE, 0.5F, 0x07E0, 0x07E0},
        {QV_TRANSITION_FADE, 1, 0x001F, 0x001F},
        {QV_TRANSITION_CROSS_FADE, 0.2F, 25 << 11 | 6, 25 << 11 | 6},
        {QV_TRANSITION_CROSS_FADE, 1, 0x001F, 0x001F},
        {QV_TRANSITION_WIPE, 0, 0xF800, 0xF800},
        {QV_TRANSITION_WIPE, 0.5F, 0x001F, 0xF800},
        {QV_TRANSITION_RGB_SPLIT, 0, 0xF800, 0xF800},
        {QV_TRANSITION_RGB_SPLIT, 0.4F, 25 << 11 | 6, 25 << 11 | 6},
        {QV_TRANSITION_RGB_SPLIT, 1, 0x001F, 0x001F},
    };
    canvas open = canvas_open(10, 200);
    qv_queue *leaving = qv_queue_create(open.images, 10, 200, nullptr);
    qv_queue_clear(leaving, qv_rgb(0xFF0000));
    qv_queue_clear(open.queue, qv_rgb(0x0000FF));
    for (size_t i = 0; i < sizeof cases / sizeof *cases; i++) {
        canvas_render(&open, &(qv_frame){.transition = {leaving, cases[i].kind, cases[i].progress,
                                                        qv_rgb(0x00FF00)}});
        ck_assert_uint_eq(canvas_pixel(&open, 4, 199), cases[i].left);
        ck_assert_uint_eq(canvas_pixel(&open, 5, 0), cases[i].right);
    }
    qv_queue_destroy(leaving);
    canvas_close(&open);
}
END_TEST

START_TEST(a_target_gets_its_own_format_and_pitch_or_an_error) {
    canvas open = canvas_open(1, 2);
    qv_queue_clear(open.queue, qv_rgb(0xFF8200));
    qv_frame frame = {open.queue};
    uint32_t words[3] = {};
    uint8_t bytes[8];
    ck_assert(qv_software_render(open.software, &frame, &(qv_target){words, 8, QV_FORMAT_XRGB8888},
                                 nullptr));
    ck_assert_mem_eq(words, ((uint32_t[]){0xFFFF8200, 0, 0xFFFF8200}), sizeof words);
    ck_assert(qv_software_render(open.software, &frame, &(qv_target){bytes}, nullptr));
    ck_assert_mem_eq(bytes, "\xFF\x82\x00\xFF\xFF\x82\x00\xFF", 8);
    qv_error error;
    ck_assert(!qv_software_render(open.software, &frame, &(qv_target){words, 2}, &error));
    ck_assert_ptr_nonnull(strstr(error.message, "at least 4 bytes"));
    ck_assert(!qv_software_render(open.software, &frame, &(qv_target){words, 0, QV_FORMAT_RGB24},
                                  nullptr));
    frame.transition.leaving = qv_queue_create(open.images, 2, 2, nullptr);
    ck_assert(!qv_software_render(open.software, &frame, &(qv_target){bytes}, nullptr));
    qv_queue_destroy(frame.transition.leaving);
    canvas_close(&open);
}
END_TEST

static void assert_near(qv_color got, qv_color expected) {
    ck_assert_msg(abs(got.r - expected.r) <= 9 && abs(got.g - expected.g) <= 9 &&
                      abs(got.b - expected.b) <= 9 && abs(got.a - expected.a) <= 4,
                  "got %d %d %d %d", got.r, got.g, got.b, got.a);
}

START_TEST(drawing_into_an_image_keeps_its_transparency_and_its_untouched_pixels) {
    canvas open = canvas_open(5, 1);
    qv_image image =
        canvas_image(&open, 5, 1, (qv_color[]){{1, 2, 3, 255}, {}, {}, {0, 0, 255, 128}, {}});
    qv_draw_point(open.queue, (qv_point){1, 0}, &(qv_paint){qv_rgb(0x00FF00)});
    qv_draw_point(open.queue, (qv_point){3, 0}, &(qv_paint){qv_rgba(0xFF0000, 128)});
    qv_draw_point(open.queue, (qv_point){4, 0},
                  &(qv_paint){qv_rgb(0x840000), .blend = QV_BLEND_ADD});
    ck_assert(qv_software_draw_into(open.software, open.queue, image, nullptr));
    qv_color first = qv_image_pixel(open.images, image, 0, 0);
    ck_assert_mem_eq(&first, "\1\2\3\xFF", 4);
    assert_near(qv_image_pixel(open.images, image, 1, 0), qv_rgb(0x00FF00));
    assert_near(qv_image_pixel(open.images, image, 2, 0), (qv_color){});
    assert_near(qv_image_pixel(open.images, image, 3, 0), (qv_color){170, 0, 85, 191});
    assert_near(qv_image_pixel(open.images, image, 4, 0), (qv_color){255, 0, 0, 132});
    ck_assert(!qv_software_draw_into(open.software, open.queue, canvas_lettered_image(&open, "r"),
                                     nullptr));
    canvas_close(&open);
}
END_TEST

START_TEST(an_image_can_be_drawn_into_itself) {
    canvas open = canvas_open(4, 1);
    qv_image image = canvas_lettered_image(&open, "rg..");
    qv_draw_sprite(open.queue, &(qv_sprite){image, 1});
    ck_assert(qv_software_draw_into(open.software, open.queue, image, nullptr));
    qv_queue_clear(open.queue, qv_rgb(0xFFFFFF));
    qv_draw_sprite(open.queue, &(qv_sprite){image});
    assert_picture(&open, "rrgw");
    canvas_close(&open);
}
END_TEST

void add_tests(TCase *tests) {
    tcase_add_test(tests, flash_fade_and_grey_mix_the_finished_picture);
    tcase_add_test(tests, shake_and_rgb_split_read_across_bands);
    tcase_add_test(tests, transitions_go_from_the_old_scene_to_the_new);
    tcase_add_test(tests, a_target_gets_its_own_format_and_pitch_or_an_error);
    tcase_add_test(tests, drawing_into_an_image_keeps_its_transparency_and_its_untouched_pixels);
    tcase_add_test(tests, an_image_can_be_drawn_into_itself);
}
