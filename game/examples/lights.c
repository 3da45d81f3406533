// Ambient light and coloured lights change the world, and leave the UI alone.
#include "support/example.h"

int main() {
    static const uint32_t colors[3] = {0xFFC060, 0x60A0FF, 0xFF60A0};
    example app = example_open("Lights");
    qv_sprite block = example_sprite(&app, ART "ground.json", "cobbles");
    qv_sprite lantern = example_sprite(&app, ART "lantern.json", "lit");
    while (example_next(&app)) {
        qv_queue_clear(app.queue, qv_rgb(0));
        for (int row = 0; row < 38; row++) {
            for (int column = 0; column < 16; column++) {
                block.x = (float)(column * 32 + row % 2 * 16);
                block.y = (float)(row * 8);
                qv_draw_sprite(app.queue, &block);
            }
        }
        qv_queue_set_ambient(app.queue, qv_rgb(0x303050));
        for (int i = 0; i < 3; i++) {
            float angle = app.seconds / 2 + (float)i * 2.094F;
            lantern.x = 240 + 120 * cosf(angle);
            lantern.y = 145 + 60 * sinf(angle);
            qv_draw_sprite(app.queue, &lantern);
            qv_draw_light(app.queue,
                          &(qv_light){lantern.x, lantern.y - 16, 120, qv_rgb(colors[i])});
        }
        qv_queue_set_layer(app.queue, QV_LAYER_UI);
        example_label(&app, app.queue, "The UI layer is not lit", 240, 245);
        example_show(&app, nullptr);
    }
    return example_close(&app);
}
