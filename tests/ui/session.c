#include "ui/session.h"

#include "app/session.h"
#include "script/text/text_module.h"
#include "script/ui/ui_state.h"
#include "support/scratch.h"
#include "ui/tree.h"

#include <SDL_log.h>
#include <check.h>

qv_app *app;
static qv_input held;

static void note_log(void *, [[maybe_unused]] int category, SDL_LogPriority, const char *text) {
    add_report(nullptr, text);
}

void enter_session(const char *name) {
    enter_scratch(name);
    SDL_setenv("QV_SAVES", "players", true);
    SDL_setenv("SDL_VIDEODRIVER", "dummy", true);
    SDL_setenv("SDL_AUDIODRIVER", "dummy", true);
    SDL_setenv("QV_THREADS", "1", true);
    SDL_setenv("LANG", "C", true);
    SDL_LogSetOutputFunction(note_log, nullptr);
}

void quit_game() {
    if (app) {
        ck_assert_msg(qv_app_close(app), "%s", reported());
    }
    app = nullptr;
}

void end_session() {
    qv_app_close(app);
    app = nullptr;
}

void write_game(const char *lines) {
    char *text = nullptr;
    ck_assert(SDL_asprintf(&text, "format: 1\nscreen: {size: [320, 180]}\n%s\n", lines) > 0);
    put_text("game/game.yaml", text);
    SDL_free(text);
}

void launch(qv_app_desc desc) {
    quit_game();
    held = (qv_input){};
    desc.game = desc.game ? desc.game : "game";
    desc.report = game_here().report;
    app = qv_app_open(&desc);
    ck_assert_msg(app, "%s", reported());
}

void play_headless(const char *lines) {
    write_game(lines);
    launch((qv_app_desc){.headless = true});
}

void play_ticks(int count) {
    for (int i = 0; i < count; i++) {
        qv_app_tick(app, &held);
        qv_input_advance(&held);
        ck_assert_msg(!app->failed, "%s", reported());
    }
}

void press(const char *buttons) {
    while (*buttons) {
        char name[32];
        size_t length = strcspn(buttons, " ");
        SDL_strlcpy(name, buttons, length + 1);
        buttons += length + (buttons[length] != 0);
        ck_assert_msg(qv_button_find(name), "%s is no button", name);
        for (int down = 1; down >= 0; down--) {
            qv_input_set(&held, qv_button_find(name), down);
            play_ticks(1);
        }
    }
}

void type_text(const char *text) {
    SDL_strlcpy(held.text, text, sizeof held.text);
    play_ticks(1);
}

static void start_rule(qv_game *game, void *lua) {
    qv_node node = qv_node_at(game->root->place, lua);
    qv_code code = qv_compile_rule(game, &node, "");
    if (code) {
        lua_rawgeti(game->lua, LUA_REGISTRYINDEX, code);
        qv_task_start(game->lua, 0, nullptr);
    }
}

void rule(const char *lua) {
    ck_assert_msg(qv_app_run(app, start_rule, (void *)lua), "%s: %s", lua, reported());
    play_ticks(1);
}

void expect(const char *lua) {
    char check[512];
    SDL_snprintf(check, sizeof check, "assert(%s)", lua);
    ck_assert_msg(qv_app_run(app, start_rule, check), "%s: %s", lua, reported());
}

void expect_focus(const char *words) {
    const qv_widget *widget = qv_ui_focused(qv_top_ui(app->game));
    ck_assert_pstr_eq(widget ? widget->text : nullptr, words);
}

const char *words_shown() {
    static char words[2048];
    words[0] = 0;
    QV_EACH_NODE(node, &qv_top_ui(app->game)->root) {
        const char *texts[] = {node->widget.text, node->widget.note};
        for (int i = 0; i < 2; i++) {
            if (texts[i] && node->widget.opacity > 0) {
                SDL_strlcat(words, texts[i], sizeof words);
                SDL_strlcat(words, "|", sizeof words);
            }
        }
    }
    return words;
}

void expect_fault(const char *lines, const char *words) {
    write_game(lines);
    bool clean = qv_app_check(&(qv_app_desc){.game = "game", .report = game_here().report});
    ck_assert_msg(words ? !clean && strstr(reported(), words) : clean,
                  "%s\ngave \"%s\", not \"%s\"", lines, reported(), words ? words : "");
}
