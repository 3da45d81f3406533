// The mill's meadow and Pip's hens.
#include "kit/materials.h"
#include "kit/noise.h"
#include "kit/render.h"
#include "pictures/figure.h"
#include "pictures/pictures.h"

void build_hen(model *body, float stride, float peck) {
    material down = lifted(CREAM, 1.5F);
    for (int side = -1; side <= 1; side += 2) {
        rod(body, V(side * 1.5F, 0, 3), V(side * 1.5F, 2.4F * side * stride, 0.5F), 0.6F, 0.7F,
            plain(GOLD));
    }
    move(body, V(0, 0, 5.5F + fabsf(stride)));
    turn(body, X_AXIS, -50 * peck);
    ball(body, V(0, 0, 0), V(3.8F, 4.6F, 3.5F), down);
    rod(body, V(0, -3, 1), V(0, -5.6F, 4.6F), 2, 1, lifted(AMBER, 0.4F));
    for (int side = -1; side <= 1; side += 2) {
        rod(body, V(side * 3, 1, 0.5F), V(side * (3.4F + 3 * fabsf(stride)), -2, 0.5F), 1.6F, 1,
            lifted(CREAM, 0.9F));
        pin(body, V(side * 1.7F, 4.6F, 5.2F), "k", CREAM);
    }
    rod(body, V(0, 2, 1), V(0, 3, 4.6F), 2.4F, 2.3F, down);
    rod(body, V(0, 5, 4.4F), V(0, 7, 4), 1, 0.5F, lifted(GOLD, 0.5F));
    ball(body, V(0, 3, 7.4F), V(1, 2, 1.5F), lifted(RED, 0.3F));
}

static void build_coop(model *body) {
    for (int leg = 0; leg < 4; leg++) {
        drum(body, V(leg & 1 ? 5.5F : -5.5F, leg & 2 ? 4.5F : -4.5F, 0), 6, 1, 1, plain(WOOD));
    }
    box(body, V(-7, -6, 5), V(7, 6, 17), 0, planks(RED));
    box(body, V(-2.5F, 6, 6), V(2.5F, 6.3F, 13), 0, lifted(WOOD, -3));
    wedge(body, V(0, 0, 17), V(8.5F, 8, 8), leaves(HAY));
    move(body, V(0, 6, 6));
    turn(body, X_AXIS, -45);
    box(body, V(-2.5F, 0, -1), V(2.5F, 8, 0), 0, lifted(WOOD, 1));
}

static void build_bale(model *body) {
    box(body, V(-7.5F, -7.5F, 0), V(7.5F, 7.5F, 16), 2.5F, leaves(HAY));
    for (int x = -4; x <= 4; x += 8) {
        box(body, V(x - 0.5F, -7.8F, 0), V(x + 0.5F, 7.8F, 16.3F), 0.4F, plain(WOOD));
    }
}

static void build_wheat(model *body) {
    for (int i = 0; i < 12; i++) {
        vec3s foot = V(3.8F * (i % 4) - 5.7F, 5 * floorf(i / 4.0F) - 5, 0);
        vec3s tip = glms_vec3_add(foot, V(1.5F * spread(i, 1), 0, 8 + 2 * spread(i, 2)));
        rod(body, foot, tip, 0.6F, 0.5F, lifted(HAY, 0.3F));
        ball(body, tip, V(1.1F, 1.1F, 2.6F), lifted(HAY, 1.2F));
    }
}

static void build_mill(model *body, float sails) {
    drum(body, V(0, 0, 0), 12, 15, 14, masonry(STONE));
    drum(body, V(0, 0, 12), 38, 13.5F, 10, lifted(SAND, 1.4F));
    ring(body, V(0, 0, 49), 10, 1.4F, plain(WOOD));
    drum(body, V(0, 0, 50), 20, 13, 0.8F, lifted(BLUE, 0.2F));
    box(body, V(-4.5F, 10, 0), V(4.5F, 15.4F, 17), 1.5F, planks(PINE));
    box(body, V(8, -2.5F, 27), V(12.6F, 2.5F, 35), 1, glowing(GOLD));
    turn(body, Z_AXIS, -15);
    rod(body, V(0, 8, 52), V(0, 17, 52), 2, 2.4F, plain(WOOD));
    move(body, V(0, 16, 52));
    turn(body, Y_AXIS, sails);
    for (int arm = 0; arm < 4; arm++) {
        rod(body, V(0, 0, 0), V(33, 0, 0), 1.1F, 0.9F, plain(WOOD));
        box(body, V(8, -0.4F, 1), V(32, 0.4F, 9), 0, striped(RED));
        turn(body, Y_AXIS, 90);
    }
}

static void add_view(canvas picture, const sheet *frames, model *body) {
    render(picture, body, grid_camera(), frames->pivot_x, frames->pivot_y);
    reset_model(body);
}

void draw_farm(sheet *frames) {
    constexpr int SAIL_FRAMES = 10;
    *frames = (sheet){112, 124, 56, 104};
    model body;
    reset_model(&body);
    build_coop(&body);
    add_view(add_still(frames, "coop"), frames, &body);
    build_bale(&body);
    add_view(add_still(frames, "bale"), frames, &body);
    build_wheat(&body);
    add_view(add_still(frames, "wheat"), frames, &body);
    add_tag(frames, "mill");
    for (int frame = 0; frame < SAIL_FRAMES; frame++) {
        build_mill(&body, 90.0F * frame / SAIL_FRAMES);
        add_view(add_frame(frames, 130), frames, &body);
    }
}
