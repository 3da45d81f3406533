#include "playground.h"
#include "render/software/ground.h"
#include "support/dice.h"

constexpr int RED = 0xFF0000;
constexpr int GREEN = 0x00FF00;
constexpr int BLUE = 0x0000FF;
constexpr int CYAN = 0x00FFFF;
constexpr int WHITE = 0xFFFFFF;

static qv_object *put_figure(float x, float y, float z) {
    qv_object *object = put(x, y, z);
    object->image = plain_image(10, 20, RED);
    object->size = (qv_vec3){0.4F, 0.4F, 1.25F};
    return object;
}

static void follow(qv_object *object) {
    qv_world_scene(world)->camera.follow.object = object->handle;
}

START_TEST(figures_go_behind_before_under_and_over_blocks) {
    lay_isometric("0000000\n0200b00\n0000000\n");
    qv_vec3 behind = put_figure(0.2F, 0.2F, 0)->at;
    qv_vec3 before = put_figure(1, 2, 0.7F)->at;
    qv_vec3 under = put_figure(4, 1, 0.4F)->at;
    qv_vec3 over = put_figure(4.2F, 0.7F, 2)->at;
    look(1);
    ck_assert_uint_eq(pixel_at(behind, 0, -5), BLUE);
    ck_assert_uint_eq(pixel_at(before, 4, -15), RED);
    ck_assert_uint_eq(pixel_at(under, -2, -18), CYAN);
    ck_assert_uint_eq(pixel_at(under, 0, -2), RED);
    ck_assert_uint_eq(pixel_at(over, -2, -1), RED);
}
END_TEST

START_TEST(a_tall_tile_with_no_height_still_hides_what_is_behind_it) {
    lay_isometric("000\n000\n000\n");
    uint32_t tree = qv_map_add_tile(map, &(qv_tile){plain_image(32, 64, CYAN)}, &error);
    ck_assert(qv_map_place(map, (qv_cell){1, 1}, 0, tree, &error) &&
              qv_world_set_map(world, map, &error));
    qv_vec3 behind = put_figure(0, 0, 0)->at;
    qv_vec3 before = put_figure(2, 2, 0)->at;
    look(1);
    ck_assert(pixel_at(behind, 0, -15) == CYAN && pixel_at(before, 0, -15) == RED);
}
END_TEST

START_TEST(what_hides_the_hero_turns_translucent_and_nothing_else_does) {
    lay_isometric("0000\n0303\n");
    qv_object *hero = put_figure(0.2F, 0.2F, 0);
    follow(hero);
    look(1);
    uint32_t mixed = pixel_at(hero->at, 0, -10);
    ck_assert(mixed >> 16 > 0x60 && (mixed & 0xFF) > 0x40);
    ck_assert_uint_eq(pixel_at((qv_vec3){3, 1, 1}, 0, 0), BLUE);
    qv_world_scene(world)->see_through = 1;
    look(1);
    ck_assert_uint_eq(pixel_at(hero->at, 0, -10), BLUE);
}
END_TEST

START_TEST(what_hides_the_hero_fades_by_degrees_both_ways) {
    lay_isometric("0000\n0303\n");
    qv_object *hero = put_figure(0.2F, 0.2F, 0);
    qv_vec3 wall = {1, 1, 0.5F};
    follow(hero);
    uint32_t greens[2][13];
    qv_world_scene(world)->background = qv_rgb(GREEN);
    look(1);
    for (int hiding = 0; hiding < 2; hiding++) {
        hero->at = hiding ? (qv_vec3){0.2F, 0.2F, 0} : (qv_vec3){2.2F, 0.2F, 0};
        for (int i = 0; i < 13; i++) {
            run(1);
            look(1);
            greens[hiding][i] = pixel_at(wall, 10, -4) >> 8 & 0xFF;
        }
    }
    ck_assert(greens[0][0] > greens[0][4] && greens[0][4] > 0 && greens[0][12] == 0);
    ck_assert(greens[1][0] < greens[1][4] && greens[1][4] < greens[1][12]);
}
END_TEST

