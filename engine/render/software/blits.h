// Which kernel draws a blit, and where its image lands.
#pragma once
#include "pixel/kernels.h"
#include "render/command.h"
#include "render/passes.h"
#include "render/software/planes.h"

#include <SDL_stdinc.h>

constexpr unsigned QV_FAINT_ALPHA = 32;

// So faint that rounding would change its hue. It is dithered instead, each draw differently.
static inline bool qv_is_faint(const qv_command *command, unsigned peak_alpha) {
    return peak_alpha * command->tone.a < QV_FAINT_ALPHA * 255 && command->blend != QV_BLEND_MAX &&
           command->blend != QV_BLEND_ADD;
}

static inline bool qv_is_tinted(const qv_command *command) {
    qv_tone tone = command->tone;
    return ((tone.r ^ QV_TONE_ONE) | (tone.g ^ QV_TONE_ONE) | (tone.b ^ QV_TONE_ONE) |
            command->grey) != 0;
}

// Whether a warp can use its image's packed planes, which are quicker to blend than its texels.
static inline bool qv_warps_packed(const qv_command *command, const qv_bitmap *bitmap) {
    return command->kind == QV_COMMAND_WARP && command->blend == QV_BLEND_NORMAL &&
           !qv_is_tinted(command) && command->tone.a == QV_TONE_ONE &&
           !(command->flags & QV_COMMAND_SMOOTH) && !qv_is_faint(command, bitmap->peak_alpha);
}

// For an untinted blit. QV_BLIT_KINDS if no blit kernel will do.
static inline qv_blit_kind qv_blit_kind_of(const qv_command *command, qv_coverage coverage,
                                           unsigned peak_alpha) {
    constexpr int NONE = QV_BLIT_KINDS;
    // By blend mode; then full, half or any other opacity; then coverage.
    static const uint8_t kinds[QV_BLEND_COUNT][3][3] = {
        [QV_BLEND_NORMAL] = {{QV_BLIT_OPAQUE, QV_BLIT_CUTOUT, QV_BLIT_SOFT},
                             {QV_BLIT_OPAQUE_HALF, QV_BLIT_CUTOUT_HALF, QV_BLIT_SOFT_MIX},
                             {QV_BLIT_OPAQUE_MIX, QV_BLIT_CUTOUT_MIX, QV_BLIT_SOFT_MIX}},
        [QV_BLEND_ADD] = {{QV_BLIT_ADD, QV_BLIT_ADD, QV_BLIT_ADD},
                          {QV_BLIT_ADD_MIX, QV_BLIT_ADD_MIX, QV_BLIT_ADD_MIX},
                          {QV_BLIT_ADD_MIX, QV_BLIT_ADD_MIX, QV_BLIT_ADD_MIX}},
        [QV_BLEND_SUBTRACT] = {{NONE, NONE, NONE}, {NONE, NONE, NONE}, {NONE, NONE, NONE}},
        [QV_BLEND_MULTIPLY] = {{NONE, NONE, NONE}, {NONE, NONE, NONE}, {NONE, NONE, NONE}},
        [QV_BLEND_SCREEN] = {{NONE, NONE, NONE}, {NONE, NONE, NONE}, {NONE, NONE, NONE}},
        [QV_BLEND_MAX] = {{QV_BLIT_MAX, QV_BLIT_CUTOUT_MAX, QV_BLIT_MAX},
                          {NONE, NONE, NONE},
                          {NONE, NONE, NONE}},
        [QV_BLEND_SHADOW] = {{NONE, QV_BLIT_CUTOUT_SHADOW, QV_BLIT_SOFT_SHADOW},
                             {NONE, QV_BLIT_CUTOUT_SHADOW, QV_BLIT_SOFT_SHADOW},
                             {NONE, QV_BLIT_CUTOUT_SHADOW, QV_BLIT_SOFT_SHADOW}},
    };
    unsigned opacity = command->tone.a;
    return qv_is_faint(command, peak_alpha)
               ? QV_BLIT_KINDS
               : (qv_blit_kind)kinds[command->blend]
                                    [(opacity != QV_TONE_ONE) * 2 - (opacity - 127 < 2)][coverage];
}

// Where the top-left corner of a blit's image, as flipped, is on the screen.
static inline qv_offset qv_corner_of(const qv_command *command, const qv_bitmap *bitmap) {
    return (qv_offset){
        command->box.left -
            (command->flags & QV_FLIP_X ? bitmap->width - 1 - command->u : command->u),
        command->box.top -
            (command->flags & QV_FLIP_Y ? bitmap->height - 1 - command->v : command->v)};
}

// The part of a blit that has ink in a strip; no height if none has. Its planes must be ready.
// Returns its kind, or QV_BLIT_KINDS if the texels in `from` must be composed.
qv_blit_kind qv_plan_blit(const qv_command *command, const qv_bitmap *bitmap, const qv_strip *strip,
                          qv_blit *blit);
