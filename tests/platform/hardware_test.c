#include "platform/rig.h"
#include "support/allocations.h"
#include "support/dice.h"
#include "support/suite.h"

#include <math.h>

constexpr int WIDTH = 64;
constexpr int HEIGHT = 48;
constexpr int PIXELS = WIDTH * HEIGHT;
constexpr int ROUNDING_TO_565 = 5;

static qv_hardware_stats stats_of(const render_rig *rig) {
    return qv_hardware_statistics(rig->hardware[TWO_PASS_MAX]);
}

static void paint_and_compare(render_rig *rig, int tolerance) {
    paint(rig, nullptr);
    int worst = 0;
    for (painter who = TWO_PASS_MAX; who < rig->painters; who++) {
        for (int i = 0; i < PIXELS; i++) {
            worst = SDL_max(worst, distance(rig->pictures[SOFTWARE][i], rig->pictures[who][i]));
        }
    }
    ck_assert_int_le(worst, tolerance);
}

START_TEST(sprites_shapes_shadows_and_glows_share_one_batch) {
    render_rig rig = open_rig(0, WIDTH, HEIGHT);
    uint64_t dice = 1;
    qv_queue_clear(rig.queue, qv_rgb(0));
    for (int i = 0; i < 40; i++) {
        qv_sprite sprite = {noise_image(rig.images, &dice, 9 + i, 12, QV_COVERAGE_SOFT), (float)i,
                            20, .angle = (float)(i % 2 * 30), .grey = (float)(i % 3)};
        qv_queue_set_clip(rig.queue, &(qv_rect){i, 0, 20, 40});
        qv_draw_circle(rig.queue, (qv_point){(float)i, 9}, 5, &(qv_paint){qv_rgb(0xFF0000)});
        qv_draw_cast_shadow(rig.queue, &sprite, 0);
        qv_draw_sprite(rig.queue, &sprite);
        sprite.blend = QV_BLEND_ADD;
        qv_draw_sprite(rig.queue, &sprite);
    }
    paint(&rig, nullptr);
    ck_assert_int_eq(stats_of(&rig).batches, 1);
    paint(&rig, nullptr);
    ck_assert_int_eq(stats_of(&rig).uploads, 0);
    close_rig(&rig);
}
END_TEST

START_TEST(more_sprites_than_a_batch_holds_all_show) {
    render_rig rig = open_rig(0, WIDTH, HEIGHT);
    uint64_t dice = 2;
    qv_image image = noise_image(rig.images, &dice, WIDTH, HEIGHT, QV_COVERAGE_OPAQUE);
    qv_queue_clear(rig.queue, qv_rgb(0));
    for (int i = 0; i < PIXELS * 3; i++) {
        int x = i / 3 % WIDTH, y = i / 3 / WIDTH;
        qv_draw_sprite(rig.queue, &(qv_sprite){image, (float)x, (float)y,
                                               .source = qv_source_rect_of((qv_rect){x, y, 1, 1})});
    }
    paint_and_compare(&rig, ROUNDING_TO_565);
    ck_assert_int_eq(stats_of(&rig).batches, 3);
    close_rig(&rig);
}
END_TEST

START_TEST(the_widest_image_draws_from_small_textures) {
    render_rig rig = open_rig(_i, WIDTH, HEIGHT);
    uint64_t dice = 3;
    qv_image wide = noise_image(rig.images, &dice, QV_IMAGE_MAX_SIDE, 16, QV_COVERAGE_OPAQUE);
    qv_image tall = noise_image(rig.images, &dice, 16, QV_IMAGE_MAX_SIDE, QV_COVERAGE_OPAQUE);
    for (int seam = 510; seam < QV_IMAGE_MAX_SIDE; seam += 510 * 6) {
        qv_queue_clear(rig.queue, qv_rgb(0));
        qv_draw_sprite(rig.queue, &(qv_sprite){wide, (float)(30 - seam), .flip = QV_FLIP_Y});
        qv_draw_sprite(rig.queue, &(qv_sprite){tall, 40, (float)(30 - seam)});
        qv_draw_sprite(rig.queue, &(qv_sprite){wide, (float)(20 - seam * 2), 24,
                                               .scale_x = qv_times(2), .smooth = true});
        paint_and_compare(&rig, ROUNDING_TO_565 + 3);
    }
    ck_assert_int_le(stats_of(&rig).pages, 2);
    close_rig(&rig);
}
END_TEST

