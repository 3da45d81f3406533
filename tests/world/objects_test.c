#include "base/records.h"
#include "playground.h"

#include "world/inner.h"
#include <SDL_stdinc.h>

#include <math.h>
#include <quarterview/image/sheet.h>
#include <string.h>

START_TEST(a_destroyed_object_takes_its_children_and_its_handle_stays_stale) {
    qv_object *grandchild = put(0, 0, 0);
    qv_object *child = put(0, 0, 0);
    qv_object *parent = put(1, 2, 0);
    qv_handle handle = parent->handle;
    *(qv_attach *)give(grandchild, &qv_attach_behavior) =
        (qv_attach){{nullptr, child->handle}, {0, 1, 0}};
    *(qv_attach *)give(child, &qv_attach_behavior) = (qv_attach){{nullptr, handle}, {1, 0, 0}};
    parent->velocity.x = 60;
    run(1);
    ck_assert(grandchild->at.x == 3 && grandchild->at.y == 3 && grandchild->before.x == 2);
    qv_object_destroy(world, parent);
    run(1);
    ck_assert_uint_eq(qv_world_count(world), 0);
    for (int i = 0; i < 3; i++) {
        put(0, 0, 0);
    }
    ck_assert_ptr_null(qv_world_object(world, handle));
}
END_TEST

START_TEST(the_million_and_first_object_is_refused) {
    size_t made = 0;
    while (qv_object_create(world, &error)) {
        made++;
    }
    ck_assert_uint_eq(made, 1000000);
    ck_assert_ptr_nonnull(strstr(error.message, "a million objects"));
}
END_TEST

START_TEST(behaviours_are_limited_in_an_object) {
    qv_object *object = put(0, 0, 0);
    int made = 0;
    while (qv_object_add_part(world, object, &qv_timer_behavior, &error)) {
        made++;
    }
    ck_assert_int_eq(made, 1000);
    ck_assert_ptr_nonnull(strstr(error.message, "at most 1,000 behaviours"));
}
END_TEST

START_TEST(behaviours_are_limited_in_a_scene) {
    qv_object *object = nullptr;
    int made = 0;
    do {
        object = made % 10 ? object : qv_object_create(world, nullptr);
    } while (qv_object_add_part(world, object, &qv_timer_behavior, &error) && ++made);
    ck_assert_int_eq(made, 4000000);
    ck_assert_ptr_nonnull(strstr(error.message, "four million behaviours"));
    qv_object_destroy(world, qv_world_next(world, &(size_t){}));
    give(object, &qv_timer_behavior);
}
END_TEST

static qv_object *put_burst(int count, float seconds) {
    qv_object *object = put(0, 0, 0);
    qv_emitter *emitter = give(object, &qv_emitter_behavior);
    emitter->burst = count;
    emitter->life = (qv_point){seconds, seconds};
    return object;
}

START_TEST(a_scenes_emitters_share_a_million_particles) {
    qv_object *first = put_burst(600000, 9);
    put_burst(400000, 9);
    run(1);
    put_burst(1, 9);
    ck_assert(!qv_world_tick(world, nullptr, &error));
    ck_assert_ptr_nonnull(strstr(error.message, "a million particles"));
    qv_object_destroy(world, first);
    run(1);
    put_burst(600000, 9);
    run(1);
}
END_TEST

START_TEST(the_room_of_past_bursts_does_not_pile_up) {
    for (int i = 0; i < 8; i++) {
        put_burst(1000000, 0);
        run(1);
    }
    ck_assert_uint_lt(qv_world_size(world), 128 << 20);
}
END_TEST

