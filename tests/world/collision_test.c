#include "playground.h"
#include "support/dice.h"

#include <math.h>

static const qv_vec3 small = {0.25F, 0.25F, 1};

static bool overlap(qv_bounds a, qv_bounds b, float margin) {
    return a.low.x + margin <= b.high.x && b.low.x + margin <= a.high.x &&
           a.low.y + margin <= b.high.y && b.low.y + margin <= a.high.y;
}

START_TEST(nothing_is_too_fast_for_a_wall_or_a_thin_body) {
    lay_flat("....#....\n.........\n");
    qv_object *at_wall = put_body((qv_vec3){0, 0, 0}, small);
    qv_object *at_body = put_body((qv_vec3){0, 1, 0}, small);
    put_body((qv_vec3){4, 1, 0}, (qv_vec3){0.02F, 1, 1});
    at_wall->velocity.x = at_body->velocity.x = powf(10, (float)_i);
    run(60);
    assert_near(at_wall->at.x, 3.375F);
    assert_near(at_body->at.x, 3.865F);
    ck_assert_int_eq(seen[QV_EVENT_HIT], 1);
}
END_TEST

START_TEST(a_trigger_feels_what_crosses_it_within_one_tick) {
    qv_object *gate = put(5, 0, 0);
    ck_assert(qv_object_sense(world, gate, "shot", &error));
    for (int i = 0; i < 3; i++) {
        qv_object *shot = put_body((qv_vec3){0, i == 2 ? 3.0F : 0, 0}, small);
        shot->body->solid = false;
        shot->velocity.x = 6000;
        set_text(shot, "tags", i == 1 ? "other" : "shot");
    }
    run(1);
    ck_assert(seen[QV_EVENT_TOUCH] == 1 && seen[QV_EVENT_LEAVE] == 0);
    run(1);
    ck_assert(seen[QV_EVENT_TOUCH] == 1 && seen[QV_EVENT_LEAVE] == 1);
}
END_TEST

START_TEST(leaning_on_a_solid_body_is_one_touch) {
    lay_isometric("0000\n");
    qv_object *hero = put_walker(0, 0, 0);
    qv_object *door = put_body((qv_vec3){2, 0, 0}, (qv_vec3){1, 1, 2});
    ck_assert(qv_object_sense(world, hero, "any", &error));
    play(90, (qv_controls){ALONG_X});
    run(10);
    ck_assert(seen[QV_EVENT_TOUCH] == 1 && !seen[QV_EVENT_LEAVE]);
    ck_assert(qv_object_touches(world, hero, door));
    qv_object_destroy(world, door);
    run(1);
    ck_assert_int_eq(seen[QV_EVENT_LEAVE], 1);
}
END_TEST

START_TEST(layers_choose_who_meets_whom) {
    qv_object *ghost = put_body((qv_vec3){0, 0, 0}, small);
    set_text(ghost, "body.hits", "wards");
    put_body((qv_vec3){2, 0, 0}, small);
    set_text(put_body((qv_vec3){4, 0, 0}, small), "body.layer", "wards");
    ghost->velocity.x = 6;
    run(60);
    assert_near(ghost->at.x, 3.75F);
}
END_TEST

START_TEST(a_crowd_of_bouncing_bodies_never_overlaps_or_escapes) {
    lay_flat("........\n..#.....\n.....#..\n........\n........\n");
    uint64_t dice = 5;
    qv_object *crowd[32];
    for (int i = 0; i < 32; i++) {
        int row = i / 16;
        crowd[i] = put_body((qv_vec3){(float)(i % 16) * 0.45F, 3 + (float)row, 0},
                            (qv_vec3){0.4F, 0.4F, 1});
        crowd[i]->body->bounce = 1;
        crowd[i]->velocity.x = roll_float(&dice, -40, 40);
        crowd[i]->velocity.y = roll_float(&dice, -40, 40);
    }
    int faults = 0;
    for (int tick = 0; tick < 300; tick++) {
        run(1);
        for (int i = 0; i < 32; i++) {
            qv_bounds box = qv_object_bounds(world, crowd[i]);
            faults += box.low.x < -0.51F || box.high.x > 7.51F || box.low.y < -0.51F ||
                      box.high.y > 4.51F;
            faults += overlap(box, (qv_bounds){{1.5F, 0.5F, 0}, {2.5F, 1.5F, 1}}, 0.01F);
            for (int other = 0; other < i; other++) {
                faults += overlap(box, qv_object_bounds(world, crowd[other]), 0.01F);
            }
        }
    }
    ck_assert_int_eq(faults, 0);
    ck_assert_int_gt(seen[QV_EVENT_HIT], 100);
}
END_TEST

static qv_vec3 any_place(uint64_t *dice) {
    float x = roll_float(dice, -60, 60);
    return (qv_vec3){x, roll_float(dice, -60, 60), 0};
}

