// Most draws are a whole image, untinted and untransformed, and this is all the work they need.
#include "render/sprite.h"

// floor(value) for a value within half a million of zero, and something as far from any screen for
// the rest, NaN included. The sum's upper word is the answer, offset.
static inline int64_t near_floor(double value) {
    double sum = value + 0x1.8p20;
    int64_t bits;
    memcpy(&bits, &sum, sizeof bits);
    return (bits >> 32) - 0x41380000;
}

static inline bool is_plain(const qv_queue *queue, const qv_sprite *sprite) {
    return !(sprite->tint.a | qv_bits_of(sprite->brightness.less_one) | qv_bits_of(sprite->grey) |
             qv_bits_of(sprite->rgb_split) | qv_bits_of(sprite->scale_x.less_one) |
             qv_bits_of(sprite->scale_y.less_one) | qv_bits_of(sprite->angle) |
             qv_bits_of(sprite->shear) | qv_source_bits(sprite) | (sprite->flip & ~QV_FLIP_X) |
             queue->view.is_unusual) &&
           sprite->blend < QV_BLEND_COUNT;
}

void qv_draw_sprite(qv_queue *queue, const qv_sprite *sprite) {
    const qv_bitmap *bitmap = qv_bitmap_of(queue->images, sprite->image);
    if (!bitmap || !is_plain(queue, sprite)) {
        qv_submit_sprite(queue, sprite);
        return;
    }
    int width = bitmap->width, height = bitmap->height;
    int64_t left = near_floor(sprite->x + (0.5 - queue->view.x)),
            top = near_floor(sprite->y + (0.5 - queue->view.y));
    if (sprite->origin != QV_ORIGIN_TOP_LEFT) {
        qv_point origin = qv_origin_of(sprite, (qv_rect){0, 0, width, height});
        if (!(fabsf(origin.x) + fabsf(origin.y) < 1e5F)) {
            qv_submit_sprite(queue, sprite);
            return;
        }
        left -= near_floor(origin.x + 0.5);
        top -= near_floor(origin.y + 0.5);
    }
    qv_tone tone = {QV_TONE_ONE, QV_TONE_ONE, QV_TONE_ONE,
                    qv_bits_of(sprite->opacity.less_one)
                        ? qv_unit_byte(qv_factor_value(sprite->opacity))
                        : QV_TONE_ONE};
    qv_draw_list *list = &queue->layers[queue->layer];
    qv_box clip = queue->clip;
    if (left >= clip.left && top >= clip.top && left + width <= clip.right &&
        top + height <= clip.bottom && tone.a && !isnan(sprite->z) &&
        list->commands.count < list->key_capacity) {
        *qv_draw_list_append(list, sprite->z) = (qv_command){
            QV_COMMAND_BLIT,
            sprite->blend,
            sprite->flip | QV_COMMAND_WHOLE,
            .u = (int16_t)(sprite->flip ? width - 1 : 0),
            .box = {(int16_t)left, (int16_t)top, (int16_t)(left + width), (int16_t)(top + height)},
            .tone = tone,
            .image = sprite->image};
    } else if (tone.a && left < clip.right && top < clip.bottom && left + width > 0 &&
               top + height > 0) {
        qv_submit_blit(queue, sprite, &(qv_command){.blend = sprite->blend, .tone = tone},
                       (qv_rect){0, 0, width, height}, (qv_offset){(int)left, (int)top});
    }
}
