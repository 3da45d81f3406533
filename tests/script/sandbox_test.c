// What Lua may not do, and what it does alike on every machine.
#include "app/session.h"
#include "support/dice.h"
#include "support/games.h"
#include "support/scratch.h"
#include "support/suite.h"

#include <lauxlib.h>
#include <lualib.h>
#include <quarterview/base/maths.h>
#include <string.h>

static qv_app *open_plain() {
    enter_scratch("script_sandbox");
    put_game(
        "vars: {n: 0}\ndata: {prices: {sword: 30}}\nprefabs: {p: {vars: {hp: 1}}}\nscenes: {a: }");
    return open_game(nullptr);
}

#define ENDLESS "while true do end"
static const char too_long[] = "about a second's instructions";

static const struct {
    const char *code, *cause;
} stopped[] = {
    {ENDLESS, too_long},
    {"while true do pcall(function() " ENDLESS " end) end", too_long},
    {"while true do xpcall(error, function() " ENDLESS " end) end", too_long},
    {"while true do coroutine.resume(coroutine.create(function() " ENDLESS " end)) end", too_long},
    {"pcall(coroutine.wrap(function() local x <close> = setmetatable({}, {__close = "
     "function() " ENDLESS " end}) " ENDLESS " end))",
     too_long},
    {"local function f() local x <close> = setmetatable({}, {__close = f}) f() end pcall(f)",
     too_long},
    {"('a'):rep(99):find('(.-)(.-)(.-)(.-)(.-)(.-)(.-)b')", too_long},
    {"('a'):rep(99):gsub(('a?'):rep(40) .. ('a'):rep(99) .. 'b', '')", too_long},
    {"('a'):rep(400000):find(('a'):rep(200000) .. 'b', 1, true)", too_long},
    {"(''):rep(1 << 60)", too_long},
    {"table.move({}, 1, 1 << 60, 2)", too_long},
    {"table.insert(setmetatable({}, {__len = function() return 1 << 60 end}), 1, 1)", too_long},
    {"pcall(function() return ('x'):rep(1 << 20):rep(300) end)", "256 MB"},
    {"local function f() return 1 + f() end f()", "limit"},
    {"setmetatable({}, {__gc = print})", "__gc"},
    {"setmetatable({}, {__mode = 'k'})", "__mode"},
    {"_ENV['lo' .. 'ad']('x')", "unknown global \"load\""},
    {"('').dump(print)", "dump"},
    {"require('../' .. 'elsewhere')", "outside"},
    {"string.format('%p', {})", "address"},
    {"pairs({[{}] = 1, 2})", "no order"},
    {"time = 3", "cannot set the global \"time\""},
    {"game['m' .. 'n'] = 1", "game.mn is not declared"},
    {"data.prices.sword = 1", "read-only"},
    {"spawn('p').hq = 1", "did you mean \"hp\"?"},
    {"spawn('p').at.x = 1", "set whole"},
    {"spawn('p').x = 0 / 0", "must be a number"},
    {"spawn{attach = {parent = spawn{}}}:tween({no = 1}, 1)", "`no`"},
    {"wait(1)", "cannot wait"},
    {"scene:run(function() coroutine.wrap(wait)(1) end)", "cannot wait inside"},
    {"draw.point(1, 1)", "belongs in a `draw` rule"}};

START_TEST(a_rule_is_stopped_with_the_cause) {
    qv_app *app = open_plain();
    app->game->runtime.most_steps = 2000000;
    char statement[256];
    (void)snprintf(statement, sizeof statement, ";%s", stopped[_i].code);
    ck_assert(!run_lua(app, statement));
    assert_reported(stopped[_i].cause);
    ck_assert(!qv_app_close(app));
}
END_TEST

