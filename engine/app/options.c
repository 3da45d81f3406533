// The options of `qv run`, for any program that plays a game.
#include "app/arguments.h"
#include "app/session.h"

#include <errno.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <time.h>

// The words given for options that are not plain text in a qv_app_desc.
typedef struct words {
    const char *renderer, *scene, *fullscreen, *headless, *ticks, *seed, *screenshot, *state;
} words;

typedef struct run {
    qv_app_desc desc;
    words given;
    qv_renderer renderer;
    uint64_t ticks;
} run;

static void show_help(const char *program, bool takes_game, const qv_option *options) {
    printf("usage: %s%s [OPTIONS]\n\n%s\n", program, takes_game ? " GAME" : "",
           takes_game
               ? "Plays a folder, a game.yaml or a pack, and reloads files as they are saved."
               : "Plays the game.");
    qv_options_print(options);
    printf("\nKeys: F2 other renderer, F3 statistics, F4 bodies and paths, F11 full screen, F12 "
           "screenshot.\n"
           "Exit status: 0 for success, 1 for a fault in the game's files, 2 for wrong usage.\n");
}

static bool read_count(const char *option, const char *text, uint64_t *count, qv_error *error) {
    if (!text) {
        return true;
    }
    errno = 0;
    *count = strtoull(text, nullptr, 10);
    return (strspn(text, "0123456789") == strlen(text) && errno == 0) ||
           qv_fail(error, "%s takes a whole number from 0 up, not \"%s\"", option, text);
}

static bool apply_words(run *self, qv_error *error) {
    const words *given = &self->given;
    qv_app_desc *desc = &self->desc;
    if (desc->replay && (given->scene || given->seed)) {
        return qv_fail(error, "a replay has its own scene and seed");
    }
    desc->scene = given->scene ? given->scene : desc->scene;
    desc->renderer = given->renderer ? &self->renderer : desc->renderer;
    desc->fullscreen |= given->fullscreen != nullptr;
    desc->headless |= given->headless != nullptr;
    desc->reloads &= !desc->headless;
    desc->seed = desc->seed || desc->headless ? desc->seed : (uint64_t)time(nullptr);
    return read_count("--seed", given->seed, &desc->seed, error) &&
           read_count("--ticks", given->ticks, &self->ticks, error) &&
           (!given->renderer || qv_renderer_named(given->renderer, &self->renderer, error));
}

static bool play(const run *self) {
    qv_app *app = qv_app_open(&self->desc);
    if (!app) {
        return false;
    }
    while (qv_app_ticks(app) < self->ticks && qv_app_frame(app, self->ticks - qv_app_ticks(app))) {
    }
    bool shot = !self->given.screenshot || qv_app_save_screenshot(app, self->given.screenshot);
    bool stated = !self->given.state || qv_app_save_state(app, self->given.state);
    return qv_app_close(app) && shot && stated;
}

int qv_app_main(int argc, char **argv, const qv_app_desc *desc) {
    run self = {desc ? *desc : (qv_app_desc){}, .ticks = UINT64_MAX};
    words *given = &self.given;
    const qv_option options[] = {
        {nullptr, "GAME", &self.desc.game, "name the game: a folder, a game.yaml or a pack"},
        {"--renderer", "NAME", &given->renderer, "software (the default) or hardware"},
        {"--scene", "NAME", &given->scene, "start in this scene"},
        {"--fullscreen", nullptr, &given->fullscreen, "fill the screen"},
        {"--headless", nullptr, &given->headless,
         "no window or sound, and no waiting for the clock"},
        {"--ticks", "N", &given->ticks, "stop after N ticks, of 60 a second"},
        {"--seed", "N", &given->seed,
         "of the random numbers; by default the time, or 0 when headless"},
        {"--record", "FILE", &self.desc.record, "write every input to a replay"},
        {"--replay", "FILE", &self.desc.replay,
         "play a replay, and fail if it ends in another state"},
        {"--screenshot", "FILE.png", &given->screenshot,
         "save the last frame, at the game's own size"},
        {"--state", "FILE.json", &given->state,
         "save the last tick, scene, variables, objects and their hash"},
        {}};
    const char *program = argc > 0 ? qv_path_name(argv[0]) : "";
    qv_error error;
    qv_arguments arguments = qv_arguments_read(argc, argv, options, &error);
    if (arguments == QV_ARGUMENTS_ASK_FOR_HELP) {
        show_help(program, !desc || !desc->game, options);
        return QV_EXIT_SUCCESS;
    }
    if (arguments == QV_ARGUMENTS_WRONG || !apply_words(&self, &error)) {
        qv_app_report(&self.desc, QV_USAGE_FORMAT, program, error.message, program);
        return QV_EXIT_USAGE;
    }
    return play(&self) ? QV_EXIT_SUCCESS : QV_EXIT_FAULT;
}
