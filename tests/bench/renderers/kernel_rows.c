// One kind of draw at a time: round sprites scattered over a plain background, or the whole screen.
#include "pictures.h"
#include "support/dice.h"

#include <SDL_stdinc.h>

constexpr int KINDS = 8;
constexpr int MOST_SPRITES = 20000;
constexpr int PIXELS = 2000 * 64 * 64;

static const uint32_t colors[KINDS] = {0xFF5040, 0x50E060, 0x4070FF, 0xF0D040,
                                       0xE060E0, 0x50D0E0, 0xF0F0F0, 0xC08050};

typedef void dresser(workload *work, draw_list *list, uint64_t *dice);

static draw *latest(draw_list *list) {
    return &list->items[list->count - 1];
}

// `dress` may change the latest draw, and add more.
static void scatter(workload *work, int size, dresser *dress) {
    uint64_t dice = (uint64_t)size;
    for (frame *next = work->frames; next < work->frames + FRAMES; next++) {
        next->first.background = qv_rgb(0x182028);
        for (int i = 0; i < SDL_min(MOST_SPRITES, PIXELS / (size * size)); i++) {
            int x = roll_between(&dice, 0, work->width - size),
                y = roll_between(&dice, 0, work->height - size);
            add_draw(&next->first.world, roll_between(&dice, 0, KINDS - 1), x, y);
            if (dress) {
                dress(work, &next->first.world, &dice);
            }
        }
    }
}

static void paint_kinds(workload *work, outline shape, int size, uint32_t mask) {
    for (int i = 0; i < KINDS; i++) {
        paint(work, shape, size, size, colors[i] & mask);
    }
}

