// Memory and files for a program that has nothing to do after a failure but say so and stop.
#pragma once
#include <stddef.h>
#include <stdio.h>

#define COUNT(array) ((int)(sizeof(array) / sizeof((array)[0])))

typedef struct path {
    char text[256];
} path;

[[noreturn]] void fail(const char *what, const char *subject);
void *allocate(size_t count, size_t size); // zeroed
path join(const char *first, const char *second);
FILE *create_file(const char *name);
void close_file(FILE *file, const char *name);
