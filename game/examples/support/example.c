#include "example.h"

#include <stdio.h>
#include <stdlib.h>

void example_check(const example *app, bool succeeded) {
    if (!succeeded) {
        fprintf(stderr, "%s\n", app->error.message);
        exit(EXIT_FAILURE);
    }
}

example example_open(const char *title) {
    example app = {};
    app.window = qv_window_open(&(qv_window_desc){title, WIDTH, HEIGHT}, &app.error);
    example_check(&app, app.window);
    app.images = qv_window_images(app.window);
    app.queue = qv_window_queue(app.window);
    app.font = qv_font_create(app.images, nullptr, &app.error);
    example_check(&app, app.font);
    return app;
}

qv_sprite example_sprite(example *app, const char *path, const char *animation) {
    example_check(app, app->sheet_count < MOST_SHEETS || qv_fail(&app->error, "too many sheets"));
    qv_sheet *sheet = qv_sheet_load(app->images, nullptr, path, nullptr, &app->error);
    example_check(app, sheet);
    app->sheets[app->sheet_count++] = sheet;
    int found = animation ? qv_sheet_find_animation(sheet, animation) : -1;
    example_check(app, !animation || found >= 0 ||
                           qv_fail(&app->error, "%s has no %s", path, animation));
    const qv_sheet_frame *frame = qv_sheet_get_frame(sheet, qv_sheet_frame_at(sheet, found, 0));
    return (qv_sprite){
        frame->image, .origin = animation ? QV_ORIGIN_PIVOT : QV_ORIGIN_TOP_LEFT,
        .pivot = {frame->pivot.x - frame->offset.x, frame->pivot.y - frame->offset.y}};
}

bool example_next(example *app) {
    bool open = qv_window_poll(app->window);
    for (const qv_input *input; (input = qv_window_tick(app->window)); app->ticks++) {
        open = open && !qv_input_pressed(input, QV_KEY_ESCAPE);
    }
    app->seconds = ((float)app->ticks - 1 + qv_window_between(app->window)) / QV_TICKS_PER_SECOND;
    return open;
}

void example_label(const example *app, qv_queue *queue, const char *text, float x, float y) {
    qv_text_paint paint = {.outline = qv_rgb(0x181428), .z = 1000};
    qv_draw_text(queue, app->font, text,
                 (qv_point){x - (float)qv_font_measure(app->font, text) / 2, y}, &paint);
}

void example_show(example *app, const qv_frame *frame) {
    example_check(app, qv_window_present(app->window, frame, &app->error));
}

int example_close(example *app) {
    while (app->sheet_count > 0) {
        qv_sheet_destroy(app->sheets[--app->sheet_count]);
    }
    qv_font_destroy(app->font);
    qv_window_close(app->window);
    return EXIT_SUCCESS;
}
