// What a tile's properties and collision shapes make of it in the world.
#include "base/words.h"
#include "map/areas.h"
#include "map/tiled/outline.h"

#include <quarterview/base/maths.h>

#include <SDL_stdinc.h>
#include <math.h>
#include <string.h>

static qv_point flip_vector(qv_point vector, uint8_t flip) {
    vector = flip & QV_FLIP_DIAGONAL ? (qv_point){vector.y, vector.x} : vector;
    vector = (qv_point){flip & QV_FLIP_X ? -vector.x : vector.x,
                        flip & QV_FLIP_Y ? -vector.y : vector.y};
    return qv_turned(vector, qv_direction((flip & QV_FLIP_TURN_60 ? 60.0F : 0) +
                                          (flip & QV_FLIP_TURN_120 ? 120.0F : 0)));
}

static qv_point drawn_size(const qv_tile *tile) {
    return tile->flip & QV_FLIP_DIAGONAL ? (qv_point){tile->size.y, tile->size.x} : tile->size;
}

// From pixels relative to the centre of a tile's picture, to the ground relative to its cell.
static qv_point to_ground(const qv_grid *grid, const qv_tile *tile, qv_point pixel) {
    qv_point size = drawn_size(tile);
    qv_point center = {tile->offset.x + size.x / 2, tile->offset.y - size.y / 2};
    qv_point ground = qv_grid_unproject(
        grid, qv_moved(qv_moved(pixel, center), qv_grid_cell_anchor(grid, (qv_cell){0, 0})), 0);
    qv_point origin = qv_grid_cell_origin(grid, (qv_cell){0, 0});
    return (qv_point){ground.x - origin.x, ground.y - origin.y};
}

static qv_point flip_on_ground(const qv_grid *grid, qv_point direction, uint8_t flip) {
    return qv_grid_unproject(grid, flip_vector(qv_grid_project(grid, direction, 0), flip), 0);
}

static qv_slope read_rise(qv_tiled *reader, const qv_custom *custom, uint8_t flip) {
    static const qv_point directions[] = {{1, 0}, {-1, 0}, {0, 1}, {0, -1}};
    int index = custom ? qv_word_index("x, -x, y, -y", custom->text) : -1;
    if (index < 0) {
        return (qv_slope){custom ? qv_custom_fail(reader, custom, "x, -x, y or -y") : QV_RISE_NONE};
    }
    qv_point way = flip_on_ground(&reader->map->grid, directions[index], flip);
    qv_rise along_x = way.x > 0 ? QV_RISE_X : QV_RISE_MINUS_X;
    qv_rise along_y = way.y > 0 ? QV_RISE_Y : QV_RISE_MINUS_Y;
    return (qv_slope){fabsf(way.x) >= fabsf(way.y) ? along_x : along_y, 0, 1};
}

// It lies where the picture shows it: in the middle, with its front at the picture's bottom edge.
static qv_area read_footprint(qv_tiled *reader, const qv_custom *custom, const qv_tile *tile) {
    double along_x = 0;
    double along_y = 0;
    const char *text = qv_scan_number(custom->text, &along_x);
    text = text ? qv_scan_number(text + strspn(text, "xX×, "), &along_y) : nullptr;
    if (!text || *text || fmin(along_x, along_y) <= 0 || fmax(along_x, along_y) > 256) {
        qv_custom_fail(reader, custom, "tiles along x and y, such as 3x2");
        return (qv_area){};
    }
    const qv_grid *grid = &reader->map->grid;
    qv_point way = flip_on_ground(grid, (qv_point){1, 0}, tile->flip);
    bool swaps = fabsf(way.y) > fabsf(way.x);
    qv_point size = {(float)(swaps ? along_y : along_x), (float)(swaps ? along_x : along_y)};
    float depth = qv_grid_project(grid, (qv_point){fmaxf(size.x, 1), fmaxf(size.y, 1)}, 0).y;
    qv_point center = to_ground(grid, tile, (qv_point){0, (drawn_size(tile).y - depth) / 2});
    return (qv_area){center.x - size.x / 2, center.y - size.y / 2, size.x, size.y};
}

