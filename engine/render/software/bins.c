#include "render/software/bins.h"

#include "render/software/blits.h"
#include "render/software/lamps.h"
#include "render/software/stamps.h"
#include "render/submit.h"

#include <string.h>

// One layer on its way into the bins.
typedef struct dealer {
    qv_bins *bins;
    qv_bin *bands;
    int shift, pitch;
    const qv_queue *queue;
} dealer;

static bool add_chunk(qv_bins *bins, qv_bin *bin) {
    qv_chunk *chunk = bins->spare_chunks ? bins->spare_chunks : QV_NEW(&bins->chunks, qv_chunk, 1);
    if (chunk) {
        bins->spare_chunks = chunk->next;
        chunk->next = NULL;
        // Another core may have read it last. This asks for all of its cache lines back at once.
        for (int i = 0; i < QV_DRAWS_IN_A_CHUNK; i += 4) {
            chunk->draws[i].word = 0;
        }
        *(bin->last ? &bin->last->next : &bin->first) = chunk;
        bin->last = chunk;
        bin->next = chunk->draws;
        bin->end = chunk->draws + QV_DRAWS_IN_A_CHUNK;
    }
    return chunk != NULL;
}

// Puts a draw into the band of each row from `top` up to `bottom`, which are on the screen.
static bool deal(const dealer *to, qv_placed draw, int top, int bottom) {
    qv_bin *last = to->bands + ((bottom - 1) >> to->shift);
    for (qv_bin *bin = to->bands + (top >> to->shift); bin <= last; bin++) {
        *bin->next++ = draw;
        if (bin->next == bin->end && !add_chunk(to->bins, bin)) {
            return false;
        }
    }
    return true;
}

// For a solid draw that is about to be dealt.
static void note_cover(const dealer *to, int left, int top, int right, int bottom) {
    int rows = 1 << to->shift;
    bottom += bottom == to->queue->height ? rows - 1 : 0;
    for (int band = (top + rows - 1) >> to->shift; (band + 1) * rows <= bottom; band++) {
        qv_bin *bin = &to->bands[band];
        if (left == 0 && right >= bin->cover_right) {
            bin->cover = (qv_bin_mark){bin->last, bin->next};
        }
        if (left <= bin->cover_right) {
            bin->cover_right = SDL_max(bin->cover_right, right);
        }
        if (bin->cover_right >= to->queue->width) {
            bin->shown = bin->cover;
            bin->is_covered = true;
            bin->cover_right = 0;
        }
    }
}

static bool deal_box(const dealer *to, const void *what, uint8_t kind, qv_box box) {
    return deal(to,
                (qv_placed){what, .left = box.left, box.top, (int16_t)(box.right - box.left), kind},
                box.top, box.bottom);
}

static int stamp_form(const qv_command *command) {
    return (command->blend == QV_BLEND_ADD ? QV_FORM_TEXEL_STAMP : QV_FORM_STAMP) +
           (command->flags & QV_FLIP_X);
}

// Whether the box holds all of the ink that is on the screen, and the margins the rest.
static bool shows_whole(const qv_queue *queue, qv_box box, qv_rect ink) {
    enum { REACH = QV_STRIP_MARGIN - QV_PIECE_LANES };
    int right = ink.x + ink.width, bottom = ink.y + ink.height;
    return box.left <= SDL_max(ink.x, 0) && box.right >= SDL_min(right, queue->width) &&
           box.top <= SDL_max(ink.y, 0) && box.bottom >= SDL_min(bottom, queue->height) &&
           ink.x >= -REACH && right <= queue->width + REACH;
}

static bool deal_blit(const dealer *to, const qv_command *command, qv_bitmap *bitmap) {
    qv_offset corner = qv_corner_of(command, bitmap);
    qv_box box = command->box;
    bool is_plain = !qv_is_tinted(command) && !(command->flags & QV_FLIP_Y);
    const qv_planes *planes = qv_planes_of(bitmap, command->flags & QV_FLIP_X);
    if (!planes) {
        return false;
    }
    qv_rect ink = planes->ink;
    ink.x += corner.x;
    ink.y += corner.y;
    if (is_plain && bitmap->solid_bottom && command->blend == QV_BLEND_NORMAL &&
        command->tone.a == QV_TONE_ONE && corner.x <= box.left) {
        note_cover(to, box.left, SDL_max(box.top, corner.y + bitmap->solid_top),
                   SDL_min(box.right, corner.x + bitmap->width),
                   SDL_min(box.bottom, corner.y + bitmap->solid_bottom));
    }
    if (!is_plain || !qv_suits_a_stamp(planes) || !shows_whole(to->queue, box, ink) ||
        qv_blit_kind_of(command, QV_COVERAGE_SOFT, bitmap->peak_alpha) == QV_BLIT_KINDS) {
        return deal_box(to, command, QV_PLACED_COMMAND, box);
    }
    const qv_stamp *stamp = qv_stamp_of(bitmap, stamp_form(command), to->pitch);
    int top = SDL_max(ink.y, 0), bottom = SDL_min(ink.y + ink.height, to->queue->height);
    if (!stamp || top >= bottom || ink.x >= to->queue->width || ink.x + ink.width <= 0) {
        return stamp != NULL;
    }
    qv_blit_kind kind = qv_blit_kind_of(command, stamp->coverage, bitmap->peak_alpha);
    return deal(to,
                (qv_placed){stamp, .left = (int16_t)ink.x, (int16_t)ink.y, (int16_t)ink.width,
                            (uint8_t)kind, (uint8_t)command->tone.a},
                top, bottom);
}

