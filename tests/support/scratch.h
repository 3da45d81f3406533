// A folder for one test's files, inside the build folder.
#pragma once
#include <quarterview/base/file.h>

// Empties the folder of this name, or makes it, and works in it from then on.
void enter_scratch(const char *name);

// Writes a file, making the folders above it.
void put_file(const char *path, const void *data, size_t size);
void put_text(const char *path, const char *text);

// Writes text with each ' turned into ", which makes JSON and XML readable in a C string.
void put_markup(const char *path, const char *format, ...) QV_PRINTF(2, 3);

// An opaque PNG whose pixel at x, y has a red of 8x and a green of 8y.
void put_ruler(const char *path, int width, int height);

#define assert_says(error, words)                                                                  \
    ck_assert_msg(strstr((error).message, words), "\"%s\" lacks \"%s\"", (error).message, words)
