#include "image/glyph_image.h"

#include "image/room.h"

typedef uint8_t alpha_function(const void *shape, int x, int y);

// A shape with no ink leaves the image zero.
static bool paint(qv_images *images, int width, int height, alpha_function *alpha_at,
                  const void *shape, qv_image *image, qv_error *error) {
    size_t count = (size_t)width * height;
    if (!qv_room_check(images, count * sizeof(qv_color), error)) {
        return false;
    }
    qv_color *colors = SDL_calloc(count, sizeof *colors);
    if (!colors) {
        return qv_fail_memory(error);
    }
    bool inked = false;
    for (int y = 0; y < height; y++) {
        for (int x = 0; x < width; x++) {
            uint8_t alpha = alpha_at(shape, x, y);
            colors[y * width + x] = qv_rgba(0xFFFFFF, alpha);
            inked |= alpha > 0;
        }
    }
    qv_pixels pixels = {.data = colors, .width = width, .height = height};
    *image = inked ? qv_image_create(images, &pixels, nullptr, error) : (qv_image){};
    SDL_free(colors);
    return !inked || image->generation;
}

typedef struct scaled_pixels {
    const qv_pixel_glyph *pixels;
    int scale;
} scaled_pixels;

static uint8_t pixel_alpha(const void *shape, int x, int y) {
    const scaled_pixels *glyph = shape;
    return (glyph->pixels->rows[y / glyph->scale] >> (x / glyph->scale) & 1) ? 255 : 0;
}

bool qv_glyph_from_pixels(qv_images *images, const qv_pixel_glyph *pixels, int scale, int baseline,
                          qv_glyph *glyph, qv_error *error) {
    scaled_pixels shape = {pixels, scale};
    int width = (pixels->width + 2) * scale; // an accent may overhang a narrow letter
    *glyph = (qv_glyph){.y = baseline - QV_PIXEL_FONT_ASCENT * scale};
    return paint(images, width, QV_PIXEL_FONT_HEIGHT * scale, pixel_alpha, &shape, &glyph->image,
                 error);
}

// SDL_ttf's 8-bit surfaces hold 0 or 1 when solid, and 0 to 255 when shaded.
static uint8_t shaded_alpha(const void *shape, int x, int y) {
    const SDL_Surface *surface = shape;
    return ((const uint8_t *)surface->pixels)[y * surface->pitch + x];
}

static uint8_t solid_alpha(const void *shape, int x, int y) {
    return shaded_alpha(shape, x, y) ? 255 : 0;
}

static uint8_t sharpened_alpha(const void *shape, int x, int y) {
    int alpha = (shaded_alpha(shape, x, y) - 40) * 255 / 150;
    return (uint8_t)SDL_clamp(alpha, 0, 255);
}

bool qv_glyph_from_face(qv_images *images, TTF_Font *face, uint32_t character, int cell_width,
                        int baseline, qv_glyph *glyph, qv_error *error) {
    const SDL_Color white = {255, 255, 255, 255};
    const SDL_Color black = {0, 0, 0, 255};
    int left = 0;
    int top = 0;
    int advance = 0;
    TTF_GlyphMetrics32(face, character, &left, nullptr, nullptr, &top, &advance);
    bool solid = TTF_GetFontHinting(face) == TTF_HINTING_MONO;
    SDL_Surface *surface = solid ? TTF_RenderGlyph32_Solid(face, character, white)
                                 : TTF_RenderGlyph32_Shaded(face, character, white, black);
    if (!surface) {
        return true; // as for a glyph with no width
    }
    bool sharp = TTF_GetFontHinting(face) == TTF_HINTING_NORMAL;
    alpha_function *alpha_at = solid ? solid_alpha : sharp ? sharpened_alpha : shaded_alpha;
    // The surface grows to the left and upwards for a glyph that reaches past the pen or the line.
    glyph->x = SDL_min(left, 0) + (cell_width - advance) / 2;
    glyph->y = baseline - SDL_max(TTF_FontAscent(face), top);
    bool painted = paint(images, surface->w, surface->h, alpha_at, surface, &glyph->image, error);
    SDL_FreeSurface(surface);
    return painted;
}

typedef struct stored_glyph {
    const qv_images *images;
    qv_image image;
} stored_glyph;

static uint8_t grown_alpha(const void *shape, int x, int y) {
    const stored_glyph *glyph = shape;
    uint8_t most = 0;
    for (int i = 0; i < 9; i++) {
        uint8_t alpha = qv_image_pixel(glyph->images, glyph->image, x - i % 3, y - i / 3).a;
        most = SDL_max(most, alpha);
    }
    return most;
}

bool qv_glyph_outline(qv_images *images, qv_glyph plain, qv_glyph *glyph, qv_error *error) {
    qv_image_info info = qv_image_describe(images, plain.image);
    stored_glyph shape = {images, plain.image};
    *glyph = (qv_glyph){.x = plain.x - 1, .y = plain.y - 1};
    return paint(images, info.width + 2, info.height + 2, grown_alpha, &shape, &glyph->image,
                 error);
}
