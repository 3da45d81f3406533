// Children, as rules and tweens move them and as their parents carry them.
#include "base/array.h"
#include "support/games.h"
#include "support/suite.h"

static const scenario scenarios[] = {
    {"a child stays where a rule puts it, and goes on with its parent",
     "scenes: {a: {objects: [{name: p, at: [50, 50], children: [{name: c, at: [20, 0], shape: "
     "{size: [16, 4]}}]}]}}\n",
     "do find('p').y = 60 find('c').x = 80\n"
     "wait 1 tick\n"
     "expect find('c').at == vec(80, 60)\n"
     "do find('c'):teleport({55, 60}) find('p').x = 60\n"
     "wait 1 tick\n"
     "expect find('c').at == vec(65, 60)\n"},
    {"a tween of its place moves its offset",
     "scenes: {a: {objects: [{name: p, at: [50, 50], velocity: [0, 60], children: [{name: c, at: "
     "[20, 0], shape: {size: [16, 4]}, tween: {property: x, to: 4, relative: true}}]}]}}\n",
     "wait 1\n"
     "expect find('c').at - find('p').at == vec(24, 0)\n"},
    {"so does its velocity",
     "scenes: {a: {objects: [{name: p, at: [50, 50], children: [{name: c, at: [20, 0], shape: "
     "{size: [16, 4]}, velocity: [60, 0]}]}]}}\n",
     "wait 1\n"
     "expect find('c').x == 130\n"},
    {"it turns and grows with its parent",
     "scenes: {a: {objects: [{name: p, at: [50, 50], angle: 90, scale: 2, children: [{name: c, at: "
     "[20, 0], shape: {size: [16, 4]}}]}]}}\n",
     "wait 1 tick\n"
     "expect find('c'):distance({50, 90}) < 0.01\n"
     "expect pick({50, 104}) == find('c') and not pick({60, 90})\n"
     "do find('c').at = {50, 70}\n"
     "expect (find('c').attach.offset - vec(10, 0)).length < 0.01\n"},
    {"unless it is told not to",
     "scenes: {a: {objects: [{name: p, at: [50, 50], angle: 90, visible: false, children: [{name: "
     "c, at: [20, 0], shape: {size: [16, 4]}, attach: {inherit: false}}]}]}}\n",
     "wait 1 tick\n"
     "expect pick({70, 50}) == find('c')\n"},
    {"each parent finds its own child, and an older object that it is given",
     "prefabs: {p: {children: [{tags: [c]}]}}\nscenes: {a: {objects: [{name: old}, {prefab: p}, "
     "{prefab: p, name: p2}]}}",
     "do find('old').parent = find('p2')\nexpect find('p2'):child('c').parent == find('p2') and "
     "find('p2'):child('old') and not find('p'):child('old')"},
    {"its states and its velocity as a trigger move its offset",
     "scenes: {a: {objects: [{at: [50, 50], children: [{name: c, body: {solid: false, size: [1, "
     "1]}, states: {s: , t: {at: [9, 0], vy: 60}}}]}]}}",
     "do find('c').state = 't'\nwait 1\nexpect find('c').at == vec(59, 110)"},
    {"what it fires passes through its parent",
     "vars: {hit: false}\nprefabs: {shot: {body: {size: [1, 1], solid: false}, projectile: {speed: "
     "60}}}\n"
     "scenes: {a: {objects: [{at: [50, 50], body: {size: [16, 16]}, on: {touch shot: 'game.hit = "
     "true'}, children: [{name: c, gun: {prefab: shot, trigger: none}}]}]}}",
     "do find('c'):fire()\nwait 0.5\nexpect count('shot') == 1 and not game.hit"},
    {"it hides with its parent",
     "scenes: {a: {objects: [{name: p, at: [50, 50], children: [{name: c, at: [20, 0], shape: "
     "{size: [16, 4]}}]}]}}\n",
     "expect pick({70, 50})\n"
     "do find('p').visible = false\n"
     "wait 1 tick\n"
     "expect not pick({70, 50})\n"},
    {"it is in its place as soon as it is spawned",
     "vars: {x: 0}\n"
     "prefabs: {p: {children: [{at: [5, 0], on: {start: 'game.x = self.x'}}]}}\n"
     "scenes: {a: }\n",
     "do spawn('p', {100, 0})\n"
     "wait 1 tick\n"
     "expect game.x == 105\n"},
};

START_TEST(plays_as_written) {
    play_scenario("script_children", &scenarios[_i]);
}
END_TEST

void add_tests(TCase *tests) {
    tcase_add_loop_test(tests, plays_as_written, 0, QV_COUNT(scenarios));
}
