#include "peer.h"

#include <SDL_stdinc.h>
#include <math.h>
#include <pixman.h>

typedef struct pixman {
    const workload *work;
    qv_rect strip;
    pixman_image_t *canvases[2], **images, *opacities[256];
} pixman;

static pixman_color_t wide_color(qv_color color) {
    return (pixman_color_t){(uint16_t)(color.r * 257), (uint16_t)(color.g * 257),
                            (uint16_t)(color.b * 257), (uint16_t)(color.a * 257)};
}

// Opaque pictures take the screen's format, so that drawing one is a copy.
static pixman_image_t *image_of(const picture *source, pixman_format_code_t screen) {
    pixman_image_t *image =
        must(pixman_image_create_bits(PIXMAN_a8r8g8b8, source->width, source->height, nullptr, 0));
    premultiply_picture(source, pixman_image_get_data(image), pixman_image_get_stride(image));
    if (source->coverage != QV_COVERAGE_OPAQUE) {
        return image;
    }
    pixman_image_t *opaque =
        must(pixman_image_create_bits(screen, source->width, source->height, nullptr, 0));
    pixman_image_composite32(PIXMAN_OP_SRC, image, nullptr, opaque, 0, 0, 0, 0, 0, 0, source->width,
                             source->height);
    pixman_image_unref(image);
    return opaque;
}

static void *create(const peer_setup *setup) {
    const workload *work = setup->work;
    pixman *self = must(SDL_malloc(sizeof *self));
    *self = (pixman){work, setup->strip,
                     .images = must(SDL_calloc(work->pictures.count, sizeof(pixman_image_t *)))};
    pixman_format_code_t format =
        setup->canvases[SCREEN].format == QV_FORMAT_RGB565 ? PIXMAN_r5g6b5 : PIXMAN_x8r8g8b8;
    for (int i = 0; i < 2; i++) {
        qv_target target = setup->canvases[i];
        void *top = (char *)target.data + (ptrdiff_t)setup->strip.y * target.pitch;
        self->canvases[i] = must(
            pixman_image_create_bits(format, work->width, setup->strip.height, top, target.pitch));
    }
    for (size_t i = 0; i < work->pictures.count; i++) {
        self->images[i] = image_of(&work->pictures.items[i], format);
    }
    for (int i = 0; i < 255; i++) {
        pixman_color_t color = wide_color(qv_rgba(0, (uint8_t)i));
        self->opacities[i] = must(pixman_image_create_solid_fill(&color));
    }
    return self;
}

static void destroy(void *data) {
    pixman *self = data;
    for (size_t i = 0; i < self->work->pictures.count; i++) {
        pixman_image_unref(self->images[i]);
    }
    for (int i = 0; i < 255; i++) {
        pixman_image_unref(self->opacities[i]);
    }
    pixman_image_unref(self->canvases[SCREEN]);
    pixman_image_unref(self->canvases[SPARE]);
    SDL_free(self->images);
    SDL_free(self);
}

static bool fill(void *data, canvas onto, qv_color color) {
    const pixman *self = data;
    pixman_color_t wide = wide_color(color);
    pixman_box32_t box = {0, 0, self->strip.width, self->strip.height};
    return pixman_image_fill_boxes(PIXMAN_OP_OVER, self->canvases[onto], &wide, 1, &box);
}

static pixman_op_t operator_of(qv_blend blend) {
    return blend == QV_BLEND_ADD        ? PIXMAN_OP_ADD
           : blend == QV_BLEND_MAX      ? PIXMAN_OP_LIGHTEN
           : blend == QV_BLEND_MULTIPLY ? PIXMAN_OP_MULTIPLY
                                        : PIXMAN_OP_OVER;
}

// Sets the image's transform, and returns the rectangle that it then covers.
static qv_rect transform(pixman_image_t *image, const picture *source, const draw *next) {
    qv_rect to = scaled_rect(source, next);
    double radians = next->angle * M_PI / 180, sine = sin(radians), cosine = cos(radians);
    int grown = (int)ceil(to.width * (fabs(sine) + fabs(cosine) - 1) / 2);
    double middle = to.width / 2.0 + grown, shrink = (double)source->width / to.width;
    sine *= shrink;
    cosine *= shrink;
    struct pixman_f_transform exact = {
        {{cosine, sine, source->width / 2.0 - middle * (cosine + sine)},
         {-sine, cosine, source->height / 2.0 - middle * (cosine - sine)},
         {0, 0, 1}}};
    pixman_transform_t fixed;
    pixman_transform_from_pixman_f_transform(&fixed, &exact);
    pixman_image_set_transform(image, &fixed);
    pixman_image_set_filter(image, next->smooth ? PIXMAN_FILTER_BILINEAR : PIXMAN_FILTER_NEAREST,
                            nullptr, 0);
    return (qv_rect){to.x - grown, to.y - grown, to.width + 2 * grown, to.height + 2 * grown};
}

static bool draw_one(void *data, canvas onto, const draw *next) {
    const pixman *self = data;
    const picture *source = &self->work->pictures.items[next->picture];
    pixman_image_t *image = self->images[next->picture], *mask = self->opacities[next->opacity];
    qv_rect to = next->angle != 0 || next->scale != 0
                     ? transform(image, source, next)
                     : (qv_rect){next->x, next->y, source->width, source->height};
    pixman_image_t *target = self->canvases[onto];
    int y = to.y - self->strip.y;
    if (!next->tint.a) {
        pixman_image_composite32(operator_of(next->blend), image, mask, target, 0, 0, 0, 0, to.x, y,
                                 to.width, to.height);
        return true;
    }
    // A mask for each channel also scales alpha for each, so a tint takes two passes.
    pixman_color_t color = wide_color(next->tint);
    mask = must(pixman_image_create_solid_fill(&color));
    pixman_image_set_component_alpha(mask, true);
    pixman_image_composite32(PIXMAN_OP_OUT_REVERSE, image, nullptr, target, 0, 0, 0, 0, to.x, y,
                             to.width, to.height);
    pixman_image_composite32(PIXMAN_OP_ADD, image, mask, target, 0, 0, 0, 0, to.x, y, to.width,
                             to.height);
    pixman_image_unref(mask);
    return true;
}

static bool merge(void *data, qv_blend blend, uint8_t opacity) {
    const pixman *self = data;
    // Masking channel by channel multiplies faster than the multiply operator does.
    bool multiplies = blend == QV_BLEND_MULTIPLY;
    pixman_image_t *spare = self->canvases[SPARE], *screen = self->canvases[SCREEN];
    pixman_image_set_component_alpha(spare, multiplies);
    pixman_image_composite32(multiplies ? PIXMAN_OP_SRC : PIXMAN_OP_OVER,
                             multiplies ? screen : spare,
                             multiplies ? spare : self->opacities[opacity], screen, 0, 0, 0, 0, 0,
                             0, self->strip.width, self->strip.height);
    return true;
}

const peer pixman_peer = {create, destroy, fill, draw_one, merge};
