#include "commands.h"
#include "map/map_fixture.h"

#include <quarterview/image/image_file.h>

static qv_image view(char *path) {
    char *arguments[] = {"view", path, "--background", "blue", "--screenshot", "out.png"};
    ck_assert_int_eq(qv_view_command(QV_COUNT(arguments), arguments), 0);
    return qv_image_load(images, nullptr, "out.png", nullptr, nullptr);
}

START_TEST(a_screenshot_has_the_whole_map_without_parallax) {
    put_markup("a.json", JSON_MAP JSON_TILESET
               "'layers': [{'offsetx': -3, 'parallaxx': 0, 'data': [2, 0, 0, 0]}]}");
    qv_image shot = view("a.json");
    ck_assert_int_eq(qv_image_describe(images, shot).width, 19);
    ck_assert_int_eq(qv_image_pixel(images, shot, 0, 0).r / 8, 8);
    ck_assert_int_eq(qv_image_pixel(images, shot, 8, 0).b, 255);
}
END_TEST

START_TEST(a_screenshot_has_an_image_at_its_size_and_a_sheet_untrimmed) {
    ck_assert_int_eq(qv_image_describe(images, view("ruler.png")).height, 32);
    put_markup("ruler.json",
               "{'frames': [{'frame': {'x': 4, 'y': 0, 'w': 1, 'h': 1}, 'sourceSize': {'w': 5, "
               "'h': 5}, 'spriteSourceSize': {'x': 3, 'y': 2, 'w': 1, 'h': 1}}]}");
    qv_image shot = view("ruler.json");
    ck_assert_int_eq(qv_image_describe(images, shot).width, 5);
    ck_assert_int_eq(qv_image_pixel(images, shot, 3, 2).r / 8, 4);
}
END_TEST

START_TEST(the_status_tells_a_bad_file_from_wrong_usage) {
    ck_assert_int_eq(qv_view_command(2, (char *[]){"view", "gone.tmx"}), 1);
    ck_assert_int_eq(qv_view_command(3, (char *[]){"view", "ruler.png", "--screenshot", nullptr}),
                     2);
}
END_TEST

void add_tests(TCase *tests) {
    use_map_fixture(tests, "map_view");
    tcase_add_test(tests, a_screenshot_has_the_whole_map_without_parallax);
    tcase_add_test(tests, a_screenshot_has_an_image_at_its_size_and_a_sheet_untrimmed);
    tcase_add_test(tests, the_status_tells_a_bad_file_from_wrong_usage);
}
