#include "map/areas.h"
#include "map/map_fixture.h"
#include "support/allocations.h"
#include "support/dice.h"

#include <math.h>

static const qv_grid grids[] = {
    {QV_GRID_ORTHOGONAL, 16, 12},
    {QV_GRID_ISOMETRIC, 32, 16},
    {QV_GRID_ISOMETRIC, 33, 17},
    {QV_GRID_OBLIQUE, 16, 16, .skew_x = 8, .skew_y = -4},
    {QV_GRID_STAGGERED, 32, 16},
    {QV_GRID_STAGGERED, 32, 16, .stagger_even = true},
    {QV_GRID_STAGGERED, 32, 16, .stagger_columns = true},
    {QV_GRID_STAGGERED, 32, 16, .stagger_columns = true, .stagger_even = true},
    {QV_GRID_HEXAGONAL, 28, 32, .hex_side = 16},
    {QV_GRID_HEXAGONAL, 32, 28, .hex_side = 16, .stagger_columns = true, .stagger_even = true},
};

// The anchor of cell 2, 1 on each, worked out on paper.
static const qv_point anchors[] = {{32, 24}, {0, 40},  {0, 43},  {48, 24}, {64, 24},
                                   {32, 24}, {16, 32}, {16, 32}, {70, 56}, {48, 70}};

START_TEST(a_cell_is_anchored_where_tiled_draws_it) {
    qv_point anchor = qv_grid_cell_anchor(&grids[_i], (qv_cell){2, 1});
    ck_assert_float_eq(anchor.x, anchors[_i].x);
    ck_assert_float_eq(anchor.y, anchors[_i].y);
}
END_TEST

static bool holds(qv_rect cells, qv_cell cell) {
    return cell.x >= cells.x && cell.x < cells.x + cells.width && cell.y >= cells.y &&
           cell.y < cells.y + cells.height;
}

START_TEST(a_point_leads_to_the_cell_whose_square_holds_it) {
    const qv_grid *grid = &grids[_i];
    uint64_t dice = _i;
    for (int i = 0; i < 500; i++) {
        qv_point ground = {roll_float(&dice, -40, 40), roll_float(&dice, -40, 40)};
        qv_point back = qv_grid_unproject(grid, qv_grid_project(grid, ground, 2.5F), 2.5F);
        qv_cell cell = qv_grid_cell_at(grid, ground);
        qv_point origin = qv_grid_cell_origin(grid, cell);
        qv_cell middle = qv_grid_cell_at(grid, (qv_point){origin.x + 0.5F, origin.y + 0.5F});
        ck_assert(fabsf(back.x - ground.x) + fabsf(back.y - ground.y) < 1e-3F);
        ck_assert(ground.x >= origin.x && ground.x <= origin.x + 1 && ground.y >= origin.y &&
                  ground.y <= origin.y + 1);
        ck_assert(middle.x == cell.x && middle.y == cell.y);
        ck_assert(holds(qv_grid_cells_under(grid, (qv_area){ground.x, ground.y}), cell));
    }
}
END_TEST

START_TEST(a_hexagon_has_slanting_corners) {
    const qv_grid *grid = &grids[8];
    qv_cell inside = qv_grid_cell_at(grid, qv_grid_unproject(grid, (qv_point){3, 7}, 0));
    qv_cell outside = qv_grid_cell_at(grid, qv_grid_unproject(grid, (qv_point){3, 6}, 0));
    ck_assert(inside.x == 0 && inside.y == 0);
    ck_assert(outside.x == -1 && outside.y == -1);
}
END_TEST

static void fill(const qv_grid *grid, int side) {
    qv_map_destroy(map);
    map = qv_map_create(images, grid, side, side, nullptr);
    qv_image image = qv_image_create(images, &(qv_pixels){nullptr, 40, 70}, nullptr, nullptr);
    uint32_t tile =
        qv_map_add_tile(map, &(qv_tile){.image = image, .offset = {-5, 3}, .height = 1}, nullptr);
    int layer = qv_map_add_layer(map, &(qv_map_layer){.elevation = 2, .offset = {7, -3}}, nullptr);
    for (int i = 0; i < side * side; i++) {
        qv_map_set_tile(map, layer, (qv_cell){i % side, i / side}, tile);
    }
}