// Blocks that are one step apart on every axis have the same place on the screen.
START_TEST(a_hero_behind_a_wall_shows_steadily_as_a_sprite_or_a_shape) {
    lay_isometric("11111\n11111\n14441\n11111\n");
    qv_object *hero = put_figure(2, 1, 1);
    if (_i) {
        hero->image = (qv_image){};
        qv_shape *shape = give(hero, &qv_shape_behavior);
        shape->size = (qv_point){10, 20};
        shape->color = qv_rgb(RED);
    }
    follow(hero);
    look(1);
    uint32_t first = pixel_at(hero->at, 0, -10);
    ck_assert(first >> 16 > 0x60 && (first & 0xFF) > 0x40);
    for (int frame = 0; frame < 15; frame++) {
        run(1);
        look(1);
        ck_assert_uint_eq(pixel_at(hero->at, 0, -10), first);
    }
}
END_TEST

START_TEST(a_shadow_lies_on_the_surface_beneath_and_not_on_the_sky) {
    lay_isometric("111\n111\n111\n111\n");
    qv_world_scene(world)->background = qv_rgb(WHITE);
    put_figure(1, 3, 2)->shadow = true;
    put_figure(1, 0, 1)->shadow = true;
    look(1);
    // A jump of 16 pixels slides it by 8 on each axis.
    ck_assert_uint_eq(pixel_at((qv_vec3){1, 3, 1}, 0, -2), BLUE);
    ck_assert_uint_lt(pixel_at((qv_vec3){1, 3, 1}, 8 + 4, -8 - 4), 0x90);
    ck_assert_uint_eq(pixel_at((qv_vec3){1, 0, 1}, 16, -16), WHITE);
}
END_TEST

START_TEST(a_shadow_from_a_high_bridge_does_not_hang_in_the_sky) {
    lay_isometric("000\n0b0\n000\n");
    qv_world_scene(world)->background = qv_rgb(WHITE);
    put_figure(1, 1, 2)->shadow = true;
    look(1);
    ck_assert_uint_eq(pixel_at((qv_vec3){1, 1, 2}, 16, -16), WHITE);
}
END_TEST

START_TEST(a_shadow_never_darkens_one_who_stands_in_it) {
    if (_i) {
        qv_world_scene(world)->sort_by_y = _i == 1;
        qv_world_scene(world)->background = qv_rgb(BLUE);
    } else {
        lay_isometric("1111\n1111\n1111\n1111\n");
    }
    qv_object *neighbour = put_figure(_i ? 2.7F : 1.9F, _i ? 2.6F : 2.2F, 0);
    qv_object *caster = put_figure(2, 3, 0);
    neighbour->origin.choice = caster->origin.choice = QV_OBJECT_ORIGIN_FEET;
    caster->shadow = true;
    neighbour->shadow = _i == 2;
    look(1);
    ck_assert_uint_eq(pixel_at(neighbour->at, 0, -4), RED);
    neighbour->visible = false;
    look(1);
    ck_assert_uint_lt(pixel_at(neighbour->at, 0, -4), 0x90);
}
END_TEST

START_TEST(unsorted_a_shadow_lies_on_the_ground_and_under_earlier_objects) {
    if (_i) {
        lay_flat("....\n....\n....\n....\n");
        qv_world_scene(world)->background = qv_rgb(BLUE);
    } else {
        put(2, 3, 0)->image = plain_image(200, 200, BLUE);
    }
    qv_object *neighbour = put_figure(2.7F, 2.6F, 0);
    qv_object *caster = put_figure(2, 3, 0);
    neighbour->origin.choice = caster->origin.choice = QV_OBJECT_ORIGIN_FEET;
    caster->shadow = true;
    if (!_i) {
        give(neighbour, &qv_body_behavior);
    }
    look(1);
    ck_assert_uint_eq(pixel_at(neighbour->at, 0, -4), RED);
    neighbour->visible = false;
    look(1);
    ck_assert(pixel_at(neighbour->at, 0, -4) > 0x70 && pixel_at(neighbour->at, 0, -4) < 0x90);
}
END_TEST

