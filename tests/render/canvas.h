// A queue, a software renderer and the RGB565 picture that they make.
#pragma once
#include <quarterview/render/draw.h>
#include <quarterview/render/software.h>

typedef struct canvas {
    int width, height;
    qv_images *images;
    qv_queue *queue;
    qv_software *software;
    uint16_t *pixels;
} canvas;

// The queue starts cleared to black.
canvas canvas_open(int width, int height);
void canvas_close(canvas *open);

// `frame` may be nullptr; its scene defaults to the canvas's queue.
void canvas_render(canvas *open, const qv_frame *frame);

static inline uint16_t canvas_pixel(const canvas *open, int x, int y) {
    return open->pixels[y * open->width + x];
}

qv_image canvas_image(const canvas *open, int width, int height, const qv_color *pixels);
qv_image canvas_plain_image(const canvas *open, int width, int height, qv_color color);

// One letter a pixel, rows parted by spaces: r, g, b, w, k (black) and a dot (clear).
qv_image canvas_lettered_image(const canvas *open, const char *rows);

// Renders, and checks the picture against letters. Here a dot is black, and ? is any other colour.
#define assert_picture(open, rows) ck_assert_str_eq(canvas_letters(open, (char[1024]){}), rows)
const char *canvas_letters(canvas *open, char letters[1024]);
