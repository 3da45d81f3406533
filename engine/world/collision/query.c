#include "base/rect.h"
#include "map/map_data.h"
#include "world/camera.h"
#include "world/collision/body.h"

#include <math.h>

// A ray is followed in pieces of this many tiles, so that it reads only the cells near it.
constexpr float piece_tiles = 3;
constexpr int MOST_PIECES = 8192;

qv_vec3 qv_world_from_ground(const qv_world *world, qv_point ground, float elevation) {
    return qv_space_from_ground(qv_world_space(world), ground, elevation);
}

qv_vec3 qv_world_tile(const qv_world *world) {
    const float *tile = qv_world_space(world)->tile;
    return (qv_vec3){tile[0], tile[1], tile[2]};
}

qv_bounds qv_object_bounds(const qv_world *world, const qv_object *object) {
    qv_box3 box = qv_object_box(world, object);
    return (qv_bounds){{box.low[0], box.low[1], box.low[2]},
                       {box.high[0], box.high[1], box.high[2]}};
}

static int older_first(const void *first, const void *second) {
    const qv_object *a = *(qv_object *const *)first;
    const qv_object *b = *(qv_object *const *)second;
    return (qv_object_inner(a)->serial > qv_object_inner(b)->serial) -
           (qv_object_inner(a)->serial < qv_object_inner(b)->serial);
}

qv_object *const *qv_world_overlap(qv_world *world, qv_bounds area, const char *match,
                                   size_t *count) {
    qv_world_settle_new(world);
    qv_box3 box = qv_box3_swept(qv_box3_around(area.low), qv_vec3_less(area.high, area.low));
    size_t near = qv_index_search(&world->index, &box, false);
    world->found.count = 0;
    for (size_t i = 0; i < near; i++) {
        const qv_entry *entry = world->index.found.items[i];
        if (qv_box3_meets(&entry->box, &box) &&
            (!match || qv_object_matches(entry->object, match))) {
            qv_world_check_memory(world, QV_PUSH(world->found, entry->object));
        }
    }
    *count = world->found.count;
    if (*count > 1) {
        SDL_qsort(world->found.items, *count, sizeof(qv_object *), older_first);
    }
    return world->found.items;
}

// A ray in the obstacles' frame, and the nearest thing that it has met.
typedef struct probe {
    qv_vec3 from, by;
    float fraction;
    qv_vec3 normal;
    qv_obstacle met;
} probe;

static float height_above(const qv_obstacle *ramp, const probe *ray, float fraction) {
    qv_box3 point = qv_box3_around(qv_vec3_add(ray->from, qv_vec3_times(ray->by, fraction)));
    return point.low[QV_UP] - qv_ramp_top(ramp, &point);
}

// A ray that only grazes a face, as one along the floor does, passes.
static bool grazes(const probe *ray, const qv_box3 *box) {
    const float from[3] = {ray->from.x, ray->from.y, ray->from.z};
    const float by[3] = {ray->by.x, ray->by.y, ray->by.z};
    for (int axis = 0; axis < 3; axis++) {
        bool level_with_feet = axis > 0 && by[axis] == 0 && from[axis] < box->high[axis];
        if ((from[axis] >= box->high[axis] && by[axis] >= 0) ||
            (from[axis] <= box->low[axis] && by[axis] <= 0 && !level_with_feet)) {
            return true;
        }
    }
    return false;
}

static void try_obstacle(probe *ray, const qv_obstacle *obstacle) {
    qv_box3 start = qv_box3_around(ray->from);
    qv_crossing crossing;
    if (grazes(ray, &obstacle->box) || !qv_box3_cross(&start, ray->by, &obstacle->box, &crossing)) {
        return;
    }
    float before = obstacle->rise ? height_above(obstacle, ray, crossing.enter) : 0;
    if (before > 0) {
        float after = height_above(obstacle, ray, crossing.leave);
        if (after >= 0) {
            return;
        }
        crossing.enter += (crossing.leave - crossing.enter) * before / (before - after);
        crossing.axis = QV_UP;
    }
    bool from_above = before > 0 || (crossing.axis == QV_UP && ray->by.z < 0);
    if (crossing.enter <= ray->fraction && (from_above || !obstacle->one_way)) {
        ray->fraction = crossing.enter;
        ray->met = *obstacle;
        ray->normal = (qv_vec3){crossing.axis == 0 ? copysignf(1, -ray->by.x) : 0,
                                crossing.axis == 1 ? copysignf(1, -ray->by.y) : 0,
                                from_above               ? 1
                                : crossing.axis == QV_UP ? -1.0F
                                                         : 0};
    }
}

static void gather_targets(qv_world *world, const qv_ray *ray, const qv_box3 *area, bool sideways) {
    qv_gather_map(world, area, sideways);
    size_t count = ray->map_only ? 0 : qv_index_search(&world->index, area, !ray->match);
    for (size_t i = 0; i < count; i++) {
        const qv_entry *entry = world->index.found.items[i];
        if (entry->object != ray->ignore &&
            (!ray->match || qv_object_matches(entry->object, ray->match))) {
            qv_obstacle body = {qv_box3_into_frame(entry->box, sideways), entry->object};
            qv_world_check_memory(world, QV_PUSH(world->obstacles, body));
        }
    }
}

