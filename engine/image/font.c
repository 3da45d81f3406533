#include <quarterview/image/font.h>

#include "base/utf8.h"
#include "image/glyph_image.h"
#include "image/installed_fonts.h"
#include "image/room.h"

constexpr int PAGE_LENGTH = 256;
constexpr int PAGE_COUNT = 0x110000 / PAGE_LENGTH;
constexpr int MAX_FILE_BYTES = 128 << 20;
constexpr int RULER_SCALE = 16;
constexpr int FACE_BYTES = 256 << 10; // for what FreeType and SDL_ttf keep

// Hinted widths differ between versions of FreeType, so a large unhinted copy does the measuring.
typedef struct own_face {
    qv_bytes file;
    TTF_Font *shapes, *ruler;
} own_face;

typedef enum glyph_source { UNSEEN, BLANK, OWN, BUILT_IN, INSTALLED } glyph_source;

typedef struct cached_glyph {
    glyph_source source;
    int face; // for OWN
    int advance;
    bool made[2];
    qv_glyph forms[2]; // plain and outline
} cached_glyph;

struct qv_font {
    qv_images *images;
    int size, height, baseline;
    bool smooth;
    int pixel_scale; // of the built-in font
    QV_ARRAY(own_face) faces;
    qv_installed_fonts installed;
    cached_glyph *pages[PAGE_COUNT];
    size_t held; // of the store's room
};

static bool take_room(qv_font *font, size_t bytes, qv_error *error) {
    return qv_room_hold(font->images, &font->held, font->held + bytes, error);
}

static TTF_Font *open_face(const qv_bytes *file, int size, int hinting) {
    SDL_RWops *stream = SDL_RWFromConstMem(file->data, (int)file->size);
    TTF_Font *face = stream ? TTF_OpenFontRW(stream, true, size) : nullptr;
    if (face) {
        TTF_SetFontHinting(face, hinting);
    }
    return face;
}

static bool add_face(qv_font *font, qv_files *files, const char *path, qv_error *error) {
    if (!QV_PUSH(font->faces, (own_face){})) {
        return qv_fail_memory(error);
    }
    own_face *face = &font->faces.items[font->faces.count - 1];
    uint64_t size = qv_file_describe(files, path).size;
    qv_error cause;
    if (size <= MAX_FILE_BYTES && !take_room(font, (size_t)size + FACE_BYTES, &cause)) {
        return qv_fail(error, "%s: %s", path, cause.message);
    }
    if (!qv_file_read(files, path, MAX_FILE_BYTES, &face->file, error)) {
        return false;
    }
    face->shapes =
        open_face(&face->file, font->size, font->smooth ? TTF_HINTING_LIGHT : TTF_HINTING_MONO);
    face->ruler = open_face(&face->file, font->size * RULER_SCALE, TTF_HINTING_NONE);
    return (face->shapes && face->ruler) ||
           qv_fail(error, "%s: this is not a TTF or OTF font that can be read", path);
}

static int from_ruler(int length) {
    return (length + RULER_SCALE / 2) / RULER_SCALE;
}

static void measure_lines(qv_font *font) {
    font->pixel_scale = SDL_max(1, font->size / QV_PIXEL_FONT_SIZE);
    font->height = QV_PIXEL_FONT_HEIGHT * font->pixel_scale;
    font->baseline = QV_PIXEL_FONT_ASCENT * font->pixel_scale;
    if (font->faces.count) {
        font->height = SDL_max(1, from_ruler(TTF_FontHeight(font->faces.items[0].ruler)));
        font->baseline = from_ruler(TTF_FontAscent(font->faces.items[0].ruler));
    } else {
        font->size = QV_PIXEL_FONT_SIZE * font->pixel_scale;
    }
    font->installed.size = font->size;
}

qv_font *qv_font_create(qv_images *images, const qv_font_desc *desc, qv_error *error) {
    qv_font_desc wanted = desc ? *desc : (qv_font_desc){};
    if (wanted.size < 0 || wanted.size > QV_FONT_MAX_SIZE) {
        qv_fail(error, "a font's size must be 1 to %d pixels, not %d", QV_FONT_MAX_SIZE,
                wanted.size);
        return nullptr;
    }
    qv_font *font = SDL_calloc(1, sizeof *font);
    if (!font || TTF_Init() != 0) {
        SDL_free(font);
        qv_fail_memory(error);
        return nullptr;
    }
    font->images = images;
    font->size = wanted.size ? wanted.size : QV_PIXEL_FONT_SIZE;
    font->smooth = wanted.smooth;
    // With no grey at all, small Hangul loses the difference between its circles and its squares.
    font->installed.hinting = wanted.smooth ? TTF_HINTING_LIGHT : TTF_HINTING_NORMAL;
    bool ok = take_room(font, sizeof *font, error);
    for (int i = 0; ok && i < wanted.path_count; i++) {
        ok = add_face(font, wanted.files, wanted.paths[i], error);
    }
    if (!ok) {
        qv_font_destroy(font);
        return nullptr;
    }
    measure_lines(font);
    return font;
}