START_TEST(a_shape_stretches_repeats_and_has_a_shadow_and_a_trail) {
    qv_world_scene(world)->background = qv_rgb(BLUE);
    qv_object *shapes[4];
    for (int i = 0; i < 4; i++) {
        shapes[i] = put(3, 1 + 2.5F * (float)i, 0);
        ((qv_shape *)give(shapes[i], &qv_shape_behavior))->color = qv_rgb(RED);
    }
    set_text(shapes[0], "shape.kind", "circle");
    shapes[0]->scale = (qv_point){3, 1};
    shapes[1]->repeats = QV_FLIP_X;
    shapes[2]->shadow = true;
    give(shapes[3], &qv_trail_behavior);
    shapes[3]->velocity.x = 10;
    run(30);
    look(1);
    ck_assert(pixel_at(shapes[0]->at, 20, 0) == RED && pixel_at(shapes[0]->at, 0, 10) == BLUE);
    ck_assert_uint_eq(pixel_at(shapes[1]->at, 200, 0), RED);
    ck_assert(pixel_at(shapes[2]->at, 16, -6) < 0x90 && pixel_at(shapes[2]->at, 16, 6) == BLUE);
    uint32_t afterimage = pixel_at(shapes[3]->at, -20, 0);
    ck_assert(afterimage >> 16 > 0x20 && (afterimage & 0xFF) > 0x20);
}
END_TEST

START_TEST(the_pointer_picks_what_is_seen) {
    lay_isometric("0000\n0000\n0030\n000h\n");
    qv_object *hidden = put_figure(1, 1, 0);
    qv_object *far = put_figure(3, 0, 0);
    qv_object *near = put_figure(3.4F, 0.4F, 0);
    run(1);
    static const qv_vec3 tops[] = {{2, 2, 3}, {3, 3, 0.5F}, {0, 3, 0}};
    for (int i = 0; i < 3; i++) {
        qv_cell_hit hit;
        ck_assert(qv_world_pick_cell(world, qv_world_to_screen(world, tops[i]), &hit));
        ck_assert(hit.cell.x == (int)tops[i].x && hit.cell.y == (int)tops[i].y &&
                  hit.at.z == tops[i].z);
    }
    ck_assert(!qv_world_pick_cell(world, (qv_point){0, 0}, &(qv_cell_hit){}));
    ck_assert_ptr_null(qv_world_pick(world, qv_world_to_screen(world, (qv_vec3){1, 1, 0.5F})));
    ck_assert_ptr_eq(qv_world_pick(world, qv_world_to_screen(world, (qv_vec3){3, 0, 0.5F})), near);
    ck_assert_ptr_eq(qv_world_pick(world, qv_world_to_screen(world, (qv_vec3){3, 0, 1.2F})), far);
    hidden->z = 1;
    ck_assert_ptr_eq(qv_world_pick(world, qv_world_to_screen(world, (qv_vec3){1, 1, 0.5F})),
                     hidden);
}
END_TEST

static qv_point find_red() {
    int at = 0;
    while (at < WIDTH * HEIGHT && pixel(at % WIDTH, at / WIDTH) != RED) {
        at++;
    }
    int row = at / WIDTH;
    return (qv_point){(float)(at % WIDTH), (float)row};
}

START_TEST(on_a_slope_the_feet_are_drawn_on_it) {
    lay_flat("...\n./#\n###\n");
    qv_object *hero = put_figure(1, 0, 0);
    hero->origin.choice = QV_OBJECT_ORIGIN_FEET;
    hero->size = (qv_vec3){0.5F, 1, 1};
    give(hero, &qv_platformer_behavior);
    run(60);
    look(1);
    assert_near(hero->at.y, 0.75F);
    ck_assert_float_eq(find_red().y + 20, qv_world_to_screen(world, (qv_vec3){1, 1, 0}).y);
}
END_TEST

