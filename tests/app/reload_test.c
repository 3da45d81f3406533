#include "app/session.h"
#include "support/games.h"
#include "support/scratch.h"
#include "support/suite.h"

#include <quarterview/image/image_file.h>
#include <string.h>

static qv_app *open_reloading(const char *yaml) {
    enter_scratch("app_reload");
    put_game(yaml);
    qv_app_desc desc = game_here();
    desc.reloads = true;
    return open_game(&desc);
}

static void save_and_look(qv_app *app, const char *yaml) {
    put_game(yaml);
    qv_app_reload_if_changed(app);
}

START_TEST(an_edit_shows_and_what_play_changed_stays) {
    qv_app *app = open_reloading(
        "vars: {coins: 0, price: 1, old: 1}\nprefabs: {hero: {walker: {speed: 1}}, coin: , bat: }\n"
        "scenes: {a: {on: {start: 'game.coins = 1'}, objects: [{prefab: hero, name: hero, at: [9, "
        "9]},\n"
        "  {prefab: coin, at: [1, 1]}, {prefab: coin, at: [2, 2]}, {name: rock, at: [3, 3]}, "
        "{name: tree}]}}");
    ck_assert(run_lua(
        app,
        "find('hero').x = 50 find('coin'):destroy() game.coins = 5 spawn('bat') checkpoint()"));
    ck_assert(run_ticks(app, 2));
    save_and_look(app, "vars: {coins: 0, price: 2, new: 7}\nprefabs: {hero: {walker: {speed: 8}, "
                       "children: [{name: hat}]}, coin: }\n"
                       "scenes: {a: {on: {start: 'game.coins = 1', live: 'game.new = game.new + "
                       "1'}, objects: [{prefab: coin, at: [7, 7]},\n"
                       "  {prefab: hero, name: hero, at: [9, 9]}, {prefab: coin, at: [1, 1]}, "
                       "{prefab: coin, at: [2, 2]}, {name: rock, at: [4, 4]}]}}");
    assert_lua(app,
               "find('hero').x == 50 and find('hero').walker.speed == 8 and find('hat').x == 50");
    assert_lua(app, "game.coins == 5 and game.price == 2 and game.new == 8");
    assert_lua(app, "find('rock').x == 4 and not find('tree') and not find('bat')");
    assert_lua(app,
               "count('coin') == 2 and find_all('coin')[1].x == 2 and find_all('coin')[2].x == 7");
    assert_lua(app, "restore()");
    ck_assert(qv_app_close(app));
}
END_TEST

#define MOVING(offset, seconds)                                                                    \
    "scenes: {a: {objects: [{name: p, children: [{name: c, at: [" offset                           \
    ", 0]}], tween: {property: angle, to: 60, seconds: " seconds "},\n"                            \
    "  states: {s: {on: {enter: 'wait(1) self.state = \"t\"'}}, t: }}, {name: q, tween: "          \
    "{property: x, to: 60}}]}}"

START_TEST(an_edit_reaches_children_and_running_tweens_and_states_go_on) {
    qv_app *app = open_reloading(MOVING("5", "100"));
    ck_assert(run_ticks(app, 30));
    save_and_look(app, MOVING("17", "0.5"));
    ck_assert(run_ticks(app, 30));
    assert_lua(app, "find('c').attach.x == 17 and find('p').angle == 60 and find('q').x == 60");
    ck_assert(run_ticks(app, 31));
    assert_lua(app, "find('p').state == 't'");
    ck_assert(qv_app_close(app));
}
END_TEST

START_TEST(an_item_from_data_does_not_become_another_when_the_list_is_reordered) {
    qv_app *app = open_reloading("data: {all: [{n: 1}, {n: 2}]}\nvars: {own: null}\nscenes: {a: }");
    ck_assert(run_lua(app, "game.own = data.all[1]"));
    save_and_look(app, "data: {all: [{n: 2}, {n: 1}, {n: 3}]}\nvars: {own: null}\nscenes: {a: }");
    assert_lua(app, "#data.all == 3 and game.own.n == 1");
    ck_assert(qv_app_close(app));
}
END_TEST

START_TEST(a_broken_edit_shows_its_message_over_the_last_good_version) {
    qv_app *app = open_reloading("vars: {n: 0}\nscenes: {a: {on: {tick: 'game.n = game.n + 1'}}}");
    save_and_look(app, "vars: {n: 0}\nscenes: {a: {on: {tick: 'game.n = game.n +'}}}");
    assert_reported("game.yaml:3:");
    ck_assert(app->notice.letters.count > 0 && run_ticks(app, 3) && qv_app_draw(app));
    save_and_look(app, "vars: {n: 0}\nscenes: {a: {on: {tick: 'game.n = game.n + 100'}}}");
    ck_assert(app->notice.letters.count == 0 && run_ticks(app, 1));
    assert_lua(app, "game.n == 103");
    ck_assert(qv_app_close(app));
}
END_TEST

