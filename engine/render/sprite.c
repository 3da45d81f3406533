// Turns a sprite into a blit where its texels land 1:1 on pixels, and into a warp where not.
#include "render/sprite.h"

constexpr int MOST_BRIGHTNESS = 4;

// False if the sprite would not show.
static inline bool set_tone(qv_command *command, const qv_sprite *sprite) {
    command->tone = (qv_tone){QV_TONE_ONE, QV_TONE_ONE, QV_TONE_ONE, QV_TONE_ONE};
    if (qv_bits_of(sprite->opacity.less_one)) {
        command->tone.a = qv_unit_byte(qv_factor_value(sprite->opacity));
    }
    if (sprite->tint.a | qv_bits_of(sprite->brightness.less_one) | qv_bits_of(sprite->grey)) {
        float brightness = qv_clamp(qv_factor_value(sprite->brightness), MOST_BRIGHTNESS);
        float strength = (float)sprite->tint.a / 255;
        command->tone.r =
            (uint16_t)((255 - (float)(255 - sprite->tint.r) * strength) * brightness + 0.5F);
        command->tone.g =
            (uint16_t)((255 - (float)(255 - sprite->tint.g) * strength) * brightness + 0.5F);
        command->tone.b =
            (uint16_t)((255 - (float)(255 - sprite->tint.b) * strength) * brightness + 0.5F);
        command->grey = qv_unit_byte(sprite->grey);
        if (!isfinite(sprite->brightness.less_one + sprite->grey)) {
            return false;
        }
    }
    return command->tone.a != 0;
}

// Cuts the source down to the image, and moves the origin so that what is left stays in place.
static bool cut_to_image(const qv_bitmap *bitmap, unsigned flip, qv_rect *source,
                         qv_point *origin) {
    int right = source->x + source->width, bottom = source->y + source->height;
    int left = SDL_max(source->x, 0), top = SDL_max(source->y, 0);
    int width = SDL_min(right, bitmap->width) - left,
        height = SDL_min(bottom, bitmap->height) - top;
    if (width < 1 || height < 1) {
        return false;
    }
    origin->x -= (float)(flip & QV_FLIP_X ? right - left - width : left - source->x);
    origin->y -= (float)(flip & QV_FLIP_Y ? bottom - top - height : top - source->y);
    *source = (qv_rect){left, top, width, height};
    return true;
}

void qv_submit_blit(qv_queue *queue, const qv_sprite *sprite, const qv_command *look,
                    qv_rect source, qv_offset at) {
    int left = at.x, top = at.y;
    qv_box box;
    qv_command *command =
        qv_clip_box(queue, left, top, left + source.width, top + source.height, &box)
            ? qv_queue_append(queue, queue->layer, sprite->z)
            : nullptr;
    if (command) {
        unsigned flip = sprite->flip & (QV_FLIP_X | QV_FLIP_Y);
        int across = box.left - left, down = box.top - top;
        *command = (qv_command){
            QV_COMMAND_BLIT,
            look->blend,
            (uint8_t)flip,
            look->grey,
            .u = (int16_t)(source.x + (flip & QV_FLIP_X ? source.width - 1 - across : across)),
            .v = (int16_t)(source.y + (flip & QV_FLIP_Y ? source.height - 1 - down : down)),
            .box = box,
            .tone = look->tone,
            .image = sprite->image};
    }
}

// Exact at quarter turns, where an error in the last bit would double or drop a row of texels.
static void sine_and_cosine(float degrees, double *sine, double *cosine) {
    *sine = 0;
    *cosine = 1;
    if (degrees != 0) {
        float radians = (fabsf(degrees) > 360 ? fmodf(degrees, 360) : degrees) * 0.017453292F;
        float s = sinf(radians), c = cosf(radians);
        bool is_quarter = fabsf(s * c) < 1e-6F;
        *sine = is_quarter ? (float)qv_snap(s) : s;
        *cosine = is_quarter ? (float)qv_snap(c) : c;
    }
}

