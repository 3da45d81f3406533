// What packing asks of the operating system.
#pragma once
#include <quarterview/base/file.h>

bool qv_make_executable(const char *path, qv_error *error);

// Runs a program, with no shell, and adds each line that it prints. One that is not installed
// prints none. Does nothing on Windows.
void qv_program_lines(const char *const *arguments, qv_listing *lines);

// The paths of the shared libraries that this program has loaded and a plain desktop lacks. None on
// Windows and macOS, where the build has put them beside the player.
bool qv_libraries_to_carry(qv_listing *paths, qv_error *error);
