#include "platform/window_state.h"

#include <quarterview/image/image_file.h>

#include <SDL_log.h>
#include <time.h>

static bool resolve(qv_window *window, const qv_frame *given, qv_frame *frame, qv_error *error) {
    *frame = given ? *given : (qv_frame){};
    frame->scene = frame->scene ? frame->scene : window->queue;
    if (qv_queue_images(frame->scene) != window->images) {
        return qv_fail(error, "the frame's queue does not use the window's image store");
    }
    const qv_queue *leaving = frame->transition.leaving;
    window->stats.draws = qv_queue_count(frame->scene) + (leaving ? qv_queue_count(leaving) : 0);
    return true;
}

static size_t pixel_count(const qv_frame *frame) {
    qv_rect screen = qv_queue_screen(frame->scene);
    return (size_t)screen.width * (size_t)screen.height;
}

bool qv_window_read(qv_window *window, const qv_frame *frame, qv_color *pixels, qv_error *error) {
    qv_frame whole;
    if (!resolve(window, frame, &whole, error)) {
        return false;
    }
    if (window->renderer == QV_RENDERER_HARDWARE) {
        return qv_hardware_read(window->hardware, &whole, pixels, error);
    }
    qv_target target = {pixels, .format = QV_FORMAT_RGBA32};
    return qv_software_render(window->software, &whole, &target, error);
}

static bool read_unseen(qv_window *window, const qv_frame *frame, qv_error *error) {
    return QV_RESERVE(window->unseen, pixel_count(frame))
               ? qv_window_read(window, frame, window->unseen.items, error)
               : qv_fail_memory(error);
}

bool qv_window_save_screenshot(qv_window *window, const qv_frame *frame, const char *path,
                               qv_error *error) {
    qv_frame whole;
    if (!resolve(window, frame, &whole, error) || !read_unseen(window, &whole, error)) {
        return false;
    }
    qv_rect screen = qv_queue_screen(whole.scene);
    qv_pixels pixels = {window->unseen.items, screen.width, screen.height};
    return qv_png_save(path, &pixels, error);
}

static bool new_screenshot_path(const char *folder, qv_path *path, qv_error *error) {
    char stamp[32];
    time_t now = time(nullptr);
    strftime(stamp, sizeof stamp, "%Y-%m-%d-%H%M%S", localtime(&now));
    for (int number = 1;; number++) {
        char name[64];
        SDL_snprintf(name, sizeof name, "screenshot-%s-%d.png", stamp, number);
        if (!qv_path_join(path, folder, name, error)) {
            return false;
        }
        if (qv_file_describe(nullptr, path->text).kind == QV_FILE_MISSING) {
            return true;
        }
    }
}

// A failure is only logged: a full disk should not end the game.
static void take_screenshot(qv_window *window, const qv_frame *frame) {
    qv_error error;
    qv_path path;
    if (qv_folder_create(window->screenshot_folder, &error) &&
        new_screenshot_path(window->screenshot_folder, &path, &error) &&
        qv_window_save_screenshot(window, frame, path.text, &error)) {
        SDL_Log("Saved %s", path.text);
    } else {
        SDL_Log("No screenshot: %s", error.message);
    }
}

static SDL_Texture *render_picture(qv_window *window, const qv_frame *frame, qv_error *error) {
    qv_error hardware_error;
    bool hardware = window->renderer == QV_RENDERER_HARDWARE;
    SDL_Texture *picture =
        hardware ? qv_hardware_render(window->hardware, frame, &hardware_error) : nullptr;
    if (picture) {
        return picture;
    }
    if (!qv_display_stream(&window->display, &window->stream, window->software, frame, error)) {
        return nullptr;
    }
    // Software drew it, so the fault was the device's and not the frame's.
    if (hardware) {
        SDL_Log("Using the software renderer: %s", hardware_error.message);
        qv_hardware_reset(window->hardware);
        window->renderer = QV_RENDERER_SOFTWARE;
    }
    return window->stream.sdl;
}

static bool show(qv_window *window, const qv_frame *frame, qv_error *error) {
    SDL_Texture *picture = render_picture(window, frame, error);
    if (!picture) {
        return false;
    }
    qv_display_measure(&window->display, &window->viewport);
    qv_display_draw(&window->display, picture, &window->viewport);
    if (window->overlay_shown && !qv_overlay_draw(&window->overlay, window, error)) {
        return false;
    }
    qv_average_ms(&window->stats.work_ms, qv_seconds() - window->frame_began);
    qv_display_flip(&window->display);
    return true;
}

bool qv_window_present(qv_window *window, const qv_frame *frame, qv_error *error) {
    qv_frame whole;
    if (!resolve(window, frame, &whole, error)) {
        return false;
    }
    qv_rect screen = qv_queue_screen(whole.scene);
    window->viewport.picture = (SDL_Point){screen.width, screen.height};
    if (window->screenshot_wanted) {
        window->screenshot_wanted = false;
        take_screenshot(window, &whole);
    }
    if (window->portrait_path && window->polls == QV_PORTRAIT_FRAME) {
        return qv_window_save_screenshot(window, &whole, window->portrait_path, error);
    }
    if (window->headless) {
        return read_unseen(window, &whole, error);
    }
    return qv_window_is_minimised(window) || show(window, &whole, error);
}
