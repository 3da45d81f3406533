#include "base/array.h"
#include "image/decoders.h"

#include <quarterview/image/image_file.h>

#include <SDL_endian.h>
#include <png.h>
#include <string.h>

static void on_error(png_structp png, png_const_charp message) {
    qv_fail(png_get_error_ptr(png), "%s", message);
    png_longjmp(png, 1);
}

static void on_warning(png_structp, png_const_charp) {}

typedef struct input {
    const uint8_t *data;
    size_t size;
} input;

static void read_bytes(png_structp png, png_bytep out, size_t size) {
    input *in = png_get_io_ptr(png);
    if (size > in->size) {
        png_error(png, "it is cut off");
    }
    memcpy(out, in->data, size);
    in->data += size;
    in->size -= size;
}

static void read_palette(png_structp png, png_infop info, qv_decoded *decoded) {
    png_colorp colors = nullptr;
    png_bytep alphas = nullptr;
    int alpha_count = 0;
    png_get_PLTE(png, info, &colors, &decoded->pixels.palette_size);
    png_get_tRNS(png, info, &alphas, &alpha_count, nullptr);
    for (int i = 0; i < decoded->pixels.palette_size; i++) {
        decoded->palette[i] = (qv_color){colors[i].red, colors[i].green, colors[i].blue,
                                         i < alpha_count ? alphas[i] : 255};
    }
}

static bool read_picture(png_structp png, png_infop info, qv_decoded *decoded, qv_error *error) {
    // Gamma and profiles are left unread, so that colours are the numbers that the artist chose.
    png_set_keep_unknown_chunks(png, PNG_HANDLE_CHUNK_NEVER, nullptr, -1);
    png_set_crc_action(png, PNG_CRC_DEFAULT, PNG_CRC_QUIET_USE);
    png_set_user_limits(png, PNG_UINT_31_MAX, PNG_UINT_31_MAX);
    png_read_info(png, info);
    bool indexed = png_get_color_type(png, info) == PNG_COLOR_TYPE_PALETTE;
    if (!qv_decoded_allocate(decoded, png_get_image_width(png, info),
                             png_get_image_height(png, info),
                             indexed ? QV_FORMAT_INDEX8 : QV_FORMAT_RGBA32, error)) {
        return false;
    }
    if (indexed) {
        read_palette(png, info, decoded);
        png_set_packing(png);
    } else {
        png_set_expand(png); // which matches a key at the file's own depth
        png_set_scale_16(png);
        png_set_gray_to_rgb(png);
        png_set_add_alpha(png, 0xFFFF, PNG_FILLER_AFTER);
    }
    int passes = png_set_interlace_handling(png);
    png_read_update_info(png, info);
    for (int pass = 0; pass < passes; pass++) {
        for (int y = 0; y < decoded->pixels.height; y++) {
            png_read_row(png, decoded->memory + (size_t)y * decoded->pixels.pitch, nullptr);
        }
    }
    return true;
}

static bool read_guarded(png_structp png, png_infop info, qv_decoded *decoded, qv_error *error) {
    if (setjmp(png_jmpbuf(png))) {
        const qv_error *cause = png_get_error_ptr(png);
        return qv_fail(error, "is a damaged PNG file: %s", cause->message);
    }
    return read_picture(png, info, decoded, error);
}

bool qv_decode_png(const uint8_t *data, size_t size, qv_decoded *decoded, qv_error *error) {
    qv_error cause;
    input in = {data, size};
    png_structp png = png_create_read_struct(PNG_LIBPNG_VER_STRING, &cause, on_error, on_warning);
    png_infop info = png_create_info_struct(png);
    png_set_read_fn(png, &in, read_bytes);
    bool ok = info ? read_guarded(png, info, decoded, error) : qv_fail_memory(error);
    png_destroy_read_struct(&png, &info, nullptr);
    return ok;
}

typedef QV_ARRAY(uint8_t) output;

static void write_bytes(png_structp png, png_bytep data, size_t size) {
    output *out = png_get_io_ptr(png);
    if (!QV_RESERVE(*out, out->count + size)) {
        png_error(png, "out of memory");
    }
    memcpy(out->items + out->count, data, size);
    out->count += size;
}

static void flush_nothing(png_structp) {}

typedef struct layout {
    int depth; // bytes
    bool alpha, blue_first, filler_first;
} layout;

constexpr int BIG = SDL_BYTEORDER == SDL_BIG_ENDIAN;

