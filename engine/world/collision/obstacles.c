#include "world/collision/obstacles.h"

#include "map/areas.h"
#include "map/map_data.h"
#include "world/state.h"

typedef struct gathering {
    qv_world *world;
    const qv_space *space;
    const qv_box3 *area;
    bool sideways, as_seen;
} gathering;

float qv_ramp_top(const qv_obstacle *ramp, const qv_box3 *box) {
    int axis = ramp->rise >= QV_RISE_Y;
    bool forwards = ramp->rise == QV_RISE_X || ramp->rise == QV_RISE_Y;
    float along =
        forwards ? box->high[axis] - ramp->box.low[axis] : ramp->box.high[axis] - box->low[axis];
    float share = along / (ramp->box.high[axis] - ramp->box.low[axis]);
    if (share >= 1) {
        return ramp->box.high[QV_UP];
    }
    return ramp->foot + (ramp->box.high[QV_UP] - ramp->foot) * SDL_max(share, 0);
}

static qv_obstacle *add(qv_world *world, const qv_box3 *box, const qv_box3 *area, bool sideways) {
    qv_obstacles *obstacles = &world->obstacles;
    if (!qv_box3_meets(box, area) ||
        !qv_world_check_memory(world, QV_RESERVE(*obstacles, obstacles->count + 1))) {
        return nullptr;
    }
    qv_obstacle *obstacle = &obstacles->items[obstacles->count++];
    *obstacle = (qv_obstacle){.box = qv_box3_into_frame(*box, sideways)};
    return obstacle;
}

static qv_point cell_origin(const qv_space *space, qv_cell cell) {
    return space->grid.orientation <= QV_GRID_ISOMETRIC ? (qv_point){(float)cell.x, (float)cell.y}
                                                        : qv_grid_cell_origin(&space->grid, cell);
}

static qv_box3 box_of(const qv_space *space, qv_cell cell, qv_area part, float low, float high) {
    qv_point origin = cell_origin(space, cell);
    float x = origin.x - space->shift + part.x;
    float y = origin.y - space->shift + part.y;
    const float *tile = space->tile;
    return (qv_box3){{x * tile[0], y * tile[1], low * tile[2]},
                     {(x + part.width) * tile[0], (y + part.height) * tile[1], high * tile[2]}};
}

static qv_area footprint_of(const qv_tile *tile) {
    return tile->footprint.width > 0 ? tile->footprint : (qv_area){0, 0, 1, 1};
}

qv_box3 qv_tile_box(const qv_space *space, const qv_map_layer *layer, const qv_tile *tile,
                    qv_cell cell) {
    return box_of(space, cell, footprint_of(tile), layer->elevation,
                  layer->elevation + tile->height);
}

static void add_part(const gathering *gather, const qv_box3 *box, const qv_tile *tile,
                     qv_cell cell) {
    qv_obstacle *obstacle = add(gather->world, box, gather->area, gather->sideways);
    if (!obstacle) {
        return;
    }
    obstacle->cell = cell;
    obstacle->one_way = tile->one_way || box->low[2] == box->high[2];
    // A ramp with a height rises in elevation; one without rises up the screen.
    bool rises_here = gather->sideways ? tile->slope.rise < QV_RISE_Y : tile->height > 0;
    if (tile->slope.rise && rises_here) {
        float bottom = obstacle->box.low[QV_UP];
        float height = obstacle->box.high[QV_UP] - bottom;
        obstacle->rise = (uint8_t)tile->slope.rise;
        obstacle->foot = bottom + height * tile->slope.low;
        obstacle->box.high[QV_UP] = bottom + height * tile->slope.high;
    }
}

static void add_tile(const gathering *gather, const qv_map_layer *layer, const qv_tile *tile,
                     qv_cell cell) {
    const qv_space *space = gather->space;
    if (gather->as_seen || (!space->floor_is_flat && tile->height == 0)) {
        qv_box3 box = qv_tile_box(space, layer, tile, cell);
        add_part(gather, &box, tile, cell);
    }
    if (gather->as_seen || !tile->solid) {
        return;
    }
    float top = tile->height > 0 ? layer->elevation + tile->height : QV_FAR;
    for (int i = 0; i < (tile->slope.rise ? 1 : tile->box_count); i++) {
        qv_area part = tile->slope.rise ? footprint_of(tile) : tile->boxes[i];
        qv_box3 box = box_of(space, cell, part, layer->elevation, top);
        add_part(gather, &box, tile, cell);
    }
}

