#include "base/array.h"
#include "support/scratch.h"
#include "support/suite.h"

#include <quarterview/image/image_file.h>

#include <SDL_stdinc.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <zlib.h>

#include <jpeglib.h>

static qv_images *images;

static void set_up() {
    images = qv_images_create(nullptr);
}

static void tear_down() {
    qv_images_destroy(images);
}

typedef struct file {
    uint8_t data[2048];
    size_t size;
} file;

static void put(file *out, const void *data, size_t size) {
    ck_assert_uint_le(out->size + size, sizeof out->data);
    memcpy(out->data + out->size, data, size);
    out->size += size;
}

static void put_big(file *out, uint32_t value) {
    put(out,
        (uint8_t[]){(uint8_t)(value >> 24), (uint8_t)(value >> 16), (uint8_t)(value >> 8),
                    (uint8_t)value},
        4);
}

static void put_little(file *out, const uint32_t *values, size_t count) {
    for (size_t i = 0; i < 4 * count; i++) {
        put(out, &(uint8_t){(uint8_t)(values[i / 4] >> 8 * (i % 4))}, 1);
    }
}

static void put_chunk(file *out, const char *name, const void *data, size_t size) {
    put_big(out, (uint32_t)size);
    put(out, name, 4);
    put(out, data, size);
    put_big(out, (uint32_t)crc32(0, out->data + out->size - size - 4, (uInt)size + 4));
}

// One row with a colour key, written byte by byte as the standard has it.
static file keyed_png(uint32_t width, uint8_t depth, uint8_t type, const char *key,
                      const char *row) {
    file png = {};
    file header = {};
    put(&png, "\x89PNG\r\n\x1A\n", 8);
    put_big(&header, width);
    put_big(&header, 1);
    put(&header, (uint8_t[]){depth, type, 0, 0, 0}, 5);
    put_chunk(&png, "IHDR", header.data, header.size);
    put_chunk(&png, "tRNS", key, type == 2 ? 6 : 2);
    uint8_t packed[64];
    uLongf size = sizeof packed;
    compress(packed, &size, (const Bytef *)row, 1 + 2 * depth * (type == 2 ? 3 : 1) / 8);
    put_chunk(&png, "IDAT", packed, size);
    put_chunk(&png, "IEND", "", 0);
    return png;
}

// One row of two pixels, with channel masks.
static file masked_bmp(uint32_t bits, const uint32_t masks[4], const uint32_t *pixels) {
    file bmp = {};
    put(&bmp, "BM", 2);
    put_little(&bmp, (uint32_t[]){0, 0, 70, 56, 2, 1, bits << 16 | 1, 3, 0, 0, 0, 0, 0}, 13);
    put_little(&bmp, masks, 4);
    put_little(&bmp, pixels, bits / 16);
    return bmp;
}

// 16 × 8: the left half is `left`, and the right half is the next pixel in that array.
static file jpeg_of(J_COLOR_SPACE space, const uint8_t *left, uint8_t orientation) {
    struct jpeg_compress_struct jpeg;
    struct jpeg_error_mgr errors;
    file out = {};
    unsigned char *data = out.data;
    unsigned long size = sizeof out.data;
    jpeg.err = jpeg_std_error(&errors);
    jpeg_create_compress(&jpeg);
    jpeg_mem_dest(&jpeg, &data, &size);
    jpeg.image_width = 16;
    jpeg.image_height = 8;
    jpeg.input_components = space == JCS_CMYK ? 4 : 1;
    jpeg.in_color_space = space;
    jpeg_set_defaults(&jpeg);
    jpeg_set_quality(&jpeg, 100, TRUE);
    jpeg_start_compress(&jpeg, TRUE);
    uint8_t exif[] = "Exif\0\0MM\0*\0\0\0\x08\0\x01\x01\x12\0\x03\0\0\0\x01\0?\0\0\0\0\0";
    exif[25] = orientation;
    jpeg_write_marker(&jpeg, JPEG_APP0 + 1, exif, sizeof exif);
    uint8_t row[16 * 4];
    for (int i = 0, depth = jpeg.input_components; i < 16 * depth; i++) {
        row[i] = left[i / (8 * depth) * depth + i % depth];
    }
    while (jpeg.next_scanline < 8) {
        jpeg_write_scanlines(&jpeg, &(JSAMPROW){row}, 1);
    }
    jpeg_finish_compress(&jpeg);
    jpeg_destroy_compress(&jpeg);
    out.size = size;
    return out;
}

