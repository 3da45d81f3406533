// Each decoder drives a library. Its messages give only the cause.
#pragma once
#include <quarterview/image/image.h>

// Free `memory` with SDL_free, after a failure too.
typedef struct qv_decoded {
    qv_images *images; // the store that must have room for it, or nullptr
    qv_pixels pixels;
    uint8_t *memory;
    qv_color palette[256];
} qv_decoded;

// Checks the size and allocates packed rows. Takes INDEX8, RGB24, BGR24 or RGBA32.
bool qv_decoded_allocate(qv_decoded *decoded, int64_t width, int64_t height, qv_format format,
                         qv_error *error);

// Swaps x with y if `transpose`, and then mirrors.
bool qv_decoded_turn(qv_decoded *decoded, bool transpose, bool mirror_x, bool mirror_y,
                     qv_error *error);

bool qv_decode_png(const uint8_t *data, size_t size, qv_decoded *decoded, qv_error *error);
bool qv_decode_jpeg(const uint8_t *data, size_t size, qv_decoded *decoded, qv_error *error);
bool qv_decode_bmp(const uint8_t *data, size_t size, qv_decoded *decoded, qv_error *error);
