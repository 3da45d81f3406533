#include "world/drawing/painter.h"

// The hero is sampled on a grid of points. Fading starts when half of those are hidden, and is
// full by this share, so it comes on gradually as the hero walks behind something.
enum { ACROSS = 6, DOWN = 10 };
static const float fading_starts = 0.45F, fading_ends = 0.8F;
// Several faded blocks in a row would still hide the hero, who is also drawn this strongly on top.
static const float hero_showing = 0.35F;

static qv_point sample(qv_area area, int index) {
    int row = index / ACROSS;
    return (qv_point){area.x + area.width * ((float)(index % ACROSS) + 0.5F) / ACROSS,
                      area.y + area.height * ((float)row + 0.5F) / DOWN};
}

// Those of the samples that a sprite covers.
static uint64_t covered(const qv_images *images, const qv_sprite *sprite, qv_area area,
                        uint64_t samples) {
    uint64_t result = 0;
    for (int i = 0; i < ACROSS * DOWN; i++) {
        if ((samples >> i & 1) && qv_sprite_covers(images, sprite, sample(area, i))) {
            result |= (uint64_t)1 << i;
        }
    }
    return result;
}

static float count_bits(uint64_t bits) {
    int count = 0;
    for (; bits; bits &= bits - 1) {
        count++;
    }
    return (float)count;
}

static bool could_hide(const qv_painter *painter, uint32_t index, const qv_depth_item *hero) {
    const qv_depth_item *item = &painter->depth.items.items[index];
    const qv_piece *piece = &painter->pieces.items[index];
    return item->left < hero->right && hero->left < item->right && item->top < hero->bottom &&
           hero->top < item->bottom && !piece->is_shadow &&
           piece->sprite.blend == QV_BLEND_NORMAL && piece->sprite.opacity.less_one > -0.25F;
}

float qv_painter_see_through(qv_painter *painter, const qv_piece **hero) {
    const qv_scene *scene = &painter->world->scene;
    const qv_object *followed = qv_world_object(painter->world, scene->camera.follow.object);
    const uint32_t *order = painter->depth.order.items;
    size_t count = followed && scene->see_through < 1 ? painter->depth.order.count : 0;
    size_t first = 0;
    while (first < count && painter->pieces.items[order[first]].object != followed) {
        first++;
    }
    if (first == count) {
        return 0;
    }
    const qv_images *images = qv_queue_images(painter->queue);
    const qv_depth_item *item = &painter->depth.items.items[order[first]];
    *hero = &painter->pieces.items[order[first]];
    qv_area area = qv_sprite_reach(images, &(*hero)->sprite);
    uint64_t body = covered(images, &(*hero)->sprite, area, UINT64_MAX);
    uint64_t hidden = 0;
    for (size_t i = first + 1; i < count; i++) {
        if (could_hide(painter, order[i], item)) {
            hidden |=
                covered(images, &painter->pieces.items[order[i]].sprite, area, body & ~hidden);
        }
    }
    float share = hidden ? count_bits(hidden) / count_bits(body) : 0;
    float amount = SDL_min((share - fading_starts) / (fading_ends - fading_starts), 1);
    for (size_t i = first + 1; amount > 0 && i < count; i++) {
        qv_sprite *sprite = &painter->pieces.items[order[i]].sprite;
        if (could_hide(painter, order[i], item) && covered(images, sprite, area, hidden)) {
            float opacity = 1 - amount * (1 - scene->see_through);
            sprite->opacity = qv_times(qv_factor_value(sprite->opacity) * opacity);
        }
    }
    return SDL_max(amount, 0) * hero_showing;
}
