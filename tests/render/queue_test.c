// Order, sameness across tiers and threads, memory, and numbers that make no sense.
#include "canvas.h"
#include "pixel/kernels.h"
#include "support/allocations.h"
#include "support/dice.h"
#include "support/suite.h"

#include <float.h>
#include <limits.h>
#include <math.h>
#include <stdlib.h>
#include <string.h>

START_TEST(the_highest_z_shows_and_the_last_call_breaks_a_tie) {
    constexpr int PIXELS = 500;
    canvas open = canvas_open(PIXELS, 1);
    const float special[] = {-INFINITY, -FLT_MAX,     -1, -FLT_TRUE_MIN, -0.0F,
                             0,         FLT_TRUE_MIN, 1,  INFINITY};
    const int counts[] = {600, 1500, 150000};
    uint64_t dice = (uint64_t)_i;
    float front[PIXELS] = {};
    uint16_t expected[PIXELS] = {};
    for (int i = 0; i < counts[_i % 3]; i++) {
        int x = roll_between(&dice, 0, PIXELS - 1), red = roll_between(&dice, 1, 31),
            blue = roll_between(&dice, 0, 31);
        float z = _i < 3   ? special[roll(&dice) % 9]
                  : _i < 6 ? roll_float(&dice, -1e6F, 1e6F)
                           : (float)roll_between(&dice, 0, 300);
        qv_draw_point(
            open.queue, (qv_point){(float)x, 0},
            &(qv_paint){{(uint8_t)(red * 255 / 31), 0, (uint8_t)(blue * 255 / 31), 255}, z});
        if (!expected[x] || z >= front[x]) {
            front[x] = z;
            expected[x] = (uint16_t)(red << 11 | blue);
        }
        // Draws may follow a render.
        if (i == 300) {
            canvas_render(&open, nullptr);
        }
    }
    ck_assert_uint_eq(qv_queue_count(open.queue), counts[_i % 3]);
    canvas_render(&open, nullptr);
    ck_assert_mem_eq(open.pixels, expected, sizeof expected);
    canvas_close(&open);
}
END_TEST

typedef struct chance {
    uint64_t dice;
    unsigned nonsense; // in a hundred numbers
    qv_image images[8];
} chance;

static float any(chance *luck, float low, float high) {
    static const float nonsense[] = {NAN,   INFINITY, -INFINITY, FLT_MAX,  -FLT_MAX, 3e9F,
                                     -3e9F, 9e8F,     -9e8F,     1e5F,     -7e4F,    1e-30F,
                                     -1,    0,        0.99999F,  -0.99999F};
    return roll(&luck->dice) % 100 < luck->nonsense ? nonsense[roll(&luck->dice) % 16]
                                                    : roll_float(&luck->dice, low, high);
}

static float perhaps(chance *luck, float low, float high) {
    return roll(&luck->dice) % 5 ? 0 : any(luck, low, high);
}

static int any_whole(chance *luck, int low, int high) {
    static const int nonsense[] = {INT_MIN, INT_MAX, -1, 70000};
    return roll(&luck->dice) % 100 < luck->nonsense ? nonsense[roll(&luck->dice) % 4]
                                                    : roll_between(&luck->dice, low, high);
}

static qv_rect any_rect(chance *luck, int most) {
    return (qv_rect){any_whole(luck, -5, most), any_whole(luck, -5, most), any_whole(luck, 1, most),
                     any_whole(luck, 1, most)};
}

static qv_color any_color(chance *luck) {
    return qv_rgba(roll(&luck->dice), (uint8_t)any_whole(luck, 0, 255));
}

static qv_point any_point(chance *luck) {
    return (qv_point){any(luck, -50, 700), any(luck, -50, 400)};
}

static qv_image any_image(chance *luck) {
    int index = any_whole(luck, 0, 7);
    return index >= 0 && index < 8 ? luck->images[index]
                                   : (qv_image){roll(&luck->dice) % 12, roll(&luck->dice) % 3};
}

static chance with_images(const canvas *open, uint64_t seed, unsigned nonsense) {
    chance luck = {seed, nonsense};
    for (int i = 0; i < 8; i++) {
        static qv_color texels[90 * 90];
        int side = (int[]){1, 7, 8, 13, 30, 37, 64, 90}[i];
        for (int at = 0; at < side * side; at++) {
            uint32_t bits = roll(&luck.dice);
            texels[at] = qv_rgba(bits, (uint8_t)(i % 3 == 0   ? 255
                                                 : i % 3 == 1 ? (bits >> 31) * 255
                                                              : bits >> 24));
        }
        luck.images[i] = canvas_image(open, side, side, texels);
    }
    return luck;
}

