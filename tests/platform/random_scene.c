#include "platform/random_scene.h"

#include "base/array.h"
#include "support/dice.h"
#include "support/suite.h"

// C leaves the order of the rolls in an initialiser open, so each compiler has its own scenes.

constexpr int INDEXED = 3;
constexpr int DRAWN_INTO = 4;
constexpr int GENTLE = 7;
constexpr int PALETTE_SIZE = 16;

static bool one_in(uint64_t *dice, uint32_t odds) {
    return roll(dice) % odds == 0;
}

static float sometimes(uint64_t *dice, uint32_t odds, float low, float high) {
    return one_in(dice, odds) ? roll_float(dice, low, high) : 0;
}

static qv_image indexed_image(qv_images *images, uint64_t *dice) {
    uint8_t indices[24 * 18];
    qv_color palette[PALETTE_SIZE];
    for (size_t i = 0; i < QV_COUNT(indices); i++) {
        indices[i] = (uint8_t)(roll(dice) % PALETTE_SIZE);
        palette[i % PALETTE_SIZE] = random_color(dice, QV_COVERAGE_CUTOUT);
    }
    qv_pixels pixels = {indices,
                        24,
                        18,
                        .format = QV_FORMAT_INDEX8,
                        .palette = palette,
                        .palette_size = PALETTE_SIZE};
    return qv_image_create(images, &pixels, nullptr, nullptr);
}

static qv_image gentle_image(qv_images *images) {
    qv_color texels[32 * 32];
    for (int i = 0; i < 32 * 32; i++) {
        int x = i % 32, y = i / 32;
        texels[i] =
            (qv_color){(uint8_t)(x * 8), (uint8_t)(y * 8), 90, (uint8_t)(255 - 3 * (x + y))};
    }
    return qv_image_create(images, &(qv_pixels){texels, 32, 32}, nullptr, nullptr);
}

image_stock make_stock(render_rig *rig, uint64_t *dice) {
    image_stock made;
    made.images[0] = noise_image(rig->images, dice, 32, 24, QV_COVERAGE_OPAQUE);
    made.images[1] = noise_image(rig->images, dice, 37, 29, QV_COVERAGE_CUTOUT);
    made.images[2] = noise_image(rig->images, dice, 21, 40, QV_COVERAGE_SOFT);
    made.images[INDEXED] = indexed_image(rig->images, dice);
    made.images[DRAWN_INTO] =
        noise_image(rig->images, dice, rig->width, rig->height, QV_COVERAGE_CUTOUT);
    made.images[5] = noise_image(rig->images, dice, 1, 1, QV_COVERAGE_OPAQUE);
    // Centred, this shows the seams between its atlas pieces.
    made.images[6] = noise_image(rig->images, dice, 1020, 40, QV_COVERAGE_SOFT);
    made.images[GENTLE] = gentle_image(rig->images);
    return made;
}

static qv_point random_point(const qv_queue *queue, uint64_t *dice) {
    qv_rect screen = qv_queue_screen(queue);
    return (qv_point){roll_float(dice, -10, (float)screen.width + 10),
                      roll_float(dice, -10, (float)screen.height + 10)};
}

static qv_blend random_blend(uint64_t *dice) {
    return (qv_blend)(roll(dice) % QV_BLEND_COUNT);
}

static void warp_sprite(qv_sprite *sprite, uint64_t *dice) {
    static const float even_scales[] = {0.25F, 0.5F, 1, 1.5F, 2, 2.5F, 3};
    bool even = one_in(dice, 2);
    sprite->scale_x = qv_times(even ? even_scales[roll(dice) % QV_COUNT(even_scales)]
                                    : roll_float(dice, 0.3F, 3));
    sprite->scale_y = one_in(dice, 2) ? sprite->scale_x : qv_times(1);
    sprite->angle = even ? 90 * (float)roll_between(dice, 0, 3) : sometimes(dice, 2, -360, 360);
    sprite->shear = sometimes(dice, 4, -1.5F, 1.5F);
    sprite->smooth = one_in(dice, 3);
}

