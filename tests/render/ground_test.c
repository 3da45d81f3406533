// A queue that keeps its ground from frame to frame draws what a new queue does.
#include "canvas.h"
#include "render/software/ground.h"
#include "support/allocations.h"
#include "support/dice.h"
#include "support/suite.h"

#include <stdlib.h>
#include <string.h>

constexpr int WIDTH = 150;
constexpr int HEIGHT = 110;
constexpr int KINDS = 4;
constexpr int CELLS = 40;
constexpr int SIDE = 12;

typedef struct land {
    qv_image images[KINDS];
    uint8_t cells[2][CELLS][CELLS]; // a kind and flips; in the upper layer most are empty
    qv_point camera;
    qv_color background;
    int clip_bottom, walker;
    bool is_level; // every draw has one z
} land;

static void repaint(const canvas *open, qv_image image, uint64_t *dice) {
    qv_image_info info = qv_image_describe(open->images, image);
    qv_color *pixels = qv_image_lock(open->images, image, nullptr);
    for (int i = 0; i < info.width * info.height; i++) {
        pixels[i] = qv_rgba(roll(dice), roll(dice) % 4 ? 255 : (uint8_t)roll(dice));
    }
    qv_image_unlock(open->images, image);
}

static land any_land(const canvas *open, uint64_t *dice) {
    land made = {.camera = {150, 150}, .clip_bottom = HEIGHT};
    for (int i = 0; i < KINDS; i++) {
        made.images[i] = canvas_image(open, SIDE + i * 3, SIDE + i, nullptr);
        repaint(open, made.images[i], dice);
    }
    // NOLINTNEXTLINE(bugprone-sizeof-expression): a cell is a byte
    for (size_t i = 0; i < sizeof made.cells; i++) {
        ((uint8_t *)made.cells)[i] = (uint8_t)(roll(dice) % (i < sizeof *made.cells ? 16 : 100));
    }
    return made;
}

static void draw_land(qv_queue *queue, const land *shown) {
    qv_queue_clear(queue, shown->background);
    qv_queue_set_camera(queue, (qv_camera){shown->camera.x, shown->camera.y});
    qv_queue_set_clip(queue, &(qv_rect){0, 0, WIDTH, shown->clip_bottom});
    for (int layer = 0; layer < 2; layer++) {
        for (int y = 0; y < CELLS; y++) {
            for (int x = 0; x < CELLS; x++) {
                int cell = shown->cells[layer][y][x];
                qv_draw_sprite(queue,
                               &(qv_sprite){cell < 16 ? shown->images[cell % KINDS] : (qv_image){},
                                            (float)(x * SIDE), (float)(y * SIDE),
                                            shown->is_level ? 0 : (float)layer,
                                            .flip = (uint8_t)(cell / KINDS % 4)});
            }
        }
    }
    qv_draw_sprite(queue,
                   &(qv_sprite){shown->images[0], shown->camera.x + (float)(shown->walker % WIDTH),
                                shown->camera.y + 50, shown->is_level ? 0 : 2});
}

static void change_something(const canvas *open, land *changed, uint64_t *dice) {
    int x = (int)changed->camera.x / SIDE + roll_between(dice, -1, WIDTH / SIDE + 1),
        y = (int)changed->camera.y / SIDE + roll_between(dice, -1, HEIGHT / SIDE + 1);
    switch (roll(dice) % 6) {
    case 0:
        repaint(open, changed->images[roll(dice) % KINDS], dice);
        break;
    case 1:
        changed->background = qv_rgb(roll(dice));
        break;
    case 2:
        changed->clip_bottom = roll_between(dice, HEIGHT - 3, HEIGHT);
        break;
    case 3:
        changed->camera = (qv_point){roll_float(dice, 100, 200), roll_float(dice, 100, 200)};
        break;
    default:
        changed->cells[roll(dice) % 2][y][x] = (uint8_t)(roll(dice) % 24);
    }
}

static void assert_drawn_as_new(canvas *open, const land *shown) {
    static uint16_t expected[WIDTH * HEIGHT];
    qv_queue *fresh = qv_queue_create(open->images, WIDTH, HEIGHT, nullptr);
    draw_land(fresh, shown);
    canvas_render(open, &(qv_frame){fresh});
    qv_queue_destroy(fresh);
    memcpy(expected, open->pixels, sizeof expected);
    draw_land(open->queue, shown);
    canvas_render(open, nullptr);
    ck_assert_msg(memcmp(expected, open->pixels, sizeof expected) == 0, "it differs at %g, %g",
                  shown->camera.x, shown->camera.y);
}

START_TEST(kept_ground_is_what_would_be_drawn) {
    uint64_t dice = (uint64_t)_i + 1;
    canvas open = canvas_open(WIDTH, HEIGHT);
    land shown = any_land(&open, &dice);
    shown.is_level = _i % 2;
    for (int frame = 0; frame < 90; frame++) {
        shown.camera.x +=
            (float)roll_between(&dice, -7, 7) * (shown.camera.x > 30 && shown.camera.x < 280);
        shown.camera.y +=
            (float)roll_between(&dice, -3, 3) * (float)(frame % 2) * (shown.camera.y > 30);
        shown.walker += frame % 20 < 15;
        if (frame % 9 == 8) {
            change_something(&open, &shown, &dice);
        }
        assert_drawn_as_new(&open, &shown);
    }
    canvas_close(&open);
}
END_TEST

START_TEST(ground_is_kept_however_far_it_scrolls) {
    uint64_t dice = 1;
    canvas open = canvas_open(WIDTH, HEIGHT);
    land shown = any_land(&open, &dice);
    shown.camera = (qv_point){10, 0};
    for (int frame = 0; frame < 90; frame++) {
        float way = frame < 45 ? 1 : -1;
        shown.camera = (qv_point){shown.camera.x + 5 * way, shown.camera.y + 8 * way};
        shown.walker += 5;
        assert_drawn_as_new(&open, &shown);
    }
    ck_assert_int_eq(qv_ground_plan_for(open.queue).kept.right, WIDTH);
    canvas_close(&open);
}
END_TEST

START_TEST(both_layers_of_a_scrolling_map_are_kept_but_not_what_walks_on_it) {
    uint64_t dice = 1;
    canvas open = canvas_open(WIDTH, HEIGHT);
    land shown = any_land(&open, &dice);
    shown.is_level = _i;
    for (int frame = 0; frame < 9; frame++) {
        watch_allocations(-1);
        draw_land(open.queue, &shown);
        canvas_render(&open, nullptr);
        ck_assert(stop_watching_allocations() == 0 || frame < 4);
        shown.walker += 5;
        shown.camera.x += 2;
    }
    shown.camera = (qv_point){shown.camera.x + 3, shown.camera.y - 4};
    draw_land(open.queue, &shown);
    ck_assert(qv_queue_sort(open.queue, nullptr));
    qv_ground_plan plan = qv_ground_plan_for(open.queue);
    ck_assert_uint_eq(plan.draws, qv_queue_count(open.queue) - 1);
    ck_assert_mem_eq(&plan.kept, (&(qv_box){0, 4, WIDTH - 5, HEIGHT}), sizeof plan.kept);
    canvas_close(&open);
}
END_TEST

void add_tests(TCase *tests) {
    tcase_add_loop_test(tests, kept_ground_is_what_would_be_drawn, 0, 20);
    tcase_add_test(tests, ground_is_kept_however_far_it_scrolls);
    tcase_add_loop_test(tests, both_layers_of_a_scrolling_map_are_kept_but_not_what_walks_on_it, 0,
                        2);
}
