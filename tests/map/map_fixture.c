#include "map/map_fixture.h"

#include <quarterview/render/software.h>

#include <math.h>

qv_images *images;
qv_map *map;
static const char *scratch_name;

static void set_up() {
    images = qv_images_create(nullptr);
    enter_scratch(scratch_name);
    put_ruler("ruler.png", 32, 32);
}

static void tear_down() {
    qv_map_destroy(map);
    map = nullptr;
    qv_images_destroy(images);
}

void use_map_fixture(TCase *tests, const char *folder) {
    scratch_name = folder;
    tcase_add_checked_fixture(tests, set_up, tear_down);
}

void load_map(const char *path) {
    qv_error error;
    qv_map_destroy(map);
    map = qv_map_load(images, nullptr, path, &error);
    ck_assert_msg(map, "%s", error.message);
}

void load_markup(const char *markup) {
    put_markup("a.tmx", "%s", markup);
    load_map("a.tmx");
}

void assert_refused(const char *path, const char *words) {
    qv_error error;
    ck_assert_msg(!qv_map_load(images, nullptr, path, &error), "it loaded, without \"%s\"", words);
    assert_says(error, words);
}

const qv_tile *tile_at(int layer, int x, int y) {
    ck_assert_int_lt(layer, map->layer_count);
    return &map->tiles[qv_map_layer_tile(&map->layers[layer], (qv_cell){x, y})];
}

qv_color color_at(int x, int y, double seconds) {
    qv_queue *queue = qv_queue_create(images, 1, 1, nullptr);
    qv_software *software = qv_software_create(&(qv_software_desc){.threads = 1}, nullptr);
    qv_queue_clear(queue, qv_rgb(0x0000FF));
    qv_queue_set_camera(queue, (qv_camera){(float)x, (float)y});
    qv_map_draw(map, queue, &(qv_map_view){{(float)x, (float)y, 1, 1}, seconds});
    qv_color color;
    ck_assert(qv_software_render(software, &(qv_frame){queue}, &(qv_target){&color}, nullptr));
    qv_software_destroy(software);
    qv_queue_destroy(queue);
    return color;
}

void assert_shows(int x, int y, int ruler_x, int ruler_y) {
    qv_color color = color_at(x, y, 0);
    bool right =
        color.b == 0 && fabs(color.r - 8.0 * ruler_x) <= 4 && fabs(color.g - 8.0 * ruler_y) <= 3;
    ck_assert_msg(right, "%d, %d shows %d, %d, %d, not the ruler's %d, %d", x, y, color.r, color.g,
                  color.b, ruler_x, ruler_y);
}

void assert_area(qv_area got, float x, float y, float width, float height) {
    float off =
        fabsf(got.x - x) + fabsf(got.y - y) + fabsf(got.width - width) + fabsf(got.height - height);
    ck_assert_msg(off < 1e-4F, "the area is %g, %g, %g × %g, not %g, %g, %g × %g", got.x, got.y,
                  got.width, got.height, x, y, width, height);
}
