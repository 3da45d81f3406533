#include "app/session.h"
#include "script/load/load.h"
#include "script/run/stage.h"

#include <SDL_stdinc.h>
#include <stdio.h>

void qv_app_report(const qv_app_desc *desc, const char *format, ...) {
    qv_text_buffer text = {};
    va_list arguments;
    va_start(arguments, format);
    qv_buffer_print_list(&text, format, arguments);
    va_end(arguments);
    const char *whole = text.failed ? "out of memory\n" : qv_buffer_text(&text);
    if (desc->report) {
        desc->report(desc->user, whole);
    } else {
        (void)fputs(whole, stderr);
        (void)fflush(stderr); // Windows buffers it when it is not a console
    }
    qv_buffer_free(&text);
}

bool qv_app_report_error(const qv_app *app, const qv_error *error) {
    qv_app_report(&app->desc, "%s\n", error->message);
    return false;
}

static bool find_main_file(qv_host *host, const qv_app_desc *desc, qv_error *error) {
    const char *game = desc->game ? desc->game : ".";
    qv_file_kind kind = desc->source ? QV_FILE_FOLDER : qv_file_describe(nullptr, game).kind;
    if (kind == QV_FILE_MISSING) {
        return qv_fail(error, "%s: there is no such game folder or file", game);
    }
    return qv_path_join(&host->main_file, kind == QV_FILE_FOLDER ? game : nullptr,
                        kind == QV_FILE_FOLDER ? "game.yaml" : game, error) &&
           qv_path_beside(&host->folder, host->main_file.text, ".", error);
}

static bool is_file_in(const char *folder, const char *name, qv_path *path) {
    return qv_path_join(path, folder, name, nullptr) &&
           qv_file_describe(nullptr, path->text).kind == QV_FILE_PLAIN;
}

// A zip, or the folder that `qv pack` put it in, is read as a folder of the zip's name.
static bool open_archive(qv_app *app, qv_app_desc *desc, qv_path *zip, qv_error *error) {
    const char *game = desc->game ? desc->game : ".";
    bool packed = qv_path_has_extension(game, ".zip")
                      ? is_file_in(nullptr, game, zip)
                      : !is_file_in(game, "game.yaml", zip) && is_file_in(game, QV_PACK_DATA, zip);
    if (desc->source || !packed) {
        return true;
    }
    app->archive = qv_archive_open(zip->text, error);
    desc->game = zip->text;
    desc->source = app->archive ? qv_archive_source(app->archive) : nullptr;
    return app->archive != nullptr;
}

static bool open_host(qv_app *app, qv_error *error) {
    qv_host *host = &app->host;
    qv_app_desc desc = app->desc;
    qv_path zip;
    if (!open_archive(app, &desc, &zip, error) || !find_main_file(host, &desc, error)) {
        return false;
    }
    host->files = qv_files_create(&(qv_files_desc){host->folder.text, desc.source}, error);
    host->images = host->files ? qv_images_create(error) : nullptr;
    host->font = host->images ? qv_font_create(host->images, nullptr, error) : nullptr;
    if (!host->font) {
        return false;
    }
    for (const qv_module *module; (module = qv_modules[app->modules_opened]);
         app->modules_opened++) {
        void **data = &host->module_data[app->modules_opened];
        *data = module->open ? module->open(host, error) : nullptr;
        if (module->open && !*data) {
            return false;
        }
    }
    return true;
}

qv_app *qv_app_create(const qv_app_desc *desc) {
    qv_app *app = SDL_calloc(1, sizeof *app);
    if (!app) {
        qv_app_report(desc, "out of memory\n");
        return nullptr;
    }
    app->desc = *desc;
    app->host = (qv_host){.extensions = desc->extensions,
                          .seed = desc->seed,
                          .saves_name = desc->saves_name,
                          .headless = desc->headless,
                          .isolated = desc->isolated || desc->replay,
                          .renderer_chosen = desc->renderer != nullptr,
                          .fullscreen_asked = desc->fullscreen,
                          .effect_strength = 1};
    return app;
}

bool qv_app_load(qv_app *app) {
    qv_error error = {"out of memory"};
    app->game = open_host(app, &error) ? qv_game_load(&app->host) : nullptr;
    if (!app->game) {
        return qv_app_report_error(app, &error);
    }
    if (app->game->faults.count > 0) {
        qv_app_report(&app->desc, "%s", qv_faults_report(&app->game->faults));
    }
    return app->game->faults.count == 0;
}

bool qv_app_fit_queues(qv_app *app) {
    for (size_t i = 0; i < QV_COUNT(app->queues); i++) {
        qv_error error;
        qv_queue_destroy(app->queues[i]);
        app->queues[i] =
            qv_queue_create(app->host.images, app->game->width, app->game->height, &error);
        if (!app->queues[i]) {
            return qv_app_report_error(app, &error);
        }
        qv_queue_clear(app->queues[i], qv_rgb(0));
    }
    return true;
}

static bool open_window(qv_app *app) {
    const qv_game *game = app->game;
    qv_window_desc desc = {.title = game->title,
                           .width = game->width,
                           .height = game->height,
                           .scaling = game->scaling,
                           .renderer =
                               app->desc.renderer ? *app->desc.renderer : QV_RENDERER_SOFTWARE,
                           .fullscreen = app->desc.fullscreen,
                           .headless = app->desc.headless,
                           .images = app->host.images};
    qv_error error;
    app->host.window = qv_window_open(&desc, &error);
    return app->host.window ? qv_app_fit_queues(app) : qv_app_report_error(app, &error);
}

