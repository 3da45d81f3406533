#include "manual/commands.h"

#include "support/process.h"

#include <check.h>
#include <string.h>

static void run_qv(qv_arena *arena, const block *snippet, const char *arguments) {
    const char *words[16] = {QV_PROGRAM};
    size_t count = 1;
    for (const char *at = arguments; *(at += strspn(at, " ")); at += strcspn(at, " ")) {
        ck_assert_uint_lt(count + 1, QV_COUNT(words));
        words[count++] = qv_arena_text(arena, at, strcspn(at, " "));
    }
    outcome result = run_program(words);
    ck_assert_msg(result.status == 0, "%s:%d: qv %s fails:\n%.1500s", snippet->page, snippet->line,
                  arguments, result.message);
}

void run_commands(const page *, const block *snippet) {
    qv_arena arena = {};
    char *rest = qv_arena_print(&arena, "%s", snippet->text);
    for (const char *line; (line = take_line(&rest));) {
        ck_assert_msg(starts_with(line, "qv "), "%s:%d: cannot run %s", snippet->page,
                      snippet->line, line);
        const char *options = starts_with(line, "qv run ") ? " --headless --ticks 60" : "";
        run_qv(&arena, snippet, qv_arena_print(&arena, "%s%s", line + strlen("qv "), options));
    }
    qv_arena_free(&arena);
}

void find_in_workflow(const page *from, const block *snippet) {
    qv_arena arena = {};
    const char *workflow = read_text(&arena, QV_SOURCE_DIR "/.github/workflows/ci.yml");
    char *rest = qv_arena_print(&arena, "%s", snippet->text);
    for (const char *line; (line = take_line(&rest));) {
        ck_assert_msg(strstr(workflow, qv_arena_print(&arena, "- run: %s\n", line)),
                      "%s:%d: the workflow does not run %s", from->path, snippet->line, line);
    }
    qv_arena_free(&arena);
}
