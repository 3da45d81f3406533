#include "app/tester/tester.h"

#include <SDL_stdinc.h>
#include <math.h>
#include <string.h>

constexpr int TICKS_PER_FRAME = 30;
constexpr int MOST_HELD = 8;
constexpr int TAP_TICKS = 6;

bool qv_tester_tick(qv_tester *tester) {
    qv_app *app = tester->app;
    if (app->game->quit) {
        return qv_fault(&tester->faults, tester->place, "the game has quit");
    }
    qv_app_tick(app, &tester->input);
    qv_input_advance(&tester->input);
    // Drawing changes no state, so an occasional frame is enough to try the rules that draw.
    if (app->ticks % TICKS_PER_FRAME == 0 && !app->failed) {
        qv_app_draw(app);
    }
    return !app->failed || qv_fault(&tester->faults, tester->place, "the game failed in this step");
}

bool qv_tester_set(qv_tester *tester, const char *name, bool down) {
    qv_action action;
    if (!qv_action_named(tester->app->game, name, &action)) {
        return qv_fault_unknown_action(&tester->faults, tester->place, tester->app->game, name);
    }
    qv_input_set(&tester->input, action.buttons[0], down);
    return true;
}

static void skip_spaces(qv_tester *tester) {
    tester->rest += strspn(tester->rest, " \t");
    tester->word_at = tester->place;
    tester->word_at.column = (int)(tester->rest - tester->line) + 1;
}

// "" at the end of the line, or at a comment.
static const char *next_word(qv_tester *tester) {
    skip_spaces(tester);
    size_t length = *tester->rest == '#' ? 0 : strcspn(tester->rest, " \t");
    const char *word = qv_arena_text(&tester->arena, tester->rest, length);
    tester->rest += length;
    return word ? word : "";
}

static bool take_word(qv_tester *tester, const char *wanted) {
    const char *before = tester->rest;
    bool taken = SDL_strcasecmp(next_word(tester), wanted) == 0;
    tester->rest = taken ? tester->rest : before;
    return taken;
}

static bool number_is_next(qv_tester *tester) {
    skip_spaces(tester);
    return *tester->rest && strchr("0123456789.-", *tester->rest);
}

static bool read_number(qv_tester *tester, double *number) {
    const char *word = next_word(tester);
    size_t length = strlen(word);
    length -= length > 1 && word[length - 1] == ',';
    qv_node node = {tester->word_at, .text = qv_arena_text(&tester->arena, word, length),
                    .length = (uint32_t)length, .kind = length ? QV_NODE_SCALAR : QV_NODE_EMPTY};
    return node.text ? qv_node_number(&node, number, &tester->faults) &&
                           (fabs(*number) < 1e9 ||
                            qv_node_mismatch(&node, "a smaller number", &tester->faults))
                     : qv_fault_memory(&tester->faults);
}

static bool read_ticks(qv_tester *tester, uint64_t *ticks) {
    double number = 0;
    if (!read_number(tester, &number)) {
        return false;
    }
    bool in_ticks = take_word(tester, "ticks") || take_word(tester, "tick");
    (void)(in_ticks || take_word(tester, "seconds") || take_word(tester, "second"));
    *ticks = (uint64_t)llround(fmax(number, 0) * (in_ticks ? 1 : QV_TICKS_PER_SECOND));
    return true;
}

static bool run_ticks(qv_tester *tester, uint64_t ticks) {
    bool good = true;
    for (; good && ticks > 0 && !tester->app->game->quit; ticks--) {
        good = qv_tester_tick(tester);
    }
    return good;
}

// The rest of the line.
static qv_test_lua read_lua(qv_tester *tester) {
    skip_spaces(tester);
    const char *text = tester->rest;
    tester->rest += strlen(text);
    return (qv_test_lua){tester->word_at, text};
}

static bool set_all(qv_tester *tester, const char *const *names, bool down) {
    for (; *names; names++) {
        if (!qv_tester_set(tester, *names, down)) {
            return false;
        }
    }
    return true;
}

static bool tap(qv_tester *tester, const char *const *names) {
    return set_all(tester, names, true) && qv_tester_tick(tester) &&
           set_all(tester, names, false) && run_ticks(tester, 1);
}