START_TEST(a_followed_hero_stays_on_one_pixel) {
    lay_isometric("0\n");
    qv_object *hero = put_figure(0, 0, 0);
    follow(hero);
    hero->velocity = (qv_vec3){1.37F, -2.93F, 0};
    qv_world_scene(world)->camera.lag = _i == 1 ? 0.3F : 0;
    qv_world_scene(world)->camera.zoom = _i == 2 ? 2 : 1;
    run(120);
    look(0);
    qv_point first = find_red();
    ck_assert_float_lt(first.y, HEIGHT);
    for (int frame = 0; frame < 60; frame++) {
        run(frame % 2);
        look((float)(frame * 37 % 100) / 100);
        ck_assert(find_red().x == first.x && find_red().y == first.y);
    }
}
END_TEST

START_TEST(the_camera_keeps_its_dead_zone_and_the_maps_bounds) {
    lay_flat("........................................\n");
    qv_object *hero = put(15, 0, 0);
    qv_scene_camera *camera = &qv_world_scene(world)->camera;
    follow(hero);
    camera->dead_zone = (qv_point){64, 0};
    hero->velocity.x = 60;
    run(2);
    ck_assert(camera->at.x == 248 && camera->at.y == 8);
    run(1);
    ck_assert_float_eq(camera->at.x, 264);
    run(30);
    ck_assert_float_eq(camera->at.x, 640 - 160);
}
END_TEST

START_TEST(drawing_goes_between_ticks_except_across_a_teleport) {
    qv_world_scene(world)->unit = QV_UNIT_PIXEL;
    qv_object *object = put_figure(25, 30, 0);
    object->velocity.x = 600;
    run(1);
    look(0.5F);
    ck_assert_float_eq(find_red().x, 25);
    ck_assert(qv_world_begin_tick(world, nullptr, &error));
    object->at.x = 205;
    ck_assert(qv_world_end_tick(world, &error));
    look(0.5F);
    ck_assert_float_eq(find_red().x, 200);
}
END_TEST

START_TEST(a_backdrop_scrolls_less_repeats_and_stays_behind_the_map) {
    lay_flat("..........#.............................\n");
    qv_object *sky = put_figure(0, 0, 0);
    sky->parallax = (qv_point){0.5F, 0};
    sky->at.x = 100;
    qv_world_scene(world)->camera.at = (qv_point){260, 8};
    look(1);
    ck_assert(find_red().x == 50 && find_red().y == 0);
    sky->parallax.x = 0;
    qv_world_scene(world)->camera.zoom = 3;
    look(1);
    ck_assert(find_red().x == 100 && pixel(109, 19) == RED && pixel(110, 19) == 0);
    qv_world_scene(world)->camera.zoom = 1;
    set_text(sky, "repeats", "both");
    look(1);
    ck_assert(pixel(0, 0) == RED && pixel(WIDTH - 1, HEIGHT - 1) == RED);
    ck_assert_uint_eq(pixel_at((qv_vec3){10, 0, 0}, 0, 0), BLUE);
}
END_TEST

