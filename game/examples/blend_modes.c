// The seven blend modes, on a sprite and on a shape.
#include "support/example.h"

int main() {
    static const char *const names[QV_BLEND_COUNT] = {"normal", "add", "subtract", "multiply",
                                                      "screen", "max", "shadow"};
    example app = example_open("Blend modes");
    qv_sprite sky = example_sprite(&app, ART "sky.png", nullptr);
    qv_sprite tree = example_sprite(&app, ART "plants.json", "oak");
    while (example_next(&app)) {
        qv_queue_clear(app.queue, qv_rgb(0));
        qv_draw_sprite(app.queue, &sky);
        float bob = 30 * cosf(app.seconds * 1.5F);
        for (qv_blend blend = QV_BLEND_NORMAL; blend < QV_BLEND_COUNT; blend++) {
            tree.x = 42 + 66 * (float)blend;
            tree.y = 115 + bob;
            tree.blend = (uint8_t)blend;
            qv_draw_sprite(app.queue, &tree);
            qv_draw_circle(app.queue, (qv_point){tree.x, 170 + bob}, 24,
                           &(qv_paint){qv_rgba(0x40C0E0, 200), .blend = blend});
            example_label(&app, app.queue, names[blend], tree.x, 240);
        }
        example_show(&app, nullptr);
    }
    return example_close(&app);
}
