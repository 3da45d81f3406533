// Fills, whole-picture effects, and the way out to the window.
#pragma once
#include "pixel/kernels/blit.h"
#include "pixel/kernels/compose.h"

typedef enum area_kind { AREA_FILL, AREA_VEIL, AREA_GREY } area_kind;

INLINE lanes repainted(area_kind kind, lanes pixels, lanes amount, channels color) {
    if (kind == AREA_FILL) {
        return amount;
    }
    channels d = unpack(pixels);
    if (kind == AREA_GREY) {
        lanes of_5 = multiply_high(luma(d, 65536U * WHITE_5 / WHITE_6), invert(amount));
        color = (channels){of_5, add(of_5, multiply_high(of_5, splat(65536 / 62))), of_5};
    }
    return pack_nearest(plus(times(d, all_three(amount)), color));
}

INLINE void repaint(area_kind kind, const qv_area *given, lanes amount, channels color) {
    const qv_area area = *given;
    for (ptrdiff_t y = 0; y < area.height; y++) {
        uint16_t *row = area.pixels + y * area.pitch;
#define STEP(x, mask, is_last)                                                                     \
    put(row + (x), mask, is_last, repainted(kind, load(row + (x)), amount, color))
        ALONG_ROW(area.width, STEP);
#undef STEP
    }
}

static void fill(const qv_area *area, uint16_t color) {
    repaint(AREA_FILL, area, splat(color), all_three(splat(0)));
}

static void veil(const qv_area *area, uint16_t keep, const uint16_t color[3]) {
    channels levels = {splat(color[0] * (WHITE_5 + 1U) >> 16),
                       splat(color[1] * (WHITE_6 + 1U) >> 16),
                       splat(color[2] * (WHITE_5 + 1U) >> 16)};
    repaint(AREA_VEIL, area, splat(keep), levels);
}

static void grey(const qv_area *area, uint16_t amount) {
    repaint(AREA_GREY, area, splat(0xFFFFU - amount), all_three(splat(0)));
}

static void split(uint16_t *to, const uint16_t *const rows[4], int width) {
    const uint16_t *whole = rows[0], *red = rows[1], *green = rows[2], *blue = rows[3];
    for (ptrdiff_t x = 0; x < width; x += LANES) {
        lanes moved = bit_or(bit_or(only(load(red + x), QV_RED), only(load(green + x), QV_GREEN)),
                             only(load(blue + x), QV_BLUE));
        store(to + x, brightest(load(whole + x), moved));
    }
}

static void copy_out(const qv_area *area, void *to, ptrdiff_t pitch) {
    for (ptrdiff_t y = 0; y < area->height; y++) {
        memcpy((char *)to + y * pitch, area->pixels + y * area->pitch,
               area->width * sizeof(uint16_t));
    }
}

// Multiplying by 33/4 or 65/16 repeats a channel's top bits below it: abcde → abcdeabc.
INLINE void expand_step(void *to, lanes pixels, bool red_first) {
    lanes r = multiply_high(only(pixels, QV_RED), splat(264));
    lanes g = multiply_high(only(pixels, QV_GREEN), splat(8320));
    lanes b = multiply_high(SHIFT_LEFT(pixels, 11), splat(264));
    store_halves(to, bit_or(red_first ? r : b, SHIFT_LEFT(g, 8)),
                 bit_or(red_first ? b : r, splat(0xFF00)));
}

INLINE void expand_rows(const qv_area *given, char *to, ptrdiff_t pitch, bool red_first) {
    const qv_area area = *given;
    for (ptrdiff_t y = 0; y < area.height; y++, to += pitch) {
        const uint16_t *from = area.pixels + y * area.pitch;
        ptrdiff_t x = 0;
        for (; x + LANES <= area.width; x += LANES) {
            expand_step(to + x * 4, load(from + x), red_first);
        }
        if (x < area.width) {
            uint32_t rest[LANES];
            expand_step(rest, load(from + x), red_first);
            memcpy(to + x * 4, rest, (area.width - x) * 4);
        }
    }
}

static void expand(const qv_area *area, void *to, ptrdiff_t pitch, bool red_first) {
    if (red_first) {
        expand_rows(area, to, pitch, true);
    } else {
        expand_rows(area, to, pitch, false);
    }
}
