// Objects, and the templates that they take after.
#include "map/areas.h"
#include "map/tiled/outline.h"

#include <quarterview/base/maths.h>

#include <SDL_stdinc.h>
#include <math.h>
#include <stdlib.h>
#include <string.h>

constexpr int MOST_OBJECTS = 1000000;
constexpr int DEEPEST_TEMPLATE = 64;

// An object in Tiled's own terms.
typedef struct draft {
    const char *name, *class_name;
    qv_point at, size;
    float rotation, opacity;
    bool visible;
    uint32_t tile;
    uint8_t flip;
    qv_map_shape shape;
    const qv_document *shape_document; // where the shape is stated
    const cJSON *shape_node;
    qv_customs customs;
} draft;

// The tilesets that a file's gids count in.
typedef struct gid_space {
    const qv_gid_range *ranges;
    size_t count;
} gid_space;

static void read_draft(qv_tiled *reader, const qv_document *document, const cJSON *node,
                       gid_space gids, int depth, draft *object);

static void read_template(qv_tiled *reader, const qv_document *document, const cJSON *node,
                          int depth, draft *object) {
    qv_tiled_file *file = qv_tiled_open(reader, document, node, "template", "template");
    if (file && (file->in_use || depth == DEEPEST_TEMPLATE)) {
        qv_document_fail(document, qv_member(node, "template"), "the template %s %s",
                         file->document.path,
                         file->in_use ? "takes after itself, in a cycle"
                                      : "is past the limit of 64 levels deep");
    }
    if (!file || !qv_members_require(&file->document, file->document.root, "object")) {
        return;
    }
    const cJSON *tileset = qv_member(file->document.root, "tileset");
    if (tileset && !file->gids.tileset) {
        file->gids = qv_tiled_read_tileset(reader, &file->document, tileset);
    }
    file->in_use = true;
    read_draft(reader, &file->document, qv_member(file->document.root, "object"),
               (gid_space){&file->gids, 1}, depth + 1, object);
    file->in_use = false;
}

static void read_draft(qv_tiled *reader, const qv_document *document, const cJSON *node,
                       gid_space gids, int depth, draft *object) {
    if (qv_member(node, "template")) {
        read_template(reader, document, node, depth, object);
    }
    const char *name = qv_member_text(document, node, "name", "");
    object->name = *name ? name : object->name;
    object->class_name = qv_tiled_class(document, node, object->class_name);
    object->at.x = qv_member_float(document, node, "x", 0);
    object->at.y = qv_member_float(document, node, "y", 0);
    object->size.x = qv_member_float(document, node, "width", object->size.x);
    object->size.y = qv_member_float(document, node, "height", object->size.y);
    object->rotation = qv_member_float(document, node, "rotation", object->rotation);
    object->opacity = qv_member_float(document, node, "opacity", object->opacity);
    object->visible = qv_member_flag(document, node, "visible", object->visible);
    object->customs = qv_tiled_customs(reader, document, node, object->customs);
    if (qv_tiled_shape(node, &object->shape)) {
        object->shape_document = document;
        object->shape_node = node;
    }
    uint32_t gid = (uint32_t)qv_member_number(document, node, "gid", 0, 0, UINT32_MAX);
    if (gid & QV_GID_MASK) {
        object->tile = qv_tiled_find_gid(reader, gids.ranges, gids.count, gid);
        object->flip = qv_tiled_gid_flip(reader, gid);
        if (!object->tile) {
            qv_document_fail(document, qv_member(node, "gid"), "tile number %u is in no tileset",
                             gid & QV_GID_MASK);
        }
    }
}

// Tiled measures both axes of an isometric map in tile heights, and leaves the skew out of an
// oblique one. This gives a distance in pixels on the screen.
static qv_point on_screen(const qv_grid *grid, qv_point point) {
    if (grid->orientation != QV_GRID_ISOMETRIC && grid->orientation != QV_GRID_OBLIQUE) {
        return point;
    }
    float unit_x =
        (float)(grid->orientation == QV_GRID_ISOMETRIC ? grid->tile_height : grid->tile_width);
    return qv_grid_project(grid, (qv_point){point.x / unit_x, point.y / (float)grid->tile_height},
                           0);
}

