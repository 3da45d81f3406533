#include "world/behaviors/scout.h"

#include "world/behaviors/gait.h"

#include <math.h>
#include <string.h>

// In tiles of walking.
constexpr float jump_cost = 1;

// The body standing in the middle of a square, less `inset` all round.
static inline qv_box3 box_in(const qv_scout *self, int x, int y, float z, float inset) {
    const qv_space *space = self->space;
    qv_vec3 size = self->shape.body.size;
    float left = ((float)x + 0.5F - space->shift) * space->tile[0] - size.x / 2;
    float back = ((float)y + 0.5F - space->shift) * space->tile[1] - size.y / 2;
    return (qv_box3){{left + inset, back + inset, z + inset},
                     {left + size.x - inset, back + size.y - inset, z + size.z - inset}};
}

static inline qv_box3 box_at(const qv_scout *self, int x, int y, float z) {
    return box_in(self, x, y, z, self->space->skin);
}

qv_vec3 qv_scout_place(const qv_scout *self, int x, int y, float z) {
    qv_vec3 at = qv_space_from_ground(self->space, (qv_point){(float)x + 0.5F, (float)y + 0.5F}, 0);
    const qv_body *body = &self->shape.body;
    return (qv_vec3){at.x - (body->offset.x + body->size.x / 2),
                     at.y - (body->offset.y + body->size.y / 2), z - body->offset.z};
}

static qv_foothold foothold_at(const qv_scout *self, qv_vec3 place) {
    const qv_space *space = self->space;
    return (qv_foothold){qv_floor(place.x * space->per_tile[0] + space->shift),
                         qv_floor(place.y * space->per_tile[1] + space->shift), place.z};
}

static void note_crowd(qv_scout *self, const qv_foothold *here, const qv_box3 *box) {
    qv_foothold square = foothold_at(self, qv_box3_middle(box));
    int across = square.x - here->x + 1, down = square.y - here->y + 1;
    if (across >= 0 && across < 3 && down >= 0 && down < 3) {
        self->is_crowded[down][across] = true;
    }
}

void qv_scout_look_around(qv_scout *self, const qv_foothold *here) {
    qv_world *world = self->world;
    qv_box3 area = box_at(self, here->x, here->y, 0);
    for (int axis = 0; axis < 2; axis++) {
        area.low[axis] -= self->space->tile[axis];
        area.high[axis] += self->space->tile[axis];
    }
    area.low[2] = -QV_FAR;
    area.high[2] = QV_FAR;
    world->obstacles.count = self->first;
    qv_gather_map(world, &area, false);
    size_t kept = world->obstacles.count;
    memset(self->is_crowded, 0, sizeof self->is_crowded);
    qv_gather_bodies(world, &area, false, qv_body_entry(world, self->object->body));
    for (size_t i = kept; i < world->obstacles.count; i++) {
        const qv_object *other = world->obstacles.items[i].object;
        if (other->body->blocked) {
            note_crowd(self, here, &world->obstacles.items[i].box);
        } else if (qv_vec3_is_zero(other->velocity) && !qv_object_is_player(other)) {
            world->obstacles.items[kept++] = world->obstacles.items[i];
        }
    }
    world->obstacles.count = kept;
}

static bool is_clear(const qv_scout *self, const qv_box3 *box) {
    for (size_t i = self->first; i < self->world->obstacles.count; i++) {
        const qv_obstacle *obstacle = &self->world->obstacles.items[i];
        if (obstacle->box.high[2] > box->low[2] && !obstacle->one_way &&
            qv_box3_meets(box, &obstacle->box) && qv_obstacle_top(obstacle, box) > box->low[2]) {
            return false;
        }
    }
    return true;
}

// Gives a foothold the highest surface in its square that is not above `ceiling`.
static bool find_surface(const qv_scout *self, qv_foothold *spot, float ceiling) {
    qv_box3 box = box_in(self, spot->x, spot->y, 0, 0);
    qv_box3 column = qv_box3_around(qv_box3_middle(&box));
    column.low[2] = -QV_FAR;
    column.high[2] = QV_FAR;
    spot->z = -QV_FAR;
    for (size_t i = self->first; i < self->world->obstacles.count; i++) {
        const qv_obstacle *obstacle = &self->world->obstacles.items[i];
        float top =
            qv_box3_meets(&column, &obstacle->box) ? qv_obstacle_top(obstacle, &box) : -QV_FAR;
        if (top > spot->z && top <= ceiling + self->space->skin) {
            spot->z = top;
            spot->on_ramp = obstacle->rise != QV_RISE_NONE;
        }
    }
    return spot->z > -QV_FAR;
}

