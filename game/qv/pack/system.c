#include "pack/system.h"

#ifdef _WIN32
bool qv_make_executable(const char *, qv_error *) {
    return true;
}

void qv_program_lines(const char *const *, qv_listing *) {}
#else
#include <errno.h>
#include <fcntl.h>
#include <spawn.h>
#include <stdio.h>
#include <string.h>
#include <sys/stat.h>
#include <sys/wait.h>
#include <unistd.h>

bool qv_make_executable(const char *path, qv_error *error) {
    struct stat status;
    // Whoever may read it may run it.
    return (stat(path, &status) == 0 &&
            chmod(path, (status.st_mode & 0777) | (status.st_mode & 0444) >> 2) == 0) ||
           qv_fail(error, "%s: cannot be made executable: %s", path, strerror(errno));
}

static pid_t start(const char *const *arguments, int output) {
    char *const environment[] = {(char[]){"LC_ALL=C"}, nullptr};
    posix_spawn_file_actions_t actions;
    pid_t child = 0;
    if (posix_spawn_file_actions_init(&actions) != 0) {
        return 0;
    }
    bool started =
        posix_spawn_file_actions_adddup2(&actions, output, STDOUT_FILENO) == 0 &&
        posix_spawn_file_actions_addopen(&actions, STDERR_FILENO, "/dev/null", O_WRONLY, 0) == 0 &&
        posix_spawnp(&child, arguments[0], &actions, nullptr, (char *const *)arguments,
                     environment) == 0;
    posix_spawn_file_actions_destroy(&actions);
    return started ? child : 0;
}

void qv_program_lines(const char *const *arguments, qv_listing *lines) {
    int ends[2];
    if (pipe(ends) != 0) {
        return;
    }
    FILE *output = fdopen(ends[0], "r");
    pid_t child = output ? start(arguments, ends[1]) : 0;
    close(ends[1]);
    for (qv_path line; child && fgets(line.text, sizeof line.text, output);) {
        line.text[strcspn(line.text, "\n")] = '\0';
        qv_listing_add(lines, line.text);
    }
    (void)(output ? fclose(output) : close(ends[0]));
    if (child) {
        waitpid(child, nullptr, 0);
    }
}
#endif
