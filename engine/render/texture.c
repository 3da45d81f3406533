#include "render/texture.h"

bool qv_texture_ensure(qv_texture *texture, SDL_Renderer *renderer, qv_texture_desc desc,
                       qv_error *error) {
    if (texture->sdl && texture->width == desc.width && texture->height == desc.height) {
        return true;
    }
    qv_texture_drop(texture);
    SDL_Texture *made = SDL_CreateTexture(renderer, SDL_PIXELFORMAT_ARGB8888, (int)desc.access,
                                          desc.width, desc.height);
    if (!made) {
        return qv_fail(error, "cannot make a texture of %d x %d: %s", desc.width, desc.height,
                       SDL_GetError());
    }
    SDL_SetTextureScaleMode(made, desc.smooth ? SDL_ScaleModeLinear : SDL_ScaleModeNearest);
    SDL_SetTextureBlendMode(made, SDL_BLENDMODE_NONE);
    *texture = (qv_texture){made, desc.width, desc.height};
    return true;
}

void qv_texture_drop(qv_texture *texture) {
    if (texture->sdl) {
        SDL_DestroyTexture(texture->sdl);
    }
    *texture = (qv_texture){};
}