#define SPRITE_ROW(name, shape, mask, change)                                                      \
    static void dress_##name(workload *work, draw_list *list, uint64_t *dice) {                    \
        draw *sprite = latest(list);                                                               \
        (void)work, (void)dice, (void)sprite;                                                      \
        change;                                                                                    \
    }                                                                                              \
    static void name(workload *work, int size) {                                                   \
        paint_kinds(work, shape, size, mask);                                                      \
        scatter(work, size, dress_##name);                                                         \
    }

// Added sprites are dim, so that the sum is not all white.
constexpr int FULL = 0xFFFFFF;
constexpr int DIM = 0x3F3F3F;

SPRITE_ROW(cutout, SHAPE_DISC, FULL, (void)0)
SPRITE_ROW(cutout_opacity, SHAPE_DISC, FULL, sprite->opacity = 180)
SPRITE_ROW(soft, SHAPE_SOFT_DISC, FULL, (void)0)
SPRITE_ROW(add, SHAPE_SOFT_DISC, DIM, sprite->blend = QV_BLEND_ADD)
SPRITE_ROW(max, SHAPE_DISC, FULL, sprite->blend = QV_BLEND_MAX)
SPRITE_ROW(rotated, SHAPE_BALL, FULL, sprite->angle = roll_float(dice, 1, 359))
SPRITE_ROW(scaled, SHAPE_BALL, FULL, sprite->scale = (float)roll_between(dice, 3, 7) / 4 + 0.125F)
SPRITE_ROW(half, SHAPE_DISC, FULL, sprite->opacity = 128)
SPRITE_ROW(soft_opacity, SHAPE_SOFT_DISC, FULL, sprite->opacity = 180)
SPRITE_ROW(tinted, SHAPE_SOFT_DISC, FULL, sprite->tint = qv_rgb(roll(dice) | 0x404040))
SPRITE_ROW(multiply, SHAPE_DISC, FULL, sprite->blend = QV_BLEND_MULTIPLY)
SPRITE_ROW(smooth, SHAPE_BALL, FULL,
           (sprite->smooth = true, sprite->angle = roll_float(dice, 1, 359)))

static void whole_screen(workload *work, int is_cross_fade) {
    int first = paint(work, SHAPE_BOX, work->width, work->height, 0xF0C080);
    int second = paint(work, SHAPE_BOX, work->width, work->height, 0x4090E0);
    for (int i = 0; i < FRAMES; i++) {
        add_draw(&work->frames[i].first.world, first, 0, 0);
        if (is_cross_fade) {
            add_draw(&work->frames[i].second.world, second, 0, 0);
        }
        *(is_cross_fade ? &work->frames[i].mix : &work->frames[i].fade) = (uint8_t)(30 + 25 * i);
    }
}

static void dress_shadow(workload *work, draw_list *list, uint64_t *) {
    latest(list)->cast_shadow = work->audience == FOR_US;
}

// Peers get the shadow ready-made.
static void shadow(workload *work, int size) {
    paint_kinds(work, SHAPE_DISC, size, FULL);
    for (int i = 0; i < KINDS && work->audience != FOR_US; i++) {
        picture *disc = &work->pictures.items[i];
        qv_color *sheared = must(SDL_calloc((size_t)size * size * 2, sizeof *sheared));
        for (int y = 0; y < size; y++) {
            for (int x = 0; x < size; x++) {
                sheared[y * size * 2 + x + size - 1 - y].a = disc->pixels[y * size + x].a ? 128 : 0;
            }
        }
        SDL_free(disc->pixels);
        *disc = (picture){size * 2, size, sheared};
    }
    scatter(work, size, dress_shadow);
    for (int i = 0; i < FRAMES; i++) {
        work->frames[i].first.background = qv_rgb(0xF0F0F0);
    }
}

static void dress_split(workload *work, draw_list *list, uint64_t *) {
    static const int offsets[3][2] = {{-4, 0}, {0, 2}, {4, 0}};
    draw whole = *latest(list);
    latest(list)->rgb_split = 4;
    for (int i = 0; i < 3 && work->audience != FOR_US; i++) {
        add_draw(list, whole.picture + KINDS * (i + 1), whole.x + offsets[i][0],
                 whole.y + offsets[i][1])
            ->blend = QV_BLEND_MAX;
    }
}

// Peers get each channel ready-made.
static void split(workload *work, int size) {
    const uint32_t masks[] = {FULL, 0xFF0000, 0x00FF00, 0x0000FF};
    for (size_t i = 0; i < QV_COUNT(masks); i++) {
        paint_kinds(work, SHAPE_DISC, size, masks[i]);
    }
    scatter(work, size, dress_split);
}

// The palette moves on in every frame. Peers get each step ready-made.
static void indexed(workload *work, int size) {
    for (int i = 0; i < KINDS * (work->audience == FOR_US ? 1 : FRAMES); i++) {
        paint(work, SHAPE_DISC, size, size, FULL);
        picture *disc = &work->pictures.items[i];
        disc->indices = must(SDL_malloc((size_t)size * size));
        for (int entry = 0; entry < PALETTE_STEPS; entry++) {
            disc->palette[(entry + i / KINDS) % PALETTE_STEPS] = qv_rgb(colors[entry]);
        }
        for (int at = 0; at < size * size; at++) {
            int entry = (at / size / 4 + i % KINDS) % PALETTE_STEPS;
            disc->indices[at] = (uint8_t)(disc->pixels[at].a ? entry : PALETTE_STEPS);
            disc->pixels[at] = disc->pixels[at].a ? disc->palette[entry] : (qv_color){};
        }
    }
    scatter(work, size, nullptr);
    for (int i = 0; i < FRAMES && work->audience != FOR_US; i++) {
        const draw_list *list = &work->frames[i].first.world;
        for (size_t at = 0; at < list->count; at++) {
            list->items[at].picture += KINDS * i;
        }
    }
}

#define FIVE_SIZES(name, build)                                                                    \
    {"kernel", name " 8", build, 8}, {"kernel", name " 16", build, 16},                            \
        {"kernel", name " 37", build, 37}, {"kernel", name " 64", build, 64},                      \
        {"kernel", name " 256", build, 256}

const row kernel_rows[] = {
    FIVE_SIZES("cut-out", cutout),
    FIVE_SIZES("cut-out opacity", cutout_opacity),
    FIVE_SIZES("soft", soft),
    FIVE_SIZES("add", add),
    FIVE_SIZES("max", max),
    FIVE_SIZES("rotated", rotated),
    FIVE_SIZES("scaled", scaled),
    {"kernel", "fade", whole_screen, 0},
    {"kernel", "cross-fade", whole_screen, 1},
    {},
};

const row other_rows[] = {
    {"other", "cut-out half 64", half, 64},     {"other", "soft opacity 64", soft_opacity, 64},
    {"other", "tinted 16", tinted, 16},         {"other", "tinted 64", tinted, 64},
    {"other", "multiply 64", multiply, 64},     {"other", "rotated smooth 64", smooth, 64},
    {"other", "sheared shadow 64", shadow, 64}, {"other", "indexed 64", indexed, 64},
    {"other", "rgb split 64", split, 64},       {},
};
