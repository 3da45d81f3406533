#include "base/array.h"
#include "support/allocations.h"
#include "support/scratch.h"
#include "support/suite.h"

#include <quarterview/image/sheet.h>

#include <string.h>

static qv_images *images;
static qv_sheet *sheet;

static void set_up() {
    images = qv_images_create(nullptr);
    enter_scratch("sheet");
    put_ruler("page.png", 16, 8);
}

static void tear_down() {
    qv_sheet_destroy(sheet);
    sheet = nullptr;
    qv_images_destroy(images);
}

static void load(const char *path, qv_sheet_grid grid) {
    qv_error error;
    qv_sheet_destroy(sheet);
    sheet = qv_sheet_load(images, nullptr, path, &(qv_sheet_options){.grid = grid}, &error);
    ck_assert_msg(sheet, "%s", error.message);
}

// That a frame's pixel came from this place on its page.
static void assert_from(int frame, int x, int y, int page_x, int page_y) {
    qv_color color = qv_image_pixel(images, qv_sheet_get_frame(sheet, frame)->image, x, y);
    ck_assert_int_eq(color.a, 255);
    ck_assert_int_eq(color.r / 8, page_x);
    ck_assert_int_eq(color.g / 8, page_y);
}

// The frames that show at each tenth of a second.
static void assert_plays(const char *name, const char *wanted) {
    int animation = qv_sheet_find_animation(sheet, name);
    char got[32] = {};
    for (size_t i = 0; wanted[i]; i++) {
        got[i] = (char)('0' + qv_sheet_frame_at(sheet, animation, (double)(6 * i) / 60));
    }
    ck_assert_str_eq(got, wanted);
}

#define BOX(x) "'frame': {'x': " #x ", 'y': 0, 'w': 2, 'h': 2}"
#define FOUR_FRAMES "'frames': [{" BOX(0) "}, {" BOX(2) "}, {" BOX(4) "}, {" BOX(6) "}]"

static const char *const tags[][2] = {
    {"'direction': 'forward'", "123123123"},
    {"'direction': 'reverse'", "321321321"},
    {"'direction': 'pingpong'", "123212321"},
    {"'direction': 'pingpong_reverse'", "321232123"},
    {"'direction': 'forward', 'repeat': '2'", "123123333"},
    {"'direction': 'pingpong', 'repeat': '1'", "123333333"},
    {"'direction': 'pingpong', 'repeat': '2'", "123211111"},
    {"'direction': 'pingpong_reverse', 'repeat': 3", "321232111"},
};

START_TEST(a_tag_plays_as_in_aseprite) {
    put_markup(
        "a.json",
        "{" FOUR_FRAMES
        ", 'meta': {'image': 'page.png', 'frameTags': [{'name': 'go', 'from': 1, 'to': 3, %s}]}}",
        tags[_i][0]);
    load("a.json", (qv_sheet_grid){});
    assert_plays("go", tags[_i][1]);
}
END_TEST

START_TEST(a_hash_keeps_its_order_durations_trim_and_slices) {
    put_markup("a.json", "{'frames': {'z': {" BOX(
                             4) ", 'duration': 300, 'sourceSize': {'w': 9, 'h': 8},"
                                "'spriteSourceSize': {'x': 5, 'y': 3, 'w': 2, 'h': 2}}, 'a': {" BOX(
                                    0) "}},"
                                       "'meta': {'image': 'page.png', 'frameTags': [], 'slices': "
                                       "[{'name': 'feet', 'keys': ["
                                       "{'frame': 0, 'bounds': {'x': 1, 'y': 2, 'w': 4, 'h': 4}, "
                                       "'pivot': {'x': 3, 'y': 4}},"
                                       "{'frame': 1, 'bounds': {'x': 0, 'y': 0, 'w': 3, 'h': 3}, "
                                       "'center': {'x': 1, 'y': 1, 'w': 1, 'h': 1}}]}]}}");
    load("a.json", (qv_sheet_grid){});
    const qv_sheet_frame *first = qv_sheet_get_frame(sheet, 0);
    assert_from(0, 1, 1, 5, 1);
    assert_plays("none", "00010001");
    ck_assert(first->width == 9 && first->offset.x == 5 && first->offset.y == 3);
    ck_assert(first->has_pivot && first->pivot.x == 4 && first->pivot.y == 6);
    ck_assert_int_eq(qv_sheet_find_frame(sheet, "a"), 1);
    ck_assert_int_eq(qv_sheet_find_slice(sheet, "feet", 1)->center.width, 1);
    ck_assert_double_eq(qv_sheet_duration(sheet, -1), 0.4);
}
END_TEST

START_TEST(a_rotated_frame_is_turned_back) {
    put_markup("a.json", "{'frames': [{'frame': {'x': 4, 'y': 1, 'w': 3, 'h': 2}, 'rotated': true, "
                         "'pivot': {'x': 1, 'y': 0.5}}], 'meta': {'image': 'page.png'}}");
    load("a.json", (qv_sheet_grid){});
    // Turned clockwise, its top-left corner went to the top right of a 2 × 3 space.
    assert_from(0, 0, 0, 5, 1);
    assert_from(0, 2, 1, 4, 3);
    ck_assert_float_eq(qv_sheet_get_frame(sheet, 0)->pivot.x, 3);
}
END_TEST

