#include "render/software/load.h"

#include "render/software/crew.h"

#include <SDL_stdinc.h>
#include <math.h>

// Pixels of drawing that repay waking one more thread.
constexpr int WORK_FOR_A_HELPER = 550000;

constexpr int MOST_BAND_PIXELS = 130000;
constexpr int FEWEST_BANDS = 5;

// What a command costs beyond its pixels, and how much dearer a sampled or lit pixel is than a
// copied one.
constexpr int WORK_OF_A_COMMAND = 200;
constexpr int WORK_OF_SAMPLING = 6;
constexpr int WORK_OF_LIGHTING = 4;

void qv_load_add(qv_load *total, const qv_queue *queue) {
    if (queue && qv_queue_is_lit(queue)) {
        total->work += (uint64_t)queue->width * queue->height * WORK_OF_LIGHTING;
    }
    for (int layer = 0; queue && layer < QV_LAYER_COUNT; layer++) {
        const qv_draw_list *list = &queue->layers[layer];
        size_t stride = list->commands.count / 16 + 1;
        for (size_t i = stride / 2; i < list->commands.count; i += stride) {
            const qv_command *command = &list->commands.items[i];
            uint64_t pixels = (uint64_t)(command->box.right - command->box.left) *
                              (command->box.bottom - command->box.top);
            bool is_sampled = command->kind == QV_COMMAND_WARP || command->kind == QV_COMMAND_QUAD;
            total->draws += stride * (is_sampled ? WORK_OF_SAMPLING : 1);
            total->has_glows |= command->blend == QV_BLEND_ADD;
            total->pixels += pixels * stride;
            total->work +=
                (pixels + WORK_OF_A_COMMAND) * (is_sampled ? WORK_OF_SAMPLING : 1) * stride;
        }
    }
}

// Large draws go fastest in a band that fits the nearest cache, and small ones in a tall band that
// seldom cuts them, unless glows treble its bytes. Only the picture may decide: glows come down
// band by band, and must do so alike on every machine.
int qv_band_shift_for(int width, int height, qv_load total) {
    uint64_t usual = total.pixels / (total.draws + 1);
    int shift = usual > 10000 ? 4 : usual > 1500 || total.has_glows ? 5 : 6;
    while (shift > 3 && (width << shift > MOST_BAND_PIXELS || FEWEST_BANDS << shift > height)) {
        shift--;
    }
    return shift;
}

// Each costs the same to wake, and saves less than the one before.
int qv_helpers_for(uint64_t work) {
    return (int)SDL_min(sqrt((double)work / WORK_FOR_A_HELPER), QV_MOST_THREADS);
}
