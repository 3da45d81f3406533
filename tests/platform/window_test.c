// A window on SDL's offscreen driver. desktop/ has what needs a window manager.
#include "platform/rig.h"
#include "platform/window_state.h"
#include "render/hardware/state.h"
#include "support/allocations.h"
#include "support/scratch.h"
#include "support/suite.h"

#include <quarterview/image/image_file.h>

#include <SDL.h>

constexpr int WIDTH = 40;
constexpr int HEIGHT = 30;
constexpr int RED = 0xFF0000;
constexpr int BLUE = 0x0000FF;

static qv_image red;

static qv_window *open_window(qv_window_desc desc) {
#ifdef __linux__
    SDL_SetHintWithPriority(SDL_HINT_VIDEODRIVER, "offscreen", SDL_HINT_OVERRIDE);
#endif
    desc.width = WIDTH;
    desc.height = HEIGHT;
    qv_error error;
    qv_window *window = qv_window_open(&desc, &error);
    ck_assert_msg(window, "%s", error.message);
    red = qv_image_create(qv_window_images(window), &(qv_pixels){&(qv_color){255, 0, 0, 255}, 1, 1},
                          nullptr, nullptr);
    return window;
}

// Red on the left and blue on the right.
static void draw(qv_window *window) {
    qv_queue *queue = qv_window_queue(window);
    qv_queue_clear(queue, qv_rgb(BLUE));
    qv_draw_sprite(
        queue, &(qv_sprite){red, .scale_x = qv_times(WIDTH / 2.0F), .scale_y = qv_times(HEIGHT)});
    qv_draw_light(queue, &(qv_light){WIDTH, HEIGHT, 3});
}

static void run_frame(qv_window *window) {
    qv_error error;
    ck_assert(qv_window_poll(window));
    draw(window);
    ck_assert_msg(qv_window_present(window, nullptr, &error), "%s", error.message);
}

static void press(SDL_Scancode key) {
    SDL_PushEvent(&(SDL_Event){.key = {SDL_KEYDOWN, .state = SDL_PRESSED, .keysym = {key}}});
}

// The offscreen driver has one buffer, so what was presented can still be read.
static uint32_t shown_at(const qv_window *window, int x, int y) {
    uint32_t pixel = 0;
    ck_assert_int_eq(SDL_RenderReadPixels(window->display.renderer, &(SDL_Rect){x, y, 1, 1},
                                          SDL_PIXELFORMAT_ARGB8888, &pixel, sizeof pixel),
                     0);
    return pixel & 0xFFFFFF;
}

static void assert_picture_shows(qv_window *window) {
    run_frame(window);
#ifndef __linux__
    // Other drivers give the presented buffer away, so its picture is laid on the next one.
    bool hardware = window->renderer == QV_RENDERER_HARDWARE;
    qv_display_draw(&window->display, hardware ? window->hardware->picture.sdl : window->stream.sdl,
                    &window->viewport);
#endif
    SDL_Rect place = qv_viewport_place(&window->viewport);
    ck_assert_uint_eq(shown_at(window, place.x, place.y + place.h - 1), RED);
    ck_assert_uint_eq(shown_at(window, place.x + place.w - 1, place.y), BLUE);
    if (place.x > 0) {
        ck_assert_uint_eq(shown_at(window, place.x - 1, place.y), 0);
    }
}

static void scribble_on(const qv_texture *texture) {
    static const uint32_t black[64 * 64];
    if (texture->sdl) {
        SDL_Rect corner = {0, 0, SDL_min(texture->width, 64), SDL_min(texture->height, 64)};
        SDL_UpdateTexture(texture->sdl, &corner, black, 64 * 4);
    }
}