START_TEST(a_failed_rule_waits_to_be_mended) {
    qv_app *app = open_reloading(
        "vars: {n: 0}\nprefabs: {p: {on: {start: 'game.n = nil + 1'}}}\nscenes: {a: }");
    app->desc.headless = false;
    ck_assert(run_lua(app, "spawn('p')") && run_ticks(app, 5) && qv_app_draw(app));
    ck_assert(app->failed && app->notice.letters.count > 0 && qv_app_ticks(app) == 1);
    save_and_look(app, "vars: {n: 0}\nprefabs: {p: {on: {start: 'game.n = 4'}}}\nscenes: {a: }");
    ck_assert(run_ticks(app, 1));
    assert_lua(app, "game.n == 4 and count('p') == 1");
    ck_assert(qv_app_close(app));
}
END_TEST

START_TEST(a_missing_image_is_taken_when_it_arrives) {
    qv_app *app = open_reloading("scenes: {a: }");
    save_and_look(app, "scenes: {a: {objects: [{sprite: dot.png}]}}");
    assert_reported("dot.png");
    const qv_color red = qv_rgb(0xFF0000);
    ck_assert(qv_png_save("dot.png", &(qv_pixels){&red, 1, 1}, nullptr));
    qv_app_reload_if_changed(app);
    assert_lua(app, "count() == 1 and pixel('dot.png', 0, 0) == '#ff0000'");
    ck_assert(qv_app_close(app));
}
END_TEST

#define ROW_MAP(legend)                                                                            \
    "scenes: {a: {map: {rows: ['...'], legend: {'.': {color: red}, " legend "}}}}"

START_TEST(an_edited_cell_follows_its_class_or_goes_back_to_the_map) {
    qv_app *app = open_reloading(ROW_MAP("a: {color: tan}, b: {color: tan}, c: {color: tan}"));
    ck_assert(run_lua(app, "set_tile(0, 0, 'a') set_tile(1, 0, 'b') set_tile(2, 0, nil)"));
    save_and_look(app, ROW_MAP("b: {color: tan}, d: {color: tan}"));
    assert_lua(app, "tile_at(0, 0).class == '.'");
    assert_lua(app, "tile_at(1, 0).class == 'b' and not tile_at(2, 0)");
    ck_assert(qv_app_close(app));
}
END_TEST

static void put_dot(const char *path, uint32_t color, int width) {
    const qv_color pixels[] = {qv_rgb(color), qv_rgb(color)};
    ck_assert(qv_png_save(path, &(qv_pixels){pixels, width, 1}, nullptr));
}

START_TEST(only_the_image_that_was_saved_is_read_again) {
    static const char both[] = "scenes: {a: {objects: [{sprite: a.png}, {sprite: b.png}]}}";
    qv_app *app = open_reloading("scenes: {a: }");
    put_dot("a.png", 0xFF0000, 1);
    put_dot("b.png", 0xFF0000, 1);
    save_and_look(app, both);
    const void *kept = qv_name_find(&app->game->catalog.sheets, "a.png");
    put_dot("b.png", 0x0000FF, 2);
    save_and_look(app, "scenes: {a: {objects: [{sprite: a.png}, {sprite: b.png, broken: 1}]}}");
    assert_lua(app, "pixel('a.png', 0, 0) == '#ff0000' and pixel('b.png', 0, 0) == '#ff0000'");
    save_and_look(app, both);
    assert_lua(app, "pixel('a.png', 0, 0) == '#ff0000' and pixel('b.png', 0, 0) == '#0000ff'");
    ck_assert_ptr_eq(qv_name_find(&app->game->catalog.sheets, "a.png"), kept);
    ck_assert(qv_app_close(app));
}
END_TEST

void add_tests(TCase *tests) {
    tcase_add_test(tests, an_edited_cell_follows_its_class_or_goes_back_to_the_map);
    tcase_add_test(tests, only_the_image_that_was_saved_is_read_again);
    tcase_add_test(tests, an_edit_shows_and_what_play_changed_stays);
    tcase_add_test(tests, an_edit_reaches_children_and_running_tweens_and_states_go_on);
    tcase_add_test(tests, an_item_from_data_does_not_become_another_when_the_list_is_reordered);
    tcase_add_test(tests, a_broken_edit_shows_its_message_over_the_last_good_version);
    tcase_add_test(tests, a_failed_rule_waits_to_be_mended);
    tcase_add_test(tests, a_missing_image_is_taken_when_it_arrives);
}
