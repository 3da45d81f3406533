#include "manual/commands.h"

#include "support/process.h"

#include <check.h>
#include <string.h>

// Returns what it printed.
static char *run_qv(qv_arena *arena, const block *snippet, const char *arguments) {
    const char *words[16] = {QV_PROGRAM};
    size_t count = 1;
    for (const char *at = arguments; *(at += strspn(at, " ")); at += strcspn(at, " ")) {
        ck_assert_uint_lt(count + 1, QV_COUNT(words));
        words[count++] = qv_arena_text(arena, at, strcspn(at, " "));
    }
    outcome result = run_program(words);
    ck_assert_msg(result.status == 0, "%s:%d: qv %s fails:\n%.1500s", snippet->page, snippet->line,
                  arguments, result.message);
    return qv_arena_print(arena, "%s", result.message);
}

static void check_qv(qv_arena *arena, const block *snippet, const char *arguments) {
    int length = (int)strspn(arguments, "abcdefghijklmnopqrstuvwxyz");
    const char *help =
        run_qv(arena, snippet,
               length ? qv_arena_print(arena, "%.*s --help", length, arguments) : "run --help");
    for (const char *at = arguments; (at = strstr(at, "--")); at += 2) {
        const char *option = qv_arena_text(arena, at, strcspn(at, " "));
        ck_assert_msg(strstr(help, option), "%s:%d: qv has no %s there", snippet->page,
                      snippet->line, option);
    }
}

static void check_dev(qv_arena *arena, const block *snippet, const char *arguments) {
    int length = (int)strcspn(arguments, " ");
    const char *label = qv_arena_print(arena, "\n%.*s)", length, arguments);
    ck_assert_msg(strstr(read_text(arena, QV_SOURCE_DIR "/dev"), label),
                  "%s:%d: ./dev has no command %.*s", snippet->page, snippet->line, length,
                  arguments);
}

void check_commands(const page *from, const block *snippet) {
    (void)from;
    qv_arena arena = {0};
    char *rest = qv_arena_print(&arena, "%s", snippet->text);
    for (const char *line; (line = take_line(&rest));) {
        if (starts_with(line, "qv ")) {
            check_qv(&arena, snippet, line + strlen("qv "));
        } else if (starts_with(line, "./dev ")) {
            check_dev(&arena, snippet, line + strlen("./dev "));
        }
    }
    qv_arena_free(&arena);
}

void run_commands(const page *from, const block *snippet) {
    (void)from;
    qv_arena arena = {0};
    char *rest = qv_arena_print(&arena, "%s", snippet->text);
    for (const char *line; (line = take_line(&rest));) {
        ck_assert_msg(starts_with(line, "qv "), "%s:%d: cannot run %s", snippet->page,
                      snippet->line, line);
        const char *options = starts_with(line, "qv run ") ? " --headless --ticks 60" : "";
        run_qv(&arena, snippet, qv_arena_print(&arena, "%s%s", line + strlen("qv "), options));
    }
    qv_arena_free(&arena);
}
