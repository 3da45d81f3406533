// Each command takes its own name as argv[0], and returns the exit status.
#pragma once
#include "app/arguments.h"

#include <quarterview/base/path.h>

int qv_check_command(int argc, char **argv);
int qv_test_command(int argc, char **argv);
int qv_new_command(int argc, char **argv);
int qv_pack_command(int argc, char **argv);
int qv_reference_command(int argc, char **argv);
int qv_view_command(int argc, char **argv);

// Reads the arguments. Returns QV_GO_ON, or the exit status after showing what is wrong, or `help`
// and the options.
constexpr int QV_GO_ON = -1;
int qv_begin_command(int argc, char **argv, const char *help, const qv_option *options);
// Says what is wrong, and returns QV_EXIT_USAGE.
int qv_wrong_usage(const char *command, const char *format, ...) QV_PRINTF(2, 3);

// A folder that comes with the program: "demo", "templates".
bool qv_find_bundled(const char *name, qv_path *path, qv_error *error);
