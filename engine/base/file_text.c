#include <quarterview/base/file.h>

#include <SDL_stdinc.h>
#include <string.h>

static bool starts_with(const qv_bytes *bytes, const char *mark) {
    return strncmp(bytes->data, mark, strlen(mark)) == 0;
}

static bool fail_not_text(const char *path, qv_error *error) {
    return qv_fail(error, "%s: is not text; save it as UTF-8", path);
}

static bool convert(qv_bytes *text, const char *encoding, const char *path, qv_error *error) {
    size_t room = text->size / 2 * 3;
    char *utf8 = SDL_malloc(room + 1);
    SDL_iconv_t converter = SDL_iconv_open("UTF-8", encoding);
    if ((intptr_t)converter == -1) {
        SDL_free(utf8);
        return qv_fail_memory(error);
    }
    const char *from = text->data;
    char *to = utf8;
    size_t left = text->size;
    if (utf8) {
        SDL_iconv(converter, &from, &left, &to, &room);
        *to = '\0';
    }
    SDL_iconv_close(converter);
    SDL_free(text->data);
    *text = (qv_bytes){utf8, utf8 ? (size_t)(to - utf8) : 0};
    if (!utf8) {
        qv_fail_memory(error);
        return false;
    }
    return left == 0 || fail_not_text(path, error);
}

static bool make_plain(qv_bytes *text, const char *path, qv_error *error) {
    bool little = starts_with(text, "\xFF\xFE");
    if ((little || starts_with(text, "\xFE\xFF")) &&
        !convert(text, little ? "UTF-16LE" : "UTF-16BE", path, error)) {
        return false;
    }
    if (starts_with(text, "\xEF\xBB\xBF")) {
        text->size -= 3;
        memmove(text->data, text->data + 3, text->size + 1);
    }
    return strlen(text->data) == text->size || fail_not_text(path, error);
}

bool qv_file_read_text(qv_files *files, const char *path, size_t limit, qv_bytes *text,
                       qv_error *error) {
    if (qv_file_read(files, path, limit, text, error) && make_plain(text, path, error)) {
        return true;
    }
    SDL_free(text->data);
    *text = (qv_bytes){};
    return false;
}
