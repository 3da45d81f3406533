// Layers of every kind. A group is not kept, but passes on what it has to those in it.
#include "map/tiled/reader.h"
#include "map/zigzag.h"

#include <math.h>

typedef enum layer_type { TILES, OBJECTS, IMAGE, GROUP } layer_type;

static float times(qv_factor factor, float by) {
    return qv_factor_value(factor) * by;
}

static uint8_t multiply(uint8_t a, uint8_t b) {
    return (uint8_t)((a * b + 127) / 255);
}

// An isometric layer that is moved straight up or down is taken to be raised or lowered.
static float own_elevation(qv_tiled *reader, const qv_map_layer *own) {
    const qv_grid *grid = &reader->map->grid;
    bool stacked = qv_grid_is_isometric(grid) && own->offset.x == 0 && own->offset.y != 0;
    return qv_custom_number(reader, qv_custom_find(own->customs, "elevation"),
                            stacked ? -own->offset.y / grid->level_height : 0, -1024, 1024);
}

// Its `offset` is still the whole of it, as Tiled has it.
static qv_map_layer read_common(qv_tiled *reader, const cJSON *node, const qv_map_layer *group) {
    const qv_document *document = reader->document;
    qv_map_layer layer = {.name = qv_member_text(document, node, "name", "")};
    // Tiled ignores a tint that lacks its #.
    bool tinted = *qv_member_text(document, node, "tintcolor", "") == '#';
    qv_color tint =
        qv_tiled_color(document, tinted ? node : nullptr, "tintcolor", qv_rgb(0xFFFFFF));
    qv_color outer = group->tint.a ? group->tint : qv_rgb(0xFFFFFF);
    layer.tint = (qv_color){multiply(tint.r, outer.r), multiply(tint.g, outer.g),
                            multiply(tint.b, outer.b), 255};
    layer.tint = (layer.tint.r & layer.tint.g & layer.tint.b) == 255 ? (qv_color){} : layer.tint;
    layer.opacity = qv_times(
        times(group->opacity, qv_member_float(document, node, "opacity", 1) * (float)tint.a / 255));
    layer.parallax_x =
        qv_times(times(group->parallax_x, qv_member_float(document, node, "parallaxx", 1)));
    layer.parallax_y =
        qv_times(times(group->parallax_y, qv_member_float(document, node, "parallaxy", 1)));
    layer.hidden = !qv_member_flag(document, node, "visible", true) || group->hidden;
    layer.offset.x = qv_member_float(document, node, "offsetx", 0);
    layer.offset.y = qv_member_float(document, node, "offsety", 0);
    layer.customs = qv_tiled_customs(reader, document, node, (qv_customs){});
    layer.elevation = group->elevation + own_elevation(reader, &layer);
    layer.offset = qv_moved(layer.offset, group->offset);
    layer.customs = qv_customs_merge(reader, group->customs, layer.customs);
    return layer;
}

static qv_map_layer *add_layer(qv_tiled *reader, const cJSON *node, qv_map_layer *layer) {
    static const qv_blend blends[] = {QV_BLEND_NORMAL, QV_BLEND_ADD, QV_BLEND_MULTIPLY,
                                      QV_BLEND_SCREEN, QV_BLEND_MAX};
    layer->blend = blends[qv_member_choice(reader->document, node, "mode",
                                           "normal, add, multiply, screen, lighten")];
    qv_error cause = {};
    int index = qv_tiled_ok(reader) ? qv_map_add_layer(reader->map, layer, &cause) : -1;
    if (index < 0) {
        qv_document_fail(reader->document, node, "%s", cause.message);
    }
    return index < 0 ? nullptr : &reader->map->layers[index];
}

// The picture stays as Tiled shows it. What the elevation leaves of the offset moves the cells if
// it comes to whole ones, so that what is solid lies where it is seen.
static void settle_offset(const qv_grid *grid, qv_map_layer *layer) {
    const float close = 1e-3F;
    layer->offset.y += layer->elevation * grid->level_height;
    layer->offset.y = fabsf(layer->offset.y) < close ? 0 : layer->offset.y;
    qv_point cells = qv_grid_unproject(grid, layer->offset, 0);
    qv_point whole = {roundf(cells.x), roundf(cells.y)};
    if (!qv_grid_zigzags(grid) && fabsf(cells.x - whole.x) + fabsf(cells.y - whole.y) < close &&
        fabsf(whole.x) + fabsf(whole.y) < 1e6F) {
        layer->area.x += (int)whole.x;
        layer->area.y += (int)whole.y;
        layer->offset = (qv_point){};
    }
}

static void read_tile_layer(qv_tiled *reader, const cJSON *node, qv_map_layer layer) {
    qv_map *map = reader->map;
    qv_rect area = qv_tiled_cells_area(reader, node);
    bool empty = area.width == 0 || area.height == 0;
    layer.area = empty ? (qv_rect){0, 0, 1, 1} : area;
    qv_map_layer *added = add_layer(reader, node, &layer);
    if (added && !empty) {
        qv_tiled_read_cells(reader, node, added);
        settle_offset(&map->grid, added);
        bool infinite = qv_member_flag(reader->document, reader->document->root, "infinite", false);
        map->area = infinite ? qv_rect_union(map->area, area) : map->area;
    }
}

static void read_object_layer(qv_tiled *reader, const cJSON *node, qv_map_layer layer) {
    qv_point shift = layer.offset;
    layer.kind = QV_MAP_LAYER_OBJECTS;
    layer.offset = (qv_point){};
    qv_tiled_read_objects(reader, node, shift, &layer);
    add_layer(reader, node, &layer);
}

static void read_image_layer(qv_tiled *reader, const cJSON *node, qv_map_layer layer) {
    const qv_document *document = reader->document;
    layer.kind = QV_MAP_LAYER_IMAGE;
    layer.elevation = 0;
    // Before Tiled 0.15 it had a position, and no offset.
    if (!qv_member(node, "offsetx") && !qv_member(node, "offsety")) {
        layer.offset.x += qv_member_float(document, node, "x", 0);
        layer.offset.y += qv_member_float(document, node, "y", 0);
    }
    layer.offset.x -= reader->editor_origin.x;
    layer.offset.y -= reader->editor_origin.y;
    layer.repeat_x = qv_member_flag(document, node, "repeatx", false);
    layer.repeat_y = qv_member_flag(document, node, "repeaty", false);
    qv_image_info page = qv_image_describe(reader->images, qv_tiled_page(reader, document, node));
    if (page.width > 0) {
        layer.image =
            qv_tiled_cut(reader, document, node, (qv_rect){0, 0, page.width, page.height});
    }
    add_layer(reader, node, &layer);
}

static void read_group(qv_tiled *reader, const cJSON *parent, const qv_map_layer *group) {
    const qv_document *document = reader->document;
    for (const cJSON *node = qv_member_items(document, parent, "layers");
         node && qv_tiled_ok(reader); node = node->next) {
        layer_type type =
            qv_member_choice(document, node, "type", "tilelayer, objectgroup, imagelayer, group");
        qv_map_layer layer = read_common(reader, node, group);
        if (type == GROUP) {
            read_group(reader, node, &layer);
        } else if (type == TILES) {
            read_tile_layer(reader, node, layer);
        } else if (type == OBJECTS) {
            read_object_layer(reader, node, layer);
        } else {
            read_image_layer(reader, node, layer);
        }
    }
}

void qv_tiled_read_layers(qv_tiled *reader) {
    read_group(reader, reader->document->root, &(qv_map_layer){});
}
