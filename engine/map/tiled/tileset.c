#include "map/tiled/reader.h"

#include <SDL_stdinc.h>
#include <math.h>
#include <stdlib.h>
#include <string.h>

typedef QV_ARRAY(qv_tile_source) source_list;

static int compare_with_id(const void *id, const void *source) {
    uint32_t wanted = *(const uint32_t *)id;
    uint32_t own = ((const qv_tile_source *)source)->id;
    return (wanted > own) - (wanted < own);
}

// The index of a tileset's tile, or 0.
static uint32_t find_tile(const qv_tiled *reader, const qv_tileset *tileset, uint32_t id) {
    const qv_tile_source *sources = reader->sources.items + tileset->first_tile;
    if (id < tileset->tile_count && sources[id].id == id) {
        return tileset->first_tile + id;
    }
    const qv_tile_source *found =
        bsearch(&id, sources, tileset->tile_count, sizeof *sources, compare_with_id);
    return found ? (uint32_t)(found - reader->sources.items) : 0;
}

uint32_t qv_tiled_find_gid(const qv_tiled *reader, const qv_gid_range *ranges, size_t count,
                           uint32_t gid) {
    gid &= QV_GID_MASK;
    size_t after = 0;
    for (size_t high = count; after < high;) {
        size_t middle = after + (high - after) / 2;
        if (ranges[middle].first_gid <= gid) {
            after = middle + 1;
        } else {
            high = middle;
        }
    }
    const qv_gid_range *best = after ? &ranges[after - 1] : nullptr;
    return best && best->tileset ? find_tile(reader, best->tileset, gid - best->first_gid) : 0;
}

uint8_t qv_tiled_gid_flip(const qv_tiled *reader, uint32_t gid) {
    bool hexagonal = reader->map->grid.orientation == QV_GRID_HEXAGONAL;
    int third = hexagonal ? QV_FLIP_TURN_60 : QV_FLIP_DIAGONAL;
    return (uint8_t)((gid >> 31 & 1 ? QV_FLIP_X : 0) | (gid >> 30 & 1 ? QV_FLIP_Y : 0) |
                     (gid >> 29 & 1 ? third : 0) |
                     (gid >> 28 & 1 && hexagonal ? QV_FLIP_TURN_120 : 0));
}

static uint32_t add_tile(qv_tiled *reader, qv_tile_source source, const qv_tile *tile) {
    qv_error cause = {"out of memory"};
    uint32_t index = qv_tiled_ok(reader) && QV_RESERVE(reader->sources, reader->sources.count + 1)
                         ? qv_map_add_tile(reader->map, tile, &cause)
                         : 0;
    if (index) {
        reader->sources.items[reader->sources.count++] = source;
    } else {
        qv_document_fail(source.tileset->document, source.node ? source.node : source.tileset->node,
                         "%s", cause.message);
    }
    return index;
}

qv_point qv_tileset_scale(const qv_tileset *tileset, qv_point room, qv_point size) {
    qv_point scale = {room.x / size.x, room.y / size.y};
    float least = fminf(scale.x, scale.y);
    return tileset->keeps_aspect ? (qv_point){least, least} : scale;
}

// Sizes and places a tile's picture, which Tiled fits to `room` even if it is a frame of another.
static void fit_picture(const qv_tiled *reader, const qv_tileset *tileset, qv_point room,
                        qv_tile *tile) {
    qv_image_info image = qv_image_describe(reader->images, tile->image);
    if (image.width == 0) {
        return;
    }
    qv_point scale =
        qv_tileset_scale(tileset, room, (qv_point){(float)image.width, (float)image.height});
    tile->size = (qv_point){scale.x * (float)image.width, scale.y * (float)image.height};
    tile->offset = (qv_point){tileset->offset.x * scale.x + (room.x - tile->size.x) / 2,
                              tileset->offset.y * scale.y - (room.y - tile->size.y) / 2};
}

static qv_point room_for(const qv_tiled *reader, const qv_tileset *tileset, qv_image image) {
    qv_image_info info = qv_image_describe(reader->images, image);
    const qv_grid *grid = &reader->map->grid;
    return tileset->fills_cell ? (qv_point){(float)grid->tile_width, (float)grid->tile_height}
                               : (qv_point){(float)info.width, (float)info.height};
}

// A tile that shows the picture of `frame` as `owner` would show its own.
static uint32_t frame_for(qv_tiled *reader, uint32_t frame, const qv_tile *owner,
                          const qv_tileset *tileset) {
    qv_tile old = reader->map->tiles[frame];
    qv_tile tile = {.image = old.image, .flip = owner->flip};
    fit_picture(reader, tileset, room_for(reader, tileset, owner->image), &tile);
    bool same = old.flip == tile.flip && old.size.x == tile.size.x && old.size.y == tile.size.y;
    return same ? frame : add_tile(reader, (qv_tile_source){tileset}, &tile);
}

