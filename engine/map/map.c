#include "image/room.h"
#include "map/areas.h"
#include "map/map_data.h"
#include "map/zigzag.h"

#include <SDL_stdinc.h>
#include <math.h>
#include <string.h>

constexpr int FURTHEST_CELL = 1 << 24;
constexpr int MOST_LAYERS = 10000;

const qv_custom *qv_custom_find(qv_customs customs, const char *name) {
    const qv_custom *alike = nullptr;
    for (const qv_custom *next = customs.items; next && next < customs.items + customs.count;
         next++) {
        if (strcmp(next->name, name) == 0) {
            return next;
        }
        alike = !alike && SDL_strcasecmp(next->name, name) == 0 ? next : alike;
    }
    return alike;
}

static bool check_grid(const qv_grid *grid, qv_error *error) {
    int least = qv_grid_zigzags(grid) ? 2 : 1;
    if (SDL_min(grid->tile_width, grid->tile_height) < least ||
        SDL_max(grid->tile_width, grid->tile_height) > QV_IMAGE_MAX_SIDE) {
        return qv_fail(error, "tiles of %d×%d: each side must be from %d to %d pixels",
                       grid->tile_width, grid->tile_height, least, QV_IMAGE_MAX_SIDE);
    }
    if (grid->orientation == QV_GRID_HEXAGONAL &&
        (grid->hex_side < 0 || grid->hex_side > QV_IMAGE_MAX_SIDE ||
         qv_zigzag_of(grid).across < 1)) {
        return qv_fail(error, "a hexagon cannot have a side of %d pixels", grid->hex_side);
    }
    return grid->orientation != QV_GRID_OBLIQUE ||
           (int64_t)grid->skew_x * grid->skew_y != (int64_t)grid->tile_width * grid->tile_height ||
           qv_fail(error, "the skew flattens the grid to a line");
}

static bool check_area(qv_rect area, qv_error *error) {
    if (area.width < 0 || area.height < 0 || (int64_t)area.width * area.height > QV_MAP_MAX_CELLS ||
        SDL_max(area.width, area.height) > QV_MAP_MAX_CELLS) {
        return qv_fail(error, "%d×%d cells are past the limit of 16 million in a layer", area.width,
                       area.height);
    }
    return (SDL_min(area.x, area.y) >= -FURTHEST_CELL &&
            SDL_max(area.x, area.y) <= FURTHEST_CELL) ||
           qv_fail(error, "a layer starts past the limit of %d cells from 0, 0", FURTHEST_CELL);
}

qv_map *qv_map_create(qv_images *images, const qv_grid *grid, int width, int height,
                      qv_error *error) {
    qv_rect area = {0, 0, width, height};
    if (!check_grid(grid, error) || !check_area(area, error)) {
        return nullptr;
    }
    qv_map_data *data = SDL_calloc(1, sizeof *data);
    if (!data) {
        qv_fail_memory(error);
        return nullptr;
    }
    data->images = images;
    data->map = (qv_map){.grid = *grid, .path = "", .note = "", .flaw = "", .area = area};
    data->ground_reach = (qv_area){0, 0, 1, 1};
    data->map.grid.level_height =
        grid->level_height > 0 ? grid->level_height : (float)grid->tile_height;
    qv_map_add_tile(&data->map, &(qv_tile){}, error);
    if (data->map.tile_count == 0) {
        qv_map_destroy(&data->map);
        return nullptr;
    }
    return &data->map;
}

void qv_map_destroy(qv_map *map) {
    if (!map) {
        return;
    }
    qv_map_data *data = qv_map_data_of(map);
    for (size_t i = 0; i < data->own_images.count; i++) {
        qv_image_destroy(data->images, data->own_images.items[i]);
    }
    for (size_t i = 0; i < data->layers.count; i++) {
        SDL_free(data->layers.items[i].cells);
    }
    qv_room_hold(data->images, &data->held, 0, nullptr);
    SDL_free(data->own_images.items);
    SDL_free(data->layers.items);
    SDL_free(data->tiles.items);
    SDL_free(data->looks.items);
    qv_arena_free(&data->arena);
    SDL_free(data);
}

