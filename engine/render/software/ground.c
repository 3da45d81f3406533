#include "render/software/ground.h"

#include "render/software/blits.h"

#include <limits.h>
#include <math.h>
#include <stdlib.h>
#include <string.h>

// Fewer draws are as quick to draw as to copy.
constexpr int FEWEST_DRAWS = 32;
// After a frame with no ground, so many go by before the next look.
constexpr int FRAMES_OF_REST = 60;
constexpr int FARTHEST_MOVE = 64;
// The picture slides through its memory as it scrolls, with so many rows of room each way.
constexpr int ROWS_OF_ROOM = 2 * FARTHEST_MOVE;
constexpr int MOST_GUESSES = 12;

// All that decides a plain draw's pixels.
typedef struct tile {
    uint64_t look; // the image's version and flips
    qv_box box;    // of the whole image
    float z;
} tile;

typedef struct tiling {
    QV_ARRAY(tile) tiles;
    uint16_t background;
} tiling;

typedef struct qv_ground {
    tiling now, before;
    float ceiling; // something at this z has been seen to change
    qv_offset move;
    uint16_t *pixels;
    ptrdiff_t start;  // of the picture, within the pixels
    bool has_picture; // of `before`
    int frames_kept, rest;
} qv_ground;

static bool is_same_box(qv_box a, qv_box b) {
    return memcmp(&a, &b, sizeof a) == 0;
}

static qv_box moved(qv_box box, qv_offset move) {
    return (qv_box){(int16_t)(box.left + move.x), (int16_t)(box.top + move.y),
                    (int16_t)(box.right + move.x), (int16_t)(box.bottom + move.y)};
}

static qv_box on_screen(const qv_queue *queue, qv_box box) {
    return (qv_box){SDL_max(box.left, 0), SDL_max(box.top, 0),
                    (int16_t)SDL_min(box.right, queue->width),
                    (int16_t)SDL_min(box.bottom, queue->height)};
}

// The part of the screen that also showed before its picture moved by this much.
static qv_box still_shown(const qv_queue *queue, qv_offset move) {
    return on_screen(queue,
                     moved((qv_box){0, 0, (int16_t)queue->width, (int16_t)queue->height}, move));
}

// False for a draw whose pixels may depend on where it is, or that is clipped by more than the
// screen.
static inline bool tile_of(const qv_queue *queue, const qv_command *command, tile *made) {
    const qv_bitmap *bitmap = qv_bitmap_of(queue->images, command->image);
    if (!bitmap || command->blend != QV_BLEND_NORMAL || command->tone.a != QV_TONE_ONE ||
        qv_is_faint(command, bitmap->peak_alpha)) {
        return false;
    }
    made->look = bitmap->version << 2 | (command->flags & (QV_FLIP_X | QV_FLIP_Y));
    made->box = command->box;
    if (command->flags & QV_COMMAND_WHOLE) {
        return qv_box_size_pair(&command->box) == bitmap->size_pair;
    }
    if (command->kind != QV_COMMAND_BLIT || qv_is_tinted(command)) {
        return false;
    }
    qv_box whole = moved((qv_box){0, 0, (int16_t)bitmap->width, (int16_t)bitmap->height},
                         qv_corner_of(command, bitmap));
    made->box = whole;
    return is_same_box(on_screen(queue, whole), command->box);
}

static bool list_tiles(const qv_queue *queue, qv_ground *ground) {
    const qv_draw_list *list = &queue->layers[QV_LAYER_WORLD];
    if (!QV_RESERVE(ground->now.tiles, list->capacity) ||
        !QV_RESERVE(ground->before.tiles, list->capacity)) {
        return false;
    }
    tile *tiles = ground->now.tiles.items;
    size_t count = 0;
    for (float ceiling = ground->ceiling; tiles && count < list->commands.count; count++) {
        const qv_command *command = qv_command_in_order(list, count);
        tiles[count].z = list->depths[command - list->commands.items];
        if (tiles[count].z >= ceiling || !tile_of(queue, command, &tiles[count])) {
            break;
        }
    }
    ground->now.tiles.count = count;
    ground->now.background =
        qv_pack565(queue->background.r, queue->background.g, queue->background.b);
    return true;
}

// Copying costs the whole screen, so the tiles should cover about that much.
static bool is_worth_keeping(const qv_queue *queue, const tiling *now) {
    int64_t uncovered = (int64_t)queue->width * queue->height;
    for (size_t i = 0; i < now->tiles.count && uncovered > 0; i++) {
        qv_box box = now->tiles.items[i].box;
        uncovered -= (int64_t)(box.right - box.left) * (box.bottom - box.top);
    }
    return now->tiles.count >= FEWEST_DRAWS && uncovered <= 0;
}

static inline bool overlaps(qv_box a, qv_box b) {
    return a.left < b.right && b.left < a.right && a.top < b.bottom && b.top < a.bottom;
}

// The lowest z at which the two frames differ, within what both show. NaN if they never do.
static float first_change(const qv_queue *queue, const qv_ground *ground, qv_offset move) {
    const tile *fresh = ground->now.tiles.items, *fresh_end = fresh + ground->now.tiles.count;
    const tile *old = ground->before.tiles.items, *old_end = old + ground->before.tiles.count;
    qv_box shown = still_shown(queue, move),
           was_shown = moved(shown, (qv_offset){-move.x, -move.y});
    for (;;) {
        while (fresh < fresh_end && old < old_end && fresh->look == old->look &&
               fresh->box.left - old->box.left == move.x &&
               fresh->box.top - old->box.top == move.y) {
            fresh++, old++;
        }
        if (fresh < fresh_end && !overlaps(fresh->box, shown)) {
            fresh++;
        } else if (old < old_end && !overlaps(old->box, was_shown)) {
            old++;
        } else {
            return fminf(fresh < fresh_end ? fresh->z : NAN, old < old_end ? old->z : NAN);
        }
    }
}