static void submit_warp(qv_queue *queue, const qv_sprite *sprite, const qv_command *look,
                        qv_rect source, qv_point origin, qv_offset at) {
    double zoom = queue->view.zoom, sine, cosine;
    double scale_x = qv_factor_value(sprite->scale_x) * zoom,
           scale_y = qv_factor_value(sprite->scale_y) * zoom;
    double left = -origin.x * scale_x, width = source.width * scale_x;
    double top = -origin.y * scale_y, height = source.height * scale_y;
    double reach = fabs(left) + fabs(top) + width + height;
    if (!(width > 0 && height > 0) || !qv_is_drawable(2 * reach * (1 + fabsf(sprite->shear))) ||
        !isfinite(sprite->angle)) {
        return;
    }
    // The unturned sprite's corner goes on the pixel grid, as a blit's does.
    double x = at.x - qv_snap(-left) - left, y = at.y - qv_snap(-top) - top;
    if (zoom != 1 && sprite->angle == 0 && zoom != floor(zoom)) {
        // Each edge snaps by itself, or tiles would show seams.
        double exact_x = sprite->x * zoom + left, exact_y = sprite->y * zoom + top;
        x = at.x - floor(sprite->x * zoom + 0.5) + floor(exact_x + 0.5) - left;
        y = at.y - floor(sprite->y * zoom + 0.5) + floor(exact_y + 0.5) - top;
        width = floor(exact_x + width + 0.5) - floor(exact_x + 0.5);
        height = floor(exact_y + height + 0.5) - floor(exact_y + 0.5);
    }
    sine_and_cosine(sprite->angle, &sine, &cosine);
    if (sprite->flip & QV_FLIP_X) {
        left += width;
        width = -width;
    }
    if (sprite->flip & QV_FLIP_Y) {
        top += height;
        height = -height;
    }
    left -= top * sprite->shear;
    x += left * cosine - top * sine;
    y += left * sine + top * cosine;
    // The sides that leave the source's top-left corner.
    double across_x = width * cosine, down_x = -height * (sprite->shear * cosine + sine);
    double across_y = width * sine, down_y = height * (cosine - sprite->shear * sine);
    double middle_x = x + (across_x + down_x) / 2, half_width = (fabs(across_x) + fabs(down_x)) / 2;
    double middle_y = y + (across_y + down_y) / 2,
           half_height = (fabs(across_y) + fabs(down_y)) / 2;
    qv_box box;
    qv_figure *figure = qv_clip_extent(queue, middle_x - half_width, middle_y - half_height,
                                       middle_x + half_width, middle_y + half_height, &box)
                            ? qv_queue_figure(queue)
                            : nullptr;
    qv_command *command = figure ? qv_queue_append(queue, queue->layer, sprite->z) : nullptr;
    if (command) {
        figure->warp.corner = (qv_point){(float)x, (float)y};
        figure->warp.across = (qv_point){(float)(x + across_x), (float)(y + across_y)};
        figure->warp.down = (qv_point){(float)(x + down_x), (float)(y + down_y)};
        figure->warp.source = source;
        *command = (qv_command){QV_COMMAND_WARP,
                                look->blend,
                                sprite->smooth ? QV_COMMAND_SMOOTH : 0,
                                look->grey,
                                .detail = (uint32_t)(queue->figures.count - 1),
                                .box = box,
                                .tone = look->tone,
                                .image = sprite->image};
    }
}

static inline bool is_warped(const qv_queue *queue, const qv_sprite *sprite) {
    uint32_t bits = qv_bits_of(sprite->scale_x.less_one) | qv_bits_of(sprite->scale_y.less_one) |
                    qv_bits_of(sprite->angle) | qv_bits_of(sprite->shear);
    return bits << 1 || queue->view.zoom != 1;
}

static void submit_placed(qv_queue *queue, const qv_sprite *sprite, const qv_command *command,
                          const qv_bitmap *bitmap, qv_offset at) {
    qv_rect source = qv_source_of(sprite, bitmap);
    qv_point origin = qv_origin_of(sprite, source);
    if (!cut_to_image(bitmap, sprite->flip, &source, &origin)) {
        return;
    }
    if (is_warped(queue, sprite)) {
        submit_warp(queue, sprite, command, source, origin, at);
    } else if (qv_is_drawable(fabsf(origin.x) + fabsf(origin.y))) {
        qv_submit_blit(queue, sprite, command, source,
                       (qv_offset){at.x - qv_snap(origin.x), at.y - qv_snap(origin.y)});
    }
}

static void submit_split(qv_queue *queue, const qv_sprite *sprite, qv_command command,
                         const qv_bitmap *bitmap, qv_offset at) {
    if (!isfinite(sprite->rgb_split)) {
        return;
    }
    submit_placed(queue, sprite, &command, bitmap, at);
    qv_offset offsets[3];
    qv_rgb_split_offsets(sprite->rgb_split, offsets);
    qv_tone whole = command.tone;
    qv_tone channels[3] = {
        {whole.r, 0, 0, whole.a}, {0, whole.g, 0, whole.a}, {0, 0, whole.b, whole.a}};
    command.blend = QV_BLEND_MAX;
    for (int i = 0; i < 3 && offsets[0].x && queue->layer != QV_LAYER_LIGHT; i++) {
        command.tone = channels[i];
        submit_placed(queue, sprite, &command, bitmap,
                      (qv_offset){at.x + offsets[i].x, at.y + offsets[i].y});
    }
}

void qv_submit_sprite(qv_queue *queue, const qv_sprite *sprite) {
    const qv_bitmap *bitmap = qv_bitmap_of(queue->images, sprite->image);
    qv_command command = {.blend = qv_layer_blend(queue->layer, sprite->blend),
                          .image = sprite->image};
    qv_offset at;
    if (!bitmap || sprite->blend >= QV_BLEND_COUNT || !set_tone(&command, sprite) ||
        !qv_to_screen(queue, sprite->x, sprite->y, &at.x, &at.y)) {
        return;
    }
    if (qv_bits_of(sprite->rgb_split)) {
        submit_split(queue, sprite, command, bitmap, at);
    } else {
        submit_placed(queue, sprite, &command, bitmap, at);
    }
}

static int16_t narrowed(int value) {
    return (int16_t)SDL_clamp(value, INT16_MIN, INT16_MAX);
}

qv_source_rect qv_source_rect_of(qv_rect rect) {
    return (qv_source_rect){narrowed(rect.x), narrowed(rect.y), narrowed(rect.width),
                            narrowed(rect.height)};
}
