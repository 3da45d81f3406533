#include "render/hardware/batch.h"

static const struct {
    SDL_BlendFactor source, destination;
    SDL_BlendOperation operation;
    // NOLINTNEXTLINE(bugprone-invalid-enum-default-initialization): shadow uses normal's
} formulas[QV_BLEND_COUNT] = {
    [QV_BLEND_NORMAL] = {SDL_BLENDFACTOR_ONE, SDL_BLENDFACTOR_ONE_MINUS_SRC_ALPHA,
                         SDL_BLENDOPERATION_ADD},
    [QV_BLEND_ADD] = {SDL_BLENDFACTOR_ONE, SDL_BLENDFACTOR_ONE, SDL_BLENDOPERATION_ADD},
    [QV_BLEND_SUBTRACT] = {SDL_BLENDFACTOR_ONE, SDL_BLENDFACTOR_ONE,
                           SDL_BLENDOPERATION_REV_SUBTRACT},
    [QV_BLEND_MULTIPLY] = {SDL_BLENDFACTOR_DST_COLOR, SDL_BLENDFACTOR_ONE_MINUS_SRC_ALPHA,
                           SDL_BLENDOPERATION_ADD},
    [QV_BLEND_SCREEN] = {SDL_BLENDFACTOR_ONE, SDL_BLENDFACTOR_ONE_MINUS_SRC_COLOR,
                         SDL_BLENDOPERATION_ADD},
    [QV_BLEND_MAX] = {SDL_BLENDFACTOR_ONE, SDL_BLENDFACTOR_ONE, SDL_BLENDOPERATION_MAXIMUM},
};

// A refused mode leaves the old one in place without a word when drawing, so each is tried here.
static bool probe(qv_batch *batch, qv_blend blend) {
    // Alpha stays at one. Its operation is the colour's, because opengl allows no other.
    batch->modes[blend] = SDL_ComposeCustomBlendMode(
        formulas[blend].source, formulas[blend].destination, formulas[blend].operation,
        SDL_BLENDFACTOR_ZERO, SDL_BLENDFACTOR_ONE, formulas[blend].operation);
    return SDL_SetRenderDrawBlendMode(batch->renderer, batch->modes[blend]) == 0;
}

bool qv_batch_init(qv_batch *batch, SDL_Renderer *renderer, bool two_pass_max, qv_error *error) {
    batch->renderer = renderer;
    for (qv_blend blend = QV_BLEND_NORMAL; blend < QV_BLEND_MAX; blend++) {
        if (!probe(batch, blend)) {
            return qv_fail(error, "the driver has no custom blend modes");
        }
    }
    batch->native_max = !two_pass_max && probe(batch, QV_BLEND_MAX);
    SDL_SetRenderDrawBlendMode(renderer, SDL_BLENDMODE_NONE);
    static const int two_triangles[6] = {0, 1, 2, 0, 2, 3};
    for (int i = 0; i < QV_BATCH_QUADS * 6; i++) {
        batch->indices[i] = (uint16_t)(i / 6 * 4 + two_triangles[i % 6]);
    }
    return true;
}

static void send(qv_batch *batch, qv_blend blend) {
    if (batch->texture) {
        SDL_SetTextureBlendMode(batch->texture, batch->modes[blend]);
    } else {
        SDL_SetRenderDrawBlendMode(batch->renderer, batch->modes[blend]);
    }
    const SDL_Vertex *first = batch->vertices;
    int stride = sizeof *first;
    batch->failed |= SDL_RenderGeometryRaw(batch->renderer, batch->texture, &first->position.x,
                                           stride, &first->color, stride, &first->tex_coord.x,
                                           stride, batch->quad_count * 4, batch->indices,
                                           batch->quad_count * 6, sizeof *batch->indices) != 0;
    batch->calls++;
}

static bool is_two_pass(const qv_batch *batch) {
    return batch->blend == QV_BLEND_MAX && !batch->native_max;
}

void qv_batch_flush(qv_batch *batch) {
    if (batch->quad_count > 0 && is_two_pass(batch)) {
        // max(d, s) = max(0, d − s) + s
        send(batch, QV_BLEND_SUBTRACT);
        send(batch, QV_BLEND_ADD);
    } else if (batch->quad_count > 0) {
        send(batch, batch->blend);
    }
    batch->quad_count = 0;
    batch->texture = nullptr;
}

static bool overlaps_batch(const qv_batch *batch, qv_box box) {
    for (int i = 0; i < batch->apart_count; i++) {
        qv_box other = batch->apart[i];
        if (box.left < other.right && other.left < box.right && box.top < other.bottom &&
            other.top < box.bottom) {
            return true;
        }
    }
    return false;
}

void qv_batch_begin_slowly(qv_batch *batch, qv_blend blend, qv_box box) {
    blend = qv_blend_is_over(blend) ? QV_BLEND_NORMAL : blend;
    // Two passes give the max only where a pixel is drawn once in each.
    if (blend != batch->blend || batch->apart_count == QV_BATCH_APART ||
        overlaps_batch(batch, box)) {
        qv_batch_flush(batch);
        batch->apart_count = 0;
    }
    batch->blend = blend;
    if (is_two_pass(batch)) {
        batch->apart[batch->apart_count++] = box;
    }
}
