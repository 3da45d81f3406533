#include "platform/display.h"

#include <SDL.h>
#include <math.h>

// SDL reads these as it starts. The environment can still override them.
static void set_hints() {
    SDL_SetHint(SDL_HINT_WINDOWS_DPI_AWARENESS, "permonitorv2");
    SDL_SetHint(SDL_HINT_RENDER_BATCHING, "1");
    SDL_SetHint(SDL_HINT_IME_SHOW_UI, "1");
    SDL_SetHint(SDL_HINT_IME_SUPPORT_EXTENDED_TEXT, "1");
    SDL_SetHint(SDL_HINT_VIDEO_X11_NET_WM_BYPASS_COMPOSITOR, "0");
}

static bool start_video(qv_display *display, qv_error *error) {
    set_hints();
    display->video_started = SDL_InitSubSystem(SDL_INIT_VIDEO) == 0;
    return display->video_started || qv_fail(error, "cannot open a window: %s", SDL_GetError());
}

// With no display SDL quietly picks a driver that shows nothing, and the game would seem to hang.
static bool check_visible(qv_error *error) {
    const char *driver = SDL_GetCurrentVideoDriver();
    bool invisible = SDL_strcmp(driver, "offscreen") == 0 || SDL_strcmp(driver, "dummy") == 0;
    if (invisible && !SDL_GetHint(SDL_HINT_VIDEODRIVER)) {
        return qv_fail(error,
                       "cannot open a window: there is no display; a headless run needs none");
    }
    return true;
}

// The largest whole multiple of the picture that leaves some of the desktop showing.
static SDL_Point first_size(int width, int height) {
    SDL_Rect desktop;
    if (SDL_GetDisplayUsableBounds(0, &desktop) != 0) {
        return (SDL_Point){width, height};
    }
    double room = fmin((double)desktop.w / width, (double)desktop.h / height);
    double scale = room >= 1 ? fmax(floor(room * 0.85), 1) : room * 0.85;
    return (SDL_Point){(int)fmax(width * scale, 1), (int)fmax(height * scale, 1)};
}

static bool make_window(qv_display *display, const char *title, SDL_Point size, Uint32 flags,
                        qv_error *error) {
    // Hidden at first, because making a renderer may replace the system's window.
    display->window = SDL_CreateWindow(title, SDL_WINDOWPOS_CENTERED, SDL_WINDOWPOS_CENTERED,
                                       size.x, size.y, flags | SDL_WINDOW_HIDDEN);
    if (display->window) {
        display->renderer = SDL_CreateRenderer(display->window, -1, SDL_RENDERER_PRESENTVSYNC);
    }
    if (!display->renderer || SDL_GetRendererInfo(display->renderer, &display->driver) != 0) {
        return qv_fail(error, "cannot open a window: %s", SDL_GetError());
    }
    return true;
}

bool qv_display_open(qv_display *display, const qv_window_desc *desc, qv_error *error) {
    if (!start_video(display, error) || !check_visible(error) ||
        !make_window(display, desc->title, first_size(desc->width, desc->height),
                     SDL_WINDOW_RESIZABLE | SDL_WINDOW_ALLOW_HIGHDPI, error)) {
        qv_display_close(display);
        return false;
    }
    SDL_StopTextInput();
    SDL_ShowWindow(display->window);
    return true;
}

static bool open_accelerated(qv_display *display, qv_error *error) {
    bool made =
        start_video(display, error) && make_window(display, "", (SDL_Point){64, 64}, 0, error);
    if (made && (display->driver.flags & SDL_RENDERER_ACCELERATED)) {
        return true;
    }
    qv_display_close(display);
    return made && qv_fail(error, "there is no accelerated driver");
}

bool qv_display_open_hidden(qv_display *display, qv_error *error) {
    // Direct3D and Metal need a window of the system's own, and those systems always have one.
    const char *system = SDL_GetPlatform();
    if (SDL_GetHint(SDL_HINT_VIDEODRIVER) || SDL_strcmp(system, "Windows") == 0 ||
        SDL_strcmp(system, "Mac OS X") == 0) {
        return open_accelerated(display, error);
    }
    // The offscreen driver needs no display, but has acceleration only where there is EGL.
    SDL_SetHint(SDL_HINT_VIDEODRIVER, "offscreen");
    bool opened = open_accelerated(display, error);
    SDL_ResetHint(SDL_HINT_VIDEODRIVER);
    return opened || open_accelerated(display, error);
}

