#include "playground.h"

#include <math.h>

static const qv_controls right = {{1, 0}};
static const qv_controls jump = {.jump = true};

// Its place is its feet.
static qv_object *put_runner(float x, float y) {
    qv_object *object = put_body((qv_vec3){x, y + 0.5F, 0}, (qv_vec3){0.75F, 0.9F, 0});
    object->origin.choice = QV_OBJECT_ORIGIN_FEET;
    give(object, &qv_platformer_behavior);
    run(2);
    return object;
}

START_TEST(it_runs_over_a_hill_without_leaving_the_ground) {
    lay_flat("..........\n.../#\\....\n../###\\...\n##########\n");
    qv_object *hero = put_runner(0, 2);
    float highest = 9;
    for (int i = 0; i < 120; i++) {
        play(1, right);
        ck_assert(hero->body->grounded);
        highest = fminf(highest, hero->at.y);
    }
    assert_near(highest, 0.5F);
    assert_near(hero->at.x, 9.125F);
    assert_near(hero->at.y, 2.5F);
}
END_TEST

START_TEST(a_one_way_ledge_is_jumped_through_stood_on_and_dropped_from) {
    lay_flat("...\n...\n---\n...\n###\n");
    qv_object *hero = put_runner(1, 3);
    play(60, jump);
    assert_near(hero->at.y, 1.5F);
    run(1);
    play(60, (qv_controls){{0, 1}, .jump = true});
    assert_near(hero->at.y, 3.5F);
}
END_TEST

START_TEST(one_that_is_placed_in_the_floor_stands_on_it) {
    lay_flat("###\n...\n...\n-##\n.##\n");
    qv_object *on_ledge = put_runner(0, 2.4F);
    qv_object *buried = put_runner(1, 4);
    qv_object *under_ceiling = put_runner(2, 0.7F);
    run(60);
    assert_near(on_ledge->at.y, 2.5F);
    assert_near(buried->at.y, 2.5F);
    assert_near(under_ceiling->at.y, 2.5F);
}
END_TEST

START_TEST(letting_go_cuts_a_jump_short) {
    lay_flat("...\n...\n---\n...\n###\n");
    qv_object *hero = put_runner(1, 3);
    play(3, jump);
    run(60);
    assert_near(hero->at.y, 3.5F);
    ck_assert_int_eq(seen[QV_EVENT_JUMP], 1);
}
END_TEST

// A tenth of a second is six ticks.
START_TEST(it_can_still_jump_just_after_a_ledge) {
    lay_flat("......\n##....\n......\n......\n......\n");
    qv_object *hero = put_runner(0, 0);
    while (hero->body->grounded) {
        play(1, right);
    }
    run(_i ? 6 : 5);
    play(1, jump);
    ck_assert_int_eq(seen[QV_EVENT_JUMP], !_i);
}
END_TEST

START_TEST(a_press_just_before_landing_counts) {
    lay_flat("...\n...\n...\n...\n###\n");
    qv_object *hero = put_runner(1, 0);
    while (hero->at.y < (_i ? 1.0F : 2.9F)) {
        run(1);
    }
    play(40, jump);
    ck_assert_int_eq(seen[QV_EVENT_JUMP], !_i);
}
END_TEST

START_TEST(a_rising_platform_picks_it_up_and_a_sliding_one_shoves_it) {
    lay_flat("........\n........\n........\n########\n");
    qv_object *hero = put_runner(3, 2);
    qv_object *block = put_body((qv_vec3){1, 2, 0}, (qv_vec3){1, 1, 0});
    block->body->platform = true;
    block->velocity.x = 2;
    run(60);
    assert_near(hero->at.x, 3.875F);
    qv_object_teleport(world, block, (qv_vec3){4, 4, 0});
    block->body->one_way = true;
    block->velocity = (qv_vec3){0, -3, 0};
    run(60);
    assert_near(hero->at.y, 0.5F);
}
END_TEST

START_TEST(a_patrol_with_no_points_turns_at_walls_and_ledges) {
    lay_flat("#.....\n####..\n");
    qv_object *foe = put_body((qv_vec3){2, 0, 0}, (qv_vec3){1, 1, 0});
    give(foe, &qv_platformer_behavior);
    set(foe, "patrol.speed", (qv_value)QV_NUMBER(2));
    float least = 9;
    float most = 0;
    for (int i = 0; i < 400; i++) {
        run(1);
        least = fminf(least, foe->at.x);
        most = fmaxf(most, foe->at.x);
    }
    assert_near(least, 1);
    ck_assert(most > 2.9F && most < 3.3F && foe->at.y == 0);
}
END_TEST

void add_tests(TCase *tests) {
    use_playground(tests);
    tcase_add_loop_test(tests, it_can_still_jump_just_after_a_ledge, 0, 2);
    tcase_add_loop_test(tests, a_press_just_before_landing_counts, 0, 2);
    tcase_add_test(tests, it_runs_over_a_hill_without_leaving_the_ground);
    tcase_add_test(tests, a_one_way_ledge_is_jumped_through_stood_on_and_dropped_from);
    tcase_add_test(tests, letting_go_cuts_a_jump_short);
    tcase_add_test(tests, a_rising_platform_picks_it_up_and_a_sliding_one_shoves_it);
    tcase_add_test(tests, a_patrol_with_no_points_turns_at_walls_and_ledges);
    tcase_add_test(tests, one_that_is_placed_in_the_floor_stands_on_it);
}
