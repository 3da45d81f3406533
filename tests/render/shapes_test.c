#include "canvas.h"
#include "support/dice.h"
#include "support/formulas.h"
#include "support/suite.h"

#include <stdlib.h>

static const qv_paint red = {{255, 0, 0, 255}}, red_outline = {{255, 0, 0, 255}, .stroke = 1};
// Drawn twice, a pixel would be brighter than this.
static const qv_paint half_blue = {{0, 0, 255, 128}};

START_TEST(points_lines_and_rectangles_cover_the_expected_pixels) {
    canvas open = canvas_open(7, 5);
    qv_draw_point(open.queue, (qv_point){6, 0}, &red);
    qv_draw_line(open.queue, (qv_point){0, 0}, (qv_point){5, 2}, &red);
    qv_draw_line(open.queue, (qv_point){0, 4}, (qv_point){0, 4}, &red);
    qv_draw_rect(open.queue, (qv_area){2, 3, 2, 9}, &red);
    assert_picture(&open, "rr....r ..rr... ....rr. ..rr... r.rr...");
    qv_queue_clear(open.queue, qv_rgb(0));
    qv_draw_rect(open.queue, (qv_area){1, 1, 5, 4}, &red_outline);
    assert_picture(&open, "....... .rrrrr. .r...r. .r...r. .rrrrr.");
    qv_queue_clear(open.queue, qv_rgb(0));
    qv_draw_line(open.queue, (qv_point){2, 2}, (qv_point){4, 2},
                 &(qv_paint){red.color, .stroke = 3});
    assert_picture(&open, "....... .rrrrr. .rrrrr. .rrrrr. .......");
    canvas_close(&open);
}
END_TEST

START_TEST(a_thin_line_has_one_pixel_a_step_and_both_its_ends) {
    canvas open = canvas_open(60, 60);
    uint64_t dice = 1;
    for (int trial = 0; trial < 300; trial++) {
        int x0 = roll_between(&dice, 0, 59), y0 = roll_between(&dice, 0, 59),
            x1 = roll_between(&dice, 0, 59), y1 = roll_between(&dice, 0, 59), count = 0;
        qv_queue_clear(open.queue, qv_rgb(0));
        qv_draw_line(open.queue, (qv_point){(float)x0, (float)y0}, (qv_point){(float)x1, (float)y1},
                     &half_blue);
        canvas_render(&open, nullptr);
        for (int i = 0; i < 60 * 60; i++) {
            count += open.pixels[i] == 16;
        }
        ck_assert_int_eq(count, (int)fmax(abs(x1 - x0), abs(y1 - y0)) + 1);
        ck_assert(canvas_pixel(&open, x0, y0) && canvas_pixel(&open, x1, y1));
    }
    canvas_close(&open);
}
END_TEST

START_TEST(a_circle_covers_the_pixel_centres_within_its_radius) {
    canvas open = canvas_open(100, 200);
    for (int stroke = 0; stroke < 9; stroke += 4) {
        qv_queue_clear(open.queue, qv_rgb(0));
        qv_draw_circle(open.queue, (qv_point){30, 110}, 63.3F,
                       &(qv_paint){half_blue.color, .stroke = (float)stroke});
        canvas_render(&open, nullptr);
        int wrong = 0;
        for (int y = 0; y < 200; y++) {
            for (int x = 0; x < 100; x++) {
                double distance = hypot(x + 0.5 - 30, y + 0.5 - 110);
                wrong += canvas_pixel(&open, x, y) !=
                         (distance < 63.3 && (!stroke || distance > 63.3 - stroke) ? 16 : 0);
            }
        }
        ck_assert_int_eq(wrong, 0);
    }
    canvas_close(&open);
}
END_TEST

// By summing angles; −99 on an edge.
static int winding_number(const qv_point *points, int count, double x, double y) {
    double turned = 0;
    for (int i = 0; i < count; i++) {
        qv_point a = points[i], b = points[(i + 1) % count];
        double cross = (a.x - x) * (b.y - y) - (a.y - y) * (b.x - x),
               dot = (a.x - x) * (b.x - x) + (a.y - y) * (b.y - y);
        if (cross == 0 && dot < 0) {
            return -99;
        }
        turned += atan2(cross, dot);
    }
    return (int)lround(turned / (2 * acos(-1)));
}