void qv_display_close(qv_display *display) {
    qv_texture_drop(&display->enlarged);
    if (display->renderer) {
        SDL_DestroyRenderer(display->renderer);
    }
    if (display->window) {
        SDL_DestroyWindow(display->window);
    }
    if (display->video_started) {
        SDL_QuitSubSystem(SDL_INIT_VIDEO);
    }
    *display = (qv_display){};
}

bool qv_display_has_flag(const qv_display *display, SDL_WindowFlags flags) {
    return display->window && (SDL_GetWindowFlags(display->window) & (Uint32)flags);
}

void qv_display_measure(const qv_display *display, qv_viewport *viewport) {
    SDL_GetWindowSize(display->window, &viewport->window.x, &viewport->window.y);
    SDL_GetRendererOutputSize(display->renderer, &viewport->output.x, &viewport->output.y);
}

// At a scale that is not whole, nearest sampling makes pixels of uneven width and linear sampling
// blurs them. Nearest up to a whole multiple, then linear, keeps them even and sharp.
static SDL_Texture *sharpened(qv_display *display, SDL_Texture *picture, SDL_Point size,
                              SDL_Rect place) {
    bool whole = place.w % size.x == 0 && place.h % size.y == 0;
    qv_texture_desc desc = {size.x * ((place.w + size.x - 1) / size.x),
                            size.y * ((place.h + size.y - 1) / size.y), SDL_TEXTUREACCESS_TARGET,
                            .smooth = true};
    if (whole || !(display->driver.flags & SDL_RENDERER_ACCELERATED) ||
        !qv_texture_ensure(&display->enlarged, display->renderer, desc, nullptr)) {
        qv_texture_drop(&display->enlarged);
        return picture;
    }
    SDL_SetRenderTarget(display->renderer, display->enlarged.sdl);
    SDL_RenderCopy(display->renderer, picture, nullptr, nullptr);
    SDL_SetRenderTarget(display->renderer, nullptr);
    return display->enlarged.sdl;
}

void qv_display_draw(qv_display *display, SDL_Texture *picture, const qv_viewport *viewport) {
    SDL_Rect place = qv_viewport_place(viewport);
    picture = sharpened(display, picture, viewport->picture, place);
    SDL_RenderSetViewport(display->renderer, nullptr);
    SDL_SetRenderDrawColor(display->renderer, 0, 0, 0, 255);
    SDL_RenderClear(display->renderer);
    SDL_RenderCopy(display->renderer, picture, nullptr, &place);
}

void qv_display_flip(qv_display *display) {
    SDL_RenderPresent(display->renderer);
    // Vsync may be off or broken, so keep a limit too: just above the display's rate, so that it
    // never makes a frame miss a vsync that works.
    SDL_DisplayMode mode = {};
    SDL_GetCurrentDisplayMode(SDL_GetWindowDisplayIndex(display->window), &mode);
    double period = 1.0 / ((mode.refresh_rate > 0 ? mode.refresh_rate : 60) + 1);
    double now = qv_seconds();
    display->next_frame = fmax(display->next_frame + period, now - period / 4);
    if (display->next_frame > now) {
        SDL_Delay((Uint32)((display->next_frame - now) * 1000));
    }
}

bool qv_display_stream(qv_display *display, qv_texture *stream, qv_software *software,
                       const qv_frame *frame, qv_error *error) {
    qv_rect screen = qv_queue_screen(frame->scene);
    qv_texture_desc desc = {screen.width, screen.height, SDL_TEXTUREACCESS_STREAMING};
    qv_target target = {.format = QV_FORMAT_XRGB8888};
    if (!qv_texture_ensure(stream, display->renderer, desc, error)) {
        return false;
    }
    if (SDL_LockTexture(stream->sdl, nullptr, &target.data, &target.pitch) != 0) {
        return qv_fail(error, "cannot write to the window's texture: %s", SDL_GetError());
    }
    bool rendered = qv_software_render(software, frame, &target, error);
    SDL_UnlockTexture(stream->sdl);
    return rendered;
}