static bool deal_any(const dealer *to, const qv_command *command) {
    qv_bitmap *bitmap = qv_bitmap_of(to->queue->images, command->image);
    qv_box box = command->box;
    if (command->kind == QV_COMMAND_BLIT) {
        return !bitmap || deal_blit(to, command, bitmap);
    }
    if (command->kind == QV_COMMAND_RADIAL) {
        const qv_lamp *lamp = qv_lamp_of(&to->bins->lamps, to->queue, command);
        return lamp && deal_box(to, lamp, QV_PLACED_LAMP, box);
    }
    if (command->kind == QV_COMMAND_FILL && command->blend == QV_BLEND_NORMAL &&
        command->tone.a == QV_TONE_ONE) {
        note_cover(to, box.left, box.top, box.right, box.bottom);
    }
    return (!bitmap || !qv_warps_packed(command, bitmap) || qv_packed_planes_of(bitmap)) &&
           deal_box(to, command, QV_PLACED_COMMAND, box);
}

// Two 16-bit numbers that lie side by side, as one.
static inline uint32_t pair_at(const void *first) {
    uint32_t pair;
    memcpy(&pair, first, sizeof pair);
    return pair;
}

// The short way, for a whole image whose stamp is ready and whose one or two bins stay short of
// full. False, with nothing done, for any other draw. Most of a frame's draws come through here, so
// it works on whole words.
SDL_FORCE_INLINE bool deal_whole(qv_bin *bands, int shift, int pitch, const qv_images *images,
                                 const qv_command *command) {
    // The image may have been destroyed or replaced since the draw was queued.
    if (!(command->flags & QV_COMMAND_WHOLE) ||
        images->slots.all.items[command->image.slot].generation != command->image.generation) {
        return false;
    }
    const qv_bitmap *bitmap = &images->bitmaps.items[command->image.slot];
    const qv_stamp *stamp = bitmap->forms[stamp_form(command)].ready;
    uint32_t corner = pair_at(&command->box.left);
    if (!stamp || stamp->pitch != pitch ||
        pair_at(&command->box.right) - corner != bitmap->size_pair) {
        return false;
    }
    uint64_t word = stamp->at_origin.word + corner, kind = stamp->at_origin.kind;
    if (command->blend != QV_BLEND_NORMAL || command->tone.a != QV_TONE_ONE) {
        kind = qv_blit_kind_of(command, stamp->coverage, bitmap->peak_alpha);
        word = word << 16 >> 16 | kind << 48 | (uint64_t)command->tone.a << 56;
    }
    unsigned top = (uint32_t)word >> 16;
    qv_bin *first = bands + (top >> shift), *last = bands + ((top + stamp->height - 1) >> shift);
    qv_placed *upper = first->next, *lower = last->next;
    if (kind == QV_BLIT_KINDS || first + 1 < last || upper + 1 == first->end ||
        lower + 1 == last->end) {
        return false;
    }
    // Whether a small draw has one band or two cannot be foretold, so there is no branch on it.
    upper->what = lower->what = stamp;
    upper->word = lower->word = word;
    first->next = upper + 1;
    last->next = lower + 1;
    return true;
}

// Returns the place of the first draw from `place` on that must go the long way, or the count. With
// no call in it, this loop keeps all that it needs in registers.
static QV_NOT_INLINE size_t deal_wholes(const dealer *to, const qv_draw_list *list, size_t place) {
    const qv_images images = *to->queue->images;
    const qv_draw_list draws = *list;
    qv_bin *bands = to->bands;
    int shift = to->shift, pitch = to->pitch;
    while (place < draws.commands.count &&
           deal_whole(bands, shift, pitch, &images, qv_command_in_order(&draws, place))) {
        place++;
    }
    return place;
}

static bool fill_layer(const dealer *to, const qv_draw_list *list) {
    for (int band = 0; band < to->bins->band_count; band++) {
        qv_bin *bin = &to->bands[band];
        if (!add_chunk(to->bins, bin)) {
            return false;
        }
        bin->shown = (qv_bin_mark){bin->first, bin->next};
    }
    for (size_t i = 0; (i = deal_wholes(to, list, i)) < list->commands.count; i++) {
        if (!deal_any(to, qv_command_in_order(list, i))) {
            return false;
        }
    }
    return true;
}

static bool empty_bins(qv_bins *bins, int band_count) {
    for (; bins->bins.count > 0; bins->bins.count--) {
        qv_bin *bin = &bins->bins.items[bins->bins.count - 1];
        if (bin->first) {
            bin->last->next = bins->spare_chunks;
            bins->spare_chunks = bin->first;
        }
    }
    qv_arena_rewind(&bins->lamps);
    size_t count = (size_t)QV_LAYER_COUNT * band_count;
    if (!QV_RESERVE(bins->bins, count)) {
        return false;
    }
    memset(bins->bins.items, 0, count * sizeof(qv_bin));
    bins->bins.count = count;
    bins->band_count = band_count;
    return true;
}

bool qv_bins_fill(qv_bins *bins, const qv_queue *queue, int band_shift, int pitch) {
    bool filled = empty_bins(bins, ((queue->height - 1) >> band_shift) + 1);
    for (int layer = 0; filled && layer < QV_LAYER_COUNT; layer++) {
        filled = !queue->layers[layer].commands.count ||
                 fill_layer(&(dealer){bins, qv_bin_of(bins, layer, 0), band_shift, pitch, queue},
                            &queue->layers[layer]);
    }
    return filled;
}

void qv_bins_free(qv_bins *bins) {
    SDL_free(bins->bins.items);
    qv_arena_free(&bins->chunks);
    qv_arena_free(&bins->lamps);
}
