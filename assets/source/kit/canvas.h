// A picture of palette colours. Reads and writes outside it are ignored.
#pragma once
#include "kit/palette.h"

typedef struct canvas {
    int width, height;
    uint8_t *pixels;
} canvas;

typedef struct area {
    int x, y, width, height;
} area;

canvas new_canvas(int width, int height);
void free_canvas(canvas picture);

int peek(canvas picture, int x, int y);
void plot(canvas picture, int x, int y, int color);
void fill(canvas picture, area where, int color);
void disc(canvas picture, float x, float y, float radius, int color);
void paste(canvas picture, canvas source, int x, int y);

// Draws rows of characters that are separated by spaces. A digit is that tone of the ramp, `.` is
// left alone, and k, w, r, y, p and g are ink, white, red, yellow, pink and green.
void stamp(canvas picture, int x, int y, const char *rows, int ramp);

// Rings what is drawn with the darkest tone of whatever each new pixel touches.
void outline(canvas picture);

// The smallest area that holds everything drawn.
area drawn_area(canvas picture);

// Writes a PNG and frees the canvas. An indexed one keeps the palette's numbers.
void save_picture(canvas picture, const char *name, bool indexed);
