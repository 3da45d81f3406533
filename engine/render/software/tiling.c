#include "render/software/tiling.h"

#include "render/software/blits.h"

#include <stdlib.h>
#include <string.h>

constexpr int GUESSES_FOR_A_TILE = 5;

// All that decides a plain draw's pixels.
typedef struct qv_laid_tile {
    uint64_t look; // the image's version and flips
    qv_box box;    // of the whole image
} tile;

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

qv_box qv_still_shown(const qv_queue *queue, qv_offset move) {
    return on_screen(queue,
                     moved((qv_box){0, 0, (int16_t)queue->width, (int16_t)queue->height}, move));
}

// The box of a blit's whole image. False if it is tinted, or clipped by more than the screen.
[[gnu::noinline]] static bool find_whole_box(const qv_queue *queue, const qv_command *command,
                                             const qv_bitmap *bitmap, qv_box *whole) {
    *whole = moved((qv_box){0, 0, (int16_t)bitmap->width, (int16_t)bitmap->height},
                   qv_corner_of(command, bitmap));
    return command->kind == QV_COMMAND_BLIT && !qv_is_tinted(command) &&
           is_same_box(on_screen(queue, *whole), command->box);
}

// False for a draw whose pixels may depend on where it is.
SDL_FORCE_INLINE bool tile_of(const qv_queue *queue, const qv_images *images,
                              const qv_command *command, tile *made) {
    const qv_bitmap *bitmap = qv_bitmap_of(images, command->image);
    if (!bitmap || command->blend != QV_BLEND_NORMAL || command->tone.a != QV_TONE_ONE ||
        bitmap->peak_alpha < QV_FAINT_ALPHA) {
        return false;
    }
    *made = (tile){bitmap->version << 2 | (command->flags & (QV_FLIP_X | QV_FLIP_Y)), command->box};
    return command->flags & QV_COMMAND_WHOLE ? qv_box_size_pair(&command->box) == bitmap->size_pair
                                             : find_whole_box(queue, command, bitmap, &made->box);
}

// The kept picture is a whole screen, so the tiles should cover about that much.
static bool is_worth_keeping(const qv_queue *queue, const qv_tiling *tiling) {
    int64_t uncovered = (int64_t)queue->width * queue->height;
    for (size_t i = 0; i < tiling->now.count && uncovered > 0; i++) {
        qv_box box = tiling->now.items[i].box;
        uncovered -= (int64_t)(box.right - box.left) * (box.bottom - box.top);
    }
    return tiling->now.count >= QV_FEWEST_TILES && uncovered <= 0;
}

static inline bool is_moved(const tile *old, const tile *fresh, qv_offset move) {
    return fresh->look == old->look && fresh->box.left - old->box.left == move.x &&
           fresh->box.top - old->box.top == move.y;
}

static inline bool overlaps(qv_box a, qv_box b) {
    return a.left < b.right && b.left < a.right && a.top < b.bottom && b.top < a.bottom;
}

// Whether a draw that follows all of the old tiles seems to be one more of them. If it were to
// move, it would spoil the kept picture.
static bool continues(const qv_draw_list *list, size_t place, const tile *next) {
    const qv_command *commands = list->commands.items;
    return next->box.right - next->box.left == next[-1].box.right - next[-1].box.left &&
           list->depths[qv_command_in_order(list, place) - commands] ==
               list->depths[qv_command_in_order(list, place - 1) - commands];
}

// Lists draws from `place` on, for as long as each is whole and is the next old tile, moved. Most
// are, so this loop has nothing else in it. Returns how many.
[[gnu::noinline]] static size_t list_same_tiles(const qv_queue *queue, size_t place, size_t most,
                                                const tile *old, qv_offset move, tile *fresh) {
    const qv_images images = *queue->images;
    const qv_draw_list list = queue->layers[QV_LAYER_WORLD];
    size_t count = 0;
    for (; count < most; count++) {
        const qv_command *command = qv_command_in_order(&list, place + count);
        tile next;
        if (!(command->flags & QV_COMMAND_WHOLE) || !tile_of(queue, &images, command, &next) ||
            !is_moved(&old[count], &next, move)) {
            break;
        }
        fresh[count] = next;
    }
    return count;
}