START_TEST(the_space_of_destroyed_images_is_used_again) {
    render_rig rig = open_rig(0, WIDTH, HEIGHT);
    uint64_t dice = 4;
    qv_image lasting = noise_image(rig.images, &dice, 20, 20, QV_COVERAGE_OPAQUE);
    qv_image source = noise_image(rig.images, &dice, 500, 500, QV_COVERAGE_OPAQUE);
    for (int i = 0; i < 40; i++) {
        qv_image passing =
            qv_image_copy(rig.images, source, (qv_rect){i, i, 500 - i, 500 - i}, nullptr);
        qv_queue_clear(rig.queue, qv_rgb(0));
        qv_draw_sprite(rig.queue, &(qv_sprite){lasting});
        qv_draw_sprite(rig.queue, &(qv_sprite){passing, 10, 10});
        qv_draw_sprite(rig.queue, &(qv_sprite){lasting, 30, 20});
        paint_and_compare(&rig, ROUNDING_TO_565);
        ck_assert_int_eq(stats_of(&rig).pages, 1);
        qv_image_destroy(rig.images, passing);
    }
    close_rig(&rig);
}
END_TEST

START_TEST(an_image_is_read_when_the_frame_is_rendered) {
    render_rig rig = open_rig(0, WIDTH, HEIGHT);
    uint64_t dice = 5;
    qv_image image = noise_image(rig.images, &dice, 30, 20, QV_COVERAGE_OPAQUE);
    qv_queue_clear(rig.queue, qv_rgb(0));
    qv_draw_sprite(rig.queue, &(qv_sprite){image});
    qv_draw_sprite(rig.queue, &(qv_sprite){image, 32, .flip = QV_FLIP_X | QV_FLIP_Y});
    qv_draw_sprite(rig.queue, &(qv_sprite){image, 0, 24, .scale_x = qv_times(2)});
    static const int widths[] = {30, 30, 50, 12};
    for (int i = 0; i < 4; i++) {
        qv_image other = noise_image(rig.images, &dice, widths[i], widths[i], QV_COVERAGE_OPAQUE);
        ck_assert(qv_image_replace(rig.images, image, other, nullptr));
        paint_and_compare(&rig, ROUNDING_TO_565);
    }
    qv_image_destroy(rig.images, image);
    noise_image(rig.images, &dice, 30, 20, QV_COVERAGE_OPAQUE);
    paint_and_compare(&rig, 0);
    close_rig(&rig);
}
END_TEST

static void draw_with_number(qv_queue *queue, qv_image image, int field, float number) {
    qv_sprite sprite = {image, 20, 20, .smooth = field % 2, .origin = QV_ORIGIN_PIVOT, .angle = 10};
    qv_quad quad = {
        {{0, 0}, {40, 0, 8}, {40, 40, 8, 8}, {0, 40, 0, 8}}, image, .smooth = field % 2};
    qv_light light = {20, 20, 9};
    float *fields[] = {&sprite.x,
                       &sprite.scale_x.less_one,
                       &sprite.scale_y.less_one,
                       &sprite.shear,
                       &sprite.angle,
                       &sprite.pivot.y,
                       &sprite.rgb_split,
                       &sprite.brightness.less_one,
                       &quad.corners[2].x,
                       &quad.corners[0].y,
                       &quad.corners[1].u,
                       &quad.corners[2].v,
                       &light.radius,
                       &light.x};
    *fields[field] = number;
    qv_draw_sprite(queue, &sprite);
    qv_draw_quad(queue, &quad);
    qv_draw_light(queue, &light);
}

