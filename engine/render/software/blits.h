// Settles, once for all bands, how each blit is drawn: with which kernel, from where, and trimmed
// to its image's ink.
#pragma once
#include "pixel/kernels.h"
#include "render/command.h"
#include "render/software/planes.h"

#include <SDL_stdinc.h>

// Values of qv_blit.kernel past the table. With the last two, `keep_offset` is the command's index.
enum {
    QV_FIRST_ADD_KERNEL = QV_BLIT_ADD * QV_BLIT_SHAPES,
    QV_BY_COMPOSING =
        QV_BLIT_KINDS * QV_BLIT_SHAPES, // `from` is texels, and the command has the rest
    QV_BY_COMMAND,                      // not a blit: only the rectangle is set
};

// So faint that rounding would change its hue. It is dithered instead, each draw differently.
static inline bool qv_is_faint(const qv_command *command, unsigned peak_alpha) {
    return peak_alpha * command->tone.a < 32 * 255 && command->blend != QV_BLEND_MAX &&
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
    enum { NONE = QV_BLIT_KINDS };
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

// Places any command on the screen, with no height if nothing shows. False when memory runs out.
bool qv_plan_command(const qv_command *command, qv_bitmap *bitmap, qv_blit *blit);

// The short way for a whole image whose planes are ready: its ink, as it would be at 0, 0.
static inline const qv_blit *qv_whole_blit(const qv_command *command, const qv_bitmap *bitmap,
                                           qv_blit_kind *kind) {
    if (!(command->flags & QV_COMMAND_WHOLE) || !bitmap) {
        return NULL;
    }
    const qv_planes *planes = &bitmap->planes[command->flags & QV_FLIP_X];
    // The image may have been replaced since the draw was queued.
    if (planes->version != bitmap->version ||
        command->box.right - command->box.left != bitmap->width ||
        command->box.bottom - command->box.top != bitmap->height) {
        return NULL;
    }
    if (command->blend == QV_BLEND_NORMAL && command->tone.a == QV_TONE_ONE &&
        !qv_is_faint(command, bitmap->peak_alpha)) {
        *kind = (qv_blit_kind)(QV_BLIT_OPAQUE + planes->coverage);
        return planes->blits;
    }
    *kind = qv_blit_kind_of(command, planes->coverage, bitmap->peak_alpha);
    return *kind == QV_BLIT_KINDS ? NULL : &planes->blits[*kind >= QV_BLIT_ADD];
}
