// Runs other programs, with no shell.
#pragma once

typedef struct outcome {
    int status;
    char message[16384]; // all that it printed, on either stream
} outcome;

// The arguments end with nullptr, and the first is the program's path.
outcome run_program(const char *const *arguments);

#define RUN(...) run_program((const char *[]){__VA_ARGS__, nullptr})

#ifdef _WIN32
#define EXE ".exe"
#else
#define EXE ""
#endif
