// An SDL texture that is made when first needed, and again when its size must change.
#pragma once
#include <quarterview/base/error.h>

#include <SDL_render.h>

// The zero value holds nothing.
typedef struct qv_texture {
    SDL_Texture *sdl;
    int width, height;
} qv_texture;

typedef struct qv_texture_desc {
    int width, height;
    SDL_TextureAccess access;
    bool smooth;
} qv_texture_desc;

// The format is ARGB8888, which every driver takes as it is.
bool qv_texture_ensure(qv_texture *texture, SDL_Renderer *renderer, qv_texture_desc desc,
                       qv_error *error);
void qv_texture_drop(qv_texture *texture);
