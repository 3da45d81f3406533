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
