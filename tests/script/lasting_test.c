// What a save waits for, and what it brings back.
#include "base/array.h"
#include "support/games.h"
#include "support/suite.h"

#include <stdio.h>

static const scenario scenarios[] = {
    {"loops of states and periods hold up no save, and go on after a load",
     "scenes:\n"
     "  a:\n"
     "    objects:\n"
     "      - {on: {every 0.1: 'wait(3)'}}\n"
     "      - name: p\n"
     "        states:\n"
     "          up: {on: {enter: \"wait(1) self.state = 'down'\"}}\n"
     "          down: {on: {enter: \"wait(1) self.state = 'up'\"}}\n",
     "wait 1.5\n"
     "do saves.write()\n"
     "wait 1 tick\n"
     "expect saves.exists()\n"
     "do saves.load()\n"
     "wait 1 tick\n"
     "expect find('p').state == 'down'\n"
     "wait 1.1\n"
     "expect find('p').state == 'up'\n"},
    {"so it is under a pushed scene",
     "scenes:\n"
     "  a: {states: {s: {on: {enter: 'wait(1) self.state = \"t\"'}}, t: }}\n"
     "  menu:\n",
     "do push('menu')\n"
     "wait 2\n"
     "do saves.write()\n"
     "wait 1 tick\n"
     "expect saves.exists()\n"
     "do saves.load()\n"
     "wait 1 tick\n"
     "do pop()\n"
     "wait 1.1\n"
     "expect scene.state == 't'\n"},
    {"a period that a load cuts short starts again, and pays once",
     "vars: {n: 0}\nscenes: {a: {on: {every 5: 'wait(2) game.n = game.n + 1'}}}",
     "wait 6\ndo saves.write()\nwait 1 tick\nexpect saves.exists()\ndo saves.load()\nwait "
     "3\nexpect game.n == 1"},
    {"loops that are always half done give way to a save, and lose no turn",
     "vars: {begun: 0, ended: 0}\n"
     "prefabs:\n"
     "  p:\n"
     "    vars: {time: 1}\n"
     "    states:\n"
     "      s: {on: {enter: 'game.begun = game.begun + 1 wait(self.time) game.ended = game.ended + "
     "1 self.state = \"t\"'}}\n"
     "      t: {on: {enter: 'self.state = \"s\"'}}\n"
     "scenes: {a: {objects: [{prefab: p}, {prefab: p, time: 1.3}]}}\n"
     "saves: {label: '{game.begun - game.ended}'}\n",
     "do saves.write()\ntimeout 4\nwait until saves.exists()\nexpect saves.list()[1].label == '0'\n"
     "wait 2 ticks\nexpect game.begun == game.ended + 2\n"
     "do saves.load()\nwait 2 ticks\nexpect game.begun == game.ended + 2\n"},
    {"they do not give way for ever",
     "vars: {n: 0}\n"
     "scenes: {a: {on: {every 1: 'game.n = game.n + 1 wait(0.5)'}, states: {s: {on: {enter: "
     "'game.n = 0 wait(99)'}}}}}",
     "do saves.write()\nwait 20\nexpect game.n >= 9 and not saves.exists()"},
    {"a state that has spoken is half done",
     "vars: {n: 0, bag: []}\n"
     "scenes: {a: {states: {s: {on: {enter: 'say(\"Hi\") wait(2)'}}}}}\n",
     "press confirm until not ui.talking()\n"
     "do saves.write()\n"
     "wait 1\n"
     "expect not saves.exists()\n"
     "wait 1.5\n"
     "expect saves.exists()\n"},
    {"a state that has asked for the save is half done",
     "vars: {n: 0, bag: []}\n"
     "scenes: {a: {states: {s: {on: {enter: 'saves.write() wait(2)'}}}}}\n",
     "press confirm until not ui.talking()\n"
     "do saves.write()\n"
     "wait 1\n"
     "expect not saves.exists()\n"
     "wait 1.5\n"
     "expect saves.exists()\n"},
    {"quitting waits for a save that has been asked for",
     "scenes: {a: {on: {start: 'wait(1)', press q: 'saves.write() quit()'}}}",
     "press q\nwait 0.5\nexpect not quit\nwait until quit\nexpect saves.exists()"},
    {"but not for ever", "scenes: {a: {on: {start: 'wait(100)', press q: 'saves.write() quit()'}}}",
     "press q\ntimeout 6\nwait until quit\nexpect not saves.exists()"},
    {"a table that is held twice is still one",
     "vars: {party: [{hp: 1}], chosen: null}\n"
     "scenes: {a: {objects: [{name: p, vars: {own: null}}]}}\n",
     "do game.chosen = game.party[1] find('p').own = game.chosen\n"
     "do saves.write()\n"
     "wait 1 tick\n"
     "expect saves.exists()\n"
     "do saves.load()\n"
     "wait 1 tick\n"
     "do game.chosen.hp = 5\n"
     "expect game.party[1].hp == 5 and find('p').own == game.chosen\n"},
    {"a table from `data` is still that table",
     "data: {stock: [{price: 5, tags: [a]}, {price: 5, tags: [a]}]}\nvars: {bag: []}\nscenes: {a: "
     "}",
     "do game.bag = {data.stock[2], data.stock[1].tags} saves.write()\nwait 1 tick\ndo "
     "saves.load()\nwait 1 tick\n"
     "expect game.bag[1] == data.stock[2] and game.bag[2] == data.stock[1].tags"},
    {"tables may hold each other, in a long ring",
     "vars: {ring: {n: 0}}\n"
     "scenes: {a: }\n",
     "do local last = game.ring for i = 1, 500 do last.next = {n = i, back = last} last = "
     "last.next end last.next = game.ring game.ring.back = last\n"
     "do saves.write()\n"
     "wait 1 tick\n"
     "expect saves.exists()\n"
     "do saves.load()\n"
     "wait 1 tick\n"
     "expect game.ring.back.n == 500 and game.ring.back.next == game.ring and game.ring.next.back "
     "== game.ring\n"},
    {"a remembered scene keeps its shared tables",
     "scenes: {a: {remember: true, vars: {x: [1], y: null}}, b: }\n",
     "do scene.y = scene.x go('b')\n"
     "wait 1\n"
     "do saves.write()\n"
     "wait 1 tick\n"
     "expect saves.exists()\n"
     "do saves.load()\n"
     "wait 1 tick\n"
     "do go('a')\n"
     "wait 1\n"
     "expect scene.x == scene.y and scene.y[1] == 1\n"},
    {"the hero comes back from a pushed scene to the place that it left",
     "scenes:\n"
     "  a: {remember: true, camera: {follow: hero}, objects: [{name: hero, vars: {hp: 3}, "
     "children: [{name: hat}]}]}\n"
     "  b: {camera: {follow: hero}, objects: [{name: gate, at: [70, 80]}]}\n",
     "do find('hero').x = 9 push('b', {entrance = 'gate'})\n"
     "wait 1\n"
     "do saves.write()\n"
     "wait 1 tick\n"
     "expect saves.exists()\n"
     "do saves.load()\n"
     "wait 1 tick\n"
     "do find('hero').hp = 1 pop()\n"
     "wait 1\n"
     "expect count('hero') == 1 and find('hero').hp == 1 and find('hat').at == vec(9, 0)\n"},
    {"the hero comes back from another scene to the place that it left",
     "scenes:\n"
     "  a: {remember: true, camera: {follow: hero}, objects: [{name: hero, vars: {hp: 3}, "
     "children: [{name: hat}]}]}\n"
     "  b: {camera: {follow: hero}, objects: [{name: gate, at: [70, 80]}]}\n",
     "do find('hero').x = 9 go('b', {entrance = 'gate'})\n"
     "wait 1\n"
     "do saves.write()\n"
     "wait 1 tick\n"
     "expect saves.exists()\n"
     "do saves.load()\n"
     "wait 1 tick\n"
     "do find('hero').hp = 1 go('a')\n"
     "wait 1\n"
     "expect count('hero') == 1 and find('hero').hp == 1 and find('hat').at == vec(9, 0)\n"},
    {"variables are tweened, across a load",
     "vars: {n: 0}\n"
     "scenes: {a: {vars: {k: 0}, objects: [{name: p, vars: {hp: 2}, tween: {property: game.n, to: "
     "8}}]}}\n",
     "do find('p'):tween({hp = 10}, 1) scene:tween({k = 9}, 9) scene:tween({k = 4}, 1)\n"
     "wait 30 ticks\n"
     "expect find('p').hp == 6 and scene.k == 2 and game.n == 4\n"
     "do saves.write()\n"
     "wait 1 tick\n"
     "expect saves.exists()\n"
     "do saves.load()\n"
     "wait 1 tick\n"
     "wait 1\n"
     "expect find('p').hp == 10 and scene.k == 4 and game.n == 8\n"},
};

