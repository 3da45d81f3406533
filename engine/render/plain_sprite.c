// Most draws are a whole image, untinted and untransformed, and this is all the work they need.
#include "render/sprite.h"

static inline bool is_plain(const qv_queue *queue, const qv_sprite *sprite) {
    return !(sprite->tint.a | qv_bits_of(sprite->brightness.less_one) | qv_bits_of(sprite->grey) |
             qv_bits_of(sprite->rgb_split) | qv_bits_of(sprite->scale_x.less_one) |
             qv_bits_of(sprite->scale_y.less_one) | qv_bits_of(sprite->angle) |
             qv_bits_of(sprite->shear) | qv_source_bits(sprite) | (sprite->flip & ~QV_FLIP_X) |
             queue->view.is_unusual) &&
           sprite->blend < QV_BLEND_COUNT && !isnan(sprite->z);
}

static inline qv_tone tone_at(uint8_t opacity) {
    return (qv_tone){QV_TONE_ONE, QV_TONE_ONE, QV_TONE_ONE, opacity};
}

// Out of line, so that the usual draw needs no stack frame.
[[gnu::noinline]] static void submit_clipped(qv_queue *queue, const qv_sprite *sprite,
                                             const qv_bitmap *bitmap, int64_t left, int64_t top,
                                             uint8_t opacity) {
    if (left < queue->width && top < queue->height && left + bitmap->width > 0 &&
        top + bitmap->height > 0) {
        qv_submit_blit(
            queue, sprite, &(qv_command){.blend = sprite->blend, .tone = tone_at(opacity)},
            (qv_rect){0, 0, bitmap->width, bitmap->height}, (qv_offset){(int)left, (int)top});
    }
}

// Writes the command a word at a time, which compilers do not manage from its fields.
SDL_FORCE_INLINE void submit_at(qv_queue *queue, const qv_sprite *sprite, const qv_bitmap *bitmap,
                                int64_t left, int64_t top, uint8_t opacity) {
    qv_draw_list *list = queue->view.list;
    if (left < queue->clip.left || top < queue->clip.top ||
        left + bitmap->width > queue->clip.right || top + bitmap->height > queue->clip.bottom ||
        list->commands.count == list->capacity) {
        submit_clipped(queue, sprite, bitmap, left, top, opacity);
        return;
    }
    uint64_t corner = left | top << 16, flip = sprite->flip;
    uint64_t words[3] = {QV_COMMAND_BLIT | (uint64_t)sprite->blend << 8 |
                             (flip | QV_COMMAND_WHOLE) << 16 | flip * (bitmap->width - 1) << 32,
                         corner | (corner + bitmap->size_pair) << 32,
                         QV_TONE_ONE * UINT64_C(0x100010001) | (uint64_t)opacity << 48};
    qv_command *command = qv_draw_list_append(list, sprite->z);
    memcpy(command, &words[0], sizeof *words);
    memcpy(&command->box, &words[1], sizeof *words);
    memcpy(&command->tone, &words[2], sizeof *words);
    command->image = sprite->image;
}

// The same for a sprite with an origin or an opacity.
[[gnu::noinline]] static void submit_adjusted(qv_queue *queue, const qv_sprite *sprite,
                                              const qv_bitmap *bitmap, int64_t left, int64_t top) {
    if (sprite->origin != QV_ORIGIN_TOP_LEFT) {
        qv_point origin = qv_origin_of(sprite, (qv_rect){0, 0, bitmap->width, bitmap->height});
        if (!(fabsf(origin.x) + fabsf(origin.y) < 1e5F)) {
            qv_submit_sprite(queue, sprite);
            return;
        }
        left -= qv_unbiased(origin.x + QV_SNAP_BIAS);
        top -= qv_unbiased(origin.y + QV_SNAP_BIAS);
    }
    uint8_t opacity = qv_unit_byte(qv_factor_value(sprite->opacity));
    if (opacity) {
        submit_at(queue, sprite, bitmap, left, top, opacity);
    }
}

void qv_draw_sprite(qv_queue *queue, const qv_sprite *sprite) {
    const qv_images *images = queue->images;
    if (!qv_slots_holds(&images->slots, sprite->image) || !is_plain(queue, sprite)) {
        qv_submit_sprite(queue, sprite);
        return;
    }
    const qv_bitmap *bitmap = &images->bitmaps.items[sprite->image.slot];
    int64_t left = qv_unbiased(sprite->x + queue->view.snap_x),
            top = qv_unbiased(sprite->y + queue->view.snap_y);
    if (sprite->origin | qv_bits_of(sprite->opacity.less_one)) {
        submit_adjusted(queue, sprite, bitmap, left, top);
    } else {
        submit_at(queue, sprite, bitmap, left, top, QV_TONE_ONE);
    }
}
