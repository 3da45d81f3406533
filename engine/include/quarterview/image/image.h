// Images live in a store and are named by handles. Both renderers draw from the same store, and
// read an image when the frame is rendered, not when the draw is queued. A queued draw keeps its
// size.
#pragma once
#include <quarterview/base/color.h>
#include <quarterview/base/error.h>
#include <quarterview/base/geometry.h>
#include <quarterview/base/handle.h>
QV_BEGIN_C

enum { QV_IMAGE_MAX_SIDE = 16384, QV_IMAGE_MAX_PIXELS = 64000000 };
// Of one store. A pixel takes 4 bytes, or 5 if it is indexed.
enum { QV_IMAGES_MAX_BYTES = 1 << 30 };

typedef struct qv_images qv_images;
typedef qv_handle qv_image;

typedef enum qv_format {
    QV_FORMAT_RGBA32, // bytes in the order of the name, as in qv_color
    QV_FORMAT_BGRA32,
    QV_FORMAT_RGB24,
    QV_FORMAT_BGR24,
    QV_FORMAT_XRGB8888, // native words, the first channel in the highest bits
    QV_FORMAT_RGB565,
    QV_FORMAT_BGR565,
    QV_FORMAT_RGB555,
    QV_FORMAT_INDEX8,
} qv_format;

// Pixels in the caller's memory.
typedef struct qv_pixels {
    const void *data; // nullptr gives a clear image
    int width, height;
    int pitch; // bytes from one row to the next; 0 for packed rows
    qv_format format;
    bool bottom_up;          // the first row in memory is the picture's last
    const qv_color *palette; // for QV_FORMAT_INDEX8; indices past its end are black
    int palette_size;
} qv_pixels;

typedef enum qv_alpha {
    QV_ALPHA_KEEP,
    QV_ALPHA_CUTOUT, // every alpha but 0 becomes solid
    QV_ALPHA_IGNORE, // the image is opaque, but for its key
} qv_alpha;

typedef struct qv_image_options {
    qv_color key;    // this colour becomes clear
    bool key_corner; // the top-left pixel's colour becomes clear
    qv_alpha alpha;
    bool dither; // ordered dither on the way to 16 bits, for gradients and photographs
} qv_image_options;

typedef enum qv_coverage { QV_COVERAGE_OPAQUE, QV_COVERAGE_CUTOUT, QV_COVERAGE_SOFT } qv_coverage;

typedef struct qv_image_info {
    int width, height; // 0 for a stale handle
    qv_coverage coverage;
    qv_rect ink;      // the smallest rectangle around what is not clear
    int palette_size; // 0 unless the image is indexed
} qv_image_info;

qv_images *qv_images_create(qv_error *error);
// Frees the store and every image in it.
void qv_images_destroy(qv_images *images);

// Refuses a size that is empty or past the limits. Call it before decoding a file.
bool qv_image_check_size(int64_t width, int64_t height, qv_error *error);

// Copies pixels into a new image. `options` may be nullptr.
qv_image qv_image_create(qv_images *images, const qv_pixels *pixels,
                         const qv_image_options *options, qv_error *error);

// Copies part of an image, palette included; a zero rectangle copies all of it. A frame or tile cut
// out this way is classified and trimmed by itself, so it draws faster than a source rectangle.
qv_image qv_image_copy(qv_images *images, qv_image image, qv_rect part, qv_error *error);

// Gives `image` the content of `replacement`, whose handle goes stale.
bool qv_image_replace(qv_images *images, qv_image image, qv_image replacement, qv_error *error);

void qv_image_destroy(qv_images *images, qv_image image);

qv_image_info qv_image_describe(const qv_images *images, qv_image image);

// One pixel; clear outside the image.
qv_color qv_image_pixel(const qv_images *images, qv_image image, int x, int y);

// The image's pixels in packed rows, to read and write. Unlock it before it is rendered. Colours
// are stored premultiplied, so a faint pixel comes back rounded. An indexed image loses its
// indices.
qv_color *qv_image_lock(qv_images *images, qv_image image, qv_error *error);
void qv_image_unlock(qv_images *images, qv_image image);

// An indexed image's palette, or nullptr.
const qv_color *qv_image_palette(const qv_images *images, qv_image image);

// Sets `count` palette entries from `first` on. To show two palettes at once, copy the image.
bool qv_image_set_palette(qv_images *images, qv_image image, int first, int count,
                          const qv_color *colors, qv_error *error);

// Moves each of `count` entries from `first` on up by `steps` places, wrapping round.
bool qv_image_cycle_palette(qv_images *images, qv_image image, int first, int count, int steps,
                            qv_error *error);

QV_END_C
