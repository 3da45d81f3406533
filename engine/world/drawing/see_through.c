#include "world/drawing/painter.h"

#include <string.h>

// The hero is sampled on a grid of points. Fading starts when half of those are hidden, and is
// full by this share, so it comes on gradually as the hero walks behind something.
constexpr int ACROSS = 6;
constexpr int DOWN = 10;
constexpr float fading_starts = 0.45F;
constexpr float fading_ends = 0.8F;
// Several faded blocks in a row would still hide the hero, who is also drawn this strongly on top.
constexpr float hero_showing = 0.35F;
constexpr float fading_ticks = 10;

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

static qv_veil *find_veil(qv_painter *painter, const qv_piece *piece, bool may_add) {
    qv_veil wanted = {.at = {piece->sprite.x, piece->sprite.y}};
    wanted = piece->object ? (qv_veil){piece->object->handle} : wanted;
    for (int i = 0; i < painter->veil_count; i++) {
        qv_veil *veil = &painter->veils[i];
        if (!veil->is_drawn && veil->at.x == wanted.at.x && veil->at.y == wanted.at.y &&
            memcmp(&veil->object, &wanted.object, sizeof wanted.object) == 0) {
            return veil;
        }
    }
    if (!may_add || painter->veil_count == QV_MOST_VEILS) {
        return nullptr;
    }
    painter->veils[painter->veil_count] = wanted;
    return &painter->veils[painter->veil_count++];
}

// Takes a piece's fading one step towards `goal`, and returns how far it has got.
static float fade(qv_painter *painter, qv_piece *piece, float goal, float step) {
    qv_veil *veil = find_veil(painter, piece, goal > 0);
    float amount = veil ? SDL_clamp(goal, veil->amount - step, veil->amount + step) : goal;
    if (veil) {
        veil->amount = amount;
        veil->is_drawn = true;
    }
    if (amount > 0) {
        float opacity = 1 - amount * (1 - painter->world->scene.see_through);
        piece->sprite.opacity = qv_times((piece->sprite.opacity.less_one + 1) * opacity);
    }
    return amount;
}

// Drops the veils that have gone, and gives the most by which the rest may change in this frame.
static float begin_frame(qv_painter *painter) {
    int kept = 0;
    for (int i = 0; i < painter->veil_count; i++) {
        qv_veil veil = painter->veils[i];
        if (veil.is_drawn && veil.amount > 0) {
            veil.is_drawn = false;
            painter->veils[kept++] = veil;
        }
    }
    painter->veil_count = kept;
    const qv_scene *scene = &painter->world->scene;
    double now = (double)scene->ticks + scene->idle_ticks + painter->between;
    float ticks = painter->has_veiled ? (float)SDL_max(now - painter->veiled_at, 0) : fading_ticks;
    painter->veiled_at = now;
    painter->has_veiled = true;
    return ticks / fading_ticks;
}

// The samples of the hero, who is at `first` in the order, that are hidden. Returns how far that
// should fade what hides them.
static float find_hidden(const qv_painter *painter, size_t first, qv_area area, uint64_t *hidden) {
    const qv_images *images = qv_queue_images(painter->queue);
    const uint32_t *order = painter->depth.order.items;
    uint64_t body = covered(images, &painter->pieces.items[order[first]].sprite, area, UINT64_MAX);
    *hidden = 0;
    for (size_t i = first + 1; i < painter->depth.order.count; i++) {
        if (could_hide(painter, order[i], &painter->depth.items.items[order[first]])) {
            *hidden |=
                covered(images, &painter->pieces.items[order[i]].sprite, area, body & ~*hidden);
        }
    }
    float share = *hidden ? count_bits(*hidden) / count_bits(body) : 0;
    return SDL_clamp((share - fading_starts) / (fading_ends - fading_starts), 0, 1);
}

float qv_painter_see_through(qv_painter *painter, const qv_piece **hero) {
    const qv_scene *scene = &painter->world->scene;
    const qv_object *followed = qv_world_object(painter->world, scene->camera.follow.object);
    const uint32_t *order = painter->depth.order.items;
    size_t count = followed && scene->see_through < 1 ? painter->depth.order.count : 0;
    float step = begin_frame(painter);
    size_t first = 0;
    while (first < count && (painter->pieces.items[order[first]].object != followed ||
                             painter->pieces.items[order[first]].is_shadow)) {
        first++;
    }
    if (first == count) {
        return 0;
    }
    const qv_images *images = qv_queue_images(painter->queue);
    const qv_depth_item *item = &painter->depth.items.items[order[first]];
    *hero = &painter->pieces.items[order[first]];
    qv_area area = qv_sprite_reach(images, &(*hero)->sprite);
    uint64_t hidden;
    float goal = find_hidden(painter, first, area, &hidden);
    float showing = 0;
    for (size_t i = 0; (goal > 0 || painter->veil_count > 0) && i < count; i++) {
        qv_piece *piece = &painter->pieces.items[order[i]];
        bool hides = i > first && goal > 0 && could_hide(painter, order[i], item) &&
                     covered(images, &piece->sprite, area, hidden);
        float amount = piece->is_shadow ? 0 : fade(painter, piece, hides ? goal : 0, step);
        showing = hides ? SDL_max(showing, amount) : showing;
    }
    return showing * hero_showing;
}
