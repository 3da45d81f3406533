// Moves one body through the obstacles, an axis at a time, in the frame whose last axis is up.
#include "world/collision/body.h"

#include <math.h>

constexpr int MOST_STRIDES = 64;
constexpr int LONGEST_TRAIN = 4;

// What is pushed moves at this share of its pusher's speed.
constexpr float push_pace = 0.6F;

typedef struct mover {
    qv_world *world;
    qv_object *object;
    qv_body *body;
    bool sideways;
    int train; // how many bodies are pushing it, one behind another
    float skin;
    float at[3];
    qv_box3 shape; // about `at`
    size_t first;  // its obstacles are the world's from here on
    qv_stops stops;
} mover;

static qv_stops sweep(qv_world *world, qv_object *object, qv_vec3 by, int train);

static qv_box3 box_of(const mover *self) {
    return qv_box3_moved(self->shape, self->at);
}

static bool overlaps(const mover *self, const qv_box3 *box, const qv_obstacle *obstacle, int axis) {
    return box->high[axis] > obstacle->box.low[axis] + self->skin &&
           box->low[axis] < obstacle->box.high[axis] - self->skin;
}

static bool is_over_or_under(const mover *self, const qv_box3 *box, const qv_obstacle *obstacle) {
    return overlaps(self, box, obstacle, 0) && overlaps(self, box, obstacle, 1);
}

#define EACH_OBSTACLE(self, obstacle)                                                              \
    for (qv_obstacle * (obstacle) = (self)->world->obstacles.items + (self)->first;                \
         (obstacle) < (self)->world->obstacles.items + (self)->world->obstacles.count;             \
         (obstacle)++)

// Shortens `*goal` to the first obstacle that is too high to climb, and returns that obstacle.
// One that the body is already inside does not stop it, so that nothing is ever stuck.
static qv_obstacle *find_wall(const mover *self, int axis, float *goal, float climb) {
    float distance = *goal - self->at[axis];
    float sign = distance > 0 ? 1.0F : -1.0F;
    qv_box3 box = box_of(self);
    qv_box3 there = box;
    there.low[axis] += distance;
    there.high[axis] += distance;
    float highest = box.low[QV_UP] + climb + self->skin;
    qv_obstacle *wall = nullptr;
    EACH_OBSTACLE(self, obstacle) {
        if (obstacle->one_way || obstacle->box.high[QV_UP] <= highest ||
            obstacle->box.low[QV_UP] >= box.high[QV_UP] - self->skin ||
            !overlaps(self, &box, obstacle, 1 - axis)) {
            continue;
        }
        float stop = sign > 0 ? obstacle->box.low[axis] - self->shape.high[axis]
                              : obstacle->box.high[axis] - self->shape.low[axis];
        bool passed = (stop - self->at[axis]) * sign < -self->skin;
        if (obstacle->rise) {
            float top_here = qv_ramp_top(obstacle, &box);
            if (top_here <= highest && qv_ramp_top(obstacle, &there) <= highest) {
                continue;
            }
            if (passed && top_here <= highest) {
                stop = self->at[axis];
                passed = false;
            }
        }
        if (!passed && (*goal - stop) * sign > 0) {
            *goal = stop;
            wall = obstacle;
        }
    }
    return wall;
}

// Rises onto what the body has walked into. False if there is no room overhead.
static bool climb_up(mover *self, float climb) {
    qv_box3 box = box_of(self);
    float feet = box.low[QV_UP];
    float floor = feet;
    float ceiling = QV_FAR;
    EACH_OBSTACLE(self, obstacle) {
        if (is_over_or_under(self, &box, obstacle)) {
            float top = qv_obstacle_top(obstacle, &box);
            floor = top <= feet + climb + self->skin ? SDL_max(floor, top) : floor;
            if (!obstacle->one_way && obstacle->box.low[QV_UP] >= box.high[QV_UP] - self->skin) {
                ceiling = SDL_min(ceiling, obstacle->box.low[QV_UP]);
            }
        }
    }
    if (floor > feet) {
        if (box.high[QV_UP] + (floor - feet) > ceiling + self->skin) {
            return false;
        }
        self->at[QV_UP] = floor - self->shape.low[QV_UP];
    }
    return true;
}

