#include "render/software/blits.h"

static void plan_blit(const qv_command *command, const qv_bitmap *bitmap, const qv_planes *planes,
                      qv_blit *blit) {
    qv_blit_kind kind = qv_is_tinted(command)
                            ? QV_BLIT_KINDS
                            : qv_blit_kind_of(command, planes->coverage, bitmap->peak_alpha);
    bool from_texels = kind >= QV_BLIT_ADD, upside_down = command->flags & QV_FLIP_Y;
    const qv_blit *ink = &planes->blits[from_texels];
    qv_box box = command->box;
    // Where the top-left corner of the ink lands.
    int height = ink->height;
    int x = box.left + ink->left -
            (command->flags & QV_FLIP_X ? bitmap->width - 1 - command->u : command->u);
    int y = box.top + (upside_down ? command->v + 1 - ink->top - height : ink->top - command->v);
    int left = SDL_max(box.left, x), width = SDL_min(box.right, x + ink->width) - left;
    int top = SDL_max(box.top, y), bottom = SDL_min(box.bottom, y + height);
    if (width <= 0 || top >= bottom) {
        *blit = (qv_blit){0};
        return;
    }
    int start = (upside_down ? height - 1 - (top - y) : top - y) * ink->pitch + left - x;
    int pitch = upside_down ? -ink->pitch : ink->pitch;
    *blit = (qv_blit){
        .from = (const char *)ink->from + (ptrdiff_t)start * (from_texels ? 4 : 2),
        .keep_offset = from_texels ? 0 : ink->keep_offset - start,
        .pitch = (int16_t)pitch,
        .kernel = kind == QV_BLIT_KINDS ? QV_BY_COMPOSING : qv_blit_kernel_for(kind, width, pitch),

        .left = (int16_t)left,
        .top = (int16_t)top,
        .width = (int16_t)width,
        .height = (int16_t)(bottom - top),
    };
}

bool qv_plan_command(const qv_command *command, qv_bitmap *bitmap, qv_blit *blit) {
    if (command->kind != QV_COMMAND_BLIT) {
        qv_box box = command->box;
        *blit = (qv_blit){.kernel = QV_BY_COMMAND,
                          .left = box.left,
                          .top = box.top,
                          .width = (int16_t)(box.right - box.left),
                          .height = (int16_t)(box.bottom - box.top)};
        return !bitmap || !qv_warps_packed(command, bitmap) ||
               qv_planes_of(bitmap, QV_PACKED_PLANES);
    }
    const qv_planes *planes = bitmap ? qv_planes_of(bitmap, command->flags & QV_FLIP_X) : NULL;
    if (planes) {
        plan_blit(command, bitmap, planes, blit);
    } else {
        *blit = (qv_blit){0};
    }
    return planes || !bitmap;
}
