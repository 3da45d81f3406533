// Tiled maps played as games.
#include "support/games.h"
#include "support/scratch.h"
#include "support/suite.h"

#include <quarterview/app/app.h>

#include <SDL_stdinc.h>
#include <string.h>

static qv_app_desc game;

static void set_up() {
    enter_scratch("map_tiled");
    put_ruler("blocks.png", 32, 32);
    game = game_here();
    game.reloads = true;
}

static void put_game_with(const char *hero) {
    put_markup("game.yaml",
               "format: 1\nunit: tile\nvars: {coins: 0}\nprefabs:\n  hero: {%s}\n"
               "  coin: {size: [0.5, 0.5, 0.5], on: {touch hero: 'game.coins = game.coins + 1 "
               "self:destroy()'}}\n"
               "  sign: {}\nscenes:\n  one: {map: a.tmx, camera: {follow: hero}}\n",
               hero);
}

static void play(const char *steps) {
    put_markup("steps.txt", "%s", steps);
    uint64_t hash = 0;
    ck_assert_msg(qv_app_test(&game, "steps.txt", nullptr, &hash), "%s", reported());
}

START_TEST(the_manual_s_worked_map_plays) {
    qv_bytes manual;
    ck_assert(
        qv_file_read_text(nullptr, QV_SOURCE_DIR "/docs/tiled.md", 1 << 20, &manual, nullptr));
    const char *start = strstr(manual.data, "<map ");
    ck_assert_ptr_nonnull(start);
    put_file("a.tmx", start, strcspn(start, "`"));
    SDL_free(manual.data);
    put_game_with("body: {size: [0.6, 0.6, 1]}, walker: {speed: 4}");
    play("wait 0.2\nexpect find('hero').at.z == 1\nexpect tile_at(0, 0).top == 2\n"
         "expect find('coin').tint == '#ff8080'\n"
         "hold up right 1\nexpect math.abs(find('hero').at.y - 0.8) < 0.01\n"
         "walk to 0 2\nhold down right until game.coins == 1\n");
}
END_TEST

#define SIDE_MAP                                                                                   \
    "<map orientation='orthogonal' width='6' height='3' tilewidth='16' tileheight='16'>"           \
    "<tileset firstgid='1' tilewidth='16' tileheight='16'><image source='blocks.png'/>"            \
    "<tile id='0'><objectgroup><object width='16' height='16'/></objectgroup></tile>"              \
    "<tile id='1'><objectgroup><object><polygon points='0,16 16,0 "                                \
    "16,16'/></object></objectgroup></tile></tileset>"                                             \
    "<layer><data encoding='csv'>0,0,0,0,0,0, 0,0,2,1,1,%s, "                                      \
    "1,1,1,1,1,1</data></layer><objectgroup>"                                                      \
    "<object id='1' name='hero' type='hero' x='8' y='20'><point/></object>%s</objectgroup></map>"

static const char jumper[] = "body: {size: [0.5, 0.9]}, platformer: true";

START_TEST(shapes_are_floors_ramps_and_walls) {
    put_game_with(jumper);
    put_markup("a.tmx", SIDE_MAP, "1",
               "<object id='2' x='76' y='-32' width='4' height='48'><properties><property "
               "name='solid' value='true'/></properties></object>");
    play("wait 0.5\nexpect math.abs(find('hero').at.y - 1.05) < 0.01\nhold right 2\n"
         "expect math.abs(find('hero').at.y - 0.05) < 0.01\nexpect math.abs(find('hero').at.x - 4) "
         "< 0.01\n");
}
END_TEST

START_TEST(a_tile_object_looks_as_it_does_in_tiled) {
    put_game_with(jumper);
    put_markup("a.tmx", SIDE_MAP, "1",
               "<object id='2' type='sign' gid='3' x='16' y='0' width='32' height='8' "
               "rotation='90' opacity='0.5'/>");
    play("do local s = find('sign') assert(s.scale.x == 2 and s.scale.y == 0.5 and s.angle == 90 "
         "and s.opacity == 0.5)\n"
         "expect find('sign').at.x == 0.75 and find('sign').at.y == 0.5\n");
}
END_TEST

static void run(qv_app *app, int frames) {
    for (int i = 0; i < frames; i++) {
        ck_assert_msg(qv_app_frame(app, 1), "%s", reported());
    }
}

static bool state_has(qv_app *app, const char *text) {
    qv_bytes state;
    ck_assert(qv_app_save_state(app, "state.json") &&
              qv_file_read_text(nullptr, "state.json", 1 << 20, &state, nullptr));
    bool found = strstr(state.data, text) != nullptr;
    SDL_free(state.data);
    return found;
}

START_TEST(saving_the_map_reloads_it_and_a_broken_save_does_not) {
    put_game_with(jumper);
    put_markup("a.tmx", SIDE_MAP, "1", "");
    qv_app *app = qv_app_open(&game);
    ck_assert_msg(app, "%s", reported());
    run(app, 2);
    ck_assert(!state_has(app, "newcomer"));
    put_markup("a.tmx", SIDE_MAP, "0", "<object id='2' name='newcomer' type='sign'/>");
    run(app, 2);
    ck_assert(state_has(app, "newcomer"));
    put_markup("a.tmx", SIDE_MAP, "99", "");
    run(app, 2);
    assert_reported("a.tmx:1: tile number 99");
    ck_assert(state_has(app, "newcomer"));
    qv_app_close(app);
}
END_TEST

void add_tests(TCase *tests) {
    tcase_add_checked_fixture(tests, set_up, nullptr);
    tcase_add_test(tests, the_manual_s_worked_map_plays);
    tcase_add_test(tests, shapes_are_floors_ramps_and_walls);
    tcase_add_test(tests, a_tile_object_looks_as_it_does_in_tiled);
    tcase_add_test(tests, saving_the_map_reloads_it_and_a_broken_save_does_not);
}
