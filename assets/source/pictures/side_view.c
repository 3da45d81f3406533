// The platformer's tiles, creatures and hills.
#include "kit/materials.h"
#include "kit/noise.h"
#include "kit/render.h"
#include "pictures/pictures.h"
#include "pictures/plants.h"

constexpr int SIDE = 16;

static int earth(int x, int y, int seed) {
    cell stone = nearest_cell(x / 8.0F, y / 5.334F, 2, 3, 14);
    if (stone.border < 0.14F) {
        return EARTH + 1;
    }
    bool pale = chance((int)(stone.pick * 99), 0, seed) < 0.3F;
    return EARTH + 2 + (pale && stone.dy < 0.1F);
}

// Ground whose surface is `left` and `right` pixels down from the top at its two ends.
static void draw_turf(canvas picture, int left, int right, int seed) {
    for (int i = 0; i < SIDE * SIDE; i++) {
        int x = i % SIDE;
        int y = i / SIDE;
        int depth = y - (left + (right - left) * x / (SIDE - 1));
        int fringe = 4 + (int)(3 * smooth_noise(x / 1.5F, 0, seed));
        if (depth > fringe) {
            plot(picture, x, y, earth(x, y, seed));
        } else if (depth >= 0) {
            plot(picture, x, y, GRASS + (depth == fringe ? 1 : depth < 1 ? 5 : depth < 3 ? 4 : 3));
        }
    }
}

void draw_side_tiles(sheet *frames) {
    *frames = (sheet){SIDE, SIDE, SIDE / 2, SIDE};
    for (int buried = 0; buried < 2; buried++) {
        add_tag(frames, buried ? "earth" : "grass");
        for (int seed = 0; seed < 4; seed++) {
            draw_turf(add_frame(frames, 100), -SIDE * buried, -SIDE * buried, seed);
        }
    }
    draw_turf(add_still(frames, "up"), SIDE - 1, 0, 0);
    draw_turf(add_still(frames, "down"), 0, SIDE - 1, 0);
    draw_turf(add_still(frames, "under_up"), -1, -SIDE, 0);
    draw_turf(add_still(frames, "under_down"), -SIDE, -1, 0);
    stamp(add_still(frames, "plank"), 0, 0,
          "5555555455555554 4444444244444442 4344344243344442 3333333233333332 0000000000000000",
          WOOD);
}

static void build_beetle(model *body, float phase) {
    ball(body, V(-1, 0, 6), V(7, 6, 5.5F), plain(VIOLET));
    sphere(body, V(6, 1, 4.5F), 3.3F, lifted(STONE, -0.6F));
    rod(body, V(7, 1, 6), V(9.5F, 1, 10.5F), 1.1F, 0.5F, lifted(CREAM, 1));
    for (int leg = -1; leg <= 1; leg++) {
        float swing = 1.8F * sinf(TAU * phase + 2.5F * leg);
        rod(body, V(4 * leg - 1, 4, 3), V(4 * leg - 1 + swing, 5, 1.4F), 0.8F, 0.8F, plain(STONE));
    }
    pin(body, V(7, 4, 5), "wk", STONE);
    pin(body, V(-3, 4.5F, 9), "55", VIOLET);
}

static void build_flag(model *body, float phase) {
    rod(body, V(0, 0, 0), V(0, 0, 40), 1, 1, lifted(WOOD, 0.6F));
    sphere(body, V(0, 0, 41.5F), 2.2F, plain(GOLD));
    for (int i = 0; i < 12; i++) {
        float z = 33 + 0.14F * i * sinf(0.5F * i - TAU * phase);
        float half = 6 - 0.45F * i;
        box(body, V(1 + 1.5F * i, 0, z - half), V(2.6F + 1.5F * i, 0.5F, z + half), 0,
            lifted(RED, 0.5F * cosf(0.5F * i - TAU * phase)));
    }
}

static void add_view(sheet *frames, model *body) {
    render(add_frame(frames, 120), body, free_camera(6, 1), frames->pivot_x, frames->pivot_y);
    reset_model(body);
}

void draw_side_things(sheet *frames) {
    *frames = (sheet){64, 72, 32, 68};
    model body;
    reset_model(&body);
    for (int flag = 0; flag < 2; flag++) {
        add_tag(frames, flag ? "flag" : "beetle");
        for (int frame = 0; frame < 4; frame++) {
            (flag ? build_flag : build_beetle)(&body, frame / 4.0F);
            add_view(frames, &body);
        }
    }
    add_tag(frames, "spikes");
    for (int i = -1; i <= 1; i++) {
        drum(&body, V(5 * i, 0, 0), 10, 2.8F, 0.2F, lifted(STONE, 1));
    }
    add_view(frames, &body);
    add_tag(frames, "lift");
    box(&body, V(-20, -3, 0), V(20, 3, 6), 1, planks(WOOD));
    add_view(frames, &body);
    add_tag(frames, "tree");
    build_tree(&body, AMBER, 1);
    add_view(frames, &body);
    add_tag(frames, "bush");
    build_bush(&body, GRASS, 1);
    add_view(frames, &body);
}

static float ridge(float x, int width, int seed) {
    float angle = TAU * x / width;
    return 38 + 11 * sinf(angle + seed) + 7 * sinf(3 * angle + 2 * seed);
}

canvas draw_hills(int width, int height, int color, int seed) {
    canvas picture = new_canvas(width, height);
    for (int x = 0; x < width; x++) {
        fill(picture, (area){x, (int)ridge(x, width, seed), 1, height}, color);
        if (chance(x / 3, 0, seed) < 0.4F && x % 3 == 0) {
            int tall = 9 + (int)(10 * chance(x, 1, seed));
            int top = (int)ridge(x, width, seed) - tall + 2;
            for (int row = 0; row < tall; row++) {
                int half = row / 4 + row % 4 / 2;
                for (int across = -half; across <= half; across++) {
                    plot(picture, (int)wrap(x + across, width), top + row, color);
                }
            }
        }
    }
    return picture;
}
