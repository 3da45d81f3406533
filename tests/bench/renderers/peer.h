// What an immediate-mode library must do to play a frame. Each call returns false if it cannot.
#pragma once
#include "contender.h"

// The spare canvas has the screen's size. It holds a light map, or a transition's second scene.
typedef enum canvas { SCREEN, SPARE } canvas;

typedef struct peer_setup {
    const workload *work;
    qv_target canvases[2];
    qv_rect strip; // the part that this instance draws
    int variant, threads;
} peer_setup;

typedef struct peer {
    void *(*create)(const peer_setup *setup);
    void (*destroy)(void *self);
    bool (*fill)(void *self, canvas onto, qv_color color);
    bool (*draw)(void *self, canvas onto, const draw *next);
    // Lays the spare canvas on the screen, by multiplying or with an opacity.
    bool (*merge)(void *self, qv_blend blend, uint8_t opacity);
    void (*finish)(void *self); // may be nullptr
} peer;

enum { SDL_PLAIN, SDL_RLE };
enum { BLEND2D_DIRECT, BLEND2D_BANDED };
extern const peer sdl_blitter, sdl_renderer, pixman_peer, blend2d_peer;

// 0xAARRGGBB, premultiplied.
void premultiply_picture(const picture *source, void *to, ptrdiff_t pitch);

// Where a scaled draw lands.
qv_rect scaled_rect(const picture *source, const draw *next);