static void draw_any_sprite(qv_queue *queue, chance *luck) {
    qv_sprite sprite = {any_image(luck),
                        any(luck, -50, 700),
                        any(luck, -50, 400),
                        any(luck, -5, 5),
                        (uint8_t)any_whole(luck, 0, 6),
                        (uint8_t)any_whole(luck, 0, 3),
                        (uint8_t)any_whole(luck, 0, 3),
                        roll(&luck->dice) % 3 == 0};
    sprite.opacity.less_one = perhaps(luck, -1, 0);
    sprite.pivot = (qv_point){any(luck, -9, 30), any(luck, -9, 30)};
    if (roll(&luck->dice) % 2) {
        sprite.tint = roll(&luck->dice) % 4 ? (qv_color){} : any_color(luck);
        sprite.brightness.less_one = perhaps(luck, -1, 3);
        sprite.grey = perhaps(luck, 0, 1);
        sprite.scale_x.less_one = perhaps(luck, -1, 4);
        sprite.scale_y.less_one = perhaps(luck, -1, 4);
        sprite.angle = perhaps(luck, -400, 400);
        sprite.shear = perhaps(luck, -2, 2);
        sprite.rgb_split = perhaps(luck, -9, 9);
        sprite.source = qv_source_rect_of(roll(&luck->dice) % 4 ? (qv_rect){} : any_rect(luck, 40));
    }
    qv_draw_sprite(queue, &sprite);
    if (roll(&luck->dice) % 6 == 0) {
        qv_draw_cast_shadow(queue, &sprite, any(luck, 0, 20));
    }
}

static void draw_any_shape(qv_queue *queue, chance *luck) {
    qv_paint paint = {any_color(luck), any(luck, -5, 5), (qv_blend)any_whole(luck, 0, 6),
                      perhaps(luck, 0, 9)};
    qv_point at = any_point(luck), points[5];
    qv_quad quad = {.image = roll(&luck->dice) % 2 ? any_image(luck) : (qv_image){},
                    .z = paint.z,
                    .blend = paint.blend,
                    .smooth = roll(&luck->dice) % 2};
    for (int i = 0; i < 5; i++) {
        points[i] = (qv_point){at.x + any(luck, -60, 60), at.y + any(luck, -60, 60)};
        quad.corners[i % 4] = (qv_corner){points[i].x, points[i].y, any(luck, -9, 70),
                                          any(luck, -9, 70), any_color(luck)};
    }
    float size = any(luck, 0, 90);
    switch (roll(&luck->dice) % 8) {
    case 0:
        qv_draw_point(queue, at, &paint);
        break;
    case 1:
        qv_draw_line(queue, at, any_point(luck), &paint);
        break;
    case 2:
        qv_draw_rect(queue, (qv_area){at.x, at.y, size, any(luck, 0, 90)}, &paint);
        break;
    case 3:
        qv_draw_circle(queue, at, size, &paint);
        break;
    case 4:
        qv_draw_polygon(queue, points, roll_between(&luck->dice, -1, 5), &paint);
        break;
    case 5:
        qv_draw_quad(queue, &quad);
        break;
    case 6:
        qv_draw_gradient(queue, &(qv_gradient){at.x, at.y, size, size, paint.z, paint.color,
                                               any_color(luck), .blend = paint.blend});
        break;
    default:
        qv_draw_light(queue, &(qv_light){at.x, at.y, size, paint.color, {perhaps(luck, -1, 0)}});
    }
}

static void fill_with_anything(qv_queue *queue, chance *luck) {
    qv_queue_clear(queue, any_color(luck));
    qv_queue_set_ambient(queue, qv_rgb(roll(&luck->dice) | 0x808080));
    for (int i = 0; i < 240; i++) {
        if (i % 20 == 0) {
            qv_rect clip = any_rect(luck, 400);
            qv_queue_set_clip(queue, i % 80 ? nullptr : &clip);
            qv_queue_set_layer(queue, (qv_layer)(i % 60 ? QV_LAYER_WORLD : any_whole(luck, 0, 2)));
            qv_queue_set_camera(
                queue, (qv_camera){any(luck, -30, 30), any(luck, -30, 30), perhaps(luck, 0.5F, 3)});
        }
        (i % 4 ? draw_any_sprite : draw_any_shape)(queue, luck);
    }
}

static qv_frame any_frame(const canvas *open, qv_queue *leaving, chance *luck) {
    fill_with_anything(open->queue, luck);
    fill_with_anything(leaving, luck);
    return (qv_frame){open->queue,
                      {roll(&luck->dice) % 2 ? leaving : nullptr,
                       (qv_transition_kind)any_whole(luck, 0, 3), any(luck, 0, 1), any_color(luck),
                       perhaps(luck, 0, 20)},
                      {{perhaps(luck, -9, 9), perhaps(luck, -9, 9)},
                       perhaps(luck, -9, 9),
                       perhaps(luck, 0, 1),
                       perhaps(luck, 0, 1),
                       .fade = perhaps(luck, 0, 1)}};
}

