#include "world/drawing/depth.h"

#include <SDL_stdinc.h>
#include <string.h>

// Overlaps thinner than this, in tiles, are rounding.
constexpr float slack = 1.0F / 256;
// In a view that ignores x, every box has this width, so that no two are ever apart along it.
constexpr float endless = 1e6F;

// The screen is cut into upright strips, each listing its boxes from back to front.
constexpr int STRIP_SHIFT = 5;

// A heap of objects would cost the square of their number. So once a box has passed this many in a
// strip that it does not need, it looks only at tiles.
constexpr int CROWD = 512;

enum { WAITING, OPEN, DONE };

// That one box be drawn before another is firm if it lies behind it, and loose if only their
// pictures overlap or the boxes cut into each other. A loose need gives way in a cycle.
enum { NO_NEED, LOOSE, FIRM };

typedef struct qv_depth_node {
    qv_depth_item item;
    uint32_t index; // among the items
    uint8_t state;
} node;

typedef struct qv_depth_member {
    int16_t left, top, right, bottom;
    float start; // how far back its box begins
    uint32_t node;
} member;

typedef struct qv_depth_strip {
    uint32_t first, end; // of its members; those before `first` are done
} strip;

typedef struct qv_depth_visit {
    uint32_t node;
    uint32_t first_need, next_need;
    bool loosely_needed;
} visit;

qv_box3 qv_depth_box(const qv_space *space, qv_box3 box) {
    float rise = space->up / (float)space->grid.tile_height;
    qv_box3 result = {
        {box.low[0] * space->per_tile[0], box.low[1] * space->per_tile[1], box.low[2] * rise},
        {box.high[0] * space->per_tile[0], box.high[1] * space->per_tile[1], box.high[2] * rise}};
    if (!space->isometric) {
        result.low[0] = 0;
        result.high[0] = endless;
    }
    if (space->side_view) {
        result.low[1] = result.high[1];
        result.low[2] = 0;
        result.high[2] = 1;
    }
    return result;
}

// How far `a` reaches past the start of `b`, on the axis where that is least.
static float reach_past(const qv_box3 *a, const qv_box3 *b) {
    float x = a->high[0] - b->low[0];
    float y = a->high[1] - b->low[1];
    float z = a->high[2] - b->low[2];
    return SDL_min(SDL_min(x, y), z);
}

int qv_depth_compare(const qv_box3 *a, const qv_box3 *b) {
    float ahead = reach_past(a, b);
    float behind = reach_past(b, a);
    return SDL_max(ahead, behind) <= slack ? 0 : (ahead > behind) - (ahead < behind);
}

// What is on a ramp is inside the ramp's box.
static bool stands_on(const qv_depth_item *item, const qv_depth_item *ramp) {
    const qv_box3 *a = &item->box;
    const qv_box3 *b = &ramp->box;
    return ramp->is_ramp && !item->is_tile && a->low[2] >= b->low[2] - slack &&
           a->high[0] > b->low[0] + slack && a->low[0] < b->high[0] - slack &&
           a->high[1] > b->low[1] + slack && a->low[1] < b->high[1] - slack;
}

// Whether `other` has to be drawn before `item`.
static int need(const qv_depth_item *item, const qv_depth_item *other) {
    if ((item->is_ramp | other->is_ramp) && (stands_on(item, other) || stands_on(other, item))) {
        return other->is_ramp ? FIRM : NO_NEED;
    }
    float ahead = reach_past(&item->box, &other->box);
    float behind = reach_past(&other->box, &item->box);
    if (ahead > slack) {
        // Their outlines overlap when the gap between them is less than their common depth.
        return behind >= ahead ? NO_NEED : behind <= slack && ahead + behind > slack ? FIRM : LOOSE;
    }
    bool is_underfoot = !item->is_tile && other->box.high[2] <= item->box.low[2] + slack &&
                        (other->is_tile || other->box.high[2] > other->box.low[2]);
    return is_underfoot && other->box.low[0] < item->box.high[0] + item->overhang &&
                   other->box.low[1] < item->box.high[1] + item->overhang
               ? LOOSE
               : NO_NEED;
}

static float start_of(const qv_depth *depth, const qv_box3 *box) {
    return depth->ignores_x ? box->low[1] : box->low[0] + box->low[1];
}

static uint32_t ascending_bits(float value) {
    uint32_t bits;
    memcpy(&bits, &value, sizeof bits);
    return bits >> 31 ? 0U - bits : bits | 0x80000000U;
}