START_TEST(area_queries_agree_with_looking_at_everything) {
    uint64_t dice = 9;
    for (int round = 0; round < 200; round++) {
        for (int i = 0; i < 4; i++) {
            float side = powf(2, roll_float(&dice, -6, 6));
            qv_object *object = put_body(any_place(&dice), (qv_vec3){side, side / 2, 1});
            object->body->solid = i == 0;
            object->velocity = any_place(&dice);
        }
        size_t cursor = roll(&dice) % qv_world_count(world);
        qv_object_destroy(world, qv_world_next(world, &cursor));
        run(1);
        qv_vec3 low = any_place(&dice);
        float side = powf(2, roll_float(&dice, -2, 8));
        qv_bounds area = {low, {low.x + side, low.y + side, 1}};
        size_t count;
        qv_object *const *found = qv_world_overlap(world, area, nullptr, &count);
        size_t matched = 0;
        const qv_object *object;
        for (size_t i = 0; (object = qv_world_next(world, &i));) {
            if (overlap(qv_object_bounds(world, object), area, 0)) {
                ck_assert(matched < count && found[matched++] == object);
            }
        }
        ck_assert_uint_eq(matched, count);
    }
}
END_TEST

START_TEST(a_ray_stops_at_the_first_block_ramp_or_body) {
    lay_isometric("000000002\n00>100000\n");
    qv_object *post = put_body((qv_vec3){5, 0, 0}, (qv_vec3){1, 1, 1});
    qv_hit hit;
    qv_ray ray = {{0, 0, 0}, {100, 0, 0}};
    ck_assert(qv_world_cast(world, &ray, &hit) && hit.object == post && hit.normal.x == -1);
    assert_near(hit.at.x, 4.5F);
    ray.ignore = post;
    ck_assert(qv_world_cast(world, &ray, &hit) && !hit.object);
    assert_near(hit.at.x, 7.5F);
    ck_assert(qv_world_cast(world, &(qv_ray){{0, 1, 0.25F}, {8, 1, 0.25F}}, &hit));
    assert_near(hit.at.x, 1.75F);
    ck_assert(!qv_world_cast(world, &(qv_ray){{0, 0, 3}, {9, 0, 3}}, &hit));
}
END_TEST

START_TEST(a_tile_is_solid_only_in_its_collision_shapes) {
    lay_flat("....\n");
    const qv_area post = {0.75F, 0, 0.25F, 0.5F};
    uint32_t tile =
        qv_map_add_tile(map, &(qv_tile){.solid = true, .boxes = &post, .box_count = 1}, &error);
    ck_assert(qv_map_place(map, (qv_cell){1, 0}, 0, tile, &error) &&
              qv_world_set_map(world, map, &error));
    qv_object *high = put_body((qv_vec3){0, -0.25F, 0}, small);
    qv_object *low = put_body((qv_vec3){0, 0.25F, 0}, small);
    ck_assert(!qv_object_move(world, high, (qv_vec3){3, 0, 0}));
    ck_assert(qv_object_move(world, low, (qv_vec3){3, 0, 0}));
    assert_near(high->at.x, 1.125F);
}
END_TEST

START_TEST(wild_numbers_do_no_harm) {
    static const float wild[] = {NAN, INFINITY, -INFINITY, 3e38F, -3e38F, 1e-40F, 1e12F};
    lay_isometric("01\n>2\n");
    qv_image image = cube_image(0xFF0000);
    for (int i = 0; i < 21; i++) {
        qv_object *object = put_walker(i < 7 ? wild[i] : 0, 0, 1);
        object->image = image;
        object->shadow = true;
        object->velocity.z = i / 7 == 1 ? wild[i % 7] : 0;
        object->body->size.x = i / 7 == 2 ? wild[i % 7] : 0.5F;
        ck_assert(qv_object_sense(world, object, "any", &error));
        qv_object_go_to(world, object, (qv_vec3){wild[i % 7], 1, 0});
    }
    play(5, (qv_controls){ALONG_X, .jump = true});
    look(0.5F);
    ck_assert_uint_eq(qv_world_count(world), 21);
}
END_TEST

START_TEST(a_crowd_senses_few_things_as_it_does_many) {
    int posts = _i ? 150 : 3;
    for (int i = 0; i < posts; i++) {
        set_text(put_body((qv_vec3){(float)i, 2, 0}, small), "tags", "post");
    }
    for (int i = 0; i < 200; i++) {
        qv_object *runner = put_body((qv_vec3){(float)(199 - i), 0, 0}, small);
        runner->body->solid = false;
        runner->velocity.y = 20;
        ck_assert(qv_object_sense(world, runner, "post", &error));
    }
    run(20);
    ck_assert(seen[QV_EVENT_TOUCH] == posts && seen[QV_EVENT_LEAVE] == posts);
}
END_TEST

void add_tests(TCase *tests) {
    use_playground(tests);
    tcase_add_loop_test(tests, a_crowd_senses_few_things_as_it_does_many, 0, 2);
    tcase_add_loop_test(tests, nothing_is_too_fast_for_a_wall_or_a_thin_body, 1, 6);
    tcase_add_test(tests, a_trigger_feels_what_crosses_it_within_one_tick);
    tcase_add_test(tests, leaning_on_a_solid_body_is_one_touch);
    tcase_add_test(tests, layers_choose_who_meets_whom);
    tcase_add_test(tests, a_crowd_of_bouncing_bodies_never_overlaps_or_escapes);
    tcase_add_test(tests, area_queries_agree_with_looking_at_everything);
    tcase_add_test(tests, a_ray_stops_at_the_first_block_ramp_or_body);
    tcase_add_test(tests, a_tile_is_solid_only_in_its_collision_shapes);
    tcase_add_test(tests, wild_numbers_do_no_harm);
}