START_TEST(palettes_swap_and_cycle_without_touching_the_image) {
    const qv_color colors[] = {qv_rgb(RED), qv_rgb(GREEN), qv_rgb(BLUE)};
    qv_image indexed = qv_image_create(
        images, &(qv_pixels){(uint8_t[]){0}, 1, 1, 0, QV_FORMAT_INDEX8, false, colors, 3}, nullptr,
        &error);
    qv_object *objects[3];
    for (int i = 0; i < 3; i++) {
        objects[i] = put_figure(2 * (float)i + 1, 2, 0);
        objects[i]->image = i ? indexed : objects[i]->image;
        objects[i]->origin.choice = QV_OBJECT_ORIGIN_TOP_LEFT;
    }
    set_text(objects[0], "palette.from", "#ff0000");
    set_text(objects[0], "palette.to", "#00ffff");
    set(objects[1], "palette.ranges", (qv_value)QV_VECTOR(2, 0, 2));
    run(8);
    look(1);
    ck_assert_uint_eq(pixel_at(objects[0]->at, 0, 0), CYAN);
    ck_assert_uint_eq(pixel_at(objects[1]->at, 0, 0), BLUE);
    ck_assert_uint_eq(pixel_at(objects[2]->at, 0, 0), RED);
}
END_TEST

START_TEST(shapes_lights_trails_particles_and_clips_show) {
    qv_world_scene(world)->unit = QV_UNIT_PIXEL;
    qv_object *disc = put(40, 40, 0);
    set_text(disc, "shape.kind", "circle");
    set_text(disc, "tint", "#00ffff");
    set(disc, "clip", (qv_value)QV_VECTOR(4, 0, 0, 40, 100));
    qv_object *runner = put_figure(100, 40, 0);
    give(runner, &qv_trail_behavior);
    runner->velocity.x = 300;
    qv_object *source = put(40, 120, 0);
    qv_emitter *emitter = give(source, &qv_emitter_behavior);
    emitter->burst = 1;
    emitter->speed = (qv_point){0, 0};
    emitter->opacity.y = 1;
    emitter->destroy = true;
    run(12);
    look(1);
    ck_assert(pixel(34, 40) == CYAN && pixel(41, 40) == 0 && pixel(33, 33) == 0);
    ck_assert(pixel(160, 40) == RED && pixel(140, 40) > 0 && pixel(140, 40) < RED);
    ck_assert_uint_eq(pixel(40, 120), WHITE);
    qv_world_scene(world)->ambient = qv_rgb(0);
    give(source, &qv_lamp_behavior);
    look(1);
    ck_assert(pixel(34, 40) == 0 && pixel(40, 120) > 0xF00000);
    run(60);
    ck_assert_uint_eq(qv_world_count(world), 2);
}
END_TEST

START_TEST(bodies_triggers_solids_and_paths_are_outlined) {
    lay_flat("........\n.#......\n........\n");
    qv_object *walker = put_walker(3, 0, 0);
    put_body((qv_vec3){3, 2, 0}, (qv_vec3){1, 1, 1})->body->solid = false;
    ck_assert(qv_object_go_to(world, walker, (qv_vec3){7, 0, 0}));
    look_for_bugs();
    ck_assert_uint_eq(pixel_at((qv_vec3){2.7F, 0, 0}, 0, 0) >> 8 & 0xFF, 0xFF);
    ck_assert_uint_eq(pixel_at((qv_vec3){2.5F, 2, 0}, 0, 0) >> 16, 0xFF);
    ck_assert_uint_gt(pixel_at((qv_vec3){0.5F, 1, 0}, 0, 0) >> 16, 0x80);
    ck_assert_uint_eq(pixel_at((qv_vec3){6, 0, 0}, 0, 0) & 0xFF, 0xFF);
    ck_assert_uint_eq(pixel_at((qv_vec3){3, 2, 0}, 0, 0), 0);
}
END_TEST

START_TEST(seen_from_the_side_a_shadow_stays_on_the_floor) {
    lay_flat("....\n....\n....\n####\n");
    qv_world_scene(world)->background = qv_rgb(WHITE);
    qv_object *hero = put_figure(0, 1.5F, 0);
    hero->origin.choice = QV_OBJECT_ORIGIN_FEET;
    hero->shadow = true;
    give(hero, &qv_platformer_behavior);
    look(1);
    ck_assert_uint_lt(pixel_at((qv_vec3){0, 2.5F, 0}, 8 + 2, -8 - 2), WHITE);
    ck_assert_uint_eq(pixel_at(hero->at, 12, -12), WHITE);
}
END_TEST

