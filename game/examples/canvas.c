// Writing an image's pixels, drawing into an image, and reading the frame back.
#include "support/example.h"

constexpr int SIDE = 128;

static void write_waves(qv_color *pixels, float seconds) {
    for (int y = 0; y < SIDE; y++) {
        for (int x = 0; x < SIDE; x++) {
            float wave =
                sinf((float)x / 11 + seconds) + sinf(hypotf((float)x, (float)y) / 8 - seconds);
            *pixels++ =
                (qv_color){(uint8_t)(150 + 50 * wave), (uint8_t)(110 + 40 * wave), 170, 255};
        }
    }
}

int main() {
    static qv_color frame[HEIGHT][WIDTH];
    example app = example_open("Canvas");
    qv_image waves =
        qv_image_create(app.images, &(qv_pixels){nullptr, SIDE, SIDE}, nullptr, &app.error);
    qv_image canvas =
        qv_image_create(app.images, &(qv_pixels){nullptr, SIDE, SIDE}, nullptr, &app.error);
    qv_queue *brush = qv_queue_create(app.images, SIDE, SIDE, &app.error);
    example_check(&app, brush);
    while (example_next(&app)) {
        qv_color *pixels = qv_image_lock(app.images, waves, &app.error);
        example_check(&app, pixels);
        write_waves(pixels, app.seconds);
        qv_image_unlock(app.images, waves);

        qv_point tip = {64 + 55 * sinf(app.seconds * 7), 64 + 55 * sinf(app.seconds * 12)};
        qv_queue_clear(brush, (qv_color){});
        qv_draw_circle(brush, tip, 6, &(qv_paint){qv_rgba(0x80E0C0, 150)});
        example_check(
            &app, qv_software_draw_into(qv_window_software(app.window), brush, canvas, &app.error));

        qv_queue_clear(app.queue, qv_rgb(0x303860));
        qv_draw_sprite(app.queue, &(qv_sprite){waves, 24, 60});
        qv_draw_sprite(app.queue, &(qv_sprite){canvas, 176, 60});
        example_check(&app, qv_window_read(app.window, nullptr, frame[0], &app.error));
        qv_draw_circle(app.queue, (qv_point){88, 124}, 4,
                       &(qv_paint){qv_rgb(0xFFFFFF), .stroke = 1});
        qv_draw_rect(app.queue, (qv_area){328, 60, SIDE, SIDE}, &(qv_paint){frame[124][88]});
        example_label(&app, app.queue, "written", 88, 198);
        example_label(&app, app.queue, "drawn into", 240, 198);
        example_label(&app, app.queue, "read from the ring", 392, 198);
        example_show(&app, nullptr);
    }
    qv_queue_destroy(brush);
    return example_close(&app);
}
