// Houses and the beacon. Each stands on the middle of its footprint, at 16 units to the tile.
#include "kit/materials.h"
#include "kit/noise.h"
#include "kit/render.h"
#include "pictures/pictures.h"

// These stand on a wall that faces +y, at a distance `wall` from the middle.
static void add_window(model *body, float x, float wall, float z) {
    box(body, V(x - 4, wall, z - 1), V(x + 4, wall + 0.6F, z + 9), 0, lifted(WOOD, -1));
    box(body, V(x - 3, wall, z), V(x - 0.5F, wall + 0.8F, z + 8), 0, glowing(GOLD));
    box(body, V(x + 0.5F, wall, z), V(x + 3, wall + 0.8F, z + 8), 0, glowing(GOLD));
    box(body, V(x - 4.5F, wall, z - 3), V(x + 4.5F, wall + 2, z - 1), 0, plain(WOOD));
    for (int i = -1; i <= 1; i++) {
        sphere(body, V(x + 3 * i, wall + 1.6F, z - 0.6F), 1.2F, lifted(i ? PINE : ROSE, 0.8F));
    }
}

static void add_door(model *body, float x, float wall) {
    box(body, V(x - 6, wall, 0), V(x + 6, wall + 0.8F, 20), 0.5F, lifted(WOOD, -1));
    box(body, V(x - 4.5F, wall, 1), V(x + 4.5F, wall + 1.2F, 18.5F), 0, planks(PINE));
    box(body, V(x - 6, wall, 0), V(x + 6, wall + 3, 2), 0, plain(STONE));
    pin(body, V(x + 2.5F, wall + 1.3F, 9), "y", GOLD);
}

static void add_walls(model *body, float length, float width, float height) {
    material beam = lifted(WOOD, -0.6F);
    box(body, V(-length, -width, 0), V(length, width, height), 0, lifted(SAND, 1.4F));
    box(body, V(-length - 0.5F, -width, 0), V(length + 0.5F, width + 0.5F, 6), 0, masonry(STONE));
    box(body, V(length, -width, height - 2), V(length + 0.6F, width, height), 0, beam);
    for (int corner = 1; corner < 4; corner++) {
        float x = corner & 1 ? length - 0.6F : -length + 0.6F;
        float y = corner & 2 ? width - 0.6F : -width + 0.6F;
        box(body, V(x - 1.3F, y - 1.3F, 0), V(x + 1.3F, y + 1.3F, height), 0, beam);
    }
}

static void add_roof(model *body, float length, float width, int ramp) {
    float rise = width * 1.19F; // a pitch of 50°
    float slope = hypotf(width, rise) + 4;
    wedge(body, V(0, 0, 0), V(length, width, rise), lifted(SAND, 1.4F));
    box(body, V(length, -1, 0), V(length + 0.6F, 1, rise), 0, lifted(WOOD, -0.6F));
    sphere(body, V(length - 1, 0, rise * 0.35F), 3.2F, glowing(GOLD));
    box(body, V(-length * 0.6F, 1, 4), V(-length * 0.6F + 7, 8, rise + 7), 0, masonry(STONE));
    box(body, V(-length * 0.6F + 1.5F, 2.5F, rise + 7), V(-length * 0.6F + 5.5F, 6.5F, rise + 7.2F),
        0, lifted(STONE, -4));
    move(body, V(0, 0, rise));
    rod(body, V(-length - 2, 0, 2), V(length + 2, 0, 2), 1.6F, 1.6F, plain(ramp));
    for (int side = -1; side <= 1; side += 2) {
        pose ridge = body->place;
        turn(body, X_AXIS, side * -50.0F);
        box(body, V(-length - 2, 0, 0), V(length + 1, side * slope, 2), 0, shingles(ramp));
        box(body, V(length + 1, 0, -0.5F), V(length + 3, side * slope, 2.4F), 0, plain(WOOD));
        body->place = ridge;
    }
}

static void build_house(model *body, float length, int roof) {
    const float width = 14;
    add_walls(body, length, width, 28);
    add_door(body, length - 12, width);
    if (length > 20) {
        add_window(body, -11, width, 10);
    }
    pose ground = body->place;
    turn(body, Z_AXIS, -90);
    add_window(body, 0, length, 11);
    body->place = ground;
    move(body, V(0, 0, 28));
    add_roof(body, length, width, roof);
}