static void read_animation(qv_tiled *reader, qv_tile_source source, qv_tile *tile) {
    const qv_document *document = source.tileset->document;
    const cJSON *node = qv_member_items(document, source.node, "animation");
    int count = node ? cJSON_GetArraySize(qv_member(source.node, "animation")) : 0;
    qv_tile_frame *frames =
        count ? qv_tiled_got(reader, QV_NEW(qv_tiled_arena(reader), qv_tile_frame, count))
              : nullptr;
    tile->frames = frames;
    tile->frame_count = frames ? count : 0;
    for (; frames && node; node = node->next, frames++) {
        int id = qv_member_int(document, node, "tileid", 0, 0, QV_GID_MASK);
        uint32_t frame = find_tile(reader, source.tileset, id);
        if (!frame) {
            qv_document_fail(document, node, "the animation shows tile %d, which the tileset lacks",
                             id);
        }
        frames->tile = frame_for(reader, frame, tile, source.tileset);
        frames->milliseconds = qv_member_int(document, node, "duration", 0, 0, INT32_MAX);
    }
}

uint32_t qv_tiled_variant(qv_tiled *reader, uint32_t tile, uint8_t flip, qv_customs layer) {
    uint32_t variant = tile;
    while (variant && (reader->map->tiles[variant].flip != flip ||
                       reader->sources.items[variant].layer != layer.items)) {
        variant = reader->sources.items[variant].next_variant;
    }
    if (variant || !tile) {
        return variant;
    }
    qv_tile_source source = reader->sources.items[tile];
    qv_tile made = reader->map->tiles[tile];
    made.flip = flip;
    source.layer = layer.items;
    read_animation(reader, source, &made);
    qv_tiled_read_body(reader, &source, qv_customs_merge(reader, layer, made.customs), &made);
    variant = add_tile(reader, source, &made);
    reader->sources.items[tile].next_variant = variant;
    return variant;
}

static void read_tile(qv_tiled *reader, qv_tile_source source, qv_image image) {
    const qv_tileset *tileset = source.tileset;
    qv_tile tile = {.image = image};
    fit_picture(reader, tileset, room_for(reader, tileset, image), &tile);
    tile.class_name = qv_tiled_class(tileset->document, source.node, "");
    tile.customs = qv_tiled_customs(reader, tileset->document, source.node, (qv_customs){});
    // Before Tiled 1.2, JSON had them all in one object beside the tiles.
    char id[16];
    const cJSON *apart =
        qv_member(qv_member(tileset->node, "tileproperties"), SDL_uitoa(source.id, id, 10));
    tile.customs = apart ? qv_customs_read(reader, tileset->document, apart) : tile.customs;
    tile.customs = qv_customs_merge(reader, tileset->body, tile.customs);
    qv_tiled_read_body(reader, &source, tile.customs, &tile);
    add_tile(reader, source, &tile);
}

// The image's real size counts, as in Tiled, and not the size that the tileset remembers.
static void read_grid_tiles(qv_tiled *reader, const qv_tileset *tileset, qv_image page,
                            source_list listed) {
    const qv_document *document = tileset->document;
    const cJSON *node = tileset->node;
    qv_image_info image = qv_image_describe(reader->images, page);
    int width = qv_member_int(document, node, "tilewidth", 1, 1, QV_IMAGE_MAX_SIDE);
    int height = qv_member_int(document, node, "tileheight", 1, 1, QV_IMAGE_MAX_SIDE);
    int margin = qv_member_int(document, node, "margin", 0, 0, QV_IMAGE_MAX_SIDE);
    int spacing = qv_member_int(document, node, "spacing", 0, 0, QV_IMAGE_MAX_SIDE);
    int columns = SDL_max(0, (image.width - margin + spacing) / (width + spacing));
    int count = columns * SDL_max(0, (image.height - margin + spacing) / (height + spacing));
    if (qv_members_require(document, node, "tilewidth, tileheight") && count > QV_MAP_MAX_TILES) {
        qv_document_fail(document, node, "the tileset has more than the limit of %d tiles",
                         QV_MAP_MAX_TILES);
    }
    size_t next = 0;
    for (int id = 0; id < count && qv_tiled_ok(reader); id++) {
        qv_tile_source source = {.tileset = tileset, .id = id};
        for (; next < listed.count && listed.items[next].id <= source.id; next++) {
            source.node = listed.items[next].node;
        }
        qv_rect part = {margin + id % columns * (width + spacing),
                        margin + id / columns * (height + spacing), width, height};
        read_tile(reader, source, qv_tiled_cut(reader, document, node, part));
    }
}