START_TEST(pages_join_and_numbered_frames_animate) {
    put_ruler("more.png", 4, 4);
    put_markup("one.json",
               "{'textures': [{'image': 'page.png', 'frames': [{'filename': 'run_10.png', " BOX(
                   8) "}]},"
                      "{'image': 'more.png', 'frames': [{'filename': 'run_9.png', " BOX(2) "}]}]}");
    put_markup("a.json",
               "{'frames': {'run_10.png': {" BOX(
                   8) "}}, 'meta': {'image': 'page.png', 'related_multi_packs': ['b.json']}}");
    put_markup("b.json",
               "{'frames': {'run_9.png': {" BOX(
                   2) "}}, 'meta': {'image': 'more.png', 'related_multi_packs': ['a.json']}}");
    load(_i ? "one.json" : "./a.json", (qv_sheet_grid){});
    ck_assert_int_eq(qv_sheet_frame_count(sheet), 2);
    assert_from(0, 0, 0, 8, 0);
    assert_from(1, 0, 0, 2, 0);
    assert_plays("run", "1010");
}
END_TEST

static const char *const far_names[] = {"G:\\\\art\\\\page.png", "/home/else/page.png",
                                        "export/page.png", "gone.png"};

START_TEST(an_image_from_another_machine_is_found_beside_the_sheet) {
    put_ruler(_i == 3 ? "art/hero.png" : "art/page.png", 8, 2);
    put_markup("art/hero.json", "{" FOUR_FRAMES ", 'meta': {'image': '%s'}}", far_names[_i]);
    load("art/hero.json", (qv_sheet_grid){});
    assert_from(3, 0, 0, 6, 0);
}
END_TEST

START_TEST(a_grid_has_margins_and_spacing) {
    load("page.png", (qv_sheet_grid){4, 2, .margin = 1, .spacing = 1, .milliseconds = 200});
    ck_assert_int_eq(qv_sheet_frame_count(sheet), 6);
    assert_from(5, 0, 0, 11, 4);
    ck_assert(qv_sheet_add_animation(sheet, &(qv_animation){"die", (int[]){4, 2}, 2, .plays = 1},
                                     nullptr));
    assert_plays("die", "442222");
    ck_assert(!qv_sheet_add_animation(sheet, &(qv_animation){"far", (int[]){6}, 1}, nullptr));
}
END_TEST

#define TAGGED "'meta': {'image': 'page.png', 'frameTags': [{'name': 'a', 'from': 0, 'to': 0}]"

static const char *const faults[][2] = {
    {"{'frames': [\n{" BOX(15) "}], 'meta': {'image': 'page.png'}}",
     "a.json:2: a frame of 2×2 at 15, 0 lies outside"},
    {"{" FOUR_FRAMES ", 'meta': {\n\n'image': 'C:/gone.png'}}",
     "a.json:3: gone.png: there is no such file"},
    {"{" FOUR_FRAMES
     ", 'meta': {'image': 'page.png', 'frameTags': [{'name': 'a', 'from': 0,\n'to': 4}]}}",
     "a.json:2: to is 4, and must be from 0 to 3"},
    {"{'frames': [{'triangles': []}], 'meta': {'image': 'page.png'}}", "polygon packing"},
    {"{'frames': [], 'meta': {'image': 'page.png'}}", "no frames"},
    {"{'frames': [\n{" BOX(0), "cut off"},
    {"{'name': 'a \\' [ {',\n'x': }\n}", "a.json:2:6: this is not valid JSON"},
    {"{'frames': [],\n}", "no comma before a closing bracket"},
    {"{'frames': [{},]}", "no comma before a closing bracket"},
    {"{'frames': [] // none\n}", "no comments"},
    {"{'frames': {'a 0.ase': {" BOX(0) "}, 'a 2.ase': {" BOX(0) "}}, " TAGGED "}}",
     "without Ignore Empty"},
    {"{'frames': {'a (hat) 0': {" BOX(0) "}, 'a (head) 0': {" BOX(
         0) "}}, " TAGGED ", 'layers': [{'name': 'hat'}]}}",
     "without Split Layers"},
    {"", "empty"},
};

START_TEST(a_fault_has_its_line_and_cause) {
    put_markup("a.json", "%s", faults[_i][0]);
    qv_error error;
    ck_assert_ptr_null(qv_sheet_load(images, nullptr, "a.json", nullptr, &error));
    assert_says(error, faults[_i][1]);
}
END_TEST

START_TEST(running_out_of_memory_is_an_error) {
    put_markup("a.json", "{'frames': {'a1': {" BOX(0) ", 'rotated': true}, 'a2': {" BOX(
                             2) "}}, 'meta': {'image': 'page.png'}}");
    long failing = 0;
    for (; !sheet; failing++) {
        qv_error error;
        watch_allocations(failing);
        sheet = qv_sheet_load(images, nullptr, "a.json", nullptr, &error);
        long asked = stop_watching_allocations();
        ck_assert_msg(sheet ? asked <= failing : strstr(error.message, "out of memory") != nullptr,
                      "at %ld", failing);
    }
    ck_assert_int_gt(failing, 5);
}
END_TEST

void add_tests(TCase *tests) {
    tcase_add_checked_fixture(tests, set_up, tear_down);
    tcase_add_loop_test(tests, a_tag_plays_as_in_aseprite, 0, QV_COUNT(tags));
    tcase_add_test(tests, a_hash_keeps_its_order_durations_trim_and_slices);
    tcase_add_test(tests, a_rotated_frame_is_turned_back);
    tcase_add_loop_test(tests, pages_join_and_numbered_frames_animate, 0, 2);
    tcase_add_loop_test(tests, an_image_from_another_machine_is_found_beside_the_sheet, 0,
                        QV_COUNT(far_names));
    tcase_add_test(tests, a_grid_has_margins_and_spacing);
    tcase_add_loop_test(tests, a_fault_has_its_line_and_cause, 0, QV_COUNT(faults));
    tcase_add_test(tests, running_out_of_memory_is_an_error);
}