void qv_font_destroy(qv_font *font) {
    if (!font) {
        return;
    }
    for (size_t page = 0; page < PAGE_COUNT; page++) {
        for (size_t i = 0; font->pages[page] && i < PAGE_LENGTH; i++) {
            qv_image_destroy(font->images, font->pages[page][i].forms[0].image);
            qv_image_destroy(font->images, font->pages[page][i].forms[1].image);
        }
        SDL_free(font->pages[page]);
    }
    for (size_t i = 0; i < font->faces.count; i++) {
        TTF_CloseFont(font->faces.items[i].shapes);
        TTF_CloseFont(font->faces.items[i].ruler);
        SDL_free(font->faces.items[i].file.data);
    }
    qv_room_hold(font->images, &font->held, 0, nullptr);
    SDL_free(font->faces.items);
    qv_installed_fonts_free(&font->installed);
    TTF_Quit();
    SDL_free(font);
}

// Controls, joiners, variation selectors and the byte-order mark.
static bool is_invisible(uint32_t character) {
    return character < ' ' || (character >= 0x7F && character < 0xA0) || character == 0xAD ||
           (character >= 0x200B && character <= 0x200F) ||
           (character >= 0xFE00 && character <= 0xFE0F) || character == 0xFEFF;
}

static cached_glyph choose_source(const qv_font *font, uint32_t character) {
    if (is_invisible(character)) {
        return (cached_glyph){.source = BLANK};
    }
    for (size_t i = 0; i < font->faces.count; i++) {
        TTF_Font *ruler = font->faces.items[i].ruler;
        int advance = 0;
        if (TTF_GlyphIsProvided32(ruler, character) &&
            TTF_GlyphMetrics32(ruler, character, nullptr, nullptr, nullptr, nullptr, &advance) ==
                0) {
            return (cached_glyph){.source = OWN, .face = (int)i, .advance = from_ruler(advance)};
        }
    }
    qv_pixel_glyph pixels;
    if (qv_pixel_font_glyph(character, &pixels)) {
        return (cached_glyph){.source = BUILT_IN,
                              .advance = (pixels.width + 1) * font->pixel_scale};
    }
    int cell = qv_character_is_wide(character) ? font->size : (font->size * 2 + 2) / 3;
    return (cached_glyph){.source = INSTALLED, .advance = cell};
}

// nullptr when memory runs out.
static cached_glyph *look_up(qv_font *font, uint32_t character, qv_error *error) {
    character = character / PAGE_LENGTH < PAGE_COUNT ? character : QV_REPLACEMENT_CHARACTER;
    cached_glyph **page = &font->pages[character / PAGE_LENGTH];
    if (!*page && take_room(font, PAGE_LENGTH * sizeof **page, error) &&
        !(*page = SDL_calloc(PAGE_LENGTH, sizeof **page))) {
        qv_fail_memory(error);
    }
    if (!*page) {
        return nullptr;
    }
    cached_glyph *cached = &(*page)[character % PAGE_LENGTH];
    if (cached->source == UNSEEN) {
        *cached = choose_source(font, character);
    }
    return cached;
}

int qv_font_height(const qv_font *font) {
    return font->height;
}

int qv_font_advance(qv_font *font, uint32_t character) {
    const cached_glyph *cached = look_up(font, character, nullptr);
    return cached ? cached->advance : choose_source(font, character).advance;
}

int qv_font_measure(qv_font *font, const char *text) {
    int64_t width = 0;
    while (*text) {
        width += qv_font_advance(font, qv_utf8_next(&text));
    }
    return (int)SDL_min(width, INT32_MAX);
}

static bool make_glyph(qv_font *font, cached_glyph *cached, uint32_t character, qv_error *error) {
    TTF_Font *face = cached->source == OWN ? font->faces.items[cached->face].shapes : nullptr;
    if (cached->source == INSTALLED) {
        const qv_installed_font *installed = qv_installed_font_with(&font->installed, character);
        face = installed ? installed->face : nullptr;
    }
    if (face) {
        return qv_glyph_from_face(font->images, face, character, cached->advance, font->baseline,
                                  &cached->forms[0], error);
    }
    qv_pixel_glyph pixels;
    qv_pixel_font_glyph(cached->source == BUILT_IN ? character : QV_REPLACEMENT_CHARACTER, &pixels);
    return qv_glyph_from_pixels(font->images, &pixels, font->pixel_scale, font->baseline,
                                &cached->forms[0], error);
}

static bool make_forms(qv_font *font, cached_glyph *cached, uint32_t character, bool outline,
                       qv_error *error) {
    cached->made[0] = cached->made[0] || make_glyph(font, cached, character, error);
    if (cached->made[0] && outline && !cached->made[1]) {
        cached->made[1] =
            qv_glyph_outline(font->images, cached->forms[0], &cached->forms[1], error);
    }
    return cached->made[outline];
}

qv_glyph qv_font_glyph(qv_font *font, uint32_t character, bool outline) {
    qv_error cause;
    cached_glyph *cached = look_up(font, character, &cause);
    if (cached &&
        (cached->source == BLANK || make_forms(font, cached, character, outline, &cause))) {
        return cached->forms[outline];
    }
    qv_fail(&cause, "drawing text: %s", cause.message);
    qv_room_note_loss(font->images, &cause);
    return (qv_glyph){};
}

bool qv_font_has(qv_font *font, uint32_t character, const char **installed_file) {
    const cached_glyph *cached = look_up(font, character, nullptr);
    bool needs_installed = cached && cached->source == INSTALLED;
    const qv_installed_font *installed =
        needs_installed ? qv_installed_font_with(&font->installed, character) : nullptr;
    if (installed_file) {
        *installed_file = installed ? installed->path : nullptr;
    }
    return cached && (!needs_installed || installed);
}
