#include "sorting.h"

#include "render/command.h"
#include "support/dice.h"

#include <SDL_stdinc.h>
#include <math.h>
#include <stdlib.h>

constexpr int DRAWS = 100000;
constexpr int ROUNDS = 15;

static int ascending(const void *first, const void *second) {
    uint64_t a = *(const uint64_t *)first, b = *(const uint64_t *)second;
    return (a > b) - (a < b);
}

void race_sorting(result *outcome) {
    qv_images *images = must(qv_images_create(nullptr));
    qv_image image =
        qv_image_create(images, &(qv_pixels){.width = 8, .height = 8}, nullptr, nullptr);
    qv_queue *queue = must(qv_queue_create(images, 1280, 720, nullptr));
    float *depths = must(SDL_malloc(DRAWS * sizeof *depths));
    uint64_t *keys = must(SDL_malloc(DRAWS * sizeof *keys)), dice = 5;
    *outcome = (result){"queue", "submit and sort 100,000", 1, INFINITY, {{"qsort", INFINITY}}, 1};
    for (int round = 0; round < ROUNDS; round++) {
        for (int i = 0; i < DRAWS; i++) {
            uint32_t bits;
            depths[i] = roll_float(&dice, 0, 1000);
            SDL_memcpy(&bits, &depths[i], sizeof bits);
            keys[i] = (uint64_t)bits << 32 | (uint32_t)i;
        }
        double start = now_ns();
        qv_queue_clear(queue, qv_rgb(0));
        for (int i = 0; i < DRAWS; i++) {
            qv_draw_sprite(queue, &(qv_sprite){.image = image,
                                               .x = (float)(i & 1023),
                                               .y = (float)(i >> 8),
                                               .z = depths[i]});
        }
        must(qv_queue_sort(queue, nullptr) && qv_queue_count(queue) == DRAWS ? queue : nullptr);
        double middle = now_ns();
        qsort(keys, DRAWS, sizeof *keys, ascending);
        outcome->peers[0].ns = fmin(outcome->peers[0].ns, now_ns() - middle);
        outcome->ns = fmin(outcome->ns, middle - start);
    }
    SDL_free(keys);
    SDL_free(depths);
    qv_queue_destroy(queue);
    qv_images_destroy(images);
}