static void place_shape(qv_tiled *reader, const draft *from, qv_point origin,
                        qv_map_object *object) {
    const qv_grid *grid = &reader->map->grid;
    qv_outline outline = qv_tiled_outline(reader, qv_tiled_arena(reader), from->shape_document,
                                          from->shape_node, from->shape, from->size);
    for (int i = 0; i < outline.count; i++) {
        qv_point pixel =
            qv_turned(on_screen(grid, outline.points[i]), qv_direction(from->rotation));
        outline.points[i] = qv_grid_unproject(grid, qv_moved(pixel, origin), object->elevation);
    }
    object->points = outline.points;
    object->point_count = outline.count;
    qv_point corner = qv_grid_unproject(grid, origin, object->elevation);
    object->bounds =
        outline.count ? qv_area_around(outline.points, outline.count) : qv_area_around(&corner, 1);
    object->at = (qv_point){object->bounds.x + object->bounds.width / 2,
                            object->bounds.y + object->bounds.height / 2};
}

static void read_text(qv_tiled *reader, const draft *from, const cJSON *node, qv_point origin,
                      qv_map_object *object) {
    const qv_document *document = from->shape_document;
    const cJSON *text = qv_member(from->shape_node, "text");
    object->text = qv_tiled_keep(reader, qv_member_text(document, text, "text", ""));
    object->text_size = (float)qv_member_number(document, text, "pixelsize", 16, 0, 4096);
    object->sprite = (qv_sprite){.x = origin.x,
                                 .y = origin.y,
                                 .opacity = qv_times(from->opacity),
                                 .tint = qv_tiled_color(document, text, "color", qv_rgb(0))};
    if (!*reader->map->note && !object->hidden && !*object->class_name) {
        const char *note =
            qv_arena_print(qv_tiled_arena(reader),
                           "%s:%d: text objects are drawn in the game's font, without Tiled's "
                           "font, style, alignment, wrapping or rotation",
                           reader->map->path, node->valueint);
        reader->map->note = note ? note : "";
    }
}

static qv_sprite tile_sprite(const qv_tiled *reader, const draft *from, qv_point origin) {
    const qv_tileset *tileset = reader->sources.items[from->tile].tileset;
    qv_sprite sprite = {.image = reader->map->tiles[from->tile].image,
                        .origin = QV_ORIGIN_CENTER,
                        .opacity = qv_times(from->opacity)};
    qv_image_info image = qv_image_describe(reader->images, sprite.image);
    qv_point own = {(float)SDL_max(image.width, 1), (float)SDL_max(image.height, 1)};
    qv_point size = {from->size.x != 0 ? from->size.x : own.x,
                     from->size.y != 0 ? from->size.y : own.y};
    qv_point scale = qv_tileset_scale(tileset, size, own);
    const int bottom_left = 7;
    int alignment =
        (tileset->alignment ? tileset->alignment
                            : bottom_left + (reader->map->grid.orientation == QV_GRID_ISOMETRIC)) -
        1;
    int row = alignment / 3;
    qv_point center = {size.x * (float)(1 - alignment % 3) / 2 + tileset->offset.x * scale.x,
                       size.y * (float)(1 - row) / 2 + tileset->offset.y * scale.y};
    float swap = from->flip & QV_FLIP_DIAGONAL ? (size.y - size.x) / 2 : 0;
    center = qv_moved(
        qv_turned(qv_moved(center, (qv_point){swap, swap}), qv_direction(from->rotation)), origin);
    sprite.x = center.x;
    sprite.y = center.y;
    sprite.scale_x = qv_times(fabsf(scale.x));
    sprite.scale_y = qv_times(fabsf(scale.y));
    qv_sprite_orient(&sprite,
                     from->flip ^ (scale.x < 0 ? QV_FLIP_X : 0) ^ (scale.y < 0 ? QV_FLIP_Y : 0));
    sprite.angle += from->rotation;
    return sprite;
}

// Tiled rounds a picture's corner to a pixel, and a queue would round its centre.
static void snap_corner(qv_sprite *sprite, qv_area picture) {
    if (sprite->angle == 0 && sprite->scale_x.less_one == 0 && sprite->scale_y.less_one == 0) {
        sprite->x = floorf(picture.x + 0.5F) + picture.width / 2;
        sprite->y = floorf(picture.y + 0.5F) + picture.height / 2;
    }
}

