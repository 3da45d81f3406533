// Each test has an image store, a scratch folder with a 32 × 32 ruler as "ruler.png", and one map.
#pragma once
#include "base/array.h"
#include "support/scratch.h"
#include "support/suite.h"

#include <quarterview/map/map_draw.h>

#include <string.h>

// Sixteen tiles of 8 × 8, and the start of a map of 2 × 2 such cells.
#define TILESET "<tileset firstgid='1' tilewidth='8' tileheight='8'><image source='ruler.png'/>"
#define MAP_SIZE "width='2' height='2' tilewidth='8' tileheight='8'"
#define MAP "<map orientation='orthogonal' " MAP_SIZE ">"
#define ISOMETRIC_MAP                                                                              \
    "<map orientation='isometric' width='2' height='2' tilewidth='8' tileheight='4'>"
#define JSON_MAP                                                                                   \
    "{'orientation': 'orthogonal', 'width': 2, 'height': 2, 'tilewidth': 8, 'tileheight': 8, "
#define JSON_TILESET                                                                               \
    "'tilesets': [{'firstgid': 1, 'tilewidth': 8, 'tileheight': 8, 'image': 'ruler.png'}], "
#define CELLS(csv) "<data encoding='csv'>" csv "</data>"
#define PROPERTY(name, value) "<property name='" name "' value='" value "'/>"
#define PROPERTIES(all) "<properties>" all "</properties>"

extern qv_images *images;
extern qv_map *map;

void use_map_fixture(TCase *tests, const char *folder);

void load_map(const char *path);
// Loads markup, as put_markup takes it, from the file "a.tmx".
void load_markup(const char *markup);
void assert_refused(const char *path, const char *words);

const qv_tile *tile_at(int layer, int x, int y);

// The colour of one world pixel, on a blue background.
qv_color color_at(int x, int y, double seconds);
// That a world pixel shows this pixel of the ruler.
void assert_shows(int x, int y, int ruler_x, int ruler_y);

void assert_area(qv_area got, float x, float y, float width, float height);