static const layout layouts[] = {
    [QV_FORMAT_RGBA32] = {4, true},
    [QV_FORMAT_BGRA32] = {4, true, true},
    [QV_FORMAT_RGB24] = {3},
    [QV_FORMAT_BGR24] = {3, false, true},
    [QV_FORMAT_XRGB8888] = {4, false, !BIG, BIG},
    [QV_FORMAT_INDEX8] = {1},
};

static const uint8_t *row_of(const qv_pixels *pixels, int y) {
    int pitch = pixels->pitch ? pixels->pitch : pixels->width * layouts[pixels->format].depth;
    ptrdiff_t row = pixels->bottom_up ? pixels->height - 1 - y : y;
    return (const uint8_t *)pixels->data + row * pitch;
}

static bool uses_alpha(const qv_pixels *pixels) {
    uint8_t all = 255;
    for (int y = 0; layouts[pixels->format].alpha && y < pixels->height; y++) {
        const uint8_t *row = row_of(pixels, y);
        for (int x = 0; x < pixels->width; x++) {
            all &= row[4 * x + 3];
        }
    }
    return all != 255;
}

static void write_palette(png_structp png, png_infop info, const qv_pixels *pixels) {
    png_color colors[256] = {};
    png_byte alphas[256];
    int count = pixels->palette ? SDL_clamp(pixels->palette_size, 0, 256) : 0;
    int alpha_count = 0;
    for (int i = 0; i < count; i++) {
        qv_color color = pixels->palette[i];
        colors[i] = (png_color){color.r, color.g, color.b};
        alphas[i] = color.a;
        alpha_count = color.a < 255 ? i + 1 : alpha_count;
    }
    png_set_PLTE(png, info, colors, count);
    if (alpha_count > 0) {
        png_set_tRNS(png, info, alphas, alpha_count, nullptr);
    }
}

static void write_picture(png_structp png, png_infop info, const qv_pixels *pixels) {
    layout form = layouts[pixels->format];
    int type = form.depth == 1      ? PNG_COLOR_TYPE_PALETTE
               : uses_alpha(pixels) ? PNG_COLOR_TYPE_RGBA
                                    : PNG_COLOR_TYPE_RGB;
    png_set_IHDR(png, info, pixels->width, pixels->height, 8, type, PNG_INTERLACE_NONE,
                 PNG_COMPRESSION_TYPE_DEFAULT, PNG_FILTER_TYPE_DEFAULT);
    if (type == PNG_COLOR_TYPE_PALETTE) {
        write_palette(png, info, pixels);
    }
    // Game art repeats exactly, which filters would hide from the compressor.
    png_set_filter(png, 0, PNG_FILTER_NONE);
    png_write_info(png, info);
    if (form.depth == 4 && type == PNG_COLOR_TYPE_RGB) {
        png_set_filler(png, 0, form.filler_first ? PNG_FILLER_BEFORE : PNG_FILLER_AFTER);
    }
    if (form.blue_first) {
        png_set_bgr(png);
    }
    for (int y = 0; y < pixels->height; y++) {
        png_write_row(png, row_of(pixels, y));
    }
    png_write_end(png, nullptr);
}

static bool write_guarded(png_structp png, png_infop info, const qv_pixels *pixels) {
    if (setjmp(png_jmpbuf(png))) {
        return false;
    }
    write_picture(png, info, pixels);
    return true;
}

bool qv_png_save(const char *path, const qv_pixels *pixels, qv_error *error) {
    if (!pixels->data) {
        return qv_fail(error, "%s: the pixels to save have no `data`", path);
    }
    if ((size_t)pixels->format >= QV_COUNT(layouts) || layouts[pixels->format].depth == 0) {
        return qv_fail(error, "%s: a PNG is saved from pixels of 8, 24 or 32 bits", path);
    }
    qv_error cause = {"out of memory"};
    output out = {};
    png_structp png = png_create_write_struct(PNG_LIBPNG_VER_STRING, &cause, on_error, on_warning);
    png_infop info = png_create_info_struct(png);
    png_set_write_fn(png, &out, write_bytes, flush_nothing);
    bool ok = info && write_guarded(png, info, pixels)
                  ? qv_file_write(path, out.items, out.count, error)
                  : qv_fail(error, "%s: cannot be written: %s", path, cause.message);
    png_destroy_write_struct(&png, &info);
    SDL_free(out.items);
    return ok;
}
