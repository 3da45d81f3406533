#include "playground.h"

#include <quarterview/render/software.h>
#include <stdlib.h>
#include <string.h>

qv_images *images;
qv_world *world;
qv_map *map;
qv_error error;
int seen[QV_EVENT_COUNT];
qv_event last[QV_EVENT_COUNT];
static uint32_t picture[HEIGHT][WIDTH];

#define must(call) ck_assert_msg(call, "%s", error.message)

void rebuild_world(qv_world_desc desc) {
    qv_world_destroy(world);
    desc.width = WIDTH;
    desc.height = HEIGHT;
    desc.images = images;
    world = qv_world_create(&desc, &error);
    must(world);
    qv_world_scene(world)->unit = QV_UNIT_TILE;
    memset(seen, 0, sizeof seen);
}

static void set_up() {
    images = qv_images_create(&error);
    rebuild_world((qv_world_desc){});
}

static void tear_down() {
    qv_world_destroy(world);
    qv_map_destroy(map);
    qv_images_destroy(images);
    world = nullptr;
    map = nullptr;
}

void use_playground(TCase *tests) {
    tcase_add_checked_fixture(tests, set_up, tear_down);
}

static void lay(qv_grid grid, const char *rows, void (*place)(char symbol, qv_cell cell),
                const qv_tile *tiles, size_t tile_count) {
    int height = 0;
    for (const char *at = rows; *at; at++) {
        height += *at == '\n';
    }
    qv_map_destroy(map);
    map = qv_map_create(images, &grid, (int)strcspn(rows, "\n"), height, &error);
    for (size_t i = 0; i < tile_count; i++) {
        must(qv_map_add_tile(map, &tiles[i], &error));
    }
    for (qv_cell cell = {0, 0}; *rows; rows++) {
        place(*rows, cell);
        cell = *rows == '\n' ? (qv_cell){0, cell.y + 1} : (qv_cell){cell.x + 1, cell.y};
    }
    must(qv_world_set_map(world, map, &error));
}

static void place_isometric(char symbol, qv_cell cell) {
    enum { FLOOR = 1, BLOCK };
    static const char others[] = "bh>#";
    if (symbol == ' ' || symbol == '\n') {
        return;
    }
    const char *other = strchr(others, symbol);
    must(qv_map_place(map, cell, 0, FLOOR, &error));
    for (int level = 0; !other && level < symbol - '0'; level++) {
        must(qv_map_place(map, cell, (float)level, BLOCK, &error));
    }
    if (other) {
        uint32_t tile = BLOCK + 1 + (uint32_t)(other - others);
        must(qv_map_place(map, cell, symbol == 'b' ? 1.75F : 0, tile, &error));
    }
}

static qv_image hexagon_image(int height, uint32_t rgb) {
    qv_color pixels[32][32] = {};
    for (int y = 0; y < height; y++) {
        for (int x = 0; x < 32; x++) {
            int inset = abs(2 * x - 31) / 4;
            pixels[y][x] = qv_rgba(rgb, y >= inset && y < height - inset ? 255 : 0);
        }
    }
    return qv_image_create(images, &(qv_pixels){pixels, 32, height}, nullptr, &error);
}

qv_image cube_image(uint32_t rgb) {
    return hexagon_image(32, rgb);
}

void lay_isometric(const char *rows) {
    const qv_tile tiles[] = {
        {hexagon_image(16, 0x00FF00)},
        {cube_image(0x0000FF), .solid = true, .height = 1},
        {hexagon_image(20, 0x00FFFF), .solid = true, .height = 0.25F},
        {hexagon_image(24, 0x0000FF), .solid = true, .height = 0.5F},
        {cube_image(0xFF00FF), .solid = true, .height = 1, .slope = {QV_RISE_X, 0, 1}},
        {.solid = true}};
    lay((qv_grid){QV_GRID_ISOMETRIC, 32, 16}, rows, place_isometric, tiles,
        sizeof tiles / sizeof *tiles);
}

