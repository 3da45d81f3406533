// Whole images that land 1:1 on the screen, with no tint. pixel/stamp.h has their form.
#pragma once
#include "pixel/kernels/blend.h"

// One stamp on a strip. Distances are in lanes.
typedef struct impression {
    uint16_t *corner;
    ptrdiff_t pitch;
    size_t first_row, end_row; // of the stamp, which the strip has
    lanes opacity;
} impression;

// A soft image has one stamp for all modes, so `max` steps over what it does not read.
INLINE ptrdiff_t piece_size(qv_blit_kind kind, bool is_solid) {
    return !is_solid && (is_soft(kind) || kind == QV_BLIT_MAX) ? 2 * QV_PIECE_LANES
                                                               : QV_PIECE_LANES;
}

INLINE void press_piece(qv_blit_kind kind, bool is_solid, int rows, const impression *at,
                        uint16_t *corner, const uint16_t *piece) {
    int width = QV_PIECE_LANES / rows, rows_at_once = LANES > width ? LANES / width : 1;
    for (int i = 0; i < QV_PIECE_LANES; i += LANES) {
        uint16_t *to = corner + i / width * at->pitch + i % width;
        lanes d = load_rows(to, at->pitch, rows_at_once), s = load(piece + i);
        lanes keep = is_soft(kind) && !is_solid ? load(piece + QV_PIECE_LANES + i) : splat(0);
        store_rows(to, at->pitch, rows_at_once,
                   !is_solid              ? blend_ink(kind, d, s, keep, at->opacity)
                   : kind == QV_BLIT_SOFT ? s
                                          : blend(kind, d, s, keep, at->opacity));
    }
}

INLINE void press_pieces(qv_blit_kind kind, bool is_solid, int rows, const impression *at,
                         const qv_stamp_pieces *pieces) {
    ptrdiff_t first = pieces->starts[at->first_row / rows], size = piece_size(kind, is_solid);
    const uint32_t *offset = pieces->offsets + first,
                   *end = pieces->offsets + pieces->starts[(at->end_row + rows - 1) / rows];
    const uint16_t *piece = pieces->lanes + first * size;
    for (; offset < end; offset++, piece += size) {
        press_piece(kind, is_solid, rows, at, at->corner + *offset, piece);
    }
}

INLINE void press_stamp(qv_blit_kind kind, int rows, const impression *at, const qv_stamp *stamp) {
    press_pieces(kind, false, rows, at, &stamp->edge);
    if (kind < QV_BLIT_ADD && stamp->solid.lanes) {
        press_pieces(kind, true, rows, at, &stamp->solid);
    }
}

INLINE const qv_placed *press_stamps(qv_blit_kind kind, const qv_placed *next, const qv_placed *end,
                                     const qv_strip strip) {
    ptrdiff_t size = lanes_of_a_pixel(kind), pitch = strip.pitch * size;
    do {
        const qv_stamp *stamp = next->what;
        ptrdiff_t above = strip.top - next->top, reach = above + strip.height;
        impression at = {destination(kind, &strip) - above * pitch + next->left * size, pitch,
                         above > 0 ? above : 0, reach < stamp->height ? reach : stamp->height,
                         splat(next->opacity * 257U)};
        if (stamp->piece_rows == 2) {
            press_stamp(kind, 2, &at, stamp);
        } else if (kind < QV_BLIT_ADD && stamp->piece_rows == 4) {
            press_pieces(kind, false, 4, &at, &stamp->edge);
        } else {
            press_stamp(kind, 1, &at, stamp);
        }
    } while (++next < end && next->kind == kind);
    return next;
}

#define DEFINE_STAMP(kind)                                                                         \
    static const qv_placed *stamp_##kind(const qv_placed *first, const qv_placed *end,             \
                                         const qv_strip *strip) {                                  \
        return press_stamps(QV_BLIT_##kind, first, end, *strip);                                   \
    }
#define LIST_STAMP(kind) [QV_BLIT_##kind] = stamp_##kind,

EACH_STAMP(DEFINE_STAMP)
