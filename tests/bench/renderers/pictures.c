#include "pictures.h"

#include "support/dice.h"

#include <math.h>

// x and y run from −1 to 1.
static double alpha_at(outline shape, double x, double y) {
    double radius = sqrt(x * x + y * y);
    switch (shape) {
    case SHAPE_PANEL:
        return 0.7;
    case SHAPE_DISC:
        return radius < 1;
    case SHAPE_SOFT_DISC:
        return fmax(0, 1 - radius * radius);
    case SHAPE_BALL:
        return fmin(1, fmax(0, (1 - radius) * 3));
    case SHAPE_DIAMOND:
        return fabs(x) + fabs(y) <= 1;
    case SHAPE_HOUSE:
        return fabs(y) <= 1 - fabs(x) / 2;
    case SHAPE_TREE:
        return x * x + (y + 0.3) * (y + 0.3) * 2 < 0.9 + 0.08 * sin(x * 19 + y * 23) ||
               (fabs(x) < 0.15 && y > 0);
    case SHAPE_HILLS:
        return y > -0.5 + 0.3 * sin(x * 6.2832) + 0.15 * sin(x * 15.708);
    default:
        return 1;
    }
}

int paint(workload *work, outline shape, int width, int height, uint32_t color) {
    int index = add_picture(work, width, height);
    qv_color *pixel = work->pictures.items[index].pixels, base = qv_rgb(color);
    uint64_t dice = color;
    for (int line = 0; line < height; line++) {
        for (int column = 0; column < width; column++) {
            double x = (column + 0.5) * 2 / width - 1, y = (line + 0.5) * 2 / height - 1;
            double nearness = fmax(0, 1 - x * x - y * y);
            double shade = shape == SHAPE_LIGHT
                               ? nearness * nearness
                               : 0.75 - 0.1 * (x + y) + roll_float(&dice, -0.04F, 0.04F);
            *pixel++ =
                (qv_color){(uint8_t)(base.r * shade), (uint8_t)(base.g * shade),
                           (uint8_t)(base.b * shade), (uint8_t)(alpha_at(shape, x, y) * 255 + 0.5)};
        }
    }
    return index;
}

void stamp(workload *work, int from, int onto, int x, int y) {
    const picture *source = &work->pictures.items[from], *target = &work->pictures.items[onto];
    for (int line = y < 0 ? -y : 0; line < source->height && y + line < target->height; line++) {
        for (int column = x < 0 ? -x : 0; column < source->width && x + column < target->width;
             column++) {
            qv_color pixel = source->pixels[line * source->width + column];
            if (pixel.a) {
                target->pixels[(y + line) * target->width + x + column] = pixel;
            }
        }
    }
}
