// The renderer's short cuts give the picture that the long way does.
#include "canvas.h"
#include "render/software/renderer.h"
#include "support/allocations.h"
#include "support/dice.h"
#include "support/suite.h"

#include <stdlib.h>
#include <string.h>

constexpr int IMAGES = 12;
constexpr int FRAMES = 12;

// An ellipse with a hole, a block with a ragged top, or a plain block.
static qv_image any_image(const canvas *open, uint64_t *dice) {
    int most = 4 << roll(dice) % 7, width = roll_between(dice, 1, most),
        height = roll_between(dice, 1, most);
    unsigned shape = roll(dice) % 3, is_soft = roll(dice) % 2;
    qv_image image = canvas_image(open, width, height, nullptr);
    qv_color *pixel = qv_image_lock(open->images, image, nullptr);
    for (int y = 0; y < height; y++) {
        for (int x = 0; x < width; x++) {
            double across = (x + 0.5) * 2 / width - 1, down = (y + 0.5) * 2 / height - 1;
            double distance = across * across + down * down;
            bool is_rim = shape == 0 ? distance > 0.7 : shape == 1 && y < height / 4;
            bool is_clear =
                (shape == 0 && (distance > 0.9 || distance < 0.02)) || (is_rim && roll(dice) % 2);
            uint8_t alpha = is_clear            ? 0
                            : is_rim && is_soft ? (uint8_t)roll_between(dice, 200, 255)
                                                : 255;
            // 0x08F810 becomes the colour that stands for clear.
            *pixel++ = qv_rgba(roll(dice) % 9000 ? roll(dice) : 0x08F810, alpha);
        }
    }
    qv_image_unlock(open->images, image);
    return image;
}

static qv_sprite any_sprite(const canvas *open, const qv_image *images, uint64_t *dice) {
    static const qv_blend blends[] = {QV_BLEND_NORMAL, QV_BLEND_NORMAL, QV_BLEND_MAX,
                                      QV_BLEND_SHADOW};
    static const float opacities[] = {1, 1, 0.5F, 0.8F};
    qv_sprite sprite = {images[roll(dice) % IMAGES]};
    qv_image_info info = qv_image_describe(open->images, sprite.image);
    sprite.x = (float)roll_between(dice, -info.width, open->width);
    sprite.y = (float)roll_between(dice, -info.height, open->height);
    sprite.flip = roll(dice) % 2 ? QV_FLIP_X : 0;
    sprite.blend = (uint8_t)blends[roll(dice) % (info.coverage == QV_COVERAGE_OPAQUE ? 3 : 4)];
    sprite.opacity = qv_times(opacities[roll(dice) % 4]);
    return sprite;
}

// A row at a time, which can neither be a stamp nor hide a band.
static void draw_by_rows(const canvas *open, const qv_sprite *sprite) {
    for (int y = 0; y < open->height; y++) {
        qv_queue_set_clip(open->queue, &(qv_rect){0, y, open->width, 1});
        qv_draw_sprite(open->queue, sprite);
    }
}

static void draw_frame(canvas *open, const qv_image *images, uint64_t dice, bool by_rows) {
    qv_queue_clear(open->queue, qv_rgb(0x405060));
    // Glows come last, as when they are brought down decides their dither.
    for (int i = 0, count = roll_between(&dice, 1, 60); i < count; i++) {
        qv_sprite sprite = any_sprite(open, images, &dice);
        sprite.blend = i < count * 3 / 4 ? sprite.blend : QV_BLEND_ADD;
        if (by_rows) {
            draw_by_rows(open, &sprite);
        } else {
            qv_draw_sprite(open->queue, &sprite);
        }
    }
    canvas_render(open, nullptr);
}