START_TEST(wild_numbers_neither_fail_nor_draw_outside_the_clip) {
    static const float numbers[] = {NAN,  INFINITY, -INFINITY, 3e38F,       -9e8F,
                                    9e8F, 1e7F,     -1,        -0.9999999F, 1e-30F};
    render_rig rig = open_rig(_i, WIDTH, HEIGHT);
    uint64_t dice = 6;
    qv_image image = noise_image(rig.images, &dice, 8, 8, QV_COVERAGE_OPAQUE);
    for (size_t i = 0; i < SDL_arraysize(numbers); i++) {
        qv_queue_clear(rig.queue, qv_rgb(0));
        qv_queue_set_clip(rig.queue, &(qv_rect){0, 0, WIDTH, HEIGHT - 10});
        for (int field = 0; field < 14; field++) {
            draw_with_number(rig.queue, image, field, numbers[i]);
        }
        paint(&rig, &(qv_frame){rig.queue,
                                .effects = {{numbers[i], -numbers[i]}, numbers[i], numbers[i]}});
        paint(&rig, nullptr);
        int brightest = 0;
        for (int pixel = WIDTH * (HEIGHT - 10); pixel < PIXELS; pixel++) {
            brightest = SDL_max(brightest, distance(rig.pictures[TWO_PASS_MAX][pixel], qv_rgb(0)));
        }
        ck_assert_int_eq(brightest, 0);
    }
    close_rig(&rig);
}
END_TEST

START_TEST(a_failed_allocation_gives_an_error_or_the_right_picture) {
    render_rig rig = open_rig(0, WIDTH, HEIGHT);
    uint64_t dice = 7;
    qv_queue_clear(rig.queue, qv_rgb(0x808080));
    qv_draw_sprite(
        rig.queue,
        &(qv_sprite){noise_image(rig.images, &dice, 30, 30, QV_COVERAGE_OPAQUE), .angle = 9});
    qv_draw_light(rig.queue, &(qv_light){20, 20, 15});
    const qv_frame frame = {rig.queue, .effects = {.grey = 0.5F}};
    paint(&rig, &frame);
    qv_color *right = rig.pictures[TWO_PASS_MAX], *got = rig.pictures[SOFTWARE];
    for (long failing = 0, asked = 1; failing < asked; failing++) {
        qv_hardware *hardware =
            qv_hardware_create(&(qv_hardware_desc){rig.display.renderer, rig.images}, nullptr);
        watch_allocations(failing);
        bool drawn = qv_hardware_read(hardware, &frame, got, nullptr);
        asked = stop_watching_allocations();
        ck_assert(drawn || qv_hardware_read(hardware, &frame, got, nullptr));
        ck_assert_msg(SDL_memcmp(got, right, PIXELS * sizeof *got) == 0, "allocation %ld", failing);
        qv_hardware_destroy(hardware);
    }
    close_rig(&rig);
}
END_TEST

START_TEST(a_queue_of_another_store_is_refused) {
    render_rig rig = open_rig(0, WIDTH, HEIGHT);
    qv_images *other = qv_images_create(nullptr);
    qv_queue *queue = qv_queue_create(other, WIDTH, HEIGHT, nullptr);
    qv_error error;
    ck_assert_ptr_null(qv_hardware_render(rig.hardware[TWO_PASS_MAX], &(qv_frame){queue}, &error));
    ck_assert_ptr_nonnull(SDL_strstr(error.message, "image store"));
    qv_queue_destroy(queue);
    qv_images_destroy(other);
    close_rig(&rig);
}
END_TEST

void add_tests(TCase *tests) {
    tcase_add_test(tests, sprites_shapes_shadows_and_glows_share_one_batch);
    tcase_add_test(tests, more_sprites_than_a_batch_holds_all_show);
    tcase_add_loop_test(tests, the_widest_image_draws_from_small_textures, 0, DRIVER_COUNT);
    tcase_add_test(tests, the_space_of_destroyed_images_is_used_again);
    tcase_add_test(tests, an_image_is_read_when_the_frame_is_rendered);
    tcase_add_loop_test(tests, wild_numbers_neither_fail_nor_draw_outside_the_clip, 0,
                        DRIVER_COUNT);
    tcase_add_test(tests, a_failed_allocation_gives_an_error_or_the_right_picture);
    tcase_add_test(tests, a_queue_of_another_store_is_refused);
}
