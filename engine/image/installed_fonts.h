// The machine's fonts, for characters that neither the game nor the engine has.
#pragma once
#include "base/array.h"

#include <SDL_ttf.h>

typedef struct qv_installed_font {
    TTF_Font *face;
    char *path;
} qv_installed_font;

// Set `size` and `hinting`; the rest starts at zero. Files are opened only as they are needed.
typedef struct qv_installed_fonts {
    int size, hinting;
    QV_ARRAY(qv_installed_font) open;
    size_t names_tried;
} qv_installed_fonts;

// nullptr when no installed font has the character. Good until the next call.
const qv_installed_font *qv_installed_font_with(qv_installed_fonts *fonts, uint32_t character);
void qv_installed_fonts_free(qv_installed_fonts *fonts);