START_TEST(a_whole_sprite_is_the_same_as_its_rows) {
    uint64_t dice = (uint64_t)_i + 1;
    canvas open = canvas_open(300, 200);
    uint16_t *expected = malloc(sizeof *expected * 300 * 200);
    qv_image images[IMAGES];
    for (int i = 0; i < IMAGES; i++) {
        images[i] = any_image(&open, &dice);
    }
    // One renderer takes every size, so that what a frame leaves behind would show in the next.
    for (int frame = 0; frame < FRAMES; frame++) {
        open.width = frame % 3 ? open.width : roll_between(&dice, 1, 300);
        open.height = roll_between(&dice, 2, 200);
        qv_queue_destroy(open.queue);
        open.queue = qv_queue_create(open.images, open.width, open.height, nullptr);
        size_t size = sizeof *expected * open.width * open.height;
        uint64_t seed = roll(&dice);
        draw_frame(&open, images, seed, true);
        memcpy(expected, open.pixels, size);
        // The first time makes the stamps, and the second finds them ready.
        for (int again = 0; again < 2; again++) {
            draw_frame(&open, images, seed, false);
            ck_assert_msg(memcmp(expected, open.pixels, size) == 0, "frame %d differs", frame);
        }
    }
    free(expected);
    canvas_close(&open);
}
END_TEST

static const struct {
    int lefts[2];
    const char *row;
} covers[] = {
    {{0, 3}, "rrrbbb"},  {{3, 0}, "bbbrrr"}, {{0, 4}, "rrrgbb"},
    {{-1, 3}, "rrgbbb"}, {{0, 2}, "rrbbbg"}, {{1, 4}, "grrrbb"},
};

START_TEST(only_what_solid_draws_cover_is_left_out) {
    canvas open = canvas_open(6, 1);
    qv_draw_sprite(open.queue, &(qv_sprite){canvas_lettered_image(&open, "gggggg")});
    for (int i = 0; i < 2; i++) {
        qv_draw_sprite(open.queue, &(qv_sprite){canvas_lettered_image(&open, i ? "bbb" : "rrr"),
                                                (float)covers[_i].lefts[i]});
    }
    assert_picture(&open, covers[_i].row);
    canvas_close(&open);
}
END_TEST

START_TEST(an_image_that_changes_after_it_is_queued_stays_inside_its_box) {
    canvas open = canvas_open(5, 2);
    qv_image image = canvas_lettered_image(&open, "rr"),
             larger = canvas_lettered_image(&open, "bbb bbb");
    qv_draw_sprite(open.queue, &(qv_sprite){larger, 1});
    assert_picture(&open, ".bbb. .bbb.");
    qv_queue_clear(open.queue, qv_rgb(0));
    qv_draw_sprite(open.queue, &(qv_sprite){image, 1});
    assert_picture(&open, ".rr.. .....");
    ck_assert(qv_image_replace(open.images, image, larger, nullptr));
    assert_picture(&open, ".bb.. .....");
    qv_image_destroy(open.images, image);
    assert_picture(&open, "..... .....");
    canvas_close(&open);
}
END_TEST

// Which thread takes a band is chance, so this looks at their strips and not at a picture.
START_TEST(a_stamp_fits_every_thread_after_memory_ran_out_for_a_wider_screen) {
    qv_software *software = qv_software_create(&(qv_software_desc){.threads = 3}, nullptr);
    ck_assert(qv_software_prepare(software, 100, 8));
    watch_allocations(_i);
    bool widened = qv_software_prepare(software, 900, 8);
    stop_watching_allocations();
    ck_assert(!widened && qv_software_prepare(software, 100, 8));
    for (int i = 1; i < 3; i++) {
        ck_assert_int_eq(software->workspaces[i].band.strip.pitch,
                         software->workspaces[0].band.strip.pitch);
    }
    qv_software_destroy(software);
}
END_TEST

void add_tests(TCase *tests) {
    tcase_add_loop_test(tests, a_whole_sprite_is_the_same_as_its_rows, 0, 25);
    tcase_add_loop_test(tests, only_what_solid_draws_cover_is_left_out, 0,
                        sizeof covers / sizeof *covers);
    tcase_add_test(tests, an_image_that_changes_after_it_is_queued_stays_inside_its_box);
    tcase_add_loop_test(tests, a_stamp_fits_every_thread_after_memory_ran_out_for_a_wider_screen, 0,
                        3);
}