START_TEST(the_ground_is_kept_while_the_camera_follows_a_hero_through_a_crowd) {
    constexpr int SIDE = 80;
    constexpr int FRAMES = 400;
    static char rows[(SIDE + 1) * SIDE + 1];
    uint64_t dice = 1;
    for (size_t i = 0; i + 1 < sizeof rows; i++) {
        rows[i] = (char)(i % (SIDE + 1) == SIDE ? '\n' : roll(&dice) % 30 ? '0' : '1');
    }
    lay_isometric(rows);
    for (int i = 0; i < 300; i++) {
        put_figure(roll_float(&dice, 0, SIDE), roll_float(&dice, 0, SIDE), 0)->velocity.x = 1;
    }
    qv_object *hero = put_figure(SIDE / 2.0F, SIDE / 2.0F, 0);
    qv_world_scene(world)->camera.follow.object = hero->handle;
    qv_queue *queue = qv_queue_create(images, WIDTH, HEIGHT, nullptr);
    int kept = 0;
    for (int frame = 0; frame < FRAMES; frame++) {
        if (frame % 40 == 0) {
            hero->velocity = (qv_vec3){roll_float(&dice, -7, 7), roll_float(&dice, -7, 7)};
        }
        run(1);
        ck_assert(qv_world_draw(world, queue, 1, nullptr) && qv_queue_sort(queue, nullptr));
        qv_ground_plan plan = qv_ground_plan_for(queue);
        qv_ground_done(queue, &plan);
        kept += plan.kept.right > 0;
    }
    ck_assert_int_gt(kept, FRAMES * 9 / 10);
    qv_queue_destroy(queue);
}
END_TEST

void add_tests(TCase *tests) {
    use_playground(tests);
    tcase_add_loop_test(tests, a_shadow_never_darkens_one_who_stands_in_it, 0, 3);
    tcase_add_loop_test(tests, unsorted_a_shadow_lies_on_the_ground_and_under_earlier_objects, 0,
                        2);
    tcase_add_loop_test(tests, a_followed_hero_stays_on_one_pixel, 0, 3);
    tcase_add_test(tests, figures_go_behind_before_under_and_over_blocks);
    tcase_add_test(tests, what_hides_the_hero_turns_translucent_and_nothing_else_does);
    tcase_add_test(tests, what_hides_the_hero_fades_by_degrees_both_ways);
    tcase_add_loop_test(tests, a_hero_behind_a_wall_shows_steadily_as_a_sprite_or_a_shape, 0, 2);
    tcase_add_test(tests, a_shape_stretches_repeats_and_has_a_shadow_and_a_trail);
    tcase_add_test(tests, a_shadow_lies_on_the_surface_beneath_and_not_on_the_sky);
    tcase_add_test(tests, a_shadow_from_a_high_bridge_does_not_hang_in_the_sky);
    tcase_add_test(tests, the_pointer_picks_what_is_seen);
    tcase_add_test(tests, the_camera_keeps_its_dead_zone_and_the_maps_bounds);
    tcase_add_test(tests, drawing_goes_between_ticks_except_across_a_teleport);
    tcase_add_test(tests, a_backdrop_scrolls_less_repeats_and_stays_behind_the_map);
    tcase_add_test(tests, palettes_swap_and_cycle_without_touching_the_image);
    tcase_add_test(tests, shapes_lights_trails_particles_and_clips_show);
    tcase_add_test(tests, on_a_slope_the_feet_are_drawn_on_it);
    tcase_add_test(tests, a_tall_tile_with_no_height_still_hides_what_is_behind_it);
    tcase_add_test(tests, bodies_triggers_solids_and_paths_are_outlined);
    tcase_add_test(tests, the_ground_is_kept_while_the_camera_follows_a_hero_through_a_crowd);
    tcase_add_test(tests, seen_from_the_side_a_shadow_stays_on_the_floor);
}
