#include "render/software/stamps.h"

#include "pixel/planes.h"
#include "render/software/blits.h"

#include <SDL_stdinc.h>
#include <string.h>

// A second list costs each draw about as much as this many pieces save.
constexpr int FEWEST_SOLID_PIECES = 4;

typedef struct cutter {
    const qv_planes *planes;
    bool of_texels, is_soft;
    int columns, rows; // of a piece, in pixels
    int tiers;
    int pitch; // of the strip
} cutter;

typedef struct piece_list {
    uint32_t *places; // column + (row << 16), until they become offsets
    uint16_t *starts;
    uint16_t count;
} piece_list;

static const qv_color *texel_row(const qv_planes *planes, int y) {
    return planes->texels + (ptrdiff_t)y * planes->texel_pitch;
}

// The first column from x on that has ink in these rows, or the width.
static int next_ink(const qv_planes *planes, int x, int top, int bottom) {
    int found = planes->ink.width;
    for (int y = top; y < bottom; y++) {
        const qv_color *row = texel_row(planes, y);
        int at = x;
        while (at < found && !row[at].a) {
            at++;
        }
        found = SDL_min(found, at);
    }
    return found;
}

static bool is_solid(const cutter *cut, int x, int top) {
    qv_rect ink = cut->planes->ink;
    if (x + cut->columns > ink.width || top + cut->rows > ink.height) {
        return false;
    }
    unsigned alpha = 255;
    for (int y = top; y < top + cut->rows; y++) {
        const qv_color *row = texel_row(cut->planes, y) + x;
        for (int i = 0; i < cut->columns; i++) {
            alpha &= row[i].a;
        }
    }
    return alpha == 255;
}

// Fills the list of edge pieces and, if it is wanted, that of solid ones.
static void find_pieces(const cutter *cut, piece_list lists[2], bool wants_solid) {
    const qv_planes *planes = cut->planes;
    lists[0].count = lists[1].count = 0;
    for (int tier = 0; tier <= cut->tiers; tier++) {
        lists[0].starts[tier] = lists[0].count;
        lists[1].starts[tier] = lists[1].count;
        int top = tier * cut->rows, bottom = SDL_min(top + cut->rows, planes->ink.height);
        for (int x = next_ink(planes, 0, top, bottom); x < planes->ink.width;
             x = next_ink(planes, x + cut->columns, top, bottom)) {
            piece_list *list = &lists[wants_solid && is_solid(cut, x, top)];
            list->places[list->count++] = x | top << 16;
        }
    }
}

// Returns where the next piece goes.
static uint16_t *copy_piece(const cutter *cut, int x, int top, bool has_keep, uint16_t *to) {
    const qv_planes *planes = cut->planes;
    int lanes = QV_PIECE_LANES / cut->rows;
    size_t width = SDL_min(cut->columns, planes->ink.width - x);
    for (int i = 0; i < QV_PIECE_LANES; i++) {
        to[i] = cut->is_soft || cut->of_texels ? 0 : QV_PLANE_CLEAR;
    }
    for (int i = 0; has_keep && i < QV_PIECE_LANES; i++) {
        to[QV_PIECE_LANES + i] = (uint16_t)(qv_plane_keep(0) << 7);
    }
    uint16_t *row = to;
    for (int y = top; y < SDL_min(top + cut->rows, planes->ink.height); y++, row += lanes) {
        const qv_color *texels = texel_row(planes, y) + x;
        if (cut->of_texels) {
            memcpy(row, texels, width * sizeof *texels);
        } else {
            memcpy(row, planes->color + (ptrdiff_t)y * planes->pitch + x, width * sizeof *row);
        }
        for (size_t i = 0; has_keep && i < width; i++) {
            row[QV_PIECE_LANES + i] = (uint16_t)(qv_plane_keep(texels[i].a) << 7);
        }
    }
    return to + (QV_PIECE_LANES << has_keep);
}

