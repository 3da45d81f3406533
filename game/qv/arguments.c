#include "commands.h"

#include <SDL_stdinc.h>
#include <stdarg.h>
#include <stdio.h>
#include <string.h>

int qv_wrong_usage(const char *command, const char *format, ...) {
    char problem[1024];
    va_list arguments;
    va_start(arguments, format);
    SDL_vsnprintf(problem, sizeof problem, format, arguments);
    va_end(arguments);
    const char *space = *command ? " " : "";
    (void)fprintf(stderr, "qv%s%s: %s\nTry \"qv%s%s --help\".\n", space, command, problem, space,
                  command);
    return QV_EXIT_USAGE;
}

static const qv_option *option_for(const qv_option *options, const char *word) {
    size_t length = strcspn(word, "=");
    for (; options->value; options++) {
        bool named = options->name && strlen(options->name) == length &&
                     strncmp(options->name, word, length) == 0;
        if (word[0] == '-' ? named : !options->name && !*options->value) {
            return options;
        }
    }
    return NULL;
}

int qv_read_arguments(int argc, char **argv, const char *help, const qv_option *options) {
    for (int at = 1; at < argc; at++) {
        const char *word = argv[at];
        if (strcmp(word, "--help") == 0 || strcmp(word, "-h") == 0) {
            (void)fputs(help, stdout);
            return QV_EXIT_SUCCESS;
        }
        const qv_option *option = option_for(options, word);
        if (!option) {
            return qv_wrong_usage(argv[0], "did not expect \"%s\"", word);
        }
        const char *joined = strchr(word, '=');
        *option->value = !option->name ? word : joined ? joined + 1 : argv[++at];
        if (!*option->value || !**option->value) {
            return qv_wrong_usage(argv[0], "\"%s\" needs a value", word);
        }
    }
    return *options->value ? QV_ARGUMENTS_READ
                           : qv_wrong_usage(argv[0], "%.*s", (int)strcspn(help, "\n"), help);
}