// With `as_seen`, it meets the tiles that are drawn, not what is solid.
static probe follow(qv_world *world, const qv_ray *ray, bool sideways, bool as_seen) {
    qv_vec3 by = qv_vec3_less(ray->to, ray->from);
    probe result = {qv_into_frame(ray->from, sideways), qv_into_frame(by, sideways), 2};
    float tiles = (fabsf(by.x) + fabsf(by.y)) * qv_world_space(world)->per_tile[0];
    int pieces = SDL_clamp(qv_floor(tiles / piece_tiles) + 1, 1, MOST_PIECES);
    float share = 1 / (float)pieces;
    size_t first = world->obstacles.count;
    for (int i = 0; i < pieces && result.fraction > (float)i * share; i++) {
        qv_box3 area = qv_box3_around(qv_vec3_add(ray->from, qv_vec3_times(by, (float)i * share)));
        area = qv_box3_grown(qv_box3_swept(area, qv_vec3_times(by, share)),
                             qv_world_space(world)->skin);
        if (as_seen) {
            qv_gather_tiles(world, &area);
        } else {
            gather_targets(world, ray, &area, sideways);
        }
        for (size_t at = first; at < world->obstacles.count; at++) {
            try_obstacle(&result, &world->obstacles.items[at]);
        }
        world->obstacles.count = first;
    }
    return result;
}

bool qv_world_cast(qv_world *world, const qv_ray *ray, qv_hit *hit) {
    qv_world_settle_new(world);
    return qv_world_trace(world, ray, hit);
}

bool qv_world_trace(qv_world *world, const qv_ray *ray, qv_hit *hit) {
    bool sideways = qv_world_space(world)->side_view;
    probe result = follow(world, ray, sideways, false);
    if (result.fraction > 1) {
        return false;
    }
    *hit = (qv_hit){result.met.object, qv_vec3_mix(ray->from, ray->to, result.fraction),
                    qv_out_of_frame(result.normal, sideways), result.fraction};
    return true;
}

bool qv_world_ground(qv_world *world, qv_vec3 place, const qv_object *ignore, float *elevation) {
    float skin = qv_world_space(world)->skin;
    qv_box3 point = qv_box3_around(place);
    qv_box3 column = point;
    column.low[2] = -QV_FAR;
    column.high[2] += skin;
    size_t first = world->obstacles.count;
    qv_gather_map(world, &column, false);
    qv_gather_bodies(world, &column, false, nullptr);
    float highest = -QV_FAR;
    for (size_t i = first; i < world->obstacles.count; i++) {
        const qv_obstacle *obstacle = &world->obstacles.items[i];
        float top = qv_obstacle_top(obstacle, &point);
        if (top <= place.z + skin && (!ignore || obstacle->object != ignore)) {
            highest = SDL_max(highest, top);
        }
    }
    world->obstacles.count = first;
    *elevation = highest > -QV_FAR ? highest : place.z;
    return highest > -QV_FAR;
}

bool qv_world_see_tile(qv_world *world, qv_point pixel, qv_cell_hit *hit, float *elevation) {
    const qv_map *map = world->map;
    const qv_space *space = qv_world_space(world);
    float top = 0;
    for (int i = 0; map && i < map->layer_count; i++) {
        top = SDL_max(top, map->layers[i].elevation + qv_map_data_of(map)->tallest);
    }
    qv_ray ray = {qv_world_from_screen(world, pixel, (top + 1) * space->tile[2]),
                  qv_world_from_screen(world, pixel, space->extent.low[2] - space->tile[2])};
    probe result = follow(world, &ray, false, true);
    if (result.fraction > 1) {
        return false;
    }
    qv_box3 middle = qv_box3_around(qv_box3_middle(&result.met.box));
    *hit = (qv_cell_hit){result.met.cell,
                         {middle.low[0], middle.low[1], qv_obstacle_top(&result.met, &middle)}};
    *elevation = qv_vec3_mix(ray.from, ray.to, result.fraction).z;
    return true;
}

bool qv_world_pick_cell(qv_world *world, qv_point pixel, qv_cell_hit *hit) {
    const qv_space *space = qv_world_space(world);
    float elevation;
    if (!space->side_view) {
        return qv_world_see_tile(world, pixel, hit, &elevation);
    }
    qv_camera view = qv_camera_view(world, 1);
    qv_point seen = {view.x + pixel.x / view.zoom, view.y + pixel.y / view.zoom};
    qv_cell cell = qv_grid_cell_at(&space->grid, qv_grid_unproject(&space->grid, seen, 0));
    qv_point origin = qv_grid_cell_origin(&space->grid, cell);
    *hit = (qv_cell_hit){
        cell, qv_space_from_ground(space, (qv_point){origin.x + 0.5F, origin.y + 0.5F}, 0)};
    qv_rect area = world->map ? world->map->area : (qv_rect){cell.x, cell.y, 1, 1};
    return qv_rect_holds(area, cell.x, cell.y);
}