static const char *const truths[] = {
    "(function() local s = '' for k in pairs({b = 1, a = 1, [2] = 1, 7, [0.5] = 1, [true] = 1}) do "
    "s = s .. tostring(k) .. ' ' end return s end)() == '1 2 0.5 a b true '",
    "(function() local s, t = '', {c = 1, a = 1, b = 1} for k in next, t do s = s .. k t[k] = nil "
    "end return s .. tostring(next(t)) end)() == 'abcnil'",
    "(function() local t = {} for i = 1, 50 do t[i] = {i % 3, i} end table.sort(t, function(a, b) "
    "return a[1] < b[1] end) "
    "for i = 2, 50 do if t[i][1] == t[i - 1][1] and t[i][2] < t[i - 1][2] or t[i][1] < t[i - 1][1] "
    "then return false end end return true end)()",
    "tostring({}) == 'table' and ('%5s %s'):format(1, print) == '    1 function' and tostring(0 / "
    "0) == 'nan'",
    "2 ^ 3 ^ 2 == 512 and -2 ^ 4 == -16 and 2 ^ -1 == 0.5 and 3 ^ 2 == 9 and ('^') .. [[^]] == "
    "'^^' --^",
    "select(2, pcall(error, {7}))[1] == 7 and select(2, xpcall(error, string.upper, 'x', 0)) == "
    "'X'",
    "(function() local o = spawn{} pcall(function() o.light = {radius = 5, color = 'red', "
    "intensity "
    "= 'x', flicker = 1, offset = {1, 1}} end) return o.light.radius == 5 and o.light.color ~= "
    "'#ffffff' and o.light.flicker == 0 and o.light.offset.x == 0 end)()",
    "next(setmetatable({}, {__behind = 5})) == nil",
    "coroutine.wrap(function(a) return coroutine.yield(a + 1) end)(1) == 2",
    "(function() local n = 0 for _, price in pairs(data.prices) do n = n + price end return n "
    "end)() == 30",
    "vec(3, 4).length == 5 and vec(1, 2) + {1, 1, 1} == vec(2, 3, 1) and math.lerp(vec(0, 0), "
    "vec(4, 2), 0.5) == vec(2, 1)"};

START_TEST(the_library_gives_one_answer) {
    qv_app *app = open_plain();
    assert_lua(app, truths[_i]);
    ck_assert(qv_app_close(app));
}
END_TEST

START_TEST(powers_are_the_engines_own) {
    qv_app *app = open_plain();
    char claim[128];
    for (int i = 1; i < 200; i++) {
        (void)snprintf(claim, sizeof claim, "(%d / 7) ^ (%d / 13) == %a", i, i,
                       qv_pow(i / 7.0, i / 13.0));
        assert_lua(app, claim);
    }
    ck_assert(qv_app_close(app));
}
END_TEST

// The rehearsal must not refuse what Lua's own matcher takes.
START_TEST(patterns_match_as_in_plain_lua) {
    static const char *const parts[] = {"a",     "b", ".", "%a", "%d", "[ab]",   "[^a]", "*",
                                        "+",     "-", "?", "(",  ")",  "()",     "%1",   "%b()",
                                        "%f[a]", "^", "$", "[",  "%",  "[a-c%]]"};
    qv_app *app = open_plain();
    lua_State *plain = luaL_newstate();
    luaL_openlibs(plain);
    uint64_t dice = 5;
    for (int round = 0; round < 1500; round++) {
        qv_text_buffer call = {};
        qv_buffer_put(&call, "return select(2, pcall(string.gsub, 'ab(a1)b aab', '");
        for (int i = roll_between(&dice, 1, 6); i > 0; i--) {
            qv_buffer_put(&call, parts[roll(&dice) % QV_COUNT(parts)]);
        }
        qv_buffer_put(&call, "', '<%0>'))");
        ck_assert_int_eq(luaL_dostring(plain, qv_buffer_text(&call)), LUA_OK);
        if (lua_gettop(plain) == 2) {
            qv_buffer_print(&call, " == '%s'", lua_tostring(plain, 1));
            assert_lua(app, qv_buffer_text(&call) + strlen("return "));
        }
        lua_settop(plain, 0);
        qv_buffer_free(&call);
    }
    lua_close(plain);
    ck_assert(qv_app_close(app));
}
END_TEST

START_TEST(an_error_names_its_line_and_its_callers) {
    enter_scratch("script_sandbox");
    put_game("scenes:\n  a:\n    on:\n      start: |\n        wait()\n        "
             "require('lib.deep').fail()");
    put_text("lib/deep.lua",
             "local deep = {}\nfunction deep.fail()\n  return nil + 1\nend\nreturn deep\n");
    qv_app *app = open_game(nullptr);
    ck_assert(!run_ticks(app, 2));
    assert_reported("lib/deep.lua:3:3: attempt to perform arithmetic");
    assert_reported("called from game.yaml:7");
    ck_assert(!qv_app_close(app));
}
END_TEST

