// The engine, through its public interface alone.
#include "contender.h"

#include <SDL_stdinc.h>
#include <stdio.h>
#include <stdlib.h>

typedef struct engine {
    contender base;
    const workload *work;
    qv_images *images;
    qv_image *handles;
    qv_queue *queues[2];
    qv_software *software;
    int palette_step;
} engine;

static void submit(const engine *self, qv_queue *queue, const draw_list *list) {
    for (const draw *next = list->items; next && next < list->items + list->count; next++) {
        float x = (float)next->x, y = (float)next->y;
        if (next->picture == LIGHT) {
            qv_draw_light(queue, &(qv_light){x, y, next->scale, next->tint});
            continue;
        }
        qv_sprite sprite = {.image = self->handles[next->picture],
                            .x = x,
                            .y = y,
                            .z = next->z,
                            .blend = (uint8_t)next->blend,
                            .tint = next->tint,
                            .rgb_split = next->rgb_split};
        if (next->opacity != 255) {
            sprite.opacity = qv_times((float)next->opacity / 255);
        }
        if (next->angle != 0 || next->scale != 0) {
            const picture *image = &self->work->pictures.items[next->picture];
            sprite.x += (float)image->width / 2;
            sprite.y += (float)image->height / 2;
            sprite.origin = QV_ORIGIN_CENTER;
            sprite.angle = next->angle;
            sprite.smooth = next->smooth;
            sprite.scale_x = sprite.scale_y = qv_times(next->scale != 0 ? next->scale : 1);
        }
        if (next->cast_shadow) {
            qv_draw_cast_shadow(queue, &sprite, 0);
        } else {
            qv_draw_sprite(queue, &sprite);
        }
    }
}

static void fill_queue(const engine *self, qv_queue *queue, const scene *source) {
    qv_queue_clear(queue, source->background);
    if (source->ambient.a) {
        qv_queue_set_ambient(queue, source->ambient);
    }
    submit(self, queue, &source->world);
    submit(self, queue, &source->lights);
    qv_queue_set_layer(queue, QV_LAYER_UI);
    submit(self, queue, &source->ui);
}

static bool render(contender *base, int index) {
    engine *self = (engine *)base;
    const frame *source = &self->work->frames[index];
    for (size_t i = 0; i < self->work->pictures.count && self->work->pictures.items[i].indices;
         i++) {
        qv_image_cycle_palette(self->images, self->handles[i], 0, PALETTE_STEPS,
                               index - self->palette_step, nullptr);
    }
    self->palette_step = index;
    qv_frame shown = {.scene = self->queues[0], .effects.fade = (float)source->fade / 255};
    fill_queue(self, self->queues[0], &source->first);
    if (source->mix) {
        fill_queue(self, self->queues[1], &source->second);
        shown.scene = self->queues[1];
        shown.transition =
            (qv_transition){self->queues[0], QV_TRANSITION_CROSS_FADE, (float)source->mix / 255};
    }
    return qv_software_render(self->software, &shown, &base->target, nullptr);
}

static void destroy(contender *base) {
    engine *self = (engine *)base;
    qv_software_destroy(self->software);
    qv_queue_destroy(self->queues[0]);
    qv_queue_destroy(self->queues[1]);
    qv_images_destroy(self->images);
    free_target(base->target);
    SDL_free(self->handles);
    SDL_free(self);
}

static qv_image upload(qv_images *images, const picture *source) {
    qv_pixels pixels = {source->pixels, source->width, source->height};
    qv_color palette[PALETTE_STEPS + 1] = {};
    if (source->indices) {
        SDL_memcpy(palette, source->palette, sizeof source->palette);
        pixels = (qv_pixels){source->indices,    source->width,
                             source->height,     .format = QV_FORMAT_INDEX8,
                             .palette = palette, .palette_size = PALETTE_STEPS + 1};
    }
    return qv_image_create(images, &pixels, nullptr, nullptr);
}

contender *quarterview_contender(const workload *work, qv_format format, int threads) {
    qv_error error;
    engine *self = must(SDL_malloc(sizeof *self));
    *self = (engine){
        .base = {"quarterview", make_target(work->width, work->height, format), render, destroy},
        .work = work,
        .images = must(qv_images_create(nullptr)),
        .handles = must(SDL_calloc(work->pictures.count, sizeof(qv_image))),
        .software = qv_software_create(&(qv_software_desc){.threads = threads}, &error),
    };
    if (!self->software) {
        fprintf(stderr, "%s\n", error.message);
        exit(1);
    }
    for (int i = 0; i < 2; i++) {
        self->queues[i] = must(qv_queue_create(self->images, work->width, work->height, nullptr));
    }
    for (size_t i = 0; i < work->pictures.count; i++) {
        self->handles[i] = upload(self->images, &work->pictures.items[i]);
    }
    return &self->base;
}
