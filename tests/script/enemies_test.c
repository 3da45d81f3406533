// Chasers, spawners, guns and lifts, as games put them together.
#include "base/array.h"
#include "support/games.h"
#include "support/scratch.h"
#include "support/suite.h"

#define GAME(prefabs, rows)                                                                        \
    "unit: tile\nvars: {hits: 0}\nprefabs:\n" prefabs                                              \
    "scenes:\n  a:\n    camera: {follow: hero}\n    map:\n"                                        \
    "      legend: {'#': {color: gray, solid: true}, '@': hero, o: foe, x: thing}\n"               \
    "      rows: [" rows "]"

#define FROM_ABOVE(thing, rows)                                                                    \
    GAME("  hero: {shape: {size: 12}, body: true, walker: true}\n"                                 \
         "  foe: {shape: {size: 12}, body: true, walker: {speed: 2}, chase: {target: hero, "       \
         "pathfind: true},\n"                                                                      \
         "    on: {touch hero: 'game.hits = game.hits + 1'}}\n"                                    \
         "  thing: {" thing "}\n",                                                                 \
         rows)

#define FROM_THE_SIDE(thing, rows)                                                                 \
    GAME("  hero: {shape: {size: 12}, body: true, platformer: true,\n"                             \
         "    gun: {prefab: thing, trigger: player, facing: true, offset: [1, 0]}}\n"              \
         "  foe: {shape: {size: 12}, body: true, platformer: {speed: 2}, chase: {target: hero},\n" \
         "    on: {fall: 'game.hits = 1'}}\n"                                                      \
         "  thing: {" thing "}\n",                                                                 \
         rows)

static const scenario scenarios[] = {
    {"a chaser that has found its way stays against its target",
     FROM_ABOVE("", "'########', '#@...o.#', '#......#', '########'"),
     "wait 15\nexpect game.hits == 1"},
    {"a crowd that has pressed against a door all comes through it",
     FROM_ABOVE("shape: {size: 16}, body: true",
                "'##############', '#......#.o.o.#', '#......#o.o.o#', "
                "'#....@.x.o.o.#', '#......#o.o.o#', '#......#.o.o.#', '##############'"),
     "wait 10\ndo find('thing'):destroy() find('hero'):teleport({1, 1})\nwait 60\n"
     "do for _, foe in ipairs(find_all('foe')) do assert(foe.x < 7) end"},
    {"a spawner keeps solid things on its own side of the walls",
     FROM_ABOVE("spawner: {prefab: foe, every: 0.2, total: 20, area: [7, 7]}",
                "'#########...', '#@......#...', '#.......#...', '#......x#...', '#########...', "
                "'............'"),
     "wait 5\nexpect count('foe') == 20\n"
     "do for _, foe in ipairs(find_all('foe')) do assert(foe.x < 7.5 and foe.y < 3.5) end"},
    {"a chaser goes down a step but not into a pit",
     FROM_THE_SIDE("", "'..........o.', '.........###', '.@.......###', '###...######'"),
     "wait 6\nexpect game.hits == 0 and find('foe').x < 6.5 and find('foe').body.grounded"},
    {"a patrol turns back from a point that is taken",
     FROM_ABOVE("shape: {size: 12}, body: true, walker: true, patrol: {points: [[1, 0], [5, 0]]}, "
                "on: {arrive: 'game.hits = game.hits + 1'}",
                "'.x...@..'"),
     "wait 6\nexpect game.hits >= 4"},
    {"a hero that is taken from the player neither walks on to a click nor fires",
     FROM_ABOVE("projectile: true", "'@...........'"),
     "do local hero = find('hero') hero.navigator = {click = true} hero.gun = {prefab = 'thing', "
     "trigger = 'player'}\n"
     "click vec(11, 0)\nwait 0.5\nexpect find('hero').x > 1\ndo find('hero').walker.control = "
     "'none'\n"
     "hold fire\nwait 2\nexpect find('hero').x < 3 and count('thing') == 0"},
    {"a teleport ends a clicked walk", FROM_ABOVE("", "'@...........'"),
     "do find('hero').navigator = {click = true}\nclick vec(11, 0)\nwait 0.5\nexpect "
     "find('hero').x > 1\n"
     "do find('hero'):teleport({0, 0})\nwait 1\nexpect find('hero').x == 0"},
    {"a chaser that lands on its target steps off",
     FROM_THE_SIDE("", "'...o..', '......', '...@..', '######'"),
     "do find('foe').chase.keep = 2\nwait 3\nexpect find('foe').y > 1.9"},
    {"a gun's offset turns with its owner",
     FROM_THE_SIDE("projectile: true", "'.....@....', '##########'"),
     "hold left 0.1\nwait 0.5\nhold fire 1 tick\nexpect find('thing').x <= find('hero').x - 0.99"},
    {"a sinking ledge can be dropped through",
     FROM_THE_SIDE(
         "shape: {size: [32, 8]}, body: {platform: true, one_way: true}, velocity: [0, 3]",
         "'.@.', '.x.', '...', '...', '...', '...', '...', '...', '...', '###'"),
     "wait 0.6\nexpect find('hero').body.grounded\nhold down\npress jump\nwait 0.5\nexpect "
     "find('hero').y > find('thing').y"},
};

START_TEST(plays_as_written) {
    play_scenario("script_enemies", &scenarios[_i]);
}
END_TEST

void add_tests(TCase *tests) {
    tcase_add_loop_test(tests, plays_as_written, 0, QV_COUNT(scenarios));
}
