#include "support/scratch.h"

#include <quarterview/image/image_file.h>

#include <SDL_stdinc.h>
#include <check.h>
#include <stdarg.h>
#include <stdio.h>
#include <string.h>
#ifdef _WIN32
#include <direct.h>
#else
#include <unistd.h>
#endif

static void remove_all(const char *path) {
    qv_listing listing = {};
    // Trying the removal first means that a link is removed and never followed.
    if (!qv_file_remove(path, nullptr) && qv_folder_list(nullptr, path, &listing, nullptr)) {
        for (size_t i = 0; i < listing.count; i++) {
            qv_path inner;
            ck_assert(qv_path_join(&inner, path, listing.names[i], nullptr));
            remove_all(inner.text);
        }
        qv_listing_free(&listing);
        ck_assert(qv_file_remove(path, nullptr));
    }
}

void enter_scratch(const char *name) {
    qv_path folder;
    ck_assert(qv_path_join(&folder, QV_BINARY_DIR "/scratch", name, nullptr));
    ck_assert_int_eq(chdir(QV_BINARY_DIR), 0);
    remove_all(folder.text);
    ck_assert(qv_folder_create(folder.text, nullptr));
    ck_assert_int_eq(chdir(folder.text), 0);
}

void put_file(const char *path, const void *data, size_t size) {
    qv_path folder;
    qv_error error;
    ck_assert_msg(qv_path_beside(&folder, path, ".", &error) &&
                      qv_folder_create(folder.text, &error) &&
                      qv_file_write(path, data, size, &error),
                  "%s", error.message);
}

void put_text(const char *path, const char *text) {
    put_file(path, text, strlen(text));
}

void put_markup(const char *path, const char *format, ...) {
    char text[8192];
    va_list arguments;
    va_start(arguments, format);
    int length = vsnprintf(text, sizeof text, format, arguments);
    va_end(arguments);
    ck_assert_int_lt(length, sizeof text);
    for (char *quote = strchr(text, '\''); quote; quote = strchr(quote, '\'')) {
        *quote = '"';
    }
    put_text(path, text);
}

void put_ruler(const char *path, int width, int height) {
    qv_color pixels[32 * 32];
    ck_assert(width <= 32 && height <= 32);
    for (int i = 0; i < width * height; i++) {
        pixels[i] = qv_rgb((uint32_t)(i % width) << 19 | (uint32_t)(i / width) << 11);
    }
    put_text(path, "");
    ck_assert(qv_png_save(path, &(qv_pixels){pixels, width, height}, nullptr));
}