bool qv_map_hold_room(qv_map *map, size_t more, qv_error *error) {
    qv_map_data *data = qv_map_data_of(map);
    size_t bytes = sizeof *data + data->arena.size + data->cell_count * sizeof(uint32_t) +
                   data->tiles.count * (sizeof(qv_tile) + sizeof(qv_sprite)) +
                   data->layers.count * sizeof(qv_map_layer);
    return qv_room_hold(data->images, &data->held, bytes + more, error);
}

bool qv_map_own_image(qv_map *map, qv_image image, qv_error *error) {
    qv_map_data *data = qv_map_data_of(map);
    if (image.generation && !QV_PUSH(data->own_images, image)) {
        qv_image_destroy(data->images, image);
        return qv_fail_memory(error);
    }
    return image.generation != 0;
}

void qv_sprite_orient(qv_sprite *sprite, unsigned flip) {
    sprite->flip = flip & (QV_FLIP_X | QV_FLIP_Y);
    sprite->angle = (flip & QV_FLIP_TURN_60 ? 60.0F : 0) + (flip & QV_FLIP_TURN_120 ? 120.0F : 0);
    if (flip & QV_FLIP_DIAGONAL) {
        // Swapping x with y is a flip in y and then a quarter turn, which swaps the other flips.
        sprite->flip = (flip & QV_FLIP_Y ? QV_FLIP_X : 0) | (flip & QV_FLIP_X ? 0 : QV_FLIP_Y);
        sprite->angle = 90;
    }
}

static qv_sprite look_of(const qv_tile *tile, qv_image_info image) {
    qv_sprite look = {
        .image = tile->image, .x = tile->offset.x, .y = tile->offset.y - tile->size.y};
    qv_sprite_orient(&look, tile->flip);
    if (image.width > 0) {
        look.scale_x = qv_times(tile->size.x / (float)image.width);
        look.scale_y = qv_times(tile->size.y / (float)image.height);
    }
    if (tile->flip & QV_FLIP_DIAGONAL) {
        look.x += tile->size.y;
        look.y = tile->offset.y - tile->size.x;
    } else if (tile->flip & (QV_FLIP_TURN_60 | QV_FLIP_TURN_120)) {
        look.origin = QV_ORIGIN_CENTER;
        look.x += tile->size.x / 2;
        look.y += tile->size.y / 2;
    }
    return look;
}

static const void *keep(qv_arena *arena, const void *items, int count, size_t size) {
    void *copy = count > 0 ? qv_arena_alloc(arena, count, size) : nullptr;
    return copy ? memcpy(copy, items, count * size) : nullptr;
}

static bool copy_tile(qv_arena *arena, const qv_tile *tile, qv_tile *copy) {
    *copy = *tile;
    if (!(tile->footprint.width > 0 && tile->footprint.height > 0)) {
        copy->footprint = (qv_area){0, 0, 1, 1};
    }
    copy->solid = tile->solid || tile->one_way || tile->box_count > 0;
    if (copy->solid && tile->box_count <= 0) {
        copy->boxes = &copy->footprint;
        copy->box_count = 1;
    }
    copy->boxes = keep(arena, copy->boxes, copy->box_count, sizeof *copy->boxes);
    copy->frames = keep(arena, tile->frames, tile->frame_count, sizeof *tile->frames);
    bool named = tile->class_name && *tile->class_name;
    copy->class_name = named ? qv_arena_print(arena, "%s", tile->class_name) : "";
    return copy->class_name && (copy->boxes || !copy->solid) &&
           (copy->frames || tile->frame_count <= 0);
}

static void widen_reach(qv_map *map, const qv_tile *tile, const qv_sprite *look) {
    qv_map_data *data = qv_map_data_of(map);
    if (tile->image.generation) {
        data->picture_reach = qv_area_union(data->picture_reach, qv_map_sprite_bounds(map, look));
    }
    data->ground_reach = qv_area_union(data->ground_reach, tile->footprint);
    for (int i = 0; i < tile->box_count; i++) {
        data->ground_reach = qv_area_union(data->ground_reach, tile->boxes[i]);
    }
    data->tallest = fmaxf(data->tallest, tile->height);
}

