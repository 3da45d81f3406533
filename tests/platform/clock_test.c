#include "support/dice.h"
#include "support/suite.h"

#include "platform/clock.h"

#include <math.h>

// A thing that moves one unit a tick, as a player sees it.
typedef struct mover {
    qv_clock clock;
    int ticks;
    double seen;
} mover;

// Returns how far it moved since the last frame.
static double watch(mover *watcher, double now) {
    watcher->ticks += qv_clock_advance(&watcher->clock, now);
    double before = watcher->seen;
    watcher->seen = watcher->ticks + (double)qv_clock_between(&watcher->clock);
    return watcher->seen - before;
}

static const double rates[] = {48, 59.94, 60, 144, 240, 12};
constexpr int RATE_COUNT = sizeof rates / sizeof rates[0];

START_TEST(motion_is_even_and_speed_the_same_at_any_refresh_rate) {
    double rate = rates[_i], worst = 0;
    mover watcher = {};
    int frames = (int)(rate * 100);
    for (int frame = 0; frame <= frames; frame++) {
        double moved = watch(&watcher, 86400 + frame / rate);
        worst = frame > 150 ? fmax(worst, fabs(moved * rate / 60 - 1)) : 0;
    }
    ck_assert_double_lt(worst, 0.001);
    ck_assert_double_eq_tol(watcher.ticks, 1 + 60 * frames / rate, 1);
}
END_TEST

START_TEST(waking_unevenly_does_not_show) {
    double rate = rates[_i], worst = 0;
    mover watcher = {};
    uint64_t dice = 1;
    for (int frame = 0; frame < 5000; frame++) {
        // Taken as they come, these times would move it by up to 30% too much or too little.
        double moved = watch(&watcher, (frame + (double)roll_float(&dice, 0, 0.3F)) / rate);
        worst = frame > 150 ? fmax(worst, fabs(moved * rate / 60 - 1)) : 0;
    }
    ck_assert_double_lt(worst, 0.05);
    ck_assert_double_eq_tol(watcher.ticks, 60 * 5000 / rate, 6);
}
END_TEST

START_TEST(a_stall_is_not_made_up) {
    double rate = rates[_i], worst = 0;
    mover watcher = {};
    for (int frame = 0; frame < 600; frame++) {
        double moved = watch(&watcher, frame / rate + (frame >= 300 ? 30 : 0));
        worst = frame > 150 ? fmax(worst, fabs(moved * rate / 60 - 1)) : 0;
    }
    ck_assert_double_lt(worst, 0.001);
}
END_TEST

START_TEST(missed_frames_and_a_change_of_display_lose_no_time) {
    mover watcher = {};
    uint64_t dice = 2;
    double now = 0, least = 0, drift = 0;
    watch(&watcher, now);
    double start = watcher.seen;
    for (int frame = 0; frame < 6000; frame++) {
        now += (roll(&dice) % 10 ? 1 : roll_between(&dice, 0, 3)) / rates[frame / 1200];
        least = fmin(least, watch(&watcher, now));
        drift = fmax(drift, fabs(watcher.seen - start - now * 60));
    }
    ck_assert_double_ge(least, 0);
    ck_assert_double_lt(drift, 1);
}
END_TEST

START_TEST(a_very_slow_machine_still_gets_on) {
    mover watcher = {};
    watch(&watcher, 0);
    watch(&watcher, 1);
    ck_assert_double_eq_tol(watch(&watcher, 2), 15, 0.01);
}
END_TEST

void add_tests(TCase *tests) {
    tcase_add_loop_test(tests, motion_is_even_and_speed_the_same_at_any_refresh_rate, 0,
                        RATE_COUNT);
    tcase_add_loop_test(tests, waking_unevenly_does_not_show, 0, RATE_COUNT);
    tcase_add_loop_test(tests, a_stall_is_not_made_up, 0, RATE_COUNT);
    tcase_add_test(tests, missed_frames_and_a_change_of_display_lose_no_time);
    tcase_add_test(tests, a_very_slow_machine_still_gets_on);
}
