// The state of reading one Tiled map and the files that it names. The first fault is kept in
// `fault`, and every step may be called after one.
#pragma once
#include "base/name_table.h"
#include "image/document.h"
#include "map/map_data.h"

constexpr int QV_GID_MASK = 0x0FFFFFFF; // the bits above are flips

typedef struct qv_tileset {
    const qv_document *document;
    const cJSON *node;
    uint32_t first_tile, tile_count; // among the map's tiles, in the order of their ids
    int alignment;                   // of its objects: 0 if unspecified, else 1 to 9 by rows
    bool fills_cell, keeps_aspect;
    qv_point offset;
    qv_customs body; // those of its properties that its tiles take
} qv_tileset;

// Where one of the map's tiles came from.
typedef struct qv_tile_source {
    const qv_tileset *tileset;
    const cJSON *node; // nullptr if the tileset says nothing about it
    uint32_t id;
    uint32_t next_variant;  // the tile flipped, or with what a layer adds to it; 0 after the last
    const qv_custom *layer; // the custom properties of that layer
} qv_tile_source;

typedef struct qv_gid_range {
    uint32_t first_gid;
    uint32_t order; // of two that start alike, the later counts
    const qv_tileset *tileset;
} qv_gid_range;

typedef struct qv_tiled_file {
    qv_document document;
    qv_bytes text;
    const qv_tileset *tileset; // if it is one, and has been read
    qv_gid_range gids;         // if it is a template with a tileset
    bool in_use;               // a template that is being read
} qv_tiled_file;

typedef struct qv_tiled {
    qv_map *map;
    qv_images *images;
    qv_files *files;
    qv_error fault;
    qv_arena scratch;
    const qv_document *document; // the map's
    qv_point editor_origin;
    qv_name_table opened;          // each qv_tiled_file, by its path
    QV_ARRAY(qv_gid_range) ranges; // in order
    QV_ARRAY(qv_tile_source) sources;
    uint32_t plain_gids; // each gid up to this one is its own tile's index
    qv_path page_path;   // the image file last loaded for tiles, and its key
    qv_color page_key;
    qv_image page;
    struct qv_inflaters *inflaters;
} qv_tiled;

static inline bool qv_tiled_ok(const qv_tiled *reader) {
    return reader->fault.message[0] == '\0';
}

static inline qv_arena *qv_tiled_arena(const qv_tiled *reader) {
    return &qv_map_data_of(reader->map)->arena;
}

// Returns its argument, and records a fault if that is nullptr or the map has outgrown its store.
void *qv_tiled_got(qv_tiled *reader, void *memory);
// A copy that lasts as long as the map; "" after a fault.
const char *qv_tiled_keep(qv_tiled *reader, const char *text);

// The file that a node's `key` names, which must be a `type`. Each is parsed once.
qv_tiled_file *qv_tiled_open(qv_tiled *reader, const qv_document *document, const cJSON *node,
                             const char *key, const char *type);

// The "image" of a node, or the one embedded in it. It lasts until the next call.
qv_image qv_tiled_page(qv_tiled *reader, const qv_document *document, const cJSON *node);
// A lasting copy of part of that image.
qv_image qv_tiled_cut(qv_tiled *reader, const qv_document *document, const cJSON *node,
                      qv_rect part);

// From "#rrggbb" or "#aarrggbb", the # being optional.
qv_color qv_tiled_color(const qv_document *document, const cJSON *node, const char *key,
                        qv_color fallback);
// A node's "class", which some versions call "type".
const char *qv_tiled_class(const qv_document *document, const cJSON *node, const char *fallback);

// A list of properties, or an object of plain values.
qv_customs qv_customs_read(qv_tiled *reader, const qv_document *document, const cJSON *all);
// A node's custom properties, over those that it inherits.
qv_customs qv_tiled_customs(qv_tiled *reader, const qv_document *document, const cJSON *node,
                            qv_customs inherited);
qv_customs qv_customs_merge(qv_tiled *reader, qv_customs under, qv_customs over);
// Those that are among QV_BODY_KEYS, or those that are not.
qv_customs qv_customs_select(qv_tiled *reader, qv_customs all, bool body);
// A wrong value becomes the map's flaw and not a fault, as the name may be meant for another
// engine.
float qv_custom_number(qv_tiled *reader, const qv_custom *custom, float fallback, float least,
                       float most);
bool qv_custom_flag(qv_tiled *reader, const qv_custom *custom, bool fallback);
bool qv_custom_fail(qv_tiled *reader, const qv_custom *custom, const char *wanted);

// An entry of a map's or a template's tilesets.
qv_gid_range qv_tiled_read_tileset(qv_tiled *reader, const qv_document *document,
                                   const cJSON *node);
// How much an image of `size` is scaled to go in `room`.
qv_point qv_tileset_scale(const qv_tileset *tileset, qv_point room, qv_point size);
// The unflipped tile that a gid means among these tilesets, or 0.
uint32_t qv_tiled_find_gid(const qv_tiled *reader, const qv_gid_range *ranges, size_t count,
                           uint32_t gid);
uint8_t qv_tiled_gid_flip(const qv_tiled *reader, uint32_t gid);
// A tile as it is with a flip, on a layer with these properties.
uint32_t qv_tiled_variant(qv_tiled *reader, uint32_t tile, uint8_t flip, qv_customs layer);

// The properties that say how solid and how high a tile or an object is.
#define QV_BODY_KEYS "solid, one_way, height, rise, footprint"
// Fills in a tile's body from its properties and collision shapes, given its picture and flip.
// With no `source`, from the properties alone.
void qv_tiled_read_body(qv_tiled *reader, const qv_tile_source *source, qv_customs customs,
                        qv_tile *tile);

// Decodes the base64 in a node's "data" in place, and returns how many bytes it gave.
size_t qv_tiled_unbase64(const qv_document *document, const cJSON *data);
// The area that a tile layer's data or chunks cover.
qv_rect qv_tiled_cells_area(const qv_tiled *reader, const cJSON *node);
void qv_tiled_read_cells(qv_tiled *reader, const cJSON *node, qv_map_layer *layer);
void qv_tiled_free_inflaters(qv_tiled *reader);

// `shift` is the layer's whole offset in pixels.
void qv_tiled_read_objects(qv_tiled *reader, const cJSON *node, qv_point shift,
                           qv_map_layer *layer);
// Turns objects that are solid and have no class into tiles that don't show.
void qv_tiled_solidify_objects(qv_tiled *reader);

void qv_tiled_read_layers(qv_tiled *reader);