// Whether there is ground, however far down, beneath the middle of the body.
static bool is_over_ground(const mover *self) {
    qv_box3 box = box_of(self);
    qv_box3 below = qv_box3_around(qv_box3_middle(&box));
    below.low[QV_UP] = -QV_FAR;
    EACH_OBSTACLE(self, obstacle) {
        if (qv_box3_meets(&below, &obstacle->box)) {
            return true;
        }
    }
    return false;
}

static void push(mover *self, size_t wall, int axis, float distance) {
    qv_world *world = self->world;
    qv_object *load = world->obstacles.items[wall].object;
    distance *= self->train ? 1 : push_pace;
    qv_vec3 by = {axis == 0 ? distance : 0, axis == 1 ? distance : 0, axis == 2 ? distance : 0};
    qv_vec3 from = load->at;
    sweep(world, load, qv_out_of_frame(by, self->sideways), self->train + 1);
    qv_body_file(world, load, qv_vec3_less(load->at, from));
    world->obstacles.items[wall].box =
        qv_box3_into_frame(qv_body_box(load->body, load->at), self->sideways);
}

static bool can_push(const mover *self, const qv_obstacle *wall) {
    return wall && wall->object && wall->object->body->pushable && self->train < LONGEST_TRAIN;
}

static void slide(mover *self, int axis, float distance, float climb) {
    float start = self->at[axis];
    float goal = start + distance;
    bool guarded =
        qv_body_inner(self->body)->keeps_to_ground && self->body->grounded && is_over_ground(self);
    qv_obstacle *wall = find_wall(self, axis, &goal, climb);
    if (can_push(self, wall)) {
        push(self, (size_t)(wall - self->world->obstacles.items), axis, start + distance - goal);
        goal = start + distance;
        wall = find_wall(self, axis, &goal, climb);
    }
    self->at[axis] = goal;
    if (guarded && !is_over_ground(self)) {
        self->at[axis] = start;
        self->stops.stopped[axis] = true;
    } else if (climb > 0 && !climb_up(self, climb)) {
        self->at[axis] = start;
        slide(self, axis, distance, 0);
    } else if (wall) {
        self->stops.stopped[axis] = true;
        self->stops.by[axis] = wall->object;
    }
}

// `cling` is how far below a floor may be for a body that walks downhill to stay on it.
static void move_upright(mover *self, float distance, float cling) {
    qv_box3 box = box_of(self);
    bool rising = distance > 0;
    float sign = rising ? 1.0F : -1.0F;
    float edge = rising ? box.high[QV_UP] : box.low[QV_UP];
    float limit = edge + (rising ? distance : SDL_min(distance, -cling));
    const qv_obstacle *stop = nullptr;
    EACH_OBSTACLE(self, obstacle) {
        bool lets_through = obstacle->one_way && (rising || qv_body_inner(self->body)->dropping);
        if (lets_through || !is_over_or_under(self, &box, obstacle)) {
            continue;
        }
        float face = rising ? obstacle->box.low[QV_UP] : qv_obstacle_top(obstacle, &box);
        // Of two floors that are level, a body's comes later and wins, so it carries its rider.
        if ((face - edge) * sign >= -self->skin && (limit - face) * sign >= 0) {
            limit = face;
            stop = obstacle;
        }
    }
    if (!stop) {
        self->at[QV_UP] += distance;
        return;
    }
    // Without gravity, up the screen is just another way to go.
    if (self->sideways && !self->body->falls && can_push(self, stop)) {
        size_t index = (size_t)(stop - self->world->obstacles.items);
        push(self, index, QV_UP, edge + distance - limit);
        stop = &self->world->obstacles.items[index];
        limit = rising ? stop->box.low[QV_UP] : stop->box.high[QV_UP];
    }
    self->at[QV_UP] = limit - (rising ? self->shape.high[QV_UP] : self->shape.low[QV_UP]);
    self->stops.stopped[QV_UP] = true;
    self->stops.by[QV_UP] = stop->object;
}

static float steepest_ramp(const mover *self) {
    float steepest = 0;
    EACH_OBSTACLE(self, ramp) {
        if (ramp->rise) {
            int axis = ramp->rise >= QV_RISE_Y;
            float run = ramp->box.high[axis] - ramp->box.low[axis];
            steepest = SDL_max(steepest, (ramp->box.high[QV_UP] - ramp->foot) / run);
        }
    }
    return steepest;
}

