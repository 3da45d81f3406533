// One model for maps from Tiled and maps built in code. Read these structs freely; change them
// through the functions, but for a layer's `hidden`, `opacity`, `tint` and `offset`.
#pragma once
#include <quarterview/base/file.h>
#include <quarterview/map/grid.h>
#include <quarterview/render/draw.h>
QV_BEGIN_C

enum { QV_MAP_MAX_CELLS = 16 * 1024 * 1024 }; // in one layer

typedef enum qv_custom_type {
    QV_CUSTOM_TEXT,
    QV_CUSTOM_NUMBER,
    QV_CUSTOM_FLAG,   // `number` is 0 or 1
    QV_CUSTOM_COLOR,  // `text` is "#rrggbbaa", or empty
    QV_CUSTOM_FILE,   // `text` is the path as qv_file_read takes it, or empty
    QV_CUSTOM_OBJECT, // `number` is an object's id, or 0
    QV_CUSTOM_CLASS,  // has named members
    QV_CUSTOM_LIST,   // has nameless members
} qv_custom_type;

typedef struct qv_customs {
    const struct qv_custom *items;
    int count;
} qv_customs;

// A custom property. No text in this header is ever nullptr in a map.
typedef struct qv_custom {
    const char *name;
    qv_custom_type type;
    const char *text; // numbers and booleans have it too
    double number;
    qv_customs members;
    const char *file; // where it was set, for messages
    int line;
} qv_custom;

// In any letter case, if none has this very name. nullptr if there is none.
const qv_custom *qv_custom_find(qv_customs customs, const char *name);

// The way in which a ramp goes up, along the ground.
typedef enum qv_rise {
    QV_RISE_NONE,
    QV_RISE_X,
    QV_RISE_MINUS_X,
    QV_RISE_Y,
    QV_RISE_MINUS_Y
} qv_rise;

// How full a ramp is at its two ends, from 0 to 1: of its `height` if it has one, and otherwise,
// seen from the side, of its cell from the bottom up.
typedef struct qv_slope {
    qv_rise rise;
    float low, high;
} qv_slope;

typedef struct qv_tile_frame {
    uint32_t tile;
    int milliseconds;
} qv_tile_frame;

// Beside QV_FLIP_X and QV_FLIP_Y, which apply after them.
enum { QV_FLIP_DIAGONAL = 4, QV_FLIP_TURN_60 = 8, QV_FLIP_TURN_120 = 16 };

// A flipped tile is a tile of its own, with its boxes and slope flipped too.
typedef struct qv_tile {
    qv_image image;  // zero for a tile that doesn't show
    qv_point size;   // in pixels as drawn; zero for the image's
    qv_point offset; // pixels from the cell's anchor to the picture's bottom-left corner
    const qv_tile_frame *frames; // the pictures of these tiles play in its place
    int frame_count;
    uint8_t flip;

    // With no height, a solid tile is a wall: in a side view, and at any elevation from its own up.
    // With a height it is a block, which can be stood on and is sorted by depth against objects.
    bool solid;
    bool one_way; // solid only from above
    float height; // in units of elevation
    qv_slope slope;
    qv_area footprint;    // on the ground, from the cell's origin; zero for the cell's square
    const qv_area *boxes; // what is solid, measured likewise; left out, the footprint if `solid`
    int box_count;

    const char *class_name;
    qv_customs customs;
} qv_tile;

typedef enum qv_map_shape {
    QV_MAP_SHAPE_RECT,
    QV_MAP_SHAPE_ELLIPSE,
    QV_MAP_SHAPE_CAPSULE,
    QV_MAP_SHAPE_POINT,
    QV_MAP_SHAPE_POLYGON,
    QV_MAP_SHAPE_POLYLINE,
    QV_MAP_SHAPE_TEXT,
    QV_MAP_SHAPE_TILE,
} qv_map_shape;

