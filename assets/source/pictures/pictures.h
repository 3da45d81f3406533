// Every picture that the games use. Each function draws into a sheet or writes the file it is
// given.
#pragma once
#include "kit/sheet.h"

// The isometric world.
void draw_ground(sheet *frames);
void draw_water(sheet *frames);
void draw_tilesets(const char *folder);
void draw_hero(sheet *frames);
void draw_villagers(const char *folder);
void draw_portraits(const char *folder);
void draw_ghost(sheet *frames);
void draw_wisp(sheet *frames);
void draw_nanny(sheet *frames);
void draw_cat(sheet *frames);
void draw_hen(sheet *frames);
void draw_gale(sheet *frames);
void draw_farm(sheet *frames);
void draw_relics(sheet *frames);
void draw_plants(sheet *frames);
void draw_buildings(sheet *frames);
void draw_props(sheet *frames);
void draw_lantern(sheet *frames);
void draw_portal(sheet *frames);
void draw_coin(sheet *frames);

// What lies behind and before it.
canvas draw_sky(int width, int height, bool with_sun);
canvas draw_sun();
canvas draw_moon();
canvas draw_clouds(int width, int height, int color, int seed);
canvas draw_far_isles(int width, int height);
canvas draw_glow(int size);
void draw_particles(const char *folder);
canvas draw_logo();
canvas draw_panel();
void draw_icons(sheet *frames);

// The side view and the shooter.
void draw_runner(sheet *frames);
void draw_side_tiles(sheet *frames);
void draw_side_things(sheet *frames);
canvas draw_hills(int width, int height, int color, int seed);
void draw_fliers(sheet *frames);
