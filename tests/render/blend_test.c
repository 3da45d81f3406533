// Colour, from the caller's pixels to the screen, against the manual's formulas.
#include "canvas.h"
#include "support/dice.h"
#include "support/formulas.h"
#include "support/suite.h"

constexpr int SIDE = 64;
constexpr int PIXELS = SIDE * SIDE;

static double expected_channel(const qv_sprite *sprite, qv_color texel, uint16_t below,
                               int channel) {
    double color[3] = {texel.r / 255.0, texel.g / 255.0, texel.b / 255.0};
    double tint = sprite->tint.a
                      ? (uint8_t[]){sprite->tint.r, sprite->tint.g, sprite->tint.b}[channel] / 255.0
                      : 1;
    double s = fmin(1, grey_formula(color, channel, sprite->grey) * tint *
                           (sprite->brightness.less_one + 1));
    double a = texel.a / 255.0 * (sprite->opacity.less_one + 1);
    return blend_formula(sprite->blend, channel_of_565(below, channel), s * a, a);
}

static void check_draw(canvas *open, const qv_sprite *sprite, const qv_color *texels,
                       const uint16_t *below, int trial) {
    canvas_render(open, nullptr);
    bool is_tinted = sprite->tint.a || sprite->brightness.less_one != 0 || sprite->grey != 0;
    double total = 0;
    for (int i = 0; i < PIXELS * 3; i++) {
        int steps = steps_off(open->pixels[i / 3], i % 3,
                              expected_channel(sprite, texels[i / 3], below[i / 3], i % 3));
        if (steps > (texels[i / 3].a ? 1 + is_tinted : 0)) {
            ck_abort_msg("blend %d, trial %d: %d steps off", sprite->blend, trial, steps);
        }
        total += steps;
    }
    ck_assert_msg(total / (PIXELS * 3) < 0.3, "blend %d, trial %d: %f steps off on average",
                  sprite->blend, trial, total / (PIXELS * 3));
}

START_TEST(one_draw_lands_within_a_step_of_its_formula) {
    canvas open = canvas_open(SIDE, SIDE);
    uint64_t dice = (uint64_t)_i;
    uint16_t below[PIXELS];
    qv_color texels[PIXELS];
    for (int trial = 0; trial < 96; trial++) {
        int coverage = trial % 4; // the fourth is a shape
        for (int i = 0; i < PIXELS; i++) {
            below[i] = (uint16_t)roll(&dice);
            uint8_t alpha = (uint8_t)(coverage == QV_COVERAGE_OPAQUE   ? 255
                                      : coverage == QV_COVERAGE_CUTOUT ? roll(&dice) % 2 * 255
                                                                       : roll(&dice));
            texels[i] = coverage == 3 && i ? texels[0] : qv_rgba(roll(&dice), alpha);
        }
        qv_queue_clear(open.queue, qv_rgb(0));
        qv_draw_sprite(open.queue,
                       &(qv_sprite){qv_image_create(
                           open.images, &(qv_pixels){below, SIDE, SIDE, .format = QV_FORMAT_RGB565},
                           nullptr, nullptr)});
        qv_sprite sprite = {canvas_image(&open, SIDE, SIDE, texels), .blend = (uint8_t)_i};
        if (coverage == 3) {
            // One colour has one rounding error, so only its worst case says anything.
            qv_draw_rect(open.queue, (qv_area){0, 0, SIDE, SIDE},
                         &(qv_paint){texels[0], .blend = (qv_blend)_i});
            canvas_render(&open, nullptr);
            int worst = 0;
            for (int i = 0; i < PIXELS * 3; i++) {
                worst |= steps_off(open.pixels[i / 3], i % 3,
                                   expected_channel(&sprite, texels[0], below[i / 3], i % 3));
            }
            ck_assert_int_le(worst, 1);
            continue;
        }
        sprite.opacity = qv_times((float[]){1, 0.5F, roll_float(&dice, 0, 1)}[trial / 4 % 3]);
        sprite.angle = trial / 12 % 2 ? 360 : 0;
        sprite.tint = trial >= 48 ? qv_rgb(roll(&dice)) : (qv_color){};
        sprite.brightness = qv_times(trial >= 72 ? roll_float(&dice, 0, 3) : 1);
        sprite.grey = trial >= 72 ? roll_float(&dice, 0, 1) : 0;
        qv_draw_sprite(open.queue, &sprite);
        check_draw(&open, &sprite, texels, below, trial);
    }
    canvas_close(&open);
}
END_TEST

// Checks every pixel, and the mean of each channel, against a grey out of 255.
static void assert_grey(const canvas *open, double grey, double mean_within, double pixel_within) {
    for (int channel = 0; channel < 3; channel++) {
        double total = 0, worst = 0;
        for (int i = 0; i < open->width * open->height; i++) {
            double value = channel_of_565(open->pixels[i], channel) * 255;
            total += value;
            worst = fmax(worst, fabs(value - grey));
        }
        ck_assert_double_eq_tol(total / (open->width * open->height), grey, mean_within);
        ck_assert_double_le(worst, pixel_within);
    }
}