static qv_image decode(file in) {
    qv_error error;
    qv_image image = qv_image_decode(images, in.data, in.size, nullptr, &error);
    ck_assert_msg(image.generation, "%s", error.message);
    return image;
}

static void assert_pixel(qv_image image, int x, int y, uint32_t rgba) {
    qv_color got = qv_image_pixel(images, image, x, y);
    ck_assert_msg(((uint32_t)got.r << 24 | got.g << 16 | got.b << 8 | got.a) == rgba,
                  "%d, %d is %02x%02x%02x%02x, not %08x", x, y, got.r, got.g, got.b, got.a, rgba);
}

START_TEST(a_grey_png_has_its_key) {
    qv_image image = decode(keyed_png(2, 4, 0, "\0\x0F", "\0\xF8"));
    assert_pixel(image, 0, 0, 0);
    assert_pixel(image, 1, 0, 0x888888FF);
}
END_TEST

START_TEST(a_16_bit_key_is_matched_on_all_its_bits) {
    qv_image grey = decode(keyed_png(2, 16, 0, "\x40\x41", "\0\x40\x41\x40\x40"));
    assert_pixel(grey, 0, 0, 0);
    assert_pixel(grey, 1, 0, 0x404040FF);
    qv_image color =
        decode(keyed_png(2, 16, 2, "\xFF\xFF\0\0\0\1", "\0\xFF\xFF\0\0\0\0\xFF\xFF\0\0\0\1"));
    assert_pixel(color, 0, 0, 0xFF0000FF);
    assert_pixel(color, 1, 0, 0);
}
END_TEST

START_TEST(a_bmp_may_have_any_channel_masks) {
    qv_image wide = decode(masked_bmp(32, (uint32_t[]){0xFF000000, 0xFF0, 0xFF0000, 0},
                                      (uint32_t[]){0x11330220, 0xFFFFFFFF}));
    assert_pixel(wide, 0, 0, 0x112233FF);
    assert_pixel(wide, 1, 0, 0xFFFFFFFF);
    qv_image narrow =
        decode(masked_bmp(16, (uint32_t[]){0xF, 0xF0, 0xF00, 0xF000}, (uint32_t[]){0x0FFFF321}));
    assert_pixel(narrow, 0, 0, 0x112233FF);
    assert_pixel(narrow, 1, 0, 0);
}
END_TEST

START_TEST(a_cmyk_jpeg_shows_its_inks) {
    // Inverted, as Adobe stores them: full cyan, then half black.
    qv_image image =
        decode(jpeg_of(JCS_CMYK, (uint8_t[]){0, 255, 255, 255, 255, 255, 255, 128}, 1));
    assert_pixel(image, 2, 2, 0x00FFFFFF);
    assert_pixel(image, 12, 2, 0x808080FF);
}
END_TEST

START_TEST(a_photograph_is_turned_upright) {
    // 6 asks for a quarter turn clockwise, which brings the left half to the top.
    qv_image image = decode(jpeg_of(JCS_GRAYSCALE, (uint8_t[]){255, 0}, 6));
    ck_assert_int_eq(qv_image_describe(images, image).width, 8);
    assert_pixel(image, 4, 2, 0xFFFFFFFF);
    assert_pixel(image, 4, 13, 0x000000FF);
}
END_TEST

START_TEST(a_file_cut_anywhere_in_its_picture_is_refused) {
    file files[] = {keyed_png(2, 4, 0, "\0\x0F", "\0\xF8"),
                    jpeg_of(JCS_GRAYSCALE, (uint8_t[]){255, 0}, 1),
                    masked_bmp(16, (uint32_t[]){0xF, 0xF0, 0xF00, 0}, (uint32_t[]){1})};
    const size_t endings[] = {12, 2, 0}; // bytes after the picture
    for (size_t size = 0; size < files[_i].size - endings[_i]; size++) {
        ck_assert_msg(!qv_image_decode(images, files[_i].data, size, nullptr, nullptr).generation,
                      "at %zu", size);
    }
}
END_TEST

