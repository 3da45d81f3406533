// What the ways of drawing a sprite share.
#pragma once
#include "image/bitmap.h"
#include "render/passes.h"
#include "render/submit.h"

static inline uint32_t qv_bits_of(float value) {
    uint32_t bits;
    memcpy(&bits, &value, sizeof bits);
    return bits;
}

static inline uint32_t qv_source_bits(const qv_sprite *sprite) {
    uint32_t words[2];
    memcpy(words, &sprite->source, sizeof words);
    return words[0] | words[1];
}

static inline qv_rect qv_source_of(const qv_sprite *sprite, const qv_bitmap *bitmap) {
    return qv_source_bits(sprite) ? (qv_rect){sprite->source.x, sprite->source.y,
                                              sprite->source.width, sprite->source.height}
                                  : (qv_rect){0, 0, bitmap->width, bitmap->height};
}

// From the top-left corner of the sprite as it shows, after its flips.
static inline qv_point qv_origin_of(const qv_sprite *sprite, qv_rect source) {
    float width = (float)source.width, height = (float)source.height;
    switch (sprite->origin) {
    case QV_ORIGIN_CENTER:
        return (qv_point){width / 2, height / 2};
    case QV_ORIGIN_FEET:
        return (qv_point){width / 2, height};
    case QV_ORIGIN_PIVOT:
        return (qv_point){sprite->flip & QV_FLIP_X ? width - sprite->pivot.x : sprite->pivot.x,
                          sprite->flip & QV_FLIP_Y ? height - sprite->pivot.y : sprite->pivot.y};
    default:
        return (qv_point){0, 0};
    }
}

// Any sprite at all; qv_draw_sprite has a shorter way for the usual ones.
void qv_submit_sprite(qv_queue *queue, const qv_sprite *sprite);

// Clips and appends a blit of `source`, whose top-left corner lands on `at`. `look` has the blend,
// grey and tone.
void qv_submit_blit(qv_queue *queue, const qv_sprite *sprite, const qv_command *look,
                    qv_rect source, qv_offset at);
