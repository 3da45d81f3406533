// The real command, playing the demo in a real window.
#include "platform/desktop/desktop.h"
#include "support/scratch.h"

#include <SDL_timer.h>
#include <cjson/cJSON.h>
#include <glob.h>
#include <stdio.h>
#include <stdlib.h>

#define RUN_DEMO "\"" QV_BINARY_DIR "/qv\" run \"" QV_SOURCE_DIR "/game/demo\" --scene village "

static SDL_FPoint hero_in(const char *state_file) {
    qv_bytes text;
    ck_assert(qv_file_read_text(nullptr, state_file, 1 << 24, &text, nullptr));
    cJSON *state = cJSON_Parse(text.data);
    const cJSON *at = nullptr, *object;
    cJSON_ArrayForEach(object, cJSON_GetObjectItem(state, "objects")) {
        const char *name = cJSON_GetStringValue(cJSON_GetObjectItem(object, "name"));
        at = name && SDL_strcmp(name, "hero") == 0 ? cJSON_GetObjectItem(object, "at") : at;
    }
    ck_assert_ptr_nonnull(at);
    SDL_FPoint place = {(float)cJSON_GetNumberValue(cJSON_GetArrayItem(at, 0)),
                        (float)cJSON_GetNumberValue(cJSON_GetArrayItem(at, 1))};
    cJSON_Delete(state);
    SDL_free(text.data);
    return place;
}

static bool has_screenshot() {
    glob_t found;
    bool any = glob("screenshot-*.png", 0, nullptr, &found) == 0;
    globfree(&found);
    return any;
}

START_TEST(the_hero_walks_and_full_screen_switches) {
    enter_scratch("demo_window");
    SDL_setenv("XDG_DATA_HOME", ".", true);
    ck_assert_int_eq(system(RUN_DEMO "--headless --ticks 1 --state start.json"), 0);
    FILE *game = popen(RUN_DEMO "--state end.json", "w");
    ck_assert_ptr_nonnull(game);
    AWAIT(active_window().w > 0, SDL_Delay(20));
    // A key can be lost while the window is taking the focus. This one is safe to repeat.
    AWAIT(has_screenshot(), xdotool("key F12 sleep 0.2"));
    int width = active_window().w;
    ck_assert_int_lt(width, DESKTOP_WIDTH);
    xdotool("key alt+Return");
    AWAIT(active_window().w == DESKTOP_WIDTH && active_window().h == DESKTOP_HEIGHT, SDL_Delay(20));
    xdotool("key F11");
    AWAIT(active_window().w == width, SDL_Delay(20));
    xdotool("keydown Right sleep 0.4 keyup Right key alt+F4");
    ck_assert_int_eq(pclose(game), 0);

    // To the right on the screen is along x and against y.
    SDL_FPoint start = hero_in("start.json"), end = hero_in("end.json");
    ck_assert_float_gt(end.x, start.x);
    ck_assert_float_lt(end.y, start.y);
}
END_TEST

void add_demo_tests(TCase *tests) {
    tcase_add_test(tests, the_hero_walks_and_full_screen_switches);
}