// Lists the backmost draws for as long as each is the next old tile, moved, or is new to the
// screen. Returns whether that accounts for every old tile that still shows.
static bool list_tiles(const qv_queue *queue, qv_tiling *tiling, qv_offset move) {
    const qv_draw_list *list = &queue->layers[QV_LAYER_WORLD];
    const tile *old = tiling->before.items, *old_end = old + tiling->before.count;
    tile *fresh = tiling->now.items;
    bool is_first = old == old_end;
    qv_box shown = qv_still_shown(queue, move),
           was_shown = moved(shown, (qv_offset){-move.x, -move.y});
    size_t count = 0;
    for (;; count++) {
        size_t same = list_same_tiles(
            queue, count, SDL_min(list->commands.count - count, (size_t)(old_end - old)), old, move,
            fresh + count);
        count += same;
        old += same;
        if (count == list->commands.count ||
            !tile_of(queue, queue->images, qv_command_in_order(list, count), &fresh[count])) {
            break;
        }
        while (old < old_end && !is_moved(old, &fresh[count], move) &&
               !overlaps(old->box, was_shown)) {
            old++;
        }
        if (old < old_end && is_moved(old, &fresh[count], move)) {
            old++;
        } else if (!is_first &&
                   (overlaps(fresh[count].box, shown) ||
                    (old == old_end && count > 0 && !continues(list, count, &fresh[count])))) {
            break;
        }
    }
    while (old < old_end && !overlaps(old->box, was_shown)) {
        old++;
    }
    tiling->now.count = count;
    return old == old_end;
}

// False if the tiles that are the same after this move are not worth keeping.
static bool try_move(const qv_queue *queue, qv_tiling *tiling, qv_offset move) {
    tiling->is_whole = list_tiles(queue, tiling, move);
    if (!is_worth_keeping(queue, tiling)) {
        return false;
    }
    tiling->move = move;
    return true;
}

// Of the moves that would bring an old tile to this one, the shortest past `*rank`, which it sets.
static bool next_guess(const qv_queue *queue, const qv_tiling *tiling, tile fresh, uint64_t *rank,
                       qv_offset *guess) {
    uint64_t best = UINT64_MAX;
    for (size_t i = 0; i < tiling->before.count; i++) {
        const tile *old = &tiling->before.items[i];
        qv_offset move = {fresh.box.left - old->box.left, fresh.box.top - old->box.top};
        if (abs(move.y) > SDL_min(QV_FARTHEST_MOVE, queue->height / 2) ||
            abs(move.x) > SDL_min(QV_FARTHEST_MOVE, queue->width / 2) || old->look != fresh.look) {
            continue;
        }
        uint64_t own = (uint64_t)(abs(move.x) + abs(move.y) + 1) << 32 | i;
        if (own > *rank && own < best) {
            best = own;
            *guess = move;
        }
    }
    *rank = best;
    return best != UINT64_MAX;
}

// Tries the last move, and then guesses from a few draws, as any one may be new to the screen.
static bool match_frames(const qv_queue *queue, qv_tiling *tiling) {
    if (try_move(queue, tiling, tiling->move)) {
        return true;
    }
    const qv_draw_list *list = &queue->layers[QV_LAYER_WORLD];
    size_t count = SDL_min(tiling->before.count, list->commands.count);
    for (size_t part = 7; part > 2; part -= 2) {
        tile fresh;
        uint64_t rank = 0;
        qv_offset guess = {};
        bool is_tile = count > 0 && tile_of(queue, queue->images,
                                            qv_command_in_order(list, count / part), &fresh);
        for (int i = 0;
             is_tile && i < GUESSES_FOR_A_TILE && next_guess(queue, tiling, fresh, &rank, &guess);
             i++) {
            if (try_move(queue, tiling, guess)) {
                return true;
            }
        }
    }
    return false;
}

bool qv_tiling_advance(qv_tiling *tiling, const qv_queue *queue) {
    auto last = tiling->now;
    tiling->now = tiling->before;
    tiling->before = last;
    size_t most = queue->layers[QV_LAYER_WORLD].capacity;
    bool is_found = QV_RESERVE(tiling->now, most) && QV_RESERVE(tiling->before, most) &&
                    match_frames(queue, tiling);
    tiling->now.count = is_found ? tiling->now.count : 0;
    return is_found;
}

void qv_tiling_free(qv_tiling *tiling) {
    SDL_free(tiling->now.items);
    SDL_free(tiling->before.items);
}
