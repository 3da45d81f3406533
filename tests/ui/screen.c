#include "ui/screen.h"

#include <check.h>
#include <quarterview/render/software.h>

constexpr int WIDTH = 320;
constexpr int HEIGHT = 180;

qv_images *images;
qv_ui *ui;
qv_input input;
void (*listener)(const qv_ui_event *);
static qv_font *font;
static void (*describer)();

void open_screen() {
    images = qv_images_create(nullptr);
    font = qv_font_create(images, nullptr, nullptr);
    qv_theme theme = qv_theme_default(font);
    ui = qv_ui_create(WIDTH, HEIGHT, &theme, nullptr);
    input = (qv_input){};
    listener = nullptr;
}

void close_screen() {
    qv_ui_destroy(ui);
    qv_font_destroy(font);
    qv_images_destroy(images);
}

void show(void (*describe)()) {
    describer = describe;
    tick();
}

outcome tick() {
    qv_ui_event event = qv_ui_update(ui, &input, nullptr);
    outcome kept = {event.kind, event.widget ? event.widget->user_number : -1, event.value,
                    event.took_keys, event.took_pointer};
    if (listener) {
        listener(&event);
    }
    qv_input_advance(&input);
    qv_ui_begin(ui);
    describer();
    ck_assert(qv_ui_end(ui, nullptr));
    return kept;
}

outcome tap(qv_button button) {
    qv_input_set(&input, button, true);
    outcome result = tick();
    qv_input_set(&input, button, false);
    tick();
    return result;
}

outcome click(int x, int y) {
    input.mouse_x = x;
    input.mouse_y = y;
    return tap(QV_MOUSE_LEFT);
}

int focus_number() {
    return qv_ui_focused(ui) ? qv_ui_focused(ui)->user_number : -1;
}

uint32_t pixel_at(int x, int y) {
    static qv_color pixels[HEIGHT][WIDTH];
    qv_queue *queue = qv_queue_create(images, WIDTH, HEIGHT, nullptr);
    qv_software *software = qv_software_create(&(qv_software_desc){.threads = 1}, nullptr);
    qv_queue_clear(queue, qv_rgb(0));
    qv_ui_draw(ui, queue, 0);
    ck_assert(qv_software_render(software, &(qv_frame){queue}, &(qv_target){pixels}, nullptr));
    qv_software_destroy(software);
    qv_queue_destroy(queue);
    return (uint32_t)(pixels[y][x].r << 16 | pixels[y][x].g << 8 | pixels[y][x].b);
}
