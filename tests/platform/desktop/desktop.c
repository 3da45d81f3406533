#include "platform/desktop/desktop.h"

#include <SDL_timer.h>
#include <stdio.h>

const char *xdotool(const char *arguments, ...) {
    static char output[512];
    char command[512] = "xdotool 2>/dev/null ";
    size_t length = SDL_strlen(command);
    va_list values;
    va_start(values, arguments);
    SDL_vsnprintf(command + length, sizeof command - length, arguments, values);
    va_end(values);
    FILE *pipe = popen(command, "r");
    ck_assert_ptr_nonnull(pipe);
    output[fread(output, 1, sizeof output - 1, pipe)] = 0;
    return pclose(pipe) == 0 ? output : nullptr;
}

SDL_Rect active_window() {
    SDL_Rect place = {};
    const char *text = xdotool("getactivewindow getwindowgeometry --shell");
    if (text) {
        SDL_sscanf(SDL_strstr(text, "X="), "X=%d Y=%d WIDTH=%d HEIGHT=%d", &place.x, &place.y,
                   &place.w, &place.h);
    }
    return place;
}

static void await_window_manager() {
    AWAIT(xdotool("get_num_desktops"), SDL_Delay(20));
}

void add_tests(TCase *tests) {
    tcase_add_checked_fixture(tests, await_window_manager, nullptr);
    add_own_window_tests(tests);
    add_demo_tests(tests);
}