static const char *const changes[] = {
    "game.n = 1",
    "scene.gravity = 1",
    "camera.zoom = 2",
    "spawn{}",
    "local bag = game.bag bag[1] = 1",
    "local own = self.own own.x = 1",
    "local a, b = {}, game.bag a.x, (b).y = 1, 2",
    "for _, t in pairs({game.bag}) do t.x = 1 end",
    "local t = {f = function(b) b.x, b.y = 1, 2 end} t.f(game.bag)",
    "local function bag() return game.bag end repeat bag()[1] = 1 until true",
    "local b = game.bag table.insert(b, 1)",
    "local b = game.bag table.remove(b)",
    "local b = game.bag table.sort(b)",
    "rawset(game.bag, 1, 1)",
    "setmetatable(game.bag, {})"};

START_TEST(drawing_may_change_what_it_has_made) {
    enter_scratch("script_sandbox");
    put_game(
        "vars: {bag: {n: 2}}\nscenes:\n a:\n  on:\n   draw: |\n"
        "    local all = find_all() table.sort(all) all[1] = 1\n"
        "    local t = {game.bag.n, k = 1; game.bag.n, j = 2, [game.bag.n + 1] = {}}\n"
        "    local u (t).u = 3\n"
        "    local function f(a) (a).f = game.bag.n ^ 3 return game.bag.n, a end\n"
        "    t.a, t[3].b = game.bag.n, game.bag.n t.c = game.bag.n == 2\n"
        "    select(2, f(t)).d = 4 for i = 1, 2 do t['e' .. i] = i end\n"
        "    goto last do t.u = 0 end ::last:: t.g = {} t.g[t.g] = 5\n"
        "    assert(t.u == 3 and t.f == 8 and t[3].b == 2 and t.c and t.d == 4 and t.e2 == 2)\n"
        "    assert(select(2, pcall(function() t.none.x = 1 end)):find(\"nil value %('none'\"))\n");
    qv_app *app = open_game(nullptr);
    ck_assert_msg(qv_app_draw(app) && qv_app_draw(app), "%s", reported());
    ck_assert(qv_app_close(app));
}
END_TEST

START_TEST(drawing_cannot_change_the_game) {
    char yaml[256];
    (void)snprintf(
        yaml, sizeof yaml,
        "vars: {n: 0, bag: []}\nscenes: {a: {objects: [{vars: {own: []}, on: {draw: '%s'}}]}}",
        changes[_i]);
    enter_scratch("script_sandbox");
    put_game(yaml);
    qv_app *app = open_game(nullptr);
    ck_assert(!qv_app_draw(app));
    assert_reported("cannot change the game");
    ck_assert(!qv_app_close(app));
}
END_TEST

START_TEST(rules_that_start_one_another_for_ever_are_stopped) {
    enter_scratch("script_sandbox");
    put_game("scenes: {a: {on: {signal x: \"signal('x')\", press jump: \"signal('x')\"}}}");
    qv_app *app = open_game(nullptr);
    qv_input input = {};
    qv_input_set(&input, QV_KEY_SPACE, true);
    ck_assert(!qv_app_tick(app, &input));
    assert_reported("two million");
    ck_assert(!qv_app_close(app));
}
END_TEST

START_TEST(scenes_that_pile_up_are_stopped) {
    static const struct {
        const char *rule, *cause;
    } piles[] = {{"push('a')", "64 scenes pushed"},
                 {"for i = 1, 65 do push('a') end", "64 scene changes"}};
    enter_scratch("script_sandbox");
    char yaml[128];
    (void)snprintf(yaml, sizeof yaml, "scenes: {a: {on: {start: \"wait(0.02); %s\"}}}",
                   piles[_i].rule);
    put_game(yaml);
    qv_app *app = open_game(nullptr);
    int ticks = 0;
    while (qv_app_tick(app, &(qv_input){})) {
        ck_assert_int_lt(++ticks, 1000);
    }
    assert_reported(piles[_i].cause);
    ck_assert(!qv_app_close(app));
}
END_TEST

void add_tests(TCase *tests) {
    tcase_add_loop_test(tests, a_rule_is_stopped_with_the_cause, 0, QV_COUNT(stopped));
    tcase_add_loop_test(tests, the_library_gives_one_answer, 0, QV_COUNT(truths));
    tcase_add_test(tests, powers_are_the_engines_own);
    tcase_add_test(tests, patterns_match_as_in_plain_lua);
    tcase_add_test(tests, an_error_names_its_line_and_its_callers);
    tcase_add_loop_test(tests, drawing_cannot_change_the_game, 0, QV_COUNT(changes));
    tcase_add_test(tests, drawing_may_change_what_it_has_made);
    tcase_add_test(tests, rules_that_start_one_another_for_ever_are_stopped);
    tcase_add_loop_test(tests, scenes_that_pile_up_are_stopped, 0, 2);
}
