#include "workload.h"

#include <SDL_stdinc.h>
#include <stdio.h>
#include <stdlib.h>

void *must(void *memory) {
    if (!memory) {
        fputs("out of memory\n", stderr);
        exit(1);
    }
    return memory;
}

int add_picture(workload *work, int width, int height) {
    picture added = {width, height, must(SDL_calloc((size_t)width * height, sizeof(qv_color)))};
    must(QV_PUSH(work->pictures, added) ? work : nullptr);
    return (int)work->pictures.count - 1;
}

draw *add_draw(draw_list *list, int index, int x, int y) {
    draw added = {index, x, y, .opacity = 255, .order = (int)list->count};
    must(QV_PUSH(*list, added) ? list : nullptr);
    return &list->items[list->count - 1];
}

static int by_depth(const void *first, const void *second) {
    const draw *a = first, *b = second;
    return a->z != b->z ? (a->z > b->z) - (a->z < b->z) : a->order - b->order;
}

static qv_coverage coverage_of(const picture *image) {
    qv_coverage coverage = QV_COVERAGE_OPAQUE;
    for (int i = 0; i < image->width * image->height && coverage != QV_COVERAGE_SOFT; i++) {
        uint8_t alpha = image->pixels[i].a;
        coverage = alpha == 255 ? coverage : alpha == 0 ? QV_COVERAGE_CUTOUT : QV_COVERAGE_SOFT;
    }
    return coverage;
}

static scene *scene_at(workload *work, int index) {
    return index % 2 ? &work->frames[index / 2].second : &work->frames[index / 2].first;
}

workload *workload_create(const row *source, int width, int height, audience reader) {
    workload *work = must(SDL_malloc(sizeof *work));
    *work = (workload){width, height, reader};
    source->build(work, source->size);
    for (size_t i = 0; i < work->pictures.count; i++) {
        work->pictures.items[i].coverage = coverage_of(&work->pictures.items[i]);
    }
    for (int i = 0; i < FRAMES * 2 && reader != FOR_US; i++) {
        draw_list *world = &scene_at(work, i)->world;
        if (world->count) {
            qsort(world->items, world->count, sizeof(draw), by_depth);
        }
    }
    return work;
}

void workload_destroy(workload *work) {
    for (size_t i = 0; i < work->pictures.count; i++) {
        SDL_free(work->pictures.items[i].pixels);
        SDL_free(work->pictures.items[i].indices);
    }
    for (int i = 0; i < FRAMES * 2; i++) {
        SDL_free(scene_at(work, i)->world.items);
        SDL_free(scene_at(work, i)->lights.items);
        SDL_free(scene_at(work, i)->ui.items);
    }
    SDL_free(work->pictures.items);
    SDL_free(work);
}