bool qv_app_run(qv_app *app, void (*job)(qv_game *, void *), void *data) {
    bool done = qv_game_protect(app->game, job, data);
    if (app->game->faults.count > 0 && !app->failed) {
        app->failed = true;
        qv_app_report(&app->desc, "%s", qv_faults_report(&app->game->faults));
        qv_app_set_notice(app, qv_faults_report(&app->game->faults));
    }
    return done;
}

static void begin(qv_game *game, void *data) {
    qv_app *app = data;
    qv_error error;
    qv_scene_plan *first = app->desc.scene
                               ? qv_catalog_scene(&game->catalog, app->desc.scene, &error)
                               : game->catalog.start;
    if (!first) {
        qv_fault(&game->faults, (qv_place){game->root->place.source}, "%s", error.message);
        app->closed = true;
        return;
    }
    if (app->desc.record) {
        qv_replay_begin_recording(&app->replay, game, first->name);
    }
    qv_play_begin(game, first, nullptr);
}

static bool read_replay(qv_app *app) {
    qv_faults faults = {};
    bool read = qv_replay_read(&app->replay, app->desc.replay, &faults);
    if (read) {
        app->desc.scene = app->replay.scene;
        app->host.seed = app->replay.seed;
        app->host.recorded = app->replay.modules;
    } else {
        qv_app_report(&app->desc, "%s", qv_faults_report(&faults));
    }
    qv_faults_free(&faults);
    return read;
}

// In a window, a fault stays on show and waits for its file to be mended.
static bool is_over(const qv_app *app) {
    return app->closed || app->game->quit || (app->failed && app->desc.headless);
}

qv_app *qv_app_open(const qv_app_desc *desc) {
    qv_app *app = qv_app_create(desc);
    if (!app) {
        return nullptr;
    }
    app->desc.reloads &= !desc->record && !desc->replay;
    bool opened = (!desc->replay || read_replay(app)) && qv_app_load(app) && open_window(app);
    if (!opened || (!qv_app_run(app, begin, app) && is_over(app))) {
        app->desc.record = nullptr;
        qv_app_close(app);
        return nullptr;
    }
    return app;
}

static bool finish_recording(qv_app *app) {
    qv_error error;
    return !app->desc.record ||
           qv_replay_write(&app->replay, app->desc.record, app->failed ? 0 : qv_app_hash(app),
                           &error) ||
           qv_app_report_error(app, &error);
}

bool qv_app_close(qv_app *app) {
    if (!app) {
        return false;
    }
    bool clean = finish_recording(app) && !app->failed;
    qv_game_free(app->game);
    while (app->modules_opened-- > 0) {
        const qv_module *module = qv_modules[app->modules_opened];
        if (module->close) {
            module->close(app->host.module_data[app->modules_opened]);
        }
    }
    qv_replay_free(&app->replay);
    qv_text_free(&app->notice);
    qv_queue_destroy(app->queues[0]);
    qv_queue_destroy(app->queues[1]);
    qv_window_close(app->host.window);
    qv_font_destroy(app->host.font);
    qv_images_destroy(app->host.images);
    qv_files_destroy(app->host.files);
    qv_arena_free(&app->host.changed_art_arena);
    qv_archive_close(app->archive);
    SDL_free(app);
    return clean;
}

static void tick(qv_game *game, void *input) {
    qv_play_tick(game, input);
}

static void end_replay(qv_app *app) {
    app->closed = true;
    if (app->replay.hash && !app->failed && qv_app_hash(app) != app->replay.hash) {
        app->failed = true;
        qv_app_report(&app->desc,
                      "%s: the replay ended in another state than the recording did; "
                      "the game's files have changed since\n",
                      app->desc.replay);
    }
}

bool qv_app_tick(qv_app *app, const qv_input *input) {
    app->outlines ^= qv_input_pressed(input, QV_KEY_F4);
    if (app->failed || app->desc.replay) {
        app->closed |= qv_input_pressed(input, QV_KEY_ESCAPE);
    }
    if (app->desc.replay && app->ticks >= app->replay.length) {
        end_replay(app);
    }
    if (app->failed || is_over(app)) {
        return !is_over(app);
    }
    input = app->desc.replay ? qv_replay_next(&app->replay) : input;
    if (app->desc.record) {
        qv_replay_add(&app->replay, input);
    }
    app->ticks++;
    qv_app_run(app, tick, (void *)input);
    if (app->desc.replay && app->ticks == app->replay.length) {
        end_replay(app);
    }
    return !is_over(app);
}

bool qv_app_frame(qv_app *app, uint64_t most_ticks) {
    qv_window *window = app->host.window;
    app->closed |= !qv_window_poll(window);
    if (app->desc.reloads) {
        qv_app_reload_if_changed(app);
    }
    const qv_input *input;
    for (; most_ticks > 0 && !is_over(app) && (input = qv_window_tick(window)); most_ticks--) {
        qv_app_tick(app, input);
    }
    return !is_over(app) && qv_app_draw(app) && !is_over(app);
}

uint64_t qv_app_ticks(const qv_app *app) {
    return app->ticks;
}

qv_world *qv_app_world(const qv_app *app) {
    return app->game->play.top ? app->game->play.top->world : nullptr;
}

qv_window *qv_app_window(const qv_app *app) {
    return app->host.window;
}
