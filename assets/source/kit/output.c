#include "kit/output.h"
#include <stdlib.h>

void fail(const char *what, const char *subject) {
    fprintf(stderr, "make_assets: %s: %s\n", what, subject);
    exit(1);
}

void *allocate(size_t count, size_t size) {
    void *memory = calloc(count ? count : 1, size);
    if (!memory) {
        fail("out of memory", "calloc");
    }
    return memory;
}

path join(const char *first, const char *second) {
    path joined;
    snprintf(joined.text, sizeof joined.text, "%s%s", first, second);
    return joined;
}

FILE *create_file(const char *name) {
    FILE *file = fopen(name, "wb");
    if (!file) {
        fail("cannot create", name);
    }
    return file;
}

void close_file(FILE *file, const char *name) {
    int failed = ferror(file);
    if (fclose(file) != 0 || failed) {
        fail("cannot write", name);
    }
}