static void read_collected_tile(qv_tiled *reader, qv_tile_source source) {
    const qv_document *document = source.tileset->document;
    qv_image_info page =
        qv_image_describe(reader->images, qv_tiled_page(reader, document, source.node));
    qv_rect part;
    part.x = qv_member_int(document, source.node, "x", 0, 0, QV_IMAGE_MAX_SIDE);
    part.y = qv_member_int(document, source.node, "y", 0, 0, QV_IMAGE_MAX_SIDE);
    part.width = qv_member_int(document, source.node, "width", page.width, 0, QV_IMAGE_MAX_SIDE);
    part.height = qv_member_int(document, source.node, "height", page.height, 0, QV_IMAGE_MAX_SIDE);
    part.width = part.width ? part.width : page.width;
    part.height = part.height ? part.height : page.height;
    read_tile(reader, source,
              page.width ? qv_tiled_cut(reader, document, source.node, part) : (qv_image){});
}

static int compare_ids(const void *left, const void *right) {
    const qv_tile_source *a = left;
    const qv_tile_source *b = right;
    return a->id != b->id ? (a->id > b->id ? 1 : -1) : a->node->valueint - b->node->valueint;
}

// Before Tiled 1.2, JSON had the tiles as an object with their ids as its keys.
static source_list list_tiles(qv_tiled *reader, const qv_tileset *tileset) {
    const cJSON *all = qv_member(tileset->node, "tiles");
    source_list listed = {};
    for (const cJSON *node = all ? all->child : nullptr; node; node = node->next) {
        int id = qv_member_int(tileset->document, node, "id",
                               node->string ? SDL_atoi(node->string) : 0, 0, QV_GID_MASK);
        if (!QV_PUSH(listed, (qv_tile_source){tileset, node, (uint32_t)id})) {
            qv_tiled_got(reader, nullptr);
        }
    }
    if (listed.count > 1) {
        qsort(listed.items, listed.count, sizeof *listed.items, compare_ids);
    }
    return listed;
}

static void read_tiles(qv_tiled *reader, qv_tileset *tileset) {
    source_list listed = list_tiles(reader, tileset);
    qv_image page = qv_tiled_page(reader, tileset->document, tileset->node);
    tileset->first_tile = reader->map->tile_count;
    if (page.generation) {
        read_grid_tiles(reader, tileset, page, listed);
    }
    for (size_t i = 0; !page.generation && i < listed.count && qv_tiled_ok(reader); i++) {
        read_collected_tile(reader, listed.items[i]);
    }
    SDL_free(listed.items);
    tileset->tile_count = reader->map->tile_count - tileset->first_tile;
    // Only now, since a frame may be any tile of the set.
    for (uint32_t i = tileset->first_tile; i < tileset->first_tile + tileset->tile_count; i++) {
        qv_tile tile = reader->map->tiles[i];
        read_animation(reader, reader->sources.items[i], &tile);
        qv_map_data_of(reader->map)->tiles.items[i] = tile;
    }
}

static const qv_tileset *read_tileset(qv_tiled *reader, const qv_document *document,
                                      const cJSON *node) {
    qv_tileset *tileset = qv_tiled_got(reader, QV_NEW(&reader->scratch, qv_tileset, 1));
    if (!tileset) {
        return nullptr;
    }
    *tileset = (qv_tileset){document, node};
    tileset->alignment = qv_member_choice(document, node, "objectalignment",
                                          "unspecified, topleft, top, topright, left, center, "
                                          "right, bottomleft, bottom, bottomright");
    tileset->fills_cell = qv_member_choice(document, node, "tilerendersize", "tile, grid");
    tileset->keeps_aspect =
        qv_member_choice(document, node, "fillmode", "stretch, preserve-aspect-fit");
    tileset->offset.x = qv_member_float(document, qv_member(node, "tileoffset"), "x", 0);
    tileset->offset.y = qv_member_float(document, qv_member(node, "tileoffset"), "y", 0);
    tileset->body =
        qv_customs_select(reader, qv_tiled_customs(reader, document, node, (qv_customs){}), true);
    if (qv_member(node, "source")) {
        qv_document_fail(document, node, "a tileset file cannot name another as its source");
    }
    read_tiles(reader, tileset);
    return tileset;
}

qv_gid_range qv_tiled_read_tileset(qv_tiled *reader, const qv_document *document,
                                   const cJSON *node) {
    qv_gid_range range = {qv_member_int(document, node, "firstgid", 1, 1, QV_GID_MASK)};
    if (!qv_member(node, "source")) {
        range.tileset = read_tileset(reader, document, node);
        return range;
    }
    qv_tiled_file *file = qv_tiled_open(reader, document, node, "source", "tileset");
    if (file && !file->tileset) {
        file->tileset = read_tileset(reader, &file->document, file->document.root);
    }
    range.tileset = file ? file->tileset : nullptr;
    return range;
}
