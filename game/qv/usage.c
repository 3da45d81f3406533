#include "commands.h"

#include <SDL_stdinc.h>
#include <stdarg.h>
#include <stdio.h>

int qv_wrong_usage(const char *command, const char *format, ...) {
    char program[32], problem[1024];
    va_list arguments;
    va_start(arguments, format);
    SDL_vsnprintf(problem, sizeof problem, format, arguments);
    va_end(arguments);
    SDL_snprintf(program, sizeof program, "qv%s%s", *command ? " " : "", command);
    (void)fprintf(stderr, QV_USAGE_FORMAT, program, problem, program);
    return QV_EXIT_USAGE;
}

int qv_begin_command(int argc, char **argv, const char *help, const qv_option *options) {
    qv_error error;
    qv_arguments arguments = qv_arguments_read(argc, argv, options, &error);
    if (arguments == QV_ARGUMENTS_ASK_FOR_HELP) {
        (void)fputs(help, stdout);
        qv_options_print(options);
        return QV_EXIT_SUCCESS;
    }
    return arguments == QV_ARGUMENTS_READ ? QV_GO_ON : qv_wrong_usage(argv[0], "%s", error.message);
}
