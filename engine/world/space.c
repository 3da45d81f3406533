#include "world/space.h"

#include "map/map_data.h"

#include <SDL_stdinc.h>
#include <math.h>

static const qv_grid plain_grid = {QV_GRID_ORTHOGONAL, 16, 16};

static void measure_map(qv_space *space, const qv_map *map) {
    qv_rect area = map->area;
    space->extent = (qv_box3){{QV_FAR, QV_FAR, QV_FAR}, {-QV_FAR, -QV_FAR, QV_FAR}};
    for (int corner = 0; corner < 4; corner++) {
        qv_cell cell = {area.x + (corner & 1) * (area.width - 1),
                        area.y + (corner >> 1) * (area.height - 1)};
        qv_vec3 at = qv_space_from_ground(space, qv_grid_cell_origin(&map->grid, cell), 0);
        space->extent.low[0] = SDL_min(space->extent.low[0], at.x);
        space->extent.low[1] = SDL_min(space->extent.low[1], at.y);
        space->extent.high[0] = SDL_max(space->extent.high[0], at.x + space->tile[0]);
        space->extent.high[1] = SDL_max(space->extent.high[1], at.y + space->tile[1]);
    }
    bool has_tiles = false;
    for (int i = 0; i < map->layer_count; i++) {
        if (map->layers[i].kind == QV_MAP_LAYER_TILES) {
            float elevation = map->layers[i].elevation * space->tile[2];
            space->extent.low[2] = SDL_min(space->extent.low[2], elevation);
            has_tiles = true;
        }
    }
    space->extent.low[2] = has_tiles ? space->extent.low[2] : 0;
    space->floor_is_flat = !space->isometric || !has_tiles;
}

qv_space qv_space_make(const qv_map *map, qv_unit unit, int screen_width, int screen_height) {
    qv_space space = {.grid = map ? map->grid : plain_grid, .floor_is_flat = true};
    const qv_grid *grid = &space.grid;
    float level = grid->level_height > 0 ? grid->level_height : (float)grid->tile_height;
    bool in_tiles = unit == QV_UNIT_TILE;
    space.isometric = qv_grid_is_isometric(grid);
    space.side_view = !space.isometric && !(map && qv_map_data_of(map)->tallest > 0);
    space.tile[0] = in_tiles ? 1 : (float)(space.isometric ? grid->tile_height : grid->tile_width);
    space.tile[1] = in_tiles ? 1 : (float)grid->tile_height;
    space.tile[2] = in_tiles ? 1 : level;
    for (int axis = 0; axis < 3; axis++) {
        space.per_tile[axis] = 1 / space.tile[axis];
    }
    space.shift = in_tiles ? 0.5F : 0;
    space.skin = space.tile[0] / 512;
    space.origin = qv_grid_project(grid, (qv_point){space.shift, space.shift}, 0);
    for (int axis = 0; axis < 2; axis++) {
        qv_point side = qv_grid_project(grid, (qv_point){axis ? 0.0F : 1, axis ? 1.0F : 0}, 0);
        space.along[axis] = (qv_point){side.x / space.tile[axis], side.y / space.tile[axis]};
    }
    space.up = level / space.tile[2];
    if (map) {
        measure_map(&space, map);
    } else {
        qv_vec3 low = qv_space_unproject(&space, (qv_point){0, 0}, 0);
        qv_point corner = {(float)screen_width, (float)screen_height};
        qv_vec3 high = qv_space_unproject(&space, corner, 0);
        space.extent = (qv_box3){{low.x, low.y, 0}, {high.x, high.y, QV_FAR}};
    }
    return space;
}

qv_vec3 qv_space_from_ground(const qv_space *space, qv_point ground, float elevation) {
    return (qv_vec3){(ground.x - space->shift) * space->tile[0],
                     (ground.y - space->shift) * space->tile[1], elevation * space->tile[2]};
}

qv_vec3 qv_space_unproject(const qv_space *space, qv_point pixel, float elevation) {
    qv_point ground = qv_grid_unproject(&space->grid, pixel, elevation / space->tile[2]);
    qv_vec3 place = qv_space_from_ground(space, ground, 0);
    place.z = elevation;
    return place;
}

constexpr float root_half = 0.70710678F;

qv_point qv_space_heading(const qv_space *space, qv_point on_screen) {
    return space->isometric ? (qv_point){(on_screen.y + on_screen.x) * root_half,
                                         (on_screen.y - on_screen.x) * root_half}
                            : on_screen;
}

qv_point qv_space_bearing(const qv_space *space, qv_point on_ground) {
    return space->isometric ? (qv_point){(on_ground.x - on_ground.y) * root_half,
                                         (on_ground.x + on_ground.y) * root_half}
                            : on_ground;
}

float qv_length(float x, float y, float z) {
    return sqrtf(x * x + y * y + z * z);
}

bool qv_box3_cross(const qv_box3 *moving, qv_vec3 by, const qv_box3 *still, qv_crossing *crossing) {
    const float move[3] = {by.x, by.y, by.z};
    *crossing = (qv_crossing){0, 1, -1};
    for (int axis = 0; axis < 3; axis++) {
        float to_low = still->low[axis] - moving->high[axis];
        float to_high = still->high[axis] - moving->low[axis];
        if (move[axis] == 0) {
            if (to_low > 0 || to_high < 0) {
                return false;
            }
            continue;
        }
        float enter = (move[axis] > 0 ? to_low : to_high) / move[axis];
        float leave = (move[axis] > 0 ? to_high : to_low) / move[axis];
        if (enter >= crossing->enter) {
            crossing->enter = enter;
            crossing->axis = axis;
        }
        crossing->leave = SDL_min(crossing->leave, leave);
    }
    return crossing->enter <= crossing->leave;
}
