// From one scene to another while both still move. Each scene has a queue of its own.
#include "support/example.h"

static void draw_scene(qv_queue *queue, qv_sprite walker, uint32_t top, uint32_t bottom,
                       float shift) {
    qv_queue_clear(queue, qv_rgb(0));
    qv_draw_gradient(
        queue, &(qv_gradient){0, 0, WIDTH, HEIGHT, .from = qv_rgb(top), .to = qv_rgb(bottom)});
    walker.scale_x = walker.scale_y = qv_times(3);
    for (int i = -1; i < 6; i++) {
        walker.x = (float)i * 120 + fmodf(shift, 120);
        walker.y = 185 + 12 * sinf(walker.x / 30);
        qv_draw_sprite(queue, &walker);
    }
}

int main() {
    static const struct {
        const char *name;
        qv_transition_kind kind;
    } kinds[] = {
        {"wipe", QV_TRANSITION_WIPE},
        {"cross-fade", QV_TRANSITION_CROSS_FADE},
        {"fade through a colour", QV_TRANSITION_FADE},
        {"RGB split", QV_TRANSITION_RGB_SPLIT},
    };
    example app = example_open("Transitions");
    qv_sprite hero = example_sprite(&app, ART "hero.json", "walk_e");
    qv_sprite ghost = example_sprite(&app, ART "ghost.json", "idle_w");
    qv_queue *scenes[2] = {app.queue, qv_queue_create(app.images, WIDTH, HEIGHT, &app.error)};
    example_check(&app, scenes[1]);
    while (example_next(&app)) {
        int turn = (int)(app.seconds / 3);
        draw_scene(scenes[0], hero, 0x60A8F0, 0xF8E8B0, app.seconds * 60);
        draw_scene(scenes[1], ghost, 0x100828, 0x584090, app.seconds * -40);
        example_label(&app, scenes[0], kinds[turn % 4].name, 240, 20);
        example_label(&app, scenes[1], kinds[turn % 4].name, 240, 20);
        qv_transition transition = {.leaving = scenes[turn % 2],
                                    .kind = kinds[turn % 4].kind,
                                    .progress = fmodf(app.seconds, 3) / 2};
        example_show(&app, &(qv_frame){scenes[1 - turn % 2], transition});
    }
    qv_queue_destroy(scenes[1]);
    return example_close(&app);
}