// The second half of the runs mixes in nonsense, which the sanitizers then watch.
START_TEST(every_tier_and_thread_count_gives_the_same_picture) {
    canvas open = canvas_open(651, 363);
    qv_queue *leaving = qv_queue_create(open.images, open.width, open.height, nullptr);
    chance luck = with_images(&open, (uint64_t)_i, _i < 4 ? 0 : 3 * _i - 9);
    const qv_kernels *tiers[QV_MOST_TIERS];
    int count = qv_tiers(tiers);
    size_t size = (size_t)open.width * open.height * sizeof(uint16_t);
    uint16_t *other = malloc(size);
    for (int round = 0; round < 3; round++) {
        qv_frame frame = any_frame(&open, leaving, &luck);
        canvas_render(&open, &frame);
        for (int i = 0; i < count; i++) {
            qv_software *software = qv_software_create(
                &(qv_software_desc){tiers[i]->name, 1 + (i + round) % 4}, nullptr);
            ck_assert_str_eq(qv_software_simd(software), tiers[i]->name);
            ck_assert(qv_software_render(software, &frame, &(qv_target){other, 0, QV_FORMAT_RGB565},
                                         nullptr));
            ck_assert_msg(memcmp(other, open.pixels, size) == 0, "%s differs", tiers[i]->name);
            qv_software_destroy(software);
        }
    }
    free(other);
    qv_queue_destroy(leaving);
    canvas_close(&open);
}
END_TEST

static void assert_widened(const canvas *open, const uint8_t *bytes, qv_format format) {
    for (int i = 0; i < open->width * open->height; i++, bytes += 4) {
        unsigned pixel = open->pixels[i], r = pixel >> 11, g = pixel >> 5 & 63, b = pixel & 31;
        unsigned first = format == QV_FORMAT_RGBA32 ? r : b, third = r + b - first;
        if (bytes[0] != (first << 3 | first >> 2) || bytes[1] != (g << 2 | g >> 4) ||
            bytes[2] != (third << 3 | third >> 2) || bytes[3] != 255) {
            ck_abort_msg("pixel %d, %d differs", i % open->width, i / open->width);
        }
    }
}

// Lights and glows can go out to the target in the pass that brings them down, but not on the way
// to a transition.
START_TEST(a_scene_is_the_same_in_any_format_and_when_it_fades_into_itself) {
    canvas open = canvas_open(203 + _i, 131);
    chance luck = with_images(&open, (uint64_t)_i + 20, 0);
    uint8_t *bytes = malloc((size_t)open.width * open.height * 4);
    qv_queue_clear(open.queue, any_color(&luck));
    qv_draw_rect(open.queue, (qv_area){0, 0, 300, 300},
                 &(qv_paint){qv_rgb(0x203010), 1e6F, _i % 4 ? QV_BLEND_ADD : QV_BLEND_MAX});
    for (int i = 0; i < 40; i++) {
        qv_queue_set_layer(open.queue, i > 0 ? QV_LAYER_WORLD : (qv_layer)(_i % 3));
        draw_any_sprite(open.queue, &luck);
    }
    if (_i % 2 == 0) {
        qv_queue_set_ambient(open.queue, any_color(&luck));
        qv_draw_light(open.queue, &(qv_light){150, 50, 70, any_color(&luck)});
    }
    canvas_render(&open, &(qv_frame){open.queue, {open.queue, QV_TRANSITION_CROSS_FADE, 0.5F}});
    const qv_kernels *tiers[QV_MOST_TIERS];
    for (int i = qv_tiers(tiers) * 2 - 1; i >= 0; i--) {
        qv_software *software =
            qv_software_create(&(qv_software_desc){tiers[i / 2]->name}, nullptr);
        qv_format format = i % 2 ? QV_FORMAT_RGBA32 : QV_FORMAT_XRGB8888;
        ck_assert(qv_software_render(software, &(qv_frame){open.queue},
                                     &(qv_target){bytes, 0, format}, nullptr));
        assert_widened(&open, bytes, format);
        qv_software_destroy(software);
    }
    free(bytes);
    canvas_close(&open);
}
END_TEST