START_TEST(the_last_of_many_shakes_among_many_tweens_counts) {
    constexpr int COUNT = 50000;
    bool started = true;
    for (int i = 0; i < COUNT; i++) {
        started &= qv_world_tween(world, qv_object_create(world, nullptr), "x",
                                  (qv_value)QV_NUMBER(1), 9, nullptr, nullptr) &&
                   qv_world_tween(world, nullptr, "effects.shake",
                                  (qv_value)QV_NUMBER(i + 1 < COUNT ? 9 : 2), i + 1 < COUNT ? 9 : 0,
                                  nullptr, nullptr);
    }
    ck_assert(started);
    run(3);
    assert_near(qv_world_scene(world)->effects.shake, 2);
    ck_assert_uint_eq(qv_world_count(world), COUNT);
}
END_TEST

START_TEST(a_heap_with_over_four_million_touches_is_refused) {
    for (int i = 0; i < 2002; i++) {
        qv_object *object = put(1, 1, 0);
        ((qv_body *)give(object, &qv_body_behavior))->solid = false;
        ck_assert(qv_object_sense(world, object, "any", &error));
    }
    ck_assert(!qv_world_tick(world, nullptr, &error));
    ck_assert_ptr_nonnull(strstr(error.message, "four million touches"));
}
END_TEST

static void assert_room_to_count(const qv_table *table) {
    for (size_t i = 0; i < table->count; i++) {
        const qv_property *row = &table->properties[i];
        ck_assert_msg(row->type != QV_TYPE_INT || (row->high > 0 && row->high <= 2e9),
                      "%s.%s could be set to where one more overflows", table->name, row->name);
    }
}

START_TEST(no_save_or_rule_can_set_a_counter_to_its_last_value) {
    assert_room_to_count(&qv_scene_table);
    assert_room_to_count(&qv_object_table);
    for (size_t i = 0; qv_world_behavior(world, i); i++) {
        assert_room_to_count(&qv_world_behavior(world, i)->table);
    }
}
END_TEST

START_TEST(tweens_move_numbers_vectors_and_colours_of_objects_and_the_scene) {
    qv_object *object = put(0, 0, 0);
    qv_tween *tween;
    ck_assert(
        qv_world_tween(world, object, "opacity", (qv_value)QV_NUMBER(0.5), 9, nullptr, &error));
    ck_assert(qv_world_tween(world, object, "opacity", (qv_value)QV_NUMBER(0), 1, nullptr, &error));
    ck_assert(qv_world_tween(world, object, "scale", (qv_value)QV_NUMBER(2), 0.5F, &tween, &error));
    tween->relative = tween->yoyo = true;
    ck_assert(qv_world_tween(world, nullptr, "ambient", (qv_value)QV_TEXT("#010305"), 1, nullptr,
                             &error));
    run(30);
    ck_assert(object->opacity == 0.5F && object->scale.y == 3);
    ck_assert_int_eq(qv_world_scene(world)->ambient.g, 129);
    run(30);
    ck_assert(object->opacity == 0 && object->scale.x == 1 && !qv_object_inner(object)->parts);
    ck_assert(seen[QV_EVENT_TWEEN_END] == 3 && qv_world_count(world) == 1);
    ck_assert(
        !qv_world_tween(world, object, "visible", (qv_value)QV_FLAG(true), 1, nullptr, &error));
    ck_assert(
        !qv_world_tween(world, object, "light.radius", (qv_value)QV_NUMBER(1), 1, nullptr, &error));
}
END_TEST

START_TEST(every_ease_is_smooth_from_end_to_end_and_keeps_a_property_in_range) {
    for (qv_easing ease = QV_EASE_LINEAR; ease <= QV_EASE_BOUNCE; ease++) {
        for (int i = 0; i < 200; i++) {
            ck_assert_float_eq_tol(qv_ease(ease, (float)i / 200),
                                   qv_ease(ease, (float)(i + 1) / 200), 0.08F);
        }
        qv_object *object = put(0, 0, 0);
        qv_tween *tween;
        ck_assert(qv_world_tween(world, object, "grey", (qv_value)QV_NUMBER(1), 1, &tween, &error));
        tween->ease = (uint8_t)ease;
        run(60);
        ck_assert_float_eq(object->grey, 1);
    }
}
END_TEST