// Of the backmost z, the tile nearest the middle of the screen: the likeliest to have shown before.
static ptrdiff_t middle_tile(const qv_queue *queue, const tiling *now) {
    const tile *tiles = now->tiles.items;
    ptrdiff_t middle = 0;
    int least = INT_MAX;
    for (size_t i = 0; i < now->tiles.count && tiles[i].z == tiles->z; i++) {
        qv_box box = tiles[i].box;
        int distance =
            abs(box.left + box.right - queue->width) + abs(box.top + box.bottom - queue->height);
        middle = distance < least ? (ptrdiff_t)i : middle;
        least = SDL_min(least, distance);
    }
    return middle;
}

// Tries the last move, and then those that would bring an old tile to the middle one. Gives what
// first_change does for the first move under which the backmost z is unchanged.
static float find_move(const qv_queue *queue, qv_ground *ground) {
    const tile *tiles = ground->now.tiles.items, *old = ground->before.tiles.items;
    float change = first_change(queue, ground, ground->move);
    ptrdiff_t middle = change <= tiles->z ? middle_tile(queue, &ground->now) : 0,
              count = (ptrdiff_t)ground->before.tiles.count;
    // Nearest in the list first: 0, −1, 1, −2, ...
    for (ptrdiff_t step = 0, guesses = 0;
         change <= tiles->z && guesses < MOST_GUESSES && step < 2 * count; step++) {
        ptrdiff_t i = middle + (step % 2 ? -(step + 1) / 2 : step / 2);
        if (i < 0 || i >= count || old[i].look != tiles[middle].look) {
            continue;
        }
        qv_offset move = {tiles[middle].box.left - old[i].box.left,
                          tiles[middle].box.top - old[i].box.top};
        if (abs(move.x) <= SDL_min(FARTHEST_MOVE, queue->width / 2) &&
            abs(move.y) <= SDL_min(FARTHEST_MOVE, queue->height / 2)) {
            guesses++;
            ground->move = move;
            change = first_change(queue, ground, move);
        }
    }
    return change;
}

// Leaves in `now` the tiles that were also there before. False if those are not worth keeping.
static bool match_frames(const qv_queue *queue, qv_ground *ground) {
    float change = find_move(queue, ground);
    tiling *now = &ground->now;
    if (!isnan(change)) {
        while (now->tiles.count && now->tiles.items[now->tiles.count - 1].z >= change) {
            now->tiles.count--;
        }
        ground->ceiling = change;
    }
    ground->has_picture &= isnan(change) && now->background == ground->before.background;
    return is_worth_keeping(queue, now);
}

static void start_again(qv_ground *ground) {
    // Ground that held for a while, as animated tiles do, is looked for again at once.
    ground->rest = ground->frames_kept > 2 ? 0 : FRAMES_OF_REST;
    ground->frames_kept = 0;
    ground->ceiling = INFINITY;
    ground->now.tiles.count = 0;
    ground->has_picture = false;
}

// With slack, so that no thread touches the rows of another.
static ptrdiff_t pitch_of(const qv_queue *queue) {
    return queue->width + QV_ROW_SLACK;
}

// Moves the picture's start against its scrolling, so that the pixels which still show stay put.
static void slide(const qv_queue *queue, qv_ground *ground) {
    ptrdiff_t pitch = pitch_of(queue), middle = ROWS_OF_ROOM * pitch;
    ptrdiff_t step = ground->move.y * pitch + ground->move.x;
    if (ground->start - step < 0 || ground->start - step > 2 * middle) {
        memmove(ground->pixels + middle, ground->pixels + ground->start,
                pitch * queue->height * sizeof *ground->pixels);
        ground->start = middle;
    }
    ground->start -= step;
}

static qv_ground_plan plan_of(const qv_queue *queue, qv_ground *ground) {
    slide(queue, ground);
    qv_ground_plan plan = {
        ground->now.tiles.count,
        ground->has_picture ? still_shown(queue, ground->move) : (qv_box){},
        {ground->pixels + ground->start, pitch_of(queue), queue->width, queue->height}};
    ground->frames_kept = ground->has_picture ? SDL_min(ground->frames_kept + 1, FRAMES_OF_REST)
                                              : ground->frames_kept;
    ground->has_picture = false;
    return plan;
}

static qv_ground *ground_of(qv_queue *queue) {
    if (!queue->ground && queue->layers[QV_LAYER_WORLD].commands.count >= FEWEST_DRAWS &&
        (queue->ground = SDL_malloc(sizeof *queue->ground))) {
        *queue->ground = (qv_ground){.ceiling = INFINITY};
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
    qv_ground_plan plan = {};
    if (!ground || (ground->rest > 0 && ground->rest--)) {
        return plan;
    }
    bool is_first = ground->before.tiles.count == 0;
    if (!list_tiles(queue, ground) || ground->now.tiles.count < FEWEST_DRAWS ||
        !(is_first ? is_worth_keeping(queue, &ground->now) : match_frames(queue, ground)) ||
        !has_pixels(queue, ground)) {
        start_again(ground);
    } else if (!is_first) {
        plan = plan_of(queue, ground);
    }
    tiling last = ground->before;
    ground->before = ground->now;
    ground->now = last;
    return plan;
}

void qv_ground_done(qv_queue *queue, const qv_ground_plan *plan) {
    if (plan->draws) {
        queue->ground->has_picture = true;
    }
}

void qv_ground_destroy(qv_ground *ground) {
    if (ground) {
        SDL_free(ground->now.tiles.items);
        SDL_free(ground->before.tiles.items);
        SDL_free(ground->pixels);
        SDL_free(ground);
    }
}
