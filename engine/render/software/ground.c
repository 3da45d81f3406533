#include "render/software/ground.h"

#include "pixel/rgb565.h"
#include "render/software/tiling.h"

#include <SDL_stdinc.h>
#include <string.h>

// After a frame with no ground, so many go by before the next look.
constexpr int FRAMES_OF_REST = 60;
// The picture slides through its memory as it scrolls, with so many rows of room each way.
constexpr int ROWS_OF_ROOM = 2 * QV_FARTHEST_MOVE;

typedef struct qv_ground {
    qv_tiling tiling;
    uint16_t *pixels;
    ptrdiff_t start;  // of the picture, within the pixels
    bool has_picture; // of the last frame's tiles, on this background
    uint16_t background;
    int frames_kept, rest;
} qv_ground;

static void start_again(qv_ground *ground) {
    // Ground that held for a while, as animated tiles do, is looked for again at once.
    ground->rest = ground->frames_kept > 2 ? 0 : FRAMES_OF_REST;
    ground->frames_kept = 0;
    ground->has_picture = false;
}

// With slack, so that no thread touches the rows of another.
static ptrdiff_t pitch_of(const qv_queue *queue) {
    return queue->width + QV_ROW_SLACK;
}

// Moves the picture's start against its scrolling, so that the pixels which still show stay put.
static void slide(const qv_queue *queue, qv_ground *ground) {
    ptrdiff_t pitch = pitch_of(queue), middle = ROWS_OF_ROOM * pitch;
    ptrdiff_t step = ground->tiling.move.y * pitch + ground->tiling.move.x;
    if (ground->start - step < 0 || ground->start - step > 2 * middle) {
        memmove(ground->pixels + middle, ground->pixels + ground->start,
                pitch * queue->height * sizeof *ground->pixels);
        ground->start = middle;
    }
    ground->start -= step;
}

static qv_ground_plan plan_of(const qv_queue *queue, qv_ground *ground) {
    uint16_t background = qv_pack565(queue->background.r, queue->background.g, queue->background.b);
    bool is_kept =
        ground->has_picture && ground->tiling.is_whole && background == ground->background;
    ground->frames_kept = SDL_min(ground->frames_kept + is_kept, FRAMES_OF_REST);
    ground->has_picture = false;
    ground->background = background;
    slide(queue, ground);
    return (qv_ground_plan){
        ground->tiling.now.count,
        is_kept ? qv_still_shown(queue, ground->tiling.move) : (qv_box){},
        {ground->pixels + ground->start, pitch_of(queue), queue->width, queue->height}};
}

static qv_ground *ground_of(qv_queue *queue) {
    if (!queue->ground && queue->layers[QV_LAYER_WORLD].commands.count >= QV_FEWEST_TILES) {
        queue->ground = SDL_calloc(1, sizeof *queue->ground);
    }
    return queue->ground;
}

static bool has_pixels(const qv_queue *queue, qv_ground *ground) {
    if (!ground->pixels) {
        ground->pixels = SDL_calloc((size_t)pitch_of(queue) * (queue->height + 2 * ROWS_OF_ROOM),
                                    sizeof *ground->pixels);
    }
    return ground->pixels;
}

qv_ground_plan qv_ground_plan_for(qv_queue *queue) {
    qv_ground *ground = ground_of(queue);
    if (!ground || (ground->rest > 0 && ground->rest--)) {
        return (qv_ground_plan){};
    }
    bool is_first = ground->tiling.now.count == 0;
    if (!qv_tiling_advance(&ground->tiling, queue)) {
        start_again(ground);
        return (qv_ground_plan){};
    }
    return !is_first && has_pixels(queue, ground) ? plan_of(queue, ground) : (qv_ground_plan){};
}

void qv_ground_done(qv_queue *queue, const qv_ground_plan *plan) {
    if (plan->draws) {
        queue->ground->has_picture = true;
    }
}

void qv_ground_destroy(qv_ground *ground) {
    if (ground) {
        qv_tiling_free(&ground->tiling);
        SDL_free(ground->pixels);
        SDL_free(ground);
    }
}
