#include "render/software/planes.h"

#include "pixel/kernels.h"
#include "pixel/planes.h"

#include <SDL_stdinc.h>
#include <string.h>

enum { CACHE_LINE = 64 };

// Rows start where a vector of their width does not straddle two cache lines.
static int pitch_for(int width) {
    int unit = width <= 8 ? 8 : width <= 16 ? 16 : 32;
    return (width + unit - 1) & -unit;
}

static qv_planes *allocate(qv_bitmap *bitmap, bool mirrored) {
    int pitch = pitch_for(bitmap->ink.width);
    size_t count =
        ((size_t)pitch * bitmap->ink.height + 2 * (size_t)CACHE_LINE) & -(size_t)CACHE_LINE;
    bool has_keep = bitmap->coverage != QV_OPAQUE;
    size_t size = sizeof(qv_planes) + CACHE_LINE + count * (2 + has_keep + 4 * mirrored);
    qv_planes *planes = bitmap->planes[mirrored];
    if (!planes || planes->capacity < size) {
        SDL_free(planes);
        bitmap->planes[mirrored] = planes = SDL_calloc(1, size);
        if (!planes) {
            return NULL;
        }
        planes->capacity = size;
    }
    uint8_t *bytes = (uint8_t *)(planes + 1);
    bytes += -(uintptr_t)bytes & (CACHE_LINE - 1);
    planes->pitch = pitch;
    planes->color = (uint16_t *)bytes;
    planes->keep = has_keep ? bytes + count * 2 : NULL;
    planes->texels = mirrored ? (uint32_t *)(bytes + count * (2 + has_keep)) : NULL;
    return planes;
}

static void convert_row(const qv_color *from, int width, uint16_t *color, uint8_t *keep) {
    for (int x = 0; x < width; x++) {
        color[x] =
            qv_plane_color(from[x].r, from[x].g, from[x].b, qv_plane_keep(from[x].a), 0x8000);
    }
    for (int x = 0; keep && x < width; x++) {
        keep[x] = qv_plane_keep(from[x].a);
    }
}

static void dither_row(const qv_color *from, int width, int y, uint16_t *color) {
    for (int x = 0; x < width; x++) {
        if (from[x].a == 255) {
            color[x] = qv_plane_color(from[x].r, from[x].g, from[x].b, 0, QV_DITHER(x, y));
        }
    }
}

bool qv_planes_build(qv_bitmap *bitmap, bool mirrored) {
    qv_planes *planes = allocate(bitmap, mirrored);
    if (!planes) {
        return false;
    }
    qv_rect ink = bitmap->ink;
    for (int y = 0; y < ink.height; y++) {
        const qv_color *from = bitmap->texels + (size_t)(ink.y + y) * bitmap->width + ink.x;
        size_t start = (size_t)y * planes->pitch;
        if (mirrored) {
            qv_color *reversed = (qv_color *)(planes->texels + start);
            for (int x = 0; x < ink.width; x++) {
                reversed[x] = from[ink.width - 1 - x];
            }
            from = reversed;
        }
        convert_row(from, ink.width, planes->color + start,
                    planes->keep ? planes->keep + start : NULL);
        if (bitmap->dither) {
            dither_row(from, ink.width, y, planes->color + start);
        }
    }
    planes->version = bitmap->version;
    return true;
}
