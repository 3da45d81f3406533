#include "platform/window_state.h"

static void toggle_fullscreen(qv_window *window) {
    qv_window_set_fullscreen(window, !qv_window_fullscreen(window));
}

static void switch_renderer(qv_window *window) {
    bool software = window->renderer == QV_RENDERER_SOFTWARE;
    qv_window_set_renderer(window, software ? QV_RENDERER_HARDWARE : QV_RENDERER_SOFTWARE);
}

static void toggle_overlay(qv_window *window) {
    window->overlay_shown = !window->overlay_shown;
}

static void ask_for_screenshot(qv_window *window) {
    window->screenshot_wanted = true;
}

static const struct {
    SDL_Scancode key;
    SDL_Keymod modifier;
    void (*act)(qv_window *window);
} shortcuts[] = {
    {SDL_SCANCODE_RETURN, KMOD_ALT, toggle_fullscreen},
    {SDL_SCANCODE_KP_ENTER, KMOD_ALT, toggle_fullscreen},
    {SDL_SCANCODE_F11, KMOD_NONE, toggle_fullscreen},
    {SDL_SCANCODE_F2, KMOD_NONE, switch_renderer},
    {SDL_SCANCODE_F3, KMOD_NONE, toggle_overlay},
    {SDL_SCANCODE_F12, KMOD_NONE, ask_for_screenshot},
};

static bool take_shortcut(qv_window *window, const SDL_Event *event) {
    if (event->type != SDL_KEYDOWN || event->key.repeat || window->no_shortcuts) {
        return false;
    }
    const SDL_Keysym *key = &event->key.keysym;
    for (size_t row = 0; row < QV_COUNT(shortcuts); row++) {
        if (key->scancode == shortcuts[row].key &&
            (!shortcuts[row].modifier || (key->mod & shortcuts[row].modifier))) {
            shortcuts[row].act(window);
            return true;
        }
    }
    return false;
}

// A window that moves under a still mouse is told nothing about it. Wayland has no global position,
// and does tell.
static void find_mouse_again(qv_window *window) {
    SDL_Window *shown = window->display.window;
    if (shown && SDL_GetMouseFocus() == shown &&
        SDL_strcmp(SDL_GetCurrentVideoDriver(), "wayland") != 0) {
        SDL_Point mouse;
        SDL_Point corner;
        SDL_GetGlobalMouseState(&mouse.x, &mouse.y);
        SDL_GetWindowPosition(shown, &corner.x, &corner.y);
        window->devices.mouse = (SDL_Point){mouse.x - corner.x, mouse.y - corner.y};
    }
}

// A reset of targets alone needs nothing, because no target's content outlives a frame.
static void forget_textures(qv_window *window) {
    qv_texture_drop(&window->stream);
    qv_texture_drop(&window->overlay.stream);
    qv_texture_drop(&window->display.enlarged);
    if (window->hardware) {
        qv_hardware_reset(window->hardware);
    }
}

static bool is_window_event(const SDL_Event *event, SDL_WindowEventID id) {
    return event->type == SDL_WINDOWEVENT && event->window.event == id;
}

bool qv_window_take_events(qv_window *window) {
    bool open = true;
    for (SDL_Event event; SDL_PollEvent(&event);) {
        if (event.type == SDL_QUIT) {
            open = false;
        } else if (event.type == SDL_RENDER_DEVICE_RESET) {
            forget_textures(window);
        } else if (is_window_event(&event, SDL_WINDOWEVENT_MOVED) ||
                   is_window_event(&event, SDL_WINDOWEVENT_SIZE_CHANGED)) {
            find_mouse_again(window);
        } else if (!window->headless && !take_shortcut(window, &event)) {
            qv_devices_take(&window->devices, &event);
        }
    }
    if (!window->headless) {
        qv_display_measure(&window->display, &window->viewport);
    }
    return open;
}
