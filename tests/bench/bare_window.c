// usage: bare_window FRAMES
// The least that shows frames as the demo does, for demo_bench.c to set beside it.
#define SDL_MAIN_HANDLED
#include <SDL.h>
#include <stdlib.h>

constexpr int WIDTH = 480;
constexpr int HEIGHT = 270;
constexpr int SCALE = 2;

int main(int argc, char **argv) {
    static Uint32 pixels[HEIGHT][WIDTH];
    SDL_Window *window;
    SDL_Renderer *renderer;
    if (argc != 2 || SDL_Init(SDL_INIT_VIDEO) != 0 ||
        SDL_CreateWindowAndRenderer(WIDTH * SCALE, HEIGHT * SCALE, 0, &window, &renderer) != 0) {
        SDL_Log("%s", SDL_GetError());
        return 1;
    }
    SDL_Texture *texture = SDL_CreateTexture(renderer, SDL_PIXELFORMAT_XRGB8888,
                                             SDL_TEXTUREACCESS_STREAMING, WIDTH, HEIGHT);
    bool drawn = true;
    for (int frame = 0; drawn && frame < SDL_atoi(argv[1]); frame++) {
        SDL_Delay(frame ? 16 : 0);
        SDL_PumpEvents();
        drawn = SDL_UpdateTexture(texture, nullptr, pixels, sizeof *pixels) == 0 &&
                SDL_RenderCopy(renderer, texture, nullptr, nullptr) == 0;
        SDL_RenderPresent(renderer);
    }
    _Exit(!drawn); // closing is no part of what is timed
}
