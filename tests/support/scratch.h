// A folder for one test's files, inside the build folder.
#pragma once
#include <quarterview/base/file.h>

// Empties the folder of this name, or makes it, and works in it from then on.
void enter_scratch(const char *name);

// Writes a file, making the folders above it.
void put_file(const char *path, const void *data, size_t size);
void put_text(const char *path, const char *text);

#define assert_says(error, words)                                                                  \
    ck_assert_msg(strstr((error).message, words), "\"%s\" lacks \"%s\"", (error).message, words)
