// A window and a sprite that the arrow keys move.
#include <quarterview/quarterview.h>
#include <stdio.h>

int main() {
    qv_error error = {};
    qv_window *window = qv_window_open(&(qv_window_desc){"Hello", 480, 270}, &error);
    qv_sprite hero = {.x = 212, .y = 107};
    if (window) {
        qv_images *images = qv_window_images(window);
        hero.image = qv_image_load(images, nullptr, ART "hero_face.png", nullptr, &error);
    }
    while (!error.message[0] && qv_window_poll(window)) {
        for (const qv_input *keys; (keys = qv_window_tick(window));) {
            hero.x += (float)(qv_input_down(keys, QV_KEY_RIGHT) - qv_input_down(keys, QV_KEY_LEFT));
            hero.y += (float)(qv_input_down(keys, QV_KEY_DOWN) - qv_input_down(keys, QV_KEY_UP));
        }
        qv_queue_clear(qv_window_queue(window), qv_rgb(0x303860));
        qv_draw_sprite(qv_window_queue(window), &hero);
        qv_window_present(window, nullptr, &error);
    }
    qv_window_close(window);
    return error.message[0] && fprintf(stderr, "%s\n", error.message);
}
