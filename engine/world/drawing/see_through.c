#include "base/rect.h"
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

static qv_area reach_of(const qv_painter *painter, const qv_piece *piece) {
    return qv_picture_reach(painter->world, piece->object, &piece->sprite);
}

// Such a shape is taken to fill its rectangle.
static bool is_solid_shape(const qv_piece *piece) {
    const qv_shape *shape = piece->object && !piece->sprite.image.generation
                                ? qv_object_part(piece->object, &qv_shape_behavior)
                                : nullptr;
    return shape && shape->stroke == 0 && shape->kind != QV_SHAPE_LINE && shape->color.a >= 192;
}

// Those of the samples that a piece covers.
static uint64_t covered(const qv_painter *painter, const qv_piece *piece, qv_area area,
                        uint64_t samples) {
    const qv_images *images = qv_queue_images(painter->queue);
    qv_area filled = is_solid_shape(piece) ? reach_of(painter, piece) : (qv_area){};
    uint64_t result = 0;
    for (int i = 0; i < ACROSS * DOWN; i++) {
        if ((samples >> i & 1) && (qv_area_holds(filled, sample(area, i)) ||
                                   qv_sprite_covers(images, &piece->sprite, sample(area, i)))) {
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
    // Blocks in line with the view have one place on the screen, so that would not tell them apart.
    const float *corner = painter->depth.items.items[piece - painter->pieces.items].box.low;
    qv_veil wanted = piece->object
                         ? (qv_veil){piece->object->handle}
                         : (qv_veil){.tile = piece->tile, {corner[0], corner[1], corner[2]}};
    for (int i = 0; i < painter->veil_count; i++) {
        qv_veil *veil = &painter->veils[i];
        if (!veil->is_drawn && veil->tile == wanted.tile &&
            qv_vec3_is_zero(qv_vec3_less(veil->at, wanted.at)) &&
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
    const uint32_t *order = painter->depth.order.items;
    uint64_t body = covered(painter, &painter->pieces.items[order[first]], area, UINT64_MAX);
    *hidden = 0;
    for (size_t i = first + 1; i < painter->depth.order.count; i++) {
        if (could_hide(painter, order[i], &painter->depth.items.items[order[first]])) {
            *hidden |= covered(painter, &painter->pieces.items[order[i]], area, body & ~*hidden);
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
    const qv_depth_item *item = &painter->depth.items.items[order[first]];
    *hero = &painter->pieces.items[order[first]];
    qv_area area = reach_of(painter, *hero);
    uint64_t hidden;
    float goal = find_hidden(painter, first, area, &hidden);
    float showing = 0;
    for (size_t i = 0; (goal > 0 || painter->veil_count > 0) && i < count; i++) {
        qv_piece *piece = &painter->pieces.items[order[i]];
        bool hides = i > first && goal > 0 && could_hide(painter, order[i], item) &&
                     covered(painter, piece, area, hidden);
        float amount = piece->is_shadow ? 0 : fade(painter, piece, hides ? goal : 0, step);
        showing = hides ? SDL_max(showing, amount) : showing;
    }
    return showing * hero_showing;
}
