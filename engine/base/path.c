#include <quarterview/base/path.h>

#include "base/words.h"

#include <SDL_stdinc.h>
#include <string.h>

static bool is_separator(char letter) {
    return letter == '/' || letter == '\\';
}

// The length of "/", "C:/" or the "//" of a network share; 0 for a relative path.
static size_t root_length(const char *path) {
    if (is_separator(path[0])) {
        return is_separator(path[1]) && !is_separator(path[2]) ? 2 : 1;
    }
    bool drive = (path[0] | 0x20) >= 'a' && (path[0] | 0x20) <= 'z' && path[1] == ':';
    return drive && is_separator(path[2]) ? 3 : 0;
}

bool qv_path_is_absolute(const char *path) {
    return root_length(path) > 0;
}

const char *qv_path_name(const char *path) {
    const char *name = path + strlen(path);
    while (name > path && !is_separator(name[-1])) {
        name--;
    }
    return name;
}

const char *qv_path_extension(const char *path) {
    const char *name = qv_path_name(path);
    const char *dot = strrchr(name, '.');
    return dot ? dot : name + strlen(name);
}

bool qv_path_has_extension(const char *path, const char *extensions) {
    char own[16];
    return SDL_strlcpy(own, qv_path_extension(path), sizeof own) < sizeof own &&
           qv_word_index(extensions, SDL_strlwr(own)) >= 0;
}

typedef struct builder {
    qv_path path;
    size_t root, length;
} builder;

// False if there is no part to go back over.
static bool drop_part(builder *built) {
    const char *last = qv_path_name(built->path.text);
    if (built->length == built->root || strcmp(last, "..") == 0) {
        return false;
    }
    size_t start = (size_t)(last - built->path.text);
    built->length = start > built->root ? start - 1 : start;
    built->path.text[built->length] = '\0';
    return true;
}

static bool add_part(builder *built, const char *part, size_t size) {
    if (size == 0 || (size == 1 && part[0] == '.')) {
        return true;
    }
    if (size == 2 && memcmp(part, "..", 2) == 0 && (drop_part(built) || built->root > 0)) {
        return true;
    }
    if (built->length + size + 2 > sizeof built->path.text) {
        return false;
    }
    if (built->length > built->root) {
        built->path.text[built->length++] = '/';
    }
    memcpy(built->path.text + built->length, part, size);
    built->length += size;
    built->path.text[built->length] = '\0';
    return true;
}

static bool add_parts(builder *built, const char *text, size_t length) {
    size_t at = length > 0 ? root_length(text) : 0;
    if (at > 0) {
        built->root = built->length = at;
        for (size_t i = 0; i < at; i++) {
            built->path.text[i] = is_separator(text[i]) ? '/' : text[i];
        }
        built->path.text[at] = '\0';
    }
    while (at < length) {
        size_t size = strcspn(text + at, "/\\");
        if (!add_part(built, text + at, size)) {
            return false;
        }
        at += size + 1;
    }
    return true;
}

static bool combine(qv_path *path, const char *folder, size_t folder_length, const char *name,
                    qv_error *error) {
    builder built = {};
    if (!add_parts(&built, folder, folder_length) || !add_parts(&built, name, strlen(name))) {
        return qv_fail(error, "%.80s...: the path is longer than %d bytes", name,
                       (int)sizeof path->text - 1);
    }
    SDL_strlcpy(path->text, built.length > 0 ? built.path.text : ".", sizeof path->text);
    return true;
}

bool qv_path_join(qv_path *path, const char *folder, const char *name, qv_error *error) {
    return combine(path, folder, folder ? strlen(folder) : 0, name, error);
}

bool qv_path_beside(qv_path *path, const char *file, const char *name, qv_error *error) {
    return combine(path, file, (size_t)(qv_path_name(file) - file), name, error);
}
