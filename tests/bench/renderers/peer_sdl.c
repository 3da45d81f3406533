// SDL2's surface blitter, and its software renderer, which can also turn a sprite.
#include "peer.h"

#include <SDL_render.h>

typedef struct sdl {
    const workload *work;
    SDL_Surface *canvases[2], **surfaces, *veil;
    SDL_Renderer *renderer;
    SDL_Texture **textures;
} sdl;

static SDL_BlendMode mode_of(const picture *source, qv_blend blend, uint8_t opacity) {
    switch (blend) {
    case QV_BLEND_NORMAL:
        return opacity < 255 || source->coverage == QV_COVERAGE_SOFT ? SDL_BLENDMODE_BLEND
                                                                     : SDL_BLENDMODE_NONE;
    case QV_BLEND_ADD:
        return SDL_BLENDMODE_ADD;
    case QV_BLEND_MULTIPLY:
        return SDL_BLENDMODE_MOD;
    default:
        return SDL_BLENDMODE_INVALID;
    }
}

// Soft pictures keep their alpha. The others take the screen's format, with a colour key.
static SDL_Surface *surface_of(const picture *source, const SDL_Surface *screen, bool rle) {
    SDL_Surface *given =
        must(SDL_CreateRGBSurfaceWithFormatFrom(source->pixels, source->width, source->height, 32,
                                                source->width * 4, SDL_PIXELFORMAT_RGBA32));
    SDL_Surface *surface;
    if (source->coverage == QV_COVERAGE_SOFT) {
        surface = must(SDL_ConvertSurfaceFormat(given, SDL_PIXELFORMAT_ARGB8888, 0));
    } else {
        surface = must(SDL_CreateRGBSurfaceWithFormat(0, source->width, source->height, 0,
                                                      screen->format->format));
        Uint32 key = SDL_MapRGB(surface->format, 255, 0, 255);
        SDL_FillRect(surface, nullptr, key);
        SDL_BlitSurface(given, nullptr, surface, nullptr);
        SDL_SetColorKey(surface, source->coverage == QV_COVERAGE_CUTOUT, key);
    }
    SDL_FreeSurface(given);
    SDL_SetSurfaceRLE(surface, rle && source->coverage != QV_COVERAGE_OPAQUE);
    return surface;
}

static void *create_blitter(const peer_setup *setup) {
    const workload *work = setup->work;
    sdl *self = must(SDL_calloc(1, sizeof *self));
    self->work = work;
    SDL_Rect strip = {setup->strip.x, setup->strip.y, setup->strip.width, setup->strip.height};
    for (int i = 0; i < 2; i++) {
        qv_target target = setup->canvases[i];
        Uint32 format =
            target.format == QV_FORMAT_RGB565 ? SDL_PIXELFORMAT_RGB565 : SDL_PIXELFORMAT_RGB888;
        self->canvases[i] = must(SDL_CreateRGBSurfaceWithFormatFrom(
            target.data, work->width, work->height, 0, target.pitch, format));
        SDL_SetClipRect(self->canvases[i], &strip);
    }
    self->surfaces = must(SDL_calloc(work->pictures.count, sizeof(SDL_Surface *)));
    for (size_t i = 0; i < work->pictures.count; i++) {
        self->surfaces[i] =
            surface_of(&work->pictures.items[i], self->canvases[SCREEN], setup->variant == SDL_RLE);
    }
    self->veil = must(SDL_CreateRGBSurfaceWithFormat(0, work->width, 8, 0,
                                                     self->canvases[SCREEN]->format->format));
    SDL_SetSurfaceBlendMode(self->veil, SDL_BLENDMODE_BLEND);
    return self;
}

static void destroy(void *data) {
    sdl *self = data;
    if (self->renderer) {
        SDL_DestroyRenderer(self->renderer);
    }
    for (size_t i = 0; i < self->work->pictures.count; i++) {
        SDL_FreeSurface(self->surfaces[i]);
    }
    SDL_FreeSurface(self->canvases[SCREEN]);
    SDL_FreeSurface(self->canvases[SPARE]);
    SDL_FreeSurface(self->veil);
    SDL_free(self->surfaces);
    SDL_free(self->textures);
    SDL_free(self);
}

static bool blitter_fill(void *data, canvas onto, qv_color color) {
    const sdl *self = data;
    SDL_Surface *filled = color.a == 255 ? self->canvases[onto] : self->veil;
    SDL_FillRect(filled, nullptr, SDL_MapRGB(filled->format, color.r, color.g, color.b));
    SDL_SetSurfaceAlphaMod(self->veil, color.a);
    for (int y = 0; color.a < 255 && y < self->work->height; y += self->veil->h) {
        SDL_BlitSurface(self->veil, nullptr, self->canvases[onto], &(SDL_Rect){0, y});
    }
    return true;
}

