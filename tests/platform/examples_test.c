#include "platform/rig.h"
#include "support/process.h"
#include "support/scratch.h"
#include "support/suite.h"

#include <quarterview/image/image_file.h>

#include <stdlib.h>

static int pixels_unlike_the_corner(const char *path) {
    qv_images *images = qv_images_create(nullptr);
    qv_error error;
    qv_image image = qv_image_load(images, nullptr, path, nullptr, &error);
    ck_assert_msg(image.generation, "%s", error.message);
    qv_image_info info = qv_image_describe(images, image);
    const qv_color *pixels = qv_image_lock(images, image, nullptr);
    int count = 0;
    for (int i = 0; i < info.width * info.height; i++) {
        count += distance(pixels[i], pixels[0]) > 16;
    }
    qv_images_destroy(images);
    return count;
}

static void check_example(const char *name) {
    char text[2048];
    SDL_snprintf(text, sizeof text, "%s.png", name);
    SDL_setenv("QV_SCREENSHOT", text, true);
    SDL_snprintf(text, sizeof text, "%s/examples/%s" EXE, QV_BINARY_DIR, name);
    ck_assert_msg(RUN(text).status == 0, "%s failed", name);
    ck_assert_msg(pixels_unlike_the_corner(SDL_getenv("QV_SCREENSHOT")) > 1000, "%s is blank",
                  name);

    qv_bytes page;
    ck_assert(
        qv_file_read_text(nullptr, QV_SOURCE_DIR "/docs/examples.md", 100000, &page, nullptr));
    SDL_snprintf(text, sizeof text, "(examples/%s.png)", name);
    ck_assert_msg(SDL_strstr(page.data, text), "docs/examples.md lacks %s", text);
    SDL_free(page.data);
    SDL_snprintf(text, sizeof text, "%s/docs/examples/%s.png", QV_SOURCE_DIR, name);
    ck_assert_int_gt(pixels_unlike_the_corner(text), 1000);
}

START_TEST(each_example_runs_draws_and_is_in_the_manual) {
    enter_scratch("examples");
    qv_listing listing = {};
    ck_assert(qv_folder_list(nullptr, QV_SOURCE_DIR "/game/examples", &listing, nullptr));
    int examples = 0;
    for (size_t i = 0; i < listing.count; i++) {
        if (SDL_strcmp(qv_path_extension(listing.names[i]), ".c") == 0) {
            *SDL_strrchr(listing.names[i], '.') = 0;
            check_example(listing.names[i]);
            examples++;
        }
    }
    ck_assert_int_ge(examples, 13);
    qv_listing_free(&listing);
}
END_TEST

void add_tests(TCase *tests) {
    tcase_add_test(tests, each_example_runs_draws_and_is_in_the_manual);
}
