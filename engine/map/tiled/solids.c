// Many maps have their walls as shapes on an object layer, or as tile objects with collision
// shapes. Cut along the cells, those become tiles that don't show, and collision needs to know only
// tiles.
#include "map/areas.h"
#include "map/tiled/outline.h"

#include <quarterview/base/maths.h>

#include <SDL_stdinc.h>
#include <math.h>
#include <string.h>

constexpr int MOST_WORK = 16 * QV_MAP_MAX_CELLS;

typedef struct solidifier {
    qv_tiled *reader;
    int first_layer; // of those made here
    int64_t work_left;
    qv_rect area; // of those layers
    const qv_map_object *object;
    qv_tile body;
    uint32_t full_tile; // the object's tile for a cell that it fills, once there is one
    qv_boxes boxes, pieces;
} solidifier;

static void add_tile_shapes(solidifier *self) {
    qv_tiled *reader = self->reader;
    const qv_sprite *sprite = &self->object->sprite;
    qv_image_info image = qv_image_describe(reader->images, sprite->image);
    qv_point scale = {qv_factor_value(sprite->scale_x) * (sprite->flip & QV_FLIP_X ? -1.0F : 1),
                      qv_factor_value(sprite->scale_y) * (sprite->flip & QV_FLIP_Y ? -1.0F : 1)};
    qv_outline *outlines = nullptr;
    int count = qv_tiled_tile_outlines(reader, &reader->sources.items[self->object->tile],
                                       sprite->image, &outlines);
    for (int i = 0; i < count; i++) {
        for (qv_point *point = outlines[i].points; point < outlines[i].points + outlines[i].count;
             point++) {
            qv_point pixel = {(point->x - (float)image.width / 2) * scale.x,
                              (point->y - (float)image.height / 2) * scale.y};
            pixel = qv_moved(qv_turned(pixel, qv_direction(sprite->angle)),
                             (qv_point){sprite->x, sprite->y});
            *point = qv_grid_unproject(&reader->map->grid, pixel, self->object->elevation);
        }
        qv_outline_to_boxes(reader, outlines[i], &self->boxes);
    }
    if (count == 0 && !QV_PUSH(self->boxes, self->object->bounds)) {
        qv_tiled_got(reader, nullptr);
    }
}

static bool put(solidifier *self, qv_cell cell, uint32_t tile, qv_error *error) {
    qv_map *map = self->reader->map;
    int layer = self->first_layer;
    while (layer < map->layer_count && (map->layers[layer].elevation != self->object->elevation ||
                                        qv_map_layer_tile(&map->layers[layer], cell))) {
        layer++;
    }
    if (layer == map->layer_count) {
        layer = qv_map_add_layer(map,
                                 &(qv_map_layer){.hidden = true,
                                                 .elevation = self->object->elevation,
                                                 .area = self->area},
                                 error);
    }
    return qv_map_set_tile(map, layer, cell, tile);
}

static bool put_piece(solidifier *self, qv_cell cell, qv_error *error) {
    qv_point origin = qv_grid_cell_origin(&self->reader->map->grid, cell);
    self->pieces.count = 0;
    for (size_t i = 0; i < self->boxes.count; i++) {
        qv_area box = self->boxes.items[i];
        qv_point low = {fmaxf(box.x - origin.x, 0), fmaxf(box.y - origin.y, 0)};
        qv_area piece = {low.x, low.y, fminf(box.x + box.width - origin.x, 1) - low.x,
                         fminf(box.y + box.height - origin.y, 1) - low.y};
        if (fminf(piece.width, piece.height) > 1e-3F && !QV_PUSH(self->pieces, piece)) {
            return qv_fail_memory(error);
        }
    }
    if (self->pieces.count == 0) {
        return true;
    }
    bool full = self->pieces.items[0].width * self->pieces.items[0].height == 1;
    self->body.boxes = self->pieces.items;
    self->body.box_count = full ? 1 : (int)self->pieces.count;
    uint32_t tile = full && self->full_tile
                        ? self->full_tile
                        : qv_map_add_tile(self->reader->map, &self->body, error);
    self->full_tile = full ? tile : self->full_tile;
    return tile && put(self, cell, tile, error);
}

static bool put_pieces(solidifier *self, qv_error *error) {
    qv_area bounds = self->boxes.items[0];
    for (size_t i = 1; i < self->boxes.count; i++) {
        bounds = qv_area_union(bounds, self->boxes.items[i]);
    }
    qv_rect cells =
        qv_rect_overlap(qv_grid_cells_under(&self->reader->map->grid, bounds), self->area);
    self->work_left -= (int64_t)cells.width * cells.height * (int64_t)self->boxes.count;
    bool ok = self->work_left >= 0 ||
              qv_fail(error, "the solid shapes are past the limit of 256 million cells and strips");
    for (int i = 0; ok && i < cells.width * cells.height; i++) {
        ok =
            put_piece(self, (qv_cell){cells.x + i % cells.width, cells.y + i / cells.width}, error);
    }
    return ok;
}

// Fills in `body`. What an object says outranks its tile, which outranks its layer.
static bool is_solid(solidifier *self, const qv_map_layer *layer, const qv_map_object *object) {
    qv_tiled *reader = self->reader;
    const qv_tile *tile = &reader->map->tiles[object->tile];
    if (*object->class_name || object->shape == QV_MAP_SHAPE_POINT ||
        object->shape == QV_MAP_SHAPE_TEXT) {
        return false;
    }
    qv_customs customs = qv_customs_merge(reader, layer->customs,
                                          qv_customs_merge(reader, tile->customs, object->customs));
    qv_tile body = {};
    qv_tiled_read_body(reader, nullptr, customs, &body);
    self->body = (qv_tile){.height = body.height, .one_way = body.one_way};
    return body.solid || body.one_way || (tile->solid && !qv_custom_find(customs, "solid"));
}

static void solidify(solidifier *self, const qv_map_object *object) {
    self->object = object;
    self->boxes.count = self->full_tile = 0;
    if (object->tile) {
        add_tile_shapes(self);
    } else {
        qv_outline outline = {object->shape, (qv_point *)object->points, object->point_count};
        qv_outline_to_boxes(self->reader, outline, &self->boxes);
    }
    qv_error cause;
    if (self->boxes.count > 0 && !put_pieces(self, &cause)) {
        qv_document_fail(self->reader->document, &(cJSON){.valueint = object->line}, "%s",
                         cause.message);
    }
}

static void widen(solidifier *self, const qv_map_object *object) {
    qv_area bounds = object->bounds;
    const float margin = 1; // for a line's thickness, and shapes that stick out of their tile
    bounds = (qv_area){bounds.x - margin, bounds.y - margin, bounds.width + 2 * margin,
                       bounds.height + 2 * margin};
    self->area = qv_rect_union(self->area, qv_grid_cells_under(&self->reader->map->grid, bounds));
}

static void visit_solids(solidifier *self, void (*visit)(solidifier *, const qv_map_object *)) {
    for (int i = 0; i < self->first_layer; i++) {
        qv_map_layer layer = self->reader->map->layers[i];
        for (int j = 0; j < layer.object_count && qv_tiled_ok(self->reader); j++) {
            if (is_solid(self, &layer, &layer.objects[j])) {
                visit(self, &layer.objects[j]);
            }
        }
    }
}

void qv_tiled_solidify_objects(qv_tiled *reader) {
    solidifier self = {reader, reader->map->layer_count, MOST_WORK};
    visit_solids(&self, widen);
    visit_solids(&self, solidify);
    SDL_free(self.boxes.items);
    SDL_free(self.pieces.items);
}
