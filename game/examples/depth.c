// Move a sprite through others with the arrow keys, and change its depth with Z and X.
#include "support/example.h"

#include <stdio.h>

static float axis(const qv_input *input, qv_button less, qv_button more) {
    return (float)(qv_input_down(input, more) - qv_input_down(input, less));
}

int main() {
    example app = example_open("Depth");
    qv_sprite hero = example_sprite(&app, ART "hero.json", "idle_s");
    qv_sprite ghost = example_sprite(&app, ART "ghost.json", "idle_s");
    hero.scale_x = hero.scale_y = ghost.scale_x = ghost.scale_y = qv_times(3);
    hero.z = 2.5F;
    qv_point at = {212, 190}, before = at;
    char text[64];
    for (bool playing = true; playing && qv_window_poll(app.window);) {
        for (const qv_input *input; (input = qv_window_tick(app.window));) {
            before = at;
            at.x += 2 * axis(input, QV_KEY_LEFT, QV_KEY_RIGHT);
            at.y += 2 * axis(input, QV_KEY_UP, QV_KEY_DOWN);
            hero.z +=
                (float)(qv_input_pressed(input, QV_KEY_X) - qv_input_pressed(input, QV_KEY_Z));
            playing = playing && !qv_input_pressed(input, QV_KEY_ESCAPE);
        }
        // Drawing between the last two ticks keeps motion even on a display of any rate.
        float between = qv_window_between(app.window);
        hero.x = before.x + (at.x - before.x) * between;
        hero.y = before.y + (at.y - before.y) * between;
        qv_queue_clear(app.queue, qv_rgb(0x303860));
        qv_draw_sprite(app.queue, &hero);
        for (int z = 1; z <= 5; z++) {
            ghost.x = (float)(60 + z * 60);
            ghost.y = 190;
            ghost.z = (float)z;
            qv_draw_sprite(app.queue, &ghost);
            snprintf(text, sizeof text, "z = %d", z);
            example_label(&app, app.queue, text, ghost.x, 70);
        }
        snprintf(text, sizeof text, "Arrows move. Z and X change the depth: z = %.1f", hero.z);
        example_label(&app, app.queue, text, 240, 235);
        example_show(&app, nullptr);
    }
    return example_close(&app);
}