START_TEST(any_polygon_fills_by_its_winding_number) {
    canvas open = canvas_open(40, 50);
    uint64_t dice = 2;
    for (int trial = 0; trial < 40; trial++) {
        qv_point points[300];
        int count = trial ? roll_between(&dice, 3, 14) : 300, wrong = 0;
        for (int i = 0; i < count; i++) {
            points[i].x = (float)roll_between(&dice, -15, 55);
            points[i].y = (float)roll_between(&dice, -15, 65);
        }
        qv_queue_clear(open.queue, qv_rgb(0));
        qv_draw_polygon(open.queue, points, count, &half_blue);
        canvas_render(&open, nullptr);
        for (int y = 0; y < 50; y++) {
            for (int x = 0; x < 40; x++) {
                int winding = winding_number(points, count, x + 0.5, y + 0.5);
                wrong += winding != -99 && canvas_pixel(&open, x, y) != (winding ? 16 : 0);
            }
        }
        ck_assert_int_eq(wrong, 0);
    }
    canvas_close(&open);
}
END_TEST

START_TEST(an_outline_touches_each_corner_once) {
    canvas open = canvas_open(6, 5);
    qv_draw_polygon(open.queue, (qv_point[]){{1, 0}, {5, 4}, {1, 4}}, 3,
                    &(qv_paint){half_blue.color, .stroke = 1});
    assert_picture(&open, ".?.... .??... .?.?.. .?..?. .?????");
    for (int i = 0; i < 30; i++) {
        ck_assert(open.pixels[i] == 0 || open.pixels[i] == 16);
    }
    canvas_close(&open);
}
END_TEST

START_TEST(a_gradient_follows_its_ends_and_dither_keeps_its_average) {
    canvas open = canvas_open(64, 256);
    for (int banded = 0; banded < 2; banded++) {
        qv_queue_clear(open.queue, qv_rgb(0xFFFFFF));
        qv_draw_gradient(open.queue, &(qv_gradient){0, 0, 64, 256, .from = qv_rgb(0x000040),
                                                    .to = qv_rgb(0xFF0020), .banded = banded});
        canvas_render(&open, nullptr);
        for (int top = 0; top < 256; top += 4) {
            double blue = 0;
            for (int i = top * 64; i < (top + 4) * 64; i++) {
                int row = i / 64;
                if (steps_off(open.pixels[i], 0, (row + 0.5) / 256) > 1 ||
                    level_of_565(open.pixels[i], 1)) {
                    ck_abort_msg("pixel %d is off", i);
                }
                blue += channel_of_565(open.pixels[i], 2) * 255 / 256;
            }
            ck_assert_double_eq_tol(blue, 64 - 32 * (top + 2) / 256.0, banded ? 4.7 : 1);
        }
    }
    canvas_close(&open);
}
END_TEST

START_TEST(a_quad_maps_its_image_and_multiplies_it_by_its_corners) {
    canvas open = canvas_open(6, 4);
    qv_quad quad = {{{5, 0, 0, 0}, {5, 4, 2, 0}, {1, 4, 2, 2}, {1, 0, 0, 2}},
                    canvas_lettered_image(&open, "rg bw")};
    qv_draw_quad(open.queue, &quad);
    assert_picture(&open, ".bbrr. .bbrr. .wwgg. .wwgg.");
    for (int i = 0; i < 4; i++) {
        quad.corners[i].color = qv_rgb(0x0000FF);
    }
    qv_draw_quad(open.queue, &quad);
    assert_picture(&open, ".bb... .bb... .bb... .bb...");
    canvas_close(&open);
}
END_TEST

void add_tests(TCase *tests) {
    tcase_add_test(tests, points_lines_and_rectangles_cover_the_expected_pixels);
    tcase_add_test(tests, a_thin_line_has_one_pixel_a_step_and_both_its_ends);
    tcase_add_test(tests, a_circle_covers_the_pixel_centres_within_its_radius);
    tcase_add_test(tests, any_polygon_fills_by_its_winding_number);
    tcase_add_test(tests, an_outline_touches_each_corner_once);
    tcase_add_test(tests, a_gradient_follows_its_ends_and_dither_keeps_its_average);
    tcase_add_test(tests, a_quad_maps_its_image_and_multiplies_it_by_its_corners);
}