static qv_stamp_pieces copy_pieces(const cutter *cut, const piece_list *list, bool has_keep,
                                   uint16_t **room) {
    qv_stamp_pieces pieces = {*room, list->places, list->starts};
    for (int i = 0; i < list->count; i++) {
        int x = (int)(list->places[i] & 0xFFFF), y = (int)(list->places[i] >> 16);
        *room = copy_piece(cut, x, y, has_keep, *room);
        list->places[i] = (y * cut->pitch + x) << cut->of_texels;
    }
    return pieces;
}

static cutter cutter_for(const qv_planes *planes, bool of_texels, int pitch) {
    int lanes = planes->ink.width << of_texels, rows = lanes <= 8 && !of_texels ? 4
                                                       : lanes <= 56            ? 2
                                                                                : 1;
    return (cutter){planes,
                    of_texels,
                    !of_texels && planes->keep,
                    QV_PIECE_LANES / rows >> of_texels,
                    rows,
                    (planes->ink.height + rows - 1) / rows,
                    pitch};
}

//   memory:  [ qv_stamp | edge offsets, starts | solid offsets, starts | edge pieces | solid pieces
//   ]
static const qv_stamp *build_stamp(const cutter *cut, unsigned peak_alpha, qv_form *form) {
    qv_rect ink = cut->planes->ink;
    size_t most = (size_t)(ink.width + cut->columns - 1) / cut->columns * cut->tiers;
    size_t list_size = (most + cut->tiers / 2 + 1) * sizeof(uint32_t);
    size_t header = qv_whole_cache_lines(sizeof(qv_stamp) + 2 * list_size);
    qv_stamp *stamp =
        qv_form_memory(form, header + (most * QV_PIECE_LANES * sizeof(uint16_t) << cut->is_soft));
    if (!stamp) {
        return nullptr;
    }
    piece_list lists[2];
    for (size_t i = 0; i < 2; i++) {
        lists[i].places = (uint32_t *)((char *)(stamp + 1) + i * list_size);
        lists[i].starts = (uint16_t *)(lists[i].places + most);
    }
    find_pieces(cut, lists, !cut->of_texels && cut->rows < 4);
    if (lists[1].count > 0 && lists[1].count < FEWEST_SOLID_PIECES) {
        find_pieces(cut, lists, false);
    }
    qv_coverage coverage = cut->is_soft ? QV_COVERAGE_SOFT : QV_COVERAGE_CUTOUT;
    *stamp = (qv_stamp){{stamp, .left = (int16_t)ink.x, (int16_t)ink.y, (int16_t)ink.width},
                        .height = ink.height,
                        cut->pitch,
                        (uint8_t)cut->rows,
                        (uint8_t)coverage};
    static_assert(QV_BLEND_COUNT <= sizeof stamp->kinds);
    for (int blend = 0; blend < QV_BLEND_COUNT; blend++) {
        qv_command full = {.blend = (uint8_t)blend, .tone.a = QV_TONE_ONE};
        stamp->kinds[blend] = (uint8_t)qv_blit_kind_of(&full, coverage, peak_alpha);
    }
    uint16_t *room = (uint16_t *)((char *)stamp + header);
    stamp->edge = copy_pieces(cut, &lists[0], cut->is_soft, &room);
    if (lists[1].count) {
        stamp->solid = copy_pieces(cut, &lists[1], false, &room);
    }
    return stamp;
}

const qv_stamp *qv_stamp_of(qv_bitmap *bitmap, int form, int pitch) {
    qv_form *kept = &bitmap->forms[form];
    const qv_stamp *stamp = kept->ready;
    if (stamp && stamp->pitch == pitch) {
        return stamp;
    }
    const qv_planes *planes = qv_planes_of(bitmap, form & 1);
    if (!planes) {
        return nullptr;
    }
    cutter cut = cutter_for(planes, form >= QV_FORM_TEXEL_STAMP, pitch);
    kept->ready = build_stamp(&cut, bitmap->peak_alpha, kept);
    return kept->ready;
}