START_TEST(twenty_faint_white_layers_stay_grey) {
    canvas open = canvas_open(SIDE, SIDE);
    qv_image glow = canvas_plain_image(&open, SIDE, SIDE, qv_rgba(0xFFFFFF, 4));
    const qv_blend blends[] = {QV_BLEND_ADD, QV_BLEND_NORMAL, QV_BLEND_SCREEN};
    for (int way = 0; way < 9; way++) {
        qv_blend blend = blends[way % 3];
        qv_queue_clear(open.queue, qv_rgb(0));
        for (int layer = 0; layer < 20; layer++) {
            if (way < 6) {
                qv_draw_sprite(open.queue, &(qv_sprite){glow, .blend = (uint8_t)blend,
                                                        .scale_x = qv_times(way < 3 ? 1 : 2)});
            } else {
                qv_draw_rect(open.queue, (qv_area){0, 0, SIDE, SIDE},
                             &(qv_paint){qv_rgba(0xFFFFFF, 4), .blend = blend});
            }
        }
        canvas_render(&open, nullptr);
        assert_grey(&open, blend == QV_BLEND_ADD ? 80 : 255 * (1 - pow(251 / 255.0, 20)), 1.5,
                    blend == QV_BLEND_ADD ? 8.3 : 17);
    }
    canvas_close(&open);
}
END_TEST

START_TEST(a_glow_is_covered_by_what_is_in_front_of_it) {
    canvas open = canvas_open(3000, 1);
    qv_image wide = canvas_plain_image(&open, 3000, 1, qv_rgb(0xFF0000)),
             green = canvas_lettered_image(&open, "g");
    qv_draw_sprite(open.queue, &(qv_sprite){wide, .blend = QV_BLEND_ADD});
    for (int x = 0; x < 3000; x += 333) {
        qv_draw_sprite(open.queue, &(qv_sprite){green, (float)x});
    }
    qv_draw_rect(open.queue, (qv_area){0, 0, 1500, 1},
                 &(qv_paint){qv_rgb(0x0000FF), .blend = QV_BLEND_ADD});
    canvas_render(&open, nullptr);
    int wrong = 0;
    for (int x = 0; x < 3000; x++) {
        wrong += open.pixels[x] != ((x % 333 ? 0xF800 : 0x07E0) | (x < 1500 ? 0x1F : 0));
    }
    ck_assert_int_eq(wrong, 0);
    canvas_close(&open);
}
END_TEST

START_TEST(lights_brighten_the_world_and_leave_the_ui_alone) {
    canvas open = canvas_open(200, 200);
    qv_queue_clear(open.queue, qv_rgb(0x848284));
    qv_queue_set_ambient(open.queue, qv_rgb(0x4080FF));
    qv_queue_set_layer(open.queue, QV_LAYER_UI);
    qv_draw_point(open.queue, (qv_point){100, 100}, &(qv_paint){qv_rgb(0xFFFFFF)});
    qv_draw_light(open.queue, &(qv_light){100, 100, 90, qv_rgb(0xFF80FF), qv_times(0.9F)});
    qv_queue_set_layer(open.queue, QV_LAYER_LIGHT);
    qv_draw_rect(open.queue, (qv_area){0, 0, 10, 200}, &(qv_paint){qv_rgb(0x800000)});
    canvas_render(&open, nullptr);
    ck_assert_uint_eq(canvas_pixel(&open, 100, 100), 0xFFFF);
    int worst = 0;
    for (int i = 0; i < 200 * 200 * 3; i++) {
        int x = i / 3 % 200, y = i / 3 / 200, channel = i % 3;
        double nearness = fmax(0, 1 - (pow(x - 99.5, 2) + pow(y - 99.5, 2)) / (90 * 90));
        double light = (double[]){64, 128, 255}[channel] +
                       (double[]){255, 128, 255}[channel] * 0.9 * nearness * nearness +
                       (x < 10 && channel == 0 ? 128 : 0);
        worst |= x == 100 && y == 100
                     ? 0
                     : steps_off(canvas_pixel(&open, x, y), channel,
                                 fmin(1, channel_of_565(0x8410, channel) * light / 255));
    }
    ck_assert_int_le(worst, 1);
    canvas_close(&open);
}
END_TEST

START_TEST(a_dithered_image_keeps_its_average_colour) {
    canvas open = canvas_open(16, 16);
    qv_color pixels[256];
    for (int i = 0; i < 256; i++) {
        pixels[i] = qv_rgb(0x454545);
    }
    qv_draw_sprite(open.queue,
                   &(qv_sprite){qv_image_create(open.images, &(qv_pixels){pixels, 16, 16},
                                                &(qv_image_options){.dither = true}, nullptr)});
    canvas_render(&open, nullptr);
    assert_grey(&open, 0x45, 0.3, 8.3);
    canvas_close(&open);
}
END_TEST

void add_tests(TCase *tests) {
    tcase_add_loop_test(tests, one_draw_lands_within_a_step_of_its_formula, 0, QV_BLEND_COUNT);
    tcase_add_test(tests, twenty_faint_white_layers_stay_grey);
    tcase_add_test(tests, a_glow_is_covered_by_what_is_in_front_of_it);
    tcase_add_test(tests, lights_brighten_the_world_and_leave_the_ui_alone);
    tcase_add_test(tests, a_dithered_image_keeps_its_average_colour);
}
