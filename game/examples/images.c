// Images from memory, with a colour key and with dither.
#include "support/example.h"

constexpr int SIDE = 100;

int main() {
    static uint8_t ramp[SIDE][SIDE][3];
    static uint16_t ring[SIDE][SIDE];
    for (int y = 0; y < SIDE; y++) {
        for (int x = 0; x < SIDE; x++) {
            ramp[y][x][0] = (uint8_t)(90 + x / 3);
            ramp[y][x][1] = (uint8_t)(70 + y / 6);
            ramp[y][x][2] = 120;
            int distance = (int)hypotf((float)x - 49.5F, (float)y - 49.5F);
            ring[y][x] =
                (uint16_t)(distance >= 25 && distance < 50 ? 0xF800 | (y / 2) << 5 : 0xF81F);
        }
    }
    example app = example_open("Images");
    const struct {
        const char *name;
        qv_pixels pixels;
        qv_image_options options;
    } recipes[] = {
        {"24 bits", {ramp, SIDE, SIDE, .format = QV_FORMAT_RGB24}},
        {"dithered", {ramp, SIDE, SIDE, .format = QV_FORMAT_RGB24}, {.dither = true}},
        {"RGB565", {ring, SIDE, SIDE, .format = QV_FORMAT_RGB565}},
        {"keyed, bottom-up",
         {ring, SIDE, SIDE, .format = QV_FORMAT_RGB565, .bottom_up = true},
         {.key = qv_rgb(0xFF00FF)}},
    };
    // A queue can be shown any number of times.
    qv_queue_clear(app.queue, qv_rgb(0x303860));
    for (int i = 0; i < 4; i++) {
        qv_image image =
            qv_image_create(app.images, &recipes[i].pixels, &recipes[i].options, &app.error);
        example_check(&app, image.generation);
        float x = (float)(16 + i * 116);
        qv_draw_sprite(app.queue, &(qv_sprite){image, x, 75});
        example_label(&app, app.queue, recipes[i].name, x + 50, 185);
    }
    while (example_next(&app)) {
        example_show(&app, nullptr);
    }
    return example_close(&app);
}