// With what it takes from its template and its tile, and with its layer's offset.
typedef struct qv_map_object {
    int id;
    const char *name, *class_name;
    qv_map_shape shape;
    qv_point at; // on the ground: the middle of a shape, or the feet of a tile's picture
    float elevation;
    qv_area bounds;         // on the ground, around a shape's outline
    const qv_point *points; // that outline, on the ground
    int point_count;
    qv_sprite sprite; // a tile object as the editor draws it, in pixels, about its centre
    uint32_t tile;    // of a tile object
    const char *text; // of a text object, whose `sprite` has its corner and, as a tint, its colour
    float text_size;  // pixels
    bool hidden;
    qv_customs customs;
    int line; // in the map's file
} qv_map_object;

typedef enum qv_map_layer_kind {
    QV_MAP_LAYER_TILES,
    QV_MAP_LAYER_OBJECTS,
    QV_MAP_LAYER_IMAGE
} qv_map_layer_kind;

// Groups are flattened: a layer has what its groups add to it.
typedef struct qv_map_layer {
    qv_map_layer_kind kind;
    const char *name;
    bool hidden; // and still solid
    float elevation;
    qv_point offset; // in pixels, beyond what the elevation gives; collision ignores it
    qv_factor opacity, parallax_x, parallax_y;
    qv_color tint;
    qv_blend blend;
    qv_customs customs;

    qv_rect area;    // the cells that a tile layer holds
    uint32_t *cells; // indices into the map's tiles, row by row; 0 is empty

    const qv_map_object *objects; // in drawing order
    int object_count;

    qv_image image; // its top-left corner is at `offset`
    bool repeat_x, repeat_y;
} qv_map_layer;

typedef struct qv_map {
    qv_grid grid;
    const char *path; // of its file, if it has one
    qv_rect area;     // in cells
    qv_color background;
    bool leftwards, upwards;  // the order in which an orthogonal map's cells are drawn
    qv_point parallax_origin; // layers line up when the view's centre is at this pixel
    qv_customs customs;
    const char *note; // names what the file has that is drawn otherwise than in its editor, or ""
    const char *flaw; // names a wrong value of a property such as `height`, or ""; it still draws

    const qv_tile *tiles; // tile 0 is empty
    uint32_t tile_count;
    qv_map_layer *layers; // from back to front
    int layer_count;
} qv_map;

// Reads a Tiled map, as XML or JSON. `files` may be nullptr.
qv_map *qv_map_load(qv_images *images, qv_files *files, const char *path, qv_error *error);

// A map with no tiles or layers.
qv_map *qv_map_create(qv_images *images, const qv_grid *grid, int width, int height,
                      qv_error *error);

// Destroys the images that qv_map_load made, and no others.
void qv_map_destroy(qv_map *map);

// Copies a tile in, with its frames, boxes and class name, and returns its index, or 0.
uint32_t qv_map_add_tile(qv_map *map, const qv_tile *tile, qv_error *error);

// Adds a tile layer, which starts empty, or an image layer, in front of the others. A zero `area`
// is the map's. Returns its index, or -1.
int qv_map_add_layer(qv_map *map, const qv_map_layer *layer, qv_error *error);

// False if the layer, the cell or the tile is not in the map.
bool qv_map_set_tile(qv_map *map, int layer, qv_cell cell, uint32_t tile);

// Puts a tile on the first layer at that elevation where the cell is empty. If there is none, a
// nameless one is put in before the first higher layer.
bool qv_map_place(qv_map *map, qv_cell cell, float elevation, uint32_t tile, qv_error *error);

// An index, or -1.
int qv_map_find_layer(const qv_map *map, const char *name);

// An index into the map's tiles; 0 outside the layer, and for other kinds of layer.
static inline uint32_t qv_map_layer_tile(const qv_map_layer *layer, qv_cell cell) {
    uint32_t x = (uint32_t)cell.x - (uint32_t)layer->area.x;
    uint32_t y = (uint32_t)cell.y - (uint32_t)layer->area.y;
    bool inside = x < (uint32_t)layer->area.width && y < (uint32_t)layer->area.height;
    return inside ? layer->cells[(size_t)y * (size_t)layer->area.width + x] : 0;
}

// The pixels of the map's cells at elevation 0, for a camera to stay within.
qv_area qv_map_extent(const qv_map *map);

// Those, and all else that it draws with no parallax. Reads every cell.
qv_area qv_map_picture_bounds(const qv_map *map);

QV_END_C