START_TEST(a_paused_world_holds_its_objects_but_not_its_fades) {
    qv_object *object = put(0, 0, 0);
    object->velocity.x = 1;
    qv_world_scene(world)->fade_in = 0.5F;
    ck_assert(qv_world_tween(world, nullptr, "effects.grey", (qv_value)QV_NUMBER(1), 0.5F, nullptr,
                             &error));
    ck_assert_float_eq(qv_world_effects(world).fade, 1);
    for (int i = 0; i < 31; i++) {
        ck_assert(qv_world_idle_tick(world, &error));
    }
    ck_assert(object->at.x == 0 && qv_world_effects(world).fade == 0 &&
              qv_world_effects(world).grey == 1);
}
END_TEST

START_TEST(what_is_refused_leaves_an_object_as_it_was) {
    qv_object *object = put(0, 0, 0);
    ck_assert(!qv_world_set(world, object, "platformer.sped", (qv_value)QV_NUMBER(1), &error));
    ck_assert(!qv_world_set(world, object, "platformer.speed", (qv_value)QV_NUMBER(-1), &error));
    ck_assert(!qv_world_tween(world, object, "tint", (qv_value)QV_NUMBER(1), 1, nullptr, &error));
    ck_assert_ptr_null(qv_object_next_part(object, nullptr));
}
END_TEST

START_TEST(a_world_with_no_image_store_ticks_and_refuses_to_be_drawn) {
    qv_world *bare = qv_world_create(nullptr, &error);
    qv_object *object = qv_object_create(bare, &error);
    object->image = plain_image(4, 4, 0);
    qv_queue *queue = qv_queue_create(images, WIDTH, HEIGHT, &error);
    ck_assert(qv_object_add_part(bare, object, &qv_body_behavior, &error) &&
              qv_world_tick(bare, nullptr, &error));
    ck_assert(!qv_world_draw(bare, queue, 1, &error) && SDL_strstr(error.message, "`images`"));
    qv_queue_destroy(queue);
    qv_world_destroy(bare);
}
END_TEST

START_TEST(timers_and_lifetimes_count_whole_ticks) {
    qv_object *object = put(0, 0, 0);
    object->lifetime = 2;
    *(qv_timer *)give(object, &qv_timer_behavior) = (qv_timer){"often", 0.1F, true};
    *(qv_timer *)give(object, &qv_timer_behavior) = (qv_timer){"once", 1};
    run(119);
    ck_assert(seen[QV_EVENT_TIMER] == 20 && qv_world_count(world) == 1);
    run(1);
    ck_assert_uint_eq(qv_world_count(world), 0);
}
END_TEST

// A prefab is an object of a world that never ticks.
static qv_world *shelf;

static qv_object *prefab() {
    shelf = qv_world_create(&(qv_world_desc){.names = qv_world_names(world)}, &error);
    qv_object *object = qv_object_create(shelf, &error);
    ck_assert(
        qv_world_set(shelf, object, "body.size", (qv_value)QV_VECTOR(3, 0.2F, 0.2F, 1), &error));
    object->name = "shot";
    return object;
}

START_TEST(a_spawner_keeps_to_its_limit_and_its_total) {
    qv_spawner *spawner = give(put(0, 0, 0), &qv_spawner_behavior);
    *spawner =
        (qv_spawner){{nullptr, prefab()}, 0.1F, .count = 2, .limit = 3, .total = 4, .active = true};
    run(60);
    ck_assert_int_eq(seen[QV_EVENT_SPAWN], 3);
    for (int i = 0; i < 3; i++) {
        qv_object_destroy(world, qv_world_find(world, "shot"));
    }
    run(60);
    ck_assert_int_eq(seen[QV_EVENT_SPAWN], 4);
    qv_world_destroy(shelf);
}
END_TEST

