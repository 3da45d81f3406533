// Where the picture lies in a window, and the way between their coordinates.
#pragma once
#include <quarterview/platform/window.h>

#include <SDL_rect.h>

typedef struct qv_viewport {
    SDL_Point picture; // its size in its own pixels
    SDL_Point window;  // in the system's units, which mouse events use
    SDL_Point output;  // in the display's pixels: more than `window` at high DPI
    qv_scaling scaling;
} qv_viewport;

// In the display's pixels.
SDL_Rect qv_viewport_place(const qv_viewport *viewport);

SDL_Point qv_viewport_to_picture(const qv_viewport *viewport, SDL_Point in_window);
SDL_Rect qv_viewport_to_window(const qv_viewport *viewport, qv_rect in_picture);
