#include "display.h"

#include <SDL.h>
#include <stdio.h>

void *display_open(int width, int height) {
    SDL_Window *window = nullptr;
    SDL_Renderer *renderer = nullptr;
    SDL_Texture *texture = nullptr;
    if (SDL_InitSubSystem(SDL_INIT_VIDEO) == 0 &&
        SDL_CreateWindowAndRenderer(width, height, 0, &window, &renderer) == 0) {
        texture = SDL_CreateTexture(renderer, SDL_PIXELFORMAT_RGB888, SDL_TEXTUREACCESS_STREAMING,
                                    width, height);
    }
    if (!texture) {
        fprintf(stderr, "no window to present in: %s\n", SDL_GetError());
        SDL_QuitSubSystem(SDL_INIT_VIDEO);
        return nullptr;
    }
    SDL_SetWindowData(window, "texture", texture);
    return window;
}

void display_present(void *window, const qv_target *pixels) {
    SDL_Texture *texture = SDL_GetWindowData(window, "texture");
    SDL_Renderer *renderer = SDL_GetRenderer(window);
    SDL_UpdateTexture(texture, nullptr, pixels->data, pixels->pitch);
    SDL_RenderCopy(renderer, texture, nullptr, nullptr);
    // Reading a pixel waits for the driver, so that its work is not charged to the next frame.
    uint32_t pixel;
    SDL_RenderReadPixels(renderer, &(SDL_Rect){0, 0, 1, 1}, SDL_PIXELFORMAT_RGB888, &pixel,
                         sizeof pixel);
    SDL_RenderPresent(renderer);
}

void display_close(void *window) {
    SDL_DestroyRenderer(SDL_GetRenderer(window));
    SDL_DestroyWindow(window);
    SDL_QuitSubSystem(SDL_INIT_VIDEO);
}