START_TEST(a_gun_fires_a_ring_whose_shots_end_at_the_first_thing_in_their_way) {
    lay_flat(".........\n#........\n.........\n");
    qv_object *gunner = put_body((qv_vec3){3, 1, 0}, (qv_vec3){1, 1, 1});
    qv_object *near = put_body((qv_vec3){5, 1, 0}, (qv_vec3){1, 1, 1});
    qv_object *beyond = put_body((qv_vec3){6.5F, 1, 0}, (qv_vec3){1, 1, 1});
    ck_assert(qv_object_sense(world, gunner, "shot", &error) &&
              qv_object_sense(world, near, "shot", &error) &&
              qv_object_sense(world, beyond, "shot", &error));
    *(qv_gun *)give(gunner, &qv_gun_behavior) =
        (qv_gun){{nullptr, prefab()}, 9, _i ? 600.0F : 6.0F, .spread = 360, .count = 4};
    run(1);
    ck_assert_uint_eq(qv_world_count(world), 7);
    run(60);
    ck_assert(seen[QV_EVENT_TOUCH] == 1 && seen[QV_EVENT_HIT] == 3 && qv_world_count(world) == 3);
    ck_assert_ptr_eq(qv_world_object(world, last[QV_EVENT_TOUCH].self), near);
    qv_world_destroy(shelf);
}
END_TEST

START_TEST(a_homing_shot_turns_round_to_its_target) {
    set_text(put_body((qv_vec3){2, 5, 0}, (qv_vec3){1, 1, 1}), "name", "foe");
    qv_object *shot = put(6, 2, 0);
    set_text(shot, "projectile.target", "foe");
    set(shot, "projectile.homing", (qv_value)QV_NUMBER(400));
    ck_assert(qv_object_sense(world, shot, "foe", &error));
    run(90);
    ck_assert(seen[QV_EVENT_TOUCH] == 1 && qv_world_count(world) == 1);
}
END_TEST

START_TEST(animations_go_by_name_and_the_nearest_facing) {
    qv_sheet *sheet =
        qv_sheet_from_grid(images, plain_image(8, 1, 0), &(qv_sheet_grid){1, 1}, &error);
    static const char *const names[] = {"idle", "walk_s", "walk_e", "walk_n", "wave"};
    for (int i = 0; i < 5; i++) {
        ck_assert(qv_sheet_add_animation(sheet, &(qv_animation){names[i], &i, 1, i == 4}, &error));
    }
    static const struct {
        const char *name, *facing;
        int index;
        bool mirrored;
    } cases[] = {{"walk", "n", 3, false}, {"walk", "se", 2, false}, {"walk", "nw", 2, true},
                 {"jump", "s", 1, false}, {"dance", "w", 0, true},  {"wave", "e", 4, false}};
    qv_object *object = put(0, 0, 0);
    object->sprite.data = sheet;
    for (size_t i = 0; i < sizeof cases / sizeof *cases; i++) {
        set_text(object, "animation", cases[i].name);
        set_text(object, "facing", cases[i].facing);
        run(1);
        ck_assert(qv_object_inner(object)->playing.index == cases[i].index &&
                  qv_object_inner(object)->playing.mirrored == cases[i].mirrored);
    }
    run(60);
    ck_assert_int_eq(seen[QV_EVENT_ANIMATION_END], 1);
    ck_assert_str_eq(last[QV_EVENT_ANIMATION_END].name, "wave");
    qv_sheet_destroy(sheet);
}
END_TEST

typedef struct wanderer {
    float reach;
} wanderer;

static void wander(qv_world *its_world, qv_object *object, void *part) {
    object->at.x += qv_random_range(qv_world_random(its_world), 0, ((wanderer *)part)->reach);
}

static const qv_property wanderer_rows[] = {QV_ROW(wanderer, reach, NUMBER, "")};
static const qv_behavior wanderer_behavior = {QV_TABLE("wanderer", wanderer, wanderer_rows, ""),
                                              .tick = wander};

