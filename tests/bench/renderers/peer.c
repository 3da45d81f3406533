// Plays frames on the peers. One with no threads of its own gets a strip of the screen per thread.
#include "peer.h"

#include "image/bitmap.h"
#include "render/software/crew.h"

#include <SDL_cpuinfo.h>

static const struct setup {
    const char *name;
    const peer *library;
    qv_format format;
    int variant;
    bool has_threads;
} setups[] = {
    {"sdl-blit-16", &sdl_blitter, QV_FORMAT_RGB565, SDL_PLAIN},
    {"sdl-blit-16", &sdl_blitter, QV_FORMAT_RGB565, SDL_RLE},
    {"sdl-blit-32", &sdl_blitter, QV_FORMAT_XRGB8888, SDL_PLAIN},
    {"sdl-blit-32", &sdl_blitter, QV_FORMAT_XRGB8888, SDL_RLE},
    {"sdl-renderer-16", &sdl_renderer, QV_FORMAT_RGB565},
    {"sdl-renderer-32", &sdl_renderer, QV_FORMAT_XRGB8888},
#ifdef HAVE_PIXMAN
    {"pixman-16", &pixman_peer, QV_FORMAT_RGB565},
    {"pixman-32", &pixman_peer, QV_FORMAT_XRGB8888},
#endif
#ifdef HAVE_BLEND2D
    {"blend2d", &blend2d_peer, QV_FORMAT_XRGB8888, BLEND2D_DIRECT},
    {"blend2d", &blend2d_peer, QV_FORMAT_XRGB8888, BLEND2D_BANDED, true},
#endif
};

typedef struct player {
    contender base;
    const workload *work;
    const peer *library;
    qv_target spare;
    qv_crew *crew;
    int strips;
    const frame *playing;
    void *instances[QV_MOST_THREADS];
    bool succeeded[QV_MOST_THREADS];
} player;

qv_target make_target(int width, int height, qv_format format) {
    int pitch = (width * (format == QV_FORMAT_RGB565 ? 2 : 4) + 63) & -64;
    size_t size = (size_t)pitch * height;
    return (qv_target){SDL_memset(must(SDL_SIMDAlloc(size)), 255, size), pitch, format};
}

void free_target(qv_target target) {
    SDL_SIMDFree(target.data);
}

void premultiply_picture(const picture *source, void *to, ptrdiff_t pitch) {
    for (int y = 0; y < source->height; y++) {
        uint32_t *line = (uint32_t *)((char *)to + y * pitch);
        for (int x = 0; x < source->width; x++) {
            qv_color pixel = qv_premultiply(source->pixels[y * source->width + x]);
            line[x] = (uint32_t)pixel.a << 24 | pixel.r << 16 | pixel.g << 8 | pixel.b;
        }
    }
}

qv_rect scaled_rect(const picture *source, const draw *next) {
    float scale = next->scale != 0 ? next->scale : 1;
    float width = (float)source->width * scale, height = (float)source->height * scale;
    return (qv_rect){next->x + (source->width + 1) / 2 - (int)(width / 2 + 0.5F),
                     next->y + (source->height + 1) / 2 - (int)(height / 2 + 0.5F),
                     (int)(width + 0.5F), (int)(height + 0.5F)};
}

static bool play_list(const peer *library, void *self, canvas onto, const draw_list *list) {
    for (size_t i = 0; i < list->count; i++) {
        if (!library->draw(self, onto, &list->items[i])) {
            return false;
        }
    }
    return true;
}

static bool play_scene(const peer *library, void *self, canvas onto, const scene *source) {
    return (!source->background.a || library->fill(self, onto, source->background)) &&
           play_list(library, self, onto, &source->world) &&
           (!source->ambient.a || (library->fill(self, SPARE, source->ambient) &&
                                   play_list(library, self, SPARE, &source->lights) &&
                                   library->merge(self, QV_BLEND_MULTIPLY, 255))) &&
           play_list(library, self, onto, &source->ui);
}

static void play_strip(void *job, int strip, [[maybe_unused]] int member) {
    player *owner = job;
    const peer *library = owner->library;
    const frame *source = owner->playing;
    void *self = owner->instances[strip];
    // A second scene that is one picture needs no canvas of its own.
    bool is_one_picture = source->mix && source->second.world.count == 1;
    draw over = is_one_picture ? source->second.world.items[0] : (draw){};
    over.opacity = source->mix;
    owner->succeeded[strip] =
        play_scene(library, self, SCREEN, &source->first) &&
        (!source->mix ||
         (is_one_picture ? library->draw(self, SCREEN, &over)
                         : play_scene(library, self, SPARE, &source->second) &&
                               library->merge(self, QV_BLEND_NORMAL, source->mix))) &&
        (!source->fade || library->fill(self, SCREEN, qv_rgba(0, source->fade)));
    if (library->finish) {
        library->finish(self);
    }
}

static bool render(contender *base, int index) {
    player *self = (player *)base;
    self->playing = &self->work->frames[index];
    qv_crew_rouse(self->crew, self->strips - 1);
    qv_crew_run(self->crew, play_strip, self, self->strips);
    return self->succeeded[0];
}

static void destroy(contender *base) {
    player *self = (player *)base;
    qv_crew_destroy(self->crew);
    for (int i = 0; i < self->strips; i++) {
        self->library->destroy(self->instances[i]);
    }
    free_target(base->target);
    free_target(self->spare);
    SDL_free(self);
}

static contender *create(const struct setup *chosen, const workload *work, int threads) {
    player *self = must(SDL_malloc(sizeof *self));
    int strips = chosen->has_threads ? 1 : threads;
    *self = (player){
        {chosen->name, make_target(work->width, work->height, chosen->format), render, destroy},
        work,
        chosen->library,
        make_target(work->width, work->height, chosen->format),
        must(qv_crew_create(strips, nullptr)),
        strips};
    for (int i = 0; i < strips; i++) {
        int top = work->height * i / strips, bottom = work->height * (i + 1) / strips;
        peer_setup setup = {work,
                            {self->base.target, self->spare},
                            {0, top, work->width, bottom - top},
                            chosen->variant,
                            threads};
        self->instances[i] = chosen->library->create(&setup);
    }
    return &self->base;
}

int peer_contenders(const workload *work, int threads, contender *peers[MOST_PEERS]) {
    for (size_t i = 0; i < QV_COUNT(setups); i++) {
        peers[i] = create(&setups[i], work, threads);
    }
    return (int)QV_COUNT(setups);
}