static void build_stall(model *body) {
    box(body, V(-14, -5, 0), V(14, 6, 9), 0, planks(WOOD));
    box(body, V(-15, -6, 9), V(15, 7, 11), 0, lifted(WOOD, 0.7F));
    for (int side = -1; side <= 1; side += 2) {
        box(body, V(side * 14 - 0.8F, -6, 0), V(side * 14 + 0.8F, -4.4F, 36), 0, plain(WOOD));
    }
    static const int wares[] = {RED, GOLD, SPIRIT, VIOLET, GRASS};
    for (int i = 0; i < 5; i++) {
        sphere(body, V(5.4F * i - 11, 3, 13), 2.1F, lifted(wares[i], 0.7F));
        drum(body, V(5.4F * i - 11, 3, 14), i % 2 ? 3.5F : 1.5F, 0.8F, 0.8F, lifted(CREAM, 1));
    }
    move(body, V(0, -7, 37));
    turn(body, X_AXIS, -22);
    box(body, V(-15, 0, 0), V(15, 14, 1), 0, striped(RED));
    for (int i = 0; i < 6; i++) {
        ball(body, V(5.0F * i - 12.5F, 14, -0.6F), V(2.5F, 0.8F, 2.8F),
             lifted(i % 2 ? CREAM : RED, i % 2 ? 1 : 0));
    }
}

static void build_well(model *body) {
    drum(body, V(0, 0, 0), 9, 7.5F, 7.5F, masonry(STONE));
    drum(body, V(0, 0, 6), 9, 5.2F, 5.2F, lifted(BLUE, -0.6F));
    carve(body);
    for (int side = -1; side <= 1; side += 2) {
        box(body, V(side * 6.5F - 1, -1, 8), V(side * 6.5F + 1, 1, 27), 0, plain(WOOD));
    }
    rod(body, V(0, 0, 16), V(0, 0, 26), 0.5F, 0.5F, plain(SAND));
    drum(body, V(0, 0, 13), 3.5F, 1.8F, 2.3F, plain(WOOD));
    wedge(body, V(0, 0, 26), V(9, 7, 7), shingles(BLUE));
}

static void band_pattern(spot *here) {
    if (wrap(here->at.z, 30) >= 18) {
        here->ramp = RED;
        here->level -= 1;
    }
}

static void build_beacon(model *body, bool lit) {
    box(body, V(-15, -15, 0), V(15, 15, 8), 1, mossy_masonry(STONE));
    drum(body, V(0, 0, 8), 66, 13, 9, (material){CREAM, 0.9F, band_pattern});
    drum(body, V(0, 0, 70), 5, 9, 13.5F, plain(STONE));
    ring(body, V(0, 0, 81), 12.5F, 0.7F, plain(WOOD));
    drum(body, V(0, 0, 75), 21, 7, 7, lit ? glowing(GOLD) : lifted(BLUE, -1));
    for (int i = 0; i < 8; i++) {
        float x = cosf(TAU * (i + 0.5F) / 8);
        float y = sinf(TAU * (i + 0.5F) / 8);
        rod(body, V(12.5F * x, 12.5F * y, 75), V(12.5F * x, 12.5F * y, 81), 0.6F, 0.6F,
            plain(WOOD));
        rod(body, V(7 * x, 7 * y, 75), V(7 * x, 7 * y, 96), 0.6F, 0.6F, lifted(WOOD, -1));
    }
    drum(body, V(0, 0, 96), 14, 10.5F, 0.8F, lifted(RED, -0.3F));
    sphere(body, V(0, 0, 111), 1.8F, plain(GOLD));
    turn(body, Z_AXIS, -20);
    box(body, V(-4, 8, 6), V(4, 13.6F, 24), 2, planks(WOOD));
    box(body, V(-2, 8, 44), V(2, 11.2F, 52), 1, lit ? glowing(GOLD) : lifted(BLUE, -1.5F));
}

static void add_building(sheet *frames, const char *name, model *body) {
    render(add_still(frames, name), body, grid_camera(), frames->pivot_x, frames->pivot_y);
    reset_model(body);
}

void draw_buildings(sheet *frames) {
    *frames = (sheet){104, 148, 52, 122};
    model body;
    reset_model(&body);
    build_house(&body, 22, RED);
    add_building(frames, "house", &body);
    build_house(&body, 14, BLUE);
    add_building(frames, "cottage", &body);
    build_stall(&body);
    add_building(frames, "stall", &body);
    build_well(&body);
    add_building(frames, "well", &body);
    build_beacon(&body, false);
    add_building(frames, "beacon", &body);
    build_beacon(&body, true);
    add_building(frames, "beacon_lit", &body);
}
