#include "app/session.h"
#include "script/run/stage.h"
#include "support/games.h"
#include "support/scratch.h"
#include "support/suite.h"

#include <quarterview/map/map_draw.h>

#include <string.h>

static qv_app *app;
static const qv_map *map;

#define FRAME(name, x, size)                                                                       \
    "'" name "': {'frame': {'x': " #x ", 'y': 0, 'w': " #size ", 'h': " #size "}}"

static void set_up() {
    enter_scratch("map_rows");
    put_ruler("tiles.png", 32, 8);
    put_markup("tiles.json", "{'frames': {" FRAME("top1", 0, 8) "," FRAME("top2", 8, 8) "," FRAME(
                                 "rock", 16, 8) "," FRAME("rim_nw", 24, 2) "}}");
}

static void tear_down() {
    if (app) {
        qv_app_close(app);
    }
    app = nullptr;
}

// `keys` start on line 6, indented by three.
static bool open_map(const char *keys) {
    put_markup("game.yaml", "format: 1\nprefabs: {coin: {}}\nscenes:\n one:\n  map:\n   %s\n",
               keys);
    qv_app_desc desc = game_here();
    app = qv_app_open(&desc);
    map = app ? qv_stage_plan(qv_game_stage(app->game))->map : nullptr;
    return app != nullptr;
}

static const qv_tile *tile_at(int x, int y, float elevation) {
    for (int i = 0; i < map->layer_count; i++) {
        uint32_t tile = qv_map_layer_tile(&map->layers[i], (qv_cell){x, y});
        if (tile && map->layers[i].elevation == elevation) {
            return &map->tiles[tile];
        }
    }
    return &map->tiles[0];
}

// The column of the sheet's image that a tile's top-left pixel came from.
static int source_of(const qv_tile *tile) {
    return qv_image_pixel(app->host.images, tile->image, 0, 0).r / 8;
}

#define BLOCKS "tile: [8, 4]\n   defaults: {sprite: tiles.json}\n   "

START_TEST(heights_raise_a_block_on_its_fill) {
    ck_assert_msg(open_map(BLOCKS "height_step: 0.5\n   legend: {g: {tile: top1, fill: rock, base: "
                                  "top2}}\n   rows: ['gg']\n   heights: ['52']"),
                  "%s", reported());
    ck_assert_int_eq(map->grid.orientation, QV_GRID_ISOMETRIC);
    ck_assert(tile_at(0, 0, 1.5F)->solid && tile_at(0, 0, 1.5F)->height == 1);
    ck_assert(source_of(tile_at(0, 0, 0.5F)) == 16 && tile_at(0, 0, 0.5F)->solid);
    ck_assert_float_eq(tile_at(0, 0, 0)->height, 0.5F);
    ck_assert(source_of(tile_at(0, 0, -1)) == 8 && !tile_at(0, 0, -1)->solid);
    ck_assert(source_of(tile_at(1, 0, 0)) == 0 && tile_at(1, 0, 0)->height == 1);
}
END_TEST

START_TEST(fill_that_cannot_be_seen_is_solid_and_not_drawn) {
    ck_assert_msg(open_map(BLOCKS "legend: {g: {tile: top1, fill: rock}}\n   rows: ['gg', 'gg']\n  "
                                  " heights: ['33', '22']"),
                  "%s", reported());
    ck_assert(tile_at(0, 0, 0)->solid && !tile_at(0, 0, 0)->image.generation);
    ck_assert(tile_at(0, 0, 1)->image.generation && tile_at(1, 0, 0)->image.generation);
}
END_TEST

START_TEST(an_edge_is_laid_where_the_neighbour_is_lower) {
    ck_assert_msg(open_map(BLOCKS "legend: {g: {tile: top1, height: 1, edges: {lower: rim}}}\n   "
                                  "rows: ['gggg']\n   heights: ['1122']"),
                  "%s", reported());
    ck_assert_int_eq(source_of(tile_at(0, 0, 0)), 24);
    ck_assert_int_eq(source_of(tile_at(1, 0, 0)), 0);
    ck_assert_ptr_eq(tile_at(2, 0, 1), tile_at(0, 0, 0));
    ck_assert_int_eq(qv_image_pixel(app->host.images, tile_at(0, 0, 0)->image, 2, 2).r, 16);
}
END_TEST

// It rises towards the upper right of the screen, so a cube's upper left is not part of it.
START_TEST(a_plain_ramp_is_a_wedge) {
    ck_assert_msg(
        open_map("tile: [32, 16]\n   legend: {r: {color: white, rise: -y}}\n   rows: ['r']"), "%s",
        reported());
    qv_image wedge = tile_at(0, 0, 0)->image;
    ck_assert_int_eq(qv_image_pixel(app->host.images, wedge, 2, 9).a, 0);
    ck_assert_int_eq(qv_image_pixel(app->host.images, wedge, 16, 14).r, 255);
    ck_assert_int_eq(qv_image_pixel(app->host.images, wedge, 29, 20).r, 127);
}
END_TEST

// From the side, bodies climb only a ramp along x. Any other is a block to them.
START_TEST(a_flat_plain_ramp_is_drawn_as_bodies_meet_it) {
    ck_assert_msg(
        open_map("tile: [8, 8]\n   legend: {a: {color: red, rise: x}, "
                 "b: {color: red, rise: -x}, c: {color: red, rise: y}}\n   rows: ['abc']"),
        "%s", reported());
    const int left[] = {0, 255, 255};
    const int right[] = {255, 0, 255};
    for (int x = 0; x < 3; x++) {
        qv_image image = tile_at(x, 0, 0)->image;
        ck_assert_int_eq(qv_image_pixel(app->host.images, image, 0, 2).a, left[x]);
        ck_assert_int_eq(qv_image_pixel(app->host.images, image, 7, 2).a, right[x]);
    }
}
END_TEST

