#include "support/suite.h"

#include <quarterview/image/image.h>

#include <string.h>

static qv_images *images;

static void open_store() {
    images = qv_images_create(nullptr);
}

static void close_store() {
    qv_images_destroy(images);
}

// As 0xRRGGBBAA.
static uint32_t pixel(qv_image image, int x, int y) {
    qv_color color = qv_image_pixel(images, image, x, y);
    return (uint32_t)color.r << 24 | color.g << 16 | color.b << 8 | color.a;
}

START_TEST(every_format_reads_with_any_pitch_and_bottom_up) {
    // One pixel a row, and eight bytes from row to row: orange, then white.
    static const struct {
        qv_format format;
        union {
            uint8_t bytes[16];
            uint16_t halves[8];
            uint32_t words[4];
        } data;
    } cases[] = {
        {QV_FORMAT_RGBA32, {{255, 132, 0, 255, [8] = 255, 255, 255, 255}}},
        {QV_FORMAT_BGRA32, {{0, 132, 255, 255, [8] = 255, 255, 255, 255}}},
        {QV_FORMAT_RGB24, {{255, 132, 0, [8] = 255, 255, 255}}},
        {QV_FORMAT_BGR24, {{0, 132, 255, [8] = 255, 255, 255}}},
        {QV_FORMAT_XRGB8888, {.words = {0xFF8400, 0, 0xFFFFFF}}},
        {QV_FORMAT_RGB555, {.halves = {0x7E00, [4] = 0x7FFF}}},
        {QV_FORMAT_INDEX8, {{1, [8] = 0}}},
        {QV_FORMAT_RGB565, {.halves = {0xFC00, [4] = 0xFFFF}}},
        {QV_FORMAT_BGR565, {.halves = {0x041F, [4] = 0xFFFF}}},
    };
    const qv_color palette[] = {qv_rgb(0xFFFFFF), qv_rgb(0xFF8400)};
    for (int i = 0; i < 18; i++) {
        qv_image image = qv_image_create(
            images,
            &(qv_pixels){&cases[i / 2].data, 1, 2, 8, cases[i / 2].format, i % 2, palette, 2},
            nullptr, nullptr);
        ck_assert_uint_eq(pixel(image, 0, i % 2), i < 14 ? 0xFF8400FF : 0xFF8200FF);
        ck_assert_uint_eq(pixel(image, 0, 1 - i % 2), 0xFFFFFFFF);
    }
}
END_TEST

START_TEST(keys_and_alpha_options_decide_the_coverage) {
    // The first two are the same in RGB565.
    const qv_color colors[] = {qv_rgb(0xFF00FF), qv_rgb(0xFE00FF), qv_rgba(0xFFFFFF, 9),
                               qv_rgba(0x112233, 0)};
    static const struct {
        qv_image_options options;
        uint8_t alphas[4];
        qv_coverage coverage;
        int ink_x, ink_width;
    } cases[] = {
        {{.alpha = QV_ALPHA_KEEP}, {255, 255, 9, 0}, QV_COVERAGE_SOFT, 0, 3},
        {{.key = {255, 0, 255, 255}}, {0, 255, 9, 0}, QV_COVERAGE_SOFT, 1, 2},
        {{.key_corner = true, .alpha = QV_ALPHA_CUTOUT},
         {0, 255, 255, 0},
         QV_COVERAGE_CUTOUT,
         1,
         2},
        {{.alpha = QV_ALPHA_IGNORE}, {255, 255, 255, 255}, QV_COVERAGE_OPAQUE, 0, 4},
    };
    const qv_pixels ways[] = {
        {colors, 4, 1},
        {"\0\1\2\3", 4, 1, .format = QV_FORMAT_INDEX8, .palette = colors, .palette_size = 4}};
    for (int i = 0; i < 8; i++) {
        qv_image image = qv_image_create(images, &ways[i % 2], &cases[i / 2].options, nullptr);
        for (int x = 0; x < 4; x++) {
            ck_assert_uint_eq(pixel(image, x, 0) & 255, cases[i / 2].alphas[x]);
        }
        qv_image_info info = qv_image_describe(images, image);
        ck_assert_int_eq(info.coverage, cases[i / 2].coverage);
        ck_assert_mem_eq(&info.ink, (&(qv_rect){cases[i / 2].ink_x, 0, cases[i / 2].ink_width, 1}),
                         sizeof info.ink);
    }
}
END_TEST

