#include "kit/canvas.h"
#include "kit/output.h"
#include <math.h>
#include <png.h>
#include <stdlib.h>
#include <string.h>

canvas new_canvas(int width, int height) {
    return (canvas){width, height, allocate((size_t)width * height, 1)};
}

void free_canvas(canvas picture) {
    free(picture.pixels);
}

static bool inside(canvas picture, int x, int y) {
    return x >= 0 && y >= 0 && x < picture.width && y < picture.height;
}

int peek(canvas picture, int x, int y) {
    return inside(picture, x, y) ? picture.pixels[y * picture.width + x] : CLEAR;
}

void plot(canvas picture, int x, int y, int color) {
    if (inside(picture, x, y)) {
        picture.pixels[y * picture.width + x] = (uint8_t)color;
    }
}

void fill(canvas picture, area where, int color) {
    for (int y = where.y; y < where.y + where.height; y++) {
        for (int x = where.x; x < where.x + where.width; x++) {
            plot(picture, x, y, color);
        }
    }
}

void disc(canvas picture, float x, float y, float radius, int color) {
    for (int row = (int)(y - radius) - 1; row <= (int)(y + radius); row++) {
        for (int column = (int)(x - radius) - 1; column <= (int)(x + radius); column++) {
            if (hypotf(column + 0.5F - x, row + 0.5F - y) <= radius) {
                plot(picture, column, row, color);
            }
        }
    }
}

void paste(canvas picture, canvas source, int x, int y) {
    for (int i = 0; i < source.width * source.height; i++) {
        int column = x + i % source.width;
        int row = y + i / source.width;
        int beneath = peek(picture, column, row);
        if (source.pixels[i] == SHADE && beneath != CLEAR) {
            plot(picture, column, row, shift(beneath, -1));
        } else if (source.pixels[i] != CLEAR) {
            plot(picture, column, row, source.pixels[i]);
        }
    }
}

void stamp(canvas picture, int x, int y, const char *rows, int ramp) {
    static const char letters[] = "kwrypg";
    static const int colors[] = {INK, CREAM + 5, RED + 3, GOLD + 4, ROSE + 4, GRASS + 2};
    for (int column = x; *rows; rows++, column++) {
        const char *letter = strchr(letters, *rows);
        if (*rows == ' ') {
            column = x - 1;
            y++;
        } else if (*rows != '.') {
            plot(picture, column, y, letter ? colors[letter - letters] : ramp + *rows - '0');
        }
    }
}

void outline(canvas picture) {
    static const int around[4][2] = {{0, -1}, {-1, 0}, {1, 0}, {0, 1}};
    canvas ring = new_canvas(picture.width, picture.height);
    for (int i = 0; i < picture.width * picture.height; i++) {
        int x = i % picture.width;
        int y = i / picture.width;
        for (int side = 0; side < 4 && picture.pixels[i] == CLEAR; side++) {
            int touched = peek(picture, x + around[side][0], y + around[side][1]);
            if (touched != CLEAR) {
                plot(ring, x, y, shift(touched, -TONES));
            }
        }
    }
    paste(picture, ring, 0, 0);
    free_canvas(ring);
}

area drawn_area(canvas picture) {
    int left = picture.width;
    int top = picture.height;
    int right = -1;
    int bottom = -1;
    for (int i = 0; i < picture.width * picture.height; i++) {
        if (picture.pixels[i] != CLEAR) {
            int x = i % picture.width;
            left = x < left ? x : left;
            right = x > right ? x : right;
            bottom = i / picture.width;
            top = bottom < top ? bottom : top;
        }
    }
    return right < 0 ? (area){0, 0, 1, 1} : (area){left, top, right - left + 1, bottom - top + 1};
}

void save_picture(canvas picture, const char *name, bool indexed) {
    uint8_t colors[COLORS][4];
    for (int color = 0; color < COLORS; color++) {
        palette_rgba(color, colors[color]);
    }
    size_t count = (size_t)picture.width * picture.height;
    uint8_t *rgba = allocate(count, 4);
    for (size_t i = 0; i < count; i++) {
        memcpy(rgba + 4 * i, colors[picture.pixels[i]], 4);
    }
    png_image png = {.version = PNG_IMAGE_VERSION,
                     .width = picture.width,
                     .height = picture.height,
                     .format = indexed ? PNG_FORMAT_RGBA_COLORMAP : PNG_FORMAT_RGBA,
                     .colormap_entries = VEIL};
    if (!png_image_write_to_file(&png, name, 0, indexed ? picture.pixels : rgba, 0, colors)) {
        fail(png.message, name);
    }
    free(rgba);
    free_canvas(picture);
}
