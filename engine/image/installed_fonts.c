#include "image/installed_fonts.h"

// The first ones are the crispest at small sizes.
static const char *const names[] = {
    "NanumGothic.ttf",      "gulim.ttc",      "malgun.ttf",
    "AppleSDGothicNeo.ttc", "msgothic.ttc",   "NotoSansCJK-Regular.ttc",
    "NotoSansCJK-VF.ttc",   "wqy-zenhei.ttc", "simsun.ttc",
    "DejaVuSans.ttf",       "tahoma.ttf",     "Arial Unicode.ttf",
    "unifont.otf",
};

static const char *const folders[] = {
#if defined(__APPLE__)
    "/System/Library/Fonts",
    "/System/Library/Fonts/Supplemental",
    "/Library/Fonts",
#elif defined(_WIN32)
    "C:/Windows/Fonts",
#else
    "/usr/share/fonts/truetype/nanum",
    "/usr/share/fonts/truetype/dejavu",
    "/usr/share/fonts/truetype/wqy",
    "/usr/share/fonts/opentype/noto",
    "/usr/share/fonts/opentype/unifont",
    "/usr/share/fonts/naver-nanum",
    "/usr/share/fonts/naver-nanum-gothic-fonts",
    "/usr/share/fonts/google-noto-sans-cjk-vf-fonts",
    "/usr/share/fonts/dejavu-sans-fonts",
    "/usr/share/fonts/noto-cjk",
    "/usr/share/fonts/TTF",
#endif
};

static bool open_in(qv_installed_fonts *fonts, const char *folder, const char *name) {
    qv_installed_font font = {};
    if (SDL_asprintf(&font.path, "%s/%s", folder, name) < 0) {
        return false;
    }
    font.face = TTF_OpenFont(font.path, fonts->size);
    if (font.face && QV_PUSH(fonts->open, font)) {
        TTF_SetFontHinting(font.face, fonts->hinting);
        return true;
    }
    TTF_CloseFont(font.face);
    SDL_free(font.path);
    return false;
}

static bool open_under(qv_installed_fonts *fonts, const char *base, const char *name) {
    char *folder = nullptr;
    bool found =
        base && SDL_asprintf(&folder, "%s/fonts", base) > 0 && open_in(fonts, folder, name);
    SDL_free(folder);
    return found;
}

static bool open_named(qv_installed_fonts *fonts, const char *name) {
    const char *only_folder = SDL_getenv("QV_FONTS");
    if (only_folder && *only_folder) {
        return open_in(fonts, only_folder, name);
    }
    // A packed game carries the fonts that it needs in a folder beside its executable.
    char *base = SDL_GetBasePath();
    bool found = open_under(fonts, base, name) || open_under(fonts, SDL_getenv("WINDIR"), name);
    SDL_free(base);
    for (size_t i = 0; i < QV_COUNT(folders) && !found; i++) {
        found = open_in(fonts, folders[i], name);
    }
    return found;
}

static bool open_next(qv_installed_fonts *fonts) {
    while (fonts->names_tried < QV_COUNT(names)) {
        if (open_named(fonts, names[fonts->names_tried++])) {
            return true;
        }
    }
    return false;
}

const qv_installed_font *qv_installed_font_with(qv_installed_fonts *fonts, uint32_t character) {
    for (size_t i = 0; i < fonts->open.count || open_next(fonts); i++) {
        if (TTF_GlyphIsProvided32(fonts->open.items[i].face, character)) {
            return &fonts->open.items[i];
        }
    }
    return nullptr;
}

void qv_installed_fonts_free(qv_installed_fonts *fonts) {
    for (size_t i = 0; i < fonts->open.count; i++) {
        TTF_CloseFont(fonts->open.items[i].face);
        SDL_free(fonts->open.items[i].path);
    }
    SDL_free(fonts->open.items);
}
