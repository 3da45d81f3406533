// The two renderers give the same picture. docs/hardware.md states the tolerance.
#include "platform/random_scene.h"
#include "render/command.h"
#include "support/dice.h"
#include "support/formulas.h"
#include "support/suite.h"

#include <quarterview/render/text.h>
#include <stdio.h>

constexpr int WIDTH = 96;
constexpr int HEIGHT = 64;
constexpr int PIXELS = WIDTH * HEIGHT;

typedef struct blend_trial {
    qv_sprite sprite;
    qv_color ground[PIXELS], texels[PIXELS];
} blend_trial;

static double expected_channel(const blend_trial *trial, int pixel, int channel) {
    const qv_sprite *sprite = &trial->sprite;
    qv_color texel = trial->texels[pixel];
    const double color[3] = {texel.r / 255.0, texel.g / 255.0, texel.b / 255.0};
    double tint = sprite->tint.a ? channel_of(sprite->tint, channel) / 255.0 : 1;
    double s =
        grey_formula(color, channel, sprite->grey) * tint * (sprite->brightness.less_one + 1);
    double a = texel.a / 255.0 * (sprite->opacity.less_one + 1);
    return blend_formula(sprite->blend, channel_of(trial->ground[pixel], channel) / 255.0,
                         fmin(s, 1) * a, a);
}

static void check_bound(const blend_trial *trial, const qv_color *picture, painter who,
                        int most_steps) {
    double bias = 0;
    for (int i = 0; i < PIXELS * 3; i++) {
        int top = top_of_565(i % 3);
        double expected = expected_channel(trial, i / 3, i % 3);
        double got = channel_of(picture[i / 3], i % 3) / 255.0;
        double steps = fabs(round(got * top) - round(expected * top));
        bias += steps / (PIXELS * 3);
        if (steps > most_steps || (who != SOFTWARE && fabs(got - expected) * 255 > 4)) {
            ck_abort_msg("painter %d, blend %d: %.1f, not %.1f", who, trial->sprite.blend,
                         got * 255, expected * 255);
        }
    }
    ck_assert_msg(bias < 0.3, "painter %d, blend %d: %.2f steps on average", who,
                  trial->sprite.blend, bias);
}

static qv_color random_565(uint64_t *dice) {
    uint32_t r = roll(dice) % 32, g = roll(dice) % 64, b = roll(dice) % 32;
    return (qv_color){(uint8_t)(r << 3 | r >> 2), (uint8_t)(g << 2 | g >> 4),
                      (uint8_t)(b << 3 | b >> 2), 255};
}

START_TEST(one_draw_on_a_565_background_meets_the_formula) {
    static blend_trial trial;
    const qv_sprite looks[] = {{.z = 1},
                               {.opacity = qv_times(0.5F)},
                               {.opacity = qv_times(0.8F), .tint = qv_rgb(0xF09040)},
                               {.brightness = qv_times(2.5F), .opacity = qv_times(0.7F)},
                               {.grey = 0.6F, .tint = qv_rgb(0x80C0FF)}};
    render_rig rig = open_rig(_i, WIDTH, HEIGHT);
    uint64_t dice = 1;
    for (qv_coverage coverage = QV_COVERAGE_OPAQUE; coverage <= QV_COVERAGE_SOFT; coverage++) {
        for (int i = 0; i < PIXELS; i++) {
            trial.ground[i] = random_565(&dice);
            trial.texels[i] = random_color(&dice, coverage);
        }
        qv_image ground = qv_image_create(rig.images, &(qv_pixels){trial.ground, WIDTH, HEIGHT},
                                          nullptr, nullptr);
        qv_image image = qv_image_create(rig.images, &(qv_pixels){trial.texels, WIDTH, HEIGHT},
                                         nullptr, nullptr);
        for (size_t i = 0; i < QV_COUNT(looks) * QV_BLEND_COUNT; i++) {
            trial.sprite = looks[i / QV_BLEND_COUNT];
            trial.sprite.image = image;
            trial.sprite.blend = (uint8_t)(i % QV_BLEND_COUNT);
            qv_queue_clear(rig.queue, qv_rgb(0));
            qv_draw_sprite(rig.queue, &(qv_sprite){ground});
            qv_draw_sprite(rig.queue, &trial.sprite);
            paint(&rig, nullptr);
            for (painter who = SOFTWARE; who < rig.painters; who++) {
                check_bound(&trial, rig.pictures[who], who, trial.sprite.tint.a ? 2 : 1);
            }
        }
    }
    close_rig(&rig);
}
END_TEST

