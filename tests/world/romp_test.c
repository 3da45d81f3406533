// Random keys on random ground: whatever happens, no body ends up inside anything.
#include "world/collision/body.h"

#include "playground.h"
#include "support/dice.h"

constexpr int SIDE = 8;
constexpr int TICKS = 3000;

static const char *random_rows(uint64_t *dice, const char *symbols, char first_row, char last_row) {
    static char rows[SIDE * (SIDE + 1) + 1];
    char *at = rows;
    for (int y = 0; y < SIDE; y++) {
        for (int x = 0; x < SIDE; x++) {
            char any = symbols[roll(dice) % SDL_strlen(symbols)];
            *at++ = (char)(y == 0 ? first_row : y == SIDE - 1 ? last_row : any);
        }
        *at++ = '\n';
    }
    return rows;
}

static bool is_embedded(const qv_object *object) {
    bool sideways = qv_body_is_sideways(world, object->body);
    qv_box3 area = qv_box3_grown(qv_object_box(world, object), -0.01F);
    qv_box3 box = qv_box3_into_frame(area, sideways);
    qv_gather_map(world, &area, sideways);
    qv_gather_bodies(world, &area, sideways, qv_body_entry(world, object->body));
    bool embedded = false;
    while (world->obstacles.count) {
        const qv_obstacle *solid = &world->obstacles.items[--world->obstacles.count];
        embedded |= !solid->one_way && qv_obstacle_top(solid, &box) > box.low[QV_UP];
    }
    return embedded;
}

static void romp(uint64_t *dice, qv_object *hero) {
    for (int i = 1; i < 4; i++) {
        qv_body *crate = put_body((qv_vec3){2 * (float)i, 0, 0}, (qv_vec3){0.9F, 0.9F, 1})->body;
        crate->pushable = crate->falls = true;
    }
    qv_controls controls = {};
    for (int tick = 0; tick < TICKS; tick++) {
        if (roll(dice) % 20 == 0) {
            controls.move.x = (float)roll_between(dice, -1, 1);
            controls.move.y = (float)roll_between(dice, -1, 1);
        }
        controls.jump ^= roll(dice) % 15 == 0;
        play(1, controls);
        const qv_object *object;
        for (size_t i = 0; (object = qv_world_next(world, &i));) {
            if (is_embedded(object)) {
                ck_abort_msg("at tick %d the %s went from %g %g %g to %g %g %g", tick,
                             object == hero ? "hero" : "crate", object->before.x, object->before.y,
                             object->before.z, object->at.x, object->at.y, object->at.z);
            }
        }
    }
    ck_assert(seen[QV_EVENT_JUMP] > 5 && !seen[QV_EVENT_FALL]);
}

START_TEST(a_walker_among_blocks_ramps_and_bridges) {
    uint64_t dice = (uint64_t)_i;
    lay_isometric(random_rows(&dice, "0000112hhb>>#", '0', '0'));
    qv_object *hero = put_walker(0, 0, 2.2F);
    set(hero, "walker.speed", (qv_value)QV_NUMBER(_i % 2 ? 4 : 40));
    romp(&dice, hero);
}
END_TEST

START_TEST(a_platformer_among_slopes_and_ledges) {
    uint64_t dice = (uint64_t)_i;
    lay_flat(random_rows(&dice, "...........#-/\\", '.', '#'));
    qv_object *hero = put_body((qv_vec3){0, 0, 0}, (qv_vec3){0.7F, 0.9F, 1});
    set(hero, "platformer.speed", (qv_value)QV_NUMBER(_i % 2 ? 6 : 30));
    romp(&dice, hero);
}
END_TEST

void add_tests(TCase *tests) {
    use_playground(tests);
    tcase_add_loop_test(tests, a_walker_among_blocks_ramps_and_bridges, 0, 16);
    tcase_add_loop_test(tests, a_platformer_among_slopes_and_ledges, 0, 16);
}
