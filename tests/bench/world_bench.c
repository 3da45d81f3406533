// Times whole frames of large worlds on one core: a tick, the world's draws, and the software
// renderer's 32-bit picture at 640 × 360. An argument picks the rows whose names contain it.
#define SDL_MAIN_HANDLED
#include "median.h"

#include <SDL_stdinc.h>
#include <quarterview/map/map.h>
#include <quarterview/platform/clock.h>
#include <quarterview/render/software.h>
#include <quarterview/world/actions.h>
#include <quarterview/world/looks.h>
#include <quarterview/world/movers.h>
#include <quarterview/world/query.h>
#include <quarterview/world/world.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

constexpr int WIDTH = 640;
constexpr int HEIGHT = 360;
constexpr int WARM_UP = 15;
constexpr int FRAMES = 45;

typedef struct bench {
    qv_images *images;
    qv_world *world;
    qv_map *map;
    qv_random random;
    qv_error error;
} bench;

static void must(const bench *self, bool succeeded) {
    if (!succeeded) {
        fprintf(stderr, "%s\n", self->error.message);
        exit(1);
    }
}

static float between(bench *self, float low, float high) {
    return qv_random_range(&self->random, low, high);
}

// A disc, or the hexagon of an isometric box, in a colour of its own.
static qv_image make_image(bench *self, int width, int height, bool round) {
    qv_color pixels[32 * 32];
    uint32_t rgb = (uint32_t)qv_random_bits(&self->random);
    for (int y = 0; y < height; y++) {
        for (int x = 0; x < width; x++) {
            int across = abs(2 * x + 1 - width);
            int down = abs(2 * y + 1 - height);
            bool inside =
                round ? across * across + down * down <= width * width : across / 2 + down < height;
            pixels[y * width + x] = qv_rgba(rgb + (uint32_t)y * 0x030303, inside ? 255 : 0);
        }
    }
    qv_image image =
        qv_image_create(self->images, &(qv_pixels){pixels, width, height}, nullptr, &self->error);
    must(self, image.generation);
    return image;
}

// Ground everywhere, with one cell in twenty a wall or a stack of blocks.
static void make_map(bench *self, bool isometric, int width, int height) {
    qv_grid grid = {isometric ? QV_GRID_ISOMETRIC : QV_GRID_ORTHOGONAL, isometric ? 32 : 16, 16};
    self->map = qv_map_create(self->images, &grid, width, height, &self->error);
    must(self, self->map);
    qv_tile floor = {make_image(self, grid.tile_width, 16, !isometric)};
    qv_tile wall = {make_image(self, grid.tile_width, grid.tile_width, !isometric), .solid = true,
                    .height = isometric};
    must(self, qv_map_add_tile(self->map, &floor, &self->error) &&
                   qv_map_add_tile(self->map, &wall, &self->error));
    for (int at = 0; at < width * height; at++) {
        qv_cell cell = {at % width, at / width};
        bool is_wall = (cell.x * 7 + cell.y * 13) % 20 == 0;
        must(self, qv_map_place(self->map, cell, 0, is_wall ? 2 : 1, &self->error));
        must(self, !is_wall || !isometric || qv_map_place(self->map, cell, 1, 2, &self->error));
    }
    must(self, qv_world_set_map(self->world, self->map, &self->error));
}

static qv_object *make_object(bench *self, qv_vec3 at, qv_image image,
                              const qv_behavior *behavior) {
    qv_object *object = qv_object_create(self->world, &self->error);
    must(self, object && qv_object_add_part(self->world, object, behavior, &self->error));
    object->at = at;
    object->image = image;
    return object;
}

// Fills the cells about the middle of the map with bouncing bodies that start clear of everything.
static void scatter(bench *self, int count, qv_vec3 size, qv_image image, bool solid) {
    qv_rect area = self->map->area;
    qv_vec3 tile = qv_world_tile(self->world);
    bool isometric = self->map->grid.orientation == QV_GRID_ISOMETRIC;
    while (count) {
        qv_vec3 at = {between(self, 0.3F, (float)area.width - 0.3F) * tile.x, 0, 0};
        at.y = between(self, 0.3F, (float)area.height - 0.3F) * tile.y;
        at.z = isometric ? between(self, 0, 3) * tile.z : 0;
        qv_bounds box = {{at.x - size.x / 2, at.y - size.y / 2, at.z},
                         {at.x + size.x / 2, at.y + size.y / 2, at.z + size.z}};
        size_t taken = 0;
        if (solid) {
            qv_world_overlap(self->world, box, nullptr, &taken);
        }
        if (taken || qv_world_cast(self->world, &(qv_ray){box.low, box.high, .map_only = true},
                                   &(qv_hit){})) {
            continue;
        }
        qv_object *object = make_object(self, at, image, &qv_body_behavior);
        object->body->size = size;
        object->body->solid = solid;
        object->body->bounce = 1;
        object->velocity.x = between(self, -60, 60);
        object->velocity.y = between(self, -60, 60);
        count--;
    }
}

static void sprites(bench *self, int count) {
    make_map(self, false, 40, 22);
    scatter(self, count, (qv_vec3){8, 8, 8}, make_image(self, 8, 8, true), false);
}

static void bodies(bench *self, int count) {
    make_map(self, false, 40, 22);
    scatter(self, count, (qv_vec3){3, 3, 3}, make_image(self, 4, 4, true), true);
}

// All of them are in view, and they collide too.
static void boxes(bench *self, int count) {
    make_map(self, true, 20, 20);
    scatter(self, count, (qv_vec3){6, 6, 6}, make_image(self, 12, 12, false), true);
}

