// Each command takes its own name as argv[0], and returns the exit status.
#pragma once
#include <quarterview/base/path.h>

enum { QV_EXIT_SUCCESS, QV_EXIT_FAULT, QV_EXIT_USAGE, QV_ARGUMENTS_READ = -1 };

int qv_check_command(int argc, char **argv);
int qv_test_command(int argc, char **argv);
int qv_new_command(int argc, char **argv);
int qv_pack_command(int argc, char **argv);
int qv_reference_command(int argc, char **argv);
int qv_view_command(int argc, char **argv);

typedef struct qv_option {
    const char *name; // "--template"; NULL for an argument with no name
    const char **value;
} qv_option;

// Reads one required argument and any options, which end with a row that has no `value`. Returns
// QV_ARGUMENTS_READ, or the exit status after showing `help` or what is wrong.
int qv_read_arguments(int argc, char **argv, const char *help, const qv_option *options);
// Says what is wrong, and returns QV_EXIT_USAGE.
int qv_wrong_usage(const char *command, const char *format, ...) QV_PRINTF(2, 3);

// A folder that comes with the program: "demo", "templates".
bool qv_find_bundled(const char *name, qv_path *path, qv_error *error);
