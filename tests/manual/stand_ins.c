#include "manual/stand_ins.h"

#include "base/array.h"
#include "support/scratch.h"

#include <quarterview/image/font.h>

#include <SDL_surface.h>
#include <check.h>
#include <string.h>

#define DEMO QV_SOURCE_DIR "/game/demo/"

static void copy(const char *from, const char *to) {
    qv_bytes bytes;
    qv_error error;
    ck_assert_msg(qv_file_read(nullptr, from, 1 << 27, &bytes, &error), "%s", error.message);
    put_file(to, bytes.data, bytes.size);
    SDL_free(bytes.data);
}

static void put_png(const char *path) {
    copy(DEMO "art/hero_face.png", path);
}

static void put_bmp(const char *path) {
    SDL_Surface *surface = SDL_CreateRGBSurfaceWithFormat(0, 16, 16, 24, SDL_PIXELFORMAT_BGR24);
    put_text(path, "");
    ck_assert_int_eq(SDL_SaveBMP(surface, path), 0);
    SDL_FreeSurface(surface);
}

static void put_sheet(const char *path) {
    qv_path picture;
    ck_assert(qv_path_beside(&picture, path, "hero.png", nullptr));
    copy(DEMO "art/hero.json", path);
    copy(DEMO "art/hero.png", picture.text);
}

static void put_wav(const char *path) {
    copy(DEMO "sound/tick.wav", path);
}

static void put_ogg(const char *path) {
    copy(DEMO "sound/item.ogg", path);
}

// The project has no font file of its own, so this borrows the machine's font for Hangul.
static void put_font(const char *path) {
    qv_images *images = qv_images_create(nullptr);
    qv_font *font = qv_font_create(images, nullptr, nullptr);
    const char *installed = nullptr;
    ck_assert_msg(qv_font_has(font, 0xD55C, &installed), "install a Hangul font: ./dev build");
    copy(installed, path);
    qv_font_destroy(font);
    qv_images_destroy(images);
}

static const struct {
    const char *extension;
    void (*put)(const char *path);
} makers[] = {{".png", put_png}, {".bmp", put_bmp},  {".json", put_sheet}, {".wav", put_wav},
              {".ogg", put_ogg}, {".ttf", put_font}, {".otf", put_font}};

void put_stand_ins(const char *text) {
    static const char separators[] = " \n\"',[]{}()";
    while (*(text += strspn(text, separators))) {
        char word[256];
        size_t length = strcspn(text, separators);
        SDL_snprintf(word, sizeof word, "%.*s", (int)length, text);
        text += length;
        for (size_t i = 0; i < QV_COUNT(makers); i++) {
            if (strcmp(qv_path_extension(word), makers[i].extension) == 0) {
                makers[i].put(word);
            }
        }
    }
}
