#include "playground.h"
#include "support/dice.h"

#include <math.h>

static void assert_arrives(qv_object *object, qv_vec3 goal) {
    ck_assert(qv_object_go_to(world, object, goal));
    for (int i = 0; i < 1500 && !seen[QV_EVENT_ARRIVE]; i++) {
        run(1);
    }
    ck_assert_int_eq(seen[QV_EVENT_ARRIVE], 1);
    ck_assert(object->at.x == goal.x && object->at.y == goal.y);
    assert_near(object->at.z, goal.z);
}

START_TEST(it_takes_the_ramp_when_it_cannot_jump) {
    lay_isometric("0001\n0#01\n0#>1\n");
    qv_object *hero = put_walker(0, 0, 0);
    size_t count;
    ck_assert(qv_world_find_path(world, hero, (qv_vec3){3, 0, 0}, &count) == nullptr);
    lay_isometric("0001\n0##1\n00>1\n");
    assert_arrives(hero, (qv_vec3){3, 0, 1});
    ck_assert_int_eq(seen[QV_EVENT_JUMP], 0);
}
END_TEST

START_TEST(it_goes_under_a_bridge_to_get_on_top_of_it) {
    lay_isometric("#21\n0b0\n");
    assert_arrives(put_walker(0, 1, 1.2F), (qv_vec3){1, 1, 2});
}
END_TEST

START_TEST(it_goes_round_bodies_and_stops_beside_a_goal_that_is_taken) {
    lay_isometric("00000\n00000\n");
    put_body((qv_vec3){2, 0, 0}, (qv_vec3){0.6F, 0.6F, 2});
    put_body((qv_vec3){4, 0, 0}, (qv_vec3){0.6F, 0.6F, 2});
    qv_object *hero = put_walker(0, 0, 0);
    ck_assert(qv_object_go_to(world, hero, (qv_vec3){4, 0, 0}));
    run(200);
    ck_assert_int_eq(seen[QV_EVENT_ARRIVE], 1);
    assert_near(hypotf(hero->at.x - 4, hero->at.y), 1);
}
END_TEST

constexpr int SIDE = 9;

static void flood(char rows[SIDE][SIDE + 1], bool reached[SIDE][SIDE], int x, int y, char from) {
    if (x < 0 || y < 0 || x >= SIDE || y >= SIDE || reached[y][x] || rows[y][x] < '0' ||
        rows[y][x] > from + 1) {
        return;
    }
    reached[y][x] = true;
    for (int side = 0; side < 4; side++) {
        flood(rows, reached, x + (side == 0) - (side == 1), y + (side == 2) - (side == 3),
              rows[y][x]);
    }
}

START_TEST(on_random_hills_it_gets_wherever_a_flood_does) {
    uint64_t dice = (uint64_t)_i;
    struct {
        char rows[SIDE][SIDE + 1];
        char end;
    } land = {};
    for (int y = 0; y < SIDE; y++) {
        for (int x = 0; x <= SIDE; x++) {
            land.rows[y][x] = x == SIDE ? '\n' : "0001112223# "[roll(&dice) % 12];
        }
    }
    land.rows[0][0] = land.rows[SIDE - 1][SIDE - 1] = '1';
    lay_isometric((const char *)&land);
    bool reached[SIDE][SIDE] = {};
    flood(land.rows, reached, 0, 0, '1');
    qv_object *hero = put_walker(0, 0, 1.2F);
    qv_vec3 goal = {SIDE - 1, SIDE - 1, 1};
    if (reached[SIDE - 1][SIDE - 1]) {
        assert_arrives(hero, goal);
    } else {
        ck_assert(!qv_object_go_to(world, hero, goal));
    }
}
END_TEST

START_TEST(a_click_sends_it_to_the_tile_that_is_seen_and_a_key_takes_over) {
    lay_isometric("0000\n0000\n0011\n0012\n");
    qv_object *hero = put_walker(0, 0, 1.2F);
    set(hero, "navigator.click", (qv_value)QV_FLAG(true));
    run(1);
    play(1, (qv_controls){.click = true, .pointer = qv_world_to_screen(world, (qv_vec3){3, 3, 2})});
    run(300);
    assert_near(hero->at.x + hero->at.y + hero->at.z, 8);
    play(1, (qv_controls){.click = true, .pointer = qv_world_to_screen(world, (qv_vec3){3, 0, 0})});
    play(1, (qv_controls){ALONG_X});
    run(300);
    ck_assert_float_eq(hero->at.z, 2);
}
END_TEST

START_TEST(a_chaser_leaves_its_patrol_and_finds_its_way_round_a_wall) {
    lay_flat(".....#...\n.....#...\n.........\n");
    qv_object *prey = put_body((qv_vec3){8, 0, 0}, (qv_vec3){0.6F, 0.6F, 1});
    set_text(prey, "name", "prey");
    qv_object *hunter = put_walker(0, 0, 0);
    set_text(hunter, "chase.target", "prey");
    qv_chase *chase = give(hunter, &qv_chase_behavior);
    chase->range = 6;
    chase->sight = chase->pathfind = true;
    give(hunter, &qv_patrol_behavior);
    run(200);
    ck_assert(!chase->chasing && hunter->at.y == 0);
    chase->sight = false;
    run(400);
    ck_assert(chase->chasing && qv_object_touches(world, hunter, prey));
}
END_TEST

START_TEST(a_patrol_goes_round_what_is_in_its_way) {
    lay_flat("..#..\n..#..\n.....\n");
    qv_object *guard = put_walker(0, 0, 0);
    const qv_value points[] = {QV_VECTOR(2, 4, 0), QV_VECTOR(2, 0, 0)};
    set(guard, "patrol.points", (qv_value){QV_VALUE_LIST, 2, .items = points});
    run(400);
    ck_assert_int_ge(seen[QV_EVENT_ARRIVE], 2);
}
END_TEST

void add_tests(TCase *tests) {
    use_playground(tests);
    tcase_add_loop_test(tests, on_random_hills_it_gets_wherever_a_flood_does, 0, 30);
    tcase_add_test(tests, it_takes_the_ramp_when_it_cannot_jump);
    tcase_add_test(tests, it_goes_under_a_bridge_to_get_on_top_of_it);
    tcase_add_test(tests, it_goes_round_bodies_and_stops_beside_a_goal_that_is_taken);
    tcase_add_test(tests, a_click_sends_it_to_the_tile_that_is_seen_and_a_key_takes_over);
    tcase_add_test(tests, a_chaser_leaves_its_patrol_and_finds_its_way_round_a_wall);
    tcase_add_test(tests, a_patrol_goes_round_what_is_in_its_way);
}
