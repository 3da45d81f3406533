// Cast shadows, one of them under a jump, and a trail of afterimages.
#include "support/example.h"

static qv_point ghost_at(float seconds) {
    return (qv_point){120 + 90 * sinf(seconds * 2 - 1.6F), 45 + 8 * sinf(seconds * 5)};
}

int main() {
    example app = example_open("Shadows and trails");
    qv_sprite tree = example_sprite(&app, ART "plants.json", "oak");
    qv_sprite hero = example_sprite(&app, ART "hero.json", "jump_s");
    qv_sprite ghost = example_sprite(&app, ART "ghost.json", "idle_s");
    while (example_next(&app)) {
        qv_queue_clear(app.queue, qv_rgb(0x70A860));
        qv_queue_set_camera(app.queue, (qv_camera){.zoom = 2});
        tree.x = 45;
        tree.y = 120;
        qv_draw_cast_shadow(app.queue, &tree, 0);
        qv_draw_sprite(app.queue, &tree);

        // The shadow is given the sprite as it would stand, and the height of the jump.
        float height = 24 * fabsf(sinf(app.seconds * 2));
        hero.x = 155;
        hero.y = 122;
        qv_draw_cast_shadow(app.queue, &hero, height);
        hero.y -= height;
        qv_draw_sprite(app.queue, &hero);

        qv_point places[5];
        for (int i = 0; i < 5; i++) {
            places[i] = ghost_at(app.seconds - 0.14F * (float)(i + 1));
        }
        ghost.x = ghost_at(app.seconds).x;
        ghost.y = ghost_at(app.seconds).y;
        qv_draw_trail(app.queue, &ghost, places, 5);
        qv_draw_sprite(app.queue, &ghost);
        example_show(&app, nullptr);
    }
    return example_close(&app);
}