START_TEST(plays_as_written) {
    play_scenario("script_lasting", &scenarios[_i]);
}
END_TEST

static const struct {
    const char *lua;
    bool holds_up;
} deeds[] = {{"game.n = 1", true},
             {"self.hp = 1", true},
             {"game.bag.oil = 1", true},
             {"local bag = game.bag bag.oil = 1", true},
             {"local list = self.list list[1], list[2] = 1, 2", true},
             {"local function take(t) t.oil = nil end take(game.bag)", true},
             {"table.insert(self.list, 1)", true},
             {"table.sort(self.list)", true},
             {"table.move({1}, 1, 1, 1, self.list)", true},
             {"rawset(game.bag, 1, 1)", true},
             {"spawn{}", true},
             {"find(\"q\"):destroy()", true},
             {"find(\"q\").x = 3", true},
             {"find(\"q\"):face({1, 1})", true},
             {"camera.zoom = 2", true},
             {"fade(1)", true},
             {"signal(\"x\")", true},
             {"self:run(wait, 2)", true},
             {"self:move({1, 0})", true},
             {"self.x = self.x + 1", true},
             {"self:tween({x = self.x + 1}, 1)", true},
             {"self:tween({hp = 3}, 1)", true},
             {"self.x = 1 self:tween({opacity = 0}, 1) self:teleport({2, 2})", false},
             {"self:face(self.at + vec(1, 0))", false},
             {"local t = {} t.x = 1 table.insert(t, game.n)", false}};

START_TEST(a_rule_that_recurs_holds_up_a_save_unless_it_can_be_repeated) {
    const char *forms[] = {"states: {s: {on: {enter: '", "states: {s: {on: {every 0.1: '"};
    char yaml[512];
    (void)snprintf(
        yaml, sizeof yaml,
        "vars: {n: 0, bag: {oil: 2}}\n"
        "scenes: {a: {objects: [{name: q}, {vars: {hp: 0, list: []}, %s%s wait(1)'}}}}]}}",
        forms[_i % 2], deeds[_i / 2].lua);
    play_scenario(
        "script_lasting",
        &(scenario){deeds[_i / 2].lua, yaml,
                    deeds[_i / 2].holds_up
                        ? "wait 0.5\ndo saves.write()\nwait 0.4\nexpect not saves.exists()"
                        : "wait 0.5\ndo saves.write()\nwait 1 tick\nexpect saves.exists()"});
}
END_TEST

void add_tests(TCase *tests) {
    tcase_add_loop_test(tests, a_rule_that_recurs_holds_up_a_save_unless_it_can_be_repeated, 0,
                        2 * QV_COUNT(deeds));
    tcase_add_loop_test(tests, plays_as_written, 0, QV_COUNT(scenarios));
}
