// The scene stack, travel, and all that keeps state.
#include "app/session.h"
#include "script/state/state.h"
#include "support/games.h"
#include "support/scratch.h"
#include "support/suite.h"

#define LOG "vars: {log: '', n: 0, it: null}\n"
#define HERO                                                                                       \
    "prefabs: {hero: {name: hero, vars: {hp: 3}, body: {size: [4, 4]}, walker: {speed: 60}, "      \
    "children: [{name: hat}]}}\n"

static const scenario scenarios[] = {
    {"a pushed scene stops the one beneath, and pop hands back a value",
     LOG "scenes:\n  a: {on: {tick: 'game.n = game.n + 1', enter: 'game.it = other', start: "
         "\"wait(0.5) game.log = 'late'\"}}\n  b: {overlay: true}",
     "do push('b')\nwait 2\nexpect scene.name == 'b' and game.n == 1 and game.log == ''\ndo "
     "pop(7)\nwait 31 ticks\n"
     "expect scene.name == 'a' and game.it == 7 and game.log == 'late'"},
    {"a scene extends another",
     "scenes:\n  a: {gravity: 5, vars: {depth: 1}, objects: [{name: p, z: 1}, {name: q}]}\n"
     "  b: {extends: a, depth: 2, objects: [{name: p, z: 2}, {name: r}]}",
     "scene b\nexpect scene.gravity == 5 and scene.depth == 2 and count() == 3 and find('p').z == "
     "2"},
    {"only a remembered scene is as it was left",
     LOG "scenes:\n  a: {remember: true, on: {start: 'game.n = game.n + 1'}, objects: [{name: p}, "
         "{name: q, vars: {k: 1}}]}\n  b: {objects: [{name: p}]}",
     "do find('p'):destroy() game.it = find('q') game.it.k = 5 spawn{name = 'new', x = 4} go('b', "
     "{transition = 'wipe'})\nwait 1\n"
     "expect not game.it.alive\ndo find('p'):destroy() go('a')\nwait 1 tick\n"
     "expect not find('p') and game.it == find('q') and game.it.k == 5 and find('new').x == 4 and "
     "game.n == 1\n"
     "do go('a', {seconds = 1})\nwait 2\nexpect game.it.alive and game.it.k == 5\n"
     "do forget() go('b')\nwait 1 tick\nexpect find('p')\ndo go('a')\nwait 1 tick\nexpect "
     "find('p') and game.n == 2"},
    {"a portal carries the hero, with variables and children, to an entrance",
     HERO "scenes:\n  a: {remember: true, camera: {follow: hero}, objects: [{prefab: hero, at: "
          "[10, 10]},\n"
          "      {name: back, at: [5, 5]}, {at: [40, 10], body: {size: [4, 4], solid: false}, "
          "portal: {to: b, entrance: gate}}]}\n"
          "  b: {camera: {follow: hero}, objects: [{prefab: hero}, {name: gate, at: [70, 80]}]}",
     "do find('hero').hp = 1\nhold right until scene.name == 'b'\nwait 2\n"
     "expect count('hero') == 1 and count('hat') == 1 and find('hero').hp == 1 and find('hat').at "
     "== vec(70, 80)\n"
     "do go('a', {entrance = 'back'})\nwait 2 ticks\nexpect count('hero') == 1 and count('hat') == "
     "1 and find('hero').at == vec(5, 5)"},
    {"a hero with no name replaces the one that the next scene follows",
     "prefabs: {hero: {vars: {hp: 3}, walker: true}}\nscenes:\n"
     "  a: {camera: {follow: hero}, objects: [{prefab: hero}]}\n"
     "  b: {camera: {follow: hero}, objects: [{prefab: hero}, {name: gate, at: [70, 80]}]}",
     "do find('hero').hp = 1 go('b', {entrance = 'gate'})\nwait 1\n"
     "expect count('hero') == 1 and find('hero').hp == 1 and find('hero').at == vec(70, 80)"},
    {"an overlay leaves with the hero by popping first",
     HERO
     "scenes:\n  a: {camera: {follow: hero}, objects: [{prefab: hero}]}\n  bag: {overlay: true}\n"
     "  b: {objects: [{name: gate, at: [70, 80]}]}",
     "do push('bag')\nwait 2 ticks\ndo pop() go('b', {entrance = 'gate'})\nwait 1\nexpect "
     "find('hero').at == vec(70, 80)"},
    {"a remembered scene that was left dark fades back in",
     "scenes:\n  a: {remember: true, on: {press x: \"wait(fade(1, 0.3)) go('b')\"}}\n  b:",
     "press x\nwait 1\nexpect scene.name == 'b'\ndo go('a')\nwait 1\nexpect scene.name == 'a' and "
     "scene.effects.fade == 0"},
    {"a walker that is taken from the player stops, unless it is told where to go",
     HERO "scenes: {a: {objects: [{prefab: hero}]}}",
     "hold right\nwait 0.2\ndo find('hero').walker.control = 'none'\nwait 0.2\nexpect "
     "find('hero').velocity.x == 0\n"
     "do find('hero').walker.control = 'player'\nwait 0.2\n"
     "do local walker = find('hero').walker walker.move = {1, 0} walker.control = 'none'\n"
     "release right\nwait 0.2\nexpect find('hero').velocity.x == 60"},
    {"a modal stops every wait but that of the rule that showed it",
     LOG "scenes:\n  a:\n    ui: [{name: over, text: Over, modal: true, visible: false}]\n"
         "    on: {live: 'wait(0.5) game.n = 1', start: \"ui.show('over') wait(1) game.log = 'n' "
         ".. game.n ui.hide('over')\"}",
     "wait 2\nexpect game.log == 'n0' and game.n == 1"},
    {"a scene that is fading out goes on ticking, and changes only itself",
     "vars: {n: 0, bag: [1], old: null, new: null}\n"
     "scenes:\n"
     "  a:\n"
     "    objects:\n"
     "      - {name: hero, vars: {hp: 0}, on: {tick: 'if scene.name == \"a\" then self.hp = "
     "self.hp + 1 end'}}\n"
     "      - name: cloud\n"
     "        on:\n"
     "          tick: |\n"
     "            if not game.old then return end\n"
     "            local bag = game.bag\n"
     "            game.n, bag[1] = game.n + 1, 2\n"
     "            go('a')\n"
     "            if game.new then game.new.x = 9 game.new:destroy() end\n"
     "            self.x, self.y = self.x + 1, held('right') and 1 or 0\n"
     "            while #bag > 0 do table.remove(bag) end\n"
     "  b: {objects: [{name: rock}], on: {start: 'game.new = find(\"rock\")', enter: 'game.old = "
     "other'}}\n",
     "do find('hero').hp = -1 go('b', {seconds = 1, value = find('cloud'), carry = find('hero')})\n"
     "hold right\nwait 30 ticks\n"
     "expect game.old.x >= 29 and game.old.x <= 30 and game.old.y == 0\n"
     "expect scene.name == 'b' and game.n == 0 and game.bag[1] == 1\n"
     "expect find('rock').x == 0 and find('hero').hp <= 0"},
    {"a map of rows keeps its base's legend, but not its rows",
     "scenes:\n"
     "  a: {extends: base, map: {rows: ['x.X'], legend: {'.': {color: blue, class: sea}}}}\n"
     "  base: {map: {tile: 8, layers: [{rows: ['XXXX']}], legend: {x: {color: red, class: wall}, "
     "X: {color: red, class: door}, '.': {color: tan, solid: true}}}}\n",
     "expect tile_at(0, 0).class == 'wall' and tile_at(2, 0).class == 'door' and not tile_at(3, "
     "0)\n"
     "expect tile_at(1, 0).class == 'sea' and not tile_at(1, 0).solid"},
    {"a base may have a legend and no rows",
     "scenes: {a: {extends: base, map: {rows: ['x']}}, base: {map: {legend: {x: {color: red, "
     "class: wall}}}}}",
     "expect tile_at(0, 0).class == 'wall'"},
    {"a scene that is being left still draws the traveller",
     HERO "scenes:\n  a: {objects: [{prefab: hero}], on: {draw: \"assert(find('hero').hp == "
          "1)\"}}\n  b:",
     "do find('hero').hp = 1 go('b', {carry = find('hero'), seconds = 2})\nwait 3\nexpect "
     "find('hero').hp == 1"},
    {"an animation goes on from where it was",
     "images: {strip: {size: [4, 1], grid: 1, animations: {idle: [0], open: {frames: [1, 2, 3], "
     "fps: 2, plays: 1}}}}\n"
     "vars: {seconds: 0, ends: 0}\nscenes: {a: {objects: [{name: door, sprite: strip, on: {finish "
     "open: 'game.ends = game.ends + 1'}}]}}",
     "do game.seconds = find('door'):play('open')\nwait 1\ndo checkpoint()\nwait 1 tick\ndo "
     "restore()\nwait 0.6\n"
     "expect game.seconds == 1.5 and game.ends == 1"},
    {"a checkpoint waits for a rule that is half done",
     LOG "scenes: {a: {on: {press jump: 'game.n = 1 checkpoint() wait(0.5) game.n = 2', live: "
         "\"game.log = game.log .. 'l' while true do wait() end\"}}}",
     "press jump\nwait 1\ndo game.n = 9 restore()\nwait 1 tick\nexpect game.n == 2 and game.log == "
     "'ll'"},
    {"a load does not touch again what was being touched",
     LOG "scenes: {a: {objects: [{name: p, body: {size: [4, 4]}}, {body: {size: [4, 4], solid: "
         "false}, on: {touch p: 'game.n = game.n + 1 checkpoint()'}}]}}",
     "wait 0.2\ndo restore()\nwait 0.2\nexpect game.n == 1"},
    {"restart resets variables but not the profile", LOG "profile: {best: 0}\nscenes: {a: , b: }",
     "do game.n = 4 profile.best = 4 checkpoint() go('b')\nwait 0.1\ndo restart({transition = "
     "'fade'})\nwait 1\n"
     "expect game.n == 0 and profile.best == 4 and scene.name == 'a'\ndo game.it = "
     "restore()\nexpect game.it == false"},
    {"every kind of value lasts",
     LOG "data: {list: [1, {k: 2}]}\nscenes: {a: {objects: [{name: p}]}}",
     "do game.it = {1, 2.0, 0.1, math.mininteger, 1/0, 'true', '\\0\\255', '\"\\n\\u{2028}é', "
     "vec(1, 2.5), find('p'), data.list, {[3] = 1, ['$object'] = 2, [find('p')] = false}} "
     "checkpoint()\n"
     "wait 1 tick\ndo game.it = nil restore()\nwait 1 tick\ndo game.log = game.it\n"
     "expect math.type(game.it[1]) == 'integer' and math.type(game.it[2]) == 'float' and "
     "game.it[3] == 0.1\n"
     "expect game.it[4] == math.mininteger and game.it[5] == 1/0 and game.it[6] == 'true' and "
     "game.it[7] == '\\0\\255'\n"
     "expect game.it[8] == '\"\\n\\u{2028}é' and game.it[9] == vec(1, 2.5) and game.it[10] == "
     "find('p') and game.it[11][2].k == 2\n"
     "expect game.it[12][3] == 1 and game.it[12]['$object'] == 2 and game.it[12][find('p')] == "
     "false"},
    {"changes to the map last, and go when the scene does",
     "scenes: {a: {map: {tile: [8, 8], rows: ['.#'], legend: {'.': {color: green}, '#': {color: "
     "red, class: wall}}}}}",
     "do set_tile(0, 0, 'wall') checkpoint()\nwait 1 tick\ndo go('a')\nwait 1 tick\nexpect "
     "tile_at(0, 0).class ~= 'wall'\n"
     "do restore()\nwait 1 tick\nexpect tile_at(0, 0).class == 'wall'"},
};

