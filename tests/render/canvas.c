#include "canvas.h"

#include <check.h>
#include <stdlib.h>
#include <string.h>

canvas canvas_open(int width, int height) {
    canvas open = {width, height, qv_images_create(nullptr)};
    open.queue = qv_queue_create(open.images, width, height, nullptr);
    open.software = qv_software_create(nullptr, nullptr);
    open.pixels = calloc((size_t)width * height, sizeof *open.pixels);
    ck_assert(open.queue && open.software && open.pixels);
    return open;
}

void canvas_close(canvas *open) {
    qv_software_destroy(open->software);
    qv_queue_destroy(open->queue);
    qv_images_destroy(open->images);
    free(open->pixels);
}

void canvas_render(canvas *open, const qv_frame *frame) {
    qv_frame shown = frame ? *frame : (qv_frame){};
    shown.scene = shown.scene ? shown.scene : open->queue;
    qv_error error;
    if (!qv_software_render(open->software, &shown, &(qv_target){open->pixels, 0, QV_FORMAT_RGB565},
                            &error)) {
        ck_abort_msg("%s", error.message);
    }
}

qv_image canvas_image(const canvas *open, int width, int height, const qv_color *pixels) {
    qv_image image =
        qv_image_create(open->images, &(qv_pixels){pixels, width, height}, nullptr, nullptr);
    ck_assert(image.generation);
    return image;
}

qv_image canvas_plain_image(const canvas *open, int width, int height, qv_color color) {
    qv_image image = canvas_image(open, width, height, nullptr);
    qv_color *pixels = qv_image_lock(open->images, image, nullptr);
    for (int i = 0; i < width * height; i++) {
        pixels[i] = color;
    }
    qv_image_unlock(open->images, image);
    return image;
}

qv_image canvas_lettered_image(const canvas *open, const char *rows) {
    qv_color pixels[1024];
    int width = (int)strcspn(rows, " "), count = 0;
    for (const char *letter = rows; *letter; letter++) {
        uint32_t hex = *letter == 'r'   ? 0xFF0000
                       : *letter == 'g' ? 0xFF00
                       : *letter == 'b' ? 0xFF
                       : *letter == 'w' ? 0xFFFFFF
                                        : 0;
        pixels[count] = qv_rgba(hex, *letter == '.' ? 0 : 255);
        count += *letter != ' ';
    }
    return canvas_image(open, width, width ? count / width : 0, pixels);
}

const char *canvas_letters(canvas *open, char letters[1024]) {
    canvas_render(open, nullptr);
    char *next = letters;
    for (int i = 0; i < open->width * open->height; i++) {
        uint16_t pixel = open->pixels[i];
        if (i && i % open->width == 0) {
            *next++ = ' ';
        }
        *next++ = (char)(pixel == 0        ? '.'
                         : pixel == 0xF800 ? 'r'
                         : pixel == 0x07E0 ? 'g'
                         : pixel == 0x001F ? 'b'
                         : pixel == 0xFFFF ? 'w'
                                           : '?');
    }
    *next = 0;
    return letters;
}