// A stable radix sort on the upper half of each key. The lower half is the item's index.
static void sort_keys(qv_depth *depth) {
    size_t count = depth->items.count;
    for (int shift = 32; shift < 64; shift += 8) {
        const uint64_t *from = depth->keys.items;
        uint64_t *to = depth->spare_keys.items;
        uint32_t starts[257] = {};
        for (size_t i = 0; i < count; i++) {
            starts[(from[i] >> shift & 255) + 1]++;
        }
        if (starts[(from[0] >> shift & 255) + 1] == count) {
            continue;
        }
        for (int digit = 1; digit < 256; digit++) {
            starts[digit] += starts[digit - 1];
        }
        for (size_t i = 0; i < count; i++) {
            to[starts[from[i] >> shift & 255]++] = from[i];
        }
        memcpy(depth->keys.items, to, count * sizeof *to);
    }
}

static bool make_keys(qv_depth *depth) {
    size_t count = depth->items.count;
    if (!QV_RESERVE(depth->keys, count) || !QV_RESERVE(depth->spare_keys, count) ||
        !QV_RESERVE(depth->order, count)) {
        return false;
    }
    for (size_t i = 0; i < count; i++) {
        float start = start_of(depth, &depth->items.items[i].box);
        depth->keys.items[i] = (uint64_t)ascending_bits(start) << 32 | i;
    }
    sort_keys(depth);
    return true;
}

static bool make_nodes(qv_depth *depth) {
    size_t count = depth->items.count;
    if (!QV_RESERVE(depth->nodes, count) || !QV_RESERVE(depth->path, count)) {
        return false;
    }
    for (size_t i = 0; i < count; i++) {
        uint32_t index = (uint32_t)depth->keys.items[i];
        depth->nodes.items[i] = (node){depth->items.items[index], index, WAITING};
    }
    return true;
}

static bool link_tiles(qv_depth *depth, strip list) {
    if (!QV_RESERVE(depth->next_tiles, list.end)) {
        return false;
    }
    for (uint32_t at = list.end, next = list.end; at-- > list.first;) {
        depth->next_tiles.items[at] = next;
        next = depth->nodes.items[depth->members.items[at].node].item.is_tile ? at : next;
    }
    return true;
}

static bool make_strips(qv_depth *depth) {
    size_t count = depth->items.count;
    const node *nodes = depth->nodes.items;
    size_t strip_count = 0;
    for (size_t i = 0; i < count; i++) {
        strip_count = SDL_max(strip_count, (size_t)(nodes[i].item.right >> STRIP_SHIFT) + 1);
    }
    if (!QV_RESERVE(depth->strips, strip_count + 1)) {
        return false;
    }
    strip *strips = memset(depth->strips.items, 0, (strip_count + 1) * sizeof *strips);
    for (size_t i = 0; i < count; i++) {
        for (int at = nodes[i].item.left >> STRIP_SHIFT;
             at <= (nodes[i].item.right - 1) >> STRIP_SHIFT; at++) {
            strips[at + 1].first++;
        }
    }
    for (size_t at = 1; at <= strip_count; at++) {
        strips[at].end = strips[at].first += strips[at - 1].first;
    }
    if (!QV_RESERVE(depth->members, strips[strip_count].first)) {
        return false;
    }
    for (uint32_t i = 0; i < count; i++) {
        const qv_depth_item *item = &nodes[i].item;
        member entry = {
            item->left, item->top, item->right, item->bottom, start_of(depth, &item->box), i};
        for (int at = item->left >> STRIP_SHIFT; at <= (item->right - 1) >> STRIP_SHIFT; at++) {
            depth->members.items[strips[at].end++] = entry;
        }
    }
    for (size_t at = 0; at < strip_count; at++) {
        if (strips[at].end - strips[at].first > CROWD && !link_tiles(depth, strips[at])) {
            return false;
        }
    }
    return true;
}

