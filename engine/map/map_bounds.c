#include "map/areas.h"
#include "map/map_data.h"
#include "map/zigzag.h"

#include <quarterview/base/maths.h>

#include <SDL_stdinc.h>

qv_area qv_map_sprite_bounds(const qv_map *map, const qv_sprite *sprite) {
    qv_image_info image = qv_image_describe(qv_map_data_of(map)->images, sprite->image);
    float width = (float)image.width * qv_factor_value(sprite->scale_x);
    float height = (float)image.height * qv_factor_value(sprite->scale_y);
    float pivot = sprite->origin == QV_ORIGIN_CENTER ? 0.5F : 0;
    qv_point turn = qv_direction(sprite->angle);
    qv_point corners[4];
    for (int i = 0; i < 4; i++) {
        qv_point corner = {((float)(i & 1) - pivot) * width, ((float)(i >> 1) - pivot) * height};
        corners[i] = qv_moved(qv_turned(corner, turn), (qv_point){sprite->x, sprite->y});
    }
    return qv_area_around(corners, 4);
}

static qv_area cell_box(const qv_grid *grid, qv_cell cell) {
    qv_point anchor = qv_grid_cell_anchor(grid, cell);
    qv_point size = qv_grid_cell_size(grid);
    return (qv_area){anchor.x, anchor.y - size.y, size.x, size.y};
}

qv_area qv_map_extent(const qv_map *map) {
    qv_rect area = map->area;
    qv_area extent = cell_box(&map->grid, (qv_cell){area.x, area.y});
    // The cells next to the corners stick out further where lines are shifted.
    int right = SDL_max(area.width - 1, 0);
    int bottom = SDL_max(area.height - 1, 0);
    int columns[] = {0, SDL_min(right, 1), SDL_max(right - 1, 0), right};
    int rows[] = {0, SDL_min(bottom, 1), SDL_max(bottom - 1, 0), bottom};
    for (int i = 0; i < 16; i++) {
        qv_cell cell = {area.x + columns[i % 4], area.y + rows[i / 4]};
        extent = qv_area_union(extent, cell_box(&map->grid, cell));
    }
    return extent;
}

static qv_area add_picture(const qv_map *map, qv_area bounds, const qv_sprite *sprite,
                           qv_point at) {
    qv_area picture = qv_map_sprite_bounds(map, sprite);
    picture.x += at.x;
    picture.y += at.y;
    return sprite->image.generation ? qv_area_union(bounds, picture) : bounds;
}

static qv_area add_layer(const qv_map *map, qv_area bounds, const qv_map_layer *layer) {
    qv_point shift =
        qv_moved(qv_grid_project(&map->grid, (qv_point){}, layer->elevation), layer->offset);
    const uint32_t *tile = layer->cells;
    for (int y = layer->area.y; y < layer->area.y + layer->area.height; y++) {
        for (int x = layer->area.x; x < layer->area.x + layer->area.width; x++, tile++) {
            if (*tile) {
                bounds =
                    add_picture(map, bounds, &qv_map_data_of(map)->looks.items[*tile],
                                qv_moved(qv_grid_cell_anchor(&map->grid, (qv_cell){x, y}), shift));
            }
        }
    }
    for (int i = 0; i < layer->object_count; i++) {
        if (!layer->objects[i].hidden) {
            bounds = add_picture(map, bounds, &layer->objects[i].sprite, layer->offset);
        }
    }
    return add_picture(map, bounds, &(qv_sprite){.image = layer->image}, layer->offset);
}

qv_area qv_map_picture_bounds(const qv_map *map) {
    qv_area bounds = qv_map_extent(map);
    for (int i = 0; i < map->layer_count; i++) {
        bounds = map->layers[i].hidden ? bounds : add_layer(map, bounds, &map->layers[i]);
    }
    return bounds;
}
