// Effects on the whole screen, one after another.
#include "support/example.h"

int main() {
    example app = example_open("Screen effects");
    qv_sprite sky = example_sprite(&app, ART "sky.png", nullptr);
    qv_sprite logo = example_sprite(&app, ART "logo.png", nullptr);
    logo.origin = QV_ORIGIN_CENTER;
    logo.x = 240;
    logo.y = 120;
    while (example_next(&app)) {
        float amount = fabsf(sinf(app.seconds * 3.1416F / 2));
        const struct {
            const char *name;
            qv_effects effects;
        } steps[] = {
            {"RGB split", {.rgb_split = 5 * amount}},
            {"grey", {.grey = amount}},
            {"shake",
             {.shake = {4 * amount * sinf(app.seconds * 50), 3 * amount * sinf(app.seconds * 37)}}},
            {"flash", {.flash = amount * amount}},
            {"fade", {.fade = amount, .fade_color = qv_rgb(0x102040)}},
        };
        int step = (int)(app.seconds / 2) % 5;
        qv_queue_clear(app.queue, qv_rgb(0));
        qv_draw_sprite(app.queue, &sky);
        qv_draw_sprite(app.queue, &logo);
        example_label(&app, app.queue, steps[step].name, 240, 20);
        example_show(&app, &(qv_frame){app.queue, .effects = steps[step].effects});
    }
    return example_close(&app);
}