START_TEST(the_picture_survives_both_resets) {
    SDL_SetHint(SDL_HINT_RENDER_DRIVER, driver_name(_i / 2));
    qv_window *window = open_window((qv_window_desc){.renderer = _i % 2});
    assert_picture_shows(window);
    if (window->hardware) {
        scribble_on(&window->hardware->picture);
        scribble_on(&window->hardware->spare);
    }
    SDL_PushEvent(&(SDL_Event){SDL_RENDER_TARGETS_RESET});
    assert_picture_shows(window);
    scribble_on(window->hardware ? &window->hardware->atlas.pages[0].texture : &window->stream);
    SDL_PushEvent(&(SDL_Event){SDL_RENDER_DEVICE_RESET});
    ck_assert(qv_window_poll(window));
    ck_assert_ptr_null(window->stream.sdl);
    assert_picture_shows(window);
    ck_assert_int_eq(qv_window_renderer(window), _i % 2);
    qv_window_close(window);
}
END_TEST

START_TEST(the_picture_survives_resizing_and_a_switch_of_renderer) {
    static const SDL_Point sizes[] = {{200, 90}, {133, 77}, {31, 17}};
    qv_window *window = open_window((qv_window_desc){});
    for (int i = 0; i < 9; i++) {
        SDL_SetWindowSize(window->display.window, sizes[i % 3].x, sizes[i % 3].y);
        qv_window_set_scaling(window, (qv_scaling)(i / 3));
        press(SDL_SCANCODE_F2);
        assert_picture_shows(window);
        ck_assert_int_eq(window->viewport.window.x, sizes[i % 3].x);
        ck_assert_int_eq(qv_window_renderer(window),
                         i % 2 ? QV_RENDERER_SOFTWARE : QV_RENDERER_HARDWARE);
        ck_assert_int_eq(qv_window_statistics(window).batches > 0, i % 2 == 0);
    }
    qv_window_close(window);
}
END_TEST

START_TEST(a_steady_frame_allocates_nothing) {
    qv_window *window = open_window((qv_window_desc){.renderer = _i});
    for (int i = 0; i < 3; i++) {
        run_frame(window);
    }
    ck_assert(qv_window_poll(window));
    watch_allocations(-1);
    draw(window);
    bool presented = qv_window_present(window, nullptr, nullptr);
    ck_assert_int_eq(stop_watching_allocations(), 0);
    ck_assert(presented);
    qv_window_close(window);
}
END_TEST

START_TEST(when_the_hardware_renderer_fails_software_shows_the_frame) {
    qv_window *window = open_window((qv_window_desc){.renderer = QV_RENDERER_HARDWARE});
    draw(window);
    watch_allocations(0);
    bool presented = qv_window_present(window, nullptr, nullptr);
    stop_watching_allocations();
    ck_assert(presented);
    ck_assert_int_eq(qv_window_renderer(window), QV_RENDERER_SOFTWARE);
    assert_picture_shows(window);
    qv_window_close(window);
}
END_TEST

static void count_line(void *count, [[maybe_unused]] int category, SDL_LogPriority,
                       const char *line) {
    *(int *)count += SDL_strstr(line, "no accelerated driver") != nullptr;
}

START_TEST(with_no_accelerated_driver_it_says_so_once_and_uses_software) {
    int lines = 0;
    SDL_LogSetOutputFunction(count_line, &lines);
    SDL_SetHint(SDL_HINT_RENDER_DRIVER, "software");
    qv_window *window = open_window((qv_window_desc){.renderer = QV_RENDERER_HARDWARE});
    press(SDL_SCANCODE_F2);
    assert_picture_shows(window);
    ck_assert_int_eq(qv_window_renderer(window), QV_RENDERER_SOFTWARE);
    ck_assert_int_eq(lines, 1);
    qv_window_close(window);
}
END_TEST

