#include "render/software/planes.h"

#include "pixel/planes.h"

#include <SDL_cpuinfo.h>
#include <string.h>

void *qv_form_memory(qv_form *form, size_t size) {
    if (form->capacity < size) {
        SDL_SIMDFree(form->memory);
        form->memory = SDL_SIMDAlloc(size);
        form->capacity = form->memory ? size : 0;
        return form->memory ? memset(form->memory, 0, size) : nullptr;
    }
    return form->memory;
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

// Whether a solid texel has the colour that stands for clear.
static bool mark_clear(const qv_color *from, int width, uint16_t *color) {
    unsigned clashes = 0;
    for (int x = 0; x < width; x++) {
        clashes |= color[x] == QV_PLANE_CLEAR;
        color[x] = from[x].a ? color[x] : QV_PLANE_CLEAR;
    }
    return clashes;
}

//   memory:  [ qv_planes | colour | keep, if soft | texels, if mirrored ]
static qv_planes *build_planes(const qv_bitmap *bitmap, qv_form *form, qv_coverage coverage,
                               bool mirrored) {
    qv_rect ink = bitmap->ink;
    size_t pitch = (ink.width + 15) & -16, header = qv_whole_cache_lines(sizeof(qv_planes));
    size_t count = qv_whole_cache_lines(pitch * ink.height + QV_ROW_SLACK);
    bool is_soft = coverage == QV_COVERAGE_SOFT, clashes = false;
    qv_planes *planes = qv_form_memory(form, header + count * (2 + is_soft + 4 * mirrored));
    if (!planes) {
        return nullptr;
    }
    uint16_t *color = (uint16_t *)((char *)planes + header);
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
        clashes |= !is_soft && mark_clear(from, ink.width, color + y * pitch);
        for (int x = 0; is_soft && x < ink.width; x++) {
            keep[y * pitch + x] = qv_plane_keep(from[x].a);
        }
    }
    ink.x = mirrored ? bitmap->width - ink.x - ink.width : ink.x;
    *planes = (qv_planes){
        ink,   coverage, clashes, (int)pitch, (int)texel_pitch, color, is_soft ? keep : nullptr,
        texels};
    return planes;
}

const qv_planes *qv_planes_of(qv_bitmap *bitmap, bool mirrored) {
    qv_form *form = &bitmap->forms[QV_FORM_PLANES + mirrored];
    if (!form->ready) {
        const qv_planes *planes = build_planes(bitmap, form, bitmap->coverage, mirrored);
        form->ready = planes && planes->has_clear_color && planes->coverage == QV_COVERAGE_CUTOUT
                          ? build_planes(bitmap, form, QV_COVERAGE_SOFT, mirrored)
                          : planes;
    }
    return form->ready;
}

//   memory:  [ a word for each texel of the image | slack | one row of colour ]
static uint32_t *build_packed(const qv_bitmap *bitmap, qv_form *form) {
    size_t width = bitmap->width, count = width * bitmap->height + QV_ROW_SLACK;
    uint32_t *packed = qv_form_memory(form, count * sizeof(uint32_t) + width * sizeof(uint16_t));
    for (size_t y = 0; packed && y < (size_t)bitmap->height; y++) {
        const qv_color *from = bitmap->texels + y * width;
        uint16_t *color = (uint16_t *)(packed + count);
        convert_row(bitmap, from, (int)width, (int)y, color);
        for (size_t x = 0; x < width; x++) {
            packed[y * width + x] = qv_plane_packed(color[x], qv_plane_keep(from[x].a));
        }
    }
    return packed;
}

const uint32_t *qv_packed_planes_of(qv_bitmap *bitmap) {
    qv_form *form = &bitmap->forms[QV_FORM_PACKED];
    if (!form->ready) {
        form->ready = build_packed(bitmap, form);
    }
    return form->ready;
}