// The gap beneath the middle of the body, if a ramp of that slope accounts for it.
static float hover_of(const mover *self, float slope) {
    qv_box3 box = box_of(self);
    qv_box3 middle = qv_box3_around(qv_box3_middle(&box));
    middle.low[QV_UP] = -QV_FAR;
    float gap = QV_FAR;
    EACH_OBSTACLE(self, obstacle) {
        float depth = box.low[QV_UP] - qv_obstacle_top(obstacle, &middle);
        if (depth > -self->skin && qv_box3_meets(&middle, &obstacle->box)) {
            gap = SDL_min(gap, depth);
        }
    }
    float half =
        SDL_max(box.high[0] - box.low[0], self->sideways ? 0 : box.high[1] - box.low[1]) / 2;
    return gap <= slope * half + self->skin ? gap : 0;
}

static void gather(mover *self, qv_vec3 by) {
    const qv_body *body = self->body;
    qv_box3 area = qv_box3_swept(qv_body_box(body, self->object->at), by);
    if (body->falls || body->pushable) {
        int up = self->sideways ? 1 : 2;
        float reach = qv_body_inner(body)->step + 4 * (fabsf(by.x) + fabsf(by.y)) +
                      qv_body_inner(body)->hover + self->skin;
        area.low[up] = qv_body_inner(body)->keeps_to_ground ? -QV_FAR : area.low[up] - reach;
        area.high[up] += reach;
    }
    if (!body->passes_map) {
        qv_gather_map(self->world, &area, self->sideways);
        qv_gather_edges(self->world, &area, self->sideways, self->sideways && body->falls);
    }
    if (body->solid) {
        qv_gather_bodies(self->world, &area, self->sideways, qv_body_entry(self->world, body));
    }
}

static void resolve(mover *self, qv_vec3 by) {
    const qv_body *body = self->body;
    qv_vec3 at = qv_into_frame(self->object->at, self->sideways);
    self->at[0] = at.x;
    self->at[1] = at.y;
    self->at[2] = at.z;
    self->shape = qv_box3_into_frame(qv_body_box(body, (qv_vec3){}), self->sideways);
    bool climbs = body->falls && body->bounce == 0;
    float slope = climbs ? steepest_ramp(self) : 0;
    float climb = slope * (fabsf(by.x) + fabsf(by.y)) +
                  (climbs && body->grounded ? qv_body_inner(body)->step : 0);
    if (by.x != 0) {
        slide(self, 0, by.x, climb);
    }
    if (by.y != 0) {
        slide(self, 1, by.y, climb);
    }
    if (by.z != 0) {
        move_upright(
            self, by.z,
            body->grounded && !qv_body_inner(body)->dropping && climb > 0 ? climb + self->skin : 0);
    }
    qv_body_inner(self->body)->hover = slope > 0 ? hover_of(self, slope) : 0;
    at = (qv_vec3){self->at[0], self->at[1], self->at[2]};
    self->object->at = qv_out_of_frame(at, self->sideways);
}

static qv_stops sweep(qv_world *world, qv_object *object, qv_vec3 by, int train) {
    const qv_space *space = qv_world_space(world);
    mover self = {world,
                  object,
                  object->body,
                  qv_body_is_sideways(world, object->body),
                  train,
                  space->skin,
                  .first = world->obstacles.count};
    // Each stride is swept exactly along each axis; short ones keep a slanting move on its line.
    float tiles = (fabsf(by.x) + fabsf(by.y) + fabsf(by.z)) * space->per_tile[0];
    int strides = tiles < 0.5F ? 1 : SDL_clamp(qv_floor(tiles * 2) + 1, 1, MOST_STRIDES);
    by = strides == 1 ? by : qv_vec3_times(by, 1 / (float)strides);
    for (int i = 0; i < strides; i++) {
        gather(&self, by);
        if (world->obstacles.count == self.first) {
            object->at = qv_vec3_add(object->at, by);
            continue;
        }
        resolve(&self, qv_into_frame(by, self.sideways));
        world->obstacles.count = self.first;
        if (!self.body->solid &&
            (self.stops.stopped[0] || self.stops.stopped[1] || self.stops.stopped[2])) {
            break;
        }
    }
    return self.stops;
}

qv_stops qv_body_sweep(qv_world *world, qv_object *object, qv_vec3 by) {
    return sweep(world, object, by, 0);
}
