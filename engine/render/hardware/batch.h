// Gathers four-cornered shapes that share a texture and a blend mode into one geometry call.
// Textures and vertex colours are premultiplied.
#pragma once
#include "image/bitmap.h"
#include "render/command.h"

#include <SDL_render.h>

constexpr int QV_BATCH_QUADS = 4096;
constexpr int QV_BATCH_APART = 64;

typedef struct qv_batch {
    SDL_Renderer *renderer;
    SDL_BlendMode modes[QV_BLEND_COUNT];
    bool native_max, failed;
    int calls;

    SDL_Texture
        *texture; // nullptr while there are only plain colours, which can join an atlas page
    qv_blend blend;
    int quad_count, apart_count;
    qv_box apart[QV_BATCH_APART]; // what a two-pass max has covered so far
    SDL_Vertex vertices[QV_BATCH_QUADS * 4];
    uint16_t indices[QV_BATCH_QUADS * 6];
} qv_batch;

// Fails if the driver refuses a blend mode that has no substitute.
bool qv_batch_init(qv_batch *batch, SDL_Renderer *renderer, bool two_pass_max, qv_error *error);

void qv_batch_flush(qv_batch *batch);

// Announces a draw that stays inside `box` and touches no pixel twice.
void qv_batch_begin_slowly(qv_batch *batch, qv_blend blend, qv_box box);

// Add and shadow are the normal mode with other vertex colours, so the three share a batch.
static inline bool qv_blend_is_over(qv_blend blend) {
    return blend == QV_BLEND_NORMAL || blend == QV_BLEND_ADD || blend == QV_BLEND_SHADOW;
}

static inline void qv_batch_begin(qv_batch *batch, qv_blend blend, qv_box box) {
    if (!qv_blend_is_over(blend) || batch->blend != QV_BLEND_NORMAL) {
        qv_batch_begin_slowly(batch, blend, box);
    }
}

// The vertex colour that draws in this straight colour under this blend mode.
static inline SDL_Color qv_batch_color(qv_color color, qv_blend blend) {
    if (blend == QV_BLEND_SHADOW) {
        return (SDL_Color){0, 0, 0, color.a};
    }
    if (color.a != 255) {
        color = qv_premultiply(color);
    }
    return (SDL_Color){color.r, color.g, color.b, blend == QV_BLEND_ADD ? 0 : color.a};
}

// Four vertices to fill, in order round the shape.
static inline SDL_Vertex *qv_batch_quad(qv_batch *batch, SDL_Texture *texture) {
    bool other_texture = texture != batch->texture && texture && batch->texture;
    if (other_texture || batch->quad_count == QV_BATCH_QUADS) {
        qv_batch_flush(batch);
    }
    batch->texture = texture ? texture : batch->texture;
    return &batch->vertices[4 * batch->quad_count++];
}

// `first` and `last` are the texture coordinates of the top-left and bottom-right corners.
static inline void qv_batch_box(qv_batch *batch, SDL_Texture *texture, qv_box box, SDL_Color color,
                                SDL_FPoint first, SDL_FPoint last) {
    SDL_Vertex *quad = qv_batch_quad(batch, texture);
    float left = box.left, top = box.top, right = box.right, bottom = box.bottom;
    quad[0] = (SDL_Vertex){{left, top}, color, first};
    quad[1] = (SDL_Vertex){{right, top}, color, {last.x, first.y}};
    quad[2] = (SDL_Vertex){{right, bottom}, color, last};
    quad[3] = (SDL_Vertex){{left, bottom}, color, {first.x, last.y}};
}

// Every atlas page is white at its top-left corner.
static inline void qv_batch_fill(qv_batch *batch, qv_box box, SDL_Color color) {
    qv_batch_box(batch, nullptr, box, color, (SDL_FPoint){0, 0}, (SDL_FPoint){0, 0});
}
