// A* over the surfaces that a body can stand on. A node is a square of the ground and a height, so
// the top of a bridge and the road beneath it are different nodes.
#include "base/hash.h"
#include "base/lookup.h"
#include "world/behaviors/gait.h"
#include "world/behaviors/route.h"
#include "world/behaviors/scout.h"

#include <math.h>

// Without a map, the search strays at most this many tiles from its ends.
constexpr float open_margin = 32;
// In tiles of walking.
constexpr float diagonal_cost = 1.41421356F;
constexpr float crowd_cost = 3;

typedef qv_foothold node;

typedef struct candidate {
    float estimate, remaining;
    uint32_t node;
} candidate;

typedef struct qv_search {
    QV_ARRAY(node) nodes;
    QV_ARRAY(candidate) open; // a binary heap
    qv_lookup lookup;         // of the nodes, by their squares
    QV_ARRAY(qv_vec3) path;

    qv_scout scout;
    qv_box3 limits;
    node goal;
    bool goal_is_blocked; // so any neighbour will do
} search;

void qv_search_destroy(search *self) {
    if (self) {
        SDL_free(self->nodes.items);
        SDL_free(self->open.items);
        SDL_free(self->lookup.places);
        SDL_free(self->path.items);
        SDL_free(self);
    }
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

static bool reach_node(search *self, node spot) {
    uint64_t hash = qv_hash_word(0, (uint64_t)(uint32_t)spot.x << 32 | (uint32_t)spot.y);
    for (qv_probe probe = qv_probe_for(hash); qv_lookup_next(&self->lookup, &probe);) {
        node *known = &self->nodes.items[probe.item];
        if (known->x != spot.x || known->y != spot.y || known->z != spot.z) {
            continue;
        }
        if (known->closed || known->cost <= spot.cost) {
            return true;
        }
        *known = spot;
        return offer(self, probe.item + 1);
    }
    return QV_PUSH(self->nodes, spot) && qv_lookup_add(&self->lookup, nullptr, hash) &&
           offer(self, self->lookup.count);
}

// The four sides, then the corners, each of which needs level ground on both sides of it.
static bool expand(search *self, uint32_t number) {
    static const int moves[8][2] = {{1, 0}, {0, 1},  {-1, 0},  {0, -1},
                                    {1, 1}, {-1, 1}, {-1, -1}, {1, -1}};
    node from = self->nodes.items[number - 1];
    bool level[4] = {false};
    qv_scout_look_around(&self->scout, &from);
    for (int i = 0; i < 8; i++) {
        node to = {from.x + moves[i][0], from.y + moves[i][1], .parent = number};
        qv_box3 point = qv_box3_around(qv_scout_place(&self->scout, to.x, to.y, 0));
        if ((i >= 4 && !(level[i - 4] && level[(i - 3) % 4])) ||
            !qv_box3_meets(&point, &self->limits) || !qv_scout_try_move(&self->scout, &from, &to)) {
            continue;
        }
        bool is_level = fabsf(to.z - from.z) <= self->scout.space->skin;
        level[i % 4] |= i < 4 && is_level;
        to.cost = from.cost + (i < 4 ? to.cost : diagonal_cost) +
                  (self->scout.is_crowded[moves[i][1] + 1][moves[i][0] + 1] ? crowd_cost : 0);
        if ((i < 4 || is_level) && !reach_node(self, to)) {
            return qv_world_check_memory(self->scout.world, false);
        }
    }
    return true;
}

static bool is_goal(const search *self, const node *spot) {
    int across = SDL_abs(spot->x - self->goal.x);
    int down = SDL_abs(spot->y - self->goal.y);
    return self->goal_is_blocked ? across <= 1 && down <= 1 && across + down == 1
                                 : !across && !down && spot->z == self->goal.z;
}

// Whether the body has to get clear of something first. If it is only held up by what it is after,
// or by others on the move, stepping back would start a shoving match.
static bool must_back_off(search *self, const node *second) {
    const qv_object *object = self->scout.object;
    if (!object->body || !object->body->blocked) {
        return false;
    }
    qv_vec3 place = qv_scout_place(&self->scout, second->x, second->y, 0);
    place.z = object->at.z;
    qv_scout_look_around(&self->scout, self->nodes.items);
    return !qv_scout_fits(&self->scout, object->at, place);
}

static bool trace(search *self, uint32_t last) {
    size_t count = 1;
    const node *second = nullptr;
    for (const node *spot = &self->nodes.items[last - 1]; spot->parent;
         spot = &self->nodes.items[spot->parent - 1]) {
        second = spot;
        count++;
    }
    count -= second && !must_back_off(self, second);
    if (!qv_world_check_memory(self->scout.world, QV_RESERVE(self->path, count))) {
        return false;
    }
    self->path.count = count;
    for (uint32_t at = last; count; at = self->nodes.items[at - 1].parent) {
        const node *spot = &self->nodes.items[at - 1];
        self->path.items[--count] = qv_scout_place(&self->scout, spot->x, spot->y, spot->z);
    }
    return true;
}

static bool begin(search *self, qv_world *world, const qv_object *object, qv_vec3 goal) {
    const qv_space *space = qv_world_space(world);
    node start = qv_scout_begin(&self->scout, world, object);
    qv_box3 ends = qv_box3_swept(qv_box3_around(goal), qv_vec3_less(object->at, goal));
    self->limits = world->map ? space->extent : qv_box3_grown(ends, open_margin * space->tile[0]);
    self->limits.low[2] = -QV_FAR;
    self->limits.high[2] = QV_FAR;
    self->nodes.count = self->open.count = 0;
    qv_lookup_clear(&self->lookup);
    self->goal_is_blocked = !qv_scout_find_footing(&self->scout, goal, &self->goal);
    return qv_world_check_memory(world, reach_node(self, start));
}

// A goal is met exactly, not just its square, wherever the body fits.
static void end_at(search *self, qv_vec3 goal) {
    qv_vec3 *last = &self->path.items[self->path.count - 1];
    goal.z = last->z;
    qv_scout_look_around(&self->scout, &self->goal);
    if (!self->goal_is_blocked && qv_scout_fits(&self->scout, goal, goal)) {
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
        return nullptr;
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
    world->obstacles.count = self->scout.first;
    return *count ? self->path.items : nullptr;
}

const qv_vec3 *qv_world_find_path(qv_world *world, const qv_object *object, qv_vec3 goal,
                                  size_t *count) {
    qv_world_settle_new(world);
    return qv_path_search(world, object, goal, QV_FULL_EFFORT, count);
}
