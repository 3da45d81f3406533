#include "base/array.h"
#include "image/decoders.h"
#include "image/room.h"

#include <quarterview/image/image_file.h>

#include <SDL_stdinc.h>
#include <string.h>

// Room for the largest image at 16 bits a channel, uncompressed.
constexpr int FILE_LIMIT = 512 << 20;

static const struct {
    const char *name, *mark;
    bool (*decode)(const uint8_t *data, size_t size, qv_decoded *decoded, qv_error *error);
} formats[] = {
    {"PNG", "\x89PNG", qv_decode_png},
    {"JPEG", "\xFF\xD8\xFF", qv_decode_jpeg},
    {"BMP", "BM", qv_decode_bmp},
    {"GIF", "GIF8"},
    {"WebP", "RIFF"},
    {"TIFF", "II*"},
    {"Photoshop", "8BPS"},
    {"Git LFS pointer", "version https://git-lfs"},
};

bool qv_decoded_allocate(qv_decoded *decoded, int64_t width, int64_t height, qv_format format,
                         qv_error *error) {
    size_t stored_depth = sizeof(qv_color) + (format == QV_FORMAT_INDEX8);
    if (!qv_image_check_size(width, height, error) ||
        (decoded->images &&
         !qv_room_check(decoded->images, (size_t)(width * height) * stored_depth, error))) {
        return false;
    }
    int pitch = (int)width * (format == QV_FORMAT_INDEX8 ? 1 : format == QV_FORMAT_RGBA32 ? 4 : 3);
    decoded->memory = SDL_malloc((size_t)pitch * (size_t)height);
    decoded->pixels = (qv_pixels){.data = decoded->memory,
                                  .width = (int)width,
                                  .height = (int)height,
                                  .pitch = pitch,
                                  .format = format,
                                  .palette = decoded->palette};
    return decoded->memory || qv_fail_memory(error);
}

bool qv_decoded_turn(qv_decoded *decoded, bool transpose, bool mirror_x, bool mirror_y,
                     qv_error *error) {
    qv_pixels old = decoded->pixels;
    uint8_t *old_memory = decoded->memory;
    int width = transpose ? old.height : old.width;
    int height = transpose ? old.width : old.height;
    size_t depth = (size_t)(old.pitch / old.width);
    decoded->memory = nullptr;
    bool ok = qv_decoded_allocate(decoded, width, height, old.format, error);
    for (int y = 0; ok && y < height; y++) {
        for (int x = 0; x < width; x++) {
            size_t u = (size_t)(mirror_x ? width - 1 - x : x);
            size_t v = (size_t)(mirror_y ? height - 1 - y : y);
            size_t from = transpose ? u * old.width + v : v * old.width + u;
            memcpy(decoded->memory + ((size_t)y * width + x) * depth,
                   (const uint8_t *)old.data + from * depth, depth);
        }
    }
    decoded->pixels.palette_size = old.palette_size;
    SDL_free(old_memory);
    return ok;
}

static bool decode(const uint8_t *data, size_t size, qv_decoded *decoded, qv_error *error) {
    for (size_t i = 0; i < QV_COUNT(formats); i++) {
        size_t length = strlen(formats[i].mark);
        if (size >= length && memcmp(data, formats[i].mark, length) == 0) {
            return formats[i].decode ? formats[i].decode(data, size, decoded, error)
                                     : qv_fail(error, "is a %s file, not a PNG, BMP or JPEG image",
                                               formats[i].name);
        }
    }
    return qv_fail(error, size == 0 ? "is empty" : "is not a PNG, BMP or JPEG image");
}

qv_image qv_image_decode(qv_images *images, const void *data, size_t size,
                         const qv_image_options *options, qv_error *error) {
    qv_decoded decoded = {images};
    qv_image image = {};
    if (decode(data, size, &decoded, error)) {
        image = qv_image_create(images, &decoded.pixels, options, error);
    }
    SDL_free(decoded.memory);
    return image;
}

qv_image qv_image_load(qv_images *images, qv_files *files, const char *path,
                       const qv_image_options *options, qv_error *error) {
    qv_bytes bytes;
    if (!qv_file_read(files, path, FILE_LIMIT, &bytes, error)) {
        return (qv_image){};
    }
    qv_error cause;
    qv_image image = qv_image_decode(images, bytes.data, bytes.size, options, &cause);
    SDL_free(bytes.data);
    if (!image.generation) {
        qv_fail(error, "%s: %s", path, cause.message);
    }
    return image;
}