START_TEST(nonsense_draws_nothing) {
    canvas open = canvas_open(4, 2);
    qv_image image = canvas_plain_image(&open, 2, 2, qv_rgb(0xFF0000));
    qv_paint red = {qv_rgb(0xFF0000)};
    const qv_sprite sprites[] = {
        {image, NAN},
        {image, 0, INFINITY},
        {image, .z = NAN},
        {image, -3e9F},
        {image, 65536},
        {image, 1048576},
        {image, .angle = NAN},
        {image, .scale_x = {-3}},
        {image, .scale_y = {INFINITY}},
        {image, .shear = NAN},
        {image, .opacity = {NAN}},
        {image, .brightness = {NAN}},
        {image, .rgb_split = NAN},
        {image, .source = {0, 0, -2, 2}},
        {image, .source = {INT16_MAX, 0, INT16_MAX, 2}},
        {image, .origin = QV_ORIGIN_PIVOT, .pivot = {NAN}},
        {image, .blend = 99},
        {},
        {{image.slot, image.generation + 2}},
        {{99, 1}},
    };
    for (size_t i = 0; i < sizeof sprites / sizeof *sprites; i++) {
        qv_draw_sprite(open.queue, &sprites[i]);
    }
    qv_draw_rect(open.queue, (qv_area){3, 1, -2, -1}, &red);
    qv_draw_rect(open.queue, (qv_area){0, 0, NAN, 2}, &red);
    qv_draw_circle(open.queue, (qv_point){1, 1}, -5, &red);
    qv_draw_line(open.queue, (qv_point){0, 0}, (qv_point){NAN, 0}, &red);
    qv_draw_polygon(open.queue, (qv_point[]){{0, 0}, {9, 0}, {0, INFINITY}}, 3, &red);
    qv_draw_point(open.queue, (qv_point){0, 0}, &(qv_paint){red.color, .stroke = -1});
    ck_assert_uint_eq(qv_queue_count(open.queue), 0);
    assert_picture(&open, ".... ....");
    canvas_close(&open);
}
END_TEST

START_TEST(a_steady_frame_allocates_nothing) {
    canvas open = canvas_open(651, 363);
    qv_queue *leaving = qv_queue_create(open.images, open.width, open.height, nullptr);
    const chance start = with_images(&open, 1, 0);
    for (int round = 0; round < 4; round++) {
        chance luck = start;
        watch_allocations(-1);
        qv_frame frame = any_frame(&open, leaving, &luck);
        frame.transition =
            (qv_transition){leaving, QV_TRANSITION_RGB_SPLIT, 0.4F + 0.05F * (float)round};
        canvas_render(&open, &frame);
        long made = stop_watching_allocations();
        ck_assert(round == 0 ? made > 0 : round == 1 || made == 0);
    }
    qv_queue_destroy(leaving);
    canvas_close(&open);
}
END_TEST

START_TEST(running_out_of_memory_is_an_error_and_never_a_wrong_picture) {
    uint16_t expected[300 * 200];
    for (long failing = -1, made = 0; failing < made; failing++) {
        canvas open = canvas_open(300, 200);
        chance luck = with_images(&open, 2, 0);
        qv_error error;
        watch_allocations(failing);
        fill_with_anything(open.queue, &luck);
        bool drawn = qv_software_render(
            open.software, &(qv_frame){open.queue, .effects.shake = {1}},
            &(qv_target){failing < 0 ? expected : open.pixels, 0, QV_FORMAT_RGB565}, &error);
        long count = stop_watching_allocations();
        made = failing < 0 ? count : made;
        ck_assert(failing < 0 ? drawn
                  : drawn     ? memcmp(open.pixels, expected, sizeof expected) == 0
                              : strcmp(error.message, "out of memory") == 0);
        canvas_close(&open);
    }
}
END_TEST

START_TEST(a_wrong_setting_names_itself) {
    qv_error error;
    ck_assert_ptr_null(qv_software_create(&(qv_software_desc){"mmx"}, &error));
    ck_assert_ptr_nonnull(strstr(error.message, "\"mmx\", but this processor runs portable"));
    ck_assert_ptr_null(qv_software_create(&(qv_software_desc){.threads = -1}, &error));
    ck_assert_str_eq(error.message, "threads must be a whole number from 1 to 64");
}
END_TEST

void add_tests(TCase *tests) {
    tcase_add_loop_test(tests, the_highest_z_shows_and_the_last_call_breaks_a_tie, 0, 9);
    tcase_add_loop_test(tests, every_tier_and_thread_count_gives_the_same_picture, 0, 8);
    tcase_add_loop_test(tests, a_scene_is_the_same_in_any_format_and_when_it_fades_into_itself, 0,
                        12);
    tcase_add_test(tests, nonsense_draws_nothing);
    tcase_add_test(tests, a_steady_frame_allocates_nothing);
    tcase_add_test(tests, running_out_of_memory_is_an_error_and_never_a_wrong_picture);
    tcase_add_test(tests, a_wrong_setting_names_itself);
}