static bool blitter_draw(void *data, canvas onto, const draw *next) {
    const sdl *self = data;
    const picture *source = &self->work->pictures.items[next->picture];
    SDL_Surface *surface = self->surfaces[next->picture];
    if (next->angle != 0 ||
        SDL_SetSurfaceBlendMode(surface, mode_of(source, next->blend, next->opacity)) != 0) {
        return false;
    }
    SDL_SetSurfaceAlphaMod(surface, next->opacity);
    if (next->tint.a) {
        SDL_SetSurfaceColorMod(surface, next->tint.r, next->tint.g, next->tint.b);
    }
    if (next->scale != 0) {
        qv_rect to = scaled_rect(source, next);
        return SDL_BlitScaled(surface, nullptr, self->canvases[onto],
                              &(SDL_Rect){to.x, to.y, to.width, to.height}) == 0;
    }
    return SDL_BlitSurface(surface, nullptr, self->canvases[onto], &(SDL_Rect){next->x, next->y}) ==
           0;
}

static bool blitter_merge(void *data, qv_blend blend, uint8_t opacity) {
    const sdl *self = data;
    SDL_SetSurfaceBlendMode(self->canvases[SPARE],
                            blend == QV_BLEND_MULTIPLY ? SDL_BLENDMODE_MOD : SDL_BLENDMODE_BLEND);
    SDL_SetSurfaceAlphaMod(self->canvases[SPARE], opacity);
    return SDL_BlitSurface(self->canvases[SPARE], nullptr, self->canvases[SCREEN], nullptr) == 0;
}

const peer sdl_blitter = {create_blitter, destroy, blitter_fill, blitter_draw, blitter_merge};

static void *create_renderer(const peer_setup *setup) {
    sdl *self = create_blitter(setup);
    SDL_Rect strip = self->canvases[SCREEN]->clip_rect;
    self->renderer = must(SDL_CreateSoftwareRenderer(self->canvases[SCREEN]));
    SDL_RenderSetClipRect(self->renderer, &strip);
    self->textures = must(SDL_calloc(self->work->pictures.count, sizeof(SDL_Texture *)));
    for (size_t i = 0; i < self->work->pictures.count; i++) {
        self->textures[i] = must(SDL_CreateTextureFromSurface(self->renderer, self->surfaces[i]));
    }
    return self;
}

static bool renderer_fill(void *data, canvas onto, qv_color color) {
    const sdl *self = data;
    SDL_SetRenderDrawColor(self->renderer, color.r, color.g, color.b, color.a);
    SDL_SetRenderDrawBlendMode(self->renderer,
                               color.a == 255 ? SDL_BLENDMODE_NONE : SDL_BLENDMODE_BLEND);
    return onto == SPARE ? blitter_fill(data, onto, color)
                         : SDL_RenderFillRect(self->renderer, nullptr) == 0;
}

static bool renderer_draw(void *data, canvas onto, const draw *next) {
    if (onto == SPARE) {
        return blitter_draw(data, onto, next);
    }
    const sdl *self = data;
    const picture *source = &self->work->pictures.items[next->picture];
    SDL_Texture *texture = self->textures[next->picture];
    SDL_BlendMode mode =
        mode_of(source, next->blend, source->coverage == QV_COVERAGE_CUTOUT ? 0 : next->opacity);
    if (SDL_SetTextureBlendMode(texture, mode) != 0) {
        return false;
    }
    SDL_SetTextureAlphaMod(texture, next->opacity);
    if (next->tint.a) {
        SDL_SetTextureColorMod(texture, next->tint.r, next->tint.g, next->tint.b);
    }
    SDL_SetTextureScaleMode(texture, next->smooth ? SDL_ScaleModeLinear : SDL_ScaleModeNearest);
    qv_rect to = scaled_rect(source, next);
    return SDL_RenderCopyEx(self->renderer, texture, nullptr,
                            &(SDL_Rect){to.x, to.y, to.width, to.height}, next->angle, nullptr,
                            SDL_FLIP_NONE) == 0;
}

static void renderer_finish(void *data) {
    SDL_RenderFlush(((sdl *)data)->renderer);
}

static bool renderer_merge(void *data, qv_blend blend, uint8_t opacity) {
    renderer_finish(data);
    return blitter_merge(data, blend, opacity);
}

const peer sdl_renderer = {create_renderer, destroy,        renderer_fill,
                           renderer_draw,   renderer_merge, renderer_finish};
