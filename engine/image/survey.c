// What a renderer needs to know of an image's alpha: where its ink is, and how solid.
#include "image/bitmap.h"

#include <SDL_stdinc.h>
#include <limits.h>

typedef struct alphas {
    uint8_t least, peak;
    uint8_t least_ink_less_one; // clear wraps to the top
} alphas;

static alphas alphas_of(const qv_color *row, int width) {
    alphas found = {255, 0, 255};
    for (int x = 0; x < width; x++) {
        uint8_t alpha = row[x].a, less_one = (uint8_t)(alpha - 1);
        found.least = SDL_min(found.least, alpha);
        found.peak = SDL_max(found.peak, alpha);
        found.least_ink_less_one = SDL_min(found.least_ink_less_one, less_one);
    }
    return found;
}

// Of a row that has ink.
static qv_interval inked_columns(const qv_color *row, int width) {
    qv_interval inked = {0, width};
    while (!row[inked.first].a) {
        inked.first++;
    }
    while (!row[inked.end - 1].a) {
        inked.end--;
    }
    return inked;
}

static void widen(qv_interval *interval, int first, int end) {
    *interval = (qv_interval){SDL_min(interval->first, first), SDL_max(interval->end, end)};
}

static void survey(qv_bitmap *bitmap) {
    const qv_interval empty = {INT_MAX, INT_MIN};
    qv_interval across = empty, down = empty;
    alphas all = {255, 0, 255};
    bitmap->ink_diagonals[0] = bitmap->ink_diagonals[1] = empty;
    bitmap->solid_rows = (qv_interval){};
    for (int y = 0, solid_top = 0; y < bitmap->height; y++) {
        const qv_color *texels = bitmap->texels + (size_t)y * bitmap->width;
        alphas row = alphas_of(texels, bitmap->width);
        all = (alphas){SDL_min(all.least, row.least), SDL_max(all.peak, row.peak),
                       SDL_min(all.least_ink_less_one, row.least_ink_less_one)};
        if (row.least < 255) {
            solid_top = y + 1;
        } else if (y + 1 - solid_top > bitmap->solid_rows.end - bitmap->solid_rows.first) {
            bitmap->solid_rows = (qv_interval){solid_top, y + 1};
        }
        if (row.peak) {
            qv_interval inked = inked_columns(texels, bitmap->width);
            widen(&across, inked.first, inked.end);
            widen(&down, y, y + 1);
            widen(&bitmap->ink_diagonals[0], inked.first + y, inked.end + y + 1);
            widen(&bitmap->ink_diagonals[1], inked.first - y - 1, inked.end - y);
        }
    }
    bitmap->ink = all.peak ? (qv_rect){across.first, down.first, across.end - across.first,
                                       down.end - down.first}
                           : (qv_rect){};
    bitmap->coverage = all.least == 255                ? QV_COVERAGE_OPAQUE
                       : all.least_ink_less_one >= 254 ? QV_COVERAGE_CUTOUT
                                                       : QV_COVERAGE_SOFT;
    bitmap->peak_alpha = all.peak;
}

void qv_bitmap_changed(qv_images *images, qv_bitmap *bitmap) {
    survey(bitmap);
    bitmap->size_pair = bitmap->width | (uint32_t)bitmap->height << 16;
    bitmap->version = ++images->last_version;
    for (int form = 0; form < QV_FORM_COUNT; form++) {
        bitmap->forms[form].ready = nullptr;
    }
}
