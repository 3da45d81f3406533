#include "pack/fonts.h"

#include "base/utf8.h"

#include <SDL_stdinc.h>
#include <quarterview/image/font.h>
#include <stdlib.h>
#include <string.h>

#if defined(_WIN32) || defined(__APPLE__)
static const bool fonts_are_free = false;
#else
static const bool fonts_are_free = true;
#endif

static bool may_hold_words(const char *name) {
    return qv_path_has_extension(name, ".yaml, .yml, .lua, .tmx, .tmj, .tx, .tj, .json");
}

// Also reads the escapes of YAML and JSON (\uAC00) and of Lua (\u{AC00}).
static uint32_t next_character(const char **at) {
    uint32_t character = qv_utf8_next(at);
    if (character == '\\' && **at == 'u') {
        bool braced = (*at)[1] == '{';
        char digits[7] = {};
        strncpy(digits, *at + 1 + braced, braced ? 6 : 4);
        return (uint32_t)strtoul(digits, nullptr, 16);
    }
    return character;
}

static bool add_once(qv_listing *paths, const char *path) {
    for (size_t i = 0; i < paths->count; i++) {
        if (strcmp(paths->names[i], path) == 0) {
            return true;
        }
    }
    return qv_listing_add(paths, path);
}

static bool add_fonts_of(qv_font *font, const char *file, qv_listing *paths, qv_error *error) {
    qv_bytes text;
    // What is not text is no concern of the fonts.
    bool ok = true, read = qv_file_read_text(nullptr, file, QV_PACK_MAX_FILE, &text, nullptr);
    for (const char *at = text.data; ok && read && *at;) {
        const char *installed = nullptr;
        uint32_t character = next_character(&at);
        if (character >= 0xA0 && qv_font_has(font, character, &installed) && installed) {
            ok = add_once(paths, installed) || qv_fail_memory(error);
        }
    }
    if (read) {
        SDL_free(text.data);
    }
    return ok;
}

bool qv_fonts_to_carry(const qv_contents *contents, qv_listing *paths, qv_error *error) {
    qv_images *images = qv_images_create(error);
    qv_font *font = images ? qv_font_create(images, nullptr, error) : nullptr;
    bool ok = font != nullptr;
    for (size_t i = 0; ok && fonts_are_free && i < contents->names.count; i++) {
        qv_path file;
        ok = !may_hold_words(qv_contents_packed_name(contents, i)) ||
             (qv_path_join(&file, contents->folder.text, contents->names.names[i], error) &&
              add_fonts_of(font, file.text, paths, error));
    }
    qv_font_destroy(font);
    qv_images_destroy(images);
    return ok;
}
