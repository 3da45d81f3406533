#include "support/process.h"

#include <SDL_stdinc.h>
#include <check.h>
#include <stdio.h>

#ifdef _WIN32
#include <fcntl.h>
#include <io.h>
#include <process.h>
#include <wchar.h>

static void open_pipe(int ends[2]) {
    ck_assert_int_eq(_pipe(ends, 4096, _O_TEXT | _O_NOINHERIT), 0);
}

static wchar_t *widen(const char *text, const char *quote) {
    char whole[4096];
    SDL_snprintf(whole, sizeof whole, "%s%s%s", quote, text, quote);
    return (wchar_t *)SDL_iconv_string("UTF-16LE", "UTF-8", whole, SDL_strlen(whole) + 1);
}

static intptr_t start(const char *const *arguments, int output) {
    wchar_t *program = widen(arguments[0], ""), *quoted[32] = {};
    for (int i = 0; arguments[i]; i++) {
        quoted[i] = widen(arguments[i], "\"");
    }
    fflush(nullptr);
    int kept[] = {dup(1), dup(2)};
    dup2(output, 1);
    dup2(output, 2);
    intptr_t child = _wspawnv(_P_NOWAIT, program, (const wchar_t *const *)quoted);
    for (int i = 0; i < 2; i++) {
        dup2(kept[i], i + 1);
        close(kept[i]);
    }
    for (int i = 0; quoted[i]; i++) {
        SDL_free(quoted[i]);
    }
    SDL_free(program);
    return child;
}

static int wait_for(intptr_t child) {
    int status = -1;
    _cwait(&status, child, _WAIT_CHILD);
    return status;
}
#else
#include <sys/wait.h>
#include <unistd.h>

static void open_pipe(int ends[2]) {
    ck_assert_int_eq(pipe(ends), 0);
}

static intptr_t start(const char *const *arguments, int output) {
    pid_t child = fork();
    if (child == 0) {
        dup2(output, STDOUT_FILENO);
        dup2(output, STDERR_FILENO);
        execv(arguments[0], (char *const *)arguments);
        _exit(127);
    }
    return child;
}

static int wait_for(intptr_t child) {
    int status = 0;
    return waitpid((pid_t)child, &status, 0) > 0 && WIFEXITED(status) ? WEXITSTATUS(status) : -1;
}
#endif

outcome run_program(const char *const *arguments) {
    outcome result = {};
    int ends[2];
    open_pipe(ends);
    intptr_t child = start(arguments, ends[1]);
    ck_assert_msg(child != -1, "%s did not start", arguments[0]);
    close(ends[1]);
    FILE *output = fdopen(ends[0], "r");
    ck_assert(output);
    ck_assert_uint_lt(fread(result.message, 1, sizeof result.message, output),
                      sizeof result.message);
    (void)fclose(output);
    result.status = wait_for(child);
    return result;
}
