// The options of `qv run`, for any program that plays a game.
#include "app/options.h"

#include "app/session.h"

#include <SDL_stdinc.h>
#include <errno.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <time.h>

enum { SUCCESS, FAULT, WRONG_USAGE };

enum {
    RENDERER,
    SCENE,
    FULLSCREEN,
    HEADLESS,
    TICKS,
    SEED,
    RECORD,
    REPLAY,
    SCREENSHOT,
    STATE,
    HELP,
    OPTION_COUNT
};

static const struct option {
    const char *name, *value, *help;
} options[OPTION_COUNT] = {
    {"--renderer", "NAME", "software (the default) or hardware"},
    {"--scene", "NAME", "start in this scene"},
    {"--fullscreen", NULL, "fill the screen"},
    {"--headless", NULL, "no window or sound, and no waiting for the clock"},
    {"--ticks", "N", "stop after N ticks, of 60 a second"},
    {"--seed", "N", "of the random numbers; by default the time, or 0 when headless"},
    {"--record", "FILE", "write every input to a replay"},
    {"--replay", "FILE", "play a replay, and fail if it ends in another state"},
    {"--screenshot", "FILE.png", "save the last frame, at the game's own size"},
    {"--state", "FILE.json", "save the last tick, scene, variables, objects and their hash"},
    {"--help", NULL, "show this"}};

static void show_help(const char *program, bool takes_game) {
    printf("usage: %s%s [OPTIONS]\n\n%s\n\n", program, takes_game ? " GAME" : "",
           takes_game
               ? "Plays a game's folder or its game.yaml, and reloads its files as they are saved."
               : "Plays the game.");
    for (int i = 0; i < OPTION_COUNT; i++) {
        const char *value = options[i].value ? options[i].value : "";
        printf("  %s %-*s %s\n", options[i].name, 22 - (int)strlen(options[i].name), value,
               options[i].help);
    }
    printf("\nKeys: F2 other renderer, F3 statistics, F4 bodies and paths, F11 full screen, F12 "
           "screenshot.\n"
           "Exit status: 0 for success, 1 for a fault in the game's files, 2 for wrong usage.\n");
}

// Takes "--name value" and "--name=value".
static bool read_option(char **argv, int *at, const char *values[OPTION_COUNT], qv_error *error) {
    const char *word = strcmp(argv[*at], "-h") == 0 ? "--help" : argv[*at];
    size_t length = strcspn(word, "=");
    qv_guess guess = {.word = word};
    for (int i = 0; i < OPTION_COUNT; i++) {
        qv_guess_offer(&guess, options[i].name);
        if (strlen(options[i].name) != length || strncmp(options[i].name, word, length) != 0) {
            continue;
        }
        if (!options[i].value) {
            values[i] = word;
            return !word[length] || qv_fail(error, "%s takes no value", options[i].name);
        }
        values[i] = word[length] ? word + length + 1 : argv[++*at];
        return (values[i] && *values[i] && strncmp(values[i], "--", 2) != 0) ||
               qv_fail(error, "%s needs %s after it", options[i].name, options[i].value);
    }
    return qv_fail_unknown(error, "option", &guess);
}

static bool read_count(const char *values[OPTION_COUNT], int option, uint64_t *count,
                       qv_error *error) {
    const char *text = values[option];
    if (!text) {
        return true;
    }
    errno = 0;
    *count = strtoull(text, NULL, 10);
    return (strspn(text, "0123456789") == strlen(text) && errno == 0) ||
           qv_fail(error, "%s takes a whole number from 0 up, not \"%s\"", options[option].name,
                   text);
}

bool qv_renderer_named(const char *name, qv_renderer *renderer, qv_error *error) {
    bool hardware = SDL_strcasecmp(name, "hardware") == 0;
    *renderer = hardware ? QV_RENDERER_HARDWARE : QV_RENDERER_SOFTWARE;
    return hardware || SDL_strcasecmp(name, "software") == 0 ||
           qv_fail(error, "the renderer is software or hardware, not \"%s\"", name);
}

static bool read_arguments(int argc, char **argv, const char *values[OPTION_COUNT],
                           qv_app_desc *desc, qv_error *error) {
    for (int at = 1; at < argc; at++) {
        if (argv[at][0] == '-') {
            if (!read_option(argv, &at, values, error)) {
                return false;
            }
        } else if (desc->game) {
            return qv_fail(error, "did not expect \"%s\"", argv[at]);
        } else {
            desc->game = argv[at];
        }
    }
    if (values[REPLAY] && (values[SCENE] || values[SEED])) {
        return qv_fail(error, "a replay has its own scene and seed");
    }
    desc->scene = values[SCENE] ? values[SCENE] : desc->scene;
    desc->fullscreen |= values[FULLSCREEN] != NULL;
    desc->headless |= values[HEADLESS] != NULL;
    desc->reloads &= !desc->headless;
    desc->record = values[RECORD];
    desc->replay = values[REPLAY];
    desc->seed = desc->seed || desc->headless ? desc->seed : (uint64_t)time(NULL);
    return (desc->game || values[HELP] ||
            qv_fail(error, "name the game: a folder or a game.yaml")) &&
           read_count(values, SEED, &desc->seed, error);
}

static bool play(const qv_app_desc *desc, uint64_t ticks, const char *values[OPTION_COUNT]) {
    qv_app *app = qv_app_open(desc);
    if (!app) {
        return false;
    }
    while (qv_app_ticks(app) < ticks && qv_app_frame(app, ticks - qv_app_ticks(app))) {
    }
    bool shot = !values[SCREENSHOT] || qv_app_save_screenshot(app, values[SCREENSHOT]);
    bool stated = !values[STATE] || qv_app_save_state(app, values[STATE]);
    return qv_app_close(app) && shot && stated;
}

int qv_app_main(int argc, char **argv, const qv_app_desc *desc) {
    qv_app_desc chosen = desc ? *desc : (qv_app_desc){0};
    bool takes_game = !chosen.game;
    const char *values[OPTION_COUNT] = {0};
    const char *program = argc > 0 ? qv_path_name(argv[0]) : "";
    uint64_t ticks = UINT64_MAX;
    qv_renderer renderer;
    qv_error error;
    if (!read_arguments(argc, argv, values, &chosen, &error) ||
        !read_count(values, TICKS, &ticks, &error) ||
        (values[RENDERER] && !qv_renderer_named(values[RENDERER], &renderer, &error))) {
        qv_app_report(&chosen, "%s: %s\nTry \"%s --help\".\n", program, error.message, program);
        return WRONG_USAGE;
    }
    if (values[HELP]) {
        show_help(program, takes_game);
        return SUCCESS;
    }
    chosen.renderer = values[RENDERER] ? &renderer : chosen.renderer;
    return play(&chosen, ticks, values) ? SUCCESS : FAULT;
}
