#include "platform/viewport.h"

#include <math.h>

SDL_Rect qv_viewport_place(const qv_viewport *viewport) {
    SDL_Point picture = viewport->picture;
    SDL_Point output = viewport->output;
    SDL_Point size = output;
    if (viewport->scaling != QV_SCALING_STRETCH) {
        double scale = fmin((double)output.x / picture.x, (double)output.y / picture.y);
        if (viewport->scaling == QV_SCALING_INTEGER && scale >= 1) {
            scale = floor(scale);
        }
        size = (SDL_Point){(int)lround(picture.x * scale), (int)lround(picture.y * scale)};
    }
    return (SDL_Rect){(output.x - size.x) / 2, (output.y - size.y) / 2, SDL_max(size.x, 1),
                      SDL_max(size.y, 1)};
}

static double ratio(int above, int below) {
    return (double)SDL_max(above, 1) / SDL_max(below, 1);
}

SDL_Point qv_viewport_to_picture(const qv_viewport *viewport, SDL_Point in_window) {
    SDL_Rect place = qv_viewport_place(viewport);
    double x = (in_window.x + 0.5) * ratio(viewport->output.x, viewport->window.x) - place.x;
    double y = (in_window.y + 0.5) * ratio(viewport->output.y, viewport->window.y) - place.y;
    return (SDL_Point){(int)floor(x * viewport->picture.x / place.w),
                       (int)floor(y * viewport->picture.y / place.h)};
}

SDL_Rect qv_viewport_to_window(const qv_viewport *viewport, qv_rect in_picture) {
    SDL_Rect place = qv_viewport_place(viewport);
    double zoom_x = ratio(place.w, viewport->picture.x);
    double zoom_y = ratio(place.h, viewport->picture.y);
    double unit_x = ratio(viewport->window.x, viewport->output.x);
    double unit_y = ratio(viewport->window.y, viewport->output.y);
    return (SDL_Rect){(int)lround((place.x + in_picture.x * zoom_x) * unit_x),
                      (int)lround((place.y + in_picture.y * zoom_y) * unit_y),
                      (int)lround(in_picture.width * zoom_x * unit_x),
                      (int)lround(in_picture.height * zoom_y * unit_y)};
}
