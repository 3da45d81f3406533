// What each event means, and what rules can do with objects.
#include "base/array.h"
#include "support/games.h"
#include "support/suite.h"

#define LOG "vars: {log: '', n: 0, it: null}\n"
#define NOTE(text) "\"game.log = game.log .. '" text "'\""
#define BOX "shape: {kind: rect, size: [10, 10]}"

static const scenario scenarios[] = {
    {"find and count agree with find_all, however many names are sought as objects come and go",
     "prefabs: {p: {tags: [t]}}\nscenes: {a: }",
     "do for i = 1, 300 do spawn('p', {name = 'n' .. i % 120}) end\n"
     "do for i = 1, 3000 do local m = ({'p', 't', 'n' .. math.random(0, 130)})[math.random(3)] "
     "local all = find_all(m) "
     "assert(find(m) == all[1] and count(m) == #all) local r = math.random(400) "
     "if r < 40 and all[1] then all[1]:destroy() elseif r < 80 then spawn('p') elseif r == 80 then "
     "spawn{name = m} end end\n"
     "expect count('p') > 0"},
    {"the order of a tick",
     LOG
     "on: {tick: " NOTE("G") "}\nscenes:\n  a:\n    on: {tick: " NOTE("S") ", press jump: " NOTE(
         "p") "}\n"
              "    when: {if: 'true', do: " NOTE(
                  "w") "}\n"
                       "    objects: [{on: {start: " NOTE("s") ", live: " NOTE("l") ", tick: " NOTE(
                           "O") "}}]",
     "expect game.log == 'sl'\npress jump\nexpect game.log == 'slpGSOwGSO'"},
    {"wait and every count ticks",
     LOG "scenes: {a: {on: {start: \"wait(0.5) game.log = 'late'\", every 0.25: 'game.n = game.n + "
         "1'}}}",
     "wait 29 ticks\nexpect game.log == '' and game.n == 1\nwait 1 tick\nexpect game.log == 'late' "
     "and game.n == 2"},
    {"a waiting rule does not start again",
     LOG "scenes: {a: {on: {press jump: 'game.n = game.n + 1 wait(1)'}}}",
     "press jump\npress jump\nexpect game.n == 1\nwait 1\npress jump\nexpect game.n == 2"},
    {"when fires on becoming true",
     LOG "scenes: {a: {when: [{if: 'game.n > 0', do: " NOTE("x") "}]}}",
     "do game.n = 1\nwait 1\nexpect game.log == 'x'\ndo game.n = 0\nwait 1\ndo game.n = 2\nwait "
     "1\nexpect game.log == 'xx'"},
    {"touch matches an ancestor or a tag, once, and leave follows",
     LOG "prefabs: {beast: {" BOX
         ", tags: wild}, cat: {extends: beast, tags: tame}}\nscenes:\n  a:\n    objects:\n"
         "      - {prefab: cat, at: [20, 50], velocity: [60, 0]}\n      - {at: [50, 50], " BOX
         ", on: {\n"
         "         touch beast: 'game.log = game.log .. other.prefab', touch wild: " NOTE(
             "!") ", leave tame: " NOTE(".") "}}",
     "wait 0.5\nexpect game.log == 'cat!'\nwait 0.5\nexpect game.log == 'cat!.'"},
    {"both sides hear of a touch that destroys one",
     LOG "scenes:\n  a:\n    objects:\n      - {name: shot, at: [50, 50], " BOX
         ", on: {touch wall: 'self:destroy()'}}\n"
         "      - {name: wall, at: [52, 50], " BOX
         ", on: {touch shot: 'game.n = other.x game.it = other'}}",
     "wait 0.2\nexpect game.n == 50 and not game.it.alive and not find('shot')"},
    {"a child prefab's rule replaces its parent's and can call it",
     LOG "prefabs:\n  a: {on: {start: \"wait() game.log = game.log .. 'a' .. self.hp\"}, vars: "
         "{hp: 1}}\n"
         "  b: {extends: a, on: {start: \"inherited() game.log = game.log .. 'b'\"}}\n  c: "
         "{extends: b, hp: 7}\n"
         "scenes: {s: {objects: [{prefab: c}]}}",
     "wait 0.1\nexpect game.log == 'a7b'"},
    {"a rule ends with its owner, and the scene can own one",
     LOG "scenes:\n  a:\n    objects:\n      - at: [3, 4]\n        on:\n          destroy: 'game.n "
         "= self.y'\n          start: |\n"
         "            scene:run(function() wait(0.1) game.log = game.log .. 'kept' end)\n"
         "            self:destroy() game.log = 'on,' wait(0.1) game.log = 'lost'",
     "wait 1\nexpect game.log == 'on,kept' and game.n == 4"},
    {"signals carry a value, and end waits",
     LOG "scenes:\n  a:\n    on: {start: \"game.log = wait_for('ring')\"}\n"
         "    objects: [{name: a, on: {signal ring: 'game.n = game.n + #other'}}, {on: {signal "
         "ring: 'game.n = game.n + 10'}}]",
     "do signal('ring', 'abc')\nwait 1 tick\nexpect game.n == 13 and game.log == 'abc'\n"
     "do find('a'):signal('ring', 'x')\nwait 1 tick\nexpect game.n == 14"},
    {"a wait for a signal can be repeated, and outlasts one that is sent while its scene is "
     "covered",
     LOG "scenes:\n  a: {on: {live: \"while true do wait_for('ring') game.n = game.n + 1 end\"}}\n"
         "  b:",
     "do signal('ring') signal('other') signal('ring')\nwait 1 tick\nexpect game.n == 2\n"
     "do push('b', {transition = 'cut'})\nwait 2 ticks\ndo signal('ring')\nwait 1 tick\n"
     "do pop(nil, {transition = 'cut'})\nwait 2 ticks\nexpect game.n == 2\n"
     "do signal('ring')\nwait 1 tick\nexpect game.n == 3"},
    {"a state sets properties and ends its waiting rules",
     LOG "scenes:\n  a:\n    objects:\n      - name: o\n        states:\n"
         "          calm: {opacity: 0.5, on: {enter: \"game.log = 'in,' wait(1) game.log = "
         "'lost'\", exit: " NOTE("out,") "}}\n"
                                         "          wild: {opacity: 1, on: {enter: " NOTE(
                                             "wild") ", tick: 'game.n = game.n + 1'}}",
     "wait 0.5\nexpect game.n == 0 and find('o').opacity == 0.5\ndo find('o').state = 'wild'\nwait "
     "1\n"
     "expect game.log == 'in,out,wild' and game.n == 60 and find('o').opacity == 1"},
    {"children move and end with their parent",
     "prefabs: {cart: {children: [{name: wheel, at: [2, 3]}]}}\nscenes: {a: }",
     "do spawn('cart', {at = {10, 20}, name = 'c'})\nwait 1 tick\nexpect "
     "find('c'):child('wheel').at == vec(12, 23)\n"
     "expect find('wheel').parent == find('c')\ndo find('c'):destroy()\nwait 2 ticks\nexpect "
     "count() == 0"},
    {"finding follows each change within one rule",
     "prefabs: {p: }\nscenes: {a: {objects: [{name: old}]}}",
     "do assert(not find('p') and count('p') == 0) local a, b = spawn('p'), spawn('p') "
     "assert(find('p') == a and count('p') == 2) "
     "a:destroy() assert(find('p') == b and count('p') == 1) find('old').tags = 'p' "
     "assert(find('p').name == 'old' and count('p') == 2)"},
    {"each object has its own copy of a list",
     "prefabs: {bag: {vars: {items: [1]}}}\nscenes: {a: {objects: [{prefab: bag, name: p}, "
     "{prefab: bag, name: q}]}}",
     "do table.insert(find('p').items, 2)\nexpect #find('p').items == 2 and #find('q').items == 1"},
    {"behaviours are set from rules", "scenes: {a: {objects: [{name: o, light: {radius: 5}}]}}",
     "do local o = find('o') o.light.radius = 9 o.timer = {name = 't', seconds = 9} camera.zoom = "
     "2\n"
     "expect find('o').light.radius == 9 and find('o').timer.name == 't' and scene.camera.zoom == "
     "2\n"
     "do find('o').light = false\nexpect find('o').light == nil"},
    {"a tween returns its seconds",
     LOG "scenes:\n  a:\n    objects:\n      - name: o\n        light: {radius: 0}\n        on:\n  "
         "        tweened opacity: " NOTE(
             "t") "\n"
                  "          start: \"wait(self:tween({opacity = 0, light = {radius = 8}, at = {4, "
                  "6}}, 1)) game.n = self.light.radius\"",
     "wait 0.5\nexpect find('o').opacity == 0.5 and find('o').x == 2\nwait 0.5\nexpect game.n == 8 "
     "and game.log == 't'"},
    {"the pointer hovers, clicks, drags and drops",
     LOG
     "screen: {size: [100, 100]}\nscenes:\n  a:\n    on: {wheel: 'game.n = other'}\n    objects:\n"
     "      - {name: bin, at: [70, 70], origin: center, " BOX "}\n"
     "      - {name: card, at: [20, 20], origin: center, " BOX
     ", on: {hover: " NOTE("h") ", unhover: " NOTE(
         "u") ",\n"
              "         click: " NOTE("c") ", drag: 'self.at = other', drop: 'game.it = other'}}",
     "click 21 21\npoint 50 50\nexpect game.log == 'hcu'\npoint 21 21\nhold mouse_left\nwait 1 "
     "tick\npoint 71 71\n"
     "release mouse_left\nwait 1 tick\nexpect find('card').at == vec(70, 70) and game.it.name == "
     "'bin'\nwheel -2\nexpect game.n == -2"},
    {"a test clicks on objects and places",
     LOG "scenes: {a: {on: {click: 'game.it = other game.n = pointer().x'}, objects: [{name: o, "
         "at: [20, 20], " BOX "}]}}",
     "click o\nexpect game.it == find('o')\nclick vec(70, 7)\nexpect game.n == 70 and not game.it"},
    {"actions are named and rebound",
     LOG "input: {jump: [Z], map: [tab, m]}\nscenes: {a: {on: {press jump: " NOTE(
         "j") ", release map: " NOTE("m") "}}}",
     "press space\npress z\nhold m\nwait 1 tick\nexpect held('map') and game.log == 'j'\nrelease "
     "m\nwait 1 tick\nexpect game.log == 'jm'"},
    {"queries find bodies and tiles",
     "unit: tile\nscenes:\n  a:\n    map: {tile: [16, 16], rows: ['..#', '...'], legend: {'.': "
     "{color: green}, '#': {color: red, solid: true, class: wall}}}\n"
     "    objects: [{name: o, at: [0, 0], body: {size: [0.5, 0.5]}}]",
     "wait 1 tick\nexpect overlap({-1, -1}, {1, 1})[1].name == 'o' and #overlap({1, 1}, {2, 2}) == "
     "0\n"
     "expect tile_at(2, 0).class == 'wall' and raycast(find('o'), {2, 0}).at.x < 1.6\n"
     "do set_tile(2, 0)\nexpect not raycast(find('o'), {2, 0})"},
    {"rules paint into images and read them",
     "screen: {size: [8, 8]}\nimages: {pad: {size: [4, 4]}, shot: {size: [1, 1]}}\n"
     "scenes: {a: {background: blue, on: {draw: \"draw.sprite('pad', 4, 4) draw.rect(0, 0, 2, 2, "
     "{color = 'lime'})\"}}}",
     "do paint('pad', function() draw.rect(1, 1, 2, 2, 'red') end) capture('shot')\nwait 1 tick\n"
     "expect pixel('pad', 1, 1) == '#ff0000' and pixel('pad', 0, 0) == '#00000000'\n"
     "expect pixel('shot', 5, 5) == '#ff0000' and pixel('shot', 4, 4) == '#0000ff' and "
     "pixel('shot', 1, 1) == '#00ff00'"},
    {"a gradient takes its blend, as a shape and from a rule",
     "screen: {size: [8, 8]}\nimages: {shot: {size: [8, 8]}}\nscenes:\n  a:\n    background: blue\n"
     "    objects: [{blend: add, shape: {kind: gradient, size: 8, color: red, to: red}}]\n"
     "    on: {draw: \"draw.gradient(4, 4, 4, 4, {color = 'lime', to = 'lime', blend = 'add'})\"}",
     "do capture('shot')\nwait 1 tick\n"
     "expect pixel('shot', 1, 1) == '#ff00ff' and pixel('shot', 5, 5) == '#00ffff'"},
    {"null and nil restore a default that is in tiles",
     "prefabs: {quick: {walker: {speed: 500}}}\n"
     "scenes: {a: {objects: [{name: plain, walker: true}, {name: ruled, prefab: quick},\n"
     "  {name: filed, prefab: quick, walker: {speed: null}}]}}",
     "do find('ruled').walker.speed = nil\nexpect find('plain').walker.speed > 16\n"
     "expect find('filed').walker.speed == find('plain').walker.speed\n"
     "expect find('ruled').walker.speed == find('plain').walker.speed"},
    {"Esc quits a game that has no use for it", "pause_menu: false\nscenes: {a: }",
     "expect not quit\npress escape\nexpect quit and time() > 0"},
    {"a held action repeats by ticks",
     LOG "scenes: {a: {on: {tick: \"if repeated('left') then game.n = game.n + 1 end\"}}}",
     "hold left 18 ticks\nexpect game.n == 1\nwait 1 tick\nhold pad_left 29 ticks\nexpect game.n "
     "== 5"},
};

START_TEST(plays_as_written) {
    play_scenario("script_rules", &scenarios[_i]);
}
END_TEST

void add_tests(TCase *tests) {
    tcase_add_loop_test(tests, plays_as_written, 0, QV_COUNT(scenarios));
}