START_TEST(a_sprite_with_no_tile_shows_its_first_frame) {
    ck_assert_msg(open_map("legend: {s: {sprite: tiles.json}, a: {like: s, animate: true}}\n"
                           "   rows: ['sa']"),
                  "%s", reported());
    for (int x = 0; x < 2; x++) {
        ck_assert_int_eq(qv_image_describe(app->host.images, tile_at(x, 0, 0)->image).width, 8);
        ck_assert_int_eq(source_of(tile_at(x, 0, 0)), 0);
    }
}
END_TEST

START_TEST(a_tag_gives_variants_or_an_animation) {
    ck_assert_msg(open_map("defaults: {sprite: tiles.json}\n   legend: {v: {tile: top}, 물: {like: "
                           "v, animate: true}}\n   rows: |\n    vvvvvvvvvvvvvvvv\n    .물"),
                  "%s", reported());
    int seconds = 0;
    for (int x = 0; x < 16; x++) {
        seconds += source_of(tile_at(x, 0, 0)) == 8;
    }
    ck_assert(seconds > 2 && seconds < 14);
    uint32_t water = (uint32_t)(tile_at(1, 1, 0) - map->tiles);
    ck_assert_int_eq(qv_image_pixel(app->host.images, qv_map_tile_image(map, water, 0.15), 0, 0).r,
                     64);
    ck_assert(map->area.height == 2 && tile_at(0, 1, 0) == map->tiles);
}
END_TEST

START_TEST(a_prefab_stands_on_its_tile) {
    ck_assert_msg(open_map("legend: {'#': {color: red, height: 2}, c: {like: '#', prefab: coin, "
                           "with: {opacity: 0.5}}, d: coin}\n   rows: ['#cd']"),
                  "%s", reported());
    const qv_map_layer *layer = &map->layers[map->layer_count - 1];
    ck_assert_int_eq(layer->object_count, 2);
    ck_assert(layer->objects[0].at.x == 1.5F && layer->objects[0].elevation == 2 &&
              layer->objects[1].elevation == 0);
    ck_assert_double_eq(qv_custom_find(layer->objects[0].customs, "opacity")->number, 0.5);
    ck_assert(tile_at(1, 0, 0)->solid && tile_at(2, 0, 0) == map->tiles);
}
END_TEST

START_TEST(feet_stand_on_the_floor_of_their_cell_in_a_side_view) {
    ck_assert(open_map("legend: {a: {prefab: coin, name: a}, b: {like: a, name: b, with: {origin: "
                       "feet}}}\n   rows: ['ab']"));
    qv_app_close(app);
    app = nullptr;
    put_markup("steps.txt", "expect find('b').at.y - find('a').at.y == 8");
    qv_app_desc desc = game_here();
    ck_assert_msg(qv_app_test(&desc, "steps.txt", nullptr, &(uint64_t){}), "%s", reported());
}
END_TEST

static const char *const mistakes[][2] = {
    {"rows: ['.#']\n   legend:\n    #: {color: red}",
     "game.yaml:6:13: \"#\" in row 1, column 2 is not in the legend"},
    {"rows: ['#']\n   legend:\n    #: {color: red}", "with quotes"},
    {"rows:\n    - ####", "a row must be quoted"},
    {"rows:\n    - .. ##", "must be quoted"},
    {"rows: ['.']\n   heights: ['?']", "is not a height"},
    {"rows: ['.']\n   legend: {ab: coin}", "one character"},
    {"rows: ['.']\n   legend: {a: {like: b}, b: {like: a}}", "circle"},
    {"rows: ['.']\n   legend: {a: {sprite: tiles.json, tile: topp}}", "did you mean \"top\""},
    {"rows: ['.']\n   legend: {a: {tile: 1}}", "no \"sprite\""},
    {"rows: ['.']\n   legend:\n    a:\n     color: #ff0000", "comment"},
    {"rows: ['a']\n   legend: {a: cion}", "coin"},
    {"rows: ['.']\n   tile: [0, 4]", "from 1 to 16384"},
};

START_TEST(a_mistake_is_named) {
    ck_assert(!open_map(mistakes[_i][0]));
    assert_reported(mistakes[_i][1]);
}
END_TEST

void add_tests(TCase *tests) {
    tcase_add_checked_fixture(tests, set_up, tear_down);
    tcase_add_test(tests, heights_raise_a_block_on_its_fill);
    tcase_add_test(tests, fill_that_cannot_be_seen_is_solid_and_not_drawn);
    tcase_add_test(tests, an_edge_is_laid_where_the_neighbour_is_lower);
    tcase_add_test(tests, a_plain_ramp_is_a_wedge);
    tcase_add_test(tests, a_flat_plain_ramp_is_drawn_as_bodies_meet_it);
    tcase_add_test(tests, a_sprite_with_no_tile_shows_its_first_frame);
    tcase_add_test(tests, a_tag_gives_variants_or_an_animation);
    tcase_add_test(tests, a_prefab_stands_on_its_tile);
    tcase_add_test(tests, feet_stand_on_the_floor_of_their_cell_in_a_side_view);
    tcase_add_loop_test(tests, a_mistake_is_named, 0, QV_COUNT(mistakes));
}
