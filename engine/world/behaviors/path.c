// A* over the surfaces that a body can stand on. A node is a square of the ground and a height, so
// the top of a bridge and the road beneath it are different nodes.
#include "base/hash.h"
#include "world/behaviors/gait.h"
#include "world/behaviors/route.h"

#include <math.h>
#include <string.h>

// Without a map, the search strays at most this many tiles from its ends.
static const float open_margin = 32;
// In tiles of walking.
static const float jump_cost = 1, diagonal_cost = 1.41421356F;

typedef struct node {
    int x, y;
    float z, cost;
    uint32_t parent; // like every node number, one more than an index
    bool closed, on_ramp;
} node;

typedef struct candidate {
    float estimate, remaining;
    uint32_t node;
} candidate;

typedef struct qv_search {
    QV_ARRAY(node) nodes;
    QV_ARRAY(candidate) open;  // a binary heap
    QV_ARRAY(uint32_t) places; // node numbers by hash; a power of two of them
    QV_ARRAY(qv_vec3) path;

    qv_world *world;
    const qv_space *space;
    const qv_object *object;
    qv_body body;
    float step, jump;
    qv_box3 limits;
    node goal;
    bool goal_is_blocked; // so any neighbour will do
    size_t first;         // of its obstacles
} search;

void qv_search_destroy(search *self) {
    if (self) {
        SDL_free(self->nodes.items);
        SDL_free(self->open.items);
        SDL_free(self->places.items);
        SDL_free(self->path.items);
        SDL_free(self);
    }
}

// Where the object is when its body is in the middle of a square.
static qv_vec3 place_of(const search *self, int x, int y, float z) {
    qv_vec3 at = qv_space_from_ground(self->space, (qv_point){(float)x + 0.5F, (float)y + 0.5F}, 0);
    qv_box3 shape = qv_body_box(&self->body, (qv_vec3){0});
    qv_vec3 middle = qv_box3_middle(&shape);
    return (qv_vec3){at.x - middle.x, at.y - middle.y, z - shape.low[2]};
}

static qv_box3 box_at(const search *self, int x, int y, float z) {
    return qv_box3_grown(qv_body_box(&self->body, place_of(self, x, y, z)), -self->space->skin);
}

static node node_at(const search *self, qv_vec3 place) {
    const qv_space *space = self->space;
    return (node){qv_floor(place.x * space->per_tile[0] + space->shift),
                  qv_floor(place.y * space->per_tile[1] + space->shift), place.z};
}

// Gathers what is in and around a square, but for bodies that are on the move.
static void look_around(search *self, const node *here) {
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
    qv_gather_bodies(world, &area, false, qv_body_entry(world, self->object->body));
    for (size_t i = kept; i < world->obstacles.count; i++) {
        const qv_object *other = world->obstacles.items[i].object;
        if (qv_vec3_is_zero(other->velocity) && !qv_object_is_player(other)) {
            world->obstacles.items[kept++] = world->obstacles.items[i];
        }
    }
    world->obstacles.count = kept;
}

static bool is_clear(const search *self, const qv_box3 *box) {
    for (size_t i = self->first; i < self->world->obstacles.count; i++) {
        const qv_obstacle *obstacle = &self->world->obstacles.items[i];
        if (!obstacle->one_way && qv_box3_meets(box, &obstacle->box) &&
            qv_obstacle_top(obstacle, box) > box->low[2]) {
            return false;
        }
    }
    return true;
}

// Gives a node the highest surface in its square that is not above `ceiling`.
static bool find_surface(const search *self, node *spot, float ceiling) {
    qv_box3 box = qv_body_box(&self->body, place_of(self, spot->x, spot->y, 0));
    qv_box3 column = qv_box3_around(qv_box3_middle(&box));
    column.low[2] = -QV_FAR;
    column.high[2] = QV_FAR;
    spot->z = -QV_FAR;
    for (size_t i = self->first; i < self->world->obstacles.count; i++) {
        const qv_obstacle *obstacle = &self->world->obstacles.items[i];
        float top = qv_obstacle_top(obstacle, &box);
        if (top > spot->z && top <= ceiling + self->space->skin &&
            qv_box3_meets(&column, &obstacle->box)) {
            spot->z = top;
            spot->on_ramp = obstacle->rise != QV_FLAT;
        }
    }
    return spot->z > -QV_FAR;
}