static void place_tile(qv_tiled *reader, const draft *from, qv_point origin,
                       qv_map_object *object) {
    const qv_grid *grid = &reader->map->grid;
    object->sprite = tile_sprite(reader, from, origin);
    qv_area picture = qv_map_sprite_bounds(reader->map, &object->sprite);
    object->at = qv_grid_unproject(grid, (qv_point){object->sprite.x, picture.y + picture.height},
                                   object->elevation);
    qv_point corners[] = {
        qv_grid_unproject(grid, (qv_point){picture.x, picture.y}, object->elevation),
        qv_grid_unproject(grid, (qv_point){picture.x + picture.width, picture.y + picture.height},
                          object->elevation)};
    object->bounds = qv_area_around(corners, 2);
    snap_corner(&object->sprite, picture);
    if (qv_grid_is_isometric(grid)) {
        // The picture's bottom edge touches the front corner of what it stands on.
        qv_area base = reader->map->tiles[object->tile].footprint;
        qv_point whole = {fmaxf(base.width, 1), fmaxf(base.height, 1)};
        float back = (whole.x + whole.y) / 4;
        object->bounds = (qv_area){object->at.x - back - base.width / 2,
                                   object->at.y - back - base.height / 2, base.width, base.height};
    }
}

typedef struct layer_facts {
    qv_point shift;
    float elevation;
    qv_customs body;
} layer_facts;

// Returns the y by which Tiled sorts it.
static float read_object(qv_tiled *reader, const cJSON *node, const layer_facts *layer,
                         qv_map_object *object) {
    const qv_grid *grid = &reader->map->grid;
    draft from = {.name = "", .class_name = "", .opacity = 1, .visible = true};
    read_draft(reader, reader->document, node,
               (gid_space){reader->ranges.items, reader->ranges.count}, 0, &from);
    const qv_tile *tile = &reader->map->tiles[from.tile];
    *object = (qv_map_object){.shape = from.tile ? QV_MAP_SHAPE_TILE : from.shape,
                              .text = "",
                              .hidden = !from.visible,
                              .line = node->valueint};
    object->id = qv_member_int(reader->document, node, "id", 0, 0, INT32_MAX);
    object->name = qv_tiled_keep(reader, from.name);
    object->class_name =
        *from.class_name ? qv_tiled_keep(reader, from.class_name) : tile->class_name;
    object->customs =
        qv_customs_merge(reader, qv_customs_select(reader, tile->customs, false), from.customs);
    object->elevation =
        qv_custom_number(reader, qv_custom_find(object->customs, "elevation"), 0, -1024, 1024) +
        layer->elevation;
    qv_point origin = qv_moved(on_screen(grid, from.at), layer->shift);
    if (grid->orientation == QV_GRID_STAGGERED) {
        origin = (qv_point){origin.x - reader->editor_origin.x, origin.y - reader->editor_origin.y};
    }
    if (from.tile) {
        object->tile = qv_tiled_variant(reader, from.tile, 0, layer->body);
        place_tile(reader, &from, origin, object);
    } else {
        place_shape(reader, &from, origin, object);
    }
    if (object->shape == QV_MAP_SHAPE_TEXT) {
        read_text(reader, &from, node, origin, object);
    }
    return from.at.y;
}

typedef struct ranked {
    float y;
    int index;
    qv_map_object object;
} ranked;

static int compare_ranks(const void *left, const void *right) {
    const ranked *a = left;
    const ranked *b = right;
    return a->y != b->y ? (a->y > b->y ? 1 : -1) : a->index - b->index;
}

void qv_tiled_read_objects(qv_tiled *reader, const cJSON *node, qv_point shift,
                           qv_map_layer *layer) {
    const qv_document *document = reader->document;
    const cJSON *item = qv_member_items(document, node, "objects");
    int count = item ? cJSON_GetArraySize(qv_member(node, "objects")) : 0;
    bool by_index = qv_member_choice(document, node, "draworder", "topdown, index");
    if (count > MOST_OBJECTS) {
        qv_document_fail(document, node, "the layer has more than the limit of a million objects");
    }
    if (count == 0 || !qv_tiled_ok(reader)) {
        return;
    }
    layer_facts facts = {shift, layer->elevation, qv_customs_select(reader, layer->customs, true)};
    qv_map_object *objects =
        qv_tiled_got(reader, QV_NEW(qv_tiled_arena(reader), qv_map_object, count));
    ranked *order = qv_tiled_got(reader, SDL_calloc(count, sizeof *order));
    for (int i = 0; objects && order && item && qv_tiled_ok(reader); i++, item = item->next) {
        float y = read_object(reader, item, &facts, &order[i].object);
        order[i].y = by_index ? 0 : y;
        order[i].index = i;
    }
    if (objects && order && qv_tiled_ok(reader)) {
        qsort(order, count, sizeof *order, compare_ranks);
        for (int i = 0; i < count; i++) {
            objects[i] = order[i].object;
        }
        layer->objects = objects;
        layer->object_count = count;
    }
    SDL_free(order);
}