// `tapped` may be nullptr.
static bool run_until(qv_tester *tester, const char *const *tapped) {
    qv_test_lua test = read_lua(tester);
    for (uint64_t waited = 0; qv_tester_evaluate(tester, &test); waited++) {
        if (test.result) {
            return true;
        }
        if (waited >= tester->patience) {
            return qv_fault(&tester->faults, tester->place, "this did not come true in %g seconds",
                            (double)waited / QV_TICKS_PER_SECOND);
        }
        if (!(tapped && waited % TAP_TICKS == 0 ? tap(tester, tapped) : qv_tester_tick(tester))) {
            return false;
        }
    }
    return false;
}

// A digit is a key's name where it comes first, and a time anywhere else.
static bool read_names(qv_tester *tester, const char *names[MOST_HELD + 1]) {
    for (int count = 0; count < MOST_HELD && (count == 0 || !number_is_next(tester)); count++) {
        const char *before = tester->rest;
        const char *word = next_word(tester);
        if (!*word || SDL_strcasecmp(word, "until") == 0 || SDL_strcasecmp(word, "for") == 0) {
            tester->rest = before;
            break;
        }
        names[count] = word;
    }
    return names[0] || qv_fault(&tester->faults, tester->place, "name an action or a button");
}

static bool wait_step(qv_tester *tester) {
    uint64_t ticks = 0;
    take_word(tester, "for");
    return take_word(tester, "until") ? run_until(tester, nullptr)
                                      : read_ticks(tester, &ticks) && run_ticks(tester, ticks);
}

static bool hold(qv_tester *tester) {
    const char *names[MOST_HELD + 1] = {};
    if (!read_names(tester, names) || !set_all(tester, names, true)) {
        return false;
    }
    return take_word(tester, "") || (wait_step(tester) && set_all(tester, names, false));
}

static bool release(qv_tester *tester) {
    const char *names[MOST_HELD + 1] = {};
    return read_names(tester, names) && set_all(tester, names, false);
}

static bool press(qv_tester *tester) {
    const char *names[MOST_HELD + 1] = {};
    return read_names(tester, names) &&
           (take_word(tester, "until") ? run_until(tester, names) : tap(tester, names));
}

static bool point(qv_tester *tester) {
    double x = 0;
    double y = 0;
    if (!number_is_next(tester)) {
        qv_test_lua place = read_lua(tester);
        return qv_tester_point_at(tester, &place) && qv_tester_tick(tester);
    }
    if (!read_number(tester, &x) || !read_number(tester, &y)) {
        return false;
    }
    tester->input.mouse_x = (int32_t)x;
    tester->input.mouse_y = (int32_t)y;
    return qv_tester_tick(tester);
}

static bool click(qv_tester *tester) {
    return point(tester) && tap(tester, (const char *const[]){"mouse_left", nullptr});
}

static bool wheel(qv_tester *tester) {
    double notches = 0;
    if (!read_number(tester, &notches)) {
        return false;
    }
    tester->input.wheel_y = (int32_t)notches;
    return qv_tester_tick(tester);
}

static bool type(qv_tester *tester) {
    skip_spaces(tester);
    bool good = true;
    while (good && *tester->rest) {
        size_t length =
            SDL_utf8strlcpy(tester->input.text, tester->rest, sizeof tester->input.text);
        tester->rest += SDL_max(length, 1);
        good = qv_tester_tick(tester);
    }
    return good;
}

static bool walk(qv_tester *tester) {
    double x = 0;
    double y = 0;
    take_word(tester, "to");
    if (!number_is_next(tester)) {
        return qv_tester_walk(tester, (qv_point){}, next_word(tester));
    }
    return read_number(tester, &x) && read_number(tester, &y) &&
           qv_tester_walk(tester, (qv_point){(float)x, (float)y}, nullptr);
}

static bool expect(qv_tester *tester) {
    qv_test_lua test = read_lua(tester);
    return qv_tester_evaluate(tester, &test) && (test.result || qv_tester_explain(tester, &test));
}

static bool run_lua(qv_tester *tester) {
    qv_test_lua statement = read_lua(tester);
    statement.is_statement = true;
    return qv_tester_evaluate(tester, &statement);
}

static bool set_timeout(qv_tester *tester) {
    return read_ticks(tester, &tester->patience);
}

