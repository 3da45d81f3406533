#include "render/software/planes.h"

#include "pixel/planes.h"

#include <SDL_cpuinfo.h>
#include <string.h>

// Rows start where a vector of their width does not straddle two cache lines.
static int pitch_for(int width) {
    int unit = width <= 8 ? 8 : width <= 16 ? 16 : 32;
    return (width + unit - 1) & -unit;
}

static bool allocate(qv_planes *planes, size_t size) {
    if (planes->capacity < size) {
        SDL_SIMDFree(planes->memory);
        planes->memory = SDL_SIMDAlloc(size);
        planes->capacity = planes->memory ? size : 0;
        return planes->memory && memset(planes->memory, 0, size);
    }
    return true;
}

static void convert_row(const qv_bitmap *bitmap, const qv_color *from, int width, int y,
                        uint16_t *color) {
    for (int x = 0; x < width; x++) {
        color[x] =
            qv_plane_color(from[x].r, from[x].g, from[x].b, qv_plane_keep(from[x].a), 0x8000);
    }
    for (int x = 0; bitmap->dither && x < width; x++) {
        if (from[x].a == 255) {
            color[x] = qv_plane_color(from[x].r, from[x].g, from[x].b, 0, QV_DITHER(x, y));
        }
    }
}

// False if a solid texel has the colour that stands for clear.
static bool mark_clear(const qv_color *from, int width, uint16_t *color) {
    unsigned clashes = 0;
    for (int x = 0; x < width; x++) {
        clashes |= color[x] == QV_PLANE_CLEAR;
        color[x] = from[x].a ? color[x] : QV_PLANE_CLEAR;
    }
    return !clashes;
}

static qv_blit ink_blit(qv_rect ink, const void *from, int pitch, qv_blit_kind kind) {
    return (qv_blit){.from = from,
                     .pitch = (int16_t)pitch,
                     .kernel = qv_blit_kernel_for(kind, ink.width, pitch) % QV_BLIT_SHAPES,
                     .left = (int16_t)ink.x,
                     .top = (int16_t)ink.y,
                     .width = (int16_t)ink.width,
                     .height = (int16_t)ink.height};
}

//   memory:  [ colour | keep, if soft | texels, if mirrored ]
static bool build_blits(const qv_bitmap *bitmap, qv_planes *planes, qv_coverage coverage,
                        bool mirrored) {
    qv_rect ink = bitmap->ink;
    size_t pitch = pitch_for(ink.width),
           count = (pitch * (ink.height + QV_SLACK_ROWS) + 128) & -(size_t)64;
    bool is_soft = coverage == QV_COVERAGE_SOFT;
    if (!allocate(planes, count * (2 + is_soft + 4 * mirrored))) {
        return false;
    }
    uint16_t *color = planes->memory;
    uint8_t *keep = (uint8_t *)(color + count);
    qv_color *corner = bitmap->texels + (size_t)ink.y * bitmap->width + ink.x;
    qv_color *texels = mirrored ? (qv_color *)(keep + count * is_soft) : corner;
    size_t texel_pitch = mirrored ? pitch : (size_t)bitmap->width;
    for (size_t y = 0; y < (size_t)ink.height; y++) {
        qv_color *from = texels + y * texel_pitch;
        for (int x = 0; mirrored && x < ink.width; x++) {
            from[x] = corner[y * bitmap->width + ink.width - 1 - x];
        }
        convert_row(bitmap, from, ink.width, (int)y, color + y * pitch);
        if (coverage == QV_COVERAGE_CUTOUT && !mark_clear(from, ink.width, color + y * pitch)) {
            return false;
        }
        for (int x = 0; is_soft && x < ink.width; x++) {
            keep[y * pitch + x] = qv_plane_keep(from[x].a);
        }
    }
    ink.x = mirrored ? bitmap->width - ink.x - ink.width : ink.x;
    planes->blits[0] = ink_blit(ink, color, (int)pitch, QV_BLIT_OPAQUE);
    planes->blits[0].keep_offset = is_soft ? (int32_t)count * 2 : 0;
    planes->blits[1] = ink_blit(ink, texels, (int)texel_pitch, QV_BLIT_ADD);
    planes->coverage = coverage;
    return true;
}

//   memory:  [ a word for each texel of the image | slack | one row of colour ]
static bool build_packed(const qv_bitmap *bitmap, qv_planes *planes) {
    size_t width = bitmap->width, count = width * bitmap->height + QV_ROW_SLACK;
    if (!allocate(planes, count * sizeof(uint32_t) + width * sizeof(uint16_t))) {
        return false;
    }
    uint32_t *packed = planes->memory;
    uint16_t *color = (uint16_t *)(packed + count);
    for (size_t y = 0; y < (size_t)bitmap->height; y++) {
        const qv_color *from = bitmap->texels + y * width;
        convert_row(bitmap, from, (int)width, (int)y, color);
        for (size_t x = 0; x < width; x++) {
            packed[y * width + x] = qv_plane_packed(color[x], qv_plane_keep(from[x].a));
        }
    }
    return true;
}

bool qv_planes_build(qv_bitmap *bitmap, int form) {
    qv_planes *planes = &bitmap->planes[form];
    bool mirrored = form == QV_MIRRORED_PLANES;
    bool built = form == QV_PACKED_PLANES
                     ? build_packed(bitmap, planes)
                     : build_blits(bitmap, planes, bitmap->coverage, mirrored) ||
                           (bitmap->coverage == QV_COVERAGE_CUTOUT &&
                            build_blits(bitmap, planes, QV_COVERAGE_SOFT, mirrored));
    planes->version = built ? bitmap->version : 0;
    return built;
}
