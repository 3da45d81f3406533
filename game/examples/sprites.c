// One call draws every kind of sprite; a quad is for what no sprite can be.
#include "support/example.h"

int main() {
    example app = example_open("Sprites");
    qv_image face = example_sprite(&app, ART "hero_face.png", nullptr).image;
    while (example_next(&app)) {
        float wave = sinf(app.seconds), turn = app.seconds * 30;
        const struct {
            const char *name;
            qv_sprite sprite;
        } looks[] = {
            {"plain"},
            {"source", {.source = {12, 16, 32, 32}}},
            {"flip", {.flip = QV_FLIP_Y}},
            {"opacity", {.opacity = qv_times(0.6F - wave / 4)}},
            {"tint", {.tint = qv_rgb(0x60C0FF)}},
            {"brightness", {.brightness = qv_times(1.2F + wave)}},
            {"grey", {.grey = 0.5F + wave / 2}},
            {"scale", {.scale_x = qv_times(1 + wave / 3), .scale_y = qv_times(1 - wave / 3)}},
            {"angle", {.angle = turn}},
            {"smooth", {.angle = turn, .smooth = true}},
            {"shear", {.shear = wave / 2}},
            {"rgb_split", {.rgb_split = 4 * wave}},
        };
        qv_queue_clear(app.queue, qv_rgb(0x303860));
        for (int i = 0; i < 12; i++) {
            int column = i % 5, row = i / 5;
            qv_sprite sprite = looks[i].sprite;
            sprite.image = face;
            sprite.origin = QV_ORIGIN_CENTER;
            sprite.x = (float)(56 + column * 92);
            sprite.y = (float)(40 + row * 88);
            qv_draw_sprite(app.queue, &sprite);
            example_label(&app, app.queue, looks[i].name, sprite.x, sprite.y + 34);
        }
        qv_draw_quad(app.queue, &(qv_quad){{{225 + 10 * wave, 190, 0, 0, qv_rgb(0xFF4040)},
                                            {440, 184, 56, 0, qv_rgb(0xFFFFFF)},
                                            {410, 244, 56, 56, qv_rgb(0x4080FF)},
                                            {212, 244, 0, 56, qv_rgba(0xFFFFFF, 40)}},
                                           face});
        example_label(&app, app.queue, "a quad, with a colour at each corner", 330, 250);
        example_show(&app, nullptr);
    }
    return example_close(&app);
}
