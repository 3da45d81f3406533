// Rectangles of an image that land 1:1 on the screen, with no tint.
#pragma once
#include "pixel/kernels/blend.h"

typedef struct blit_row {
    uint16_t *to;
    const uint16_t *from;
    const uint8_t *keep;
    lanes opacity;
} blit_row;

INLINE void blit_step(qv_blit_kind kind, const blit_row *row, ptrdiff_t x, lane_mask mask,
                      bool is_last) {
    lanes s = load(row->from + x);
    lanes keep = is_soft(kind) ? SHIFT_LEFT(load_bytes(row->keep + x), 7) : s;
    put(row->to + x, mask, is_last, blend_ink(kind, load(row->to + x), s, keep, row->opacity));
}

INLINE void blit_rows(qv_blit_kind kind, const qv_blit blit, const qv_strip *strip) {
    ptrdiff_t size = lanes_of_a_pixel(kind), pitch = strip->pitch * size;
    blit_row row = {destination(kind, strip) + blit.top * pitch + blit.left * size, blit.from,
                    blit.keep, splat(blit.opacity * 257)};
    for (int y = 0; y < blit.height; y++) {
#define STEP(...) blit_step(kind, &row, __VA_ARGS__)
        ALONG_ROW(blit.width * (int)size, STEP);
#undef STEP
        row.to += pitch;
        row.from += blit.pitch * size;
        if (is_soft(kind)) {
            row.keep += blit.pitch;
        }
    }
}

#define DEFINE_BLIT(kind)                                                                          \
    static void blit_##kind(const qv_blit *blit, const qv_strip *strip) {                          \
        blit_rows(QV_BLIT_##kind, *blit, strip);                                                   \
    }
#define LIST_BLIT(kind) [QV_BLIT_##kind] = blit_##kind,

EACH_BLIT(DEFINE_BLIT)