static qv_sprite random_sprite(const qv_queue *queue, const image_stock *stock, uint64_t *dice) {
    qv_point at = random_point(queue, dice);
    qv_sprite sprite = {stock->images[roll(dice) % STOCK_SIZE],
                        at.x,
                        at.y,
                        roll_float(dice, -2, 2),
                        .blend = (uint8_t)random_blend(dice),
                        .origin = (uint8_t)(roll(dice) % 4),
                        .flip = (uint8_t)(roll(dice) % 4),
                        .opacity = qv_times(1 - sometimes(dice, 2, 0, 1)),
                        .brightness = qv_times(1 + sometimes(dice, 4, -1, 3)),
                        .grey = sometimes(dice, 4, 0, 1),
                        .rgb_split = sometimes(dice, 10, 0, 5),
                        .pivot = {roll_float(dice, 0, 20), roll_float(dice, 0, 20)}};
    if (one_in(dice, 3)) {
        sprite.tint = random_color(dice, QV_COVERAGE_SOFT);
    }
    if (one_in(dice, 4)) {
        sprite.source =
            qv_source_rect_of((qv_rect){roll_between(dice, -2, 12), roll_between(dice, -2, 12),
                                        roll_between(dice, 1, 30), roll_between(dice, 1, 30)});
    }
    if (one_in(dice, 2)) {
        warp_sprite(&sprite, dice);
    }
    // Hardware cuts brightness off before it mixes texels and software after, which noise shows.
    if (sprite.smooth && sprite.brightness.less_one > 0) {
        sprite.image = stock->images[GENTLE];
    }
    return sprite;
}

static void draw_sprite(qv_queue *queue, const image_stock *stock, uint64_t *dice) {
    qv_sprite sprite = random_sprite(queue, stock, dice);
    if (one_in(dice, 8)) {
        qv_draw_cast_shadow(queue, &sprite, sometimes(dice, 2, 0, 20));
    } else if (one_in(dice, 12)) {
        qv_point places[2] = {random_point(queue, dice), random_point(queue, dice)};
        qv_draw_trail(queue, &sprite, places, 2);
    } else {
        qv_draw_sprite(queue, &sprite);
    }
}

static void draw_quad(qv_queue *queue, const image_stock *stock, uint64_t *dice) {
    qv_quad quad = {.z = roll_float(dice, -2, 2),
                    .blend = random_blend(dice),
                    .smooth = one_in(dice, 2),
                    .banded = one_in(dice, 2)};
    if (!one_in(dice, 3)) {
        quad.image = stock->images[roll(dice) % STOCK_SIZE];
    }
    for (int i = 0; i < 4; i++) {
        qv_point at = random_point(queue, dice);
        quad.corners[i] =
            (qv_corner){at.x, at.y, roll_float(dice, -5, 45), roll_float(dice, -5, 45),
                        random_color(dice, QV_COVERAGE_SOFT)};
    }
    qv_draw_quad(queue, &quad);
}

static void draw_shape(qv_queue *queue, uint64_t *dice) {
    qv_paint paint = {random_color(dice, QV_COVERAGE_SOFT), roll_float(dice, -2, 2),
                      random_blend(dice), sometimes(dice, 2, 1, 5)};
    qv_point points[9];
    for (size_t i = 0; i < QV_COUNT(points); i++) {
        points[i] = random_point(queue, dice);
    }
    float width = roll_float(dice, 1, 60), height = roll_float(dice, 1, 40);
    switch (roll(dice) % 6) {
    case 0:
        qv_draw_point(queue, points[0], &paint);
        break;
    case 1:
        qv_draw_line(queue, points[0], points[1], &paint);
        break;
    case 2:
        qv_draw_rect(queue, (qv_area){points[0].x, points[0].y, width, height}, &paint);
        break;
    case 3:
        qv_draw_circle(queue, points[0], height, &paint);
        break;
    case 4:
        qv_draw_polygon(queue, points, roll_between(dice, 3, QV_COUNT(points)), &paint);
        break;
    default:
        qv_draw_gradient(queue, &(qv_gradient){points[0].x, points[0].y, width, height, paint.z,
                                               paint.color, random_color(dice, QV_COVERAGE_SOFT),
                                               one_in(dice, 2), .blend = paint.blend});
    }
}