// A shape that stands on the whole bottom edge, with upright sides and a straight top, is a ramp.
static qv_slope ramp_of(qv_outline outline) {
    const float close = 0.05F;
    float tops[2] = {1, 1};
    float bottoms[2] = {0, 0};
    bool fits = outline.shape == QV_MAP_SHAPE_POLYGON;
    for (int i = 0; fits && i < outline.count; i++) {
        qv_point point = outline.points[i];
        int side = point.x > 0.5F;
        fits = fabsf(point.x - (float)side) < close && point.y > -close && point.y < 1 + close;
        tops[side] = fminf(tops[side], fmaxf(point.y, 0));
        bottoms[side] = fmaxf(bottoms[side], point.y);
    }
    if (!fits || fminf(bottoms[0], bottoms[1]) < 1 - close || fabsf(tops[0] - tops[1]) < close) {
        return (qv_slope){};
    }
    return (qv_slope){tops[1] < tops[0] ? QV_RISE_X : QV_RISE_MINUS_X, 1 - fmaxf(tops[0], tops[1]),
                      1 - fminf(tops[0], tops[1])};
}

static void lay_on_ground(const qv_tiled *reader, const qv_tile *tile, qv_outline outline) {
    qv_image_info image = qv_image_describe(reader->images, tile->image);
    for (int i = 0; i < outline.count; i++) {
        qv_point from_center = {(outline.points[i].x / (float)image.width - 0.5F) * tile->size.x,
                                (outline.points[i].y / (float)image.height - 0.5F) * tile->size.y};
        outline.points[i] =
            to_ground(&reader->map->grid, tile, flip_vector(from_center, tile->flip));
    }
}

static void read_shapes(qv_tiled *reader, const qv_tile_source *source, qv_tile *tile) {
    qv_outline *outlines = nullptr;
    int count =
        tile->image.generation ? qv_tiled_tile_outlines(reader, source, tile->image, &outlines) : 0;
    qv_boxes boxes = {};
    for (int i = 0; i < count; i++) {
        lay_on_ground(reader, tile, outlines[i]);
        qv_outline_to_boxes(reader, outlines[i], &boxes);
    }
    bool from_side = reader->map->grid.orientation == QV_GRID_ORTHOGONAL && tile->height == 0;
    qv_slope ramp = count == 1 && from_side ? ramp_of(outlines[0]) : (qv_slope){};
    qv_area *kept = boxes.count && ramp.rise == QV_RISE_NONE
                        ? qv_tiled_got(reader, QV_NEW(&reader->scratch, qv_area, boxes.count))
                        : nullptr;
    tile->slope = ramp.rise != QV_RISE_NONE ? ramp : tile->slope;
    tile->solid |= boxes.count > 0;
    tile->boxes = kept ? memcpy(kept, boxes.items, sizeof *kept * boxes.count) : nullptr;
    tile->box_count = kept ? (int)boxes.count : 0;
    SDL_free(boxes.items);
}

void qv_tiled_read_body(qv_tiled *reader, const qv_tile_source *source, qv_customs customs,
                        qv_tile *tile) {
    const qv_custom *footprint = qv_custom_find(customs, "footprint");
    const qv_custom *solid = qv_custom_find(customs, "solid");
    tile->height = qv_custom_number(reader, qv_custom_find(customs, "height"), 0, 0, 1024);
    tile->one_way = qv_custom_flag(reader, qv_custom_find(customs, "one_way"), false);
    tile->slope = read_rise(reader, qv_custom_find(customs, "rise"), tile->flip);
    tile->footprint = footprint ? read_footprint(reader, footprint, tile) : (qv_area){};
    tile->solid =
        qv_custom_flag(reader, solid, tile->height > 0 || tile->slope.rise != QV_RISE_NONE);
    tile->box_count = 0;
    if (solid && !tile->solid) {
        tile->one_way = false;
    } else if (source) {
        read_shapes(reader, source, tile);
    }
    for (int i = 0; !footprint && tile->height > 0 && i < tile->box_count; i++) {
        tile->footprint = i ? qv_area_union(tile->footprint, tile->boxes[i]) : tile->boxes[i];
    }
}
