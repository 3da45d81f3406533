// A window shows frames from either renderer, and hands out the player's input tick by tick.
//
//     while (qv_window_poll(window)) {
//         for (const qv_input *input; (input = qv_window_tick(window));) { /* move things */ }
//         /* clear qv_window_queue(window) and draw into it */
//         qv_window_present(window, nullptr, &error);
//     }
//
// It keeps these keys for itself: Alt+Enter and F11 (full screen), F2 (the other renderer),
// F3 (statistics) and F12 (a screenshot). Open one window at a time, on the main thread.
#pragma once
#include <quarterview/platform/clock.h>
#include <quarterview/platform/input.h>
#include <quarterview/render/software.h>
QV_BEGIN_C

typedef struct qv_window qv_window;

typedef enum qv_scaling {
    QV_SCALING_INTEGER, // whole multiples; as FIT in a window smaller than the picture
    QV_SCALING_FIT,     // as large as keeps the shape
    QV_SCALING_STRETCH,
} qv_scaling;

typedef enum qv_renderer { QV_RENDERER_SOFTWARE, QV_RENDERER_HARDWARE } qv_renderer;

typedef struct qv_window_desc {
    const char *title;
    int width, height; // of the picture, in its own pixels; 0 for 640 × 360
    qv_scaling scaling;
    qv_renderer renderer;
    bool fullscreen;
    // Needs no display, has no input and never waits: each poll makes one tick due.
    bool headless;
    bool no_shortcuts;             // the keys above go to the game instead
    const char *screenshot_folder; // for F12; nullptr for the current folder
    qv_images *images;             // must outlive the window; nullptr for a store of its own
} qv_window_desc;

// `desc` may be nullptr.
qv_window *qv_window_open(const qv_window_desc *desc, qv_error *error);
void qv_window_close(qv_window *window);

// These belong to the window. The queue has the size that the window was opened with.
qv_images *qv_window_images(const qv_window *window);
qv_queue *qv_window_queue(const qv_window *window);
qv_software *qv_window_software(const qv_window *window); // for qv_software_draw_into

// Begins a frame: takes the system's events and reads the clock. False if the player has asked to
// close the window since the last call. While minimised it naps, and no ticks fall due.
bool qv_window_poll(qv_window *window);

// The input of the next tick that is due, good until the next call; nullptr when there are no more.
const qv_input *qv_window_tick(qv_window *window);

// Where to draw between the state before the last tick (0) and after it (1). Headless, it is 1.
float qv_window_between(const qv_window *window);

// In each of these a nullptr frame stands for the window's queue with no effects. A frame's queues
// must use the window's image store, and may have any size: the picture takes theirs.

// Renders and shows a frame, then waits for the display.
bool qv_window_present(qv_window *window, const qv_frame *frame, qv_error *error);
// Renders a frame at its own size, with the renderer in use, into packed rows.
bool qv_window_read(qv_window *window, const qv_frame *frame, qv_color *pixels, qv_error *error);
// The same, into a PNG file.
bool qv_window_save_screenshot(qv_window *window, const qv_frame *frame, const char *path,
                               qv_error *error);

// With no accelerated driver, asking for hardware says so once in the log and keeps software.
void qv_window_set_renderer(qv_window *window, qv_renderer renderer);
qv_renderer qv_window_renderer(const qv_window *window);

void qv_window_set_fullscreen(qv_window *window, bool fullscreen);
bool qv_window_fullscreen(const qv_window *window);

void qv_window_set_scaling(qv_window *window, qv_scaling scaling);
void qv_window_set_title(qv_window *window, const char *title);

// Turns on text and input methods, whose candidates appear by `field`, in the picture's pixels.
// Calling it again moves the field.
void qv_window_start_typing(qv_window *window, qv_rect field);
void qv_window_stop_typing(qv_window *window);

// Of the last frame presented or read.
typedef struct qv_window_stats {
    float frame_ms;   // from poll to poll, averaged
    float work_ms;    // the part of that before waiting for the display, averaged
    size_t draws;     // that touched the screen
    int batches;      // geometry calls; 0 in software
    const char *tier; // the software renderer's instruction set, or the hardware driver
} qv_window_stats;

qv_window_stats qv_window_statistics(const qv_window *window);

QV_END_C