static void place_flat(char symbol, qv_cell cell) {
    static const char symbols[] = "#-/\\";
    const char *found = strchr(symbols, symbol);
    if (found) {
        must(qv_map_place(map, cell, 0, 1 + (uint32_t)(found - symbols), &error));
    }
}

void lay_flat(const char *rows) {
    const qv_tile tiles[] = {{plain_image(16, 16, 0x0000FF), .solid = true},
                             {.solid = true, .one_way = true},
                             {.solid = true, .slope = {QV_RISE_X, 0, 1}},
                             {.solid = true, .slope = {QV_RISE_MINUS_X, 0, 1}}};
    lay((qv_grid){QV_GRID_ORTHOGONAL, 16, 16}, rows, place_flat, tiles,
        sizeof tiles / sizeof *tiles);
}

qv_object *put(float x, float y, float z) {
    qv_object *object = qv_object_create(world, &error);
    must(object);
    object->at = (qv_vec3){x, y, z};
    return object;
}

void *give(qv_object *object, const qv_behavior *behavior) {
    void *part = qv_object_add_part(world, object, behavior, &error);
    must(part);
    return part;
}

qv_object *put_body(qv_vec3 at, qv_vec3 size) {
    qv_object *object = put(at.x, at.y, at.z);
    ((qv_body *)give(object, &qv_body_behavior))->size = size;
    return object;
}

qv_object *put_walker(float x, float y, float jump) {
    qv_object *object = put_body((qv_vec3){x, y, 0}, (qv_vec3){0.6F, 0.6F, 1.5F});
    ((qv_walker *)give(object, &qv_walker_behavior))->gait.jump = jump;
    return object;
}

void set(qv_object *object, const char *path, qv_value value) {
    must(qv_world_set(world, object, path, value, &error));
}

void set_text(qv_object *object, const char *path, const char *text) {
    set(object, path, (qv_value)QV_TEXT(text));
}

void play(int ticks, qv_controls controls) {
    for (int tick = 0; tick < ticks; tick++) {
        if (!qv_world_tick(world, &controls, &error)) {
            ck_abort_msg("%s", error.message);
        }
        size_t count;
        const qv_event *events = qv_world_events(world, &count);
        for (size_t i = 0; i < count; i++) {
            seen[events[i].kind]++;
            last[events[i].kind] = events[i];
        }
    }
}

void run(int ticks) {
    play(ticks, (qv_controls){});
}

qv_image plain_image(int width, int height, uint32_t rgb) {
    qv_image image = qv_image_create(images, &(qv_pixels){nullptr, width, height}, nullptr, &error);
    qv_color *pixels = qv_image_lock(images, image, &error);
    must(pixels);
    for (int i = 0; i < width * height; i++) {
        pixels[i] = qv_rgb(rgb);
    }
    qv_image_unlock(images, image);
    return image;
}

static void render(float between, bool outlines) {
    qv_queue *queue = qv_queue_create(images, WIDTH, HEIGHT, &error);
    qv_software *software = qv_software_create(&(qv_software_desc){.threads = 1}, &error);
    must(qv_world_settle(world, &error) && qv_world_draw(world, queue, between, &error));
    if (outlines) {
        qv_world_draw_debug(world, queue, between);
    }
    qv_frame frame = {queue, .effects = qv_world_effects(world)};
    must(
        qv_software_render(software, &frame, &(qv_target){picture, 0, QV_FORMAT_XRGB8888}, &error));
    qv_software_destroy(software);
    qv_queue_destroy(queue);
}

void look(float between) {
    render(between, false);
}

void look_for_bugs() {
    render(1, true);
}

uint32_t pixel(int x, int y) {
    return x >= 0 && x < WIDTH && y >= 0 && y < HEIGHT ? picture[y][x] & 0xFFFFFF : UINT32_MAX;
}

uint32_t pixel_at(qv_vec3 place, int right, int down) {
    qv_point at = qv_world_to_screen(world, place);
    return pixel((int)(at.x + 0.5F) + right, (int)(at.y + 0.5F) + down);
}