uint32_t qv_map_add_tile(qv_map *map, const qv_tile *tile, qv_error *error) {
    qv_map_data *data = qv_map_data_of(map);
    if (map->tile_count == QV_MAP_MAX_TILES) {
        return qv_fail(error, "the map has more than the limit of %d tiles", QV_MAP_MAX_TILES);
    }
    if (!qv_map_hold_room(map, sizeof(qv_tile) + sizeof(qv_sprite), error)) {
        return 0;
    }
    qv_tile copy;
    if (!copy_tile(&data->arena, tile, &copy)) {
        return qv_fail_memory(error);
    }
    qv_image_info image = qv_image_describe(data->images, copy.image);
    if (!(copy.size.x > 0 && copy.size.y > 0)) {
        copy.size = (qv_point){(float)image.width, (float)image.height};
    }
    if (!QV_RESERVE(data->looks, data->looks.count + 1) || !QV_PUSH(data->tiles, copy)) {
        return qv_fail_memory(error);
    }
    qv_sprite *look = &data->looks.items[data->looks.count++];
    *look = look_of(&copy, image);
    widen_reach(map, &copy, look);
    map->tiles = data->tiles.items;
    return map->tile_count++;
}

static bool make_cells(qv_map_data *data, qv_map_layer *layer, qv_error *error) {
    if (!check_area(layer->area, error)) {
        return false;
    }
    size_t count = (size_t)layer->area.width * (size_t)layer->area.height;
    if (!qv_map_hold_room(&data->map, count * sizeof *layer->cells, error)) {
        return false;
    }
    data->cell_count += count;
    layer->cells = SDL_calloc(SDL_max(count, 1), sizeof *layer->cells);
    return layer->cells || qv_fail_memory(error);
}

int qv_map_add_layer(qv_map *map, const qv_map_layer *layer, qv_error *error) {
    qv_map_data *data = qv_map_data_of(map);
    if (map->layer_count == MOST_LAYERS) {
        qv_fail(error, "the map has more than the limit of 10,000 layers");
        return -1;
    }
    qv_map_layer copy = *layer;
    copy.name = qv_arena_print(&data->arena, "%s", layer->name ? layer->name : "");
    copy.cells = nullptr;
    bool sized = layer->area.width != 0 || layer->area.height != 0;
    copy.area = copy.kind != QV_MAP_LAYER_TILES ? (qv_rect){} : sized ? layer->area : map->area;
    if (!copy.name || !QV_RESERVE(data->layers, data->layers.count + 1)) {
        qv_fail_memory(error);
        return -1;
    }
    map->layers = data->layers.items;
    if (copy.kind == QV_MAP_LAYER_TILES && !make_cells(data, &copy, error)) {
        return -1;
    }
    map->layers[data->layers.count++] = copy;
    return map->layer_count++;
}

bool qv_map_set_tile(qv_map *map, int layer, qv_cell cell, uint32_t tile) {
    if (layer < 0 || layer >= map->layer_count || tile >= map->tile_count ||
        !qv_rect_holds(map->layers[layer].area, cell.x, cell.y)) {
        return false;
    }
    qv_rect area = map->layers[layer].area;
    map->layers[layer].cells[(size_t)(cell.y - area.y) * area.width + (cell.x - area.x)] = tile;
    return true;
}

bool qv_map_place(qv_map *map, qv_cell cell, float elevation, uint32_t tile, qv_error *error) {
    if (!qv_rect_holds(map->area, cell.x, cell.y)) {
        return qv_fail(error, "cell %d, %d is outside the map", cell.x, cell.y);
    }
    if (tile >= map->tile_count) {
        return qv_fail(error, "the map has no tile %u", tile);
    }
    int higher = map->layer_count;
    for (int i = 0; i < map->layer_count; i++) {
        const qv_map_layer *layer = &map->layers[i];
        if (layer->elevation == elevation && qv_map_layer_tile(layer, cell) == 0 &&
            qv_map_set_tile(map, i, cell, tile)) {
            return true;
        }
        higher = layer->elevation > elevation ? SDL_min(higher, i) : higher;
    }
    int last = qv_map_add_layer(map, &(qv_map_layer){.elevation = elevation}, error);
    if (last < 0) {
        return false;
    }
    qv_map_layer added = map->layers[last];
    memmove(&map->layers[higher + 1], &map->layers[higher], sizeof added * (last - higher));
    map->layers[higher] = added;
    return qv_map_set_tile(map, higher, cell, tile);
}

int qv_map_find_layer(const qv_map *map, const char *name) {
    for (int i = 0; i < map->layer_count; i++) {
        if (strcmp(map->layers[i].name, name) == 0) {
            return i;
        }
    }
    return -1;
}
