// Reads a command line by a table of options, for `qv`'s commands and for packed games alike.
#pragma once
#include <quarterview/platform/window.h>

enum { QV_EXIT_SUCCESS, QV_EXIT_FAULT, QV_EXIT_USAGE };

// Takes the program's name, what is wrong, and the name again.
#define QV_USAGE_FORMAT "%s: %s\nTry \"%s --help\".\n"

// A table of these ends with a row that has no `value`.
typedef struct qv_option {
    const char *name;   // "--template"; nullptr for the next argument that is no option
    const char *takes;  // "NAME"; nullptr for a switch
    const char **value; // is set if it is given; a switch's to its name
    const char *help; // for a row with no name, what to say if it is missing; nullptr if it may be
} qv_option;

typedef enum qv_arguments {
    QV_ARGUMENTS_WRONG,
    QV_ARGUMENTS_ASK_FOR_HELP,
    QV_ARGUMENTS_READ,
} qv_arguments;

// Reads from argv[1] on. Takes "--name value" and "--name=value".
qv_arguments qv_arguments_read(int argc, char **argv, const qv_option *options, qv_error *error);

// Writes a line for each option that has a name.
void qv_options_print(const qv_option *options);

// Reads "software" or "hardware".
bool qv_renderer_named(const char *name, qv_renderer *renderer, qv_error *error);
