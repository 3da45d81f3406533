#include "render/software/blits.h"

qv_blit_kind qv_plan_blit(const qv_command *command, const qv_bitmap *bitmap, const qv_strip *strip,
                          qv_blit *blit) {
    const qv_planes *planes = bitmap->forms[QV_FORM_PLANES + (command->flags & QV_FLIP_X)].ready;
    bool upside_down = command->flags & QV_FLIP_Y;
    qv_rect ink = planes->ink;
    qv_box box = command->box;
    qv_offset corner = qv_corner_of(command, bitmap);
    int x = corner.x + ink.x,
        y = corner.y + (upside_down ? bitmap->height - ink.y - ink.height : ink.y);
    int left = SDL_max(box.left, x), width = SDL_min(box.right, x + ink.width) - left;
    int top = SDL_max(SDL_max(box.top, strip->top), y),
        height = SDL_min(SDL_min(box.bottom, strip->top + strip->height), y + ink.height) - top;
    *blit = (qv_blit){};
    if (width <= 0 || height <= 0) {
        return QV_BLIT_KINDS;
    }
    qv_blit_kind kind = qv_is_tinted(command)
                            ? QV_BLIT_KINDS
                            : qv_blit_kind_of(command, planes->coverage, bitmap->peak_alpha);
    int row = upside_down ? ink.height - 1 - (top - y) : top - y;
    int highest = ink.y + (upside_down ? row + 1 - height : row);
    if ((kind == QV_BLIT_CUTOUT || kind == QV_BLIT_SOFT) && highest >= bitmap->solid_rows.first &&
        highest + height <= bitmap->solid_rows.end) {
        kind = QV_BLIT_OPAQUE;
    }
    int pitch = kind >= QV_BLIT_ADD ? planes->texel_pitch : planes->pitch;
    ptrdiff_t start = (ptrdiff_t)row * pitch + left - x;
    *blit = (qv_blit){kind >= QV_BLIT_ADD ? (const void *)(planes->texels + start)
                                          : planes->color + start,
                      planes->keep && kind < QV_BLIT_ADD ? planes->keep + start : nullptr,
                      upside_down ? -pitch : pitch,
                      command->tone.a,
                      left,
                      top - strip->top,
                      width,
                      height};
    return kind;
}
