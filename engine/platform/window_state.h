// What the files that make up a window share.
#pragma once
#include "platform/clock.h"
#include "platform/devices.h"
#include "platform/display.h"
#include "platform/overlay.h"

#include <quarterview/render/hardware.h>

struct qv_window {
    qv_images *images;
    qv_queue *queue;
    qv_software *software;
    qv_hardware *hardware; // nullptr until it is asked for

    qv_display display;        // closed while a headless window uses software
    qv_texture stream;         // the software renderer's picture
    QV_ARRAY(qv_color) unseen; // a picture that goes to a file, or nowhere
    qv_viewport viewport;
    qv_renderer renderer;

    qv_devices devices;
    qv_input input; // of the tick in progress
    int ticks_due;
    qv_clock clock;
    uint64_t polls;
    double frame_began;

    qv_window_stats stats;
    qv_overlay overlay;
    char *screenshot_folder;
    char *portrait_path; // from QV_SCREENSHOT

    bool owns_images, headless, no_shortcuts;
    bool fullscreen; // only when headless: a real window is asked
    bool hardware_refused, overlay_shown, screenshot_wanted;
};

// Takes all waiting events. False if one of them asks to close the window.
bool qv_window_take_events(qv_window *window);

// With QV_SCREENSHOT set, a window is headless, and saves this frame and then closes.
constexpr int QV_PORTRAIT_FRAME = 60;

static inline bool qv_window_is_minimised(const qv_window *window) {
    return !window->headless && qv_display_has_flag(&window->display, SDL_WINDOW_MINIMIZED);
}

// Moves a running average of milliseconds towards a new time in seconds.
static inline void qv_average_ms(float *average, double seconds) {
    float latest = (float)(seconds * 1000);
    *average += *average > 0 ? (latest - *average) / 16 : latest;
}