// Adds to `needs` what a node needs from one strip: a node's number, doubled, plus one if loose.
static bool list_needs(qv_depth *depth, uint32_t number, int strip_index) {
    const node *nodes = depth->nodes.items;
    const member *members = depth->members.items;
    const qv_depth_item *item = &nodes[number].item;
    strip *list = &depth->strips.items[strip_index];
    while (nodes[members[list->first].node].state == DONE) {
        list->first++;
    }
    if (!QV_RESERVE(depth->needs, depth->needs.count + (list->end - list->first))) {
        return false;
    }
    float limit = item->box.high[1] + item->overhang - slack +
                  (depth->ignores_x ? 0 : item->box.high[0] + item->overhang);
    // A pair that shares several strips is judged in the first of them.
    int leftmost = item->left >> STRIP_SHIFT == strip_index ? 0 : strip_index << STRIP_SHIFT;
    size_t needs_before = depth->needs.count;
    for (uint32_t at = list->first; at < list->end && members[at].start < limit;) {
        const member *other = &members[at];
        bool overlaps = (other->left >= leftmost) & (other->left < item->right) &
                        (item->left < other->right) & (other->top < item->bottom) &
                        (item->top < other->bottom) & (other->node != number);
        if (overlaps && nodes[other->node].state != DONE) {
            int kind = need(item, &nodes[other->node].item);
            depth->needs.items[depth->needs.count] =
                other->node * 2 + (kind == LOOSE || item->yields || nodes[other->node].item.yields);
            depth->needs.count += kind != NO_NEED;
        }
        bool crowded = at - list->first >= CROWD + (depth->needs.count - needs_before);
        at = crowded ? depth->next_tiles.items[at] : at + 1;
    }
    return true;
}

static bool open_node(qv_depth *depth, uint32_t number, bool loosely_needed) {
    uint32_t first = (uint32_t)depth->needs.count;
    depth->path.items[depth->path.count++] = (visit){number, first, first, loosely_needed};
    node *opened = &depth->nodes.items[number];
    opened->state = OPEN;
    for (int at = opened->item.left >> STRIP_SHIFT; at <= (opened->item.right - 1) >> STRIP_SHIFT;
         at++) {
        if (!list_needs(depth, number, at)) {
            return false;
        }
    }
    return true;
}

static void close_node(qv_depth *depth, uint8_t state) {
    const visit *last = &depth->path.items[--depth->path.count];
    depth->needs.count = last->first_need;
    depth->nodes.items[last->node].state = state;
    if (state == DONE) {
        depth->order.items[depth->order.count++] = depth->nodes.items[last->node].index;
    }
}

// A firm need has closed a cycle at `start`. If a loose one is in it, goes back to before that;
// otherwise the cycle is real, and the firm need is the one that goes unmet.
static size_t give_way(qv_depth *depth, uint32_t start) {
    size_t count = depth->path.count;
    size_t at = count - 1;
    while (depth->path.items[at].node != start && !depth->path.items[at].loosely_needed) {
        at--;
    }
    while (depth->path.items[at].node != start && depth->path.count > at) {
        close_node(depth, WAITING);
    }
    return count - at;
}

// `patience` bounds the going back, which heaps of boxes that cut into each other could repeat.
static bool bring_out(qv_depth *depth, uint32_t root, int64_t *patience) {
    bool good = open_node(depth, root, false);
    while (good && depth->path.count) {
        visit *last = &depth->path.items[depth->path.count - 1];
        if (last->next_need == depth->needs.count) {
            close_node(depth, DONE);
            continue;
        }
        uint32_t wanted = depth->needs.items[last->next_need++];
        uint8_t state = depth->nodes.items[wanted / 2].state;
        if (state == WAITING) {
            good = open_node(depth, wanted / 2, wanted & 1);
        } else if (state == OPEN && !(wanted & 1) && *patience > 0) {
            *patience -= (int64_t)give_way(depth, wanted / 2);
        }
    }
    return good;
}

bool qv_depth_sort(qv_depth *depth) {
    size_t count = depth->items.count;
    depth->order.count = depth->path.count = depth->needs.count = 0;
    if (!count) {
        return true;
    }
    if (!make_keys(depth)) {
        return false;
    }
    if (depth->by_y_alone) {
        for (size_t i = 0; i < count; i++) {
            depth->order.items[depth->order.count++] = (uint32_t)depth->keys.items[i];
        }
        return true;
    }
    bool good = make_nodes(depth) && make_strips(depth);
    int64_t patience = 1000 + (int64_t)count;
    for (uint32_t i = 0; good && i < count; i++) {
        good = depth->nodes.items[i].state == DONE || bring_out(depth, i, &patience);
    }
    return good;
}

void qv_depth_free(qv_depth *depth) {
    SDL_free(depth->items.items);
    SDL_free(depth->order.items);
    SDL_free(depth->keys.items);
    SDL_free(depth->spare_keys.items);
    SDL_free(depth->nodes.items);
    SDL_free(depth->members.items);
    SDL_free(depth->next_tiles.items);
    SDL_free(depth->strips.items);
    SDL_free(depth->path.items);
    SDL_free(depth->needs.items);
}
