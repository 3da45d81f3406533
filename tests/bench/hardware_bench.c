// Times the hardware renderer beside a plain SDL_RenderCopyEx loop, with SDL's batching on, from
// the first draw until the driver has been handed everything. SDL_RENDER_DRIVER picks the driver.
//
// Mesa is told to draw nothing, which keeps software GL's rasterising out of the figure. With
// --draw it does draw, the two pictures are compared, and the wait for the last pixel is timed too.
#include "platform/display.h"
#include "support/dice.h"

#include <quarterview/render/draw.h>
#include <quarterview/render/hardware.h>

#include <math.h>
#include <stdio.h>
#include <stdlib.h>

constexpr int WIDTH = 1280;
constexpr int HEIGHT = 720;
constexpr int SPRITES = 20000;
constexpr int IMAGES = 64;
constexpr int SIDE = 16;
constexpr int ROUNDS = 15;

typedef struct bench_row {
    const char *name;
    bool by_image; // the plain loop's best case: it changes texture only 64 times
    bool turned;
} bench_row;

typedef struct bench_state {
    qv_display display;
    qv_texture target;
    qv_images *store;
    qv_queue *queue;
    qv_hardware *hardware;
    qv_image images[IMAGES];
    SDL_Texture *textures[IMAGES];
    struct {
        int image, x, y, angle;
    } sprites[SPRITES];
    qv_error error;
} bench_state;

static void require(const bench_state *bench, bool succeeded) {
    if (!succeeded) {
        fprintf(stderr, "%s\n", bench->error.message);
        exit(EXIT_FAILURE);
    }
}

static void make_images(bench_state *bench) {
    uint64_t dice = 1;
    for (int i = 0; i < IMAGES; i++) {
        qv_color texels[SIDE][SIDE];
        uint32_t color = roll(&dice);
        for (int y = 0; y < SIDE; y++) {
            for (int x = 0; x < SIDE; x++) {
                double alpha = (SIDE / 2.0 - hypot(x - 7.5, y - 7.5)) * 100;
                texels[y][x] = qv_rgba(color, (uint8_t)SDL_clamp(alpha, 0, 255));
            }
        }
        bench->images[i] =
            qv_image_create(bench->store, &(qv_pixels){texels, SIDE, SIDE}, nullptr, nullptr);
        bench->textures[i] = SDL_CreateTexture(bench->display.renderer, SDL_PIXELFORMAT_RGBA32,
                                               SDL_TEXTUREACCESS_STATIC, SIDE, SIDE);
        SDL_UpdateTexture(bench->textures[i], nullptr, texels, sizeof texels[0]);
        SDL_SetTextureBlendMode(bench->textures[i], SDL_BLENDMODE_BLEND);
    }
}

static void set_up(bench_state *bench) {
    qv_error *error = &bench->error;
    require(bench, qv_display_open_hidden(&bench->display, error));
    bench->store = qv_images_create(error);
    require(bench, bench->store);
    bench->queue = qv_queue_create(bench->store, WIDTH, HEIGHT, error);
    bench->hardware =
        qv_hardware_create(&(qv_hardware_desc){bench->display.renderer, bench->store}, error);
    qv_texture_desc target = {WIDTH, HEIGHT, SDL_TEXTUREACCESS_TARGET};
    require(bench, bench->queue && bench->hardware &&
                       qv_texture_ensure(&bench->target, bench->display.renderer, target, error));
    make_images(bench);
}

static void scatter(bench_state *bench, const bench_row *row, uint64_t dice) {
    for (int i = 0; i < SPRITES; i++) {
        bench->sprites[i].image =
            row->by_image ? i * IMAGES / SPRITES : (int)(roll(&dice) % IMAGES);
        bench->sprites[i].x = roll_between(&dice, 0, WIDTH);
        bench->sprites[i].y = roll_between(&dice, 0, HEIGHT);
        bench->sprites[i].angle = row->turned ? roll_between(&dice, 1, 359) : 0;
    }
}

static SDL_Texture *draw_ours(bench_state *bench) {
    qv_queue_clear(bench->queue, qv_rgb(0));
    for (int i = 0; i < SPRITES; i++) {
        qv_draw_sprite(bench->queue,
                       &(qv_sprite){bench->images[bench->sprites[i].image],
                                    (float)bench->sprites[i].x, (float)bench->sprites[i].y,
                                    .origin = QV_ORIGIN_CENTER,
                                    .angle = (float)bench->sprites[i].angle});
    }
    SDL_Texture *picture =
        qv_hardware_render(bench->hardware, &(qv_frame){bench->queue}, &bench->error);
    require(bench, picture);
    return picture;
}

