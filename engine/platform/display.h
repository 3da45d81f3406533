// The system's window with its SDL_Renderer, and the way a finished picture gets onto it.
#pragma once
#include "platform/viewport.h"
#include "render/texture.h"

// The zero value is closed.
typedef struct qv_display {
    SDL_Window *window;
    SDL_Renderer *renderer;
    SDL_RendererInfo driver;
    qv_texture enlarged; // the picture at a whole multiple, on its way to a size that is not one
    double next_frame;   // the earliest time for it
    bool video_started;
} qv_display;

bool qv_display_open(qv_display *display, const qv_window_desc *desc, qv_error *error);
// One that nobody sees, for its SDL_Renderer alone.
bool qv_display_open_hidden(qv_display *display, qv_error *error);
void qv_display_close(qv_display *display);

bool qv_display_has_flag(const qv_display *display, SDL_WindowFlags flags);

// Brings the viewport's window and output sizes up to date.
void qv_display_measure(const qv_display *display, qv_viewport *viewport);

// Draws the picture and its black margins.
void qv_display_draw(qv_display *display, SDL_Texture *picture, const qv_viewport *viewport);

// Shows what was drawn, and returns when the display is ready for more.
void qv_display_flip(qv_display *display);

// Sends the pixels of a frame from the software renderer to a texture.
bool qv_display_stream(qv_display *display, qv_texture *stream, qv_software *software,
                       const qv_frame *frame, qv_error *error);
