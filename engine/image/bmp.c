// SDL reads the file. It knows only a few sets of channel masks, so it is shown a set that it knows
// and the file's own are applied to the words that it returns.
#include "image/decoders.h"

#include <SDL_surface.h>
#include <string.h>

// Where the fields lie in the file.
constexpr int PIXELS_AT = 10;
constexpr int HEADER_SIZE = 14;
constexpr int WIDTH = 18;
constexpr int HEIGHT = 22;
constexpr int BITS = 28;
constexpr int METHOD = 30;
constexpr int MASKS = 54;
constexpr int CORE_HEADER = 12;
constexpr int INFO_HEADER = 40;
constexpr int ALPHA_HEADER = 56;
constexpr int OS2_HEADER = 64;
constexpr int MASKED = 3;
constexpr int HOLDS_JPEG = 4;
constexpr int HOLDS_PNG = 5;
constexpr int MASKED_WITH_ALPHA = 6;

typedef struct bmp {
    const uint8_t *data;
    size_t size;
} bmp;

// 0 past the end.
static uint32_t field(bmp file, size_t at, size_t size) {
    uint32_t value = 0;
    if (at + size <= file.size) {
        memcpy(&value, file.data + at, size);
    }
    return SDL_SwapLE32(value);
}

static void set_field(uint8_t *data, size_t at, uint32_t value) {
    value = SDL_SwapLE32(value);
    memcpy(data + at, &value, sizeof value);
}

static bool check_size(bmp file, qv_error *error) {
    if (field(file, HEADER_SIZE, 4) == CORE_HEADER) {
        return qv_image_check_size(field(file, WIDTH, 2), field(file, WIDTH + 2, 2), error);
    }
    int64_t height = (int32_t)field(file, HEIGHT, 4);
    return qv_image_check_size((int32_t)field(file, WIDTH, 4), height < 0 ? -height : height,
                               error);
}

static SDL_Surface *load(bmp file, qv_error *error) {
    SDL_Surface *surface = SDL_LoadBMP_RW(SDL_RWFromConstMem(file.data, (int)file.size), 1);
    if (!surface) {
        qv_fail(error, "cannot be read as a BMP: %s", SDL_GetError());
    }
    return surface;
}

static SDL_Surface *load_with_known_masks(bmp file, int mask_count, qv_error *error) {
    static const uint32_t known[2][4] = {{0xF800, 0x7E0, 0x1F}, {0xFF0000, 0xFF00, 0xFF}};
    uint8_t *copy = SDL_malloc(file.size);
    if (!copy) {
        qv_fail_memory(error);
        return nullptr;
    }
    memcpy(copy, file.data, file.size);
    set_field(copy, METHOD, MASKED);
    for (int i = 0; i < mask_count; i++) {
        set_field(copy, MASKS + 4 * i, known[field(file, BITS, 2) == 32][i]);
    }
    SDL_Surface *surface = load((bmp){copy, file.size}, error);
    SDL_free(copy);
    return surface;
}

static void apply_masks(const SDL_Surface *surface, const uint32_t masks[4], uint8_t *out) {
    for (int y = 0; y < surface->h; y++) {
        const void *row = (const uint8_t *)surface->pixels + (size_t)y * surface->pitch;
        for (int x = 0; x < surface->w; x++) {
            uint64_t word = surface->format->BytesPerPixel == 2 ? ((const uint16_t *)row)[x]
                                                                : ((const uint32_t *)row)[x];
            for (int i = 0; i < 4; i++) {
                uint64_t absent = i == 3 ? 255 : 0;
                *out++ = (uint8_t)(masks[i] ? ((word & masks[i]) * 255 + masks[i] / 2) / masks[i]
                                            : absent);
            }
        }
    }
}

static void copy_rows(const SDL_Surface *surface, qv_decoded *decoded) {
    size_t pitch = (size_t)decoded->pixels.pitch;
    for (int y = 0; y < surface->h; y++) {
        memcpy(decoded->memory + y * pitch,
               (const uint8_t *)surface->pixels + (size_t)y * surface->pitch, pitch);
    }
    const SDL_Palette *palette = surface->format->palette;
    decoded->pixels.palette_size = palette ? SDL_min(palette->ncolors, 256) : 0;
    for (int i = 0; i < decoded->pixels.palette_size; i++) {
        SDL_Color color = palette->colors[i];
        decoded->palette[i] = (qv_color){color.r, color.g, color.b, 255};
    }
}

static bool take_pixels(const SDL_Surface *surface, bmp file, int mask_count, qv_decoded *decoded,
                        qv_error *error) {
    const SDL_PixelFormat *form = surface->format;
    qv_format format = form->BytesPerPixel == 1   ? QV_FORMAT_INDEX8
                       : form->BytesPerPixel == 3 ? QV_FORMAT_BGR24
                                                  : QV_FORMAT_RGBA32;
    if (!qv_decoded_allocate(decoded, surface->w, surface->h, format, error)) {
        return false;
    }
    uint32_t masks[4] = {form->Rmask, form->Gmask, form->Bmask, mask_count ? 0 : form->Amask};
    for (int i = 0; i < mask_count; i++) {
        masks[i] = field(file, MASKS + 4 * i, 4);
    }
    if (format == QV_FORMAT_RGBA32) {
        apply_masks(surface, masks, decoded->memory);
    } else {
        copy_rows(surface, decoded);
    }
    return true;
}

bool qv_decode_bmp(const uint8_t *data, size_t size, qv_decoded *decoded, qv_error *error) {
    bmp file = {data, size};
    uint32_t header = field(file, HEADER_SIZE, 4);
    uint32_t start = field(file, PIXELS_AT, 4);
    uint32_t method = header >= INFO_HEADER ? field(file, METHOD, 4) : 0;
    uint32_t bits = field(file, BITS, 2);
    bool masked = method == MASKED || method == MASKED_WITH_ALPHA;
    int mask_count = !masked ? 0 : header >= ALPHA_HEADER || method == MASKED_WITH_ALPHA ? 4 : 3;
    if (start >= size || size < HEIGHT + 4 || size > INT32_MAX ||
        (masked && size < MASKS + 4 * (size_t)mask_count)) {
        return qv_fail(error, "is a damaged BMP file: it is cut off");
    }
    if (header != CORE_HEADER && (header < INFO_HEADER || (header == OS2_HEADER && method > 2))) {
        return qv_fail(error, "is an OS/2 BMP of a kind that SDL cannot read; save it as a PNG");
    }
    if (method == HOLDS_JPEG || method == HOLDS_PNG) {
        return (method == HOLDS_PNG ? qv_decode_png : qv_decode_jpeg)(data + start, size - start,
                                                                      decoded, error);
    }
    if (method > MASKED_WITH_ALPHA || (masked && bits != 16 && bits != 32) ||
        (header != CORE_HEADER && bits > 32)) {
        return qv_fail(error, "is a BMP of %u bits with compression %u, which SDL cannot read",
                       bits, method);
    }
    if (!check_size(file, error)) {
        return false;
    }
    SDL_Surface *surface =
        masked ? load_with_known_masks(file, mask_count, error) : load(file, error);
    bool ok = surface && take_pixels(surface, file, mask_count, decoded, error);
    SDL_FreeSurface(surface);
    return ok;
}
