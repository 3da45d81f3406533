#include "support/games.h"

#include "app/session.h"
#include "support/scratch.h"

#include <SDL_stdinc.h>
#include <check.h>
#include <string.h>

static char report[1 << 16];

void add_report(void *, const char *text) {
    SDL_strlcat(report, text, sizeof report);
}

const char *reported() {
    return report;
}

qv_app_desc game_here() {
    report[0] = '\0';
    return (qv_app_desc){.game = ".", .headless = true, .isolated = true, .report = add_report};
}

void put_game(const char *yaml) {
    qv_text_buffer text = {};
    qv_buffer_print(&text, "format: 1\n%s\n", yaml);
    put_text("game.yaml", qv_buffer_text(&text));
    qv_buffer_free(&text);
}

qv_app *open_game(const qv_app_desc *desc) {
    qv_app_desc usual = game_here();
    qv_app *app = qv_app_open(desc ? desc : &usual);
    ck_assert_msg(app, "%.3000s", report);
    return app;
}

bool run_ticks(qv_app *app, int ticks) {
    bool going = true;
    for (int i = 0; going && i < ticks; i++) {
        going = qv_app_tick(app, &(qv_input){});
    }
    return going;
}

typedef struct trial {
    const char *text;
    bool is_expression, result;
} trial;

static void try_lua(qv_game *game, void *data) {
    static const qv_source source = {"test", "", 0};
    trial *job = data;
    qv_node node = qv_node_at((qv_place){&source, 1, 1}, job->text);
    qv_code_call(game,
                 (job->is_expression ? qv_compile_expression : qv_compile_rule)(game, &node, ""), 0,
                 1);
    job->result = lua_toboolean(game->lua, -1);
}

void assert_lua(qv_app *app, const char *expression) {
    trial job = {expression, true};
    ck_assert_msg(qv_app_run(app, try_lua, &job) && job.result, "not so: %s\n%.3000s", expression,
                  report);
}

bool run_lua(qv_app *app, const char *statement) {
    return qv_app_run(app, try_lua, &(trial){statement});
}

void play_scenario(const char *suite, const scenario *played) {
    enter_scratch(suite);
    put_game(played->yaml);
    put_text("steps.txt", played->steps);
    qv_app_desc desc = game_here();
    uint64_t hash;
    ck_assert_msg(qv_app_check(&desc) && qv_app_test(&desc, "steps.txt", nullptr, &hash),
                  "%s:\n%.3000s", played->name, report);
}
