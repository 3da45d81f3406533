#include "platform/window_state.h"

#include <SDL.h>

constexpr int DEFAULT_WIDTH = 640;
constexpr int DEFAULT_HEIGHT = 360;
constexpr int MINIMISED_NAP_MS = 200;

static qv_window_desc with_defaults(const qv_window_desc *given) {
    qv_window_desc desc = given ? *given : (qv_window_desc){};
    desc.title = desc.title ? desc.title : "Quarterview";
    desc.width = desc.width ? desc.width : DEFAULT_WIDTH;
    desc.height = desc.height ? desc.height : DEFAULT_HEIGHT;
    desc.screenshot_folder = desc.screenshot_folder ? desc.screenshot_folder : ".";
    return desc;
}

static bool make_parts(qv_window *window, const qv_window_desc *desc, qv_error *error) {
    window->screenshot_folder = SDL_strdup(desc->screenshot_folder);
    if (!window->screenshot_folder) {
        return qv_fail_memory(error);
    }
    window->owns_images = !desc->images;
    window->images = desc->images ? desc->images : qv_images_create(error);
    if (window->images) {
        window->queue = qv_queue_create(window->images, desc->width, desc->height, error);
    }
    if (window->queue) {
        window->software = qv_software_create(nullptr, error);
    }
    return window->software && (window->headless || qv_display_open(&window->display, desc, error));
}

qv_window *qv_window_open(const qv_window_desc *desc, qv_error *error) {
    qv_window_desc full = with_defaults(desc);
    qv_window *window = SDL_calloc(1, sizeof *window);
    if (!window) {
        qv_fail_memory(error);
        return nullptr;
    }
    const char *portrait = SDL_getenv("QV_SCREENSHOT");
    window->portrait_path = portrait && *portrait ? SDL_strdup(portrait) : nullptr;
    window->headless = full.headless || window->portrait_path;
    window->no_shortcuts = full.no_shortcuts;
    window->viewport = (qv_viewport){{full.width, full.height}, .scaling = full.scaling};
    if (!make_parts(window, &full, error)) {
        qv_window_close(window);
        return nullptr;
    }
    qv_window_set_renderer(window, full.renderer);
    qv_window_set_fullscreen(window, full.fullscreen);
    return window;
}

void qv_window_close(qv_window *window) {
    if (!window) {
        return;
    }
    qv_devices_free(&window->devices);
    qv_hardware_destroy(window->hardware);
    qv_overlay_free(&window->overlay);
    qv_texture_drop(&window->stream);
    qv_display_close(&window->display);
    qv_software_destroy(window->software);
    qv_queue_destroy(window->queue);
    if (window->owns_images) {
        qv_images_destroy(window->images);
    }
    SDL_free(window->unseen.items);
    SDL_free(window->screenshot_folder);
    SDL_free(window->portrait_path);
    SDL_free(window);
}

qv_images *qv_window_images(const qv_window *window) {
    return window->images;
}

qv_queue *qv_window_queue(const qv_window *window) {
    return window->queue;
}

qv_software *qv_window_software(const qv_window *window) {
    return window->software;
}

static void read_clock(qv_window *window) {
    double now = qv_seconds();
    if (window->polls++ > 0) {
        qv_average_ms(&window->stats.frame_ms, now - window->frame_began);
    }
    window->frame_began = now;
    if (window->headless) {
        window->ticks_due = 1;
    } else if (qv_window_is_minimised(window)) {
        window->ticks_due = 0;
        window->clock = (qv_clock){};
    } else {
        window->ticks_due = qv_clock_advance(&window->clock, now);
    }
}

bool qv_window_poll(qv_window *window) {
    if (qv_window_is_minimised(window)) {
        SDL_WaitEventTimeout(nullptr, MINIMISED_NAP_MS);
    }
    // Finding controllers can take a while, so it waits until there is a picture.
    if (!window->headless && window->polls > 0) {
        qv_pads_start(&window->devices.pads);
    }
    // Once any part of SDL has started events, Ctrl+C arrives as one, even with no display.
    bool open = !SDL_WasInit(SDL_INIT_EVENTS) || qv_window_take_events(window);
    read_clock(window);
    return open && !(window->portrait_path && window->polls > QV_PORTRAIT_FRAME);
}

const qv_input *qv_window_tick(qv_window *window) {
    if (window->ticks_due == 0) {
        return nullptr;
    }
    window->ticks_due--;
    if (!window->headless) {
        qv_devices_tick(&window->devices, &window->viewport, &window->input);
    }
    return &window->input;
}

float qv_window_between(const qv_window *window) {
    return window->headless ? 1 : qv_clock_between(&window->clock);
}

static bool start_hardware(qv_window *window, qv_error *error) {
    if (!window->display.renderer && !qv_display_open_hidden(&window->display, error)) {
        return false;
    }
    qv_hardware_desc desc = {window->display.renderer, window->images};
    window->hardware = qv_hardware_create(&desc, error);
    return window->hardware;
}

void qv_window_set_renderer(qv_window *window, qv_renderer renderer) {
    qv_error error;
    bool wanted = renderer == QV_RENDERER_HARDWARE && !window->hardware_refused;
    if (wanted && !window->hardware && !start_hardware(window, &error)) {
        SDL_Log("Using the software renderer: %s", error.message);
        window->hardware_refused = true;
    }
    window->renderer = wanted && window->hardware ? QV_RENDERER_HARDWARE : QV_RENDERER_SOFTWARE;
}

qv_renderer qv_window_renderer(const qv_window *window) {
    return window->renderer;
}

void qv_window_set_fullscreen(qv_window *window, bool fullscreen) {
    if (window->headless) {
        window->fullscreen = fullscreen;
    } else if (fullscreen != qv_window_fullscreen(window)) {
        SDL_SetWindowFullscreen(window->display.window,
                                fullscreen ? SDL_WINDOW_FULLSCREEN_DESKTOP : 0);
    }
}

bool qv_window_fullscreen(const qv_window *window) {
    return window->headless ? window->fullscreen
                            : qv_display_has_flag(&window->display, SDL_WINDOW_FULLSCREEN);
}

void qv_window_set_scaling(qv_window *window, qv_scaling scaling) {
    window->viewport.scaling = scaling;
}

void qv_window_set_title(qv_window *window, const char *title) {
    if (!window->headless) {
        SDL_SetWindowTitle(window->display.window, title);
    }
}

void qv_window_start_typing(qv_window *window, qv_rect field) {
    if (window->headless) {
        return;
    }
    SDL_Rect place = qv_viewport_to_window(&window->viewport, field);
    SDL_SetTextInputRect(&place);
    if (!SDL_IsTextInputActive()) {
        SDL_StartTextInput();
    }
}

void qv_window_stop_typing(qv_window *window) {
    if (!window->headless && SDL_IsTextInputActive()) {
        SDL_StopTextInput();
    }
    window->devices.typed.count = 0;
    qv_devices_set_composition(&window->devices, "", 0);
}

qv_window_stats qv_window_statistics(const qv_window *window) {
    qv_window_stats stats = window->stats;
    bool hardware = window->renderer == QV_RENDERER_HARDWARE;
    stats.batches = hardware ? qv_hardware_statistics(window->hardware).batches : 0;
    stats.tier = hardware ? window->display.driver.name : qv_software_simd(window->software);
    return stats;
}
