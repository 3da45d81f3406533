#include "playground.h"

#include <math.h>

static const qv_controls onwards = {ALONG_X};
static const qv_controls leaping = {ALONG_X, .jump = true};

START_TEST(the_keys_are_screen_directions_at_one_speed) {
    static const qv_point keys[] = {{0, 1},  {-1, 1}, {-1, 0}, {-1, -1},
                                    {0, -1}, {1, -1}, {1, 0},  {1, 1}};
    lay_isometric("00000\n00000\n00000\n00000\n00000\n");
    qv_object *hero = put_walker(2, 2, 0);
    run(1);
    qv_point before = qv_world_to_screen(world, hero->at);
    play(15, (qv_controls){keys[_i]});
    qv_point after = qv_world_to_screen(world, hero->at);
    assert_near(hypotf(hero->at.x - 2, hero->at.y - 2), 1);
    ck_assert_int_eq((after.x > before.x + 1) - (after.x < before.x - 1), (int)keys[_i].x);
    ck_assert_int_eq((after.y > before.y + 1) - (after.y < before.y - 1), (int)keys[_i].y);
    ck_assert_int_eq(hero->facing, _i);
    ck_assert_str_eq(hero->animation, "walk");
}
END_TEST

START_TEST(it_steps_up_half_a_block_and_jumps_a_whole_one) {
    lay_isometric("0h122\n");
    qv_object *hero = put_walker(0, 0, 1);
    play(90, onwards);
    assert_near(hero->at.x, 2.2F);
    ck_assert_float_eq(hero->at.z, 1);
    play(60, leaping);
    ck_assert_float_eq(hero->at.z, 2);
    ck_assert(seen[QV_EVENT_JUMP] == 1 && seen[QV_EVENT_LAND] == 1);
}
END_TEST

START_TEST(a_jump_is_as_high_as_it_says) {
    lay_isometric("0\n");
    qv_object *hero = put_walker(0, 0, 1.2F);
    float highest = 0;
    for (int i = 0; i < 60; i++) {
        play(1, (qv_controls){.jump = true});
        highest = fmaxf(highest, hero->at.z);
    }
    assert_near(highest, 1.2F);
    ck_assert_float_eq(hero->at.z, 0);
}
END_TEST

START_TEST(it_keeps_to_a_ramp_both_ways) {
    lay_isometric("0>11\n");
    qv_object *hero = put_walker(0, 0, 0);
    set(hero, "walker.step", (qv_value)QV_NUMBER(0));
    for (int i = 0; i < 90; i++) {
        float sign = i < 45 ? 1.0F : -1.0F;
        play(1, (qv_controls){{sign, sign}});
        ck_assert(hero->body->grounded);
        assert_near(hero->at.z, fminf(fmaxf(hero->at.x - 0.2F, 0), 1));
    }
    assert_near(hero->at.x, 0);
}
END_TEST

START_TEST(a_bridge_is_walked_under_and_over) {
    lay_isometric("020\n0b0\n020\n");
    qv_object *under = put_walker(0, 1, 0);
    qv_object *over = put_walker(1, 0, 0);
    set_text(over, "walker.control", "none");
    set(over, "walker.move", (qv_value)QV_VECTOR(2, 0, 1));
    play(30, onwards);
    ck_assert(under->at.x > 1.9F && under->at.z == 0);
    ck_assert(over->at.y > 1.9F && over->at.z == 2);
}
END_TEST

START_TEST(it_stops_at_the_void_and_comes_back_from_a_jump_into_it) {
    lay_isometric("00      0\n");
    qv_object *hero = put_walker(0, 0, 1);
    play(60, onwards);
    ck_assert(hero->at.x > 1.4F && hero->at.x <= 1.5F && hero->body->grounded);
    play(30, leaping);
    run(60);
    ck_assert_int_eq(seen[QV_EVENT_FALL], 1);
    ck_assert(hero->at.x <= 1.5F && hero->at.z == 0);
}
END_TEST