START_TEST(screenshots_leave_out_the_statistics_and_never_overwrite) {
    enter_scratch("screenshots");
    qv_window *window = open_window((qv_window_desc){.screenshot_folder = "사진/new"});
    press(SDL_SCANCODE_F3);
    for (int i = 0; i < 3; i++) {
        press(SDL_SCANCODE_F12);
        run_frame(window);
    }
#ifdef __linux__
    ck_assert_uint_eq(shown_at(window, 0, 0) >> 20, 1);
#endif
    qv_listing listing = {};
    qv_path path;
    ck_assert(qv_folder_list(nullptr, "사진/new", &listing, nullptr));
    ck_assert_uint_eq(listing.count, 3);
    ck_assert(qv_path_join(&path, "사진/new", listing.names[0], nullptr));
    qv_image shot = qv_image_load(window->images, nullptr, path.text, nullptr, nullptr);
    ck_assert_int_eq(qv_image_describe(window->images, shot).width, WIDTH);
    ck_assert_int_eq(distance(qv_image_pixel(window->images, shot, 0, 0), qv_rgb(RED)), 0);
    qv_listing_free(&listing);
    qv_window_close(window);
}
END_TEST

START_TEST(shortcuts_reach_the_game_only_when_it_asks) {
    qv_window *window = open_window((qv_window_desc){.no_shortcuts = _i});
    press(SDL_SCANCODE_F3);
    ck_assert(qv_window_poll(window));
    ck_assert_int_eq(qv_input_pressed(qv_window_tick(window), QV_KEY_F3), _i);
    ck_assert_ptr_null(qv_window_tick(window));
    SDL_PushEvent(&(SDL_Event){SDL_QUIT});
    ck_assert(!qv_window_poll(window));
    qv_window_close(window);
}
END_TEST

START_TEST(a_headless_window_ticks_once_a_poll_and_renders) {
    qv_window *window = open_window((qv_window_desc){.headless = true, .renderer = _i});
    ck_assert_int_eq(qv_window_renderer(window), _i);
    ck_assert_int_eq(SDL_WasInit(SDL_INIT_VIDEO) != 0, _i == QV_RENDERER_HARDWARE);
    for (int i = 0; i < 3; i++) {
        run_frame(window);
        ck_assert_ptr_nonnull(qv_window_tick(window));
        ck_assert_ptr_null(qv_window_tick(window));
    }
    qv_color pixels[HEIGHT][WIDTH];
    ck_assert(qv_window_read(window, nullptr, pixels[0], nullptr));
    ck_assert_mem_eq(&pixels[0][WIDTH / 2 - 1], ((qv_color[]){qv_rgb(RED), qv_rgb(BLUE)}), 8);
    qv_window_close(window);
}
END_TEST

START_TEST(a_bad_size_is_refused) {
    qv_error error = {};
    ck_assert_ptr_null(qv_window_open(&(qv_window_desc){.width = -5}, &error));
    assert_says(error, "-5");
}
END_TEST

// On Windows the tests share one process.
static void start_afresh() {
    SDL_Quit();
    SDL_LogSetOutputFunction(nullptr, nullptr);
}

void add_tests(TCase *tests) {
    tcase_add_checked_fixture(tests, start_afresh, nullptr);
    tcase_add_loop_test(tests, the_picture_survives_both_resets, 0, DRIVER_COUNT * 2);
    tcase_add_test(tests, the_picture_survives_resizing_and_a_switch_of_renderer);
    // sdl2-compat, whose patch numbers start at 50, itself allocates when asked about a window.
    SDL_version sdl;
    SDL_GetVersion(&sdl);
    if (sdl.patch < 50) {
        tcase_add_loop_test(tests, a_steady_frame_allocates_nothing, 0, 2);
    }
    tcase_add_test(tests, when_the_hardware_renderer_fails_software_shows_the_frame);
    tcase_add_test(tests, with_no_accelerated_driver_it_says_so_once_and_uses_software);
    tcase_add_test(tests, screenshots_leave_out_the_statistics_and_never_overwrite);
    tcase_add_loop_test(tests, shortcuts_reach_the_game_only_when_it_asks, 0, 2);
    tcase_add_loop_test(tests, a_headless_window_ticks_once_a_poll_and_renders, 0, 2);
    tcase_add_test(tests, a_bad_size_is_refused);
}
