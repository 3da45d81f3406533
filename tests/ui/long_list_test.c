// A list whose entries have a name is always built whole, so it shows what the same list must look
// like when only a part of it is built.
#include "app/session.h"
#include "base/hash.h"
#include "base/records.h"
#include "base/rect.h"
#include "script/ui/ui_state.h"
#include "support/dice.h"
#include "support/suite.h"
#include "ui/session.h"
#include "ui/tree.h"

constexpr int STEPS = 150;

static const char *const containers[] = {"menu", "height: 99, grid", "row"};

static void set_up() {
    enter_session("long_list");
}

static uint64_t hash_of_view(int *nodes) {
    uint64_t hash = 0;
    *nodes = 0;
    const qv_ui *ui = qv_top_ui(app->game);
    QV_EACH_NODE(node, &ui->root) {
        qv_rect seen = qv_rect_overlap(node->box, node->clip);
        ++*nodes;
        if (seen.width > 0 && seen.height > 0) {
            const int facts[] = {node->box.x,      node->box.y,  node->box.width,
                                 node->box.height, node->extent, node->widget.id == ui->focus};
            for (size_t i = 0; i < QV_COUNT(facts); i++) {
                hash = qv_hash_word(hash, (uint64_t)facts[i]);
            }
            hash =
                qv_value_hash(hash, (qv_value)QV_TEXT(node->widget.text ? node->widget.text : ""));
        }
    }
    return hash;
}

static void take_step(uint64_t *dice) {
    static const char *const keys[] = {"up", "down", "left", "right", "up up", "enter"};
    static const char *const changes[] = {"game.least = 900", "game.least = 0",
                                          "table.insert(game.bag, 1002)", "table.remove(game.bag)"};
    int step = roll_between(dice, 0, 11);
    if (step < 6) {
        press(keys[step]);
    } else if (step < 10) {
        rule(changes[step - 6]);
    } else {
        qv_input input = {.mouse_x = 160, .mouse_y = 90, .wheel_y = roll_between(dice, -200, 100)};
        ck_assert(qv_app_tick(app, &input));
    }
}

// Returns the number of nodes once it is at rest.
static int play_list(const char *container, const char *name, uint64_t *views) {
    char yaml[512];
    SDL_snprintf(yaml, sizeof yaml,
                 "vars: {bag: [], least: 0, chosen: 0}\n"
                 "on: {start: 'for i = 1, 1000 do game.bag[i] = i end'}\n"
                 "scenes: {a: {ui: [{modal: true, %s: [{text: Bag}, {each: 'game.bag', if: 'item "
                 ">= game.least', %s"
                 "button: '{item}', height: '{item %% 7 == 0 and 30 or 0}', do: 'game.chosen = "
                 "item'}, {button: Back}]}]}}",
                 container, name);
    play_headless(yaml);
    uint64_t dice = 3;
    int nodes;
    for (int i = 0; i < STEPS; i++) {
        take_step(&dice);
        views[i] = hash_of_view(&nodes);
    }
    rule("game.least = 0");
    play_ticks(2);
    hash_of_view(&nodes);
    return nodes;
}

START_TEST(a_long_list_looks_the_same_with_few_of_its_entries_built) {
    uint64_t whole[STEPS];
    uint64_t partial[STEPS];
    ck_assert_int_gt(play_list(containers[_i], "name: n, ", whole), 950);
    ck_assert_int_lt(play_list(containers[_i], "", partial), _i == 1 ? 700 : 200);
    for (int i = 0; i < STEPS; i++) {
        ck_assert_msg(whole[i] == partial[i], "they differ at step %d", i);
    }
}
END_TEST

void add_tests(TCase *tests) {
    tcase_add_checked_fixture(tests, set_up, end_session);
    tcase_add_loop_test(tests, a_long_list_looks_the_same_with_few_of_its_entries_built, 0,
                        QV_COUNT(containers));
}
