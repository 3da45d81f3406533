#include "render/software/dealing.h"

#include "render/software/blits.h"
#include "render/software/lamps.h"
#include "render/software/stamps.h"
#include "render/submit.h"

// One layer on its way into the bins.
typedef struct dealer {
    qv_bins *bins;
    qv_bin *bands;
    const qv_queue *queue;
    const qv_draw_list *list;
    int pitch;
    uint8_t faint_draws;
} dealer;

static bool deal_box(const dealer *to, const void *what, uint8_t kind, qv_box box) {
    qv_placed draw = {what, .left = box.left, box.top, (int16_t)(box.right - box.left),
                      kind, to->faint_draws};
    return qv_bins_add(to->bins, to->bands, draw, box.top, box.bottom);
}

static int stamp_form(const qv_command *command) {
    return (command->blend == QV_BLEND_ADD ? QV_FORM_TEXEL_STAMP : QV_FORM_STAMP) +
           (command->flags & QV_FLIP_X);
}

// Whether the box holds all of the ink that is on the screen, and the margins the rest.
static bool shows_whole(const qv_queue *queue, qv_box box, qv_rect ink) {
    constexpr int REACH = QV_STRIP_MARGIN - QV_PIECE_LANES;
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
    if (is_plain && bitmap->solid_rows.end && command->blend == QV_BLEND_NORMAL &&
        command->tone.a == QV_TONE_ONE && corner.x <= box.left) {
        qv_bins_note_cover(to->bins, to->bands, box.left,
                           SDL_max(box.top, corner.y + bitmap->solid_rows.first),
                           SDL_min(box.right, corner.x + bitmap->width),
                           SDL_min(box.bottom, corner.y + bitmap->solid_rows.end));
    }
    if (!is_plain || !qv_suits_a_stamp(planes) || !shows_whole(to->queue, box, ink) ||
        qv_blit_kind_of(command, QV_COVERAGE_SOFT, bitmap->peak_alpha) == QV_BLIT_KINDS) {
        return deal_box(to, command, QV_PLACED_COMMAND, box);
    }
    const qv_stamp *stamp = qv_stamp_of(bitmap, stamp_form(command), to->pitch);
    int top = SDL_max(ink.y, 0), bottom = SDL_min(ink.y + ink.height, to->queue->height);
    if (!stamp || top >= bottom || ink.x >= to->queue->width || ink.x + ink.width <= 0) {
        return stamp != nullptr;
    }
    qv_blit_kind kind = qv_blit_kind_of(command, stamp->coverage, bitmap->peak_alpha);
    return qv_bins_add(to->bins, to->bands,
                       (qv_placed){stamp, .left = (int16_t)ink.x, (int16_t)ink.y,
                                   (int16_t)ink.width, (uint8_t)kind, (uint8_t)command->tone.a},
                       top, bottom);
}

static bool deal_any(dealer *to, const qv_command *command) {
    qv_bitmap *bitmap = qv_bitmap_of(to->queue->images, command->image);
    qv_box box = command->box;
    // A quad may be faint by its corners.
    if (command->kind == QV_COMMAND_QUAD ||
        qv_is_faint(command, bitmap ? bitmap->peak_alpha : 255)) {
        to->faint_draws++;
    }
    if (command->kind == QV_COMMAND_BLIT) {
        return !bitmap || deal_blit(to, command, bitmap);
    }
    if (command->kind == QV_COMMAND_RADIAL) {
        const qv_lamp_tables *lamp = qv_lamp_tables_of(&to->bins->lamps, to->queue, command);
        return lamp && deal_box(to, lamp, QV_PLACED_LAMP, box);
    }
    if (command->kind == QV_COMMAND_FILL && command->blend == QV_BLEND_NORMAL &&
        command->tone.a == QV_TONE_ONE) {
        qv_bins_note_cover(to->bins, to->bands, box.left, box.top, box.right, box.bottom);
    }
    return (!bitmap || !qv_warps_packed(command, bitmap) || qv_packed_planes_of(bitmap)) &&
           deal_box(to, command, QV_PLACED_COMMAND, box);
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
    uint32_t corner = qv_box_corner_pair(&command->box);
    if (!stamp || stamp->pitch != pitch || qv_box_size_pair(&command->box) != bitmap->size_pair) {
        return false;
    }
    uint64_t kind = command->tone.a == QV_TONE_ONE
                        ? stamp->kinds[command->blend]
                        : qv_blit_kind_of(command, stamp->coverage, bitmap->peak_alpha);
    uint64_t word = (stamp->at_origin.word + corner) | kind << 48 | (uint64_t)command->tone.a << 56;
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

// Returns the place of the first draw from `place` on that must go the long way, or `end`. With
// no call in it, this loop keeps all that it needs in registers.
#if __has_c_attribute(gnu::optimize)
[[gnu::optimize("no-shrink-wrap-separate")]] // or GCC saves and restores them for each draw
#endif
[[gnu::noinline]] static size_t deal_wholes(const dealer *to, size_t place, size_t end) {
    const qv_images images = *to->queue->images;
    const qv_draw_list draws = *to->list;
    qv_bin *bands = to->bands;
    int shift = to->bins->shift, pitch = to->pitch;
    while (place < end &&
           deal_whole(bands, shift, pitch, &images, qv_command_in_order(&draws, place))) {
        place++;
    }
    return place;
}

static bool deal_all(dealer *to, size_t place, size_t end) {
    if (place < end && !qv_bins_open(to->bins, to->bands)) {
        return false;
    }
    for (; (place = deal_wholes(to, place, end)) < end; place++) {
        if (!deal_any(to, qv_command_in_order(to->list, place))) {
            return false;
        }
    }
    return true;
}

// Only the draws that reach outside what is kept.
static bool deal_ground(dealer *to, const qv_ground_plan *ground) {
    qv_box kept = ground->kept;
    if (kept.left == kept.right) {
        return deal_all(to, 0, ground->draws);
    }
    bool dealt = qv_bins_open(to->bins, to->bands);
    for (size_t place = 0; dealt && place < ground->draws; place++) {
        const qv_command *command = qv_command_in_order(to->list, place);
        dealt = qv_box_holds(kept, command->box) || deal_any(to, command);
    }
    return dealt;
}

bool qv_deal(qv_bins *bins, const qv_queue *queue, const qv_ground_plan *ground, int pitch) {
    dealer to = {bins, qv_bin_of(bins, QV_LAYER_GROUND, 0), queue, &queue->layers[QV_LAYER_WORLD],
                 pitch};
    bool dealt = deal_ground(&to, ground);
    for (int layer = 0; dealt && layer < QV_LAYER_COUNT; layer++) {
        to.bands = qv_bin_of(bins, layer, 0);
        to.list = &queue->layers[layer];
        dealt = deal_all(&to, layer == QV_LAYER_WORLD ? ground->draws : 0, to.list->commands.count);
    }
    return dealt;
}