static SDL_Texture *draw_plain(bench_state *bench) {
    SDL_Renderer *renderer = bench->display.renderer;
    SDL_SetRenderTarget(renderer, bench->target.sdl);
    SDL_SetRenderDrawColor(renderer, 0, 0, 0, 255);
    SDL_RenderClear(renderer);
    for (int i = 0; i < SPRITES; i++) {
        SDL_Rect place = {bench->sprites[i].x - SIDE / 2, bench->sprites[i].y - SIDE / 2, SIDE,
                          SIDE};
        SDL_RenderCopyEx(renderer, bench->textures[bench->sprites[i].image], nullptr, &place,
                         bench->sprites[i].angle, nullptr, SDL_FLIP_NONE);
    }
    SDL_SetRenderTarget(renderer, nullptr);
    return bench->target.sdl;
}

static void read_pixels(const bench_state *bench, SDL_Texture *picture, SDL_Rect part,
                        uint8_t *pixels) {
    SDL_SetRenderTarget(bench->display.renderer, picture);
    SDL_RenderReadPixels(bench->display.renderer, &part, SDL_PIXELFORMAT_RGB24, pixels, part.w * 3);
    SDL_SetRenderTarget(bench->display.renderer, nullptr);
}

static void compare_pictures(bench_state *bench) {
    static uint8_t pixels[2][WIDTH * HEIGHT * 3];
    read_pixels(bench, draw_ours(bench), (SDL_Rect){0, 0, WIDTH, HEIGHT}, pixels[0]);
    read_pixels(bench, draw_plain(bench), (SDL_Rect){0, 0, WIDTH, HEIGHT}, pixels[1]);
    double apart = 0;
    for (size_t i = 0; i < sizeof pixels[0]; i++) {
        apart += abs(pixels[0][i] - pixels[1][i]) / (double)sizeof pixels[0];
    }
    require(bench,
            apart < 1 || qv_fail(&bench->error, "the pictures are %.1f levels apart", apart));
}

static void print_times(const char *name, const double seconds[2]) {
    printf("%-34s %8.2f %8.2f %7.2fx\n", name, seconds[0] * 1e3, seconds[1] * 1e3,
           seconds[1] / seconds[0]);
}

static void run_row(bench_state *bench, const bench_row *row, bool draw) {
    double submitted[2] = {HUGE_VAL, HUGE_VAL}, finished[2] = {HUGE_VAL, HUGE_VAL};
    for (int round = 0; round < ROUNDS; round++) {
        scatter(bench, row, (uint64_t)round);
        for (int plain = 0; plain < 2; plain++) {
            double start = qv_seconds();
            SDL_Texture *picture = plain ? draw_plain(bench) : draw_ours(bench);
            SDL_RenderFlush(bench->display.renderer);
            submitted[plain] = fmin(submitted[plain], qv_seconds() - start);
            read_pixels(bench, picture, (SDL_Rect){0, 0, 1, 1}, (uint8_t[4]){});
            finished[plain] = fmin(finished[plain], qv_seconds() - start);
        }
    }
    print_times(row->name, submitted);
    if (draw) {
        print_times("  until drawn", finished);
        compare_pictures(bench);
    }
}

int main(int argc, char **argv) {
    static const bench_row rows[] = {
        {"sprites from 64 images"},
        {"the same, turned", .turned = true},
        {"the same, grouped by image", .by_image = true},
    };
    static bench_state bench;
    bool draw = argc == 2 && SDL_strcmp(argv[1], "--draw") == 0;
    if (argc > 1 && !draw) {
        fprintf(stderr, "usage: %s [--draw]\n", argv[0]);
        return 2;
    }
    SDL_setenv("GALLIUM_NOOP", draw ? "0" : "1", true);
    set_up(&bench);
    printf("%d sprites of %d x %d on %s, best of %d\n%-34s %8s %8s %8s\n", SPRITES, SIDE, SIDE,
           bench.display.driver.name, ROUNDS, "ms to submit", "ours", "plain", "ratio");
    for (size_t i = 0; i < SDL_arraysize(rows); i++) {
        run_row(&bench, &rows[i], draw);
    }
    qv_hardware_destroy(bench.hardware);
    qv_queue_destroy(bench.queue);
    qv_images_destroy(bench.store);
    qv_display_close(&bench.display);
    return EXIT_SUCCESS;
}