static uint64_t hash_of_run(uint64_t seed, bool draws) {
    const qv_behavior *own = &wanderer_behavior;
    rebuild_world((qv_world_desc){.seed = seed, .behaviors = &own, .behavior_count = 1});
    qv_object *object = put(0, 0, 0);
    set(object, "wanderer.reach", (qv_value)QV_NUMBER(2));
    set(object, "emitter.rate", (qv_value)QV_NUMBER(90));
    for (int i = 0; i < 10; i++) {
        run(1);
        if (draws) {
            look(0.5F);
        }
    }
    ck_assert(object->at.x > 2 && object->at.x < 20);
    return qv_world_hash(world);
}

START_TEST(a_programs_own_behaviour_runs_and_the_hash_follows_the_seed_alone) {
    ck_assert_uint_eq(hash_of_run(1, false), hash_of_run(1, true));
    ck_assert_uint_ne(hash_of_run(1, false), hash_of_run(2, false));
}
END_TEST

static void assert_sound(const qv_table *table, void *record) {
    uint64_t hash = qv_table_hash(0, table, record);
    for (size_t i = 0; i < table->count; i++) {
        const qv_property *row = &table->properties[i];
        ck_assert_msg(qv_table_find(table, row->name) == row && *row->help, "%s", row->name);
        if (row->type == QV_TYPE_GROUP) {
            assert_sound(row->group, (char *)record + row->offset);
        } else {
            ck_assert_msg(qv_property_set(row, record, qv_property_get(row, record),
                                          qv_world_names(world), &error),
                          "%s", error.message);
        }
    }
    ck_assert_uint_eq(qv_table_hash(0, table, record), hash);
}

START_TEST(every_default_is_a_value_that_its_property_accepts) {
    qv_object *object = put(0, 0, 0);
    assert_sound(&qv_scene_table, qv_world_scene(world));
    assert_sound(&qv_object_table, object);
    const qv_behavior *behavior;
    for (size_t i = 0; (behavior = qv_world_behavior(world, i)); i++) {
        assert_sound(&behavior->table, give(object, behavior));
    }
}
END_TEST

void add_tests(TCase *tests) {
    use_playground(tests);
    tcase_add_loop_test(tests, a_gun_fires_a_ring_whose_shots_end_at_the_first_thing_in_their_way,
                        0, 2);
    tcase_add_test(tests, a_destroyed_object_takes_its_children_and_its_handle_stays_stale);
    tcase_add_test(tests, the_million_and_first_object_is_refused);
    tcase_add_test(tests, behaviours_are_limited_in_an_object);
    tcase_add_test(tests, behaviours_are_limited_in_a_scene);
    tcase_add_test(tests, a_scenes_emitters_share_a_million_particles);
    tcase_add_test(tests, the_room_of_past_bursts_does_not_pile_up);
    tcase_add_test(tests, the_last_of_many_shakes_among_many_tweens_counts);
    tcase_add_test(tests, no_save_or_rule_can_set_a_counter_to_its_last_value);
    tcase_add_test(tests, a_heap_with_over_four_million_touches_is_refused);
    tcase_add_test(tests, tweens_move_numbers_vectors_and_colours_of_objects_and_the_scene);
    tcase_add_test(tests, every_ease_is_smooth_from_end_to_end_and_keeps_a_property_in_range);
    tcase_add_test(tests, a_paused_world_holds_its_objects_but_not_its_fades);
    tcase_add_test(tests, what_is_refused_leaves_an_object_as_it_was);
    tcase_add_test(tests, a_world_with_no_image_store_ticks_and_refuses_to_be_drawn);
    tcase_add_test(tests, timers_and_lifetimes_count_whole_ticks);
    tcase_add_test(tests, a_spawner_keeps_to_its_limit_and_its_total);
    tcase_add_test(tests, a_homing_shot_turns_round_to_its_target);
    tcase_add_test(tests, animations_go_by_name_and_the_nearest_facing);
    tcase_add_test(tests, a_programs_own_behaviour_runs_and_the_hash_follows_the_seed_alone);
    tcase_add_test(tests, every_default_is_a_value_that_its_property_accepts);
}
