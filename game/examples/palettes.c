// An indexed image changes its colours without new art.
#include "support/example.h"

constexpr int SIDE = 128;
constexpr int COLORS = 8;

int main() {
    static uint8_t spiral[SIDE][SIDE];
    for (int y = 0; y < SIDE; y++) {
        for (int x = 0; x < SIDE; x++) {
            float across = (float)x - 63.5F, down = (float)y - 63.5F,
                  distance = hypotf(across, down);
            int step = (int)(atan2f(down, across) * COLORS / 3.1416F + distance / 3 + COLORS);
            spiral[y][x] = (uint8_t)(distance < 64 ? 1 + step % COLORS : 0);
        }
    }
    qv_color sea[1 + COLORS] = {}, fire[COLORS];
    for (int i = 0; i < COLORS; i++) {
        sea[1 + i] =
            (qv_color){(uint8_t)(i * i * 4), (uint8_t)(70 + i * 25), (uint8_t)(150 + i * 15), 255};
        fire[i] =
            (qv_color){(uint8_t)(150 + i * 15), (uint8_t)(20 + i * 30), (uint8_t)(i * i * 3), 255};
    }
    example app = example_open("Palettes");
    qv_pixels pixels = {
        spiral, SIDE, SIDE, .format = QV_FORMAT_INDEX8, .palette = sea, .palette_size = 1 + COLORS};
    qv_image plain = qv_image_create(app.images, &pixels, nullptr, &app.error);
    qv_image swapped = qv_image_copy(app.images, plain, (qv_rect){}, &app.error);
    qv_image cycled = qv_image_copy(app.images, plain, (qv_rect){}, &app.error);
    example_check(&app, qv_image_set_palette(app.images, swapped, 1, COLORS, fire, &app.error));
    for (int steps = 0; example_next(&app);) {
        for (; steps < app.ticks / 5; steps++) {
            example_check(&app,
                          qv_image_cycle_palette(app.images, cycled, 1, COLORS, 1, &app.error));
        }
        qv_queue_clear(app.queue, qv_rgb(0x303860));
        qv_draw_sprite(app.queue, &(qv_sprite){plain, 24, 60});
        qv_draw_sprite(app.queue, &(qv_sprite){swapped, 176, 60});
        qv_draw_sprite(app.queue, &(qv_sprite){cycled, 328, 60});
        example_label(&app, app.queue, "as made", 88, 198);
        example_label(&app, app.queue, "swapped", 240, 198);
        example_label(&app, app.queue, "cycling", 392, 198);
        example_show(&app, nullptr);
    }
    return example_close(&app);
}
