// The step `walk to`.
#include "app/tester/tester.h"
#include "script/state/stage_state.h"

#include <SDL_stdinc.h>
#include <math.h>
#include <quarterview/world/movers.h>
#include <quarterview/world/query.h>

constexpr int STUCK_TICKS = 180;
constexpr int BESIDE_TICKS = 6;
// In tiles.
constexpr float near_enough = 0.12F;
constexpr float within_reach = 1.6F;

// Holds the direction keys that come nearest to a way along the ground.
static void steer(qv_tester *tester, qv_point way) {
    const qv_map *map = tester->app->game->play.top->plan->map;
    qv_point screen =
        map && qv_grid_is_isometric(&map->grid) ? (qv_point){way.x - way.y, way.x + way.y} : way;
    float least = 0.41F * fmaxf(fabsf(screen.x), fabsf(screen.y)); // the tangent of 22.5°
    qv_tester_set(tester, "left", screen.x < -least);
    qv_tester_set(tester, "right", screen.x > least);
    qv_tester_set(tester, "up", screen.y < -least);
    qv_tester_set(tester, "down", screen.y > least);
}

// In tiles. False when the walker or its goal is no longer there.
static bool find_way(const qv_stage *stage, qv_point place, qv_handle goal, qv_point *way) {
    const qv_object *walker = qv_stage_followed(stage);
    const qv_object *object = qv_world_object(stage->world, goal);
    if (!walker || (goal.generation && !object)) {
        return false;
    }
    place = object ? (qv_point){object->at.x, object->at.y} : place;
    qv_vec3 tile = qv_world_tile(stage->world);
    bool sideways = qv_object_part(walker, &qv_platformer_behavior) != nullptr;
    *way = (qv_point){(place.x - walker->at.x) / tile.x,
                      sideways ? 0 : (place.y - walker->at.y) / tile.y};
    return true;
}

static bool walk(qv_tester *tester, qv_point place, qv_handle goal) {
    const qv_game *game = tester->app->game;
    int64_t scene = game->play.top->self->id;
    float nearest = INFINITY;
    int idle = 0;
    qv_point way;
    // A portal or a conversation on the way ends the walk too.
    while (game->play.top->self->id == scene && find_way(game->play.top, place, goal, &way)) {
        float distance = sqrtf(way.x * way.x + way.y * way.y);
        idle = distance < nearest - 0.005F ? 0 : idle + 1;
        nearest = idle ? nearest : distance;
        if (distance < near_enough ||
            (goal.generation && distance < within_reach && idle > BESIDE_TICKS)) {
            break;
        }
        if (idle > STUCK_TICKS) {
            return qv_fault(&tester->faults, tester->place, "the way is blocked, %.1f tiles short",
                            (double)distance);
        }
        steer(tester, way);
        if (!qv_tester_tick(tester)) {
            return false;
        }
        if (game->paused || game->frozen) {
            break;
        }
    }
    steer(tester, (qv_point){});
    return true;
}

bool qv_tester_walk(qv_tester *tester, qv_point place, const char *name) {
    const qv_stage *stage = tester->app->game->play.top;
    const qv_object *goal = name ? qv_world_find(stage->world, name) : nullptr;
    if (!qv_stage_followed(stage)) {
        return qv_fault(&tester->faults, tester->place,
                        "the camera follows nothing that could walk");
    }
    if (name && !goal) {
        return qv_fault(&tester->faults, tester->word_at,
                        "nothing here has the name, prefab or tag \"%s\"", name);
    }
    return walk(tester, place, goal ? goal->handle : (qv_handle){});
}