static void count_overdraw(const qv_queue *queue, int *overdraw) {
    for (int layer = 0; queue && layer < QV_LAYER_COUNT; layer++) {
        for (size_t i = 0; i < queue->layers[layer].commands.count; i++) {
            qv_box box = queue->layers[layer].commands.items[i].box;
            for (int y = box.top; y < box.bottom; y++) {
                for (int x = box.left; x < box.right; x++) {
                    overdraw[y * WIDTH + x]++;
                }
            }
        }
    }
}

typedef struct agreement {
    double mean, strays; // in levels of 255; and the share of pixels past the tolerance
} agreement;

static agreement compare(const render_rig *rig, const qv_frame *frame, painter who) {
    int overdraw[PIXELS] = {};
    count_overdraw(frame->scene, overdraw);
    count_overdraw(frame->transition.leaving, overdraw);
    // Light of up to two doubles what differed beneath it, and is dithered.
    bool lit = qv_queue_is_lit(frame->scene) ||
               (frame->transition.leaving && qv_queue_is_lit(frame->transition.leaving));
    agreement found = {};
    for (int i = 0; i < PIXELS; i++) {
        int levels = distance(rig->pictures[SOFTWARE][i], rig->pictures[who][i]);
        found.mean += (double)levels / PIXELS;
        found.strays += (double)(levels > (9 + 6 * sqrt(overdraw[i])) * (lit ? 1.5 : 1)) / PIXELS;
    }
    return found;
}

static void check_scenes(int driver, int scenes, int draws, double most_strays) {
    render_rig rig = open_rig(driver, WIDTH, HEIGHT);
    uint64_t dice = 7;
    image_stock stock = make_stock(&rig, &dice);
    agreement worst = {}, usual = {};
    for (int scene = 0; scene < scenes; scene++) {
        dice = (uint64_t)draws << 32 | (uint64_t)scene;
        stir_stock(&rig, &stock, &dice);
        qv_frame frame = random_frame(&rig, &stock, &dice, draws);
        paint(&rig, &frame);
        for (painter who = TWO_PASS_MAX; who < rig.painters; who++) {
            agreement found = compare(&rig, &frame, who);
            ck_assert_msg(found.strays <= most_strays && found.mean < 10,
                          "scene %d, painter %d: %.2f%% stray, mean %.1f", scene, who,
                          found.strays * 100, found.mean);
            worst = (agreement){fmax(worst.mean, found.mean), fmax(worst.strays, found.strays)};
            usual.mean += found.mean / scenes / (rig.painters - 1);
            usual.strays += found.strays / scenes / (rig.painters - 1);
        }
    }
    printf("%s%s, %d scenes of %d draws: %.2f levels apart (at worst %.2f), %.3f%% stray (at worst "
           "%.2f%%)\n",
           driver_name(driver), rig.painters == PAINTER_COUNT ? " with native max" : "", scenes,
           draws, usual.mean, worst.mean, usual.strays * 100, worst.strays * 100);
    ck_assert_double_le(usual.strays, most_strays / 10);
    close_rig(&rig);
}

START_TEST(single_random_draws_agree) {
    check_scenes(_i, 500, 1, 0.02);
}
END_TEST

START_TEST(crowded_random_scenes_agree) {
    check_scenes(_i, 80, 30, 0.03);
}
END_TEST

static int count_strays(render_rig *rig) {
    paint(rig, nullptr);
    int strays = 0;
    for (int pixel = 0; pixel < rig->width * rig->height; pixel++) {
        strays += distance(rig->pictures[SOFTWARE][pixel], rig->pictures[TWO_PASS_MAX][pixel]) > 5;
    }
    return strays;
}

// Texel for texel, where rounding could move whole rows: at even scales, quarter turns and the
// shadow's shear, every pixel centre may lie on the line between two texels.
START_TEST(ties_between_texels_fall_the_same_way) {
    static const float scales[] = {0.25F, 0.5F, 1, 1.5F, 2, 2.5F, 4};
    render_rig rig = open_rig(_i, WIDTH, HEIGHT);
    uint64_t dice = 2;
    qv_image image = noise_image(rig.images, &dice, 40, 40, QV_COVERAGE_OPAQUE);
    for (size_t i = 0; i < QV_COUNT(scales) * 64; i++) {
        qv_factor scale = qv_times(scales[i / 64]);
        qv_queue_clear(rig.queue, qv_rgb(0));
        qv_draw_sprite(rig.queue,
                       &(qv_sprite){image, 48, 32, .origin = QV_ORIGIN_CENTER, .flip = i % 4,
                                    .angle = 90 * (float)(i / 4 % 4), .shear = (float)(i / 16 % 2),
                                    .scale_x = scale, .scale_y = scale,
                                    .source = i / 32 % 2 ? (qv_source_rect){4, 8, 24, 16}
                                                         : (qv_source_rect){16, 24, 24, 16}});
        int strays = count_strays(&rig);
        ck_assert_msg(strays == 0, "case %d: %d pixels differ", (int)i, strays);
    }
    close_rig(&rig);
}
END_TEST

