// The order of boxes, checked against a depth buffer.
#include "support/dice.h"
#include "support/suite.h"
#include "world/drawing/depth.h"

#include <SDL_stdinc.h>
#include <math.h>
#include <string.h>

constexpr int MOST = 160;
constexpr int WIDTH = 200;
constexpr int HEIGHT = 160;

// A tile is 16 by 8 pixels, and elevation rises by 8.
static qv_point project(float x, float y, float z) {
    return (qv_point){WIDTH / 2.0F + (x - y) * 8, 60 + (x + y) * 4 - z * 8};
}

// How near the viewer a box is at a pixel, or -1000. The offsets keep samples off exact edges.
static float depth_at(const qv_box3 *box, int column, int row) {
    float across = ((float)column + 0.43F - WIDTH / 2.0F) / 8;
    float down = ((float)row + 0.57F - 60) / 4;
    const float ground[3] = {(down + across) / 2, (down - across) / 2, 0};
    float enters = -1000;
    float leaves = 1000;
    for (int axis = 0; axis < 3; axis++) {
        enters = SDL_max(enters, box->low[axis] - ground[axis]);
        leaves = SDL_min(leaves, box->high[axis] - ground[axis]);
    }
    return leaves >= enters ? leaves : -1000;
}

// Half of the pictures are larger than their boxes, as a tree's is.
static void add(qv_depth *depth, qv_box3 box, int spill) {
    qv_depth_item item = {box, .overhang = (float)spill / 8};
    item.left = (int16_t)SDL_max((int)project(box.low[0], box.high[1], 0).x - spill, 0);
    item.right = (int16_t)SDL_min((int)project(box.high[0], box.low[1], 0).x + 1 + spill, WIDTH);
    item.top = (int16_t)SDL_max((int)project(box.low[0], box.low[1], box.high[2]).y - spill, 0);
    item.bottom =
        (int16_t)SDL_min((int)project(box.high[0], box.high[1], box.low[2]).y + 1 + spill, HEIGHT);
    ck_assert(QV_PUSH(depth->items, item));
}

static void add_random_boxes(qv_depth *depth, uint64_t dice) {
    bool on_grid = dice % 2;
    for (int attempt = 0; attempt < 1000 && depth->items.count < MOST; attempt++) {
        qv_box3 box;
        int longest = roll_between(&dice, 0, 12);
        for (int axis = 0; axis < 3; axis++) {
            box.low[axis] = (float)roll_between(&dice, 0, axis == 2 ? 32 : 64) / 8;
            float size = (float)roll_between(&dice, 2, axis == longest ? 32 : 10) / 8;
            box.low[axis] = on_grid ? floorf(box.low[axis]) : box.low[axis];
            box.high[axis] = box.low[axis] + (on_grid ? ceilf(size) : size);
        }
        qv_box3 inside = qv_box3_grown(box, -0.01F);
        bool is_free = true;
        for (size_t i = 0; i < depth->items.count; i++) {
            is_free &= !qv_box3_meets(&inside, &depth->items.items[i].box);
        }
        if (is_free) {
            add(depth, box, attempt % 2 * 4);
        }
    }
}

// hides[a][b]: at some pixel, a is nearer than b.
static bool hides[MOST][MOST];

static void find_what_hides_what(const qv_depth *depth) {
    memset(hides, 0, sizeof hides);
    for (int at = 0; at < WIDTH * HEIGHT; at++) {
        int column = at % WIDTH;
        int row = at / WIDTH;
        size_t present[MOST] = {};
        float near[MOST] = {};
        size_t count = 0;
        for (size_t i = 0; i < depth->items.count; i++) {
            const qv_depth_item *item = &depth->items.items[i];
            if (column >= item->left && column < item->right && row >= item->top &&
                row < item->bottom) {
                present[count] = i;
                near[count] = depth_at(&item->box, column, row);
                count += near[count] > -1000;
            }
        }
        for (size_t a = 0; a < count; a++) {
            for (size_t b = 0; b < count; b++) {
                hides[present[a]][present[b]] |= near[a] > near[b];
            }
        }
    }
}

static bool leads_to(size_t from, size_t to, bool *visited) {
    visited[from] = true;
    for (size_t next = 0; next < MOST; next++) {
        if (hides[from][next] && (next == to || (!visited[next] && leads_to(next, to, visited)))) {
            return true;
        }
    }
    return false;
}

// Counts the pairs that are drawn the wrong way round, failing on any that is not in a cycle.
static int count_misdrawn(qv_depth *depth) {
    ck_assert(qv_depth_sort(depth));
    ck_assert_uint_eq(depth->order.count, depth->items.count);
    find_what_hides_what(depth);
    int count = 0;
    for (size_t late = 0; late < depth->order.count; late++) {
        for (size_t early = 0; early < late; early++) {
            size_t under = depth->order.items[early];
            size_t over = depth->order.items[late];
            if (hides[under][over]) {
                ck_assert_msg(leads_to(over, under, (bool[MOST]){}), "%zu is drawn over %zu", over,
                              under);
                count++;
            }
        }
    }
    return count;
}

START_TEST(only_a_cycle_differs_from_a_depth_buffer) {
    qv_depth depth = {};
    add_random_boxes(&depth, (uint64_t)_i);
    ck_assert_uint_gt(depth.items.count, 80);
    ck_assert_int_le(count_misdrawn(&depth), 8);
    qv_depth_free(&depth);
}
END_TEST

START_TEST(a_cycle_is_broken_once_and_in_one_way_whatever_order_it_comes_in) {
    static const qv_box3 ring[] = {
        {{1, 0.1F, 0}, {2, 3, 1}}, {{0, 0, 1}, {3, 1, 2}}, {{0, 1, 0}, {1, 2, 3}}};
    float first_drawn[3];
    for (int turn = 0; turn < 3; turn++) {
        qv_depth depth = {};
        for (int i = 0; i < 3; i++) {
            add(&depth, ring[(i + turn) % 3], 0);
        }
        ck_assert_int_eq(count_misdrawn(&depth), 1);
        first_drawn[turn] = depth.items.items[depth.order.items[0]].box.high[2];
        qv_depth_free(&depth);
    }
    ck_assert(first_drawn[0] == first_drawn[1] && first_drawn[1] == first_drawn[2]);
}
END_TEST

START_TEST(a_heap_is_still_drawn_over_the_tile_that_it_stands_on) {
    constexpr int HEAP = 20000;
    qv_depth depth = {};
    add(&depth, (qv_box3){{1.9F, 1.9F, 1}, {2.5F, 2.5F, 2}}, 0);
    ck_assert(QV_RESERVE(depth.items, HEAP));
    for (; depth.items.count < HEAP; depth.items.count++) {
        depth.items.items[depth.items.count] = depth.items.items[0];
    }
    add(&depth, (qv_box3){{2, 2, 0}, {3, 3, 1}}, 0);
    depth.items.items[HEAP].is_tile = true;
    ck_assert(qv_depth_sort(&depth));
    uint32_t in_order = 0;
    while (in_order < HEAP && depth.order.items[in_order + 1] == in_order) {
        in_order++;
    }
    ck_assert(depth.order.items[0] == HEAP && in_order == HEAP);
    qv_depth_free(&depth);
}
END_TEST

void add_tests(TCase *tests) {
    tcase_add_test(tests, a_heap_is_still_drawn_over_the_tile_that_it_stands_on);
    tcase_add_loop_test(tests, only_a_cycle_differs_from_a_depth_buffer, 0, 40);
    tcase_add_test(tests, a_cycle_is_broken_once_and_in_one_way_whatever_order_it_comes_in);
}