START_TEST(plays_as_written) {
    play_scenario("script_scenes", &scenarios[_i]);
}
END_TEST

static const char busy_game[] =
    "vars: {n: 0}\nprefabs:\n  shot: {projectile: {speed: 40, range: 90}, shape: {kind: circle, "
    "radius: 2}}\n"
    "  mote: {lifetime: 2, children: [{at: [1, 1]}], on: {start: 'self:tween({at = "
    "{math.random(99), 5}}, 1.5)'}}\n"
    "scenes:\n  a:\n    when: {if: 'count() > 5', do: 'game.n = game.n + 1'}\n    objects:\n"
    "      - {name: guard, at: [50, 50], patrol: {points: [[50, 50], [90, 60]], speed: 30}, gun: "
    "{prefab: shot, every: 0.3, jitter: 20}}\n"
    "      - {at: [9, 9], chase: {target: guard, speed: 9}, spawner: {prefab: mote, every: 0.4, "
    "area: [9, 9]},\n"
    "         states: {a: {on: {every 0.7: \"self.state = 'b'\"}}, b: {on: {every 0.2: "
    "\"self.state = 'a' shake()\"}}}}";

START_TEST(a_restored_game_goes_on_as_the_original_did) {
    enter_scratch("script_scenes");
    put_game(busy_game);
    qv_app *app = open_game(nullptr);
    ck_assert(run_ticks(app, 50 + 37 * _i) && run_lua(app, "checkpoint()") && run_ticks(app, 1));
    uint64_t at_checkpoint = qv_app_hash(app);
    ck_assert(run_ticks(app, 200));
    uint64_t later = qv_app_hash(app);
    ck_assert(later != at_checkpoint);
    ck_assert(run_lua(app, "restore()") && run_ticks(app, 1));
    ck_assert(qv_app_hash(app) == at_checkpoint);
    ck_assert(run_ticks(app, 200));
    ck_assert(qv_app_hash(app) == later);
    ck_assert(qv_app_close(app));
}
END_TEST

START_TEST(what_cannot_last_is_named) {
    enter_scratch("script_scenes");
    put_game("vars: {bag: []}\nscenes: {a: }");
    qv_app *app = open_game(nullptr);
    ck_assert(run_lua(app, _i ? "setmetatable(game.bag, {}) checkpoint()"
                              : "game.bag.f = print checkpoint()"));
    ck_assert(!run_ticks(app, 1));
    assert_reported(_i ? "has a metatable" : "\"bag\" cannot be kept: it holds a function");
    ck_assert(!qv_app_close(app));
}
END_TEST

void add_tests(TCase *tests) {
    tcase_add_loop_test(tests, plays_as_written, 0, QV_COUNT(scenarios));
    tcase_add_loop_test(tests, a_restored_game_goes_on_as_the_original_did, 0, 4);
    tcase_add_loop_test(tests, what_cannot_last_is_named, 0, 2);
}
