#include "peer.h"

#include <SDL_stdinc.h>
#include <blend2d/blend2d.h>
#include <math.h>

constexpr int TINTING = 2;
constexpr int TINTING_SIDE = 64;

typedef struct surface {
    BLImageCore image;
    BLContextCore context;
    BLCompOp mode;
    uint8_t opacity;
} surface;

typedef struct blend2d {
    const workload *work;
    int top;
    bool is_banded;
    surface surfaces[3]; // the two canvases, and one to tint a sprite in
    BLImageCore *images;
} blend2d;

static void *create(const peer_setup *setup) {
    const workload *work = setup->work;
    blend2d *self = must(SDL_malloc(sizeof *self));
    *self = (blend2d){work, setup->strip.y, setup->variant == BLEND2D_BANDED,
                      .images = must(SDL_calloc(work->pictures.count, sizeof(BLImageCore)))};
    for (int i = 0; i <= TINTING; i++) {
        surface *next = &self->surfaces[i];
        if (i == TINTING) {
            bl_image_init_as(&next->image, TINTING_SIDE, TINTING_SIDE, BL_FORMAT_PRGB32);
        } else {
            qv_target target = setup->canvases[i];
            bl_image_init_as_from_data(&next->image, work->width, setup->strip.height,
                                       BL_FORMAT_PRGB32,
                                       (char *)target.data + (ptrdiff_t)self->top * target.pitch,
                                       target.pitch, BL_DATA_ACCESS_MODE_RW, nullptr, nullptr);
        }
        BLContextCreateInfo info = {.thread_count = self->is_banded ? (uint32_t)setup->threads : 0};
        bl_context_init_as(&next->context, &next->image, &info);
        bl_context_set_hint(&next->context, BL_CONTEXT_HINT_PATTERN_QUALITY,
                            work->frames[0].first.world.items[0].smooth
                                ? BL_PATTERN_QUALITY_BILINEAR
                                : BL_PATTERN_QUALITY_NEAREST);
        next->mode = BL_COMP_OP_SRC_OVER;
        next->opacity = 255;
    }
    for (size_t i = 0; i < work->pictures.count; i++) {
        const picture *source = &work->pictures.items[i];
        BLImageData data;
        bl_image_init_as(&self->images[i], source->width, source->height, BL_FORMAT_PRGB32);
        bl_image_make_mutable(&self->images[i], &data);
        premultiply_picture(source, data.pixel_data, data.stride);
    }
    return self;
}

static void destroy(void *data) {
    blend2d *self = data;
    for (int i = 0; i <= TINTING; i++) {
        bl_context_destroy(&self->surfaces[i].context);
        bl_image_destroy(&self->surfaces[i].image);
    }
    for (size_t i = 0; i < self->work->pictures.count; i++) {
        bl_image_destroy(&self->images[i]);
    }
    SDL_free(self->images);
    SDL_free(self);
}

// Changes only what differs, as a careful user would.
static BLContextCore *ready(surface *target, BLCompOp mode, uint8_t opacity) {
    if (target->mode != mode) {
        bl_context_set_comp_op(&target->context, target->mode = mode);
    }
    if (target->opacity != opacity) {
        bl_context_set_global_alpha(&target->context, (target->opacity = opacity) / 255.0);
    }
    return &target->context;
}

static uint32_t word_of(qv_color color) {
    return (uint32_t)color.a << 24 | color.r << 16 | color.g << 8 | color.b;
}

static bool fill(void *data, canvas onto, qv_color color) {
    blend2d *self = data;
    return bl_context_fill_all_rgba32(ready(&self->surfaces[onto], BL_COMP_OP_SRC_OVER, 255),
                                      word_of(color)) == BL_SUCCESS;
}

static BLCompOp operator_of(qv_blend blend, qv_coverage coverage) {
    switch (blend) {
    case QV_BLEND_ADD:
        return BL_COMP_OP_PLUS;
    case QV_BLEND_MAX:
        return BL_COMP_OP_LIGHTEN;
    case QV_BLEND_MULTIPLY:
        return coverage == QV_COVERAGE_OPAQUE ? BL_COMP_OP_MODULATE : BL_COMP_OP_MULTIPLY;
    default:
        return coverage == QV_COVERAGE_OPAQUE ? BL_COMP_OP_SRC_COPY : BL_COMP_OP_SRC_OVER;
    }
}

static const BLImageCore *tinted(blend2d *self, const BLImageCore *image, const BLRectI *area,
                                 qv_color tint) {
    surface *scratch = &self->surfaces[TINTING];
    bl_context_blit_image_i(ready(scratch, BL_COMP_OP_SRC_COPY, 255), &(BLPointI){}, image,
                            nullptr);
    bl_context_fill_rect_i_rgba32(ready(scratch, BL_COMP_OP_MODULATE, 255), area, word_of(tint));
    return &scratch->image;
}

static bool draw_one(void *data, canvas onto, const draw *next) {
    blend2d *self = data;
    const picture *source = &self->work->pictures.items[next->picture];
    const BLImageCore *image = &self->images[next->picture];
    BLContextCore *context =
        ready(&self->surfaces[onto], operator_of(next->blend, source->coverage), next->opacity);
    BLPointI at = {next->x, next->y - self->top};
    if (next->tint.a) {
        BLRectI area = {0, 0, source->width, source->height};
        return !self->is_banded &&
               bl_context_blit_image_i(context, &at, tinted(self, image, &area, next->tint),
                                       &area) == BL_SUCCESS;
    }
    if (next->scale != 0) {
        qv_rect to = scaled_rect(source, next);
        return bl_context_blit_scaled_image_i(
                   context, &(BLRectI){to.x, to.y - self->top, to.width, to.height}, image,
                   nullptr) == BL_SUCCESS;
    }
    if (next->angle != 0) {
        double radians = next->angle * M_PI / 180, sine = sin(radians), cosine = cos(radians),
               half = source->width / 2.0;
        double matrix[6] = {cosine,
                            sine,
                            -sine,
                            cosine,
                            at.x + half * (1 - cosine + sine),
                            at.y + half * (1 - sine - cosine)};
        bl_context_apply_transform_op(context, BL_TRANSFORM_OP_ASSIGN, matrix);
        at = (BLPointI){};
    }
    return bl_context_blit_image_i(context, &at, image, nullptr) == BL_SUCCESS;
}

static void finish(void *data) {
    surface *screen = &((blend2d *)data)->surfaces[SCREEN];
    bl_context_flush(&screen->context, BL_CONTEXT_FLUSH_SYNC);
    bl_context_apply_transform_op(&screen->context, BL_TRANSFORM_OP_RESET, nullptr);
}

static bool merge(void *data, qv_blend blend, uint8_t opacity) {
    blend2d *self = data;
    bl_context_flush(&self->surfaces[SPARE].context, BL_CONTEXT_FLUSH_SYNC);
    BLContextCore *context =
        ready(&self->surfaces[SCREEN], operator_of(blend, QV_COVERAGE_OPAQUE), opacity);
    return bl_context_blit_image_i(context, &(BLPointI){}, &self->surfaces[SPARE].image, nullptr) ==
           BL_SUCCESS;
}

const peer blend2d_peer = {create, destroy, fill, draw_one, merge, finish};
