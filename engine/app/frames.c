// What a run shows: frames, faults over them, and screenshots.
#include "app/session.h"
#include "script/run/events.h"

#include <SDL_stdinc.h>
#include <float.h>
#include <string.h>

constexpr int MARGIN = 4;
constexpr int LONGEST_NOTICE = 2000;

void qv_app_set_notice(qv_app *app, const char *text) {
    char shown[LONGEST_NOTICE];
    SDL_utf8strlcpy(shown, text ? text : "", sizeof shown);
    // A caret under the source line needs letters of one width.
    for (char *caret; (caret = strstr(shown, " ^\n"));) {
        char *line = caret;
        while (line > shown && line[-1] != '\n') {
            line--;
        }
        memmove(line, caret + 3, strlen(caret + 3) + 1);
    }
    qv_text_style style = {app->host.font, SDL_max(app->game->width - 2 * MARGIN, 1)};
    if (!qv_text_lay_out(&app->notice, shown, &style, nullptr)) {
        qv_text_free(&app->notice);
    }
}

static void draw_notice(const qv_app *app, qv_frame *frame) {
    qv_begin_overlay(frame->scene);
    qv_draw_rect(frame->scene,
                 (qv_area){0, 0, (float)app->game->width, (float)app->notice.height + MARGIN},
                 &(qv_paint){qv_rgba(0x400818, 235), FLT_MAX / 2});
    qv_text_draw(&app->notice, frame->scene, (qv_point){MARGIN, MARGIN}, SIZE_MAX,
                 &(qv_text_paint){.z = FLT_MAX});
    *frame = (qv_frame){.scene = frame->scene};
}

typedef struct drawing {
    qv_app *app;
    qv_frame frame;
    float between;
} drawing;

static void queue_frame(qv_game *game, void *data) {
    drawing *job = data;
    job->frame = qv_play_draw(game, job->app->queues, job->between, job->app->outlines);
}

static qv_frame make_frame(qv_app *app, float between) {
    drawing job = {app, {.scene = app->queues[0]}, between};
    const qv_stage *top = app->game->play.top;
    if (top && top->opened) {
        qv_app_run(app, queue_frame, &job);
    } else {
        qv_queue_clear(app->queues[0], qv_rgb(0));
    }
    if (app->notice.letters.count > 0) {
        draw_notice(app, &job.frame);
    }
    return job.frame;
}

bool qv_app_draw(qv_app *app) {
    qv_frame frame = make_frame(app, qv_window_between(app->host.window));
    qv_error error;
    if (!qv_window_present(app->host.window, &frame, &error)) {
        app->failed = app->closed = true;
        return qv_app_report_error(app, &error);
    }
    return !(app->failed && app->desc.headless);
}

bool qv_app_save_screenshot(qv_app *app, const char *png_path) {
    qv_frame frame = make_frame(app, 1);
    qv_error error;
    return qv_window_save_screenshot(app->host.window, &frame, png_path, &error) ||
           qv_app_report_error(app, &error);
}
