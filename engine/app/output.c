// What a run shows and writes: frames, faults over them, screenshots and the state file.
#include "app/session.h"
#include "script/run/events.h"
#include "script/state/stage_state.h"

#include <SDL_stdinc.h>
#include <float.h>
#include <inttypes.h>
#include <string.h>

enum { MARGIN = 4, LONGEST_NOTICE = 2000 };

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
    if (!qv_text_lay_out(&app->notice, shown, &style, NULL)) {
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

static void take_hash(qv_game *game, void *hash) {
    *(uint64_t *)hash = qv_state_hash(game);
}

uint64_t qv_app_hash(qv_app *app) {
    uint64_t hash = 0;
    if (app->game->play.top && app->game->play.top->opened) {
        qv_app_run(app, take_hash, &hash);
    }
    return hash;
}

static void write_name(qv_game *game, qv_text_buffer *json, const char *key, const char *name) {
    lua_pushstring(game->lua, name);
    qv_json_variable(game->lua, json, key, NULL);
}

static void write_objects(qv_game *game, qv_text_buffer *json) {
    qv_stage *stage = game->play.top;
    qv_object *object;
    for (size_t i = 0, count = 0; (object = qv_world_next(stage->world, &i)); count++) {
        const qv_actor *actor = qv_actor_of(stage, object);
        qv_buffer_print(json, "%s\n  {\"id\": %" PRId64, count ? "," : "", actor->id);
        write_name(game, json, "name", object->name);
        write_name(game, json, "prefab", actor->prefab->prefab_name);
        qv_buffer_put(json, ", \"at\": [");
        const float place[] = {object->at.x, object->at.y, object->at.z};
        for (size_t axis = 0; axis < QV_COUNT(place); axis++) {
            qv_json_item(json);
            qv_json_number(json, place[axis], true);
        }
        qv_buffer_put(json, "]}");
    }
}

static void write_summary(qv_game *game, void *data) {
    qv_text_buffer *json = data;

    write_name(game, json, "scene", game->play.top->plan->name);
    qv_json_bits(json, "hash", qv_state_hash(game));
    qv_buffer_put(json, ",\n \"game\": ");
    qv_variables_write(game, json);
    qv_buffer_put(json, ",\n \"objects\": [");
    write_objects(game, json);
    qv_buffer_print(json, "],\n \"state\": %s}\n", qv_buffer_text(&game->play.scratch));
    if (json->failed) {
        qv_lua_no_memory(game->lua);
    }
}

bool qv_app_save_state(qv_app *app, const char *json_path) {
    qv_text_buffer json = {0};
    qv_error error;
    qv_buffer_print(&json, "{\"tick\": %" PRIu64, app->ticks);
    const qv_stage *top = app->game->play.top;
    bool saved = top && top->opened && qv_app_run(app, write_summary, &json) &&
                 (qv_file_write(json_path, qv_buffer_text(&json), json.bytes.count, &error) ||
                  qv_app_report_error(app, &error));
    qv_buffer_free(&json);
    return saved;
}
