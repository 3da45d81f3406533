// Runs work in a process of its own, so that it starts on a fresh heap and has its own peak memory.
#pragma once
#include <stdio.h>
#include <stdlib.h>
#include <sys/resource.h>
#include <sys/wait.h>
#include <time.h>
#include <unistd.h>

typedef struct cost {
    double ms, megabytes;
} cost;

static inline void require(bool holds, const char *otherwise) {
    if (!holds) {
        (void)fprintf(stderr, "%s\n", otherwise);
        _exit(EXIT_FAILURE);
    }
}

static inline double processor_ms() {
    return (double)clock() * 1000 / CLOCKS_PER_SEC;
}

// The work returns the milliseconds of the part that it times, or 0 for all the processor time of
// its process. False if it exits with a failure.
static inline bool run_apart(double (*work)(const void *), const void *data, cost *spent) {
    int ends[2];
    require(fflush(stdout) == 0 && pipe(ends) == 0, "a process cannot be started");
    pid_t child = fork();
    if (child == 0) {
        double ms = work(data);
        _exit(ms > 0 && write(ends[1], &ms, sizeof ms) != sizeof ms);
    }
    close(ends[1]);
    int status = 1;
    struct rusage used = {};
    bool done = child > 0 && wait4(child, &status, 0, &used) == child && status == 0;
    if (read(ends[0], &spent->ms, sizeof spent->ms) != sizeof spent->ms) {
        spent->ms = (double)(used.ru_utime.tv_sec + used.ru_stime.tv_sec) * 1e3 +
                    (double)(used.ru_utime.tv_usec + used.ru_stime.tv_usec) / 1e3;
    }
    close(ends[0]);
#ifdef __APPLE__
    used.ru_maxrss /= 1024;
#endif
    spent->megabytes = (double)used.ru_maxrss / 1024;
    return done;
}

// Work for run_apart. In the command, `qv` is this build's.
static inline double run_in_shell(const void *command) {
    execl("/bin/sh", "sh", "-c", "PATH=$0:$PATH; eval \"$1\" >/dev/null", QV_BINARY_DIR, command,
          (char *)nullptr);
    _exit(EXIT_FAILURE);
}
