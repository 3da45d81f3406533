// One world through two cameras, each held in a clip rectangle.
#include "support/example.h"

static void draw_world(qv_queue *queue, qv_sprite block, qv_sprite hero) {
    for (int row = 0; row < 7; row++) {
        for (int column = 0; column < 7; column++) {
            block.x = (float)(column - row) * 16;
            block.y = (float)(column + row) * 8 - 32;
            qv_draw_sprite(queue, &block);
        }
    }
    qv_draw_sprite(queue, &hero);
}

int main() {
    example app = example_open("Cameras");
    qv_sprite block = example_sprite(&app, ART "ground.json", "grass");
    qv_sprite hero = example_sprite(&app, ART "hero.json", "idle_s");
    while (example_next(&app)) {
        hero.x = 60 * cosf(app.seconds);
        hero.y = 30 * sinf(app.seconds);
        qv_queue_clear(app.queue, qv_rgb(0x303860));

        qv_queue_set_clip(app.queue, &(qv_rect){0, 0, 239, HEIGHT});
        qv_queue_set_camera(app.queue, (qv_camera){-120, -130});
        draw_world(app.queue, block, hero);

        qv_queue_set_clip(app.queue, &(qv_rect){241, 0, 239, HEIGHT});
        qv_queue_set_camera(app.queue, (qv_camera){hero.x - 360 / 3.0F, hero.y - 55, .zoom = 3});
        draw_world(app.queue, block, hero);

        qv_queue_set_clip(app.queue, nullptr);
        qv_queue_set_layer(app.queue, QV_LAYER_UI);
        qv_draw_rect(app.queue, (qv_area){239, 0, 2, HEIGHT}, &(qv_paint){qv_rgb(0xFFFFFF)});
        example_label(&app, app.queue, "still", 120, 245);
        example_label(&app, app.queue, "following, with a zoom of 3", 360, 245);
        example_show(&app, nullptr);
    }
    return example_close(&app);
}
