// Every fenced block in the manual is tried by its language, and an unknown language fails.
#include "manual/commands.h"
#include "manual/games.h"
#include "manual/programs.h"
#include "script/text_buffer.h"
#include "support/scratch.h"
#include "support/suite.h"

#include <string.h>

#define TUTORIAL "docs/tutorial.md"
#define TUTORIAL_GAME "isle/game.yaml"

typedef struct checker {
    const char *language;
    void (*check)(const page *, const block *); // nullptr if it is checked elsewhere
    const char *only_in;                        // a page
} checker;

static void check_blocks(const page *self, const checker *checkers, size_t count) {
    for (size_t i = 0; i < self->blocks.count; i++) {
        const block *snippet = &self->blocks.items[i];
        const checker *found = checkers;
        while (found < checkers + count && strcmp(found->language, snippet->language) != 0) {
            found++;
        }
        if (found == checkers + count ||
            (found->only_in && strcmp(found->only_in, self->path) != 0)) {
            ck_abort_msg("%s:%d: nothing checks a block of \"%s\" here", self->path, snippet->line,
                         snippet->language);
        } else if (found->check) {
            found->check(self, snippet);
        }
    }
}

static void check_page(const page *self) {
    static const checker checkers[] = {
        {"yaml", play_yaml},
        {"lua", play_lua},
        {"test", play_test},
        {"c", run_c},
        {"bat", find_in_workflow},
        {"sh"},                                     // run-commands.sh runs these
        {"xml", .only_in = "docs/tiled.md"},        // app_map_tiled plays it
        {"cmake", .only_in = "docs/installing.md"}, // tests/ship/outside builds them
        {"text"},                                   // diagrams, and what a command prints
    };
    if (strcmp(self->path, TUTORIAL) != 0) {
        check_blocks(self, checkers, QV_COUNT(checkers));
    }
}

START_TEST(every_block_works) {
    each_page(check_page);
}
END_TEST

static void apply_diff(const page *from, const block *snippet) {
    qv_arena arena = {};
    qv_text_buffer before = {}, after = {};
    char *rest = qv_arena_print(&arena, "%s", snippet->text);
    for (const char *line; (line = take_line(&rest));) {
        if (line[0] != '+') {
            qv_buffer_print(&before, "\n%s", line + 1);
        }
        if (line[0] != '-') {
            qv_buffer_print(&after, "\n%s", line + 1);
        }
    }
    const char *game = read_text(&arena, TUTORIAL_GAME), *old = qv_buffer_text(&before);
    const char *at = strstr(game, old);
    ck_assert_msg(at && !strstr(at + 1, old), "%s:%d: the game must have these lines once",
                  from->path, snippet->line);
    put_text(TUTORIAL_GAME, qv_arena_print(&arena, "%.*s%s%s", (int)(at - game), game,
                                           qv_buffer_text(&after), at + strlen(old)));
    qv_buffer_free(&before);
    qv_buffer_free(&after);
    qv_arena_free(&arena);
}

static void save_file(const page *from, const block *snippet) {
    ck_assert_msg(put_named_block(snippet), "%s:%d: name the file in the first line", from->path,
                  snippet->line);
}

START_TEST(the_tutorial_can_be_followed_to_a_packed_game) {
    static const checker steps[] = {
        {"sh", run_commands}, {"diff", apply_diff}, {"test", save_file}};
    page tutorial = read_page(TUTORIAL);
    enter_scratch("manual_tutorial");
    check_blocks(&tutorial, steps, QV_COUNT(steps));
    ck_assert_int_eq(qv_file_describe(nullptr, "isle-release").kind, QV_FILE_FOLDER);
    free_page(&tutorial);
}
END_TEST

void add_tests(TCase *tests) {
    tcase_add_test(tests, every_block_works);
    tcase_add_test(tests, the_tutorial_can_be_followed_to_a_packed_game);
}
