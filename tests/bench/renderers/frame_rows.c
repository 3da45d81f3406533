// Whole frames as games have them. Art doubles in size from 1280 pixels across.
#include "pictures.h"
#include "support/dice.h"

constexpr int SCROLL_X = 3;
constexpr int SCROLL_Y = 1;
constexpr int MARGIN = FRAMES * SCROLL_X;

static int unit_of(const workload *work) {
    return work->width >= 1280 ? 2 : 1;
}

static scene *scene_of(workload *work, int index, bool is_second) {
    return is_second ? &work->frames[index].second : &work->frames[index].first;
}

// Puts a still thing in every frame, as the camera passes over it.
static void place(workload *work, bool is_second, int index, int x, int y, float z) {
    for (int i = 0; i < FRAMES; i++) {
        add_draw(&scene_of(work, i, is_second)->world, index, x - i * SCROLL_X, y - i * SCROLL_Y)
            ->z = z;
    }
}

// The one picture that takes the tiles, or −1 if they are drawn one by one.
static int begin_ground(workload *work, bool is_second) {
    if (work->audience != FOR_PEERS_WITH_GROUND_DRAWN) {
        return -1;
    }
    int ground = add_picture(work, work->width + MARGIN, work->height + MARGIN);
    place(work, is_second, ground, 0, 0, 0);
    return ground;
}

static void lay_tile(workload *work, bool is_second, int ground, int tile, int x, int y) {
    if (ground >= 0) {
        stamp(work, tile, ground, x, y);
    } else {
        place(work, is_second, tile, x, y, 0);
    }
}

static void add_status_bar(workload *work, bool is_second) {
    int unit = unit_of(work), panel = paint(work, SHAPE_PANEL, 120 * unit, 20 * unit, 0x202040);
    int letter = paint(work, SHAPE_TREE, 5 * unit, 8 * unit, 0xFFFFFF);
    for (int i = 0; i < FRAMES; i++) {
        draw_list *ui = &scene_of(work, i, is_second)->ui;
        add_draw(ui, panel, 4, 4);
        for (int at = 0; at < 18; at++) {
            add_draw(ui, letter, 8 + at * 6 * unit, 4 + 6 * unit);
        }
    }
}

static void add_people(workload *work, bool is_second, int count, uint64_t *dice) {
    int unit = unit_of(work), shade = paint(work, SHAPE_SOFT_DISC, 16 * unit, 8 * unit, 0);
    for (int kind = 0; kind < 4; kind++) {
        paint(work, SHAPE_DISC, 14 * unit, 24 * unit, roll(dice) | 0x606060);
    }
    for (int person = 0; person < count; person++) {
        int x = roll_between(dice, 0, work->width), y = roll_between(dice, 0, work->height);
        int pace = roll_between(dice, -4, 1), kind = shade + roll_between(dice, 1, 4);
        for (int i = 0; i < FRAMES; i++, x += pace, y += pace / 2) {
            draw_list *world = &scene_of(work, i, is_second)->world;
            add_draw(world, kind, x, y - 24 * unit)->z = (float)(y + 100);
            add_draw(world, shade, x - unit, y - 4 * unit)->z = 1;
        }
    }
}

// Diamond tiles; a house on one tile in 50, a tree on one in 12, a person on one in 20.
static void town(workload *work, [[maybe_unused]] int size) {
    uint64_t dice = 1;
    int unit = unit_of(work), wide = 32 * unit, high = 16 * unit, tiles = (int)work->pictures.count,
        count = 0;
    for (int kind = 0; kind < 8; kind++) {
        paint(work, SHAPE_DIAMOND, wide, high, 0x60A040 + 0x100808 * kind);
    }
    int house = paint(work, SHAPE_HOUSE, wide * 2, high * 4, 0xD09070);
    int tree = paint(work, SHAPE_TREE, wide, high * 3, 0x308040),
        ground = begin_ground(work, false);
    for (int line = -1, y = -high / 2; y < work->height + MARGIN; line++, y += high / 2) {
        for (int x = line % 2 ? -wide / 2 : 0; x < work->width + MARGIN; x += wide, count++) {
            lay_tile(work, false, ground, tiles + roll_between(&dice, 0, 7), x, y);
            int lot = roll_between(&dice, 0, 299);
            if (lot < 31) {
                place(work, false, lot < 6 ? house : tree, x, y - high * (lot < 6 ? 3 : 2),
                      (float)(y + high + 100));
            }
        }
    }
    add_people(work, false, count / 20, &dice);
    add_status_bar(work, false);
}

static void add_parallax(workload *work, bool is_second, int layer, int y, int pace) {
    int wide = work->pictures.items[layer].width;
    for (int i = 0; i < FRAMES; i++) {
        for (int x = -i * pace; x < work->width; x += wide) {
            add_draw(&scene_of(work, i, is_second)->world, layer, x, y);
        }
    }
}

