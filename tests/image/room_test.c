#include "image/bitmap.h"
#include "support/allocations.h"
#include "support/scratch.h"
#include "support/suite.h"

#include <SDL_stdinc.h>
#include <quarterview/image/sheet.h>
#include <quarterview/map/map.h>
#include <quarterview/render/software.h>
#include <quarterview/render/text.h>
#include <string.h>

static qv_images *images;
static qv_error error;
static size_t ballast;

static void set_up() {
    images = qv_images_create(nullptr);
    ballast = 0;
    enter_scratch("image_room");
    put_ruler("ruler.png", 32, 32);
}

static void tear_down() {
    qv_images_destroy(images);
}

static void leave_room_for(size_t bytes) {
    size_t others = images->room.used - ballast;
    ck_assert(qv_room_hold(images, &ballast, QV_IMAGES_MAX_BYTES - others - bytes, nullptr));
}

static bool try_image() {
    qv_image image = qv_image_load(images, nullptr, "ruler.png", nullptr, &error);
    qv_image copy = image.generation ? qv_image_copy(images, image, (qv_rect){}, &error) : image;
    bool made = copy.generation && qv_image_replace(images, image, copy, &error);
    qv_image_destroy(images, image);
    return made;
}

static bool try_sheet() {
    put_markup("a.json", "{'frames': [{'frame': {'w': 1, 'h': 1}}, {'frame': {'w': 1, 'h': 1}}], "
                         "'meta': {'image': 'ruler.png', 'frameTags': [{'name': 'a', 'from': 0, "
                         "'to': 1, 'direction': 'pingpong', 'repeat': 9999}]}}");
    qv_sheet *sheet = qv_sheet_load(images, nullptr, "a.json", nullptr, &error);
    qv_sheet_destroy(sheet);
    return sheet != nullptr;
}

static bool try_map() {
    static char text[101000];
    SDL_snprintf(text, sizeof text,
                 "<map orientation='orthogonal' width='1' height='1' tilewidth='8' tileheight='8'>"
                 "<tileset firstgid='1' tilewidth='8' tileheight='8'><image source='ruler.png'/>"
                 "</tileset><objectgroup><object name='%99999s'/></objectgroup></map>",
                 "a");
    put_text("a.tmx", text);
    qv_map *map = qv_map_load(images, nullptr, "a.tmx", &error);
    qv_map_destroy(map);
    return map != nullptr;
}

static bool try_cells() {
    qv_map *map = qv_map_create(images, &(qv_grid){0, 8, 8}, 200, 200, &error);
    bool made = map && qv_map_add_layer(map, &(qv_map_layer){}, &error) == 0;
    qv_map_destroy(map);
    return made;
}

static bool try_text() {
    qv_color pixels[4];
    qv_font *font = qv_font_create(images, &(qv_font_desc){.size = 96}, &error);
    qv_queue *queue = qv_queue_create(images, 2, 2, nullptr);
    qv_software *software = qv_software_create(&(qv_software_desc){.threads = 1}, nullptr);
    if (font) {
        qv_draw_text(queue, font, "Wide", (qv_point){}, &(qv_text_paint){.outline = qv_rgb(0)});
    }
    bool drawn =
        font && qv_software_render(software, &(qv_frame){queue}, &(qv_target){pixels}, &error);
    qv_software_destroy(software);
    qv_queue_destroy(queue);
    qv_font_destroy(font);
    return drawn;
}

START_TEST(all_that_a_store_serves_counts_towards_its_limit_until_it_is_destroyed) {
    static const struct {
        bool (*make)();
        size_t least;
    } cases[] = {{try_image, 2 * 32 * 32 * 4},
                 {try_sheet, 9999 * 12},
                 {try_map, 99999},
                 {try_cells, 200 * 200 * 4},
                 {try_text, 8 * 32 * 96 * 4}};
    size_t room = 0;
    for (leave_room_for(room); !cases[_i].make(); leave_room_for(room += 3000)) {
        assert_says(error, "the limit of 1 GB");
        ck_assert_uint_eq(images->room.used, ballast);
    }
    ck_assert_uint_eq(images->room.used, ballast);
    ck_assert(room > cases[_i].least && room < 4 * cases[_i].least);
}
END_TEST

START_TEST(an_image_with_no_room_is_refused_before_it_is_decoded) {
    qv_bytes file;
    ck_assert(qv_file_read(nullptr, "ruler.png", SIZE_MAX, &file, nullptr));
    leave_room_for(32 * 32 * 4 - 1);
    watch_allocations(-1);
    ck_assert(!qv_image_decode(images, file.data, file.size, nullptr, &error).generation);
    ck_assert_int_eq(stop_watching_allocations(), 0);
    assert_says(error, "the limit of 1 GB");
    SDL_free(file.data);
}
END_TEST

START_TEST(a_strict_store_refuses_all_after_one_refusal) {
    leave_room_for(20000);
    qv_room_set_strict(images, _i);
    ck_assert(try_image() && !try_cells());
    ck_assert_int_eq(try_image(), !_i);
    qv_room_set_strict(images, false);
    ck_assert(try_image());
}
END_TEST

void add_tests(TCase *tests) {
    tcase_add_checked_fixture(tests, set_up, tear_down);
    tcase_add_loop_test(
        tests, all_that_a_store_serves_counts_towards_its_limit_until_it_is_destroyed, 0, 5);
    tcase_add_loop_test(tests, a_strict_store_refuses_all_after_one_refusal, 0, 2);
    tcase_add_test(tests, an_image_with_no_room_is_refused_before_it_is_decoded);
}
