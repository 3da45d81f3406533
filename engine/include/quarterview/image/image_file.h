// PNG, BMP and JPEG files. The kind is told from the content, not from the name.
#pragma once
#include <quarterview/base/file.h>
#include <quarterview/image/image.h>
QV_BEGIN_C

// A file with a palette gives an indexed image. `files` and `options` may be nullptr.
qv_image qv_image_load(qv_images *images, qv_files *files, const char *path,
                       const qv_image_options *options, qv_error *error);

// The same for a file's content in memory.
qv_image qv_image_decode(qv_images *images, const void *data, size_t size,
                         const qv_image_options *options, qv_error *error);

// Takes RGBA32, BGRA32, RGB24, BGR24, XRGB8888 or INDEX8. The same pixels give the same bytes.
bool qv_png_save(const char *path, const qv_pixels *pixels, qv_error *error);

QV_END_C