// The cells whose tiles could reach into the area.
static qv_rect cells_near(const qv_space *space, qv_area reach, const qv_box3 *area) {
    float left = area->low[0] * space->per_tile[0] + space->shift - reach.x - reach.width;
    float top = area->low[1] * space->per_tile[1] + space->shift - reach.y - reach.height;
    float right = area->high[0] * space->per_tile[0] + space->shift - reach.x;
    float bottom = area->high[1] * space->per_tile[1] + space->shift - reach.y;
    if (space->grid.orientation > QV_GRID_ISOMETRIC) {
        return qv_grid_cells_under(&space->grid, (qv_area){left, top, right - left, bottom - top});
    }
    int x = -qv_floor(-left);
    int y = -qv_floor(-top);
    return (qv_rect){x, y, qv_floor(right) + 1 - x, qv_floor(bottom) + 1 - y};
}

static void gather_layer(const gathering *gather, const qv_map_layer *layer, qv_rect cells) {
    const qv_tile *tiles = gather->world->map->tiles;
    bool solid_only = gather->space->floor_is_flat && !gather->as_seen;
    qv_rect area = layer->area;
    int left = SDL_max(cells.x, area.x);
    int right = SDL_min(cells.x + cells.width, area.x + area.width);
    int bottom = SDL_min(cells.y + cells.height, area.y + area.height);
    for (int y = SDL_max(cells.y, area.y); y < bottom; y++) {
        const uint32_t *row = layer->cells + (size_t)(y - area.y) * (size_t)area.width;
        for (int x = left; x < right; x++) {
            uint32_t tile = row[x - area.x];
            if (tile && (tiles[tile].solid || !solid_only)) {
                add_tile(gather, layer, &tiles[tile], (qv_cell){x, y});
            }
        }
    }
}

static void gather_layers(const gathering *gather) {
    const qv_map *map = gather->world->map;
    if (!map) {
        return;
    }
    qv_rect cells = cells_near(gather->space, qv_map_data_of(map)->ground_reach, gather->area);
    for (int i = 0; i < map->layer_count; i++) {
        const qv_map_layer *layer = &map->layers[i];
        if (layer->kind == QV_MAP_LAYER_TILES && !(gather->as_seen && layer->hidden) &&
            layer->elevation * gather->space->tile[2] <= gather->area->high[2]) {
            gather_layer(gather, layer, cells);
        }
    }
}

void qv_gather_map(qv_world *world, const qv_box3 *area, bool sideways) {
    const qv_space *space = qv_world_space(world);
    gather_layers(&(gathering){world, space, area, sideways, false});
    if (space->floor_is_flat && !sideways) {
        qv_box3 floor = {{-QV_FAR, -QV_FAR, -QV_FAR}, {QV_FAR, QV_FAR, 0}};
        add(world, &floor, area, false);
    }
}

void qv_gather_tiles(qv_world *world, const qv_box3 *area) {
    gather_layers(&(gathering){world, qv_world_space(world), area, false, true});
}

void qv_gather_edges(qv_world *world, const qv_box3 *area, bool sideways, bool open_ended) {
    uint8_t edges = world->scene.edges;
    if (edges == QV_EDGES_OPEN || (edges == QV_EDGES_AUTO && !world->map)) {
        return;
    }
    const qv_box3 *extent = &qv_world_space(world)->extent;
    const qv_box3 everything = {{-QV_FAR, -QV_FAR, -QV_FAR}, {QV_FAR, QV_FAR, QV_FAR}};
    for (int axis = 0; axis < (open_ended && edges == QV_EDGES_AUTO ? 1 : 2); axis++) {
        if (area->low[axis] <= extent->low[axis]) {
            qv_box3 beyond = everything;
            beyond.high[axis] = extent->low[axis];
            add(world, &beyond, area, sideways);
        }
        if (area->high[axis] >= extent->high[axis]) {
            qv_box3 beyond = everything;
            beyond.low[axis] = extent->high[axis];
            add(world, &beyond, area, sideways);
        }
    }
}

void qv_gather_bodies(qv_world *world, const qv_box3 *area, bool sideways, const qv_entry *seeker) {
    size_t count = qv_index_search(&world->index, area, true);
    for (size_t i = 0; i < count; i++) {
        const qv_entry *entry = world->index.found.items[i];
        qv_obstacle *obstacle = !seeker || qv_entries_interact(seeker, entry)
                                    ? add(world, &entry->box, area, sideways)
                                    : nullptr;
        if (obstacle) {
            obstacle->object = entry->object;
            obstacle->one_way = entry->one_way;
        }
    }
}

bool qv_world_holds_solid(qv_world *world, const qv_box3 *area, bool sideways,
                          const qv_entry *seeker) {
    size_t first = world->obstacles.count;
    qv_gather_map(world, area, sideways);
    if (world->obstacles.count == first) {
        qv_gather_bodies(world, area, sideways, seeker);
    }
    bool found = world->obstacles.count > first;
    world->obstacles.count = first;
    return found;
}