START_TEST(a_few_texels_stretched_over_the_screen_keep_their_edges) {
    render_rig rig = open_rig(_i, 1280, 4);
    uint64_t dice = 3;
    qv_image image = noise_image(rig.images, &dice, 2, 1, QV_COVERAGE_OPAQUE);
    qv_queue_clear(rig.queue, qv_rgb(0));
    qv_draw_sprite(rig.queue,
                   &(qv_sprite){image, .scale_x = qv_times(639), .scale_y = qv_times(2)});
    qv_draw_quad(rig.queue,
                 &(qv_quad){{{0, 2}, {1278, 2, 2}, {1278, 4, 2, 1}, {0, 4, 0, 1}}, image});
    ck_assert_int_eq(count_strays(&rig), 0);
    close_rig(&rig);
}
END_TEST

START_TEST(text_is_the_same) {
    render_rig rig = open_rig(_i, WIDTH, HEIGHT);
    qv_font *font = qv_font_create(rig.images, nullptr, nullptr);
    qv_queue_clear(rig.queue, qv_rgb(0x0000FF));
    qv_draw_text(rig.queue, font, "Café ♥ 등불", (qv_point){1.5F, 0.4F}, nullptr);
    qv_draw_text(rig.queue, font, "Ag 섬", (qv_point){-3, 14},
                 &(qv_text_paint){.color = qv_rgb(0xFF0000), .outline = qv_rgb(0), .scale = 2});
    qv_draw_text(rig.queue, font, "faint\nwords", (qv_point){70, 44},
                 &(qv_text_paint){.color = qv_rgba(0xFFFFFF, 128)});
    paint(&rig, nullptr);
    int inked = 0;
    for (int i = 0; i < PIXELS; i++) {
        inked += rig.pictures[SOFTWARE][i].r > 0;
        for (painter who = TWO_PASS_MAX; who < rig.painters; who++) {
            ck_assert_int_le(distance(rig.pictures[SOFTWARE][i], rig.pictures[who][i]), 12);
        }
    }
    ck_assert_int_gt(inked, 200);
    qv_font_destroy(font);
    close_rig(&rig);
}
END_TEST

START_TEST(a_stack_of_faint_white_glows_stays_grey) {
    render_rig rig = open_rig(_i, WIDTH, HEIGHT);
    qv_color faint = qv_rgba(0xFFFFFF, 4);
    qv_image glow = qv_image_create(rig.images, &(qv_pixels){&faint, 1, 1}, nullptr, nullptr);
    qv_queue_clear(rig.queue, qv_rgb(0));
    for (int i = 0; i < 20; i++) {
        qv_draw_sprite(rig.queue,
                       &(qv_sprite){glow, .blend = QV_BLEND_ADD, .scale_x = qv_times(WIDTH),
                                    .scale_y = qv_times(HEIGHT)});
    }
    paint(&rig, nullptr);
    for (painter who = SOFTWARE; who < rig.painters; who++) {
        double sums[3] = {};
        for (int i = 0; i < PIXELS * 3; i++) {
            sums[i % 3] += channel_of(rig.pictures[who][i / 3], i % 3);
        }
        for (int channel = 0; channel < 3; channel++) {
            ck_assert_double_eq_tol(sums[channel] / PIXELS, 80, 3);
            ck_assert_double_eq_tol(sums[channel] / PIXELS, sums[1] / PIXELS, 2);
        }
    }
    close_rig(&rig);
}
END_TEST

void add_tests(TCase *tests) {
    tcase_add_loop_test(tests, one_draw_on_a_565_background_meets_the_formula, 0, DRIVER_COUNT);
    tcase_add_loop_test(tests, single_random_draws_agree, 0, DRIVER_COUNT);
    tcase_add_loop_test(tests, crowded_random_scenes_agree, 0, DRIVER_COUNT);
    tcase_add_loop_test(tests, ties_between_texels_fall_the_same_way, 0, DRIVER_COUNT);
    tcase_add_loop_test(tests, a_few_texels_stretched_over_the_screen_keep_their_edges, 0,
                        DRIVER_COUNT);
    tcase_add_loop_test(tests, text_is_the_same, 0, DRIVER_COUNT);
    tcase_add_loop_test(tests, a_stack_of_faint_white_glows_stays_grey, 0, DRIVER_COUNT);
}