START_TEST(a_key_matches_its_nearest_colour_in_a_16_bit_image) {
    qv_image image = qv_image_create(
        images, &(qv_pixels){(uint16_t[]){0x8410, 0x8411}, 2, 1, .format = QV_FORMAT_RGB565},
        &(qv_image_options){qv_rgb(0x808080)}, nullptr);
    ck_assert_uint_eq(pixel(image, 0, 0), 0);
    ck_assert_uint_eq(pixel(image, 1, 0), 0x84828CFF);
}
END_TEST

START_TEST(a_copy_swaps_and_cycles_its_own_palette) {
    const qv_color palette[] = {qv_rgb(1), qv_rgb(2), qv_rgb(3), qv_rgb(4)};
    qv_image whole = qv_image_create(images,
                                     &(qv_pixels){"\0\1\2\3\x09", 5, 1, .format = QV_FORMAT_INDEX8,
                                                  .palette = palette, .palette_size = 4},
                                     nullptr, nullptr);
    qv_image part = qv_image_copy(images, whole, (qv_rect){1, 0, 4, 1}, nullptr);
    ck_assert(qv_image_cycle_palette(images, part, 1, 3, -5, nullptr));
    ck_assert(qv_image_set_palette(images, part, 3, 1, &(qv_color){}, nullptr));
    const uint32_t expected[] = {0x4FF, 0x2FF, 0, 0xFF};
    for (int x = 0; x < 4; x++) {
        ck_assert_uint_eq(pixel(part, x, 0), expected[x]);
    }
    ck_assert_int_eq(qv_image_describe(images, part).coverage, QV_COVERAGE_CUTOUT);
    ck_assert_uint_eq(pixel(whole, 1, 0), 0x2FF);
    ck_assert(!qv_image_cycle_palette(images, part, 2, 3, 1, nullptr));
}
END_TEST

START_TEST(locking_without_writing_changes_nothing) {
    static qv_color colors[256 * 256];
    static uint32_t before[256 * 256];
    for (int i = 0; i < 256 * 256; i++) {
        colors[i] = qv_rgba(i % 256 * 0x010101U, (uint8_t)(i / 256));
    }
    qv_image image = qv_image_create(images, &(qv_pixels){colors, 256, 256}, nullptr, nullptr);
    int changed = 0;
    for (int round = 0; round < 3; round++) {
        for (int i = 0; i < 256 * 256; i++) {
            changed += round && pixel(image, i % 256, i / 256) != before[i];
            before[i] = pixel(image, i % 256, i / 256);
        }
        ck_assert_uint_eq(qv_image_lock(images, image, nullptr)[255 * 256 + 77].g, 77);
        qv_image_unlock(images, image);
    }
    ck_assert_int_eq(changed, 0);
}
END_TEST

START_TEST(what_cannot_be_an_image_is_refused_with_the_reason) {
    static const struct {
        qv_pixels pixels;
        const char *reason;
    } cases[] = {
        {{nullptr, 0, 5}, "has no pixels"},
        {{nullptr, 16385, 1}, "16,384 pixels a side"},
        {{nullptr, 8001, 8000}, "64 million"},
        {{"", 4, 4, 15}, "less than a row's 16 bytes"},
        {{"", 4, 4, -16}, "set bottom_up"},
        {{"", 1, 1, .format = QV_FORMAT_INDEX8}, "need a palette"},
        {{"", 1, 1, .format = 99}, "not a qv_format"},
    };
    qv_error error;
    for (size_t i = 0; i < sizeof cases / sizeof *cases; i++) {
        ck_assert_uint_eq(qv_image_create(images, &cases[i].pixels, nullptr, &error).generation, 0);
        ck_assert_ptr_nonnull(strstr(error.message, cases[i].reason));
    }
    qv_image image = qv_image_create(images, &(qv_pixels){nullptr, 2, 2}, nullptr, nullptr);
    ck_assert_uint_eq(qv_image_copy(images, image, (qv_rect){1, 0, 2, 2}, nullptr).generation, 0);
    qv_image_destroy(images, image);
    ck_assert_ptr_null(qv_image_lock(images, image, &error));
    ck_assert_ptr_nonnull(strstr(error.message, "destroyed"));
}
END_TEST

void add_tests(TCase *tests) {
    tcase_add_checked_fixture(tests, open_store, close_store);
    tcase_add_test(tests, every_format_reads_with_any_pitch_and_bottom_up);
    tcase_add_test(tests, keys_and_alpha_options_decide_the_coverage);
    tcase_add_test(tests, a_key_matches_its_nearest_colour_in_a_16_bit_image);
    tcase_add_test(tests, a_copy_swaps_and_cycles_its_own_palette);
    tcase_add_test(tests, locking_without_writing_changes_nothing);
    tcase_add_test(tests, what_cannot_be_an_image_is_refused_with_the_reason);
}