typedef struct tally {
    qv_area seen;
    int offered, touching;
    float last_y;
    bool in_order;
} tally;

static void count_sight(void *user, const qv_map_sight *sight) {
    tally *all = user;
    qv_area seen = all->seen;
    all->offered++;
    all->touching += sight->sprite.x < seen.x + seen.width && sight->sprite.x + 40 > seen.x &&
                     sight->sprite.y < seen.y + seen.height && sight->sprite.y + 70 > seen.y;
    all->in_order &= all->offered == 1 || sight->sprite.y >= all->last_y;
    all->last_y = sight->sprite.y;
}

static tally look(qv_area view, qv_area counted) {
    tally all = {.seen = counted, .in_order = true};
    qv_map_draw(map, nullptr,
                &(qv_map_view){.area = view, .take_block = count_sight, .user = &all});
    return all;
}

START_TEST(a_view_gets_every_tile_that_touches_it_from_back_to_front) {
    fill(&grids[_i], 24);
    uint64_t dice = _i;
    for (int i = 0; i < 40; i++) {
        qv_area view = {roll_float(&dice, -300, 400), roll_float(&dice, -100, 300), 90, 50};
        tally everything = look((qv_area){-1e5F, -1e5F, 2e5F, 2e5F}, view);
        tally culled = look(view, view);
        ck_assert_int_eq(everything.offered, 24 * 24);
        ck_assert_int_eq(culled.touching, everything.touching);
        ck_assert(culled.in_order || grids[_i].orientation == QV_GRID_OBLIQUE);
    }
}
END_TEST

START_TEST(a_large_map_costs_what_a_small_one_does) {
    qv_point middle =
        qv_grid_project(&grids[_i], qv_grid_cell_origin(&grids[_i], (qv_cell){32, 32}), 0);
    qv_area view = {middle.x, middle.y, 100, 60};
    fill(&grids[_i], 64);
    int small = look(view, view).offered;
    fill(&grids[_i], 512);
    watch_allocations(-1);
    int large = look(view, view).offered;
    ck_assert_int_eq(stop_watching_allocations(), 0);
    ck_assert_int_eq(large, small);
    ck_assert_int_gt(small, 10);
}
END_TEST

START_TEST(placed_tiles_get_layers_in_order_of_elevation) {
    map = qv_map_create(images, &grids[1], 2, 2, nullptr);
    uint32_t tile = qv_map_add_tile(map, &(qv_tile){.solid = true}, nullptr);
    const float elevations[] = {2, 0, 2, 1};
    for (int i = 0; i < 4; i++) {
        ck_assert(qv_map_place(map, (qv_cell){1, 1}, elevations[i], tile, nullptr));
    }
    ck_assert(qv_map_place(map, (qv_cell){0, 0}, 2, tile, nullptr));
    ck_assert(!qv_map_place(map, (qv_cell){2, 0}, 2, tile, nullptr));
    ck_assert_int_eq(map->layer_count, 4);
    ck_assert(map->layers[0].elevation == 0 && map->layers[1].elevation == 1);
    assert_area(tile_at(2, 0, 0)->boxes[0], 0, 0, 1, 1);
}
END_TEST

void add_tests(TCase *tests) {
    use_map_fixture(tests, "map_grid");
    tcase_add_loop_test(tests, a_cell_is_anchored_where_tiled_draws_it, 0, QV_COUNT(grids));
    tcase_add_loop_test(tests, a_point_leads_to_the_cell_whose_square_holds_it, 0, QV_COUNT(grids));
    tcase_add_test(tests, a_hexagon_has_slanting_corners);
    tcase_add_loop_test(tests, a_view_gets_every_tile_that_touches_it_from_back_to_front, 0,
                        QV_COUNT(grids));
    tcase_add_loop_test(tests, a_large_map_costs_what_a_small_one_does, 0, QV_COUNT(grids));
    tcase_add_test(tests, placed_tiles_get_layers_in_order_of_elevation);
}
