#include "manual/programs.h"

#include "manual/stand_ins.h"
#include "support/process.h"
#include "support/scratch.h"

#include <SDL_stdinc.h>
#include <check.h>
#include <string.h>

static void require(const block *snippet, outcome result) {
    ck_assert_msg(result.status == 0, "%s:%d: this block fails:\n%.1500s", snippet->page,
                  snippet->line, result.message);
}

static void run_whole(qv_arena *arena, const char *program, const block *snippet) {
    put_text("my_game/game.yaml",
             read_text(arena, QV_SOURCE_DIR "/tests/manual/around/my_game.yaml"));
    require(snippet, RUN(program, "--headless", "--ticks", "90", "--state", "state.json"));
    ck_assert(strstr(read_text(arena, "state.json"), "\"finished\": true"));
}

static void run_fragment(qv_arena *arena, const char *program, const block *snippet) {
    int draws = 0;
    for (const char *at = snippet->text; (at = strstr(at, "qv_draw_")); at++) {
        draws++;
    }
    put_stand_ins(snippet->text);
    SDL_setenv("QV_SCREENSHOT", "last.png", true); // so no display is needed, and a loop ends
    outcome result = RUN(program, qv_arena_print(arena, "%d", draws));
    SDL_setenv("QV_SCREENSHOT", "", true);
    require(snippet, result);
}

void run_c(const page *from, const block *snippet) {
    qv_arena arena = {};
    const char *program = qv_arena_print(&arena, QV_BINARY_DIR "/tests/manual/%s-%d" EXE,
                                         qv_path_name(from->path), snippet->line + 1);
    enter_scratch("manual_programs");
    (strstr(snippet->text, "int main(") ? run_whole : run_fragment)(&arena, program, snippet);
    qv_arena_free(&arena);
}
