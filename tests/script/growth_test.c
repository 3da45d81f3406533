// Jobs that are large enough to pass a rule's budget if their work grew faster than they do.
#include "base/array.h"
#include "support/games.h"
#include "support/scratch.h"
#include "support/suite.h"

#include <stdio.h>

static const scenario scenarios[] = {
    {"a queue is drained through next", "vars: {n: 0}\nscenes: {a: }",
     "do local t = {} for i = 1, 20000 do t['k' .. i] = i end "
     "while next(t) do local k, v = next(t) t[k] = nil game.n = game.n + 1 if v > 0 then t['a' .. "
     "v] = 0 end end\n"
     "expect game.n == 40000"},
    {"children are found however they were attached, and missed, without a search of the scene",
     "vars: {n: 0}\nscenes: {a: }",
     "do local all = {} for i = 1, 20000 do all[i] = spawn{name = 'p'} end "
     "for i = 1, 20000 do spawn{name = 'c' .. i % 2}.parent = all[i] end "
     "for _, p in ipairs(all) do game.n = game.n + (p:child('c1') and 1 or 0) end\n"
     "expect game.n == 10000\n"
     "do local p, c = find('p'), find('c0') assert(not p:child('c0')) c.parent = p "
     "assert(p:child('c0') == c) "
     "local first = p:child('c1') first:destroy() assert(not p:child('c1') and p:child('c0') == c) "
     "c.parent = nil assert(not p:child('c0'))\n"},
    {"walks through next may be nested", "vars: {n: 0}\nscenes: {a: }",
     "do local t, inner = setmetatable({}, {}), {x = 1, y = 2} for i = 1, 20000 do t['k' .. i] = i "
     "end "
     "for _ in next, t do for _, v in next, inner do game.n = game.n + v end end\n"
     "expect game.n == 60000"},
    {"next agrees with pairs however a table is changed, and leaves no trace on it",
     "vars: {t: []}\n"
     "scenes:\n"
     "  a:\n"
     "    on:\n"
     "      start: |\n"
     "        local t = game.t\n"
     "        for round = 1, 4000 do\n"
     "          local n, act = math.random(60), math.random(40)\n"
     "          local key = n % 2 == 0 and 'k' .. n or n\n"
     "          if act == 1 then rawset(t, key, 1)\n"
     "          elseif act == 2 then assert(getmetatable(t) == nil)\n"
     "          elseif act < 12 then t[next(t) or key] = nil\n"
     "          elseif act < 16 then t[key] = nil\n"
     "          else t[key] = round end\n"
     "          local before\n"
     "          for k in pairs(t) do\n"
     "            assert(next(t, before) == k)\n"
     "            before = k\n"
     "            if round % 9 > 0 then break end\n"
     "          end\n"
     "          assert(round % 9 > 0 or next(t, before) == nil)\n"
     "        end\n"
     "        t[1] = nil next(t) saves.write()\n",
     "wait 1 tick\nexpect saves.exists()"},
    {"each traveller replaces one namesake with its children, and keeps its own",
     "prefabs: {p: {vars: {new: false}, children: [{name: hat, children: [{name: pin}]}]}}\n"
     "scenes: {a: , b: {objects: [{prefab: p, name: n1, x: 5}, {prefab: p, name: n2, x: 7}, "
     "{prefab: p, name: other}]}}",
     "do for i = 2000, 1, -1 do spawn('p', {name = 'n' .. i, new = true}) end go('b', {carry = "
     "find_all('p')})\n"
     "wait 2 ticks\n"
     "expect count('p') == 2001 and count('hat') == 2001 and count('pin') == 2001\n"
     "expect find('n2').new and find('n2').x == 7 and find('n9'):child('hat').parent == "
     "find('n9')"}};

START_TEST(plays_as_written) {
    play_scenario("script_growth", &scenarios[_i]);
}
END_TEST

START_TEST(many_included_files_join_in_order) {
    enter_scratch("script_growth");
    char yaml[1024] = "scenes: {a: }\ninclude:\n";
    for (int i = 1; i <= 21; i++) {
        char name[24];
        (void)snprintf(name, sizeof name, "f%d.yaml", i);
        put_markup(name,
                   "scenes: {s%d: }\nvars: {v%d: %d}\nwhen: [{if: 'true', do: 'game.v1 = game.v1 "
                   "== %d and %d'}]",
                   i, i, i, i, i + 1);
        (void)snprintf(yaml + strlen(yaml), sizeof yaml - strlen(yaml), "  - %s\n", name);
    }
    put_game(yaml);
    qv_app *app = open_game(nullptr);
    run_ticks(app, 1);
    assert_lua(app, "scene.name == 'a' and game.v21 == 21 and game.v1 == 22");
    ck_assert(qv_app_close(app));
}
END_TEST

void add_tests(TCase *tests) {
    tcase_add_loop_test(tests, plays_as_written, 0, QV_COUNT(scenarios));
    tcase_add_test(tests, many_included_files_join_in_order);
}
