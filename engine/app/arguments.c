#include "app/arguments.h"

#include "script/yaml/faults.h"

#include <SDL_stdinc.h>
#include <stdio.h>
#include <string.h>

static const qv_option *option_named(const qv_option *options, const char *word, qv_error *error) {
    char name[64];
    SDL_utf8strlcpy(name, word, SDL_min(strcspn(word, "=") + 1, sizeof name));
    qv_guess guess = {.word = name};
    qv_guess_offer(&guess, "--help");
    for (; options->value; options++) {
        if (!options->name) {
            continue;
        }
        if (strcmp(options->name, name) == 0) {
            return options;
        }
        qv_guess_offer(&guess, options->name);
    }
    qv_fail_unknown(error, "option", &guess);
    return nullptr;
}

// `next` is the word after it, or nullptr. Returns how many of the two it used, or 0 on failure.
static int read_option(const qv_option *options, const char *word, const char *next,
                       qv_error *error) {
    const qv_option *option = option_named(options, word, error);
    const char *equals = strchr(word, '=');
    if (!option) {
        return 0;
    }
    if (!option->takes) {
        *option->value = option->name;
        return !equals || qv_fail(error, "%s takes no value", option->name);
    }
    const char *value = equals ? equals + 1 : next;
    if (!value || !*value || (!equals && strncmp(value, "--", 2) == 0)) {
        return qv_fail(error, "%s needs %s after it", option->name, option->takes);
    }
    *option->value = value;
    return equals ? 1 : 2;
}

static const qv_option *first_unfilled(const qv_option *options) {
    while (options->value && (options->name || *options->value)) {
        options++;
    }
    return options->value ? options : nullptr;
}

static bool read_plain(const qv_option *options, const char *word, qv_error *error) {
    const qv_option *option = first_unfilled(options);
    if (!option || !*word) {
        return qv_fail(error, "did not expect \"%s\"", word);
    }
    *option->value = word;
    return true;
}

qv_arguments qv_arguments_read(int argc, char **argv, const qv_option *options, qv_error *error) {
    for (int at = 1, used; at < argc; at += used) {
        const char *word = argv[at];
        if (strcmp(word, "--help") == 0 || strcmp(word, "-h") == 0) {
            return QV_ARGUMENTS_ASK_FOR_HELP;
        }
        used = word[0] == '-'
                   ? read_option(options, word, at + 1 < argc ? argv[at + 1] : nullptr, error)
                   : read_plain(options, word, error);
        if (used == 0) {
            return QV_ARGUMENTS_WRONG;
        }
    }
    const qv_option *missing = first_unfilled(options);
    if (missing && missing->help) {
        qv_fail(error, "%s", missing->help);
        return QV_ARGUMENTS_WRONG;
    }
    return QV_ARGUMENTS_READ;
}

void qv_options_print(const qv_option *options) {
    for (const char *gap = "\n"; options->value; options++) {
        if (options->name) {
            printf("%s  %s %-*s %s\n", gap, options->name, 22 - (int)strlen(options->name),
                   options->takes ? options->takes : "", options->help);
            gap = "";
        }
    }
}

bool qv_renderer_named(const char *name, qv_renderer *renderer, qv_error *error) {
    bool hardware = SDL_strcasecmp(name, "hardware") == 0;
    *renderer = hardware ? QV_RENDERER_HARDWARE : QV_RENDERER_SOFTWARE;
    return hardware || SDL_strcasecmp(name, "software") == 0 ||
           qv_fail(error, "the renderer is software or hardware, not \"%s\"", name);
}
