// A window of the test's own, so that it can see what a game would.
#include "platform/desktop/desktop.h"
#include "platform/window_state.h"

#include <quarterview/render/draw.h>

typedef struct session {
    qv_window *window;
    qv_input input;
    int ticks, enters;
    char typed[32];
} session;

static void run_frame(session *game) {
    ck_assert(qv_window_poll(game->window));
    for (const qv_input *input; (input = qv_window_tick(game->window)); game->ticks++) {
        game->input = *input;
        game->enters += qv_input_pressed(input, QV_KEY_ENTER);
        SDL_strlcat(game->typed, input->text, sizeof game->typed);
    }
    qv_queue_clear(qv_window_queue(game->window), qv_rgb(0x336699));
    ck_assert(qv_window_present(game->window, nullptr, nullptr));
}

static session open_session(qv_renderer renderer) {
    qv_error error;
    session game = {
        qv_window_open(&(qv_window_desc){"test", 160, 100, .renderer = renderer}, &error)};
    ck_assert_msg(game.window, "%s", error.message);
    AWAIT(qv_display_has_flag(&game.window->display, SDL_WINDOW_INPUT_FOCUS), run_frame(&game));
    return game;
}

static bool is_at(SDL_Rect place) {
    SDL_Rect now = active_window();
    return SDL_RectEquals(&now, &place);
}

// Whether the game sees the mouse where it is, with the picture at this place on the desktop.
static bool sees_mouse(const session *game, SDL_Point corner, int scale) {
    SDL_Point mouse = {};
    SDL_sscanf(xdotool("getmouselocation"), "x:%d y:%d", &mouse.x, &mouse.y);
    return game->input.mouse_x == (mouse.x - corner.x) / scale &&
           game->input.mouse_y == (mouse.y - corner.y) / scale;
}

START_TEST(full_screen_and_back_keeps_the_size_the_place_and_the_mouse) {
    session game = open_session((qv_renderer)_i);
    xdotool("getactivewindow windowmove 60 70 windowsize 340 260");
    AWAIT(active_window().w == 340 && active_window().x < 100, run_frame(&game));
    SDL_Rect before = active_window();
    // Twice the size, with margins of 10 and 30.
    xdotool("getactivewindow mousemove --window %%1 110 70");
    AWAIT(game.input.mouse_x == 50 && game.input.mouse_y == 20, run_frame(&game));
    SDL_Point corner;
    SDL_GetWindowPosition(game.window->display.window, &corner.x, &corner.y);

    // Six times the size, with margins of 32 and 0.
    xdotool("key %s", _i ? "alt+Return" : "F11");
    AWAIT(is_at((SDL_Rect){0, 0, DESKTOP_WIDTH, DESKTOP_HEIGHT}), run_frame(&game));
    AWAIT(sees_mouse(&game, (SDL_Point){32, 0}, 6), run_frame(&game));
    ck_assert(qv_window_fullscreen(game.window));

    xdotool("key %s", _i ? "F11" : "alt+Return");
    AWAIT(is_at(before), run_frame(&game));
    AWAIT(sees_mouse(&game, (SDL_Point){corner.x + 10, corner.y + 30}, 2), run_frame(&game));
    ck_assert(!qv_window_fullscreen(game.window));
    ck_assert_int_eq(game.enters, 0);
    ck_assert_int_eq(qv_window_renderer(game.window), _i);
    qv_window_close(game.window);
}
END_TEST

START_TEST(a_minimised_window_naps_and_its_game_waits) {
    session game = open_session(QV_RENDERER_SOFTWARE);
    long id = SDL_strtol(xdotool("getactivewindow"), nullptr, 10);
    xdotool("windowminimize %ld", id);
    AWAIT(qv_window_is_minimised(game.window), run_frame(&game));
    int ticks = game.ticks, frames = 0;
    for (double began = qv_seconds(); qv_seconds() - began < 0.5; frames++) {
        run_frame(&game);
    }
    ck_assert_int_lt(frames, 10);
    ck_assert_int_eq(game.ticks, ticks);
    xdotool("windowactivate %ld", id);
    AWAIT(game.ticks > ticks, run_frame(&game));
    ck_assert_int_eq(game.ticks, ticks + 1);
    qv_window_close(game.window);
}
END_TEST

START_TEST(text_comes_only_while_typing) {
    session game = open_session(QV_RENDERER_SOFTWARE);
    xdotool("key w Return");
    AWAIT(game.enters == 1, run_frame(&game));
    qv_window_start_typing(game.window, (qv_rect){10, 10, 50, 12});
    xdotool("key H i Return");
    AWAIT(game.enters == 2, run_frame(&game));
    ck_assert_str_eq(game.typed, "Hi");
    qv_window_close(game.window);
}
END_TEST

void add_own_window_tests(TCase *tests) {
    tcase_add_loop_test(tests, full_screen_and_back_keeps_the_size_the_place_and_the_mouse, 0, 2);
    tcase_add_test(tests, a_minimised_window_naps_and_its_game_waits);
    tcase_add_test(tests, text_comes_only_while_typing);
}