// Whether the body can rise to the higher of two nodes, cross, and come down.
static bool can_pass(const search *self, const node *from, const node *to) {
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
static float threshold(const search *self, const node *from, const node *square) {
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

// Fills in the node that a move leads to, with the move's cost. False if it cannot be made.
static bool try_move(const search *self, const node *from, node *to) {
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

static bool comes_first(const candidate *a, const candidate *b) {
    return a->estimate != b->estimate ? a->estimate < b->estimate : a->remaining < b->remaining;
}

static bool offer(search *self, uint32_t number) {
    const node *spot = &self->nodes.items[number - 1];
    float across = fabsf((float)spot->x - (float)self->goal.x);
    float down = fabsf((float)spot->y - (float)self->goal.y);
    float remaining = SDL_max(across, down) + (diagonal_cost - 1) * SDL_min(across, down);
    // A slight lean towards the goal breaks the many ties of open ground.
    candidate item = {spot->cost + remaining * 1.001F, remaining, number};
    if (!QV_PUSH(self->open, item)) {
        return false;
    }
    size_t at = self->open.count - 1;
    for (; at && comes_first(&item, &self->open.items[(at - 1) / 2]); at = (at - 1) / 2) {
        self->open.items[at] = self->open.items[(at - 1) / 2];
    }
    self->open.items[at] = item;
    return true;
}

static uint32_t take_best(search *self) {
    candidate *heap = self->open.items;
    uint32_t best = heap[0].node;
    candidate last = heap[--self->open.count];
    size_t at = 0;
    for (size_t child; (child = 2 * at + 1) < self->open.count; at = child) {
        child += child + 1 < self->open.count && comes_first(&heap[child + 1], &heap[child]);
        if (!comes_first(&heap[child], &last)) {
            break;
        }
        heap[at] = heap[child];
    }
    heap[at] = last;
    return best;
}

static uint32_t *place_for(const search *self, const node *spot) {
    uint64_t key = (uint64_t)(uint32_t)spot->x << 32 | (uint32_t)spot->y;
    for (size_t i = (size_t)qv_hash_word(0, key);; i++) {
        uint32_t *place = &self->places.items[i & (self->places.count - 1)];
        const node *other = *place ? &self->nodes.items[*place - 1] : NULL;
        if (!other || (other->x == spot->x && other->y == spot->y && other->z == spot->z)) {
            return place;
        }
    }
}

static bool rehash(search *self, size_t count) {
    if (!QV_RESERVE(self->places, count)) {
        return false;
    }
    self->places.count = count;
    memset(self->places.items, 0, count * sizeof(uint32_t));
    for (uint32_t i = 0; i < self->nodes.count; i++) {
        *place_for(self, &self->nodes.items[i]) = i + 1;
    }
    return true;
}

static bool reach_node(search *self, node spot) {
    if (self->nodes.count * 2 >= self->places.count && !rehash(self, self->places.count * 4)) {
        return false;
    }
    uint32_t *place = place_for(self, &spot);
    if (!*place) {
        *place = (uint32_t)self->nodes.count + 1;
        return QV_PUSH(self->nodes, spot) && offer(self, *place);
    }
    node *known = &self->nodes.items[*place - 1];
    if (known->closed || known->cost <= spot.cost) {
        return true;
    }
    *known = spot;
    return offer(self, *place);
}

// The four sides, then the corners, each of which needs level ground on both sides of it.
static bool expand(search *self, uint32_t number) {
    static const int moves[8][2] = {{1, 0}, {0, 1},  {-1, 0},  {0, -1},
                                    {1, 1}, {-1, 1}, {-1, -1}, {1, -1}};
    node from = self->nodes.items[number - 1];
    bool level[4] = {false};
    look_around(self, &from);
    for (int i = 0; i < 8; i++) {
        node to = {from.x + moves[i][0], from.y + moves[i][1], .parent = number};
        qv_box3 point = qv_box3_around(place_of(self, to.x, to.y, 0));
        if ((i >= 4 && !(level[i - 4] && level[(i - 3) % 4])) ||
            !qv_box3_meets(&point, &self->limits) || !try_move(self, &from, &to)) {
            continue;
        }
        bool is_level = fabsf(to.z - from.z) <= self->space->skin;
        level[i % 4] |= i < 4 && is_level;
        to.cost = from.cost + (i < 4 ? to.cost : diagonal_cost);
        if ((i < 4 || is_level) && !reach_node(self, to)) {
            return qv_world_check_memory(self->world, false);
        }
    }
    return true;
}

// Of the surfaces with room to stand in the goal's square, takes the nearest to its elevation.
static void settle_goal(search *self, qv_vec3 goal) {
    node spot = self->goal = node_at(self, goal);
    look_around(self, &spot);
    self->goal_is_blocked = true;
    for (float ceiling = QV_FAR / 2; find_surface(self, &spot, ceiling);) {
        qv_box3 box = box_at(self, spot.x, spot.y, spot.z);
        bool on_body = false;
        for (size_t i = self->first; i < self->world->obstacles.count; i++) {
            const qv_obstacle *obstacle = &self->world->obstacles.items[i];
            on_body |= obstacle->object && obstacle->box.high[2] == spot.z && goal.z < spot.z;
        }
        if (!on_body && is_clear(self, &box) &&
            (self->goal_is_blocked || fabsf(spot.z - goal.z) < fabsf(self->goal.z - goal.z))) {
            self->goal = spot;
            self->goal_is_blocked = false;
        }
        ceiling = spot.z - 2 * self->space->skin - fabsf(spot.z) * 1e-6F;
    }
}

static bool is_goal(const search *self, const node *spot) {
    int across = SDL_abs(spot->x - self->goal.x);
    int down = SDL_abs(spot->y - self->goal.y);
    return self->goal_is_blocked ? across <= 1 && down <= 1 && across + down == 1
                                 : !across && !down && spot->z == self->goal.z;
}

static bool trace(search *self, uint32_t last) {
    size_t count = 0;
    for (uint32_t at = last; at; at = self->nodes.items[at - 1].parent) {
        count++;
    }
    // The first square is passed through only when the body has to get clear of something.
    const qv_body *body = self->object->body;
    count -= count > 1 && !(body && body->blocked);
    if (!qv_world_check_memory(self->world, QV_RESERVE(self->path, count))) {
        return false;
    }
    self->path.count = count;
    for (uint32_t at = last; count; at = self->nodes.items[at - 1].parent) {
        const node *spot = &self->nodes.items[at - 1];
        self->path.items[--count] = place_of(self, spot->x, spot->y, spot->z);
    }
    return true;
}

static bool begin(search *self, qv_world *world, const qv_object *object, qv_vec3 goal) {
    const qv_gait *gait = qv_object_gait(object);
    const qv_space *space = qv_world_space(world);
    qv_box3 box = qv_object_box(world, object);
    self->world = world;
    self->space = space;
    self->object = object;
    self->body = (qv_body){
        .size = {box.high[0] - box.low[0], box.high[1] - box.low[1], box.high[2] - box.low[2]},
        .offset = qv_vec3_less((qv_vec3){box.low[0], box.low[1], box.low[2]}, object->at)};
    self->step = gait ? gait->step : space->tile[2] / 2;
    self->jump = gait ? gait->jump : 0;
    self->first = world->obstacles.count;
    qv_box3 ends = qv_box3_swept(qv_box3_around(goal), qv_vec3_less(object->at, goal));
    self->limits = world->map ? space->extent : qv_box3_grown(ends, open_margin * space->tile[0]);
    self->limits.low[2] = -QV_FAR;
    self->limits.high[2] = QV_FAR;
    self->nodes.count = self->open.count = 0;
    settle_goal(self, goal);

    node start = node_at(self, qv_box3_middle(&box));
    look_around(self, &start);
    if (!find_surface(self, &start, box.low[2] + self->step)) {
        start.z = box.low[2];
    }
    return qv_world_check_memory(world, rehash(self, 256) && reach_node(self, start));
}

// A goal is met exactly, not just its square, wherever the body fits.
static void end_at(search *self, qv_vec3 goal) {
    qv_vec3 *last = &self->path.items[self->path.count - 1];
    goal.z = last->z;
    qv_box3 box = qv_box3_grown(qv_body_box(&self->body, goal), -self->space->skin);
    look_around(self, &self->goal);
    if (!self->goal_is_blocked && is_clear(self, &box)) {
        *last = goal;
    }
}

const qv_vec3 *qv_path_search(qv_world *world, const qv_object *object, qv_vec3 goal, int effort,
                              size_t *count) {
    world->search = world->search ? world->search : SDL_calloc(1, sizeof(search));
    search *self = world->search;
    *count = 0;
    if (!self) {
        qv_world_check_memory(world, false);
        return NULL;
    }
    // Seen from the side there is no ground to search, and the way is straight.
    if (qv_object_part(object, &qv_platformer_behavior)) {
        self->path.count = 0;
        *count = qv_world_check_memory(world, QV_PUSH(self->path, goal));
        return self->path.items;
    }
    for (bool going = begin(self, world, object, goal); going && self->open.count && effort;) {
        uint32_t number = take_best(self);
        node *spot = &self->nodes.items[number - 1];
        if (is_goal(self, spot)) {
            *count = trace(self, number) ? self->path.count : 0;
            break;
        }
        if (!spot->closed) {
            spot->closed = true;
            going = expand(self, number);
            effort--;
        }
    }
    if (*count) {
        end_at(self, goal);
    }
    world->obstacles.count = self->first;
    return *count ? self->path.items : NULL;
}

const qv_vec3 *qv_world_find_path(qv_world *world, const qv_object *object, qv_vec3 goal,
                                  size_t *count) {
    qv_world_settle_new(world);
    return qv_path_search(world, object, goal, QV_FULL_EFFORT, count);
}