START_TEST(a_refusal_names_the_file_and_the_cause) {
    enter_scratch("image_refusals");
    file huge = keyed_png(2000000000, 4, 0, "\0\x0F", "\0\xF8");
    put_file("huge.png", huge.data, huge.size);
    put_text("moving.png", "GIF89a");
    qv_error error;
    ck_assert(!qv_image_load(images, nullptr, "huge.png", nullptr, &error).generation);
    assert_says(error, "huge.png: ");
    assert_says(error, "limit");
    ck_assert(!qv_image_load(images, nullptr, "moving.png", nullptr, &error).generation);
    assert_says(error, "moving.png: is a GIF file");
}
END_TEST

START_TEST(a_saved_png_keeps_its_palette_and_indices) {
    enter_scratch("image_palette");
    qv_color palette[] = {qv_rgba(0x102030, 0), qv_rgb(0x405060), qv_rgba(0xFFFFFF, 0x80)};
    qv_pixels pixels = {(uint8_t[]){2, 1, 0}, 3, 1, .format = QV_FORMAT_INDEX8, .palette = palette,
                        .palette_size = 3};
    ck_assert(qv_png_save("a.png", &pixels, nullptr));
    qv_image image = qv_image_load(images, nullptr, "a.png", nullptr, nullptr);
    ck_assert_int_eq(qv_image_describe(images, image).palette_size, 3);
    assert_pixel(image, 0, 0, 0xFFFFFF80);
    ck_assert(qv_image_set_palette(images, image, 1, 1, (qv_color[]){qv_rgb(0xFF0000)}, nullptr));
    assert_pixel(image, 1, 0, 0xFF0000FF);
}
END_TEST

START_TEST(the_same_picture_is_saved_as_the_same_bytes) {
    enter_scratch("image_saving");
    const qv_pixels forms[] = {
        {"\1\2\3\xFF\4\5\6\xFF", 1, 2, .format = QV_FORMAT_RGBA32},
        {"\6\5\4..\3\2\1", 1, 2, 5, QV_FORMAT_BGR24, .bottom_up = true},
        {(uint32_t[]){0x010203, 0x77040506}, 1, 2, .format = QV_FORMAT_XRGB8888},
    };
    qv_bytes saved[QV_COUNT(forms)];
    for (size_t i = 0; i < QV_COUNT(forms); i++) {
        ck_assert(qv_png_save("a.png", &forms[i], nullptr) &&
                  qv_file_read(nullptr, "a.png", 999, &saved[i], nullptr));
        ck_assert_uint_eq(saved[i].size, saved[0].size);
        ck_assert_mem_eq(saved[i].data, saved[0].data, saved[0].size);
    }
    assert_pixel(qv_image_load(images, nullptr, "a.png", nullptr, nullptr), 0, 1, 0x040506FF);
    for (size_t i = 0; i < QV_COUNT(forms); i++) {
        SDL_free(saved[i].data);
    }
}
END_TEST

void add_tests(TCase *tests) {
    tcase_add_checked_fixture(tests, set_up, tear_down);
    tcase_add_test(tests, a_grey_png_has_its_key);
    tcase_add_test(tests, a_16_bit_key_is_matched_on_all_its_bits);
    tcase_add_test(tests, a_bmp_may_have_any_channel_masks);
    tcase_add_test(tests, a_cmyk_jpeg_shows_its_inks);
    tcase_add_test(tests, a_photograph_is_turned_upright);
    tcase_add_loop_test(tests, a_file_cut_anywhere_in_its_picture_is_refused, 0, 3);
    tcase_add_test(tests, a_refusal_names_the_file_and_the_cause);
    tcase_add_test(tests, a_saved_png_keeps_its_palette_and_indices);
    tcase_add_test(tests, the_same_picture_is_saved_as_the_same_bytes);
}