static qv_object *make_hero(bench *self, float cell) {
    qv_object *hero = make_object(self, (qv_vec3){cell * 16 + 8, cell * 16 + 24, 0},
                                  make_image(self, 16, 24, false), &qv_walker_behavior);
    hero->shadow = true;
    qv_world_scene(self->world)->camera.follow.object = hero->handle;
    return hero;
}

static void walk(bench *self, int side) {
    make_map(self, true, side, side);
    make_hero(self, (float)side / 2);
}

static void chasers(bench *self, int count) {
    make_map(self, true, 64, 64);
    qv_object *hero = make_hero(self, 30);
    for (int i = 0; i < count; i++) {
        qv_vec3 at = {(float)(i % 32 * 32 + 8), (float)(i - i % 32) * 2 + 8, 0};
        qv_chase *chase = qv_object_part(make_object(self, at, hero->image, &qv_chase_behavior),
                                         &qv_chase_behavior);
        chase->target.object = hero->handle;
        chase->pathfind = true;
    }
}

static void scenery(bench *self, int count) {
    make_map(self, true, 1024, 1024);
    qv_image image = make_hero(self, 512)->image;
    for (int i = 0; i < count; i++) {
        qv_vec3 at = {between(self, 0, 16384), 0, 0};
        at.y = between(self, 0, 16384);
        make_object(self, at, image, &qv_body_behavior);
    }
}

static void bullets(bench *self, int count) {
    qv_image image = make_image(self, 8, 8, true);
    make_object(self, (qv_vec3){-50, 180, 0}, image, &qv_body_behavior)->name = "ship";
    for (int i = 0; i < count; i++) {
        qv_vec3 at = {between(self, 0, WIDTH), 0, 0};
        at.y = between(self, 0, HEIGHT);
        qv_object *bullet = make_object(self, at, image, &qv_projectile_behavior);
        qv_projectile *shot = qv_object_part(bullet, &qv_projectile_behavior);
        shot->speed = 20;
        shot->curve = 30;
        shot->direction = (float)i;
        must(self, qv_object_sense(self->world, bullet, "ship", &self->error));
    }
}

static void particles(bench *self, int count) {
    qv_object *source =
        make_object(self, (qv_vec3){320, 180, 0}, (qv_image){}, &qv_emitter_behavior);
    qv_emitter *emitter = qv_object_part(source, &qv_emitter_behavior);
    emitter->burst = count;
    emitter->life = (qv_point){9, 9};
    emitter->area = (qv_point){WIDTH, HEIGHT};
}

static const struct row {
    const char *name;
    void (*build)(bench *self, int size);
    int size;
} rows[] = {
    {"50,000 sprites bouncing off the map", sprites, 50000},
    {"10,000 bodies colliding", bodies, 10000},
    {"5,000 boxes in depth order", boxes, 5000},
    {"walking on a 64×64 map", walk, 64},
    {"walking on a 1024×1024 map", walk, 1024},
    {"500 chasers finding paths", chasers, 500},
    {"100,000 trees on a large map", scenery, 100000},
    {"20,000 bullets sensing a ship", bullets, 20000},
    {"50,000 particles", particles, 50000},
};

// Prints the medians of the tick, the draws, the rendering and the whole frame.
static void measure(bench *self, const char *name) {
    qv_queue *queue = qv_queue_create(self->images, WIDTH, HEIGHT, &self->error);
    qv_software *software = qv_software_create(&(qv_software_desc){.threads = 1}, &self->error);
    qv_target target = {calloc((size_t)WIDTH * HEIGHT, 4), 0, QV_FORMAT_XRGB8888};
    must(self, queue && software && (target.data || qv_fail_memory(&self->error)));
    double times[4][FRAMES];
    for (int frame = -WARM_UP; frame < FRAMES; frame++) {
        double marks[4] = {qv_seconds()};
        must(self, qv_world_tick(self->world, &(qv_controls){{1, 0}}, &self->error));
        marks[1] = qv_seconds();
        must(self, qv_world_draw(self->world, queue, 0.5F, &self->error));
        marks[2] = qv_seconds();
        must(self, qv_software_render(software, &(qv_frame){queue}, &target, &self->error));
        marks[3] = qv_seconds();
        for (int step = 0; step < 4 && frame >= 0; step++) {
            times[step][frame] = step < 3 ? marks[step + 1] - marks[step] : marks[3] - marks[0];
        }
    }
    printf("| %s |", name);
    for (int step = 0; step < 4; step++) {
        printf(" %.2f |", median_ms(times[step], FRAMES));
    }
    printf("\n");
    free(target.data);
    qv_software_destroy(software);
    qv_queue_destroy(queue);
}

int main(int argc, char **argv) {
    puts("| Scene | Tick | Queue | Render | Whole frame |\n|---|---|---|---|---|");
    for (size_t i = 0; i < sizeof rows / sizeof *rows; i++) {
        if (argc > 1 && !strstr(rows[i].name, argv[1])) {
            continue;
        }
        bench self = {};
        self.images = qv_images_create(&self.error);
        self.world = qv_world_create(&(qv_world_desc){WIDTH, HEIGHT, self.images}, &self.error);
        must(&self, self.images && self.world);
        rows[i].build(&self, rows[i].size);
        measure(&self, rows[i].name);
        qv_world_destroy(self.world);
        qv_map_destroy(self.map);
        qv_images_destroy(self.images);
    }
    return 0;
}