// A sky, clouds, two ranges of hills, square tiles and a few dozen sprites.
static void platformer(workload *work, int is_second) {
    uint64_t dice = 2;
    int width = work->width, height = work->height, side = 16 * unit_of(work);
    add_parallax(work, is_second, paint(work, SHAPE_BOX, width, height, 0x80B0FF), 0, 0);
    int cloud = paint(work, SHAPE_BALL, width / 5, height / 7, 0xFFFFFF);
    for (int i = 0; i < 6; i++) {
        int x = roll_between(&dice, 0, width);
        place(work, is_second, cloud, x, roll_between(&dice, 0, height / 3), 0);
    }
    add_parallax(work, is_second, paint(work, SHAPE_HILLS, width / 2, height * 2 / 3, 0x7090B0),
                 height / 3, 1);
    add_parallax(work, is_second, paint(work, SHAPE_HILLS, width / 2, height / 2, 0x407060),
                 height / 2, 2);
    int earth = paint(work, SHAPE_BOX, side, side, 0x906040),
        turf = paint(work, SHAPE_HILLS, side, side, 0x60C040);
    int ground = begin_ground(work, is_second), count = 0;
    for (int x = 0, level = height * 3 / 4 / side; x < width + MARGIN; x += side) {
        level += x / side % 4 ? 0 : roll_between(&dice, -1, 1);
        for (int line = 0; line * side < height + MARGIN; line++, count++) {
            if (line >= level || (line % 4 == 2 && (x / side + line * 3) % 13 < 4)) {
                lay_tile(work, is_second, ground, line > level ? earth : turf, x, line * side);
            }
        }
    }
    add_people(work, is_second, count / 25, &dice);
    add_status_bar(work, is_second);
}

// Bullets of 8 to 12 pixels at every screen size, over a scrolling backdrop.
static void bullets(workload *work, int count) {
    uint64_t dice = 3;
    place(work, false,
          paint(work, SHAPE_BOX, work->width + MARGIN, work->height + MARGIN, 0x202050), 0, 0, 0);
    for (int kind = 0; kind < 6; kind++) {
        paint(work, SHAPE_BALL, 8 + kind / 2 * 2, 8 + kind / 2 * 2, roll(&dice) | 0x808080);
    }
    for (int bullet = 0; bullet < count; bullet++) {
        int x = roll_between(&dice, 0, work->width), y = roll_between(&dice, 0, work->height);
        int dx = roll_between(&dice, -3, 3), dy = roll_between(&dice, -3, 3),
            kind = roll_between(&dice, 1, 6);
        for (int i = 0; i < FRAMES; i++) {
            add_draw(&work->frames[i].first.world, kind, x + dx * i - 5, y + dy * i - 5)->z = 1;
        }
    }
    add_status_bar(work, false);
}

// The town, 16 lights, and a glowing particle for every 500 pixels. Peers get the lights
// ready-made.
static void night(workload *work, int size) {
    static const uint32_t colors[] = {0x907030, 0x306090};
    town(work, size);
    uint64_t dice = 4;
    int radius = work->height / 5,
        spark = paint(work, SHAPE_SOFT_DISC, 8 * unit_of(work), 8 * unit_of(work), 0xFFC060);
    for (size_t i = 0; i < QV_COUNT(colors); i++) {
        paint(work, SHAPE_LIGHT, radius * 2, radius * 2, colors[i]);
    }
    for (int at = 0; at < 16 + work->width * work->height / 500; at++) {
        int x = roll_between(&dice, 0, work->width), y = roll_between(&dice, 0, work->height);
        for (int i = 0; i < FRAMES; i++, x -= SCROLL_X, y -= SCROLL_Y) {
            scene *town_at_night = &work->frames[i].first;
            town_at_night->ambient = qv_rgb(0x384068);
            if (at >= 16) {
                draw *particle = add_draw(&town_at_night->world, spark, x, y - i);
                particle->blend = QV_BLEND_ADD;
                particle->opacity = (uint8_t)(250 - (at + i * 9) % 200);
                particle->z = 10000;
            } else if (work->audience == FOR_US) {
                draw *lamp = add_draw(&town_at_night->lights, LIGHT, x, y);
                lamp->scale = (float)radius;
                lamp->tint = qv_rgb(colors[at % 2]);
            } else {
                add_draw(&town_at_night->lights, spark + 1 + at % 2, x - radius, y - radius)
                    ->blend = QV_BLEND_ADD;
            }
        }
    }
}

// The town cross-fades to the platformer, both moving.
static void transition(workload *work, int size) {
    town(work, size);
    platformer(work, true);
    for (int i = 0; i < FRAMES; i++) {
        work->frames[i].mix = (uint8_t)(30 + 25 * i);
    }
}

const row frame_rows[] = {
    {"frame", "town", town},
    {"frame", "platformer", platformer},
    {"frame", "bullets", bullets, 20000},
    {"frame", "night", night},
    {"frame", "transition", transition},
    {},
};