START_TEST(crates_are_pushed_as_far_as_a_wall_and_carry_their_load) {
    lay_isometric("00000#\n");
    qv_object *hero = put_walker(0, 0, 0);
    qv_object *crates[] = {put_body((qv_vec3){1, 0, 0}, (qv_vec3){1, 1, 1}),
                           put_body((qv_vec3){2.5F, 0, 0}, (qv_vec3){1, 1, 1}),
                           put_body((qv_vec3){2.5F, 0, 1}, (qv_vec3){1, 1, 1})};
    for (int i = 0; i < 3; i++) {
        crates[i]->body->pushable = true;
    }
    play(180, onwards);
    assert_near(hero->at.x, 2.2F);
    assert_near(crates[1]->at.x, 4);
    assert_near(crates[2]->at.x, 4);
    assert_near(crates[2]->at.z, 1);
}
END_TEST

START_TEST(a_platform_carries_its_rider_in_every_direction) {
    lay_isometric("0000\n0000\n0000\n");
    qv_object *hero = put_walker(0, 0, 0);
    hero->at.z = 0.5F;
    qv_object *raft = put_body((qv_vec3){0, 0, 0}, (qv_vec3){1, 1, 0.5F});
    raft->body->platform = true;
    run(2);
    set(raft, "patrol.points",
        (qv_value){QV_VALUE_LIST, 2,
                   .items = (qv_value[]){QV_VECTOR(3, 2, 1, 3), QV_VECTOR(3, 0, 0, 0)}});
    for (int i = 0; i < 300; i++) {
        run(1);
        assert_near(hero->at.x, raft->at.x);
        assert_near(hero->at.z, raft->at.z + 0.5F);
    }
    ck_assert_int_eq(seen[QV_EVENT_ARRIVE], 2);
}
END_TEST

START_TEST(what_is_placed_in_the_ground_stands_on_it) {
    lay_isometric("3b\n");
    qv_object *on_top = put(0, 0, 0);
    qv_object *beneath = put(1, 0, 0);
    run(1);
    ck_assert(on_top->at.z == 3 && on_top->before.z == 3 && beneath->at.z == 0);
}
END_TEST

START_TEST(the_pixel_unit_plays_as_the_tile_unit_does) {
    qv_world_scene(world)->unit = QV_UNIT_PIXEL;
    lay_isometric("0h122\n");
    qv_object *hero = put(8, 8, 0);
    give(hero, &qv_walker_behavior);
    play(90, onwards);
    assert_near(hero->at.x, 48 - 4.8F);
    ck_assert_float_eq(hero->at.z, 16);
}
END_TEST

START_TEST(a_portal_reports_the_player_but_not_one_who_arrives_on_it) {
    lay_isometric("0000\n");
    qv_object *portal = put(2, 0, 0);
    set_text(portal, "portal.to", "cave");
    qv_object *hero = put_walker(2, 0, 0);
    run(10);
    play(30, (qv_controls){{-1, -1}});
    ck_assert_int_eq(seen[QV_EVENT_PORTAL], 0);
    play(30, onwards);
    ck_assert_int_eq(seen[QV_EVENT_PORTAL], 1);
    ck_assert_ptr_eq(qv_world_object(world, last[QV_EVENT_PORTAL].other), hero);
}
END_TEST

void add_tests(TCase *tests) {
    use_playground(tests);
    tcase_add_loop_test(tests, the_keys_are_screen_directions_at_one_speed, 0, 8);
    tcase_add_test(tests, it_steps_up_half_a_block_and_jumps_a_whole_one);
    tcase_add_test(tests, a_jump_is_as_high_as_it_says);
    tcase_add_test(tests, it_keeps_to_a_ramp_both_ways);
    tcase_add_test(tests, a_bridge_is_walked_under_and_over);
    tcase_add_test(tests, it_stops_at_the_void_and_comes_back_from_a_jump_into_it);
    tcase_add_test(tests, crates_are_pushed_as_far_as_a_wall_and_carry_their_load);
    tcase_add_test(tests, a_platform_carries_its_rider_in_every_direction);
    tcase_add_test(tests, what_is_placed_in_the_ground_stands_on_it);
    tcase_add_test(tests, the_pixel_unit_plays_as_the_tile_unit_does);
    tcase_add_test(tests, a_portal_reports_the_player_but_not_one_who_arrives_on_it);
}
