#include "support/suite.h"
#include "ui/screen.h"

#include <stdlib.h>

static qv_sheet *sheet;
static float health;

static qv_widget *sized(qv_widget *widget, const char *name, float width, float height) {
    widget->name = name;
    widget->size.x = width;
    widget->size.y = height;
    return widget;
}

static qv_widget *add_box(const char *name, float width, float height) {
    return sized(qv_ui_add(ui, QV_WIDGET_STACK, nullptr), name, width, height);
}

static void assert_box(const char *name, qv_rect expected) {
    qv_rect box = qv_ui_find(ui, name);
    ck_assert_msg(memcmp(&box, &expected, sizeof box) == 0, "%s is at %d, %d and is %d by %d", name,
                  box.x, box.y, box.width, box.height);
}

static void corners() {
    add_box("first", 20, 10);
    add_box("middle", 20, 10)->anchor = QV_SIDE_CENTER;
    qv_widget *last = add_box("last", 20, 10);
    last->anchor = QV_SIDE_BOTTOM_RIGHT;
    last->offset.x = -3;
}

START_TEST(anchors_keep_a_margin_of_six) {
    show(corners);
    assert_box("first", (qv_rect){6, 6, 20, 10});
    assert_box("middle", (qv_rect){150, 85, 20, 10});
    assert_box("last", (qv_rect){291, 164, 20, 10});
}
END_TEST

static void row_of_three() {
    sized(qv_ui_open(ui, QV_WIDGET_ROW), "row", 100, 0)->gap = 2;
    add_box("left", 10, 20);
    add_box("hidden", 50, 50)->visible = false;
    add_box("stretched", 0, 10)->grow = true;
    add_box("right", 30, 20);
    qv_ui_close(ui);
}

START_TEST(a_row_gives_its_spare_room_to_what_grows) {
    show(row_of_three);
    assert_box("row", (qv_rect){6, 6, 100, 20});
    assert_box("stretched", (qv_rect){18, 11, 56, 10});
    assert_box("right", (qv_rect){76, 6, 30, 20});
    assert_box("hidden", (qv_rect){});
}
END_TEST

static void grid_of_five() {
    qv_widget *grid = sized(qv_ui_open(ui, QV_WIDGET_GRID), "grid", 0, 0);
    grid->columns = 3;
    grid->gap = 1;
    for (int i = 0; i < 5; i++) {
        add_box(i == 4 ? "fifth" : nullptr, i ? 10 : 16, 10);
    }
    qv_ui_close(ui);
}

START_TEST(a_grids_cells_fit_its_largest_child) {
    show(grid_of_five);
    assert_box("grid", (qv_rect){6, 6, 50, 21});
    assert_box("fifth", (qv_rect){26, 17, 10, 10});
}
END_TEST

static void long_label() {
    qv_ui_add(ui, QV_WIDGET_TEXT,
              "one one one one one one one one one one one one one one one one one one")
        ->name = "label";
}

START_TEST(a_label_wraps_at_the_screens_edge) {
    show(long_label);
    assert_box("label", (qv_rect){6, 6, 16 * 19 - 4, 26});
}
END_TEST

static void gauge() {
    qv_widget *bar = sized(qv_ui_add(ui, QV_WIDGET_BAR, nullptr), "bar", 102, 7);
    bar->color = qv_rgb(0xFF0000);
    bar->value = health;
}

START_TEST(a_bar_is_empty_or_full_only_when_its_value_is) {
    const struct {
        float value;
        int pixels;
    } cases[] = {{-1, 0}, {0.001F, 1}, {0.5F, 50}, {0.999F, 99}, {7, 100}};
    for (size_t i = 0; i < 5; i++) {
        health = cases[i].value;
        show(gauge);
        ck_assert_int_eq(pixel_at(6 + cases[i].pixels, 9) == 0xFF0000, cases[i].pixels > 0);
        ck_assert_uint_ne(pixel_at(7 + cases[i].pixels, 9), 0xFF0000);
    }
}
END_TEST

static void panels() {
    add_box(nullptr, 40, 20)->panel = (qv_panel){QV_PANEL_SHOWN, .sheet = sheet};
    qv_widget *veil = add_box(nullptr, 10, 10);
    veil->anchor = QV_SIDE_CENTER;
    veil->panel = (qv_panel){QV_PANEL_SHOWN, qv_rgba(0xFFFFFF, 128)};
}

START_TEST(a_nine_slice_keeps_its_corners_and_stretches_the_rest) {
    const uint32_t colors[9] = {0xFF0000, 0x00FF00, 0x0000FF, 0xFFFF00, 0xFFFFFF,
                                0x00FFFF, 0xFF00FF, 0x00FF00, 0xFF0000};
    qv_color texels[9];
    for (int i = 0; i < 9; i++) {
        texels[i] = qv_rgb(colors[i]);
    }
    qv_image image = qv_image_create(images, &(qv_pixels){texels, 3, 3}, nullptr, nullptr);
    sheet = qv_sheet_from_grid(images, image, &(qv_sheet_grid){}, nullptr);
    show(panels);
    const int xs[] = {6, 44, 45};
    const int ys[] = {6, 7, 25};
    for (int i = 0; i < 9; i++) {
        ck_assert_uint_eq(pixel_at(xs[i % 3], ys[i / 3]), colors[i]);
    }
    ck_assert_uint_eq(pixel_at(46, 26), 0);
    ck_assert_int_le(abs((int)(pixel_at(160, 90) >> 16) - 128), 8);
    qv_sheet_destroy(sheet);
}
END_TEST

static void hinted() {
    add_box("gem", 20, 20)->tooltip = "A gem";
}

START_TEST(a_tooltip_shows_under_the_pointer) {
    input.mouse_x = 200;
    show(hinted);
    ck_assert_uint_eq(pixel_at(16, 31), 0);
    input.mouse_x = input.mouse_y = 10;
    ck_assert(!tick().took_pointer);
    ck_assert_uint_ne(pixel_at(16, 31), 0);
}
END_TEST

void add_tests(TCase *tests) {
    tcase_add_checked_fixture(tests, open_screen, close_screen);
    tcase_add_test(tests, anchors_keep_a_margin_of_six);
    tcase_add_test(tests, a_row_gives_its_spare_room_to_what_grows);
    tcase_add_test(tests, a_grids_cells_fit_its_largest_child);
    tcase_add_test(tests, a_label_wraps_at_the_screens_edge);
    tcase_add_test(tests, a_bar_is_empty_or_full_only_when_its_value_is);
    tcase_add_test(tests, a_nine_slice_keeps_its_corners_and_stretches_the_rest);
    tcase_add_test(tests, a_tooltip_shows_under_the_pointer);
}
