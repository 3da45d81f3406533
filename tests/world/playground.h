// A world on a small map that is drawn in characters, made afresh for each test.
#pragma once
#include "support/suite.h"

#include <quarterview/map/map.h>
#include <quarterview/world/actions.h>
#include <quarterview/world/looks.h>
#include <quarterview/world/movers.h>
#include <quarterview/world/query.h>
#include <quarterview/world/world.h>

constexpr int WIDTH = 320;
constexpr int HEIGHT = 180;

extern qv_images *images;
extern qv_world *world;
extern qv_map *map;
extern qv_error error;
// How many of each kind of event there have been, and the last of each.
extern int seen[QV_EVENT_COUNT];
extern qv_event last[QV_EVENT_COUNT];

// Gives each test an empty world whose unit is the tile.
void use_playground(TCase *tests);
void rebuild_world(qv_world_desc desc);

// Rows end with a line break. A digit is that many blocks on a floor, `b` a floor with a bridge
// from elevation 1.75 to 2, `h` half a block, `>` a ramp up along x, `#` a wall and a space
// nothing.
void lay_isometric(const char *rows);
// `#` is solid, `-` one-way, and `/` and `\` are slopes.
void lay_flat(const char *rows);

qv_object *put(float x, float y, float z);
// The record of a part, which is added if need be.
void *give(qv_object *object, const qv_behavior *behavior);
qv_object *put_body(qv_vec3 at, qv_vec3 size);
qv_object *put_walker(float x, float y, float jump);
void set(qv_object *object, const char *path, qv_value value);
void set_text(qv_object *object, const char *path, const char *text);

void play(int ticks, qv_controls controls);
void run(int ticks);
// The keys that go along +x on an isometric map.
#define ALONG_X {0.70710678F, 0.70710678F}

qv_image plain_image(int width, int height, uint32_t rgb);
// A cube of one colour, 32 pixels wide, whose feet are at 16, 24.
qv_image cube_image(uint32_t rgb);
// Renders the world. `pixel` then gives 0xRRGGBB.
void look(float between);
// The same, with the outlines of bodies.
void look_for_bugs();
uint32_t pixel(int x, int y);
uint32_t pixel_at(qv_vec3 place, int right, int down);

#define assert_near(got, wanted) ck_assert_float_eq_tol(got, wanted, 0.01F)