void random_draw(qv_queue *queue, const image_stock *stock, uint64_t *dice) {
    qv_point corner = random_point(queue, dice);
    qv_rect clip = {(int)corner.x / 2, (int)corner.y / 2, roll_between(dice, 1, 70),
                    roll_between(dice, 1, 50)};
    qv_queue_set_clip(queue, one_in(dice, 5) ? &clip : nullptr);
    qv_queue_set_camera(queue, (qv_camera){sometimes(dice, 3, -9, 9), sometimes(dice, 3, -9, 9),
                                           sometimes(dice, 6, 0.5F, 2)});
    if (one_in(dice, 8)) {
        draw_quad(queue, stock, dice);
    } else if (one_in(dice, 3)) {
        draw_shape(queue, dice);
    } else {
        draw_sprite(queue, stock, dice);
    }
}

void stir_stock(render_rig *rig, const image_stock *stock, uint64_t *dice) {
    ck_assert(qv_image_cycle_palette(rig->images, stock->images[INDEXED], 2, 9, 1, nullptr));
    qv_queue_clear(rig->queue, (qv_color){});
    draw_shape(rig->queue, dice);
    ck_assert(qv_software_draw_into(rig->software, rig->queue, stock->images[DRAWN_INTO], nullptr));
}

static void random_scene(qv_queue *queue, const image_stock *stock, uint64_t *dice, int draws) {
    qv_queue_clear(queue, random_color(dice, QV_COVERAGE_OPAQUE));
    bool lit = one_in(dice, 3);
    for (int i = 0; i < draws; i++) {
        qv_layer other = lit && one_in(dice, 2) ? QV_LAYER_LIGHT : QV_LAYER_UI;
        qv_queue_set_layer(queue, one_in(dice, 4) ? other : QV_LAYER_WORLD);
        random_draw(queue, stock, dice);
    }
    for (int lights = lit ? roll_between(dice, 0, 4) : 0; lights > 0; lights--) {
        qv_point at = random_point(queue, dice);
        qv_draw_light(queue, &(qv_light){at.x, at.y, roll_float(dice, 1, 60),
                                         random_color(dice, QV_COVERAGE_OPAQUE),
                                         qv_times(1 - sometimes(dice, 2, 0, 1))});
    }
    if (lit) {
        qv_queue_set_ambient(queue, random_color(dice, QV_COVERAGE_OPAQUE));
    }
}

qv_frame random_frame(render_rig *rig, const image_stock *stock, uint64_t *dice, int draws) {
    random_scene(rig->queue, stock, dice, draws);
    qv_frame frame = {rig->queue,
                      .effects = {.shake = {sometimes(dice, 5, -8, 8), sometimes(dice, 5, -8, 8)},
                                  .rgb_split = sometimes(dice, 5, -6, 6),
                                  .grey = sometimes(dice, 5, 0, 1.2F),
                                  .flash = sometimes(dice, 5, 0, 1),
                                  .flash_color = random_color(dice, QV_COVERAGE_CUTOUT),
                                  .fade = sometimes(dice, 5, 0, 1),
                                  .fade_color = random_color(dice, QV_COVERAGE_OPAQUE)}};
    if (one_in(dice, 3)) {
        random_scene(rig->leaving, stock, dice, draws);
        frame.transition = (qv_transition){
            rig->leaving, (qv_transition_kind)(roll(dice) % 4), roll_float(dice, 0, 1),
            random_color(dice, QV_COVERAGE_OPAQUE), sometimes(dice, 2, 1, 9)};
    }
    return frame;
}
