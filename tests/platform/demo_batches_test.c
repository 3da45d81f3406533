#include "support/suite.h"

#include <quarterview/app/app.h>

#include <stdio.h>

static const char *const scenes[] = {nullptr, "village", "meadow", "falls", "grotto",
                                     "stair", "garden",  "ruins",  "crypt", "storm"};

START_TEST(a_frame_of_the_demo_takes_at_most_20_geometry_calls) {
    static const qv_renderer hardware = QV_RENDERER_HARDWARE;
    qv_app *app =
        qv_app_open(&(qv_app_desc){QV_SOURCE_DIR "/game/demo", .scene = scenes[_i],
                                   .headless = true, .renderer = &hardware, .isolated = true});
    ck_assert_ptr_nonnull(app);
    ck_assert_int_eq(qv_window_renderer(qv_app_window(app)), QV_RENDERER_HARDWARE);
    qv_window_stats most = {};
    qv_input input = {};
    for (int tick = 1; tick <= 120; tick++) {
        qv_input_set(&input, QV_KEY_RIGHT, tick > 60);
        ck_assert(qv_app_tick(app, &input));
        qv_input_advance(&input);
        if (tick % 20 == 0) {
            ck_assert(qv_app_draw(app));
            qv_window_stats stats = qv_window_statistics(qv_app_window(app));
            most = stats.batches > most.batches ? stats : most;
        }
    }
    printf("%s: %d calls for %d draws\n", scenes[_i] ? scenes[_i] : "title", most.batches,
           (int)most.draws);
    ck_assert_int_gt(most.batches, 0);
    ck_assert_int_le(most.batches, 20);
    ck_assert(qv_app_close(app));
}
END_TEST

void add_tests(TCase *tests) {
    tcase_add_loop_test(tests, a_frame_of_the_demo_takes_at_most_20_geometry_calls, 0,
                        sizeof scenes / sizeof scenes[0]);
}