// Whether the body can rise to the higher of two footholds, cross, and come down.
static bool can_pass(const qv_scout *self, const qv_foothold *from, const qv_foothold *to) {
    float top = SDL_max(from->z, to->z);
    qv_box3 start = box_at(self, from->x, from->y, top);
    qv_box3 end = box_at(self, to->x, to->y, top);
    qv_box3 across =
        qv_box3_swept(start, qv_vec3_less(qv_box3_middle(&end), qv_box3_middle(&start)));
    across.low[2] += from->on_ramp || to->on_ramp ? self->space->tile[2] / 2 : 0;
    across.low[2] = SDL_min(across.low[2], across.high[2]);
    end.low[2] -= top - to->z;
    return is_clear(self, &across) && is_clear(self, &end);
}

// The height at which a body meets a square as it crosses into it from `from`.
static float threshold(const qv_scout *self, const qv_foothold *from, const qv_foothold *square) {
    if (!square->on_ramp) {
        return square->z;
    }
    qv_box3 edge = box_at(self, square->x, square->y, 0);
    qv_box3 other = box_at(self, from->x, from->y, 0);
    int axis = from->x == square->x;
    edge.low[axis] = edge.high[axis] = (edge.low[axis] + other.high[axis]) / 2;
    qv_box3 inside = box_at(self, square->x, square->y, square->z - 2 * self->space->skin);
    for (size_t i = self->first; i < self->world->obstacles.count; i++) {
        const qv_obstacle *ramp = &self->world->obstacles.items[i];
        if (ramp->rise && qv_box3_meets(&inside, &ramp->box)) {
            return qv_ramp_top(ramp, &edge);
        }
    }
    return square->z;
}

bool qv_scout_try_move(const qv_scout *self, const qv_foothold *from, qv_foothold *to) {
    float reach = SDL_max(self->step, self->jump);
    float ceiling = from->z + reach + self->space->tile[2];
    while (find_surface(self, to, ceiling)) {
        float rise = threshold(self, from, to) - threshold(self, to, from);
        if (rise <= reach + self->space->skin && can_pass(self, from, to)) {
            to->cost = 1 + (rise > self->step + self->space->skin ? jump_cost : 0);
            return true;
        }
        if (to->z <= from->z) {
            break;
        }
        ceiling = to->z - 2 * self->space->skin;
    }
    return false;
}

bool qv_scout_find_footing(qv_scout *self, qv_vec3 goal, qv_foothold *best) {
    qv_foothold spot = *best = foothold_at(self, goal);
    qv_scout_look_around(self, &spot);
    bool found = false;
    for (float ceiling = QV_FAR / 2; find_surface(self, &spot, ceiling);) {
        qv_box3 box = box_at(self, spot.x, spot.y, spot.z);
        bool on_body = false;
        for (size_t i = self->first; i < self->world->obstacles.count; i++) {
            const qv_obstacle *obstacle = &self->world->obstacles.items[i];
            on_body |= obstacle->object && obstacle->box.high[2] == spot.z && goal.z < spot.z;
        }
        if (!on_body && is_clear(self, &box) &&
            (!found || fabsf(spot.z - goal.z) < fabsf(best->z - goal.z))) {
            *best = spot;
            found = true;
        }
        ceiling = spot.z - 2 * self->space->skin - fabsf(spot.z) * 1e-6F;
    }
    return found;
}

bool qv_scout_fits(const qv_scout *self, qv_vec3 from, qv_vec3 to) {
    qv_box3 box = qv_box3_grown(qv_body_box(&self->shape.body, from), -self->space->skin);
    box = qv_box3_swept(box, qv_vec3_less(to, from));
    return is_clear(self, &box);
}

qv_foothold qv_scout_begin(qv_scout *self, qv_world *world, const qv_object *object) {
    const qv_gait *gait = qv_object_gait(object);
    const qv_space *space = qv_world_space(world);
    qv_box3 box = qv_object_box(world, object);
    self->world = world;
    self->space = space;
    self->object = object;
    self->shape = (qv_inner_body){
        .body.size = {box.high[0] - box.low[0], box.high[1] - box.low[1], box.high[2] - box.low[2]},
        .body.offset = qv_vec3_less((qv_vec3){box.low[0], box.low[1], box.low[2]}, object->at)};
    self->step = gait ? gait->step : space->tile[2] / 2;
    self->jump = gait ? gait->jump : 0;
    self->first = world->obstacles.count;
    qv_foothold start = foothold_at(self, qv_box3_middle(&box));
    qv_scout_look_around(self, &start);
    if (!find_surface(self, &start, box.low[2] + self->step)) {
        start.z = box.low[2];
    }
    return start;
}