static bool screenshot(qv_tester *tester) {
    const char *name = next_word(tester);
    qv_path path;
    qv_error error;
    if (strpbrk(name, "/\\:") || strcmp(qv_path_extension(name), ".png") != 0) {
        return qv_fault(&tester->faults, tester->word_at, "give a plain name that ends in .png");
    }
    if (!tester->screenshot_folder) {
        return true;
    }
    if (!qv_folder_create(tester->screenshot_folder, &error) ||
        !qv_path_join(&path, tester->screenshot_folder, name, &error)) {
        return qv_fault(&tester->faults, tester->place, "%s", error.message);
    }
    // The game chose the name, and may have come with a link of that name.
    qv_file_remove(path.text, nullptr);
    return qv_app_save_screenshot(tester->app, path.text);
}

static const struct step {
    const char *name;
    bool (*run)(qv_tester *tester);
} steps[] = {{"wait", wait_step},       {"hold", hold},   {"release", release},
             {"press", press},          {"point", point}, {"click", click},
             {"wheel", wheel},          {"type", type},   {"walk", walk},
             {"expect", expect},        {"do", run_lua},  {"timeout", set_timeout},
             {"screenshot", screenshot}};

static bool run_step(qv_tester *tester, qv_app_desc *desc) {
    double seed = 0;
    if (!tester->app && take_word(tester, "seed")) {
        desc->seed = read_number(tester, &seed) ? (uint64_t)(int64_t)seed : 0;
        return tester->faults.count == 0;
    }
    if (!tester->app && take_word(tester, "scene")) {
        desc->scene = next_word(tester);
        return true;
    }
    qv_guess guess = {.word = next_word(tester)};
    for (size_t i = 0; i < QV_COUNT(steps); i++) {
        if (SDL_strcasecmp(steps[i].name, guess.word) == 0) {
            tester->app = tester->app ? tester->app : qv_app_open(desc);
            return tester->app && steps[i].run(tester);
        }
        qv_guess_offer(&guess, steps[i].name);
    }
    bool is_late = strcmp(guess.word, "seed") == 0 || strcmp(guess.word, "scene") == 0;
    qv_fault(&tester->faults, tester->place,
             is_late ? "\"%s\" must come before the other steps" : "unknown step \"%s\"",
             guess.word);
    return !is_late && qv_fault_guess(&tester->faults, &guess);
}

static bool run_script(qv_tester *tester, const qv_source *source, qv_app_desc *desc) {
    tester->place = (qv_place){source, 1, 1};
    for (const char *at = source->text; *at; tester->place.line++) {
        size_t length = strcspn(at, "\r\n");
        size_t kept = length;
        while (kept > 0 && strchr(" \t", at[kept - 1])) {
            kept--;
        }
        tester->line = tester->rest = qv_arena_text(&tester->arena, at, kept);
        if (!tester->line) {
            return qv_fault_memory(&tester->faults);
        }
        if (!take_word(tester, "") && !run_step(tester, desc)) {
            return false;
        }
        if (*next_word(tester)) {
            return qv_fault(&tester->faults, tester->word_at, "did not expect this after the step");
        }
        at += length + (at[length] == '\r' && at[length + 1] == '\n' ? 2 : at[length] != '\0');
    }
    return tester->app || qv_fault(&tester->faults, (qv_place){source}, "this test has no steps");
}

bool qv_app_test(const qv_app_desc *desc, const char *script_path, const char *screenshot_folder,
                 uint64_t *final_hash) {
    qv_tester tester = {.screenshot_folder = screenshot_folder,
                        .patience = 60 * QV_TICKS_PER_SECOND};
    qv_app_desc own = *desc;
    own.headless = own.isolated = true;
    own.reloads = false;
    const qv_source *source = qv_source_read(&tester.arena, nullptr, script_path, QV_YAML_MAX_BYTES,
                                             (qv_place){}, &tester.faults);
    if (source) {
        ((qv_source *)source)->stands_in = true;
    }
    bool passed = source && run_script(&tester, source, &own) && qv_app_draw(tester.app);
    if (tester.faults.count > 0 && tester.app && !tester.app->failed) {
        qv_tester_describe(&tester);
    }
    if (tester.faults.count > 0) {
        qv_app_report(desc, "%s", qv_faults_report(&tester.faults));
    }
    *final_hash = passed ? qv_app_hash(tester.app) : 0;
    passed = qv_app_close(tester.app) && passed;
    qv_faults_free(&tester.faults);
    qv_arena_free(&tester.arena);
    return passed;
}
